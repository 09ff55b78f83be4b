import { expect } from "vitest";
import { SeededDice } from "../../../core/dice/seeded.ts";
import { playOn } from "../../../core/engine.ts";
import { Counter } from "../../../core/statistics/counter.ts";
import { endingFrom, Parts } from "../../../runner/parts.ts";
import { warhammerEngine } from "../engine.ts";

/** Plays some trials in parts and plainly, and compares each pair of endings. */
export function expectPartsToAgree(play, trials) {
  const machine = warhammerEngine.start(play);
  const parts = new Parts(machine.inParts, new SeededDice("1"));
  for (let trial = 0; trial < trials; trial++) {
    const plain = playOn(machine, machine.initial(), new SeededDice("1", trial));
    expect(endingFrom(parts.play(trial, new Counter())), `trial ${trial}`).toEqual(plain);
  }
}
