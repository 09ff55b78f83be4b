import { expect, test } from "vitest";
import { readScenario } from "../games/index.ts";
import { inlinePool } from "../games/inline-pool.ts";
import { BadOption } from "./options.ts";
import { replayTrial } from "./replay.ts";
import { runScenario } from "./run.ts";
import { mockPool, underFire } from "./testing/scenarios.ts";

const pool = mockPool(3);
const exact = true;
const just = (mean) => ({ mean, low: mean, high: mean });

test("exact odds have no margin, even for a roll that is tried until it passes", async () => {
  const result = await runScenario(await underFire(), { pool, exact });
  const [ride, load] = result.plays;
  expect(result.exact).toBe(true);
  expect(ride.metrics.canFire).toEqual(just(0.75));
  expect(ride.skipped).toMatchObject([{ step: 1, share: 0.25 }]);
  expect(load.metrics.turns).toMatchObject(just(2));
  expect(load.metrics.turns.distribution[2]).toEqual({ value: 3, share: 0.125 });
  expect(load.difference.turns).toEqual(just(1));
});

test("they are the same bytes on any pool, and no seed changes a number", async () => {
  const scenario = await underFire("sweep: {cohesion: [5, 10, 15]}");
  const bytes = async (options, replacer?) =>
    JSON.stringify((await runScenario(scenario, { pool, exact, ...options })).points, replacer);
  expect(await bytes({ pool: inlinePool(), caches: false })).toBe(await bytes({}));
  const numbers = (key, value) => (key === "examples" ? undefined : value);
  expect(await bytes({ seed: 2, trials: 1 }, numbers)).toBe(await bytes({}, numbers));
});

test("their examples can be replayed", async () => {
  const scenario = await underFire();
  const { examples } = (await runScenario(scenario, { pool, exact })).plays[0];
  const ending = async (trial) => (await replayTrial(scenario, { pool, trial })).metrics;
  expect(await ending(examples.typical)).toMatchObject({ standsLost: 0, standsSuppressed: 2 });
  expect(await ending(examples.worst)).toMatchObject({ standsLost: 2 });
});

test("a play that can go too many ways is refused, with advice to sample", async () => {
  const armies = Array.from({ length: 12 }, (_, i) => ({ name: `Army ${i}`, mounted: 8, foot: 0 }));
  const plays = [{ name: "Storm", steps: [{ land: "enemy beach" }] }];
  const scenario = await readScenario(JSON.stringify({ rules: "fleet-campaign", fleets: 12, armies, plays }), "f");
  const run = runScenario(scenario, { pool, exact });
  await expect(run).rejects.toThrow(/"Storm" can go too many ways.*100,000 states.*Sample it/);
  await expect(run).rejects.toThrow(BadOption);
});

test("an abort does not wait for a busy worker", async () => {
  const controller = new AbortController();
  const stuck = { ...pool, run: () => new Promise(() => {}) };
  const run = runScenario(await underFire(), { pool: stuck, exact, signal: controller.signal });
  controller.abort(new Error("Stale"));
  await expect(run).rejects.toThrow("Stale");
});
