import { expect, it } from "vitest";
import { Dice, seededStream } from "../core/dice/dice.ts";
import { addEnding, emptyTally } from "../core/statistics/tally.ts";
import { RollTree } from "./roll-tree.ts";

const ending = (value) => ({ values: [value], events: value % 2 === 0 ? ["even"] : [], harm: value });

it.each([
  ["no dice", () => ending(3)],
  ["rolls that depend on earlier ones", (dice) => ending(dice.total(dice.successes(4, 3), 3) + dice.happen(2, 0.3))],
  [
    "more ways to fall than it can remember",
    (dice) => ending([...new Array(12)].reduce((sum) => sum + dice.total(1), 0)),
  ],
])("counts the same as playing each trial, with %s", (_, trial) => {
  const [plain, remembered] = [emptyTally(), emptyTally()];
  const dice = new Dice(seededStream("same"));
  for (let i = 0; i < 20_000; i++) addEnding(plain, trial(dice), 1, i);
  const tree = new RollTree(trial, true);
  tree.play(seededStream("same"), 0, 20_000, remembered);
  tree.settle(remembered);
  expect(remembered).toEqual(plain);
});

it("plays the rules once for each way that the dice fall", () => {
  let played = 0;
  const tree = new RollTree((dice) => ending(dice.total(2) + 0 * played++), true);
  tree.play(seededStream("once"), 0, 5000, emptyTally());
  expect(played).toBe(11);
});
