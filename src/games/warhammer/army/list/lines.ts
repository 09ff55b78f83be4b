import { LIMITS } from "../../../../scenario/limits.ts";
import { ENHANCEMENT, FIGURE, POINTS } from "./vocabulary.ts";

/** A unit's first line, or a title that looks like one: "Char1: 10x Boyz (85 pts): Choppa". */
export interface Headline {
  readonly name: string;
  readonly count?: number;
  readonly points?: number;
  /** What follows the points. */
  readonly rest: string;
}

export interface Line {
  /** Counts from 1. */
  readonly number: number;
  /** Without its bullet or the rules drawn round it, and with single spaces. */
  readonly text: string;
  /** A hollow bullet lies deeper than a solid one, even where pasting has lost the indent. */
  readonly depth: number;
  readonly bulleted: boolean;
  /** Set off as a heading or a frame is: "## Vehicle", "── INFANTRY ──" or "+ WARLORD: …". */
  readonly ruled: boolean;
  readonly followsBlank: boolean;
  /** Present if the line has points in brackets. */
  readonly headline?: Headline;
}

/** No export has a longer line, and the patterns stay quick. */
const LONGEST_LINE = 2000;
const TAB = "    ";
/** Lists that are made for Discord are coloured with these. */
const COLOUR_CODE = /\p{Cc}\[[\d;]*m/gu;
const BULLET = /^(?:[•◦●○▪■‣·└├↳]─* ?|[*.\p{Pd}] )+/u;
const RULE = /^(?:[#+&=─━]|[-_—]{2})[#+=─━_— -]*/u;
const RULE_AT_END = /(?<![+=─━_— -])[+=─━_— -]+$/u;
/** "Char1: ", "[Leader] " or "3. " */
const LABEL = String.raw`^(?:\p{L}+ ?\d+ ?: ?|\[\p{L}+\] |\d{1,2}[.)] )?`;
/** A bare number this small counts models, since no unit costs so little. */
const FEW = String.raw`[12]?\d`;
const COUNT_AFTER = String.raw`(?: (?:[x×] ?|\((?=${FEW}(?: models?)?\)))(\d{1,3})(?:(?: models?)?\))?)?`;
const NAMED = String.raw`${LABEL}(?:(\d{1,3})(?: ?[x×])? )?(.{1,200}?)${COUNT_AFTER}`;
const PRICED = new RegExp(String.raw`${NAMED} ?[([] ?(${FIGURE}) ?${POINTS}[^)\]]{0,40}[)\]] ?(.*)$`, "iu");
const TYPED = new RegExp(
  String.raw`${NAMED}(?: ?[\p{Pd}:,=]? [([]?(?!${FEW}\b)(${FIGURE}) ?(?:${POINTS})?[)\]]?)?$`,
  "iu",
);

export function figureOf(digits: string | undefined): number | undefined {
  return digits === undefined ? undefined : Number(digits.replace(/\D/g, ""));
}

function headlineOf(text: string, pattern: RegExp): Headline | undefined {
  const isLabelled = ENHANCEMENT.test(text) || /^(?:unit )?total ?:/i.test(text);
  const [, before, name, after, points, rest = ""] = (isLabelled ? null : pattern.exec(text)) ?? [];
  return name
    ? { name: name.slice(0, LIMITS.nameLength), count: figureOf(before ?? after), points: figureOf(points), rest }
    : undefined;
}

export function pricedHeadline(text: string): Headline | undefined {
  return headlineOf(text, PRICED);
}

/** A unit without its points in brackets: "10 Boyz", "Boyz (10)" or "Trukk - 70". Any short line can be read so. */
export function typedHeadline(text: string): Headline | undefined {
  return text.length > LIMITS.nameLength ? undefined : headlineOf(text, TYPED);
}

function lineOf(raw: string, number: number): Omit<Line, "followsBlank"> {
  const visible = raw
    .slice(0, LONGEST_LINE)
    .normalize("NFKC")
    .replace(COLOUR_CODE, "")
    .replace(/\p{Cf}|\*\*|`/gu, "")
    .replace(/^(?:> ?)+/, "")
    .replaceAll("\t", TAB);
  const spaced = visible
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replace(/ \p{Pd} /gu, " - ")
    .trim();
  const [bullet = ""] = BULLET.exec(spaced) ?? [];
  const ruled = RULE.test(spaced);
  const text = ruled ? spaced.replace(RULE, "").replace(RULE_AT_END, "") : spaced.slice(bullet.length);
  // BattleScribe indents with dots.
  const nesting = /^[◦○]/.test(bullet) ? 1 : Math.max(0, bullet.split(". ").length - 2);
  const depth = visible.length - visible.trimStart().length + nesting;
  return { number, text, depth, bulleted: bullet !== "", ruled, headline: ruled ? undefined : pricedHeadline(text) };
}

/** The lines that are not blank. Where pasting has put a blank after every line, blanks mean nothing. */
export function linesOf(list: string): Line[] {
  const lines = list
    .split(/\r\n?|[\n\u2028]/)
    .map((raw, index) => lineOf(raw, index + 1))
    .filter(({ text, ruled }) => text !== "" || ruled);
  const gaps = lines.map(({ number }, i) => (i === 0 ? Infinity : number - lines[i - 1].number));
  const spacing = Math.min(...gaps);
  return lines.map((line, i) => ({ ...line, followsBlank: gaps[i] > spacing }));
}
