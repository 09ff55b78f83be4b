import { chance, choice, name, orNone, wholeNumber, yesNo } from "../../../scenario/fields.ts";
import { list } from "../../../scenario/forms.ts";
import type { StepOf, Verbs } from "../../../scenario/steps.ts";
import { condition } from "./condition.ts";
import { aboutTransport, distance, positions } from "./setup-keys.ts";
import { angle, point } from "./shapes.ts";
import { weapon } from "./weapon-keys.ts";

const who = {
  unit: name.optional().describe("One unit. Default: every passenger unit, or in the enemy's turn every enemy."),
  transport: name.optional().describe("A transport: the same as naming it as the unit."),
};
const ONE_UNIT = ["unit", "transport"];

const vehicle = {
  transport: name.optional().describe("Which transport. Default: the first."),
  unit: name.optional().describe("The same as transport."),
};

const toward = name.optional().describe("A unit or an objective to end as near to as possible.");
const to = point.optional().describe("A point to end as near to as possible.");
const facing = angle.optional().describe("A lone hull's or oval's facing afterwards. Default: the best for the play.");

const movement = {
  ...who,
  toward,
  awayFrom: name.optional().describe("A unit or an objective to get away from."),
  to,
  distance: distance.optional().describe("The most that any model moves."),
  facing,
};
const ONE_MOVE = [ONE_UNIT, ["toward", "awayFrom", "to"]];

const dieRoll = {
  bonus: wholeNumber(-12, 12).default(0).describe("Added to the roll."),
  reroll: orNone(choice(["command", "free"], { commandreroll: "command", cp: "command" }))
    .optional()
    .describe("A Command Re-roll, which costs 1 Command Point, or a free one."),
};

const targets = list(name, { least: 1, most: 10, of: "targets" });

const modifier = wholeNumber(-6, 6).default(0);
const rerolls = orNone(
  choice(["ones", "failed"], { 1: "ones", "1s": "ones", all: "failed", fails: "failed" }),
).optional();

export const verbs = {
  disembark: {
    description: "Get out, in the mode that the rules dictate.",
    options: {
      ...who,
      transport: name.optional().describe("Only those aboard this transport."),
      toward: toward.describe("What to set up as near to as possible. Default: what the play next goes for."),
      acceptLosses: yesNo.default(false).describe("In 9th edition: get out even if some models do not fit."),
    },
    shorthand: "unit",
  },
  move: { description: "Make a Normal move.", options: movement, rivals: ONE_MOVE },
  advance: { description: "Advance: Move plus a D6.", options: { ...movement, ...dieRoll }, rivals: ONE_MOVE },
  fallBack: {
    description: "Fall Back. With no direction, away from the enemy.",
    options: {
      ...movement,
      mode: choice(["desperate"], { desperateescape: "desperate" })
        .optional()
        .describe("Make a Desperate Escape, even if there is an open way out."),
    },
    rivals: ONE_MOVE,
  },
  stay: { description: "Remain stationary.", options: who, shorthand: "unit", rivals: [ONE_UNIT] },
  ingress: {
    description: "The transport arrives from reserves.",
    options: { ...vehicle, toward, to, facing },
    rivals: [ONE_UNIT, ["toward", "to"]],
  },
  embark: {
    description: 'Get in, after a move. A unit that has not moved makes one of 0".',
    options: { ...who, transport: vehicle.transport },
    shorthand: "unit",
  },
  shoot: {
    description: "Fire every ranged weapon that may fire.",
    options: {
      target: name.optional().describe("A unit of the other side. Default: the best for each weapon."),
      ...who,
      unit: name.optional().describe("One unit. Default: each passenger unit and transport, or each enemy."),
      overwatch: yesNo.default(false).describe("Fire Overwatch, by a unit of the side whose turn it is not."),
    },
    shorthand: "target",
    rivals: [ONE_UNIT],
  },
  charge: {
    description: "Declare a charge and roll for it.",
    options: {
      target: targets.optional().describe("A unit of the other side, or several. Default: the only one."),
      ...who,
      ...dieRoll,
    },
    shorthand: "target",
    rivals: [ONE_UNIT],
  },
  fight: { description: "The whole Fight phase, for both sides." },
  destroyed: {
    description: "The transport is destroyed.",
    options: { ...vehicle, chance: chance.default(1).describe("How often, from 0 to 1.") },
    shorthand: "transport",
    rivals: [ONE_UNIT],
  },
  place: {
    description: "The enemy has moved. This replaces all the unit's models.",
    options: {
      unit: name.optional().describe("A unit of enemies or friends. Default: the only enemy unit."),
      ...positions,
      transport: aboutTransport,
      facing: angle.optional().describe("The direction in which hulls and oval bases lie. Default: unchanged."),
    },
    rivals: [Object.keys(positions)],
  },
  attack: {
    description: "The enemy attacks a transport, or passengers who are out.",
    options: {
      target: name.optional().describe("A unit of yours."),
      transport: name.optional().describe("A transport: the same as naming it as the target."),
      weapons: list(weapon, { least: 1, most: 50 }).describe("What is fired."),
      cover: yesNo.default(false).describe("The target has cover."),
      halfRange: yesNo.default(false).describe("Rapid Fire and Melta apply."),
      overwatch: yesNo.default(false).describe("Hits only on a 6, and is skipped if the step before it was."),
      hitModifier: modifier.describe("Added to hit rolls."),
      woundModifier: modifier.describe("Added to wound rolls."),
      rerollHits: rerolls.describe("Which hit rolls are re-rolled."),
      rerollWounds: rerolls.describe("Which wound rolls are re-rolled."),
    },
    rivals: [["target", "transport"]],
  },
  enemyTurn: {
    description:
      "The enemy's turn, from their Command phase. In its steps, the units are theirs and the targets yours. With no steps, it is played for them.",
    usualSteps: ["bestTurn"],
  },
  bestTurn: { description: "What is left of the turn, played for the best trade." },
  use: {
    description: "Use a Stratagem, or an ability that a player chooses to use.",
    options: {
      rule: name.optional().describe("Its name."),
      unit: name.optional().describe("Who uses it. Default: the first unit that may."),
      target: name.optional().describe("The unit that it picks. Default: the one that the play goes on to name."),
    },
    shorthand: "rule",
  },
  nextTurn: { description: "On to your turn in the next round, through its Command phase." },
  if: {
    description: "A yes-or-no metric of the play so far, {not: TEST}, or {unit: NAME, is: TEST}.",
    test: condition,
  },
} satisfies Verbs;

export type WrittenStep = StepOf<typeof verbs>;
