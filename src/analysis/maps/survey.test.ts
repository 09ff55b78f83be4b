import { expect, it } from "vitest";
import { spotsRound, survey } from "./survey.ts";

const spots = spotsRound([20, 20], 14, { width: 40, depth: 40 });
const areaOf = (cells) =>
  cells.flatMap(({ covers }) => covers).reduce((sum, box) => sum + (box.right - box.left) * (box.top - box.bottom), 0);
const surveyOf = (answerAt, budget = 1000) =>
  survey({ spots, budget, tolerance: 0.5, valueIn: ({ value }) => value, play: async (asked) => asked.map(answerAt) });
const inShadow = ([x, y]) => +(x > 22.5 && y > 16.5);

it("finds a shadow's edge to the inch, and plays few spots elsewhere", async () => {
  const cells = await surveyOf((at) => ({ value: inShadow(at) }));
  const dark = cells.filter(({ value }) => value === 1);
  expect(areaOf(cells)).toBe(spots.length);
  expect(areaOf(dark)).toBe(spots.filter(inShadow).length);
  expect(dark.flatMap(({ covers }) => covers).every(({ left, bottom }) => left >= 22.5 && bottom >= 16.5)).toBe(true);
  expect(cells.length).toBeLessThan(spots.length / 2.5);
});

it("keeps to its budget where everything changes, and still paints all the ground", async () => {
  const cells = await surveyOf(([x, y]) => ({ value: x * y }), 100);
  expect(cells).toHaveLength(100);
  expect(areaOf(cells)).toBe(spots.length);
});

it("leaves a spot that proves to be out of reach unpainted", async () => {
  const cells = await surveyOf(([x, y]) => (x === 20 && y === 20 ? undefined : { value: 0 }));
  expect(areaOf(cells)).toBe(spots.length - 1);
});
