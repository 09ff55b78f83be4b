import QuickLRU from "quick-lru";
import { capitalised } from "../../../core/words/text.ts";
import { current, DATASHEETS, type Datasheet, detailsOf } from "./datasheet.ts";
import type { WeaponNumbers, WeaponRecord } from "./records/forms.ts";
import { records } from "./records/stored.ts";
import type { ProfileChanges, WeaponChanges } from "./updates/form.ts";
import { ownUpdates } from "./updates/own.ts";
import { overlaid } from "./updates/updates.ts";
import { keyOf, sameStems, stemsOf } from "./words.ts";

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

function listedArmaments(sheet: Datasheet): Armament[] {
  const { weapons } = detailsOf(sheet);
  // A spear that also shoots is two weapons of one name.
  const sortOf = ({ name, type }: WeaponRecord): string | undefined =>
    weapons.some((other) => keyOf(other.name) === keyOf(name) && other.type !== type) ? capitalised(type) : undefined;
  const all = weapons.flatMap((raw) =>
    raw.profiles.map((profile) => ({
      sheet,
      weapon: (weapons.find(({ name }) => keyOf(name) === keyOf(raw.name)) ?? raw).name,
      profile: raw.profiles.length > 1 ? profileName(profile.name) : sortOf(raw),
      numbers: profile.numbers,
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
  const name = detailsOf(sheet).weapons.find(({ id }) => id === nameOrId)?.name ?? nameOrId;
  const all = armamentsOf(sheet);
  return (all.find(({ weapon }) => keyOf(weapon) === keyOf(name)) ?? all.find(({ weapon }) => sameStems(weapon, name)))
    ?.weapon;
}

/** "Plasma incinerator (Supercharge)" */
export function titleOf({ weapon, profile }: Armament): string {
  return profile ? `${weapon} (${profile})` : weapon;
}

function indexKey(name: string): string {
  return stemsOf(name).join("");
}

/** Whether a datasheet may have the weapon, judged by names alone, so that few need their details read. */
function mayCarry(sheet: Datasheet, listed: readonly string[], key: string): boolean {
  const added = sheet.updates.flatMap(({ changes }) => Object.keys(changes.weapons ?? {}));
  return [...listed, ...added].some((weapon) => key.startsWith(indexKey(weapon)));
}

const indexes = new WeakMap<object, QuickLRU<string, Armament[]>>();

function armamentsKeyed(key: string): Armament[] {
  const index = indexes.get(ownUpdates()) ?? new QuickLRU({ maxSize: 2000 });
  indexes.set(ownUpdates(), index);
  const found =
    index.get(key) ??
    DATASHEETS.map(current)
      .filter((sheet, i) => mayCarry(sheet, records.list("weaponNames")[i], key))
      .flatMap(armamentsOf)
      .filter((armament) => [armament.weapon, titleOf(armament)].map(indexKey).includes(key));
  index.set(key, found);
  return found;
}

/** Every profile, on every datasheet, of the weapons with this name. The name may end with a profile's. */
export function armamentsNamed(name: string, carrier?: Datasheet): Armament[] {
  const all = armamentsKeyed(indexKey(name)).filter(({ sheet }) => (carrier ? sheet === carrier : !sheet.combatPatrol));
  const exact = all.filter(({ weapon }) => keyOf(weapon) === keyOf(name));
  return exact.length > 0 ? exact : all;
}

export function weaponNames(carrier?: Datasheet): string[] {
  return [...new Set((carrier ? [carrier] : DATASHEETS).flatMap(armamentsOf).map(({ weapon }) => weapon))];
}
