import type { z } from "zod";
import { compact, dice, field, name, notA, orNone, roll, wholeNumber } from "../../../scenario/fields.ts";
import { group, type JsonSchema, list, words } from "../../../scenario/forms.ts";
import { inchesIn, length } from "../../../scenario/measures.ts";
import { readValue } from "../../../scenario/tidy.ts";
import { ability } from "../effects/weapon-abilities.ts";
import { datasheet, faction } from "./common-keys.ts";

const inches = length(1, 500);

const range = field({ type: ["number", "string"], examples: [24, "melee"] } as unknown as JsonSchema, (value) => {
  if (compact(value) === "melee") return "melee" as const;
  return inchesIn(value, "in") === undefined ? notA(value, 'a range, such as 24" or melee') : readValue(inches, value);
});

const profileKeys = {
  range: range.optional().describe("In inches, or melee."),
  attacks: dice.optional().describe("Attacks for each weapon, such as 2 or D6."),
  skill: orNone(roll()).optional().describe("The roll to hit, such as 3+. A Torrent weapon needs none."),
  strength: wholeNumber(1, 100).optional().describe("Strength."),
  ap: wholeNumber(-10, 10).optional().describe("Armour Penetration: -3 and 3 are the same. Default: 0."),
  damage: dice.optional().describe("Damage, such as 1 or D6+1."),
  abilities: words(ability).optional().describe("Such as [Lethal Hits, Melta 2]."),
};

const profile = group({ name: name.optional().describe("Such as supercharge."), ...profileKeys });

export const weapon = group({
  name: name.optional().describe("What the replay calls it."),
  datasheet: datasheet.describe("A weapon's name in the datasheets. Any field written beside it overrides the data."),
  profile: name.optional().describe("With a datasheet: which of the weapon's profiles."),
  unit: name.optional().describe("With a datasheet: the unit that carries it."),
  faction,
  count: wholeNumber(0, 1000).optional().describe("How many each model has; in an attack, how many fire. Default: 1."),
  ...profileKeys,
  profiles: list(profile, { least: 1, most: 6 })
    .optional()
    .describe(
      "Its alternatives. Each takes what is written beside this list unless it says otherwise, and adds its abilities.",
    ),
});

export type WrittenWeapon = z.output<typeof weapon>;
