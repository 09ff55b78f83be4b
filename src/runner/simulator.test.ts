import { expect, test } from "vitest";
import { purposeOf } from "../core/dice/dice.ts";
import { withMemo } from "../core/memo.ts";
import { Simulator } from "./simulator.ts";

/** Each step adds what it rolls to a score. */
function simulatorOf(steps, caches = true, changes = {}) {
  const machine = {
    initial: () => ({ step: 0, score: 0 }),
    isOver: ({ step }) => step === steps.length,
    step(state, dice) {
      state.score += steps[state.step++](dice, state.score);
    },
    copy: (state) => ({ ...state }),
    describe: ({ step, score }, into) => into.push(step, score),
    measure: ({ score }) => ({ values: [score, -score / 4], events: score % 2 ? ["odd"] : [], harm: score }),
    ...changes,
  };
  return new Simulator({ start: () => machine }, { play: {} }, "1", caches);
}

const OTHER = purposeOf("other");
const die = (dice) => dice.total(1);
const many = (dice) => new Array(12).fill(0).reduce((sum) => sum + dice.total(1), 0);
const volley = (dice, shots) => dice.for(OTHER).successes(dice.successes(shots, 3), 4);
const uneven = (dice, score) => (score % 2 ? die(dice) : dice.total(dice.successes(4, 3), 3) + dice.happen(2, 0.3));

test.each([
  ["no steps", []],
  ["no dice", [() => 1, () => 2]],
  ["paths that merge after different numbers of rolls", [uneven, () => 1, uneven, () => 0, () => 0, uneven]],
  ["merged calls among rolls", [die, (dice, score) => die(dice) + dice.merged(volley, score) + die(dice), uneven]],
  ["a step with too many ways to fall", [die, many, uneven]],
  ["too many states", [die, ...new Array(6).fill((dice, score) => score * 99 + dice.total(1, 100)), () => 1]],
])("counts the same as playing each trial afresh, with %s", (_, steps) => {
  const [remembering, plain] = [simulatorOf(steps), simulatorOf(steps, false)];
  const pairing = { groups: 100, metrics: 2 };
  for (const first of [30_000, 0]) {
    expect(remembering.tally(first, first + 30_000, pairing)).toEqual(plain.tally(first, first + 30_000, pairing));
  }
  expect(remembering.tell(17, false).values[0]).toBe([...plain.tally(17, 18).values[0].keys()][0]);
});

test("plays a step once for each state before it and each way for its own dice to fall", () => {
  let played = 0;
  const counted = (dice) => {
    played++;
    return dice.successes(1, 4);
  };
  simulatorOf(new Array(6).fill(counted)).tally(0, 20_000);
  expect(played).toBe(2 * (1 + 2 + 3 + 4 + 5 + 6));
});

test("the check notices a state that is not described in full", () => {
  const forgetful = () => simulatorOf([die, die], true, { describe: ({ step }, into) => into.push(step) });
  expect(() => withMemo("check", () => forgetful().tally(0, 100))).toThrow("ends otherwise");
  expect(withMemo("check", () => simulatorOf([die, die]).tally(0, 100)).trials).toBe(100);
});
