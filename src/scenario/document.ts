import type { Path } from "./bad-input.ts";

/** A scenario, or a part of one, as plain data. It is never changed in place, so plays and sweep points share parts. */
export type Document = Readonly<Record<string, unknown>>;

type Key = string | number;

/** One value of a mapping or list, with the line that gave it. */
export interface Entry {
  readonly key: Key;
  readonly value: unknown;
  readonly line?: number;
}

const lines = new WeakMap<object, Map<Key, number | undefined>>();

export function isMapping(value: unknown): value is Document {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function childOf(parent: unknown, key: Key): unknown {
  const has = typeof parent === "object" && parent !== null && Object.hasOwn(parent, key);
  return has ? (parent as Document)[key] : undefined;
}

export function entriesOf(parent: Document | readonly unknown[]): Entry[] {
  const known = lines.get(parent);
  const pairs: [Key, unknown][] = Array.isArray(parent) ? [...parent.entries()] : Object.entries(parent);
  return pairs.map(([key, value]) => ({ key, value, line: known?.get(key) }));
}

export function mappingOf(entries: readonly Entry[]): Document {
  const mapping = Object.fromEntries(entries.map(({ key, value }) => [key, value]));
  lines.set(mapping, new Map(entries.map(({ key, line }) => [key, line])));
  return mapping;
}

export function listOf(entries: readonly Omit<Entry, "key">[]): unknown[] {
  const list = entries.map(({ value }) => value);
  lines.set(list, new Map(entries.map(({ line }, index) => [index, line])));
  return list;
}

/** What a path calls an item of a list, other than its position. */
export function nameOf(item: unknown): string | undefined {
  const name = childOf(item, "name") ?? childOf(item, "datasheet");
  return typeof name === "string" || typeof name === "number" ? String(name) : undefined;
}

/** The nearest line to a path, and the path in a player's words as far as the file spells it out. */
export function locate(document: unknown, path: Path): { line?: number; field: string } {
  const words: Key[] = [];
  let line: number | undefined;
  let written = 0;
  let at = document;
  for (const key of path) {
    const here = typeof at === "object" && at !== null ? lines.get(at)?.get(key) : undefined;
    at = childOf(at, key);
    words.push((typeof key === "number" && nameOf(at)?.slice(0, 40)) || key);
    if (here !== undefined) [line, written] = [here, words.length];
  }
  return { line, field: words.slice(0, written).join(".") };
}
