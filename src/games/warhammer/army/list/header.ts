import { sum } from "simple-statistics";
import { LIMITS } from "../../../../scenario/limits.ts";
import { factionNamed } from "../../datasheets/factions.ts";
import { figureOf, type Line } from "./lines.ts";
import type { Language, Listing } from "./listing.ts";
import { detachmentsIn, isDatasheet, isDetachment } from "./names.ts";
import * as words from "./vocabulary.ts";

/** No unit without a line of wargear costs this much, so such a line is a title. */
const TITLE_POINTS = 500;

function figureIn(patterns: readonly RegExp[], text: string): number | undefined {
  return figureOf(patterns.map((pattern) => pattern.exec(text)?.[1]).find(Boolean));
}

export function limitIn(text: string): number | undefined {
  return figureIn(words.LIMIT, text);
}

/** The parts of "Xenos - Orks - Da Green Tide". */
function partsOf({ text, headline }: Line): string[] {
  const name = words.FACTION_LABEL.exec(text)?.[1] ?? headline?.name ?? text;
  const parts = name.split(/ -(?: |$)/).filter((part) => part !== "" && part.length < LIMITS.nameLength);
  return headline && parts.length === 1 ? [] : parts;
}

function factionsIn(line: Line): string[] {
  return line.bulleted ? [] : partsOf(line).filter((part) => factionNamed(part));
}

function labelledDetachments({ text }: Line): string[] {
  const named = words.DETACHMENT_LABEL.exec(text)?.[1] ?? (words.DETACHMENT_COST.test(text) ? text : "");
  return detachmentsIn(named);
}

function bareDetachments(line: Line): string[] {
  return line.bulleted
    ? []
    : partsOf(line).flatMap((part) => (detachmentsIn(part).some(isDetachment) ? detachmentsIn(part) : []));
}

/** A line about the whole list, which is no unit and no wargear wherever it stands. */
export function isAboutList(line: Line): boolean {
  const { text } = line;
  const labels = [words.FACTION_LABEL, words.TITLE_LABEL, words.DETACHMENT_LABEL, words.DETACHMENT_COST];
  return [...words.LIMIT, ...words.TOTAL, ...labels, words.SMALL_PRINT].some((pattern) => pattern.test(text));
}

function isMarker(line: Line): boolean {
  return isAboutList(line) || factionsIn(line).length > 0;
}

function isBare({ headline }: Line, next: Line | undefined): boolean {
  return headline?.count === undefined && !headline?.rest.startsWith(":") && !next?.bulleted;
}

/** How many lines stand above the units: any notes, the title, the faction and the battle size. */
export function headerLength(lines: readonly Line[]): number {
  const firstUnit = lines.findIndex((line, i) => {
    if (!line.headline || !isDatasheet(line.headline.name)) return false;
    // A list may be named after one of its units.
    const heads = (next: Line): boolean => limitIn(next.text) !== undefined || factionsIn(next).length > 0;
    return !isBare(line, lines[i + 1]) || !lines.slice(i + 1, i + 4).some(heads);
  });
  const lastPriced = lines.findLastIndex((line) => line.headline && !isMarker(line));
  const above = lines.slice(0, firstUnit < 0 ? Math.max(0, lastPriced) : firstUnit);
  const marked = above.findLastIndex(isMarker);
  if (marked >= 0) return marked + 1;
  const total = firstUnit < 0 ? 0 : sum(lines.slice(firstUnit).map(({ headline }) => headline?.points ?? 0));
  const isTitle = (line: Line, i: number): boolean =>
    isBare(line, lines[i + 1]) && (line.headline?.points ?? -1) >= Math.min(TITLE_POINTS, total || Infinity);
  const isRemark = ({ headline }: Line): boolean => /^[^:]/.test(headline?.rest ?? "");
  return above.findLastIndex((line, i) => isTitle(line, i) || isRemark(line)) + 1;
}

/** Ironbuilt's title is inside its frame, and Warmind's is underlined. */
function framedTitle(header: readonly Line[]): string | undefined {
  const rule = header.findIndex(({ text }) => text === "");
  if (rule < 0) return undefined;
  const next = header[rule + 1];
  const line = next && !next.ruled && !isAboutList(next) ? next : header[rule - 1];
  return line && !next?.ruled && !isAboutList(line) ? line.text : undefined;
}

/** What a list says of itself. Its total and detachment may also stand below the units. */
export function headerOf(lines: readonly Line[], length: number): Omit<Listing, "entries"> {
  const header = lines.slice(0, length);
  const firstUnit = lines.findIndex(({ headline }, i) => headline && i >= length);
  const priced = header.filter((line) => line.headline && !line.bulleted && !isAboutList(line));
  const banner =
    priced.findLast(({ headline }) => headline?.rest === "") ??
    priced.find(({ headline }) => (headline?.points ?? 0) >= TITLE_POINTS);
  const [total] = lines
    .map(({ text, number }) => ({ points: figureIn(words.TOTAL, text), line: number }))
    .concat({ points: banner?.headline?.points, line: banner?.number ?? 0 })
    .flatMap(({ points, line }) => (points === undefined ? [] : [{ points, line }]));
  const labelled = lines.flatMap(labelledDetachments);
  const unlabelled = (): string[] => lines.slice(0, Math.max(length, firstUnit)).flatMap(bareDetachments);
  const text = lines.map((line) => line.text).join("\n");
  return {
    title:
      header.map((line) => words.TITLE_LABEL.exec(line.text)?.[1]).findLast(Boolean) ??
      banner?.headline?.name.replace(/ -$/, "") ??
      framedTitle(header),
    factions: header.flatMap(factionsIn),
    detachments: [...new Set(labelled.length > 0 ? labelled : unlabelled())],
    limit: [...lines.slice(length), ...header].map((line) => limitIn(line.text)).findLast(Boolean),
    total,
    language: (Object.keys(words.LANGUAGES) as Language[]).find((language) => words.LANGUAGES[language].test(text)),
  };
}
