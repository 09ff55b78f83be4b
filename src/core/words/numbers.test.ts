import fc from "fast-check";
import { expect, test } from "vitest";
import { amount, percent } from "./numbers.ts";

test.each([
  [0, "0%", "0%"],
  [0.00002, "<0.1%", "<0.1%"],
  [0.004, "0.4%", "0.4%"],
  [10 / 36, "28%", "27.8%"],
  [0.996, "99.6%", "99.6%"],
  [0.99998, ">99.9%", ">99.9%"],
  [0.7 + 0.2 + 0.1, "100%", "100%"],
])("a share of %f reads as %s, or %s in a table", (share, brief, fine) => {
  expect([percent(share), percent(share, 1)]).toEqual([brief, fine]);
});

test("what happened only sometimes never reads as never or always", () => {
  const counts = fc.integer({ min: 1, max: 1e9 });
  fc.assert(
    fc.property(counts, counts, fc.constantFrom(0, 1), (yes, no, decimals) => {
      expect(percent(yes / (yes + no), decimals)).not.toMatch(/^(0|100)(\.0)?%$/);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test.each([
  [0, "0"],
  [-0, "0"],
  [0.00002, "<0.01"],
  [1.4249, "1.42"],
  [2.9999, "3.00"],
  [23.66, "23.7"],
  [100000, "100,000"],
])("an amount of %f reads as %s", (value, text) => {
  expect(amount(value)).toBe(text);
});
