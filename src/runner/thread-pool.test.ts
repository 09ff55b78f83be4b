import { expect, onTestFinished, test, vi } from "vitest";
import { inlinePool } from "../games/inline-pool.ts";
import { nodePool } from "../games/node-pool.ts";
import { runScenario } from "./run.ts";
import { underFire } from "./testing/scenarios.ts";
import { threadPool } from "./thread-pool.ts";

const scenario = await underFire("sweep: {cohesion: [5, 10, 15]}");
const trials = 30_500;
const expected = JSON.stringify(await runScenario(scenario, { pool: inlinePool(), trials }));

function closedAfterwards(size: number, taskModule?: URL) {
  const pool = taskModule ? threadPool(size, taskModule) : nodePool(size);
  onTestFinished(pool.close);
  return pool;
}

test.each([1, 2, 5])("%i workers give the same bytes", async (size) => {
  expect(JSON.stringify(await runScenario(scenario, { pool: closedAfterwards(size), trials }))).toBe(expected);
});

test("workers that die lose no batch and count none twice", async () => {
  const pool = closedAfterwards(2, new URL("testing/dying-worker.js", import.meta.url));
  const run = vi.spyOn(pool, "run");
  expect(JSON.stringify(await runScenario(scenario, { pool, trials }))).toBe(expected);
  expect(run.mock.settledResults.filter(({ type }) => type === "rejected").length).toBeGreaterThan(2);
});

test("workers that cannot start end the run", async () => {
  const pool = closedAfterwards(2, new URL("testing/missing.js", import.meta.url));
  await expect(runScenario(scenario, { pool, trials })).rejects.toThrow("Gave up");
});
