import type { Watcher } from "../../../core/parts.ts";

/** A battle or a unit. */
interface Watchable {
  readonly watcher: Watcher | undefined;
}

type Loose = (...args: unknown[]) => unknown;

/**
 * Asks a question as a part of its own (see `core/parts.ts`). Whoever asks then depends on its answer alone, and not on
 * all that it looked at. Where the rules are cut into parts changes only their speed.
 */
export function ask<Args extends [Watchable, ...unknown[]], Answer>(
  question: (...args: Args) => Answer,
  ...args: Args
): Answer {
  const { watcher } = args[0];
  return watcher ? (watcher.call(question as Loose, args) as Answer) : question(...args);
}

/** Makes a rule a part of its own, wherever it is played. */
export function part<Args extends [{ readonly battle: Watchable }, ...unknown[]], Answer>(
  rule: (...args: Args) => Answer,
): (...args: Args) => Answer {
  return (...args) => {
    const { watcher } = args[0].battle;
    return watcher ? (watcher.call(rule as Loose, args) as Answer) : rule(...args);
  };
}
