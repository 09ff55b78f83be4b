import type { TrialEvent } from "../engine.ts";

/** How many trials gave each value. */
export type Counts = Map<number, number>;

/** Trials that ended with the same kind and harm. */
export interface Alike {
  count: number;
  firstTrial: number;
}

/** Whole numbers only, so that merging in any order gives the same tally. Exact odds put chances in their place. */
export interface Tally {
  trials: number;
  /** One for each of an ending's values. */
  readonly values: Counts[];
  readonly events: Map<string, number>;
  /** By kind of ending, then by harm. */
  readonly harm: Map<number, Map<number, Alike>>;
  /** The first trial that was each kind of example. */
  readonly examples: Map<string, number>;
  /** For comparing plays trial by trial: see `pairs.ts`. */
  sums?: Float64Array;
}

export function emptyTally(): Tally {
  return { trials: 0, values: [], events: new Map(), harm: new Map(), examples: new Map() };
}

export function add<Key>(counts: Map<Key, number>, key: Key, count: number): void {
  counts.set(key, (counts.get(key) ?? 0) + count);
}

export function addHarm(tally: Tally, kind: number, harm: number, count: number, firstTrial: number): void {
  let ofKind = tally.harm.get(kind);
  if (!ofKind) {
    ofKind = new Map();
    tally.harm.set(kind, ofKind);
  }
  const known = ofKind.get(harm);
  if (known) {
    known.count += count;
    known.firstTrial = Math.min(known.firstTrial, firstTrial);
  } else ofKind.set(harm, { count, firstTrial });
}

export function addExample({ examples }: Tally, example: string, trial: number): void {
  examples.set(example, Math.min(trial, examples.get(example) ?? Infinity));
}

export function mergeInto(tally: Tally, other: Tally): void {
  tally.trials += other.trials;
  other.values.forEach((counts, i) => {
    tally.values[i] ??= new Map();
    for (const [value, count] of counts) add(tally.values[i], value, count);
  });
  for (const [event, count] of other.events) add(tally.events, event, count);
  for (const [kind, ofKind] of other.harm) {
    for (const [harm, { count, firstTrial }] of ofKind) addHarm(tally, kind, harm, count, firstTrial);
  }
  for (const [example, trial] of other.examples) addExample(tally, example, trial);
  if (!other.sums) return;
  tally.sums ??= new Float64Array(other.sums.length);
  for (let i = 0; i < other.sums.length; i++) tally.sums[i] += other.sums[i];
}

/** Each event with its share of the trials, in an order that does not depend on how the tally was merged. */
export function eventShares(tally: Tally): { event: TrialEvent; share: number }[] {
  return [...tally.events]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([key, count]) => ({ event: JSON.parse(key) as TrialEvent, share: count / tally.trials }));
}
