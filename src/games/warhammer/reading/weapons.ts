import type { z } from "zod";
import type { DiceExpression } from "../../../core/dice/expression.ts";
import { listed } from "../../../core/words/text.ts";
import { dice, field, name, orNone, readDice, roll, wholeNumber } from "../../../scenario/fields.ts";
import { group, words } from "../../../scenario/forms.ts";
import { fold, nearest, quoted } from "../../../scenario/names.ts";
import { refuse } from "../../../scenario/refusal.ts";
import { readValue } from "../../../scenario/tidy.ts";
import type { Weapon } from "../play.ts";
import { datasheet, faction } from "./common-keys.ts";
import { checkNoDatasheetKeys } from "./units.ts";

type Ability = Partial<Weapon>;

const needed = roll();
const extraAttacks = wholeNumber(1, 20);

/** Each ability by its name, with how to read what follows the name. */
const ABILITIES: Readonly<Record<string, Ability | ((amount: string) => Ability)>> = {
  Torrent: { torrent: true },
  "Lethal Hits": { lethalHits: true },
  "Devastating Wounds": { devastatingWounds: true },
  "Twin-linked": { twinLinked: true },
  Blast: (amount) => ({ blast: readValue(extraAttacks, amount || 1) }),
  "Rapid Fire": (amount) => ({ rapidFire: amountOf("Rapid Fire", amount) }),
  "Sustained Hits": (amount) => ({ sustainedHits: amountOf("Sustained Hits", amount) }),
  Melta: (amount) => ({ melta: amountOf("Melta", amount) }),
};

const INSTEAD: Readonly<Record<string, string>> = {
  heavy: "Where it applies, give the attack hitModifier: 1.",
  lance: "Where it applies, give the attack woundModifier: 1.",
  ignorescover: "Leave cover off the attack instead.",
};

function amountOf(ability: string, amount: string): DiceExpression {
  return amount ? readDice(amount) : refuse([], `${ability} needs its number, as in "${ability} 1".`);
}

function readAnti(written: string): Ability {
  const [, targets, need] =
    /^anti([^\d]+)(\d.*)$/.exec(fold(written)) ??
    refuse([], `${quoted(written)} needs a keyword and a roll, as in "Anti-Vehicle 4+".`);
  return { anti: targets.split("/").map((keyword) => ({ keyword, need: readValue(needed, need) })) };
}

function readAbility(value: unknown): Ability {
  const written = readValue(name, value).replace(/^\[(.*)\]$/, "$1");
  if (fold(written).startsWith("anti")) return readAnti(written);
  const [, word, amount] = /^(.*?)[\s:_-]*((?:\d*d)?\d.*)?$/i.exec(written) as string[];
  const names = Object.keys(ABILITIES);
  const ability = ABILITIES[names.find((each) => fold(each) === fold(word)) ?? ""];
  if (typeof ability === "function") return ability(amount ?? "");
  if (ability) return amount ? refuse([], `${word} takes no number.`) : ability;
  const instead = Object.entries(INSTEAD).find(([key]) => key === fold(word))?.[1];
  const near = nearest(word, names);
  const advice = instead ?? (near ? `Did you mean "${near}"?` : `The known ones are ${listed([...names, "Anti"])}.`);
  refuse([], `${quoted(written)} is not an ability that Disembark models. ${advice}`);
}

const ability = field(
  {
    type: "string",
    examples: [
      "Torrent",
      "Lethal Hits",
      "Devastating Wounds",
      "Twin-linked",
      "Blast",
      "Rapid Fire 1",
      "Sustained Hits 1",
      "Melta 2",
      "Anti-Vehicle 4+",
    ],
  },
  readAbility,
);

export const weapon = group({
  name: name.optional().describe("What the replay calls it."),
  datasheet: datasheet.describe("A weapon's name in the datasheets. Any field written beside it overrides the data."),
  profile: name.optional().describe("With a datasheet: which of the weapon's profiles."),
  unit: name.optional().describe("With a datasheet: the unit that carries it."),
  faction,
  count: wholeNumber(0, 1000).optional().describe("How many of this weapon fire. Default: 1."),
  attacks: dice.optional().describe("Attacks for each weapon, such as 2 or D6."),
  skill: orNone(roll()).optional().describe("The roll to hit, such as 3+. A Torrent weapon needs none."),
  strength: wholeNumber(1, 100).optional().describe("Strength."),
  ap: wholeNumber(-10, 10).optional().describe("Armour Penetration: -3 and 3 are the same. Default: 0."),
  damage: dice.optional().describe("Damage, such as 1 or D6+1."),
  abilities: words(ability).optional().describe("Such as [Lethal Hits, Melta 2]."),
});

function combined(abilities: readonly Ability[]): Ability {
  return abilities.reduce<Ability>((all, { anti, ...one }, index) => {
    if (Object.keys(one).some((key) => key in all)) refuse(["abilities", index], "This ability is listed twice.");
    return Object.assign(all, one, anti && { anti: [...(all.anti ?? []), ...anti] });
  }, {});
}

export function weaponOf(written: z.output<typeof weapon>): Weapon {
  checkNoDatasheetKeys(written, ["profile", "unit"]);
  const { name = "Weapon", count = 1, ap = 0, skill } = written;
  const given = <T>(key: string, value: T | null | undefined): T => value ?? refuse([], `${name} needs "${key}".`);
  const abilities = combined(written.abilities ?? []);
  return {
    name,
    count,
    attacks: given("attacks", written.attacks),
    skill: abilities.torrent ? (skill ?? undefined) : given("skill", skill),
    strength: given("strength", written.strength),
    ap: Math.abs(ap),
    damage: given("damage", written.damage),
    ...abilities,
  };
}

function highest({ count, sides, plus }: DiceExpression = { count: 0, sides: 6, plus: 0 }): number {
  return Math.max(0, count * sides + plus);
}

/** The most attacks that a weapon can make on so many models, with the extra hits to be expected from them. */
export function mostAttacks({ count, attacks, rapidFire, blast = 0, sustainedHits }: Weapon, models: number): number {
  const rolled = count * (highest(attacks) + highest(rapidFire) + blast * Math.floor(models / 5));
  return rolled + Math.ceil((rolled * highest(sustainedHits)) / 6);
}
