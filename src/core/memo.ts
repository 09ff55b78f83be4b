import { deepEqual } from "fast-equals";

/** Answers kept in each of the two generations, counted by weight: 1 is about a hundred bytes. */
const GENERATION = 300_000;

/** With `check`, every remembered answer is worked out again, and one that differs is an error. */
export type MemoMode = "on" | "off" | "check";

/** One level for each argument. Most have a single way on, which is kept outside the map. */
class Branch {
  key: unknown = undefined;
  next: Branch | undefined = undefined;
  others: Map<unknown, Branch> | undefined = undefined;
  answer: unknown = undefined;
}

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
  let at: Branch | undefined = root;
  for (let i = 0; i < keys.length && at !== undefined; i++) at = at.key === keys[i] ? at.next : at.others?.get(keys[i]);
  return at?.answer;
}

function branchFor(from: Branch, key: unknown): Branch {
  const known = from.key === key ? from.next : from.others?.get(key);
  if (known) return known;
  const branch = new Branch();
  room--;
  if (!from.next) [from.key, from.next] = [key, branch];
  else if (from.others) from.others.set(key, branch);
  else {
    from.others = new Map([[key, branch]]);
    room -= 2;
  }
  return branch;
}

function keep(store: Store, keys: readonly unknown[], answer: unknown, weight: number): void {
  // What was not asked for since the last turnover is let go, and the rest stays.
  if (room <= 0) {
    for (const each of stores) [each.old, each.young] = [each.young, new Branch()];
    room = GENERATION;
  }
  let at = store.young;
  for (const key of keys) at = branchFor(at, key);
  at.answer = answer;
  room -= weight;
}

type Weight<Answer> = number | ((answer: Answer) => number);

const NOTHING = Symbol("undefined");

/** Gives a function that takes the arguments as one list, so that they are copied only once. */
function remembering<Args extends readonly unknown[], Answer>(
  work: (...args: Args) => Answer,
  weight: Weight<Answer>,
): (args: Args) => Answer {
  const store: Store = { young: new Branch(), old: new Branch() };
  stores.push(store);
  return (args) => {
    let kept = find(store.young, args);
    if (kept === undefined) {
      kept = find(store.old, args) ?? work(...args) ?? NOTHING;
      keep(store, args, kept, typeof weight === "number" ? weight : kept === NOTHING ? 0 : weight(kept as Answer));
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
  { weight = 0, same = deepEqual }: { weight?: Weight<Answer>; same?: (a: Answer, b: Answer) => boolean } = {},
): (...args: Args) => Answer {
  const remembered = remembering(work, weight);
  return (...args) => {
    if (mode === "on") return remembered(args);
    const fresh = withMemo("off", () => work(...args));
    if (mode === "off") return fresh;
    const kept = remembered(args);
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
  weight: Weight<Value> = 1,
): (...args: Args) => Value {
  const remembered = remembering(make, weight);
  return (...args) => remembered(args);
}

/** The same items always give the same list. */
export const listOf: <Items extends readonly unknown[]>(...items: Items) => Readonly<Items> = interned(
  (...items: never) => items,
) as never;
