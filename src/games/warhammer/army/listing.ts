import { sum } from "simple-statistics";
import { figure } from "../../../scenario/limits.ts";
import { Refusal } from "../../../scenario/refusal.ts";
import { rosterIn } from "../datasheets/rosters.ts";
import { sameStems } from "../datasheets/words.ts";
import { factionsIn, type Headline, isDatasheet, type Line, limitIn, linesOf, typedHeadline } from "./lines.ts";

const MOST_UNITS = 200;
const MOST_LINES = 10_000;
/** No unit without a line of wargear costs this much, so such a line is a title. */
const TITLE_POINTS = 500;

/** The depth of wargear that has no line of its own, and so is never a model. */
export const INLINE: number = Infinity;

/** One unit as the list writes it. */
export interface Entry extends Omit<Headline, "rest"> {
  readonly line?: number;
  /** Its models and wargear. */
  readonly details: Pick<Line, "text" | "depth">[];
  /** Entries with the same number are one attached unit. */
  readonly group?: number;
}

/** A list as it is written, before any name is looked up. */
export interface Listing {
  readonly title?: string;
  readonly factions: readonly string[];
  /** The battle's points limit. */
  readonly limit?: number;
  readonly entries: readonly Entry[];
}

const GROUP = /^attached unit \d+$/i;
const HEADING = /^(?:#.*|[\p{Lu} /&-]{4,}|[\p{L} /&'-]+:)$/u;
const SECTION = /^(?:characters?|battleline|dedicated transports?|other datasheets|allied units|attached units)$/i;

function isMarker(line: Line): boolean {
  return /^\+{3,}$/.test(line.text) || limitIn(line) !== undefined || factionsIn(line).length > 0;
}

/** Where the units begin. Above that are any notes, the title, the faction and the battle size. */
function bodyStart(lines: readonly Line[]): number {
  const written = lines.filter(({ text }) => text !== "");
  const isBare = ({ headline }: Line, next?: Line): boolean =>
    headline?.count === undefined && !headline?.rest.startsWith(":") && !next?.bulleted;
  const firstUnit = written.findIndex((line, i) => {
    const { headline } = line;
    if (!headline || !isDatasheet(headline.name)) return false;
    return !isBare(line, written[i + 1]) || !written.slice(i + 1, i + 4).some(isMarker);
  });
  const above = firstUnit < 0 ? written : written.slice(0, firstUnit);
  const total = sum(written.slice(above.length).map(({ headline }) => headline?.points ?? 0));
  const isTitle = (line: Line, i: number): boolean =>
    isBare(line, written[i + 1]) && (line.headline?.points ?? -1) >= Math.min(TITLE_POINTS, total || Infinity);
  const isRemark = ({ headline }: Line): boolean => /^[^:]/.test(headline?.rest ?? "");
  return above.findLast((line, i) => isMarker(line) || isTitle(line, i) || isRemark(line))?.number ?? 0;
}

/** Gathers a list's lines into entries, keeping track of which attached unit they are in. */
class Gatherer {
  readonly entries: Entry[] = [];
  private open?: Entry;
  private group?: number;
  /** The members still to come of a group headed "Captain + Intercessor Squad". */
  private awaited: string[] = [];

  take(line: Line, before: Line | undefined, typedCount: boolean): void {
    const startsAfresh = !before?.text || before.number === this.open?.line || !this.open;
    const headline = line.headline ?? (typedCount && startsAfresh ? typedHeadline(line) : undefined);
    if (headline) this.start(headline, line.number);
    else if (!line.bulleted && [GROUP, HEADING, SECTION].some((pattern) => pattern.test(line.text))) this.head(line);
    else if (line.text) this.open?.details.push(line);
  }

  finish(): void {
    for (const name of this.awaited.splice(0)) this.entries.push({ name, details: [], group: this.group });
    this.group = undefined;
    this.open = undefined;
  }

  private head({ text, number }: Line): void {
    if (/^attached as/i.test(text)) return;
    this.finish();
    if (GROUP.test(text)) this.group = number;
  }

  private start({ rest, ...headline }: Headline, line: number): void {
    const members = headline.name.split(" + ");
    const place = this.awaited.findIndex((name) => sameStems(name, headline.name));
    if (members.length > 1 || (this.awaited.length > 0 && place < 0)) this.finish();
    if (members.length > 1) {
      [this.group, this.awaited] = [line, members];
      return;
    }
    const wargear = rest
      .split(/[:,] (?!leader|support)/i)
      .map((text) => ({ text: text.replace(/^:/, ""), depth: INLINE }));
    this.open = { ...headline, line, details: wargear, group: this.group };
    this.entries.push(this.open);
    if (place < 0) return;
    this.awaited.splice(place, 1);
    if (this.awaited.length === 0) this.group = undefined;
  }
}

function tooLong(what: string, most: number): Refusal {
  return new Refusal([{ path: [], message: `This list is too long. The limit is ${figure(most)} ${what}.` }]);
}

function textListing(text: string): Listing {
  if (text.split(/\r\n?|\n/, MOST_LINES + 1).length > MOST_LINES) throw tooLong("lines", MOST_LINES);
  const lines = linesOf(text);
  const start = bodyStart(lines);
  const above = lines.slice(0, start);
  const firstPriced = lines.findIndex(({ headline }, i) => headline && i >= start);
  const gatherer = new Gatherer();
  for (let i = start; i < lines.length; i++) gatherer.take(lines[i], lines[i - 1], start > 0 || i > firstPriced);
  gatherer.finish();
  const named = above.map((line) => /^\+? ?list name: ?(.+)/i.exec(line.text)?.[1]).findLast(Boolean);
  return {
    title:
      named ??
      above
        .findLast((line) => line.headline?.rest === "" && limitIn(line) === undefined)
        ?.headline?.name.replace(/ -$/, ""),
    factions: above.flatMap(factionsIn),
    limit: lines.slice(0, Math.max(start, firstPriced)).map(limitIn).findLast(Boolean),
    entries: gatherer.entries,
  };
}

function packedListing(text: string): Listing | undefined {
  const roster = rosterIn(text);
  if (!roster) return undefined;
  const entries = roster.units.map(({ wargear, leads, ...unit }) => ({
    ...unit,
    details: [...wargear, ...(leads ? [`Leading: ${leads}`] : [])].map((item) => ({ text: item, depth: INLINE })),
  }));
  return { title: roster.title, factions: roster.faction ? [roster.faction] : [], limit: roster.limit, entries };
}

/** Reads an export of the official app, New Recruit, the WTC format or ListForge. */
export function listingOf(text: string): Listing {
  const listing = packedListing(text.trim()) ?? textListing(text);
  if (listing.entries.length > MOST_UNITS) throw tooLong("units", MOST_UNITS);
  return listing;
}
