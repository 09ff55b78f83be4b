import { memoised } from "../memo.ts";
import { Dice, type Roll } from "./dice.ts";
import { NEGLIGIBLE, type Table } from "./tables.ts";

export type Odds<Outcome> = readonly { readonly outcome: Outcome; readonly chance: number }[];

interface Worked {
  readonly odds: Odds<unknown>;
  readonly chances: readonly number[];
  /** The paths that it takes with nothing remembered, those of its `merged` calls included. */
  readonly paths: number;
}

/** Thrown out of `withEffort`. */
export class TooMuchWork extends Error {}

const OVER_BUDGET = Symbol("over budget");
const TOO_RARE = Symbol("too rare");

/** What is left to `oddsWithin`. Remembered odds are charged in full, so that memory cannot change its answer. */
let budget = Infinity;
/** What is left to `withEffort`, which counts only the paths that are really played. */
let effort = Infinity;

/** A roll on the path being played. */
interface Fork {
  readonly chances: readonly number[];
  /** For a `merged` call. */
  readonly odds: Odds<unknown> | undefined;
  /** The chance of getting to it. */
  readonly reached: number;
  place: number;
}

/** Dice that fall each way in turn, like an odometer: the last roll moves on first. */
class EveryWay extends Dice {
  /** Of the path so far. */
  chance: number;
  paths = 0;
  private readonly forks: Fork[] = [];
  private depth = 0;

  constructor(chance: number) {
    super();
    this.chance = chance;
  }

  override merged<Args extends readonly unknown[], Outcome>(roll: Roll<Args, Outcome>, ...args: Args): Outcome {
    if (this.depth === this.forks.length) {
      const { odds, chances, paths } = worked(roll as never, ...args);
      this.spend(paths);
      this.fork(chances, odds);
    }
    const { odds, place } = this.forks[this.depth++];
    return (odds as Odds<Outcome>)[place].outcome;
  }

  spend(paths: number): void {
    this.paths += paths;
    budget -= paths;
    if (budget < 0) throw OVER_BUDGET;
  }

  /** Goes back to the start of the next path, if there is one. */
  turn(): boolean {
    this.depth = 0;
    while (this.forks.length > 0 && !this.moveOn(this.forks[this.forks.length - 1])) this.forks.pop();
    return this.forks.length > 0;
  }

  protected override pick(table: Table): number {
    if (this.depth === this.forks.length) this.fork(table.chances, undefined);
    return this.forks[this.depth++].place;
  }

  private fork(chances: readonly number[], odds: Fork["odds"]): void {
    const fork = { chances, odds, reached: this.chance, place: -1 };
    if (!this.moveOn(fork)) throw TOO_RARE;
    this.forks.push(fork);
  }

  private moveOn(fork: Fork): boolean {
    while (++fork.place < fork.chances.length) {
      this.chance = fork.reached * fork.chances[fork.place];
      if (this.chance >= NEGLIGIBLE) return true;
    }
    return false;
  }
}

/** Calls `play` once for each way that its dice can fall, shares `chance` among them, and counts the paths. */
export function everyWay<Outcome>(
  chance: number,
  play: (dice: Dice) => Outcome,
  found: (outcome: Outcome, chance: number) => void,
): number {
  const dice = new EveryWay(chance);
  const before = budget;
  do {
    if (--effort < 0) throw new TooMuchWork();
    dice.spend(1);
    try {
      found(play(dice), dice.chance);
    } catch (thrown) {
      if (thrown !== TOO_RARE) throw thrown;
    }
  } while (dice.turn());
  budget = before;
  return dice.paths;
}

const worked: (roll: Roll<unknown[], unknown>, ...args: unknown[]) => Worked = memoised(
  (roll: Roll<unknown[], unknown>, ...args: unknown[]): Worked => {
    const byOutcome = new Map<unknown, { outcome: unknown; chance: number }>();
    const paths = everyWay(
      1,
      (dice) => roll(dice, ...args),
      (outcome, chance) => {
        const known = byOutcome.get(outcome);
        if (known) known.chance += chance;
        else byOutcome.set(outcome, { outcome, chance });
      },
    );
    const odds = [...byOutcome.values()];
    return { odds, chances: odds.map(({ chance }) => chance), paths };
  },
  { weight: ({ odds }) => 2 + odds.length },
);

function onBudget(paths: number, roll: Roll<unknown[], unknown>, args: readonly unknown[]): Worked {
  const before = budget;
  budget = paths;
  try {
    return worked(roll, ...args);
  } finally {
    budget = before;
  }
}

/** The exact chance of each outcome of a roll. Outcomes are told apart by identity. */
export function oddsOf<Args extends readonly unknown[], Outcome>(
  roll: Roll<Args, Outcome>,
  ...args: Args
): Odds<Outcome> {
  return onBudget(Infinity, roll as never, args).odds as Odds<Outcome>;
}

/**
 * `oddsOf`, or nothing if that would take more than so many paths with nothing remembered. A `merged` call costs its
 * own paths each time that a new path reaches it, so recurse at the start of a roll, not at its end.
 */
export const oddsWithin: <Args extends readonly unknown[], Outcome>(
  paths: number,
  roll: Roll<Args, Outcome>,
  ...args: Args
) => Odds<Outcome> | undefined = memoised((most: number, roll: Roll<unknown[], unknown>, ...args: unknown[]) => {
  try {
    const { odds, paths } = onBudget(most, roll, args);
    return paths <= most ? odds : undefined;
  } catch (thrown) {
    if (thrown !== OVER_BUDGET) throw thrown;
  }
}) as never;

/** Runs `work`, and throws `TooMuchWork` as soon as it has played more than so many paths. */
export function withEffort<T>(paths: number, work: () => T): T {
  const before = effort;
  effort = paths;
  try {
    return work();
  } finally {
    effort = before;
  }
}
