import type { Ending, TrialEvent } from "../engine.ts";

/** How many trials gave each value. */
export type Counts = Map<number, number>;

/** Whole-number counts only, so that merging in any order gives the same tally. */
export interface Tally {
  trials: number;
  /** One for each of an ending's values. */
  readonly values: Counts[];
  readonly events: Map<string, number>;
  readonly harm: Map<number, { count: number; firstTrial: number }>;
  /** The first trial that was each kind of example. */
  readonly examples: Map<string, number>;
}

export function emptyTally(): Tally {
  return { trials: 0, values: [], events: new Map(), harm: new Map(), examples: new Map() };
}

function add<Key>(counts: Map<Key, number>, key: Key, count: number): void {
  counts.set(key, (counts.get(key) ?? 0) + count);
}

function addHarm(tally: Tally, harm: number, count: number, firstTrial: number): void {
  const known = tally.harm.get(harm);
  if (known) {
    known.count += count;
    known.firstTrial = Math.min(known.firstTrial, firstTrial);
  } else tally.harm.set(harm, { count, firstTrial });
}

function addExample({ examples }: Tally, example: string, trial: number): void {
  examples.set(example, Math.min(trial, examples.get(example) ?? Infinity));
}

/** Counts `count` trials that ended alike, of which `firstTrial` was the earliest. */
export function addEnding(tally: Tally, ending: Ending, count: number, firstTrial: number): void {
  const { values, events, harm, example } = ending;
  tally.trials += count;
  while (tally.values.length < values.length) tally.values.push(new Map());
  for (let i = 0; i < values.length; i++) add(tally.values[i], values[i], count);
  for (const event of events) add(tally.events, event, count);
  addHarm(tally, harm, count, firstTrial);
  if (example) addExample(tally, example, firstTrial);
}

export function mergeInto(tally: Tally, other: Tally): void {
  tally.trials += other.trials;
  other.values.forEach((counts, i) => {
    tally.values[i] ??= new Map();
    for (const [value, count] of counts) add(tally.values[i], value, count);
  });
  for (const [event, count] of other.events) add(tally.events, event, count);
  for (const [harm, { count, firstTrial }] of other.harm) addHarm(tally, harm, count, firstTrial);
  for (const [example, trial] of other.examples) addExample(tally, example, trial);
}

/** Each event with its share of the trials, in an order that does not depend on how the tally was merged. */
export function eventShares(tally: Tally): { event: TrialEvent; share: number }[] {
  return [...tally.events]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([key, count]) => ({ event: JSON.parse(key) as TrialEvent, share: count / tally.trials }));
}
