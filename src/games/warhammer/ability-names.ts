import { type DiceExpression, formatExpression } from "../../core/dice/expression.ts";
import type { KeywordRule } from "./keywords.ts";
import type { WeaponAbilities, WeaponProfile } from "./weapon.ts";

/** Each weapon ability as datasheets print it. */
export const ABILITY_NAMES: Readonly<Record<keyof WeaponAbilities, string>> = {
  anti: "Anti",
  assault: "Assault",
  blast: "Blast",
  cleave: "Cleave",
  closeQuarters: "Close-quarters",
  conversion: "Conversion",
  devastatingWounds: "Devastating Wounds",
  extraAttacks: "Extra Attacks",
  hazardous: "Hazardous",
  heavy: "Heavy",
  ignoresCover: "Ignores Cover",
  indirectFire: "Indirect Fire",
  lance: "Lance",
  lethalHits: "Lethal Hits",
  melta: "Melta",
  oneShot: "One Shot",
  precision: "Precision",
  psychic: "Psychic",
  rapidFire: "Rapid Fire",
  sustainedHits: "Sustained Hits",
  torrent: "Torrent",
  twinLinked: "Twin-linked",
};

/** "MONSTER/VEHICLE", or "non-MONSTER/VEHICLE" */
export function targetsInWords({ keywords, except }: KeywordRule): string {
  return except.length > 0 ? `non-${except.join("/").toUpperCase()}` : keywords.join("/").toUpperCase();
}

function namesOf(abilities: WeaponAbilities, target?: KeywordRule): string[] {
  const given = Object.entries(abilities) as [keyof WeaponAbilities, boolean | number | DiceExpression][];
  return given.map(([key, value]) => {
    const targets = target && targetsInWords(target);
    if (key === "anti") return `Anti-${targets} ${value}+`;
    const isBare = value === true || (key === "blast" && value === 1);
    const amount = isBare ? "" : ` ${typeof value === "object" ? formatExpression(value) : value}`;
    return `${ABILITY_NAMES[key]}${amount}${targets ? `: ${targets}` : ""}`;
  });
}

/** A profile's abilities, as a scenario would write them. */
export function abilitiesInWords({
  abilities,
  against = [],
  hunts,
}: Pick<WeaponProfile, "abilities" | "against" | "hunts">): string[] {
  return [
    ...namesOf(abilities),
    ...against.flatMap((some) => namesOf(some.abilities, some.target)),
    ...(hunts ? [`Hunter: ${targetsInWords(hunts)}`] : []),
  ];
}
