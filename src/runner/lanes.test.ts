import { expect, test } from "vitest";
import { SeededDice } from "../core/dice/seeded.ts";
import { LaneOrder } from "./lanes.ts";

const laneOf = (dice) => dice.total(1);

function trialsOf(round) {
  const order = new LaneOrder(laneOf, new SeededDice("1"));
  return Array.from({ length: round.end - round.first }, (_, i) => order.trialAt(round, round.first + i));
}

test("a round's trials come lane by lane", () => {
  const lanes = trialsOf({ first: 2000, end: 3000 }).map((trial) => laneOf(new SeededDice("1", trial)));
  expect(lanes).toEqual(lanes.toSorted());
  expect(new Set(lanes).size).toBe(6);
});

test("every trial has one place, in a round too long to sort at once", () => {
  const round = { first: 5e9, end: 5e9 + 1_000_123 };
  const sorted = Float64Array.from(trialsOf(round)).sort();
  expect(sorted.every((trial, i) => trial === round.first + i)).toBe(true);
});
