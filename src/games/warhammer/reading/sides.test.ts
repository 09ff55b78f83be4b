import { describe, expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { gapBetween } from "../../../core/geometry/distance.ts";
import { problemsIn } from "../../../scenario/testing/ferry.ts";
import { readScenario } from "../../index.ts";
import { startingShapes } from "../models.ts";

const BOARD = `
transport: {name: Rhino, hull: 115x75, at: [20, 22], capacity: 12, move: 12, toughness: 9, wounds: 10, save: 3}
passengers:
  - name: Squad
    toughness: 4
    save: 3
    weapons: [&gun {name: Gun, range: 24, attacks: 2, skill: 3, strength: 4, damage: 1}]
    models: [{name: Marine, count: 5, base: 32}]
enemies:
  - name: Mob
    line: {gap: 9}
    toughness: 5
    save: 5
    weapons: [*gun, {<<: *gun, name: Axe, range: melee}]
    models: [{name: Boy, count: 4, base: 32}, {name: Boss, base: 50, character: true, wounds: 6}]
  - {name: Truck, hull: 140x80, at: [50, 10], toughness: 8, save: 4, wounds: 10, capacity: 6}
  - {name: Crew, base: 25, count: 4, toughness: 2, save: 7, points: 30, in: Truck}
  - {name: Wreck, hull: 100x60, at: [50, 38], weapons: [*gun]}
friends:
  - {name: Walker, base: 120x92, at: [8, 8], toughness: 9, save: 3, weapons: [*gun]}
`;

const text = (changes: string, steps: string, more: string = "") =>
  BOARD + stringify({ plays: [{ name: "Go", with: parse(`{${changes}}`), steps: parse(`[${steps}]`) }] }) + more;
const read = (...parts) => readScenario(text(...parts), "test.yaml");
const playOf = async (changes, steps = "") => (await read(changes, steps)).points[0].plays[0];
const setupOf = async (changes) => (await playOf(changes)).play.setup;
const refusalOf = async (changes, steps = "") => (await problemsIn(read(changes, steps)))[0].message;

const [rhino, squad, walker] = ["transports", "passengers", "friends"].map((list) => ({ list, index: 0 }));
const [mob, truck, crew, wreck] = [0, 1, 2, 3].map((index) => ({ list: "enemies", index }));

describe("an enemy", () => {
  test("with Toughness has a passenger's defaults, and shares its points", async () => {
    const { enemies } = await setupOf("enemies.Crew.stealth: yes, enemies.Crew.chargeBonus: 1");
    expect(enemies[2]).toMatchObject({ isObstacle: false, start: { aboard: truck }, chargeBonus: 1, hold: undefined });
    expect(enemies[2].models).toMatchObject([
      { count: 4, points: 7.5, move: 6, leadership: 7, wounds: 1, stealth: true },
    ]);
    expect(enemies[1]).toMatchObject({ hold: { capacity: [{ models: 6 }] }, models: [{ keywords: ["vehicle"] }] });
  });

  test("with none is an obstacle, whatever it carries", async () => {
    const { enemies } = await setupOf("");
    expect(enemies[3]).toMatchObject({ isObstacle: true, models: [{ weapons: undefined, wounds: undefined, oc: 1 }] });
  });

  test.each(["line: {gap: 9}", "ring: {gap: 3}"])("of mixed models in a %s has each at that gap", async (formation) => {
    const { enemies, transports } = await setupOf(`enemies.Mob.${formation}`);
    const bases = startingShapes(enemies[0]);
    expect(bases.map(([{ radius }]) => Math.round(radius * 50.8))).toEqual([32, 32, 32, 32, 50]);
    for (const [i, base] of bases.entries()) {
      if (formation.startsWith("ring")) expect(gapBetween(base, startingShapes(transports[0])[0])).toBeCloseTo(3, 6);
      else expect(base[0].left).toBeCloseTo(20 + 115 / 50.8 + 9, 6);
      if (i > 0 && formation.startsWith("line")) expect(base[0].bottom - bases[i - 1][0].top).toBeCloseTo(0.5, 6);
    }
  });

  test.each([
    ["enemies.Mob.line.count: 9", /Mob has 5 models, but 9 are given places/],
    ["enemies.Mob.count: 9", /"models" lists 5/],
    ["enemies.Crew.count: 7", /Truck has room for 6 models/],
    ["enemies.Crew.in: Mob", /Mob needs "capacity"/],
    ["enemies.Crew.in: Rhino", /not the name of an enemy unit/],
    ["enemies.Crew.toughness: null", /Crew needs "toughness" to ride/],
    ["enemies.Truck.in: Truck", /cannot ride/],
    ["enemies.Mob.reserves: true", /Only a transport/],
    ["enemies.Mob.wargear: {Axe: 2}", /only with a "datasheet"/],
  ])("is refused with %s", async (changes, message) => {
    expect(await refusalOf(changes)).toMatch(message);
  });
});

test.each([
  ["shoot", { unit: undefined, target: undefined, overwatch: false }, "Shoot"],
  ["{shoot: {unit: Walker, target: crew}}", { unit: walker, target: crew }, "Walker: shoot at Crew"],
  ["{shoot: {overwatch: true, target: Rhino}}", { unit: mob, target: rhino }, "Mob: fire Overwatch at Rhino"],
  ["{charge: [Wreck, Mob]}", { targets: [wreck, mob] }, "Charge Wreck and Mob"],
  ["{move: {unit: Walker, facing: 45}}", { unit: walker, facing: 45 }, "Walker: move (facing 45°)"],
  [
    "{Enemy Turn: [{disembark: Truck}, {move: {toward: Squad}}, {shoot: {unit: Squad, target: Mob, overwatch: yes}}]}",
    { steps: [{ unit: truck }, { toward: squad }, { unit: squad, target: mob }] },
    "The enemy's turn: disembark from Truck; move toward Squad; Squad: fire Overwatch at Mob",
  ],
  [
    "{enemyTurn: [embark, {charge: [Rhino, Walker]}, fight, destroyed]}",
    { steps: [{ transport: truck }, { targets: [rhino, walker] }, { verb: "fight" }, { transport: rhino }] },
    "The enemy's turn: embark in Truck; charge Rhino and Walker; fight; Rhino is destroyed",
  ],
  ["{enemyTurn: []}", { steps: [] }, "The enemy's turn: nothing"],
  [
    "{Else: stay, If: {not: charge made}, Then: {if: {unit: Mob, is: {not: wipedOut}}, then: shoot}}",
    {
      test: { metric: "chargeMade", not: true },
      ifSo: [{ test: { metric: "wipedOut", unit: mob, not: true }, otherwise: [] }],
      otherwise: [{ verb: "stay" }],
    },
    "If the passengers have not made a charge: [if Mob is not wiped out: shoot]. Otherwise: remain stationary",
  ],
  [
    "{if: {not: {not: {unit: Squad, is: aboard}}}, then: fight}",
    { test: { unit: squad, not: false } },
    "If Squad is aboard: fight",
  ],
])("%s", async (written, step, words) => {
  expect(await playOf("", written)).toMatchObject({ play: { steps: [step] }, steps: [words] });
});

test("the two sides may share a name", async () => {
  const steps = "{shoot: {unit: Squad, target: Squad}}, {enemyTurn: [{shoot: {unit: Squad, target: Squad}}]}";
  expect((await playOf("enemies.Mob.name: Squad", steps)).play.steps).toMatchObject([
    { unit: squad, target: mob },
    { steps: [{ unit: mob, target: squad }] },
  ]);
});

test("a Firing Deck borrows weapons, and those who must still be aboard need no Toughness", async () => {
  expect((await playOf("transport.firingDeck: 2", "{shoot: {unit: Rhino}}")).steps).toEqual(["Rhino: shoot"]);
  expect((await playOf("passengers.Squad.toughness: null", "{enemyTurn: [shoot]}")).steps).toHaveLength(1);
});

test("one point places a whole unit, but one model of an obstacle", async () => {
  const steps = "{place: {unit: Mob, at: [40, 30]}}, {place: {unit: Wreck, at: [40, 8]}}";
  expect((await playOf("", steps)).play.steps.map(({ where }) => where.at.length)).toEqual([5, 1]);
});

test("a sweep reaches steps inside steps, tests and profiles", async () => {
  const steps = "{enemyTurn: [{if: {unit: Mob, is: engaged}, then: fight, else: [{charge: Rhino}]}]}";
  const sweep = `sweep:
    plays.Go.steps.enemyTurn.if.else.charge.bonus: [2]
    plays.Go.steps.0.enemyTurn.0.if.unit: [Crew]
    plays.Go.steps.enemyTurn.if.then: [[stay, fight]]
    enemies.Mob.weapons.Gun.profiles: [[{name: hot}, {name: cold}]]`;
  const { points } = await read("enemies.Mob.weapons.Gun.profiles.hot.ap: -2", steps, sweep);
  const { play } = points[0].plays[0];
  expect(play.steps[0].steps).toMatchObject([{ test: { unit: crew }, ifSo: [{}, {}], otherwise: [{ bonus: 2 }] }]);
  expect(play.setup.enemies[0].models[0].weapons[0].profiles).toMatchObject([{ ap: 2 }, { ap: 0 }]);
});

const nested = (levels) => `${"{if: aboard, then: [".repeat(levels)}stay${"]}".repeat(levels)}`;

test.each([
  ["rules: 10e", "shoot", /"shoot" is played only under 11e.*10e/],
  ["rules: 9e", "{if: aboard, then: fight}", /"fight" is played only/],
  ["rules: 10e", "{enemyTurn: []}", /"enemyTurn" is played only/],
  ["rules: 10e", "bestTurn", /"bestTurn" is played only/],
  ["", "{enemyTurn: [nextTurn]}", /cannot be inside/],
  ["", "{enemyTurn: [{if: aboard, then: {enemyTurn: []}}]}", /cannot be inside/],
  ["", "{enemyTurn: [{move: {unit: Wreck}}]}", /Wreck needs "toughness" to take a step/],
  ["", "{enemyTurn: [{move: {unit: Squad}}]}", /"Squad" is a passenger unit, and this needs an enemy unit/],
  ["", "{enemyTurn: [charge]}", /which unit of yours/],
  ["", "{enemyTurn: [{shoot: {overwatch: true}}]}", /Overwatch needs "unit"/],
  ["", "{shoot: Wreck}", /Wreck needs "toughness" to be shot at/],
  ["", "{shoot: {unit: Rhino}}", /Rhino has no ranged weapon/],
  ["passengers.Squad.weapons: null", "shoot", /None of your passengers or transports has a ranged weapon/],
  ["enemies.Mob.weapons.Gun: null", "{enemyTurn: [shoot]}", /No enemy .* has a ranged weapon/],
  ["enemies.Mob.save: null", "shoot", /Boy \(Mob\) needs "save" to be shot at/],
  ["transport.toughness: null", "{enemyTurn: [shoot]}", /Rhino needs "toughness" to be shot at/],
  ["passengers.Squad.toughness: null", "disembark, fight", /\(Squad\) needs "toughness" in a fight, where Mob/],
  ["transport.wounds: null, enemies.Truck.deadlyDemise: D3", "{shoot: Truck}", /Rhino needs "wounds" in case Truck/],
  ["passengers.Squad.weapons.Gun.count: 600", "shoot", /6,000.*5,000 attacks/],
  ["", "{charge: [Mob, mob]}", /Mob is listed twice/],
  ["", "{enemyTurn: [{move: {unit: Mob, facing: 90}}]}", /lone hull/],
  ["", "{if: aboard}", /side by side/],
  ["", "{if: aboard, then: stay}, {else: stay}", /side by side/],
  ["", "if aboard", /side by side/],
  ["", "{if: aboard, then: stay, shoot: Mob}", /"shoot" cannot stand beside/],
  ["", "{if: abord, then: stay}", /Did you mean "aboard"/],
  ["", "{if: modelsLost, then: stay}", /is a number/],
  ["", "{if: {unit: Mob}, then: stay}", /needs "is" or "not"/],
  ["", "{if: {unit: Mob, is: canAct}, then: stay}", /only for a passenger unit/],
  ["", "{if: {unit: Squad, is: transportDestroyed}, then: stay}", /asked of a transport/],
  ["", nested(5), /limit is 4 levels/],
  ["", `{enemyTurn: [${"stay, ".repeat(100)}]}`, /limit is 100 steps in a play/],
])("with {%s}, %s is refused", async (changes, steps, message) => {
  expect(await refusalOf(changes, steps)).toMatch(message);
});

test("steps may lie four deep", async () => {
  expect((await playOf("", nested(4))).steps).toHaveLength(1);
});

test("a fault is told at its own line, however deep", async () => {
  const lineOf = async (file: string, mark: string) => {
    const [{ line }] = await problemsIn(readScenario(file, "test.yaml"));
    expect(file.split("\n")[line - 1]).toContain(mark);
  };
  await lineOf(text("", "stay, {enemyTurn: [{if: aboard, then: stay, else: [stay, {shoot: Nobody}]}]}"), "Nobody");
  await lineOf(text("rules: 10e", "stay, {if: aboard, then: [stay, fight]}"), "fight");
  await lineOf(BOARD.replace("range: 24, ", ""), "name: Gun");
});
