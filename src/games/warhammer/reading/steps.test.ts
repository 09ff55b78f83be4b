import { describe, expect, test } from "vitest";
import type { AttackStep } from "../play.ts";
import { playOf, refusalOf } from "./testing/read.ts";

const rhino = { side: "transports", index: 0 };
const squad = { side: "passengers", index: 0 };
const guard = { side: "enemies", index: 0 };
const ARMOUR = "transport.toughness: 9, transport.wounds: 10, transport.save: 3+";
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
    { unit: rhino, toward: { side: "point", at: [5, 6] }, facing: 90 },
    "Rhino: move to [5, 6] (facing 90°)",
  ],
  [
    '{advance: {Away From: Guard, distance: 4", bonus: +1, reroll: Command Re-roll}}',
    { awayFrom: guard, distance: 4, bonus: 1, reroll: "command" },
    'Advance up to 4" away from Guard (+1 to the roll, Command Re-roll)',
  ],
  ["{fall-back: {mode: desperate}}", { verb: "fallBack", desperate: true }, "Fall back (Desperate Escape)"],
  ["stay", { unit: undefined }, "Remain stationary"],
  ["{ingress: {toward: Guard}}", { transport: 0, toward: guard }, "Rhino: arrive from reserves toward Guard"],
  ["{embark: Squad}", { unit: squad, transport: 0 }, "Squad: embark in Rhino"],
  ["{embark: {unit: Rhino}}", { transport: 0 }, "Embark in Rhino"],
  ["charge", { target: 0, bonus: 0 }, "Charge Guard"],
  ["{destroyed: {chance: 40%}}", { transport: 0, chance: 0.4 }, "Rhino is destroyed 40% of the time"],
  [
    "{place: {unit: Guard, ring: {gap: 2}}}",
    { ...guard, where: { formation: { kind: "ring", gap: 2, count: 5 }, transport: 0 } },
    'Guard: form a ring of 5, 2" from Rhino',
  ],
  ["Next Turn", { verb: "nextTurn" }, "Your next turn"],
])("%s", async (written, step, words) => {
  expect(await playOf("", written)).toMatchObject({ steps: [step], words: [words] });
});

describe("weapons", () => {
  const weaponOf = async (weapon: string) => ((await playOf(ARMOUR, shot(weapon))).steps[0] as AttackStep).weapons[0];
  const flat = (plus: number) => ({ count: 0, sides: 6, plus });

  test.each(["-3", "3", "−3"])("AP %s", async (ap) => {
    expect((await weaponOf(`${GUN}, ap: ${ap}`)).ap).toBe(3);
  });

  test.each([
    [
      "[Lethal Hits, twin linked, '[DEVASTATING WOUNDS]']",
      { lethalHits: true, twinLinked: true, devastatingWounds: true },
    ],
    ["'Rapid Fire 2, melta2'", { rapidFire: flat(2), melta: flat(2) }],
    ["[Sustained Hits D3, Blast]", { sustainedHits: { count: 1, sides: 3, plus: 0 }, blast: 1 }],
    ["[Blast 2, rapid-fire d6+1]", { blast: 2, rapidFire: { count: 1, sides: 6, plus: 1 } }],
    [
      "[Anti-Monster/Vehicle 4+, anti fly 2]",
      {
        anti: [
          { keyword: "monster", need: 4 },
          { keyword: "vehicle", need: 4 },
          { keyword: "fly", need: 2 },
        ],
      },
    ],
  ])("%s", async (abilities, meaning) => {
    expect(await weaponOf(`${GUN}, abilities: ${abilities}`)).toEqual({ ...(await weaponOf(GUN)), ...meaning });
  });

  test("Torrent needs no skill", async () => {
    const flamer = "attacks: D6, strength: 4, damage: 1, skill: N/A";
    expect(await weaponOf(`${flamer}, abilities: Torrent`)).toMatchObject({ torrent: true, skill: undefined });
    expect(await refusalOf(ARMOUR, shot(flamer))).toMatch(/needs "skill"/);
  });

  test.each([
    ["abilities: [Precision]", /"Precision" is not an ability that Disembark models/],
    ["abilities: [Heavy]", /"Heavy".*hitModifier/],
    ["abilities: [Leathal Hits]", /Did you mean "Lethal Hits"/],
    ["abilities: [constructor]", /constructor/],
    ["abilities: [Melta]", /needs its number/],
    ["abilities: [Torrent 2]", /takes no number/],
    ["abilities: [Anti-Vehicle]", /keyword and a roll/],
    ["abilities: [Melta 1, Melta 2]", /twice/],
    ["count: 1000000000", /limit is 1,000/],
    ["count: 1000, abilities: [Rapid Fire 4]", /6,000.*5,000 attacks/],
  ])("%s is refused", async (more, message) => {
    expect(await refusalOf(ARMOUR, shot(`${GUN}, ${more}`))).toMatch(message);
  });
});

describe("a transport beside one that can explode", () => {
  const pair = "transports: [{name: A, base: 100, at: [10, 10], capacity: 5, deadlyDemise: D3}, {name: B, base: 100}]";

  test("needs wounds", async () => {
    expect(await refusalOf(pair, "destroyed")).toMatch(/B needs "wounds" in case A explodes/);
    expect(await refusalOf(pair, "{destroyed: {transport: B, chance: 0.5}}, destroyed")).toMatch(/B needs "wounds"/);
  });

  test("needs none if it is certain to be gone first", async () => {
    expect((await playOf(pair, "{destroyed: B}, {destroyed: A}")).steps).toMatchObject([
      { transport: 1 },
      { transport: 0 },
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
  ["", "{move: {toward: Guard, facing: 90}}", /Only a transport turns/],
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
