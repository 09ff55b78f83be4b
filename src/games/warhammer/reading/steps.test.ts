import { describe, expect, test } from "vitest";
import { playOf, refusalOf } from "./testing/read.ts";

const rhino = { list: "transports", index: 0 };
const squad = { list: "passengers", index: 0 };
const guard = { list: "enemies", index: 0 };
const GUN = "attacks: 2, skill: 3, strength: 4, damage: 1";
const shot = (weapon: string, target = "Rhino") => `{attack: {target: ${target}, weapons: [{${weapon}}]}}`;

test.each([
  ["disembark", { unit: undefined, acceptLosses: false }, "Disembark"],
  [
    "{disembark: {transport: rhino, toward: guard}}",
    { unit: rhino, toward: guard },
    "Disembark from Rhino toward Guard",
  ],
  [
    "{move: {unit: Rhino, to: [5, 6], facing: 90}}",
    { unit: rhino, toward: { list: "point", at: [5, 6] }, facing: 90 },
    "Rhino: move to [5, 6] (facing 90°)",
  ],
  [
    '{advance: {Away From: Guard, distance: 4", bonus: +1, reroll: Command Re-roll}}',
    { awayFrom: guard, distance: 4, bonus: 1, reroll: "command" },
    'Advance up to 4" away from Guard (+1 to the roll, Command Re-roll)',
  ],
  ["{fall-back: {mode: desperate}}", { verb: "fallBack", desperate: true }, "Fall back (Desperate Escape)"],
  ["stay", { unit: undefined }, "Remain stationary"],
  ["{ingress: {toward: Guard}}", { unit: rhino, toward: guard }, "Rhino: arrive from reserves toward Guard"],
  ["{embark: Squad}", { unit: squad, transport: rhino }, "Squad: embark in Rhino"],
  ["{embark: {unit: Rhino}}", { transport: rhino }, "Embark in Rhino"],
  ["charge", { targets: [guard], bonus: 0 }, "Charge Guard"],
  ["{destroyed: {chance: 40%}}", { transport: rhino, chance: 0.4 }, "Rhino is destroyed 40% of the time"],
  [
    "{place: {unit: Guard, ring: {gap: 2}}}",
    { unit: guard, where: { formation: { kind: "ring", gap: 2, count: 5 }, transport: rhino } },
    'Guard: form a ring of 5, 2" from Rhino',
  ],
  ["Next Turn", { verb: "nextTurn" }, "Your next turn"],
])("%s", async (written, step, words) => {
  expect(await playOf("", written)).toMatchObject({ steps: [step], words: [words] });
});

describe("a transport beside one that can explode", () => {
  const pair = "transports: [{name: A, base: 100, at: [10, 10], capacity: 5, deadlyDemise: D3}, {name: B, base: 100}]";

  test("needs wounds", async () => {
    expect(await refusalOf(pair, "destroyed")).toMatch(/B needs "wounds" in case A explodes/);
    expect(await refusalOf(pair, "{destroyed: {transport: B, chance: 0.5}}, destroyed")).toMatch(/B needs "wounds"/);
  });

  test("needs none if it is certain to be gone first", async () => {
    expect((await playOf(pair, "{destroyed: B}, {destroyed: A}")).steps).toMatchObject([
      { transport: { index: 1 } },
      { transport: { index: 0 } },
    ]);
  });
});

test.each([
  ["transport.move: null", "{move: {unit: Rhino, toward: Guard}}", /Rhino needs "move"/],
  ["", shot(GUN), /Rhino needs "toughness", "wounds" and "save"/],
  ["passengers.Squad.toughness: 4", shot(GUN, "Squad"), /Marine \(Squad\) needs "save"/],
  ["", shot(GUN, "Guard"), /"Guard" is an enemy unit, and this needs a transport or a passenger unit/],
  ["", "{charge: Gaurd}", /Did you mean "Guard"/],
  ["", "{charge: {target: Guard, reroll: always}}", /Choose from command or free/],
  ["enemies: null", "charge", /needs an enemy/],
  ["enemies.Guard.name: Rhino", "{move: {toward: Rhino}}", /name of an enemy unit and a transport/],
  ["", "{move: {toward: Guard, to: [1, 1]}}", /only one of "toward" and "to"/],
  ["", "{move: {distance: 3}}", /which way/],
  ["", "{move: {to: [70, 1]}}", /off the table/],
  ["", "{move: {toward: Guard, bonus: 1}}", /"bonus" is not known/],
  ["", "{move: {toward: Guard, facing: 90}}", /Only a transport, or a lone hull/],
  ["", "{move: {unit: Rhino, toward: Rhino}}", /itself/],
  ["passengers: null", "{move: {toward: Guard}}", /there are none/],
  ["", "ingress", /where it arrives/],
  ["", "{destroyed: 0.4}", /\{chance: 0.4\}/],
  ["", "{destroyed: {chance: 40}}", /40%/],
  ["", "{nextTurn: 2}", /no options/],
  ["", "{place: {unit: Guard}}", /"at", "line" or "ring"/],
  ["friends: {base: 25, at: [5, 5]}", "{place: {unit: Guard, ring: {gap: 1, count: 1000}}}", /1,000 other models/],
  ["transport: null, passengers.0.models.0.count: 1, passengers.0.at: [5, 5]", "destroyed", /needs a transport/],
])("with {%s}, %s is refused", async (changes, steps, message) => {
  expect(await refusalOf(changes, steps)).toMatch(message);
});
