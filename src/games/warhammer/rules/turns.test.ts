import { describe, expect, it } from "vitest";
import { blade, box, cart, duel, east, expectMeans, gun, them, unit, us } from "../testing/duel.ts";
import { twoDiceAtLeast } from "../testing/odds.ts";
import { branch, reasons, replay } from "../testing/playing.ts";

const FAILS = 1 - twoDiceAtLeast(7);
const flamer = (more = {}) => gun({ skill: undefined, abilities: ["Torrent"], ...more });
const armed = { passengers: [us({ weapons: [gun(), blade()] })], enemies: [them(12, { weapons: [gun()] })] };

it.each([
  [["shoot", "move"], "the Movement phase is over"],
  [[{ charge: "Them" }, "shoot"], "the Shooting phase is over"],
  [["fight", { charge: "Them" }], "the Charge phase is over"],
  [[{ enemyTurn: [] }, "shoot"], "your turn is over"],
])("skips a step whose phase is over: %j", async (steps, reason) => {
  expect(reasons(await duel(armed, ...steps))).toEqual([reason]);
});

describe("Command Points", () => {
  const CHARGE = { charge: { target: "Them", reroll: "command" } };
  const [once, twice] = [1 / 36, 1 - (35 / 36) ** 2];

  it("limit the re-rolls only if the scenario gives them", async () => {
    expectMeans(await duel(armed, CHARGE), { chargeMade: twice, commandPoints: 35 / 36 });
    expectMeans(await duel({ ...armed, commandPoints: 0 }, CHARGE), { chargeMade: once, commandPoints: 0 });
  });

  it("come one in each player's Command phase", async () => {
    const watch = { enemyTurn: [{ shoot: { unit: "Us", target: "Them", overwatch: true } }] };
    const spent = 1 + 35 / 36;
    expectMeans(await duel({ ...armed, commandPoints: 0 }, watch, "nextTurn", CHARGE), { commandPoints: spent });
  });
});

describe("battle-shock", () => {
  it.each([
    ["11e", FAILS],
    ["10e", 0],
  ])("is tested aboard only in the 11th edition: %s", async (rules, battleShocked) => {
    const board = {
      rules,
      transport: cart("Cart", [10, 22]),
      passengers: [unit("Us", undefined, { startingCount: 3 })],
    };
    expectMeans(await duel(board, "nextTurn"), { battleShocked, aboard: 1 });
  });

  it("is tested by the enemy in its own turn, at half its wounds, and loses it the objective", async () => {
    const board = (woundsLeft) => ({
      passengers: [us()],
      enemies: [them(3, { model: { woundsLeft } })],
      objectives: [{ at: east(1) }],
    });
    expectMeans(await duel(board(5), { enemyTurn: [] }), { objectivesHeld: FAILS });
    expectMeans(await duel(board(6), { enemyTurn: [] }), { objectivesHeld: 0 });
    expectMeans(await duel(board(5), "nextTurn"), { objectivesHeld: 0 });
  });
});

it("bars an action for a unit that is engaged, or has no Objective Control", async () => {
  const can = async (gap, oc) =>
    (await duel({ passengers: [us({ oc })], enemies: [them(gap)] }, "stay")).metrics.canAct.mean;
  expect([await can(2.01, 1), await can(2, 1), await can(2.01, 0)]).toEqual([1, 0, 0]);
});

it("holds linked areas from either of them, and not from the ground between", async () => {
  const objectives = [{ area: [box(4, 20, 9, 24), box(11, 20, 16, 24)] }];
  const held = async (x) =>
    (await duel({ passengers: [unit("Us", [[x, 22]])], objectives }, "stay")).metrics.objectivesHeld.mean;
  expect([await held(9.5), await held(10), await held(10.5)]).toEqual([1, 0, 1]);
});

it.each([
  ["11e", 2],
  ["10e", 1],
])("removes stragglers as the turn ends only in the 11th edition: %s", async (rules, lost) => {
  const model = (name, points) => ({ name, points, base: "25.4mm" });
  const chain = {
    ...unit("Us", [
      [10, 22],
      [13, 22],
      [16, 22],
    ]),
    models: [model("Left", 20), model("Link", 10), model("Right", 30)],
  };
  const play = await duel(
    { rules, passengers: [chain] },
    { attack: { target: "Us", weapons: [flamer()] } },
    "nextTurn",
  );
  expectMeans(play, { modelsLost: (5 / 6) * lost, pointsLost: (5 / 6) * (lost === 2 ? 30 : 10) });
});

describe("an explosion", () => {
  it("reaches units of both sides at exactly 6 inches, and no farther", async () => {
    const at = (gap) =>
      duel(
        {
          transport: cart("Cart", [10, 22], { deadlyDemise: 2 }),
          passengers: [unit("Us", [[9 - gap, 22]])],
          enemies: [them(gap)],
        },
        "destroyed",
      );
    expectMeans(await at(6), { woundsLost: 2 / 6, woundsDealt: 2 / 6 });
    expectMeans(await at(6.01), { woundsLost: 0, woundsDealt: 0 });
  });

  it("of an enemy transport hits its passengers and its killer", async () => {
    const enemies = [cart("Truck", east(5), { wounds: 1, deadlyDemise: 1 }), unit("Crew", undefined, { in: "Truck" })];
    const play = await duel({ passengers: [us({ weapons: [flamer()] })], enemies }, { shoot: "Truck" });
    expectMeans(play, { woundsLost: 5 / 36, woundsDealt: (5 / 6) * (1 + 1 / 3 + 1 / 6) });
  });
});

it("lets a unit embark from exactly 3 inches", async () => {
  const from = (gap) => duel({ transport: cart("Cart", east(gap)), passengers: [us()] }, "embark");
  expectMeans(await from(3), { aboard: 1 });
  expectMeans(await from(3.01), { aboard: 0 });
});

it("lets the enemy's passengers get out, move and charge by the same rules", async () => {
  const board = { passengers: [us()], enemies: [cart("Truck", east(16)), unit("Crew", undefined, { in: "Truck" })] };
  const crew = [
    { disembark: { unit: "Crew" } },
    { move: { unit: "Crew", toward: "Us" } },
    { charge: { unit: "Crew", target: "Us" } },
  ];
  expectMeans(await duel(board, { enemyTurn: crew }), { engaged: twoDiceAtLeast(7), chargeMade: 0 });
  expectMeans(await duel(board, { enemyTurn: [{ move: { unit: "Truck", toward: "Us" } }, ...crew] }), { engaged: 0 });
});

it("counts the dead in points killed, and every wound of either side in the trade", async () => {
  const board = {
    transport: cart("Cart", [10, 30], { points: 50 }),
    passengers: [us({ weapons: [flamer({ attacks: 2, damage: 2 })] })],
    friends: [unit("Allies", [[10, 14]], { model: { points: 30 } })],
    enemies: [them(10, { model: { wounds: 4, woundsLeft: 3, points: 40 } })],
  };
  const hit = (target) => ({ attack: { target, weapons: [flamer()] } });
  const [both, woundsDealt] = [25 / 36, (25 / 36) * 3 + (10 / 36) * 2];
  expectMeans(await duel(board, "shoot", hit("Cart"), hit("Allies")), {
    woundsDealt,
    modelsKilled: both,
    enemyUnitsDestroyed: both,
    pointsKilled: 40 * both,
    totalPointsLost: 0,
    trade: 10 * woundsDealt - (5 / 6) * (5 + 3),
  });
});

describe("a branch", () => {
  const board = { transport: cart("Cart", [10, 22]), passengers: [unit("Us")], enemies: [them(12)] };
  const MAYBE = { destroyed: { chance: 0.25 } };

  it.each([
    ["transportDestroyed", 0.25],
    [{ not: "transportDestroyed" }, 0.75],
    [{ unit: "Us", is: "aboard" }, 0.75],
    [{ unit: "Cart", is: "transportDestroyed" }, 0.25],
    [{ unit: "Them", is: "wipedOut" }, 0],
  ])("is taken when %j holds", async (test, share) => {
    const play = await duel(board, MAYBE, branch(test, ["nextTurn"], ["nextTurn", "nextTurn"]));
    expectMeans(play, { turns: 3 - share });
  });

  it("is not foreseen by a choice made before it", async () => {
    const way = (x) => [{ move: { to: [x, 22] } }];
    const steps = ["disembark", MAYBE, branch("transportDestroyed", way(1), way(20))];
    const trials = await Promise.all(Array.from({ length: 12 }, (_, trial) => replay({ ...board, steps }, trial)));
    const places = (step) => new Set(trials.map((told) => told[step].models[0].at.join())).size;
    expect([places(0), places(2)]).toEqual([1, 2]);
  });
});
