import { sampleCorrelation, sum } from "simple-statistics";
import { describe, expect, test } from "vitest";
import { listOf, withMemo } from "../memo.ts";
import { purposeOf } from "./dice.ts";
import { oddsOf, oddsWithin, TooMuchWork, withEffort } from "./odds.ts";
import { OpenDice } from "./open.ts";
import { SeededDice } from "./seeded.ts";

const TRIALS = 20_000;
const [CHARGE, SAVE] = [purposeOf("charge"), purposeOf("save")];

function sample(roll, seed = "1", trials = TRIALS) {
  const dice = new SeededDice(seed);
  return Array.from({ length: trials }, (_, trial) => {
    dice.startTrial(trial);
    return roll(dice);
  });
}

/** Every way that three dice can fall, with faces from `from` to 6. */
function threeDice(from) {
  const faces = [1, 2, 3, 4, 5, 6].filter((face) => face >= from);
  return faces.flatMap((a) => faces.flatMap((b) => faces.map((c) => [a, b, c])));
}

const howMany = (wanted) => (faces) => faces.filter(wanted).length;
const shareOf = (values, value) => values.filter((each) => each === value).length / values.length;
const noise = (chance) => 4.5 * Math.sqrt((chance * (1 - chance)) / TRIALS) + 1e-12;

describe.each([
  ["total", (dice) => dice.total(3), 1, sum],
  ["successes", (dice) => dice.successes(3, 3), 1, howMany((face) => face >= 3)],
  ["successes on 1+", (dice) => dice.successes(3, 0), 1, () => 3],
  ["successes on 7+", (dice) => dice.successes(3, 8), 1, () => 0],
  ["split", (dice) => dice.split(3, 3, 6), 3, howMany((face) => face === 6)],
  ["split that all pass", (dice) => dice.split(3, 4, 2), 4, () => 3],
  ["showing", (dice) => dice.showing(3, 4), 4, howMany((face) => face === 4)],
  ["showing a six", (dice) => dice.showing(3, 6), 6, () => 3],
])("%s", (_, roll, from, read) => {
  const results = threeDice(from).map(read);

  test("has the odds of counting every way, exactly and when sampled", () => {
    const sampled = sample(roll);
    expect(oddsOf(roll)).toHaveLength(new Set(results).size);
    for (const { outcome, chance } of oddsOf(roll)) {
      expect(chance).toBeCloseTo(shareOf(results, outcome), 13);
      expect(Math.abs(shareOf(sampled, outcome) - chance)).toBeLessThan(noise(chance));
    }
  });

  test("is replayed with faces that give the run's result, and that fall fairly", () => {
    const shown = sample(roll).map((result, trial) => {
      const dice = new OpenDice("1", trial);
      const [again, faces] = [roll(dice), dice.faces.split(" ").map(Number)];
      if (again !== result || read(faces) !== result) throw new Error(`${dice.faces} is not ${result}`);
      return `${faces[0]} ${faces[2]}`;
    });
    const pairs = threeDice(from).map(([a, , c]) => `${a} ${c}`);
    expect(new Set(shown)).toEqual(new Set(pairs));
    for (const pair of new Set(pairs)) {
      expect(Math.abs(shareOf(shown, pair) - shareOf(pairs, pair))).toBeLessThan(noise(shareOf(pairs, pair)));
    }
  });
});

test.each([
  [(dice) => dice.total(5000), 17_500, (5000 * 35) / 12],
  [(dice) => dice.successes(5000, 6), 5000 / 6, (5000 * 5) / 36],
  [(dice) => dice.happen(5000, 0.999), 4995, 4.995],
])("5,000 dice have the right mean and variance (%#)", (roll, mean, variance) => {
  const expected = (value) => sum(oddsOf(roll).map(({ outcome, chance }) => value(outcome) * chance));
  expect(expected((result) => result)).toBeCloseTo(mean, 8);
  expect(expected((result) => (result - mean) ** 2)).toBeCloseTo(variance, 6);
  expect(roll(new OpenDice("1", 7))).toBe(roll(new SeededDice("1", 7)));
});

describe("luck", () => {
  const charge = (dice) => dice.for(CHARGE).total(1, 100);

  test("for one purpose is not shifted by rolls for another, and a lucky roll is lucky with any dice", () => {
    const plain = sample(charge);
    expect(sample((dice) => [dice.for(SAVE).total(4), charge(dice)][1])).toEqual(plain);
    expect(sample((dice) => dice.for(CHARGE).successes(1, 4))).toEqual(plain.map((roll) => Number(roll > 50)));
  });

  test.each([
    ["another purpose", () => sample((dice) => dice.for(SAVE).total(1, 100))],
    ["the next roll", () => sample((dice) => [charge(dice), charge(dice)][1])],
    ["another seed", () => sample(charge, "2")],
    ["the next trial", () => sample(charge, "1", TRIALS + 1).slice(1)],
    ["a trial 2^32 later", () => sample(charge).map((_, trial) => charge(new SeededDice("1", trial + 2 ** 32)))],
  ])("says nothing of %s", (_, other) => {
    expect(Math.abs(sampleCorrelation(sample(charge), other()))).toBeLessThan(4 / Math.sqrt(TRIALS));
  });

  test("goes back to the caller's purpose after a merged call", () => {
    const save = (dice) => dice.for(SAVE).total(1);
    expect(sample((dice) => [dice.for(CHARGE).merged(save), dice.total(1, 100)][1])).toEqual(sample(charge));
  });
});

describe("exact odds", () => {
  const sixesIn = (dice, count) => (count === 0 ? 0 : dice.merged(sixesIn, count - 1) + dice.successes(1, 6));

  test.each(["on", "off", "check"])("of a deep recursion are those of one roll, with memory %s", (mode) => {
    const count = mode === "check" ? 40 : 400;
    const odds = new Map(withMemo(mode, () => oddsOf(sixesIn, count)).map(({ outcome, chance }) => [outcome, chance]));
    for (const { outcome, chance } of oddsOf((dice) => dice.successes(count, 6))) {
      expect(odds.get(outcome) ?? 0).toBeCloseTo(chance, 13);
    }
  });

  test("merge interned outcomes", () => {
    const odds = oddsOf((dice) => listOf(...[dice.total(1, 2), dice.total(1, 2)].sort()));
    expect(odds).toContainEqual({ outcome: [1, 2], chance: 0.5 });
  });

  test("come to an end for a roll that is tried until it passes", () => {
    const tries = (dice) => (dice.successes(1, 5) ? 1 : 1 + tries(dice));
    expect(sum(oddsOf(tries).map(({ outcome, chance }) => outcome * chance))).toBeCloseTo(3, 12);
  });

  test("are given within a budget or not, whatever is remembered", () => {
    // One path for no dice, and two for each number of sixes among those before.
    const paths = 1 + 2 * (1 + 2 + 3 + 4 + 5);
    for (const mode of ["off", "on", "check"]) {
      const fresh = (dice, count) => (count === 0 ? 0 : dice.merged(fresh, count - 1) + dice.successes(1, 6));
      withMemo(mode, () => {
        expect(oddsWithin(paths - 1, fresh, 5)).toBeUndefined();
        expect(oddsWithin(paths, fresh, 5)).toEqual(oddsOf(fresh, 5));
        expect(oddsWithin(paths - 2, fresh, 5)).toBeUndefined();
      });
    }
  });

  test("stop when the effort is spent", () => {
    const hopeless = (dice) => sum(Array.from({ length: 20 }, () => dice.total(1)));
    expect(() => withEffort(1000, () => oddsOf(hopeless))).toThrow(TooMuchWork);
  });
});
