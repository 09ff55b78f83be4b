import { Dice, rollDice, type Stream } from "../core/dice/dice.ts";
import type { Ending, Trial } from "../core/engine.ts";
import { addEnding, type Tally } from "../core/statistics/tally.ts";

const MOST_BRANCHES = 200_000;
const MOST_VALUES = 250_000;

/** A roll that a trial asked for, and what followed each result of it so far. */
interface Roll {
  readonly count: number;
  readonly sides: number;
  readonly need: number;
  readonly next: (Roll | undefined)[];
  /** Set on a leaf, which rolls nothing. */
  readonly ending: Ending | undefined;
  reached: number;
  firstTrial: number;
}

function node(count: number, sides: number, need: number, ending?: Ending): Roll {
  return { count, sides, need, next: [], ending, reached: 0, firstTrial: 0 };
}

/** Gives a trial the results that were already rolled for it, then rolls on and notes what it asks for. */
class ResumedDice extends Dice {
  readonly results: number[] = [];
  readonly asked: Roll[] = [];
  private known = 0;
  private used = 0;
  private noting = false;

  resume(stream: Stream, known: number, noting: boolean): void {
    this.stream = stream;
    this.known = known;
    this.used = 0;
    this.noting = noting;
    this.asked.length = 0;
  }

  protected override roll(count: number, sides: number, need: number): number {
    if (this.used < this.known) return this.results[this.used++];
    const result = rollDice(this.stream, count, sides, need);
    if (this.noting) {
      this.asked.push(node(count, sides, need));
      this.results[this.used++] = result;
    }
    return result;
  }
}

/**
 * Remembers which roll a trial asks for after each run of results, and how it then ends. Every die of every trial
 * is still rolled, but the rules and the geometry run only the first time that the dice fall a given way.
 */
export class RollTree {
  private readonly trial: Trial;
  private readonly dice = new ResumedDice(Math.random);
  private readonly root: Roll = node(0, 1, 0);
  private readonly reachedLeaves: Roll[] = [];
  private branchesLeft: number;
  private valuesLeft = MOST_VALUES;

  constructor(trial: Trial, remember: boolean) {
    this.trial = trial;
    this.branchesLeft = remember ? MOST_BRANCHES : 0;
  }

  /** Plays trials from `first` up to but not including `end`. Call `settle` before reading the tally. */
  play(stream: Stream, first: number, end: number, tally: Tally): void {
    const { results } = this.dice;
    for (let trial = first; trial < end; trial++) {
      let last = this.root;
      let at = last.next[0];
      let depth = 0;
      while (at !== undefined && at.ending === undefined) {
        const result = rollDice(stream, at.count, at.sides, at.need);
        results[depth++] = result;
        last = at;
        at = at.next[result];
      }
      if (at === undefined) addEnding(tally, this.explore(stream, last, depth), 1, trial);
      else if (at.reached++ === 0) {
        at.firstTrial = trial;
        this.reachedLeaves.push(at);
      }
    }
  }

  /** Adds the trials that ended in a remembered way to the tally. */
  settle(tally: Tally): void {
    for (const leaf of this.reachedLeaves.splice(0)) {
      addEnding(tally, leaf.ending as Ending, leaf.reached, leaf.firstTrial);
      leaf.reached = 0;
    }
  }

  private explore(stream: Stream, last: Roll, depth: number): Ending {
    const growing = this.branchesLeft > 0 && this.valuesLeft > 0;
    this.dice.resume(stream, depth, growing);
    const ending = this.trial(this.dice);
    if (!growing) return ending;
    let parent = last;
    [...this.dice.asked, node(0, 0, 0, ending)].forEach((roll, i) => {
      const result = depth + i === 0 ? 0 : this.dice.results[depth + i - 1];
      parent.next[result] = roll;
      parent = roll;
      this.branchesLeft -= result + 8;
    });
    this.valuesLeft -= ending.values.length;
    return ending;
  }
}
