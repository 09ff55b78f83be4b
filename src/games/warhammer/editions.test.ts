import { describe, expect, it } from "vitest";
import { certain, d6, deadIn, follow, mapped, mortalWounds, passing, twoDiceAtLeast, unitOf } from "./testing/odds.ts";
import {
  alley,
  EDITIONS,
  expectChance,
  expectDistribution,
  HULL,
  reasons,
  replay,
  rhino,
  run,
  screen,
  squad,
} from "./testing/playing.ts";
import { mm } from "./testing/ruler.ts";

const drive = (verb = "move") => ({ [verb]: { unit: "Rhino", toward: "Screen", distance: 2 } });
const [toward, charge] = [{ move: { toward: "Screen" } }, { charge: "Screen" }];
const front = (table) => Math.max(...table.models.map(({ at }) => at[0])) + mm(16) - HULL.right;

describe.each(EDITIONS)("%s", (rules) => {
  /** Picks this edition's answer. Both printings of the 11th share the first, unless `launch` is given. */
  const by = (eleventh, tenth, ninth, launch = eleventh) =>
    ({ "11e": eleventh, "10e": tenth, "9e": ninth, "11e-launch": launch })[rules];
  const play = (document) => run({ rules, passengers: [squad(5)], ...document });
  const lone = (gap) => ({
    passengers: [squad(1, {}, { at: [[10, 10]] })],
    enemies: [{ name: "Screen", base: 32, at: [[10 + mm(32) + gap, 10]] }],
  });

  it("engagement range", async () => {
    const engaged = async (gap) => (await play({ ...lone(gap), steps: ["stay"] })).metrics.engaged.mean;
    const range = by(2, 1, 1);
    expect([await engaged(range), await engaged(range + 0.01)]).toEqual([1, 0]);
  });

  it("coherency", async () => {
    // In single file on 60 mm bases, the model at each end has only one neighbour.
    const file = (count) => Array.from({ length: count }, (_, i) => [4 + i * (mm(60) + 0.1), 2]);
    const terrain = [
      {
        impassable: [
          [0, 3.2],
          [60, 3.2],
          [60, 9],
          [0, 9],
        ],
      },
    ];
    const moves = async (count) => {
      const passengers = [squad(count, { base: 60 }, { at: file(count) })];
      const [table] = await replay({ rules, passengers, terrain, steps: [{ move: { to: [59, 2] } }] });
      return table.models[0].at[0] > 5;
    };
    // Five span 7.5" and six 9.9", edge to edge.
    expect([await moves(5), await moves(6), await moves(7)]).toEqual(
      by([true, true, false], [true, true, false], [true, false, false]),
    );
  });

  it("getting out before the transport moves", async () => {
    const document = { rules, passengers: [squad(5)], enemies: [screen(14)], steps: ["disembark", toward, charge] };
    const [out, moved] = await replay(document);
    expect([front(out), front(moved)]).toEqual([expect.closeTo(3, 3), expect.closeTo(9, 3)]);
    const result = await run(document);
    expect([result.units[0].modes, result.metrics.chargeAvailable.mean]).toEqual([{ tactical: 1 }, 1]);
  });

  it("getting out after a Normal move", async () => {
    const result = await play({ enemies: [screen(12)], steps: [drive(), "disembark", toward, charge] });
    expect(result.units[0].modes).toEqual(by({ rapid: 1 }, { rapid: 1 }, {}));
    expect(result.skipped.map(({ step }) => step)).toEqual(by([2, 3], [2, 3], [1, 2, 3]));
  });

  it("getting out after arriving", async () => {
    const steps = [{ ingress: { toward: "Screen" } }, "disembark", charge];
    const transport = rhino({ at: undefined, reserves: true, deepStrike: true, assaultDisembark: true });
    const result = await play({ transport, enemies: lone(5).enemies, steps });
    expect([result.units[0].modes, result.metrics.chargeAvailable.mean]).toEqual([
      by({ rapid: 1 }, { rapid: 1 }, {}),
      0,
    ]);
  });

  it("getting out after an Advance or Fall Back", async () => {
    const advanced = await play({ enemies: [screen(20)], steps: [drive("advance"), "disembark"] });
    const fellBack = await play({ enemies: [screen(0.5)], steps: [{ fallBack: { unit: "Rhino" } }, "disembark"] });
    expect([reasons(advanced), reasons(fellBack)]).toEqual([["its transport Advanced"], ["its transport Fell Back"]]);
  });

  it("assault and shock disembarks", async () => {
    const modes = async (ability, verb) => {
      const steps = [drive(verb), "disembark", charge];
      const result = await play({ transport: rhino({ [ability]: true }), enemies: [screen(12)], steps });
      return [...Object.keys(result.units[0].modes), result.metrics.chargeAvailable.mean];
    };
    expect(await modes("assaultDisembark", "move")).toEqual(by(["assault", 1], ["assault", 1], [0]));
    expect(await modes("shockDisembark", "advance")).toEqual(by(["shock", 0], ["shock", 0], [0]));
    expect(await modes("shockDisembark", "move")).toEqual(by(["rapid", 0], ["rapid", 0], [0]));
  });

  it("no room within 3 inches", async () => {
    const result = await play({ terrain: alley(1.3), passengers: [squad(4)], steps: ["disembark"] });
    expect(result.metrics.aboard.mean).toBe(by(0, 1, 1));
    expectDistribution(
      result.metrics.modelsLost,
      by(
        passing(4, (face) => face <= 2),
        certain(0),
        certain(0),
      ),
    );
  });

  it("accepting losses to get out", async () => {
    const result = await play({ terrain: alley(1.3), steps: [{ disembark: { acceptLosses: true } }] });
    expect([result.metrics.aboard.mean, result.lossesByCause.noRoom]).toEqual(by([1, 0], [1, 0], [0, 3]));
  });

  it("a wreck's set-up distance", async () => {
    const placed = async (count) => {
      const result = await play({
        terrain: alley(1.3),
        passengers: [squad(count, { wounds: 99 })],
        steps: ["destroyed"],
      });
      return count - result.lossesByCause.noRoom;
    };
    expect([await placed(2), await placed(6)]).toEqual(by([2, 4], [2, 4], [2, 2]));
    const [table] = await replay({
      rules,
      passengers: [squad(9, { wounds: 99 })],
      enemies: [screen(14)],
      steps: ["destroyed", charge],
    });
    expect(front(table)).toBeCloseTo(by(mm(32), 3, 3), 3);
  });

  it("a wreck's dice", async () => {
    const open = await play({ passengers: [squad(6, { wounds: 2 }, { feelNoPain: 5 })], steps: ["destroyed"] });
    const failures = passing(6, (face) => face <= by(2, 1, 1));
    const wounded = mapped(
      follow(failures, (count) => mortalWounds(unitOf([2, 2, 2, 2, 2, 2]), count, () => 5)),
      deadIn,
    );
    expectDistribution(open.metrics.modelsLost, by(wounded, wounded, failures));
    // Of six, four can stand within 6" and two within 3".
    const cramped = await play({ terrain: alley(1.3), passengers: [squad(6)], steps: ["destroyed"] });
    const diceFirst = mapped(
      passing(6, (face) => face <= 2),
      (dead) => Math.max(2, dead),
    );
    const diceAfter = (placed, failsOn) =>
      mapped(
        passing(placed, (face) => face <= failsOn),
        (dead) => dead + 6 - placed,
      );
    expectDistribution(cramped.metrics.modelsLost, by(diceFirst, diceAfter(4, 3), diceAfter(2, 1)));
  });

  it("a wreck whose only room is next to the enemy", async () => {
    const enemies = [{ name: "Mob", base: 25, at: [[30, HULL.top + 1.4 + mm(12.5)]] }];
    const result = await play({
      terrain: alley(1.3, 2.5),
      passengers: [squad(1, { wounds: 99 })],
      enemies,
      steps: ["destroyed"],
    });
    expect([result.metrics.engaged.mean, result.lossesByCause.noRoom]).toEqual(by([1, 0], [0, 1], [0, 1], [0, 1]));
    const erratum = result.rulings.filter(({ text }) => text.includes("erratum")).map(({ share }) => share);
    expect(erratum).toEqual(by([1], [], []));
  });

  it("a wreck's explosion", async () => {
    const nearby = {
      ...squad(
        3,
        {},
        {
          at: [
            [40 - 1.2, 22],
            [40.2, 22],
            [41.6, 22],
          ],
        },
      ),
      name: "Nearby",
    };
    const result = await play({
      transport: rhino({ deadlyDemise: "D3" }),
      passengers: [squad(1, { wounds: 99 }), nearby],
      steps: ["destroyed"],
    });
    const blast = d6((face) => (face === 6 ? d6((roll) => certain(Math.ceil(roll / 2))) : certain(0)));
    expectDistribution(result.units[1].metrics.modelsLost, blast);
    const bailingOut = mapped(
      passing(1, (face) => face <= by(2, 1, 1)),
      (failed) => failed * by(1, 1, 99),
    );
    const both = follow(bailingOut, (lost) => mapped(blast, (more) => lost + more));
    expectDistribution(result.units[0].metrics.woundsLost, by(both, bailingOut, bailingOut));
  });

  it("after a wreck", async () => {
    const board = { passengers: [squad(10, { wounds: 99 }, { leadership: 8 })], enemies: [screen(4)] };
    const sameTurn = await play({ ...board, steps: ["destroyed", charge] });
    expect([sameTurn.metrics.battleShocked.mean, sameTurn.metrics.chargeAvailable.mean]).toEqual([by(1, 1, 0), 0]);
    const { metrics } = await play({ ...board, steps: ["destroyed", "nextTurn"] });
    expectChance(metrics.battleShocked, by(1 - twoDiceAtLeast(8), 0, 0));
    expect(metrics.chargeAvailable.mean).toBe(1);
  });

  it("who takes a battle-shock test", async () => {
    const shocked = async (left) =>
      (await play({ passengers: [squad(left, {}, { startingCount: 10 })], steps: ["disembark", "nextTurn"] })).metrics
        .battleShocked;
    const fails = 1 - twoDiceAtLeast(7);
    expectChance(await shocked(6), 0);
    expectChance(await shocked(5), by(fails, 0, 0));
    expectChance(await shocked(4), by(fails, fails, 0));
  });

  it.each([8, 8.5])("a charge over a clear gap of %d inches", async (gap) => {
    const result = await play({ ...lone(gap), steps: [charge] });
    const roll = Math.ceil(gap) - by(0, 1, 1);
    expect(result.charge.needed).toEqual([{ roll, share: 1 }]);
    expectChance(result.metrics.chargeMade, twoDiceAtLeast(roll));
  });

  it("arriving from reserves", async () => {
    const transport = rhino({ at: undefined, hull: undefined, base: 100, reserves: true, deepStrike: true });
    const [table] = await replay({
      rules,
      transport,
      passengers: [squad(1)],
      enemies: lone(5).enemies,
      steps: [{ ingress: { toward: "Screen" } }],
    });
    const [x, y] = table.transports[0].at;
    expect(Math.hypot(x - 15 - mm(32), y - 10) - mm(50 + 16)).toBeCloseTo(by(8, 9, 9) + 0.01, 3);
  });

  it("boarding an engaged transport", async () => {
    const result = await play({
      passengers: [squad(1, {}, { at: [[26, 22]] })],
      enemies: [screen(0.5)],
      steps: ["embark"],
    });
    expect(result.metrics.aboard.mean).toBe(by(1, 1, 0));
  });

  it("moving through engagement range", async () => {
    // The gap between the two enemies takes a base, but not a base and an inch on each side.
    const enemies = [
      {
        name: "Gate",
        base: 32,
        at: [
          [15, 8.5],
          [15, 11.5],
        ],
      },
    ];
    const [table] = await replay({
      rules,
      passengers: [squad(1, {}, { at: [[11, 10]], move: 8 })],
      enemies,
      steps: [{ move: { to: [19, 10] } }],
    });
    expect(table.models[0].at[0] > 18.999).toBe(by(true, false, false));
  });

  it("flying", async () => {
    const terrain = [
      {
        impassable: [
          [12, 0],
          [13, 0],
          [13, 30],
          [12, 30],
        ],
      },
    ];
    const passengers = [squad(1, {}, { at: [[10, 10]], move: 10, keywords: ["Infantry", "Fly"] })];
    const [table] = await replay({ rules, passengers, terrain, steps: [{ move: { to: [40, 10] } }] });
    expect(table.models[0].at[0]).toBeCloseTo(by(18, 20, 20), 3);
  });

  it("a vehicle driving over infantry", async () => {
    const enemies = [{ ...screen(2.5), line: { gap: 2.5, count: 25 } }];
    const [table] = await replay({
      rules,
      transport: rhino({ move: 14 }),
      passengers: [squad(1)],
      enemies,
      steps: [{ move: { unit: "Rhino", to: [44, 22] } }],
    });
    expect(table.transports[0].at[0] > 43.999).toBe(by(true, false, false));
  });

  it("falling back with no way out", async () => {
    const ring = Array.from({ length: 6 }, (_, i) => [
      10 + 1.5 * Math.cos((i * Math.PI) / 3),
      10 + 1.5 * Math.sin((i * Math.PI) / 3),
    ]);
    const passengers = [squad(1, { wounds: 2 }, { at: [[10, 10]] })];
    const { metrics } = await play({ passengers, enemies: [{ name: "Mob", base: 32, at: ring }], steps: ["fallBack"] });
    expectChance(metrics.engaged, by(0, 0, 1));
    expectDistribution(
      metrics.woundsLost,
      d6((face) => certain(face <= 2 ? by(1, 2, 0) : 0)),
    );
    expectChance(metrics.battleShocked, by(1 - twoDiceAtLeast(7), 0, 0));
  });

  it.each([3, 4])("cover, on a save of %i+", async (save) => {
    const weapons = [{ name: "Gun", attacks: 1, skill: 3, strength: 8, ap: 0, damage: 1 }];
    const result = await play({
      passengers: [squad(1, {}, { toughness: 4, save })],
      steps: ["disembark", { attack: { target: "Squad", cover: true, weapons } }],
    });
    const [hits, saves] = by([4, save], [3, 3], [3, save - 1]);
    expectChance(result.metrics.modelsLost, ((7 - hits) / 6) * (5 / 6) * ((saves - 1) / 6));
  });
});
