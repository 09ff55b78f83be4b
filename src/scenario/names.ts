import leven from "leven";
import { oneOf } from "../core/words/text.ts";

const MOST_LISTED = 12;
const MOST_QUOTED = 60;

/**
 * Keys, verbs, ids and names are the same if they fold to the same text: "Deadly Demise" is "deadlydemise". What
 * changes a number is kept: the sign in "Bonus -1", and the gap in "Turns 1-2".
 */
export function fold(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/(?<![\p{L}\p{N}])\p{Pd}(?=\.?\d|d\d)/gu, "−")
    .replace(/(?<=\d)[\s_\p{Pd}'‘’"“”]+(?=\d)/gu, "·")
    .replace(/[\s_\p{Pd}'‘’"“”]/gu, "");
}

/** The items that have the name. Failing that, those that have it with the spaces left out: "Bonus-1" for "Bonus -1". */
export function called<Item>(name: string, items: readonly Item[], nameOf: (item: Item) => string): Item[] {
  const wanted = fold(name);
  const exact = items.filter((item) => fold(nameOf(item)) === wanted);
  return exact.length > 0 ? exact : items.filter((item) => fold(nameOf(item).replace(/\s/g, "")) === wanted);
}

/** A value as the player wrote it, cut short for a message. */
export function quoted(value: unknown): string {
  const text = typeof value === "object" ? JSON.stringify(value) : String(value);
  const shown = text.length > MOST_QUOTED ? `${text.slice(0, MOST_QUOTED)}…` : text;
  return typeof value === "string" ? `"${shown}"` : shown;
}

/** Whether "fnp" or "ld" is short for the name. */
function abbreviates(short: string, name: string): boolean {
  let next = 0;
  for (const letter of name) if (letter === short[next]) next++;
  return short[0] === name[0] && next === short.length;
}

function holds(whole: string, part: string): boolean {
  return part.length > 2 && whole.includes(part);
}

/** Swapping two letters is one slip of the fingers, though it takes two edits to mend. */
function slipsBetween(word: string, name: string): number {
  const edits = leven(word, name);
  const sorted = (text: string): string => [...text].sort().join("");
  return edits === 2 && sorted(word) === sorted(name) ? 1 : edits;
}

/** The name that a misspelling or an abbreviation most likely means, if any is near. */
export function nearest(written: string, names: readonly string[]): string | undefined {
  const word = fold(written.slice(0, 2 * MOST_QUOTED));
  const ranked = names
    .map((name) => ({ name, folded: fold(name), distance: slipsBetween(word, fold(name)) }))
    .sort((a, b) => a.distance - b.distance);
  const near = (most: number): (typeof ranked)[number] | undefined => ranked.find(({ distance }) => distance <= most);
  const related =
    ranked.find(({ folded }) => word.length > 2 && folded.startsWith(word)) ??
    ranked.find(({ folded }) => abbreviates(word, folded) || holds(word, folded) || holds(folded, word));
  return (near(word.length > 2 ? 1 : 0) ?? related ?? near(Math.floor((word.length - 1) / 2)))?.name;
}

/** Ends a message about an unknown name with the nearest valid one, or else with the choice. */
export function suggestion(written: string, names: readonly string[]): string {
  const best = nearest(written, names);
  if (best !== undefined) return `Did you mean ${quoted(best)}?`;
  if (names.length === 0) return "There is none to choose from.";
  const more = names.length > 3 * MOST_LISTED ? `, or one of ${names.length - MOST_LISTED} more` : "";
  return `Choose from ${more ? names.slice(0, MOST_LISTED).join(", ") : oneOf(names)}${more}.`;
}
