import { dataset, type Weapon } from "@alpaca-software/40kdc-data";
import { capitalised } from "../../../core/words/text.ts";
import { current, DATASHEETS, type Datasheet } from "./datasheet.ts";
import type { ProfileChanges, WeaponChanges } from "./updates/form.ts";
import { ownUpdates } from "./updates/own.ts";
import { overlaid } from "./updates/updates.ts";
import { keyOf, sameStems, stemsOf } from "./words.ts";

type ListedProfile = Weapon["profiles"][number];

/** One profile of a weapon, as the hand-written form has it. */
export interface WeaponNumbers {
  readonly range: number | "melee";
  readonly attacks: number | string;
  readonly skill?: number;
  readonly strength: number | string;
  readonly ap: number;
  readonly damage: number | string;
  /** As a datasheet prints them: "Anti-Vehicle 4+", "Lethal Hits: non-Monster/Vehicle". */
  readonly abilities: readonly string[];
}

/** One profile of a weapon, in the hands of one datasheet. */
export interface Armament {
  readonly sheet: Datasheet;
  readonly weapon: string;
  /** Absent when the weapon has just one. */
  readonly profile?: string;
  readonly numbers: WeaponNumbers;
}

const NUMBERS = ["range", "attacks", "skill", "strength", "ap", "damage", "abilities"];

/** Some repeat the weapon's name: "Plasma Incinerator - Supercharge". */
function profileName(name: string): string {
  return capitalised(name.replace(/^.* \p{Pd} /u, ""));
}

function abilitiesOf({ keywords = [], target_restrictions }: ListedProfile): string[] {
  const names = keywords.map(({ keyword_id, parameters = {} }) => {
    const { value, target_keyword, threshold, required_target_keywords_any, excluded_target_keywords } = parameters;
    if (keyword_id === "anti") return `Anti-${target_keyword} ${threshold}+`;
    const only = keyword_id === "hunter" ? target_restrictions?.required_keywords_any : required_target_keywords_any;
    const against = only?.join("/") ?? (excluded_target_keywords && `non-${excluded_target_keywords.join("/")}`);
    const name = dataset.weaponKeywords.get(keyword_id)?.name ?? keyword_id;
    return `${name}${value ? ` ${value}` : ""}${against ? `: ${against}` : ""}`;
  });
  return [...new Set(names)];
}

function numbersOf(profile: ListedProfile): WeaponNumbers {
  const { range, stats } = profile;
  const skill = stats.BS ?? stats.WS;
  return {
    range: typeof range === "number" ? range : "melee",
    attacks: stats.A,
    ...(skill && { skill }),
    strength: stats.S,
    ap: stats.AP,
    damage: stats.D,
    abilities: abilitiesOf(profile),
  };
}

function listedArmaments(sheet: Datasheet): Armament[] {
  const weapons = sheet.view.weapons.map(({ raw }) => raw);
  // A spear that also shoots is two weapons of one name.
  const sortOf = ({ name, type }: Weapon): string | undefined =>
    weapons.some((other) => keyOf(other.name) === keyOf(name) && other.type !== type) ? capitalised(type) : undefined;
  const all = weapons.flatMap((raw) =>
    raw.profiles.map((profile) => ({
      sheet,
      weapon: (weapons.find(({ name }) => keyOf(name) === keyOf(raw.name)) ?? raw).name,
      profile: raw.profiles.length > 1 ? profileName(profile.name) : sortOf(raw),
      numbers: numbersOf(profile),
    })),
  );
  return all.filter((each, i) => all.findIndex((other) => keyOf(titleOf(other)) === keyOf(titleOf(each))) === i);
}

function changedWeapon(
  sheet: Datasheet,
  weapon: string,
  before: readonly Armament[],
  changes: WeaponChanges,
): Armament[] {
  const changed = (profile: string | undefined, own: ProfileChanges = {}): Armament => {
    const like = before.find((each) => keyOf(each.profile ?? "") === keyOf(profile ?? "")) ?? before[0];
    const numbers = overlaid(like?.numbers ?? { ap: 0, abilities: [] }, { ...changes, ...own }, NUMBERS);
    return { sheet, weapon, profile, numbers };
  };
  if (changes.profiles) return Object.entries(changes.profiles).map(([name, own]) => changed(name, own));
  const isWhole = before.length === 0 || (changes.range !== undefined && changes.attacks !== undefined);
  return isWhole ? [changed(undefined)] : before.map(({ profile }) => changed(profile));
}

const armaments = new WeakMap<Datasheet, readonly Armament[]>();

export function armamentsOf(sheet: Datasheet): readonly Armament[] {
  const known = armaments.get(sheet);
  if (known) return known;
  let all = listedArmaments(sheet);
  for (const [name, changes] of sheet.updates.flatMap((update) => Object.entries(update.changes.weapons ?? {}))) {
    const before = all.filter(({ weapon }) => keyOf(weapon) === keyOf(name));
    all = [
      ...all.filter((each) => !before.includes(each)),
      ...(changes ? changedWeapon(sheet, name, before, changes) : []),
    ];
  }
  armaments.set(sheet, all);
  return all;
}

/** The name that the datasheet has for a weapon, given as a player types it or by the package's id. */
export function weaponNameOf(sheet: Datasheet, nameOrId: string): string | undefined {
  const name = sheet.view.weapons.find(({ id }) => id === nameOrId)?.name ?? nameOrId;
  const all = armamentsOf(sheet);
  return (all.find(({ weapon }) => keyOf(weapon) === keyOf(name)) ?? all.find(({ weapon }) => sameStems(weapon, name)))
    ?.weapon;
}

/** "Plasma incinerator (Supercharge)" */
export function titleOf({ weapon, profile }: Armament): string {
  return profile ? `${weapon} (${profile})` : weapon;
}

const indexes = new WeakMap<object, Map<string, Armament[]>>();

function indexKey(name: string): string {
  return stemsOf(name).join("");
}

function index(): Map<string, Armament[]> {
  const found = new Map<string, Armament[]>();
  for (const armament of DATASHEETS.map(current).flatMap(armamentsOf)) {
    for (const key of new Set([armament.weapon, titleOf(armament)].map(indexKey))) {
      if (!found.has(key)) found.set(key, []);
      found.get(key)?.push(armament);
    }
  }
  return found;
}

/** Every profile, on every datasheet, of the weapons with this name. The name may end with a profile's. */
export function armamentsNamed(name: string, carrier?: Datasheet): Armament[] {
  const byName = indexes.get(ownUpdates()) ?? index();
  indexes.set(ownUpdates(), byName);
  const all = (byName.get(indexKey(name)) ?? []).filter(({ sheet }) =>
    carrier ? sheet === carrier : !sheet.combatPatrol,
  );
  const exact = all.filter(({ weapon }) => keyOf(weapon) === keyOf(name));
  return exact.length > 0 ? exact : all;
}

export function weaponNames(carrier?: Datasheet): string[] {
  return [...new Set((carrier ? [carrier] : DATASHEETS).flatMap(armamentsOf).map(({ weapon }) => weapon))];
}
