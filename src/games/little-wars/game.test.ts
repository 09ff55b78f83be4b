import { expect, test } from "vitest";
import { outcomesUnder } from "../testing/exact-outcome.ts";

const outcome = outcomesUnder({ rules: "little-wars", men: 60 });

test("every twenty men take two moves to board and one to land", async () => {
  expect(await outcome(["embark"])).toMatchObject({ moves: 6, skipped: [] });
  expect(await outcome(["land"])).toMatchObject({ moves: 3, skipped: [] });
});

test("a part twenty takes as long as a whole one", async () => {
  expect(await outcome(["embark", "land"], { men: 61 })).toMatchObject({ moves: 12 });
});

test("boarding points share the men", async () => {
  expect(await outcome([{ embark: { points: 3 } }])).toMatchObject({ moves: 2 });
  expect(await outcome([{ embark: { points: 2 } }, "land"])).toMatchObject({ moves: 4 + 3 });
});

test("the moves come out of the allowance, and cannot overdraw it", async () => {
  expect(await outcome(["embark", "land"], { allowance: 9 })).toMatchObject({ moves: 9, movesLeft: 0, skipped: [] });
  expect(await outcome(["embark", "land"], { allowance: 8 })).toMatchObject({
    moves: 6,
    movesLeft: 2,
    stepsSkipped: 1,
    skipped: ["it takes 3 moves, and the allowance has 2 left"],
  });
});

test("with no allowance there are no moves left to count", async () => {
  expect(await outcome(["land"])).not.toHaveProperty("movesLeft");
});

test("wagons go at their own rate, in whole moves", async () => {
  expect(await outcome([{ wagons: { distance: 10, rate: 3 } }])).toMatchObject({ moves: 4 });
  expect(await outcome([{ wagons: { distance: 2.1, rate: 0.7 } }, "embark"])).toMatchObject({
    moves: 3 + 6,
    skipped: [],
  });
  await expect(outcome([{ wagons: { distance: 10 } }])).rejects.toThrow("rate");
});

test("men cannot land twice", async () => {
  expect(await outcome(["land", "land"])).toMatchObject({ moves: 3, skipped: ["the men are already ashore"] });
});
