import { expect, test } from "vitest";
import { differenceBetween, differenceOf } from "../core/statistics/estimate.ts";
import { readScenario } from "../games/index.ts";
import { runScenario } from "./run.ts";
import { mockPool } from "./testing/scenarios.ts";

const pool = mockPool(2);

/** Plays that lose both stands with these chances, on the same roll. */
function hitBy(...chances: number[]) {
  const plays = chances.map((eliminated) => ({ steps: [{ hit: { eliminated } }, "dismount"] }));
  const cargo = [{ type: "personnel", points: 3, count: 2 }];
  const carrier = { capacity: 14, movement: 9 };
  return readScenario(JSON.stringify({ rules: "cargo-points", carrier, cohesion: 10, cargo, plays }), "hit.json");
}

test("identical plays come out identical, though a rare difference is not ruled out", async () => {
  const [one, other] = (await runScenario(await hitBy(0.3, 0.3), { pool, trials: 10_000 })).plays;
  expect(other.metrics).toEqual(one.metrics);
  const margin = expect.closeTo(1.96 ** 2 / 10_000, 6);
  expect(other.difference.canFire).toMatchObject({ mean: 0, high: margin });
  expect(other.difference.canFire.low).toBe(-other.difference.canFire.high);
});

test("any two plays are compared by their pairs, which is tighter than comparing their intervals", async () => {
  const { plays, trials } = await runScenario(await hitBy(0.1, 0.5, 0.51), { pool, trials: 50_500 });
  const [first, second, third] = plays;
  const { mean, low, high } = differenceBetween(second, third, "canFire", trials);
  expect((high - low) / (2 * 1.96 * Math.sqrt((0.01 * 0.99) / trials))).toBeCloseTo(1, 0.7);
  expect(low).toBeGreaterThan(differenceOf(second.metrics.canFire, third.metrics.canFire).low + 0.004);
  expect(differenceBetween(third, second, "canFire", trials)).toEqual({ mean: -mean, low: -high, high: -low });
  expect(differenceBetween(third, first, "standsLost", trials)).toEqual(third.difference.standsLost);
});

test.each([30, 1500])(
  "in %i trials, differences cover the truth 19 times in 20, however few pairs differ",
  async (trials) => {
    const gaps = [0.0005, 0.002, 0.02, 0.4];
    const scenario = await hitBy(0.3, ...gaps.map((gap) => 0.3 + gap));
    const seeds = 400;
    const covered = gaps.flatMap(() => [0, 0]);
    for (let seed = 0; seed < seeds; seed++) {
      const [, ...plays] = (await runScenario(scenario, { pool, seed, trials })).plays;
      plays.forEach(({ difference: { canFire, standsLost } }, i) => {
        covered[2 * i] += Number(canFire.low <= -gaps[i] && -gaps[i] <= canFire.high);
        covered[2 * i + 1] += Number(standsLost.low <= 2 * gaps[i] && 2 * gaps[i] <= standsLost.high);
      });
    }
    for (const count of covered) expect(count / seeds).toBeGreaterThan(0.92);
    if (trials > 1000) expect(covered.at(-1) / seeds).toBeLessThan(0.98);
  },
);
