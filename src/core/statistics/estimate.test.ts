import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seededStream } from "../dice/dice.ts";
import { differenceOf, metricResult, shareEstimate } from "./estimate.ts";
import type { Estimate } from "./result.ts";
import type { Counts } from "./tally.ts";

const SAMPLES = 2000;

/** Values with their chances. */
type Population = [value: number, chance: number][];
const share = (chance: number): Population => [
  [0, 1 - chance],
  [1, chance],
];
const die: Population = [1, 2, 3, 4, 5, 6].map((face) => [face, 1 / 6]);
const rareLeader: Population = [
  [0, 0.7],
  [16, 0.28],
  [96, 0.02],
];
const truth = (population: Population) => population.reduce((sum, [value, chance]) => sum + value * chance, 0);

function draw(population: Population, trials: number, stream: () => number): Counts {
  const counts: Counts = new Map();
  for (let i = 0; i < trials; i++) {
    let left = stream();
    const [value] =
      population.find(([, chance]) => {
        left -= chance;
        return left < 0;
      }) ?? population[0];
    counts.set(value, (counts.get(value) ?? 0) + 1);
  }
  return counts;
}

function coverage(value: number, estimate: (stream: () => number) => Estimate): number {
  const stream = seededStream("coverage");
  const estimates = Array.from({ length: SAMPLES }, () => estimate(stream));
  return estimates.filter(({ low, high }) => low <= value && value <= high).length / SAMPLES;
}

function expectAbout95(covered: number) {
  expect(covered).toBeGreaterThan(0.935);
  expect(covered).toBeLessThan(0.965);
}

describe("a share", () => {
  test("has Wilson's interval", () => {
    const z = 1.959964;
    const sample = fc.integer({ min: 1, max: 1e9 }).chain((n) => fc.tuple(fc.nat(n), fc.constant(n)));
    const isWilsons = ([count, n]: [number, number]) => {
      const centre = (count + z ** 2 / 2) / (n + z ** 2);
      const half = (z * Math.sqrt((count * (n - count)) / n + z ** 2 / 4)) / (n + z ** 2);
      const { low, high } = shareEstimate(count, n);
      expect(low).toBeCloseTo(centre - half, 7);
      expect(high).toBeCloseTo(centre + half, 7);
      expect(low >= 0 && high <= 1).toBe(true);
    };
    fc.assert(fc.property(sample, isWilsons), { seed: 1 });
  });

  test("of none or all is not certain", () => {
    expect(shareEstimate(0, 1000)).toEqual({ mean: 0, low: 0, high: expect.closeTo(0.003827, 6) });
    expect(shareEstimate(1000, 1000)).toEqual({ mean: 1, low: expect.closeTo(0.996173, 6), high: 1 });
  });

  test.each([0.03, 0.28, 0.5])("of %d is covered 95% of the time", (chance) => {
    expectAbout95(coverage(chance, (stream) => metricResult(draw(share(chance), 500, stream), "yesNo")));
  });
});

describe("an amount", () => {
  const covered = (population: Population, trials: number) =>
    coverage(truth(population), (stream) => metricResult(draw(population, trials, stream), "amount"));

  test("is covered 95% of the time, skewed or not", () => {
    expectAbout95(covered(die, 2000));
    expectAbout95(covered(rareLeader, 2000));
  });

  test.each([3, 10, 30])("errs on the wide side with %i trials", (trials) => {
    expect(covered(die, trials)).toBeGreaterThan(0.95);
  });

  test("that is too rare to have turned up is still covered", () => {
    expect(covered(share(0.003), 1000)).toBeGreaterThan(0.95);
  });

  test("that never varied has width, unless no die can change it", () => {
    const counts = new Map([[2, 1000]]);
    const { low, high } = metricResult(counts, "amount");
    expect([low, high]).toEqual([expect.closeTo(1.9923, 4), expect.closeTo(2.0002, 4)]);
    expect(metricResult(counts, { id: "turns", label: "Turns", kind: "amount", certain: true })).toEqual({
      mean: 2,
      low: 2,
      high: 2,
      distribution: [{ value: 2, share: 1 }],
    });
  });

  test("does not depend on the order in which it was counted", () => {
    const entries: [number, number][] = [10.1, 0.3, 7.7, 0.1, 2].map((value, i) => [value, 7 * i + 3]);
    const result = metricResult(new Map(entries), "amount");
    expect(metricResult(new Map(entries.toReversed()), "amount")).toEqual(result);
    expect(result.distribution?.map(({ value }) => value)).toEqual([0.1, 0.3, 2, 7.7, 10.1]);
  });
});

describe("a difference", () => {
  test("agrees with Newcombe's method on 56 of 70 against 48 of 80", () => {
    const { low, high } = differenceOf(shareEstimate(56, 70), shareEstimate(48, 80));
    expect([low, high]).toEqual([expect.closeTo(0.0524, 4), expect.closeTo(0.3339, 4)]);
  });

  test("between two shares that never happened is not certainly nothing", () => {
    const { low, high } = differenceOf(shareEstimate(0, 10), shareEstimate(0, 20));
    expect([low, high]).toEqual([expect.closeTo(-0.1611, 4), expect.closeTo(0.2775, 4)]);
  });

  test.each([
    ["yesNo", share(0.3), share(0.32)],
    ["amount", die, rareLeader],
  ] as const)("of kind %s is covered 95% of the time", (kind, a, b) => {
    const estimate = (stream: () => number) =>
      differenceOf(metricResult(draw(a, 1000, stream), kind), metricResult(draw(b, 1000, stream), kind));
    expectAbout95(coverage(truth(a) - truth(b), estimate));
  });
});
