import { describe, expect, it } from "vitest";
import { cutsThrough } from "../../core/geometry/distance.ts";
import { wallShape } from "../../core/geometry/polygon.ts";
import { readScenario } from "../../games/index.ts";
import { replayTrial } from "../../runner/replay.ts";
import { runScenario } from "../../runner/run.ts";
import { mockPool, UNDER_FIRE } from "../../runner/testing/scenarios.ts";
import { advise } from "./advise.ts";
import { chartsOfAdvice } from "./contents.ts";
import { facingWords } from "./measurements.ts";
import { board, CART, GUN, post, RIDERS } from "./testing/boards.ts";
import { verdictOfAdvice } from "./verdict.ts";

const advice = (text, options = {}) => advise(text, "board.yaml", { pool: mockPool(1), trials: 200, ...options });
const exactly = (more, options) => advice(board(more), { exact: true, ...options });
const called = ({ result }, name) => result.plays.find((play) => play.name === name);
const finding = (given, topic) => verdictOfAdvice(given).findings.find((each) => each.topic === topic)?.text;

const ARMED = { transport: { ...CART, weapons: [GUN] } };
const DUEL = { ...ARMED, enemies: [post(10, { weapons: [GUN] })] };

describe("each goal", () => {
  it("charge: gets out, walks and spends the point on a re-roll", async () => {
    const given = await exactly({ enemies: [post(15.5)], commandPoints: 1 }, { goal: "charge" });
    expect(given.result.plays[0].metrics.chargeMade.mean).toBeCloseTo(1 - (15 / 36) ** 2, 9);
    expect(verdictOfAdvice(given).headline).toMatch(/: an 82.6% charge/);
    expect(given.plans[0].orders.at(-1).text).toBe('charge Post, 6.5" away, on 7+, with a Command Re-roll if it fails');
    expect(given.plans[0].map.scene.lines).toContainEqual(expect.objectContaining({ label: '6.5": 7+' }));
    expect(finding(given, "Staying put")).toBe("No charge made, because it cannot charge (it is still aboard).");
  });

  it("charge: blames the roll only if it is longer, and says when there is no charge", async () => {
    const steps = ["disembark", { move: { toward: "Post" } }];
    const plays = [
      { name: "Short", steps: [...steps, { charge: { target: "Post", bonus: 1 } }] },
      { name: "Long", steps: [...steps, { charge: { target: "Post", bonus: -1, reroll: "command" } }] },
    ];
    const { findings } = verdictOfAdvice(
      await exactly({ enemies: [post(15.5)], commandPoints: 1, plays }, { goal: "charge" }),
    );
    expect(findings.map(({ text }) => text)).toEqual(
      expect.arrayContaining([
        "“Short”: a 72.2% charge, because it spends fewer Command Points.",
        "“Long”: a 66.0% charge, because it needs 8+ (against 7+).",
      ]),
    );
    const far = await exactly({ enemies: [post(24)] }, { goal: "charge" });
    expect(verdictOfAdvice(far).headline).toBe("No play was found that makes a charge this turn");
  });

  it("survive: drives out of range, and says who would have done the harm", async () => {
    const given = await exactly({ enemies: [post(10, { weapons: [GUN] })] }, { goal: "survive" });
    expect(given.result.plays[0].metrics.totalPointsLost.mean).toBe(0);
    expect(called(given, "Stay put").metrics.totalPointsLost.mean).toBeCloseTo((90 * 4) / 9, 9);
    expect(finding(given, "Staying put")).toMatch(/^40 points lost, because it loses about \d+ points of Cart to Post/);
    const [loss] = called(given, "Stay put").losses;
    expect(loss).toMatchObject({ unit: "Cart", isEnemy: false, by: "Post" });
    expect(Math.abs(loss.deadPoints.mean - 40)).toBeLessThan(4 * 4.5);
  });

  it("objective: takes the one that is in reach", async () => {
    const objectives = [
      { name: "Well", at: [24, 8] },
      { name: "Far", at: [39.5, 15.5], radius: 0.1 },
    ];
    const given = await exactly({ objectives }, { goal: "objective" });
    expect(given.result.plays[0].objectives.map(({ held }) => held.mean)).toEqual([1, 0]);
    expect(finding(given, "Staying put")).toBe("0 objectives held, because it never holds Well (against 100%).");
  });

  it.each([
    [1, 4 / 9],
    [2, 1 - (5 / 9) ** 2],
    [3, 1 - (5 / 9) ** 3],
  ])("trade over %i turns: drives into range at once", async (turns, chance) => {
    const given = await exactly({ ...ARMED, enemies: [post(18)] }, { turns });
    expect(given.result.plays[0].metrics.trade.mean).toBeCloseTo(45 * chance, 6);
    expect(verdictOfAdvice(given).headline).toContain(`: ${Math.round(45 * chance)} points ahead`);
  });
});

it("drives away from a duel that is a shade worse than even, though many plays stay for it", async () => {
  const given = await exactly(DUEL, { turns: 1 });
  expect(called(given, "Stay put").metrics.trade.mean).toBeCloseTo(45 * (4 / 9) - 90 * (5 / 9) * (4 / 9), 9);
  expect(given.result.plays[0].metrics.trade.mean).toBeGreaterThanOrEqual(0);
});

it("gives the figures that running its scenario gives", async () => {
  const plays = [{ name: "Mine: #1", steps: [{ shoot: "Post" }, "enemyTurn"], with: { "transport.move": 9 } }];
  const given = await advice(board({ ...DUEL, plays }), { seed: "word" });
  const options = { pool: mockPool(2), trials: 200, seed: "word" };
  const run = await runScenario(await readScenario(given.text, "other.yaml"), options);
  expect(run.plays.length).toBeGreaterThan(2);
  expect({ ...given.result, plays: given.result.plays.map(({ steps, losses, ...play }) => play) }).toEqual(run);
});

it("puts every point of a trial's trade down to someone", async () => {
  const passengers = [{ ...RIDERS, models: [{ ...RIDERS.models[0], points: 7 }] }];
  const { scenario } = await advice(board({ ...DUEL, passengers }), { trials: 30 });
  const trades = new Set();
  for (let trial = 0; trial < 30; trial++) {
    const { steps, metrics } = await replayTrial(scenario, { pool: mockPool(1), play: "Stay put", trial });
    const harms = steps.flatMap(({ deeds = [] }) => deeds.filter(({ kind }) => kind === "harm"));
    expect(harms.reduce((sum, { isEnemy, points }) => sum + (isEnemy ? points : -points), 0)).toBe(metrics.trade);
    for (const { isEnemy, by } of harms) expect(by).toBe(isEnemy ? "Cart" : "Post");
    trades.add(metrics.trade);
  }
  expect(trades.size).toBeGreaterThan(2);
});

describe("a player's own plays", () => {
  it("are carried on through the enemy's turn, and ranked", async () => {
    const plays = [{ name: "Hold fire", steps: [{ stay: "Cart" }] }];
    const given = await exactly({ ...DUEL, plays }, { turns: 1 });
    const trades = given.result.plays.map(({ metrics }) => metrics.trade.mean);
    expect(trades).toEqual(trades.toSorted((a, b) => b - a));
    expect(given.result.plays.at(-1)).toMatchObject({ name: "Hold fire", steps: [{}, "enemyTurn"] });
    expect(trades.at(-1)).toBeCloseTo(-40, 6);
    expect(verdictOfAdvice(given).sentence).toMatch(
      /“Hold fire”: 40 points behind, because it .*loses about \d+ points of Cart to Post/,
    );
  });

  it("win nothing by changing the enemy, or by writing a feeble reply", async () => {
    const plays = [
      { name: "Dearer", steps: ["shoot"], with: { "enemies.Post.points": 900 } },
      { name: "Unanswered", steps: ["shoot", { enemyTurn: ["stay"] }] },
    ];
    const given = await exactly({ ...DUEL, plays }, { turns: 1 });
    expect(given.result.plays.slice(0, 2).map(({ name }) => name)).toEqual(["Dearer", "Unanswered"]);
    const { headline, findings } = verdictOfAdvice(given);
    expect(headline).not.toMatch(/Dearer|Unanswered/);
    expect(findings.filter(({ topic }) => topic === "Not comparable")).toHaveLength(2);
  });
});

it("calls plays level until their difference is clear of the noise", async () => {
  // Closing in for a second shot gains a fraction of a point.
  const dart = { ...GUN, name: "Dart", range: 3, skill: "6+", strength: 1, ap: 0, damage: 1 };
  const plays = [{ name: "Close in", steps: [{ move: { unit: "Cart", toward: "Post" } }, "shoot"] }];
  const text = board({ transport: { ...CART, weapons: [GUN, dart] }, enemies: [post(10)], plays });
  const [rough, exact] = await Promise.all(
    [{ trials: 60 }, { exact: true }].map((how) => advice(text, { turns: 1, ...how })),
  );
  expect(verdictOfAdvice(rough).outcome).toMatchObject({ kind: "tie" });
  expect(verdictOfAdvice(rough).outcome.plays).toContain(called(rough, "Stay put"));
  expect(verdictOfAdvice(exact).outcome.plays ?? []).not.toContain(called(exact, "Stay put"));
});

it("puts a Stratagem among the orders, where it is used", async () => {
  const raid = {
    faction: "Drukhari",
    detachment: "Skysplinter Assault",
    transport: { datasheet: "Raider", at: [6, 8] },
    passengers: [{ datasheet: "Incubi" }],
    enemies: [post(18)],
    plays: [
      {
        name: "Pounce",
        steps: [{ move: { unit: "Raider", toward: "Post" } }, "disembark", { use: "Pounce on the Prey" }, "charge"],
      },
    ],
  };
  const { plans } = await advice(board(raid), { goal: "charge", trials: 30 });
  const { orders } = plans.find(({ play }) => play === "Pounce");
  expect(orders.map(({ text }) => text.split(" ")[0])).toEqual(["drive", "get", "use", "charge"]);
  expect(orders[2].text).toMatch(/^use Pounce on the Prey/i);
});

it("draws a drive round a wall, and measures where the hull ends", async () => {
  const wall = [
    [16, 5],
    [16, 9],
  ];
  const plays = [{ name: "Round", steps: [{ move: { unit: "Cart", to: [21, 9], facing: 90 } }] }];
  const more = { transport: { ...CART, move: 14 }, terrain: [{ wall }], enemies: [post(24)], plays };
  const given = await exactly(more, { goal: "charge" });
  const { orders, map } = given.plans.find(({ play }) => play === "Round");
  expect(orders[0].text).toMatch(
    /^drive [\d.]+", to end 18" from the right edge and 5" from the top edge, facing the top edge$/,
  );
  const { from, via, to, label } = map.scene.lines.find(({ role }) => role === "move");
  expect(Number.parseFloat(label)).toBeGreaterThan(Math.hypot(9, 1) + 0.2);
  // The hull is 2" wide.
  const tooNear = wallShape(wall, 2);
  for (const [i, point] of [...via, to].entries())
    expect(cutsThrough(tooNear, ...(via[i - 1] ?? from), ...point, 0)).toBe(false);
  expect(chartsOfAdvice(given).map(({ id }) => id)).toEqual(expect.arrayContaining(["play-1-plan", "charge"]));
});

it.each([
  [0, "facing the right edge"],
  [30, "facing the right edge but turned 30° toward the top"],
  [-100, "facing the bottom edge but turned 10° toward the left"],
  [350, "facing the right edge but turned 10° toward the bottom"],
])("says a facing of %i in words", (facing, words) => {
  expect(facingWords(facing)).toBe(words);
});

describe("is refused before any trial", () => {
  const crowd = Array.from({ length: 41 }, (_, i) => post(0, { at: [[20 + 2 * (i % 9), 1 + 2 * Math.floor(i / 9)]] }));
  it.each([
    ["no weapons", board({ enemies: [post(10)] }), {}, /nobody has "weapons". It can be judged by --goal charge\./],
    [
      "no points",
      board({ ...ARMED, enemies: [post(10, { points: 0, weapons: [GUN] })] }),
      {},
      /"points". It can be judged by --goal charge and --goal survive\./,
    ],
    ["no objectives", board(DUEL), { goal: "objective" }, /there are no objectives/],
    ["too many units", board({ ...ARMED, enemies: crowd }), {}, /41 units of 41 models. The limit is 40 units/],
    ["a sweep", board({ ...DUEL, sweep: { "transport.move": [6, 8] } }), {}, /Remove "sweep"/],
    ["another game", UNDER_FIRE, {}, /only for Warhammer/],
    ["an older edition", board({ rules: "10e", enemies: [post(10)] }), {}, /only under 11e.*--goal charge/],
    ["a goal that is misspelt", board(DUEL), { goal: "trad" }, /"trade"/],
    ["turns for another goal", board(DUEL), { goal: "charge", turns: 2 }, /Only the trade/],
    ["four turns", board(DUEL), { turns: 4 }, /number of turns/],
  ])("with %s", async (_, text, options, message) => {
    const tasks = [];
    await expect(advice(text, { ...options, pool: mockPool(1, (task) => tasks.push(task)) })).rejects.toThrow(message);
    expect(tasks).toEqual([]);
  });
});

it.each(["tally", "tell"])("stops when it is aborted at its first %s", async (kind) => {
  const stop = new AbortController();
  const pool = mockPool(1, (task) => task.kind === kind && stop.abort(new Error("Enough")));
  await expect(advice(board(DUEL), { pool, signal: stop.signal, turns: 1 })).rejects.toThrow("Enough");
});
