import { LIMITS } from "../../../scenario/limits.ts";
import { factionNamed } from "../datasheets/factions.ts";
import { datasheetsNamed } from "../datasheets/lookup.ts";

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
  /** Without its bullet, and with single spaces. */
  readonly text: string;
  /** A hollow bullet lies deeper than a solid one, even where pasting has lost the indent. */
  readonly depth: number;
  readonly bulleted: boolean;
  readonly headline?: Headline;
}

const BULLET = /^(?:[•◦●○▪■‣·]|[*.\p{Pd}](?= )) ?/u;
const FIGURE = String.raw`\d{1,3}(?:[,.'’ ]?\d{3}){0,2}(?!\d)`;
const COUNTED = String.raw`^(?:char ?\d+: ?)?(?:(\d{1,3}) ?[x×] )?`;
const PRICED = new RegExp(
  String.raw`${COUNTED}(.+?) ?[([] ?(${FIGURE}) ?(?:pts?|points?)\b[^)\]]{0,40}[)\]] ?(.*)$`,
  "i",
);
const TYPED = new RegExp(String.raw`${COUNTED}(.+?)(?: ?[\p{Pd}:,]? (${FIGURE}) ?(?:pts?|points?))?$`, "iu");
const BATTLE_SIZE = new RegExp(
  String.raw`^(?:(?:battle size: )?(?:combat patrol|incursion|strike force|onslaught) ?[([]|\+ ?points limit: ?)(${FIGURE})`,
  "i",
);
const NOT_A_UNIT = /^(?:[+#&]|(?:e|enhancements?|total|unit total|battle size|detachment):)/i;

function figureOf(digits: string | undefined): number | undefined {
  return digits === undefined ? undefined : Number(digits.replace(/\D/g, ""));
}

function headlineOf(text: string, pattern: RegExp): Headline | undefined {
  const [, count, name, points, rest = ""] = (NOT_A_UNIT.test(text) ? null : pattern.exec(text)) ?? [];
  return name
    ? { name: name.slice(0, LIMITS.nameLength), count: figureOf(count), points: figureOf(points), rest }
    : undefined;
}

export function linesOf(list: string): Line[] {
  return list.split(/\r\n?|\n/).map((raw, index) => {
    const visible = raw
      .normalize("NFKC")
      .replace(/\p{Cf}|\*\*|`/gu, "")
      .replace(/^> /, "");
    const spaced = visible
      .replace(/[\s\p{Cc}]+/gu, " ")
      .replace(/ \p{Pd} /gu, " - ")
      .trim();
    const text = spaced.replace(BULLET, "");
    const bulleted = text !== spaced;
    const depth = visible.length - visible.trimStart().length + (/^[◦○]/.test(spaced) ? 1 : 0);
    return { number: index + 1, text, depth, bulleted, headline: bulleted ? undefined : headlineOf(text, PRICED) };
  });
}

export function isDatasheet(name: string): boolean {
  return datasheetsNamed(name).length > 0;
}

/** A unit added by hand, without its points in brackets: "10x Boyz", or "Trukk - 70 pts". */
export function typedHeadline({ text, bulleted, depth }: Line): Headline | undefined {
  const headline = bulleted || depth > 0 || text.length > LIMITS.nameLength ? undefined : headlineOf(text, TYPED);
  return headline && (headline.count !== undefined || isDatasheet(headline.name)) ? headline : undefined;
}

export function limitIn({ text }: Line): number | undefined {
  return figureOf(BATTLE_SIZE.exec(text)?.[1]);
}

/** The factions that a line names outright: "Space Wolves", or "+ FACTION KEYWORD: Xenos - T'au Empire". */
export function factionsIn({ text, headline }: Line): string[] {
  const [, labelled] = /^\+? ?factions?(?: keyword| used)?: ?(.*)/i.exec(text) ?? [];
  const parts = labelled?.split(" - ") ?? (headline?.name.includes(" - ") ? headline.name.split(" - ") : [text]);
  return parts.filter((part) => part.length < LIMITS.nameLength && factionNamed(part));
}
