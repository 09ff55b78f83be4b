import { readFileSync } from "node:fs";
import { afterEach, describe, expect, test, vi } from "vitest";
import { readScenario } from "../games/index.ts";
import { inlinePool } from "../games/inline-pool.ts";
import { BadOption } from "./options.ts";
import { type Progress, runScenario } from "./run.ts";
import { mockPool, underFire } from "./testing/scenarios.ts";

const scenario = await underFire();
const pool = mockPool(3);

afterEach(() => vi.restoreAllMocks());

test("a result says what was run, and gives later plays their difference from the first", async () => {
  const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));
  const { plays = [], ...heading } = await runScenario(scenario, { pool });
  expect(heading).toEqual({
    format: 1,
    title: "under-fire",
    rules: "cargo-points",
    seed: "1",
    trials: 100_000,
    versions: { disembark: version },
  });
  expect(plays[0]).not.toHaveProperty("difference");
  expect(plays[0].skipped).toEqual([{ step: 1, reason: expect.any(String), share: expect.closeTo(0.25, 2) }]);
  expect(plays[1].difference?.canFire.mean).toBeCloseTo(-0.15, 2);
});

test("95% intervals cover the truth about 95% of the time, over many seeds", async () => {
  const seeds = Array.from({ length: 1000 }, (_, seed) => seed);
  const covered = [0, 0, 0, 0];
  for (const seed of seeds) {
    const [ride, load] = (await runScenario(scenario, { pool, seed, trials: 2000 })).plays ?? [];
    const estimates = [ride.metrics.canFire, ride.metrics.standsLost, load.metrics.turns, load.difference?.canFire];
    for (const [i, truth] of [0.75, 0.5, 2, -0.15].entries()) {
      const { low, high } = estimates[i] ?? { low: 0, high: 0 };
      covered[i] += Number(low <= truth && truth <= high);
    }
  }
  const [share, amount, longTailed, difference] = covered.map((count) => count / seeds.length);
  for (const rate of [share, amount, difference]) expect(Math.abs(rate - 0.95)).toBeLessThan(0.02);
  // An amount with a long tail errs on the wide side.
  expect(longTailed).toBeGreaterThan(0.95);
  expect(longTailed).toBeLessThan(0.98);
});

test("the seed changes the dice; the pool and the caches change nothing", async () => {
  const swept = await underFire("sweep: {cohesion: [5, 10, 15]}");
  const bytes = async (options: object) =>
    JSON.stringify((await runScenario(swept, { pool, trials: 12_345, ...options })).points);
  const usual = await bytes({});
  expect(await bytes({ pool: inlinePool(), seed: "1" })).toBe(usual);
  expect(await bytes({ pool: mockPool(16) })).toBe(usual);
  expect(await bytes({ caches: false })).toBe(usual);
  expect(await bytes({ seed: 2 })).not.toBe(usual);
});

test("progress rises to the total", async () => {
  const seen: Progress[] = [];
  await runScenario(scenario, { pool, trials: 5500, onProgress: (progress) => seen.push(progress) });
  const done = seen.map((progress) => progress.done);
  expect(done).toEqual(done.toSorted((a, b) => a - b));
  expect(seen.at(-1)).toEqual({ done: 11_000, total: 11_000 });
});

describe("sharing the work", () => {
  /** Every reading of the clock is later than the last by so much. */
  function tickBy(milliseconds: number) {
    let now = 0;
    vi.spyOn(performance, "now").mockImplementation(() => {
      now += milliseconds;
      return now;
    });
  }

  test("spare workers join a long run, and every trial is handed out once", async () => {
    tickBy(100);
    const workers = new Set<number>();
    const batches: number[] = [];
    const watched = mockPool(5, (task, worker) => {
      workers.add(worker);
      if (task.kind !== "tally" || task.play.name !== "Ride") return;
      for (let trial = task.first; trial < task.end; trial += 1000) batches.push(trial / 1000);
    });
    const result = await runScenario(scenario, { pool: watched, trials: 50_000 });
    expect(workers.size).toBe(5);
    expect(batches.sort((a, b) => a - b)).toEqual(Array.from({ length: 50 }, (_, batch) => batch));
    expect(result).toEqual(await runScenario(scenario, { pool: inlinePool(), trials: 50_000 }));
  });

  test("each play of a sweep stays on one worker", async () => {
    tickBy(1);
    const swept = await underFire("sweep: {cohesion: {from: 1, to: 20, step: 1}}");
    const homes = new Map<unknown, Set<number>>();
    const watched = mockPool(4, ({ play }, worker) => homes.set(play, (homes.get(play) ?? new Set()).add(worker)));
    await runScenario(swept, { pool: watched, trials: 20_000 });
    expect([...homes.values()].map((workers) => workers.size)).toEqual(Array(40).fill(1));
  });
});

describe("stopping", () => {
  test("a task that always fails is given up on, by name", async () => {
    const broken = mockPool(2, ({ play }) => {
      if (play.name === "Load first") throw new Error("Out of memory");
    });
    await expect(runScenario(scenario, { pool: broken })).rejects.toThrow(
      /"Load first" after 3 attempts: Out of memory/,
    );
  });

  test("an abort does not wait for a busy worker", async () => {
    const controller = new AbortController();
    const stuck = { ...pool, run: () => new Promise(() => {}) };
    const run = runScenario(scenario, { pool: stuck, signal: controller.signal });
    controller.abort(new Error("Stale"));
    await expect(run).rejects.toThrow("Stale");
    await expect(runScenario(scenario, { pool, signal: controller.signal })).rejects.toThrow("Stale");
  });

  test("nothing is handed out or reported after an abort", async () => {
    const controller = new AbortController();
    const late = vi.fn();
    const watched = mockPool(2, () => controller.signal.aborted && late());
    const onProgress = ({ done }: Progress) => (controller.signal.aborted ? late() : done > 0 && controller.abort());
    await expect(runScenario(scenario, { pool: watched, signal: controller.signal, onProgress })).rejects.toThrow();
    for (let turn = 0; turn < 20; turn++) await new Promise(setImmediate);
    expect(late).not.toHaveBeenCalled();
  });
});

describe("a precision", () => {
  test("stops soon after it is reached, at the same trial with any pool", async () => {
    const result = await runScenario(scenario, { pool, precision: 0.004 });
    const margins = result.plays?.flatMap(({ metrics: { canFire: c } }) => [c.mean - c.low, c.high - c.mean]) ?? [];
    expect(result.stopped).toEqual({ reason: "precision", asked: 0.004, reached: Math.max(...margins) });
    expect(result.stopped?.reached).toBeLessThanOrEqual(0.004);
    expect(result.trials).toBeLessThan(1.1 * (1.96 / 0.004) ** 2 * 0.6 * 0.4);
    expect(await runScenario(scenario, { pool: inlinePool(), precision: 0.004 })).toEqual(result);
    expect((await runScenario(scenario, { pool, trials: result.trials })).plays).toEqual(result.plays);
  });

  test.each([700, 2500])("gives way to a ceiling of %i trials", async (trials) => {
    const result = await runScenario(scenario, { pool, precision: 1e-6, trials });
    expect(result).toMatchObject({ trials, stopped: { reason: "ceiling", asked: 1e-6 } });
  });

  test("has nothing to measure in a game with no yes-or-no metric", async () => {
    const boats = await readScenario("{rules: little-wars, men: 9, plays: [{name: Go, steps: [land]}]}", "boats.yaml");
    const result = await runScenario(boats, { pool, precision: 0.01 });
    expect([result.trials, result.stopped]).toEqual([100_000, undefined]);
  });
});

test.each([
  [{ trials: 0 }, "whole number"],
  [{ trials: 1.5 }, "whole number"],
  [{ trials: 5_000_000_001 }, "10^10"],
  [{ precision: 0 }, "above 0"],
  [{ precision: 2 }, "below 0.5"],
  [{ precision: 1e-6 }, "10^10"],
])("%j is refused", async (options, message) => {
  const run = runScenario(scenario, { pool, ...options });
  await expect(run).rejects.toThrow(BadOption);
  await expect(run).rejects.toThrow(message);
});
