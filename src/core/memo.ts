import { deepEqual } from "fast-equals";

/** Answers kept in each of the two generations, counted by weight: 1 is about a hundred bytes. */
const GENERATION = 250_000;

/** With `check`, every remembered answer is worked out again, and one that differs is an error. */
export type MemoMode = "on" | "off" | "check";

/** One level for each argument. */
type Branch = Map<unknown, unknown>;

interface Store {
  young: Branch;
  old: Branch;
}

const stores: Store[] = [];
let mode: MemoMode = "on";
let room = GENERATION;

/** Runs `work` with every memoised function in the given mode. */
export function withMemo<T>(during: MemoMode, work: () => T): T {
  const before = mode;
  mode = during;
  try {
    return work();
  } finally {
    mode = before;
  }
}

export function memoMode(): MemoMode {
  return mode;
}

function find(root: Branch, keys: readonly unknown[]): unknown {
  let at: unknown = root.get(keys.length);
  for (let i = 0; i < keys.length && at !== undefined; i++) at = (at as Branch).get(keys[i]);
  return at;
}

function keep(store: Store, keys: readonly unknown[], kept: unknown, weight: number): void {
  // What was not asked for since the last turnover is let go, and the rest stays.
  if (room <= 0) {
    for (const each of stores) [each.old, each.young] = [each.young, new Map()];
    room = GENERATION;
  }
  let branch = store.young;
  let key: unknown = keys.length;
  for (const next of keys) {
    if (!branch.has(key)) {
      branch.set(key, new Map());
      room -= 2;
    }
    branch = branch.get(key) as Branch;
    key = next;
  }
  branch.set(key, kept);
  room -= weight;
}

type Weight<Answer> = number | ((answer: Answer) => number);

const NOTHING = Symbol("undefined");

function remembering<Args extends readonly unknown[], Answer>(
  work: (...args: Args) => Answer,
  weight: Weight<Answer>,
): (...args: Args) => Answer {
  const store: Store = { young: new Map(), old: new Map() };
  stores.push(store);
  return (...args) => {
    let kept = find(store.young, args);
    if (kept === undefined) {
      kept = find(store.old, args) ?? work(...args) ?? NOTHING;
      keep(store, args, kept, typeof weight === "number" ? weight : kept === NOTHING ? 1 : weight(kept as Answer));
    }
    return (kept === NOTHING ? undefined : kept) as Answer;
  };
}

/**
 * Remembers a pure function's answers. Its arguments are the key, by identity, so they must never change, and it may
 * read nothing else. Define it at the top of a module, where it cannot see a trial's state. Put the arguments that
 * vary most last.
 */
export function memoised<Args extends readonly unknown[], Answer>(
  work: (...args: Args) => Answer,
  { weight = 1, same = deepEqual }: { weight?: Weight<Answer>; same?: (a: Answer, b: Answer) => boolean } = {},
): (...args: Args) => Answer {
  const remembered = remembering(work, weight);
  return (...args) => {
    if (mode === "on") return remembered(...args);
    const fresh = withMemo("off", () => work(...args));
    if (mode === "off") return fresh;
    const kept = remembered(...args);
    if (!same(kept, fresh)) throw new Error(`A remembered answer is not the one worked out again: ${work}`);
    return kept;
  };
}

/**
 * Makes one object for equal arguments, so that it can be a key, whatever the mode. After a long time unused it may be
 * made again, so two objects that are not the same may still be equal.
 */
export function interned<Args extends readonly unknown[], Value extends object>(
  make: (...args: Args) => Value,
  weight: number = 1,
): (...args: Args) => Value {
  return remembering(make, weight);
}

/** The same items always give the same list. */
export const listOf: <Items extends readonly unknown[]>(...items: Items) => Readonly<Items> = interned(
  (...items: never) => items,
) as never;
