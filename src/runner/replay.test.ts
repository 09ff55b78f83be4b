import { expect, test } from "vitest";
import { replayTrial } from "./replay.ts";
import { runScenario } from "./run.ts";
import { mockPool, underFire } from "./testing/scenarios.ts";

const pool = mockPool(2);
const scenario = await underFire("sweep: {cohesion: [10, 4]}");

/** Each metric's total over the first so many trials of a play. */
async function totals(trials: number): Promise<Record<string, number>> {
  const { points = [] } = await runScenario(scenario, { pool, trials, seed: "x" });
  const { metrics } = points[1].plays[1];
  return Object.fromEntries(Object.entries(metrics).map(([id, { mean }]) => [id, Math.round(mean * trials)]));
}

test.each([1, 2, 17, 999, 1000, 1001, 4321])("trial %i is told as it went in the run", async (trial) => {
  const [before, after] = [await totals(trial), await totals(trial + 1)];
  const { metrics, steps } = await replayTrial(scenario, { pool, point: 1, play: "load-FIRST", trial, seed: "x" });
  expect(metrics).toEqual(Object.fromEntries(Object.keys(after).map((id) => [id, after[id] - before[id]])));
  expect(steps.map(({ step }) => step)).toEqual(["load", "hit", "dismount"]);
  expect(steps[0].log.filter((line) => line.startsWith("Cohesion roll"))).toHaveLength(metrics.turns);
});

test("the examples are a trial of median harm and one of the most", async () => {
  const { examples } = (await runScenario(scenario, { pool, trials: 3000 })).points?.[0].plays[0] ?? {};
  const ending = async (trial?: number) => (await replayTrial(scenario, { pool, trial })).metrics;
  expect(await ending(examples?.typical)).toMatchObject({ standsLost: 0, standsSuppressed: 2 });
  expect(await ending(examples?.worst)).toMatchObject({ standsLost: 2 });
});

test.each([
  [{ play: "Rise" }, 'Did you mean "Ride"?'],
  [{ trial: -1 }, "from 0"],
  [{ point: 2 }, "from 0 to 1"],
])("%j is refused", async (options, message) => {
  await expect(replayTrial(scenario, { pool, ...options })).rejects.toThrow(message);
});
