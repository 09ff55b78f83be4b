import { describe, expect, it } from "vitest";
import { certain, d6, mapped, passing, twoDiceAtLeast } from "../testing/odds.ts";
import {
  alley,
  block,
  expectChance,
  expectDistribution,
  HULL,
  reasons,
  replay,
  rhino,
  run,
  screen,
  squad,
} from "../testing/playing.ts";
import { mm } from "../testing/ruler.ts";

const toward = { toward: "Screen" };
const onFoot = (at, more = {}, model = {}) => [squad(at.length, model, { at, ...more })];
const pair = (count) => ["First", "Second"].map((name) => ({ ...squad(count), name }));

describe("disembarking", () => {
  it("plays a Tactical Disembark and its move unit by unit", async () => {
    const board = { terrain: alley(1.3), passengers: pair(2) };
    const moving = await run({ ...board, steps: ["disembark", { move: { to: [30, 35] } }] });
    expect(moving.units.map(({ modes }) => modes)).toEqual([{ tactical: 1 }, { tactical: 1 }]);
    expect(moving.skipped).toEqual([]);
    const standing = await run({ ...board, steps: ["disembark"] });
    expect(standing.units.map(({ modes }) => modes)).toEqual([{ tactical: 1 }, { combat: 1 }]);
  });

  it("lets two units off a ramp both reach the front", async () => {
    const steps = [{ move: { unit: "Rhino", distance: 1, facing: 0, ...toward } }, "disembark"];
    const [, table] = await replay({
      transport: rhino({ assaultDisembark: true }),
      passengers: pair(6),
      enemies: [screen(12)],
      steps: [...steps, { charge: "Screen" }],
    });
    const lead = (name) =>
      Math.max(...table.models.filter(({ unit }) => unit === name).map(({ at }) => at[0] + mm(16)));
    expect([lead("First"), lead("Second")]).toEqual([
      expect.closeTo(HULL.right + 4, 3),
      expect.closeTo(HULL.right + 4, 1),
    ]);
  });

  it("stays aboard unharmed unless the whole unit fits within 6 inches", async () => {
    const { metrics, rulings } = await run({ terrain: alley(1.3), passengers: [squad(5)], steps: ["disembark"] });
    expect([metrics.aboard.mean, metrics.woundsLost.mean, rulings.length]).toEqual([1, 0, 1]);
  });

  it("makes a Combat Disembark into engagement only with the transport's own enemies", async () => {
    const out = async (gap) => {
      const enemies = [{ name: "Mob", base: 25, at: [[30, HULL.top + gap + mm(12.5)]] }];
      const { metrics } = await run({
        terrain: alley(1.3),
        passengers: [squad(1, { wounds: 9 })],
        enemies,
        steps: ["disembark"],
      });
      return [metrics.engaged.mean, metrics.battleShocked.mean, metrics.aboard.mean];
    };
    expect([await out(2), await out(2.5)]).toEqual([
      [1, 1, 0],
      [0, 0, 1],
    ]);
  });
});

describe("moving", () => {
  it("moves a unit once a turn, and not after it has charged", async () => {
    const steps = ["disembark", "stay", { move: toward }, "nextTurn", { charge: "Screen" }, { advance: toward }];
    const play = await run({ passengers: [squad(2)], enemies: [screen(12)], steps });
    expect(reasons(play)).toEqual(["it has remained stationary this turn", "it has charged this turn"]);
  });

  it("stops just outside engagement range", async () => {
    const [table] = await replay({
      passengers: [squad(1)],
      enemies: [screen(6)],
      steps: [{ move: { unit: "Rhino", facing: 0, ...toward } }],
    });
    expect(table.transports[0].at).toEqual([expect.closeTo(30 + 6 - 2.01, 3), expect.closeTo(22, 3)]);
  });

  it("moves away, no farther than it is told to, and turns", async () => {
    const steps = [{ move: { unit: "Rhino", awayFrom: "Screen", distance: 5, facing: 90 } }];
    const [{ transports }] = await replay({ passengers: [squad(1)], enemies: [screen(6)], steps });
    expect([transports[0].at[0], transports[0].facing]).toEqual([expect.closeTo(25, 1), 90]);
  });

  it("stops a vehicle at a wall that infantry cross", async () => {
    const terrain = [
      {
        wall: [
          [36, 0],
          [36, 44],
        ],
        thickness: 1,
      },
    ];
    const to = [50, 22];
    const [, , table] = await replay({
      terrain,
      passengers: [squad(1)],
      steps: ["disembark", { move: { to } }, { move: { unit: "Rhino", to } }],
    });
    // It turns side on, to bring its centre nearest the point.
    expect(table.transports[0].at[0]).toBeCloseTo(35.5 - mm(37.5), 3);
    expect(table.models[0].at[0]).toBeCloseTo(HULL.right + 9 - mm(16), 3);
  });

  it("holds a fast leader back to keep coherency", async () => {
    const models = [
      { name: "Slow", base: 32, move: 4 },
      { name: "Fast", base: 32, move: 12 },
    ];
    const [table] = await replay({
      passengers: [
        {
          name: "Squad",
          models,
          at: [
            [10, 10],
            [8, 10],
          ],
        },
      ],
      steps: [{ move: { to: [25, 10] } }],
    });
    expect(table.models.map(({ at }) => at[0])).toEqual([expect.closeTo(14, 2), expect.closeTo(16 + mm(32), 2)]);
  });

  it("re-rolls an Advance of 1 to 3, and adds its bonus", async () => {
    const passengers = onFoot([[HULL.right + mm(16) + 3 + 6 + 6, 22]]);
    const { metrics } = await run({
      passengers,
      steps: [{ advance: { toward: "Rhino", bonus: 1, reroll: "command" } }, "embark"],
    });
    expectChance(
      metrics.aboard,
      d6((first) => d6((second) => certain((first <= 3 ? second : first) + 1 >= 6))).get(true),
    );
    expectChance(metrics.commandPoints, 0.5);
  });

  it("bars shooting and actions after an Advance", async () => {
    const can = async (verb) => {
      const { metrics } = await run({ passengers: [squad(1)], steps: ["disembark", { [verb]: { to: [1, 1] } }] });
      return [metrics.canShoot.mean, metrics.canAct.mean];
    };
    expect([await can("move"), await can("advance")]).toEqual([
      [1, 1],
      [0, 0],
    ]);
  });
});

describe("embarking", () => {
  const at = (gap) =>
    onFoot([
      [HULL.right + mm(16) + 1, 22],
      [HULL.right + mm(16) + gap, 22],
    ]);

  it("needs every model within 3 inches", async () => {
    const aboard = async (gap) => (await run({ passengers: at(gap), steps: ["embark"] })).metrics.aboard.mean;
    expect([await aboard(3), await aboard(3.01)]).toEqual([1, 0]);
  });

  it("needs room, and a kind that the transport takes", async () => {
    const why = async (transport) =>
      reasons(await run({ transport: rhino(transport), passengers: at(3), steps: ["embark"] }));
    expect(await why({ capacity: 1 })).toEqual([expect.stringContaining("2 slots")]);
    expect(await why({ carries: { keywords: ["Beast"] } })).toEqual([expect.stringContaining("BEAST")]);
  });

  it("is barred in the turn that the unit got out, and bars getting out", async () => {
    const play = await run({
      passengers: [squad(3)],
      steps: ["disembark", "embark", "nextTurn", "embark", "disembark"],
    });
    expect(reasons(play)).toEqual(["it got out this turn", "it got in this turn"]);
  });

  it("follows the unit's own move, which may follow the transport's", async () => {
    const [drive, walk] = [{ move: { unit: "Rhino", to: [29.9, 22] } }, { move: { toward: "Rhino" } }];
    const aboard = async (steps) => (await run({ passengers: at(3), steps: [...steps, "embark"] })).metrics.aboard.mean;
    expect([await aboard([drive, walk]), await aboard([walk, drive])]).toEqual([1, 0]);
  });
});

describe("falling back", () => {
  const rank = (x) => [8, 9.5, 11].map((y) => [x, y]);
  const facing = { enemies: [{ name: "Mob", base: 32, at: rank(12) }], steps: ["fallBack"] };

  it("is an Ordered Retreat when there is a way out", async () => {
    const { metrics } = await run({ ...facing, passengers: onFoot(rank(10)) });
    expect([
      metrics.engaged.mean,
      metrics.modelsLost.mean,
      metrics.canShoot.mean,
      metrics.chargeAvailable.mean,
    ]).toEqual([0, 0, 0, 0]);
  });

  it.each(["11e", "10e"])("is a Desperate Escape for a shocked unit in %s", async (rules) => {
    const { metrics } = await run({ ...facing, rules, passengers: onFoot(rank(10), { battleShocked: true }) });
    expectDistribution(
      metrics.modelsLost,
      passing(3, (face) => face <= 2),
    );
  });

  it("rolls in the 10th edition only for the models that must cross", async () => {
    // One model is shut in a dead end by an enemy; the other stands outside it.
    const terrain = [block(4, 10.7, 11.5, 11.2), block(4, 8.8, 11.5, 9.3), block(8, 9.3, 9.2, 10.7)];
    const enemies = [{ name: "Mob", base: 32, at: [[11.4, 10]] }];
    const { metrics } = await run({
      rules: "10e",
      terrain,
      enemies,
      passengers: onFoot([
        [10, 10],
        [12.8, 10],
      ]),
      steps: ["fallBack"],
    });
    expectDistribution(
      metrics.modelsLost,
      passing(1, (face) => face <= 2),
    );
  });

  it("packs into the ground where the wreck stood", async () => {
    const enemies = [{ name: "Mob", base: 32, ring: { gap: 2.6, count: 24 } }];
    const passengers = [squad(10, { wounds: 99 }, { leadership: 2, move: 5 })];
    const { metrics } = await run({ enemies, passengers, steps: ["destroyed", "nextTurn", "fallBack"] });
    expect(metrics.engaged.mean).toBe(0);
    expectDistribution(
      metrics.woundsLost,
      passing(10, (face) => face <= 2),
    );
  });

  it("cannot be made by a unit that is not engaged, or that cannot get clear", async () => {
    const why = async (at, move) => reasons(await run({ ...facing, passengers: onFoot(at, { move }) }));
    expect([await why(rank(5), 6), await why(rank(10), 1)]).toEqual([
      ["it is not engaged"],
      ["it has no way out of engagement range"],
    ]);
  });
});

describe("arriving", () => {
  const arriving = (more) => rhino({ at: undefined, reserves: true, ...more });
  const enemies = [{ name: "Screen", base: 32, at: [[30, 30]] }];

  it("waits for round 2, unless the datasheet says otherwise", async () => {
    const why = async (more) =>
      reasons(
        await run({
          round: 1,
          transport: arriving(more),
          passengers: [squad(1)],
          enemies,
          steps: [{ ingress: toward }],
        }),
      );
    expect([await why({}), await why({ arrivesFrom: 1 })]).toEqual([["it cannot arrive before round 2"], []]);
  });

  it("keeps the hull and its passengers within 6 inches of an edge, and out of the enemy's zone until round 3", async () => {
    const table = {
      width: 60,
      depth: 44,
      enemyZone: [
        [0, 32],
        [60, 32],
        [60, 44],
        [0, 44],
      ],
    };
    const steps = [{ ingress: { to: [30, 23] } }, "disembark", { move: { to: [30, 23] } }];
    const arrive = async (round) =>
      (await replay({ round, table, transport: arriving(), passengers: [squad(5)], steps }))[1];
    const [early, late] = [await arrive(2), await arrive(3)];
    expect(early.transports[0].at[1]).toBeCloseTo(6 - mm(37.5), 3);
    expect(Math.max(...early.models.map(({ at }) => at[1]))).toBeCloseTo(6 - mm(16), 3);
    expect(late.transports[0].at[1]).toBeCloseTo(38 + mm(37.5), 3);
  });

  it("leaves a Drop Pod's passengers a charge of 9", async () => {
    const passengers = [squad(5, {}, { chargeAfter: ["ingress"] })];
    const play = await run({
      transport: arriving({ deepStrike: true }),
      passengers,
      enemies,
      steps: [{ ingress: toward }, "disembark", { charge: "Screen" }],
    });
    expectChance(play.metrics.chargeMade, twoDiceAtLeast(9));
  });
});

describe("the enemy moving", () => {
  it("forms round where the hull is now, and leaves off models that do not fit", async () => {
    const steps = [
      { move: { unit: "Rhino", to: [30, 10] } },
      { place: { unit: "Screen", ring: { gap: 1, count: 4 } } },
      { move: { unit: "Rhino", to: [1, 1] } },
    ];
    const play = await run({ passengers: [squad(1)], enemies: [screen(20)], terrain: [block(33, 9, 36, 11)], steps });
    expect(play.notes).toEqual([{ text: expect.stringContaining("1 of 4 models of Screen"), share: 1 }]);
    const next = await run({
      passengers: [squad(1)],
      enemies: [screen(20)],
      steps: [...steps.slice(0, 2), "nextTurn", steps[2]],
    });
    expect(reasons(next)).toEqual(["it is engaged"]);
  });
});

describe("objectives", () => {
  const objectives = [{ name: "Centre", at: [30, 22], radius: 6 }];
  const held = async (document) =>
    (await run({ objectives, passengers: [squad(3, { wounds: 9 })], ...document })).metrics.objectivesHeld;

  it("go to the greater Objective Control, and to nobody on a tie", async () => {
    const enemies = (oc) => [{ name: "Mob", base: 32, oc, at: [[36 + mm(16), 22]] }];
    const against = async (oc) =>
      (await held({ transport: rhino({ oc: 2 }), enemies: enemies(oc), steps: ["disembark"] })).mean;
    expect([await against(4), await against(5)]).toEqual([1, 0]);
  });

  it("are lost by a damaged transport that fails its battle-shock test, if it has a Leadership", async () => {
    const damaged = (more) =>
      held({ transport: rhino({ oc: 2, wounds: 10, woundsLeft: 5, ...more }), steps: ["nextTurn"] });
    expectChance(await damaged({ leadership: 6 }), twoDiceAtLeast(6));
    expectChance(await damaged({}), 1);
  });

  it("are not held by a battle-shocked unit", async () => {
    expect((await held({ steps: ["destroyed"] })).mean).toBe(0);
    expectDistribution(
      await held({ steps: ["destroyed", "nextTurn"] }),
      mapped(
        d6((a) => d6((b) => certain(a + b))),
        (roll) => Number(roll >= 7),
      ),
    );
  });
});
