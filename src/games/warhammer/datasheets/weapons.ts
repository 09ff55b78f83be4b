import { dataset, type Weapon } from "@alpaca-software/40kdc-data";
import { capitalised } from "../../../core/words/text.ts";
import { MODELLED } from "./data/weapon-abilities.ts";
import { DATASHEETS, type Datasheet } from "./datasheet.ts";
import { keyOf, stemsOf } from "./words.ts";

type Profile = Weapon["profiles"][number];

export type WeaponAbility = NonNullable<Profile["keywords"]>[number];

/** One profile of a weapon, in the hands of one datasheet. */
export interface Armament {
  readonly sheet: Datasheet;
  readonly weapon: string;
  /** Absent when the weapon has just one. */
  readonly profile?: string;
  readonly ranged: boolean;
  readonly numbers: {
    readonly attacks: number | string;
    readonly skill?: number;
    readonly strength: number | string;
    readonly ap: number;
    readonly damage: number | string;
  };
  readonly abilities: readonly WeaponAbility[];
  /** It may fire only at a target with one of these keywords. */
  readonly targets?: readonly string[];
}

/** Some repeat the weapon's name: "Plasma Incinerator - Supercharge". */
function profileName(name: string): string {
  return capitalised(name.replace(/^.* \p{Pd} /u, ""));
}

export function armamentsOf(sheet: Datasheet): Armament[] {
  const weapons = sheet.view.weapons.map(({ raw }) => raw);
  // A spear that also shoots is two weapons of one name.
  const sortOf = (weapon: Weapon): string | undefined =>
    weapons.some(({ name, type }) => name === weapon.name && type !== weapon.type)
      ? capitalised(weapon.type)
      : undefined;
  return weapons.flatMap((raw) =>
    raw.profiles.map(({ name, range, stats, keywords = [], target_restrictions }) => ({
      sheet,
      weapon: raw.name,
      profile: raw.profiles.length > 1 ? profileName(name) : sortOf(raw),
      ranged: typeof range === "number",
      numbers: {
        attacks: stats.A,
        skill: stats.BS ?? stats.WS ?? undefined,
        strength: stats.S,
        ap: stats.AP,
        damage: stats.D,
      },
      abilities: keywords,
      targets: target_restrictions?.required_keywords_any,
    })),
  );
}

/** "Plasma incinerator (Supercharge)" */
export function titleOf({ weapon, profile }: Armament): string {
  return profile ? `${weapon} (${profile})` : weapon;
}

let byName: Map<string, Armament[]> | undefined;

function indexKey(name: string): string {
  return stemsOf(name).join("");
}

function index(): Map<string, Armament[]> {
  const found = new Map<string, Armament[]>();
  for (const armament of DATASHEETS.flatMap(armamentsOf)) {
    for (const key of new Set([armament.weapon, titleOf(armament)].map(indexKey))) {
      if (!found.has(key)) found.set(key, []);
      found.get(key)?.push(armament);
    }
  }
  return found;
}

/** Every profile, on every datasheet, of the weapons with this name. The name may end with a profile's. */
export function armamentsNamed(name: string, carrier?: Datasheet): Armament[] {
  byName ??= index();
  const all = (byName.get(indexKey(name)) ?? []).filter(({ sheet }) =>
    carrier ? sheet === carrier : !sheet.combatPatrol,
  );
  const exact = all.filter(({ weapon }) => keyOf(weapon) === keyOf(name));
  return exact.length > 0 ? exact : all;
}

export function weaponNames(carrier?: Datasheet): string[] {
  return [...new Set((carrier ? [carrier] : DATASHEETS).flatMap(armamentsOf).map(({ weapon }) => weapon))];
}

/** As a scenario writes it: "Sustained Hits 1", "Anti-Vehicle 4+". */
export function abilityName({ keyword_id, parameters = {} }: WeaponAbility): string {
  const { value, target_keyword, threshold } = parameters;
  const name = MODELLED[keyword_id] ?? dataset.weaponKeywords.get(keyword_id)?.name ?? keyword_id;
  return `${name}${target_keyword ? `-${target_keyword}` : ""}${threshold ? ` ${threshold}+` : ""}${value ? ` ${value}` : ""}`;
}
