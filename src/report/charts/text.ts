import { plain } from "../../core/words/text.ts";

const WIDTHS: readonly (readonly [RegExp, number])[] = [
  [/[ijlI.,:;'|! ·]/, 0.29],
  [/[ftr()[\]"/]/, 0.39],
  [/[mwM]/, 0.93],
  [/[W%@…—]/, 1.04],
  [/[A-Z]/, 0.73],
  [/[a-z]/, 0.59],
  [/[ -\u024f]/, 0.65],
  [/[\u0250-\u1fff]/, 0.72],
];

const known = new Map<string, number>();

function letterWidth(letter: string): number {
  if (!known.has(letter)) known.set(letter, WIDTHS.find(([letters]) => letters.test(letter))?.[1] ?? 1.05);
  return known.get(letter) ?? 1;
}

/** A slightly generous guess at the width of text in pixels, so that layout needs neither a canvas nor the font. */
export function textWidth(text: string, size: number): number {
  let ems = 0;
  for (const letter of text) ems += letterWidth(letter);
  return ems * size;
}

function lettersThatFit(letters: readonly string[], width: number, size: number): number {
  let used = 0;
  const first = letters.findIndex((letter) => {
    used += letterWidth(letter) * size;
    return used > width;
  });
  return first < 0 ? letters.length : first;
}

/** One line that fits. It loses its middle, since names that differ often differ at the end. */
export function fitted(text: string, width: number, size: number): string {
  const letters = [...plain(text)];
  if (lettersThatFit(letters, width, size) === letters.length) return letters.join("");
  const room = width - size;
  const head = letters.slice(0, lettersThatFit(letters, room * 0.65, size));
  const tail = letters.slice(letters.length - lettersThatFit(letters.toReversed(), room * 0.35, size));
  return `${head.join("").trimEnd()}…${tail.join("").trimStart()}`;
}

/** At most `most` lines that fit, broken between words where it can. */
export function wrapped(text: string, width: number, size: number, most: number): string[] {
  const letters = [...plain(text).trim()];
  const fit = lettersThatFit(letters, width, size);
  if (most === 1 || fit === letters.length) return [fitted(letters.join(""), width, size)];
  const space = letters.lastIndexOf(" ", fit);
  const end = space > 0 ? space : fit;
  return [letters.slice(0, end).join(""), ...wrapped(letters.slice(end).join(""), width, size, most - 1)];
}
