import { expect, test } from "vitest";
import { called, fold } from "./names.ts";

test.each([
  ["Bonus -1", "Bonus 1"],
  ["Bonus -1", "Bonus +1"],
  ["-1 to hit", "1 to hit"],
  ["Gap -.5", "Gap .5"],
  ["Gap 1.5", "Gap 15"],
  ["Turns 1-2", "Turns 12"],
  ["Squad 1 2", "Squad 12"],
  ["Move (-D3)", "Move (D3)"],
])("%s and %s are different names", (one, other) => {
  expect(fold(one)).not.toBe(fold(other));
});

test.each([
  ["Deadly Demise", "deadly-demise"],
  ["Squad 1", "squad-1"],
  ["Squad 1", "Squad - 1"],
  ["Bonus -1", "bonus −1"],
  ["Bonus -1", "bonus_–1"],
  ["Turns 1-2", "Turns 1 – 2"],
  ["T'au", "T’au"],
])("%s and %s are one name", (one, other) => {
  expect(fold(one)).toBe(fold(other));
});

test("a name is found without its spaces, unless another fits better", () => {
  expect(called("Bonus-1", ["Bonus -1", "Bonus +1"], String)).toEqual(["Bonus -1"]);
  expect(called("Bonus -1", ["Bonus 1", "Bonus -1"], String)).toEqual(["Bonus -1"]);
  expect(called("Bonus -1", ["Bonus 1"], String)).toEqual([]);
});
