import type { z } from "zod";
import { isMapping } from "../../../scenario/document.ts";
import { choice, dice, field, name, roll, text, wholeNumber, yesNo } from "../../../scenario/fields.ts";
import { group, type JsonSchema, list, words } from "../../../scenario/forms.ts";
import { length } from "../../../scenario/measures.ts";
import { readValue } from "../../../scenario/tidy.ts";
import { PHASES } from "../state/battle.ts";
import { BANS, DURATIONS, FACTS, LICENCES, MOMENTS, STEPS, WEAPON_KINDS } from "./vocabulary.ts";
import { ability, combined } from "./weapon-abilities.ts";

const inches = length(0, 300).optional();
const change = wholeNumber(-24, 24).optional();
const flag = yesNo.optional();
const names = words(name).optional();
const facts = words(choice(FACTS)).optional();
const phases = words(choice(PHASES)).optional();
const turn = choice(["own", "enemy"]).optional();

const unitKeys = {
  keywords: names.describe("It has any one of these. Join those that go together with +."),
  except: names.describe("It has none of these keywords."),
  is: facts.describe("All of these are so."),
  not: facts.describe("None of these is so."),
  within: inches.describe("It is this near the unit in question."),
  wholly: flag.describe("With within: every part of every base is."),
  under: name.optional().describe("A rule or a mark of this name lasts on it."),
  notUnder: name.optional().describe("No such rule or mark does."),
};

const near = group({
  side: choice(["friend", "enemy"]).describe("Whose the other unit is."),
  ...unitKeys,
  none: flag.describe("There is no such unit."),
});

const testKeys = {
  ...unitKeys,
  beyond: inches.describe("It is farther than this from the unit in question."),
  least: wholeNumber(1, 100).optional().describe("It has at least this many models."),
  most: wholeNumber(1, 100).optional().describe("It has at most this many models."),
  from: names.describe("It got out of a transport with one of these keywords this turn."),
  notFrom: names.describe("It did not."),
  inside: names.describe("It is aboard a transport with one of these keywords."),
  carrying: names.describe("A unit with one of these keywords is aboard it."),
  hitWith: names.describe("The unit in question has hit it with one of these weapons."),
  near: near.optional().describe("Some other unit is like this."),
  phase: phases.describe("It is one of these phases."),
  turn: turn.describe("Whose turn it is."),
  fromRound: wholeNumber(1, 20).optional().describe("It is this round or a later one."),
};

function shortFor(key: string): Parameters<typeof group>[1] {
  return {
    longhand: (value) => (isMapping(value) ? value : { [key]: value }),
    shortForms: ({ properties }) => [properties?.[key] as JsonSchema],
  };
}

const or = list(group(testKeys, shortFor("is")), { most: 5 })
  .optional()
  .describe("Or else one of these is so.");
const test = group({ ...testKeys, or }, shortFor("is"));
const pick = group({ side: choice(["friend", "enemy"]).describe("Whose unit is picked."), ...testKeys, or });

const rerolls = choice(["ones", "failed"], { 1: "ones", "1s": "ones", all: "failed" }).optional();
const abilities = field({ type: ["array", "string"] } as unknown as JsonSchema, (value) =>
  combined(readValue(words(ability), value)),
);

/** Each number is as the attacker sees it, or for a save, as the defender does: more is better. */
const attackChange = group({
  with: words(choice(WEAPON_KINDS)).optional().describe("Only attacks that are all of these."),
  weapons: names.describe("Only weapons of these names."),
  exceptWeapons: names.describe("No weapons of these names."),
  hit: change.describe("Added to the hit roll."),
  wound: change.describe("Added to the wound roll."),
  skill: change.describe("1 improves Ballistic or Weapon Skill, and -1 worsens it."),
  attacks: change.describe("Added to Attacks."),
  strength: change.describe("Added to Strength."),
  ap: change.describe("1 improves Armour Penetration, and -1 worsens it."),
  damage: change.describe("Added to Damage, which stays at least 1."),
  halveDamage: flag.describe("Damage is halved, rounding up."),
  range: change.describe("Added to Range."),
  abilities: abilities.optional().describe("Weapon abilities that it gains."),
  rerollHits: rerolls.describe("Which hit rolls are re-rolled."),
  rerollWounds: rerolls.describe("Which wound rolls are re-rolled."),
  rerollDamage: flag.describe("A Damage roll below the mean is re-rolled."),
  rerollOneHit: flag.describe("One failed hit roll of the weapon that does the most Damage is re-rolled."),
  rerollOneWound: flag.describe("The same for one wound roll."),
  criticalHit: roll().optional().describe("The hit roll that is critical."),
  criticalWound: roll().optional().describe("The wound roll that is critical."),
  overwatchHit: roll().optional().describe("The roll that Overwatch hits on."),
  ignoreModifiers: flag.describe("Nothing worsens its skill or its hit roll."),
  ignoreHitModifiers: flag.describe("Nothing worsens its hit roll, though its skill may be worsened."),
  ignoreWoundModifiers: flag.describe("Nothing worsens its wound roll."),
  firesInMelee: flag.describe("Being engaged does not worsen its hit roll."),
  everyTarget: flag.describe("The weapon fires at each unit that it could."),
  halfRange: flag.describe("The target counts as within half range."),
  cover: flag.describe("The target has cover, or with false, cannot."),
  stealth: flag.describe("The target has Stealth."),
  seenWithin: inches.describe("The target can be shot only from this near."),
  exposed: flag.describe("The target can be shot at while it is engaged, as a vehicle can."),
  rerollOneSave: flag.describe("The target re-rolls one failed save, if its models all have the same."),
  toughness: change.describe("Added to the target's Toughness."),
  save: change.describe("1 improves the target's Save."),
  bestSave: roll().optional().describe("With save: the best that it may improve to."),
  invulnerable: roll().optional().describe("The target's invulnerable save."),
  feelNoPain: roll().optional().describe("The target's Feel No Pain."),
  feelNoPainMortal: roll().optional().describe("The target's Feel No Pain against mortal wounds."),
});

const per = group({
  count: choice(["aboard", "models", "fighting", "chargers", "toughness", "wounds"]).describe("What is counted."),
  keywords: names.describe("Only models with one of these."),
  every: wholeNumber(1, 20).optional().describe("So many count as one."),
  most: wholeNumber(1, 100).optional().describe("The most that it comes to."),
});

const mortalWounds = group({
  dice: wholeNumber(1, 30).optional().describe("How many D6 are rolled. Default: 1."),
  on: roll(1, 6).optional().describe("What each needs. Default: none is rolled."),
  each: dice.optional().describe("The mortal wounds for each success. Default: 1."),
  most: wholeNumber(1, 100).optional().describe("The most in all."),
  unlessTest: flag.describe("There are none if the unit passes a Leadership test."),
  backfires: flag.describe("Each 1 is a mortal wound to the rule's own unit."),
});

const grant = group(
  {
    step: choice(STEPS).describe("What the unit may do, out of its usual time."),
    inches: dice.optional().describe("How far it moves, gets out or gets in from, or the most that its charge rolls."),
    wholly: flag.describe("To get in, it must be wholly within that."),
    engaged: flag.describe("An engaged unit may Fall Back instead; one that gets out may be set up engaged."),
    again: flag.describe("It may get in although it got out this turn."),
    optional: flag.describe("It is taken only if the play has a step for it."),
    boards: flag.describe("The move must end in the picked transport."),
  },
  shortFor("step"),
);

const effectKeys = {
  if: test.optional().describe("What must be so of the rule's own unit."),
  to: choice(["unit", "bearer", "others", "transport", "passengers", "picked", "friends", "enemies"])
    .optional()
    .describe("Whom it touches. Default: the rule's own unit."),
  who: test.optional().describe("What must be so of a unit that it touches."),
  only: names.describe("Only models with one of these keywords or names."),
  against: test.optional().describe("What must be so of the other unit in an attack or a charge."),
  behind: flag.describe("Only while the rule's own unit stands between it and the other unit."),
  lasts: choice(DURATIONS).optional().describe("For a rule that is used or set off. Default: the phase."),
  per: per.optional().describe("Multiplies attacks, charge, oc and mortal wounds' dice."),
  made: attackChange.optional().describe("Changes the attacks that it makes."),
  taken: attackChange.optional().describe("Changes the attacks that it takes."),
  move: change.describe("Added to Move."),
  advance: change.describe("Added to Advance rolls."),
  charge: change.describe("Added to charge rolls."),
  enemyCharge: change.describe("Added to the rolls of those who charge it."),
  alone: flag.describe("A penalty to a charge does not add to others."),
  advanceDie: wholeNumber(1, 12).optional().describe("Its Advance roll is this."),
  chargeDie: wholeNumber(1, 6).optional().describe("One die of its charge roll is this."),
  may: words(choice(LICENCES)).optional().describe("What it is allowed."),
  cannot: words(choice(BANS)).optional().describe("What it is forbidden."),
  getOutWithin: inches.describe("How far from its transport it is set up."),
  pileIn: inches.describe("How far it piles in and consolidates."),
  scouts: inches.describe("Its Scouts move."),
  roundsEarly: wholeNumber(1, 5).optional().describe("It arrives from reserves as if so many rounds later."),
  leadership: change.describe("Added to its battle-shock tests."),
  hazard: change.describe("Added to the hazard rolls for its weapons."),
  oc: change.describe("Added to each model's Objective Control."),
  discount: names.describe("Stratagems that cost 1 less on it."),
  costTimes: wholeNumber(0, 5).optional().describe("Multiplies what Stratagems cost on it."),
  marks: name.optional().describe("A state that it is in, which other rules ask for with under."),
  grant: grant.optional().describe("A step that it may take."),
  mortalWounds: mortalWounds.optional().describe("It takes mortal wounds, at once."),
  heal: dice.optional().describe("Its wounded models regain so many wounds, at once."),
  battleShock: choice(["test", "start", "end"]).optional().describe("Happens to it at once."),
  commandPoints: wholeNumber(1, 5).optional().describe("Its side gains them, at once."),
  secures: flag.describe("An objective that it holds stays held until the enemy takes it."),
  toReserves: flag.describe("It goes into reserves, at once."),
  onRoll: words(wholeNumber(1, 6)).optional().describe("It happens only if the rule's one D6 shows one of these."),
};

const effect = group(effectKeys);

const timing = {
  pick: pick.optional().describe("A unit that its player picks."),
  once: choice(["phase", "turn", "round", "battle"]).optional().describe("How often. Default: once a phase."),
  army: flag.describe("It is used once for the whole army, and touches every unit that has it."),
  if: test.optional().describe("What must be so of its unit then."),
};

const use = group(
  {
    cost: wholeNumber(0, 10).optional().describe("In Command Points. With a cost it is a Stratagem."),
    phase: phases.describe("Default: any."),
    turn: turn.describe("Default: either player's."),
    at: choice(["start", "end"]).optional().describe("Of the phase."),
    ...timing,
    offTable: flag.describe("Its unit may be aboard or in reserves."),
    among: wholeNumber(1, 10).optional().describe("The most options of the same rule that may be in force at once."),
    needs: text(100).optional().describe("What it needs that is not tracked, such as a token. It is taken on trust."),
  },
  { longhand: (value) => (value === true ? {} : value), shortForms: () => [{ const: true }] },
);

const trigger = group(
  {
    when: words(choice(MOMENTS)).describe("What sets it off."),
    about: test.optional().describe("The friends to whom that happens, each then picked. Default: its own unit."),
    ...timing,
  },
  shortFor("when"),
);

export const ruleKeys = {
  name: name.optional().describe("What steps and the report call it."),
  of: name.optional().describe("The rule that it is an option or a part of."),
  for: group(unitKeys, shortFor("keywords")).optional().describe("The units that have it, by their keywords."),
  use: use.optional().describe("It works only after a use step."),
  on: trigger.optional().describe("It is set off by something that happens."),
  ...effectKeys,
  also: list(effect, { most: 12 }).optional().describe("Its further effects."),
};

export const rule = group(ruleKeys, { rivals: [["use", "on"]] });

export const rules: z.ZodOptional<z.ZodType<WrittenRule[], unknown>> = list(rule, { most: 30 })
  .optional()
  .describe("Rules written by hand.");

/** What must be so of a unit. Distances, sight and some facts are judged from another: the unit in question. */
export type Test = z.output<typeof test>;
export type AttackChange = z.output<typeof attackChange>;
export type Grant = z.output<typeof grant>;
export type MortalWounds = z.output<typeof mortalWounds>;
export type Effect = z.output<typeof effect>;
export type Use = z.output<typeof use>;
export interface WrittenRule extends z.output<typeof rule> {}

/** A rule is its own first effect. It is plain data, so that it can cross to a worker and be part of a key. */
export type Rule = WrittenRule & { readonly name: string };
