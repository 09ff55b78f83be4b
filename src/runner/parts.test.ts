import { expect, test } from "vitest";
import { purposeOf } from "../core/dice/dice.ts";
import { SeededDice } from "../core/dice/seeded.ts";
import { Counter } from "../core/statistics/counter.ts";
import { endingFrom, Parts } from "./parts.ts";

const CELLS = 4;
const TRIALS = 3000;

/** Keeps cells and calls parts in the plainest way. */
function plainWatcher(dice) {
  const cells = [];
  return {
    dice,
    cellFor: (initial) => cells.push(initial) - 1,
    read: (cell) => cells[cell],
    write: (cell, value) => cells.splice(cell, 1, value),
    call: (part, args) => part(...args),
  };
}

const best = (dice, count) => Math.max(0, ...Array.from({ length: count }, () => dice.total(1, 3)));

/** Parts that read, write, roll and call each other, each choosing what to do next by all that it has been told. */
function tangle(seed) {
  return (watcher) => {
    for (let cell = 0; cell < CELLS; cell++) watcher.cellFor([cell]);
    const wander = (depth, [start]) => {
      let at = start + seed;
      for (let step = 0; step < 5; step++) {
        const [cell, dice] = [(at >> 3) % CELLS, watcher.dice.for(purposeOf("roll", at % 2))];
        const moves = [
          () => watcher.read(cell)[0],
          () => watcher.read(cell)[0],
          () => {
            watcher.write(cell, [at % 3]);
            return 1;
          },
          () => dice.total(1, 2),
          () => dice.merged(best, at % 3),
          () => (depth > 0 ? watcher.call(wander, [depth - 1, [at % 4]]).at : 0),
          () => (depth > 0 ? 2 * watcher.call(wander, [0, [1]]).at : 0),
        ];
        at = (at * 31 + 2 * moves[at % moves.length]() + 17) % 1009;
      }
      return { at: (at % 4) / 2 };
    };
    const share = (cell) => () => {
      const [value] = watcher.read(cell);
      const values = Array.from({ length: CELLS }, (_, i) => (i === cell ? value : Number.NaN));
      return { values, events: value ? [`event ${cell}`] : [], harm: value * cell, kind: value % 2 };
    };
    return {
      play: () => [0, 1, 2].map((start) => watcher.call(wander, [2, [start]])),
      measures: Array.from({ length: CELLS }, (_, cell) => share(cell)),
    };
  };
}

test.each([1, 2, 3, 4, 5, 6])("tangle %i of parts is counted as if each trial were played afresh", (seed) => {
  const parts = new Parts(tangle(seed), new SeededDice("1"));
  const [counted, afresh] = [new Counter(), new Counter()];
  for (let trial = 0; trial < TRIALS; trial++) {
    parts.play(trial, counted);
    const { play, measures } = tangle(seed)(plainWatcher(new SeededDice("1", trial)));
    play();
    afresh.add(endingFrom(measures.map((measure) => measure())), 1, trial);
  }
  parts.settle(counted);
  const tally = afresh.finish();
  expect(tally.values.some((counts) => counts.size > 1)).toBe(true);
  expect(counted.finish()).toEqual(tally);
});

function playedIn(play) {
  const parts = new Parts((watcher) => ({ play: play(watcher), measures: [] }), new SeededDice("1"));
  for (let trial = 0; trial < TRIALS; trial++) parts.play(trial, new Counter());
}

test("a part runs once for each thing that it is told, whatever the other parts were", () => {
  let runs = 0;
  playedIn((watcher) => {
    const cells = Array.from({ length: 10 }, () => watcher.cellFor(0));
    const rollInto = (cell) => {
      runs++;
      watcher.write(cell, watcher.dice.total(1));
    };
    return () => cells.map((cell) => watcher.call(rollInto, [cell]));
  });
  expect(runs).toBe(10 * 6);
});

test("a part that keeps something outside the state is found out", () => {
  let isFirst = true;
  const fickle = (watcher) => () => {
    if (isFirst) watcher.dice.total(1);
    isFirst = false;
  };
  expect(() => playedIn(fickle)).toThrow("did otherwise");
});
