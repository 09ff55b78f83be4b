import type { Path } from "../../scenario/bad-input.ts";
import { isMapping } from "../../scenario/document.ts";
import { fold } from "../../scenario/names.ts";

export type { Path };

export type Mapping = Readonly<Record<string, unknown>>;

export function isSameName(a: unknown, b: unknown): boolean {
  return fold(String(a)) === fold(String(b));
}

/** The reader takes one item for a list of one, and words with commas between them for a list of words. */
function asList(value: unknown): readonly unknown[] {
  if (typeof value === "string") return value.split(",").map((word) => word.trim());
  return value === undefined ? [] : [value].flat();
}

/** Keys match as the reader matches them, so a form finds `Deadly Demise` when it asks for `deadlyDemise`. */
export function valueAt(data: unknown, path: Path): unknown {
  return path.reduce((parent: unknown, key) => {
    if (typeof key === "number") return asList(parent)[key];
    if (!isMapping(parent)) return undefined;
    return Object.entries(parent).find(([written]) => isSameName(written, key))?.[1] ?? undefined;
  }, data);
}

export function listAt(data: unknown, path: Path): readonly unknown[] {
  return asList(valueAt(data, path));
}

/** The path of each item of a list. */
export function itemsAt(data: unknown, path: Path): Path[] {
  return listAt(data, path).map((_, index) => [...path, index]);
}

/** A word or a number as written; nothing for anything else. */
export function textAt(data: unknown, path: Path): string | undefined {
  const value = valueAt(data, path);
  return value === undefined || typeof value === "object" ? undefined : String(value);
}

export function pathKey(path: Path): string {
  return path.map((key) => fold(String(key))).join("/");
}

export function transportPaths(data: unknown): Path[] {
  return valueAt(data, ["transport"]) === undefined ? itemsAt(data, ["transports"]) : [["transport"]];
}

/** The name that is written, or else the datasheet. */
export function nameAt(data: unknown, path: Path): string | undefined {
  return textAt(data, [...path, "name"]) ?? textAt(data, [...path, "datasheet"]);
}

/** `wanted`, or "`wanted` 2" and so on if that is taken. */
export function unusedName(wanted: string, taken: readonly unknown[]): string {
  const isFree = (name: string): boolean => !taken.some((other) => isSameName(other, name));
  let name = wanted;
  for (let count = 2; !isFree(name); count++) name = `${wanted} ${count}`;
  return name;
}

export function isYes(value: unknown): boolean {
  return /^(true|yes|y|on)$/i.test(String(value));
}
