import { sameStems } from "../../datasheets/words.ts";
import { headerLength, headerOf, isAboutList } from "./header.ts";
import { type Headline, type Line, linesOf, pricedHeadline, typedHeadline } from "./lines.ts";
import type { Entry, Listing } from "./listing.ts";
import { isModelOf, isWargearOf } from "./models.ts";
import { isDatasheet, sheetsFor } from "./names.ts";
import { ATTACHED_UNIT, BODYGUARD, ENHANCEMENT, LINK, POINTS, ROLE, SECTION, WARLORD } from "./vocabulary.ts";

/** In capitals, or ending with a colon. */
const HEADING = /^(?:[\p{Lu} /&-]{4,}|[\p{L} /&'-]+:)$/u;
/** "5 with Choppa, Slugga" */
const LOADOUT = /^\d+ with /i;
const MARKED = new RegExp(String.raw`\d ?(?:[x×] |${POINTS})`, "i");
/** Only WarOrgan lets a player's own heading stand for an attached unit. */
const WARORGAN = /warorgan|^battle size: .*point limit/i;

/** Takes down a remark on a unit. False if the text is not one. */
function remarked(entry: Entry, text: string): boolean {
  const [role, enhancement, link] = [ROLE, ENHANCEMENT, LINK].map((pattern) => pattern.exec(text)?.[1]);
  if (role !== undefined) entry.role = BODYGUARD.test(role) ? "bodyguard" : "leader";
  if (enhancement) entry.enhancement = enhancement;
  if (link) {
    const [, name, ordinal] = /^(.*?)(?: ?\[(\d+)\])?$/.exec(link) ?? [];
    entry.links.push({ name, ordinal: ordinal ? Number(ordinal) : undefined });
  }
  return (role ?? enhancement ?? link) !== undefined || WARLORD.test(text);
}

/** Gathers a list's lines into entries, keeping track of which attached unit they are in. */
class Gatherer {
  readonly entries: Entry[] = [];
  private open?: { readonly entry: Entry; readonly line: Line; lastBullet?: Line };
  private group?: number;
  private heading?: number;
  /** The members still to come of a group headed "Captain + Intercessor Squad". */
  private awaited: string[] = [];
  private readonly hasOwnHeadings: boolean;

  constructor(hasOwnHeadings: boolean) {
    this.hasOwnHeadings = hasOwnHeadings;
  }

  /** Above the first priced unit of a list with no header, a bare name is more likely a note than a unit. */
  take(line: Line, next: Line | undefined, mayBeTyped: boolean): void {
    const { text } = line;
    if (ATTACHED_UNIT.test(text)) this.head({ group: line.number });
    else if (text === "" || isAboutList(line)) this.open = undefined;
    else if (line.ruled) this.head();
    else if (this.tookAttached(line) || (this.open && remarked(this.open.entry, text))) return;
    else if (this.tookUnit(line, mayBeTyped)) return;
    else if (!line.bulleted && (SECTION.test(text) || (HEADING.test(text) && !this.isPart(text)))) this.head();
    else if (this.isOwnHeading(line, next)) this.head({ heading: line.number });
    else this.detail(line);
  }

  head({ group, heading }: { group?: number; heading?: number } = {}): void {
    for (const name of this.awaited.splice(0)) this.entries.push({ name, details: [], links: [], group: this.group });
    [this.group, this.heading, this.open] = [group, heading, undefined];
  }

  private isOwnHeading({ bulleted, followsBlank, text }: Line, next: Line | undefined): boolean {
    const standsApart = followsBlank || !this.open || !this.isPart(text);
    return (
      this.hasOwnHeadings &&
      !bulleted &&
      standsApart &&
      !!next?.headline &&
      !/,| with | and /.test(followsBlank ? "" : text)
    );
  }

  /** Warmind writes a whole unit under its leader: "Leads: Boyz ×10 (85 pts)". */
  private tookAttached(line: Line): boolean {
    const [, linked = ""] = LINK.exec(line.text) ?? [];
    const headline = pricedHeadline(linked) ?? typedHeadline(linked);
    if (!this.open || headline?.points === undefined) return false;
    const { entry } = this.open;
    entry.group ??= line.number;
    this.start(headline, line).group = entry.group;
    return true;
  }

  /** Whether a name is that of a model or some wargear of the unit being read. */
  private isPart(name: string): boolean {
    const sheets = this.open ? sheetsFor(this.open.entry.name) : [];
    return sheets.some((sheet) => isModelOf(sheet, name) || isWargearOf(sheet, name));
  }

  /** "4x Plague Marine" is a model under Plague Marines, and a unit anywhere else. */
  private isTypedUnit({ name, count, points }: Headline, line: Line): boolean {
    // A bare number is a count or a price only in a list that is typed so.
    const isMarked = MARKED.test(line.text) || (!!this.open && !this.open.line.headline);
    if (!isMarked && !isDatasheet(name)) return false;
    if (!this.open) return isDatasheet(name) || (count ?? points) !== undefined;
    const { entry, line: first, lastBullet } = this.open;
    if (line.depth > first.depth || /[:,]/.test(name)) return false;
    if (!isDatasheet(name)) {
      const standsApart = line.followsBlank || (entry.details.length === 0 && !first.headline);
      return points !== undefined || (count !== undefined && standsApart && !this.isPart(name));
    }
    if (points !== undefined || !this.isPart(name)) return true;
    const isWhole = entry.count !== undefined && entry.count > 1 && (count ?? Infinity) >= entry.count;
    return isWhole || !first.headline || (line.followsBlank && (!!lastBullet || entry.details.length > 0));
  }

  /** A bullet marks a unit only in a list that was typed as bullets. */
  private isBulletedUnit({ name }: Headline, line: Line): boolean {
    if (!this.open?.line.bulleted) return isDatasheet(name) && !this.isPart(name);
    return (
      line.depth <= this.open.line.depth && !LINK.test(this.open.line.text) && !!(line.headline ?? isDatasheet(name))
    );
  }

  private tookUnit(line: Line, mayBeTyped: boolean): boolean {
    const headline = line.headline ?? (mayBeTyped ? typedHeadline(line.text) : undefined);
    if (!headline || LOADOUT.test(line.text)) return false;
    const isUnit = line.bulleted
      ? (!!line.headline || !this.open || this.open.line.bulleted) && this.isBulletedUnit(headline, line)
      : !!line.headline || this.isTypedUnit(headline, line);
    if (!isUnit) return false;
    const members = headline.name.split(" + ");
    const place = this.awaited.findIndex((name) => sameStems(name, headline.name));
    if (members.length > 1 || (this.awaited.length > 0 && place < 0)) this.head();
    if (members.length > 1) [this.group, this.awaited] = [line.number, members];
    else this.start(headline, line);
    if (place >= 0) this.awaited.splice(place, 1);
    if (place >= 0 && this.awaited.length === 0) this.group = undefined;
    return true;
  }

  private start({ rest, ...headline }: Headline, line: Line): Entry {
    const { group, heading } = this;
    const entry: Entry = { ...headline, line: line.number, details: [], links: [], group, heading };
    const items = rest.replace(/^[:·-] ?/, "").split(/, | · /);
    this.open = { entry, line };
    // With no colon before it, this is most often the player's own comment.
    const isWargear = (item: string): boolean => /^[:·]/.test(rest) || this.isPart(item.replace(/^\d+x? /, ""));
    entry.inline = items.filter((item) => !remarked(entry, item) && isWargear(item)).join(", ");
    this.entries.push(entry);
    return entry;
  }

  private detail(line: Line): void {
    if (!this.open) return;
    const { entry, lastBullet } = this.open;
    const { text, depth, bulleted } = line;
    const isProse = !bulleted && (/[.?!]$/.test(text) || (line.followsBlank && !/^\d+ ?[x×] |:| with /.test(text)));
    if (isProse && !this.isPart(text)) return;
    if (bulleted) this.open.lastBullet = line;
    if (LOADOUT.test(text)) entry.details.push({ text, depth: Infinity });
    else if (bulleted || !lastBullet) entry.details.push({ text, depth });
    // The app puts a bullet on only the first of several weapons. New Recruit puts none on the name of an option.
    else if (!/^\d+ \D/.test(text) || /^\d+ [x×] /.test(text)) entry.details.push({ text, depth: lastBullet.depth });
  }
}

/** Reads the text of any list builder, or a list typed by hand. */
export function textListing(text: string): Listing {
  const lines = linesOf(text);
  const start = headerLength(lines);
  const firstPriced = lines.findIndex(({ headline }, i) => headline && i >= start);
  const gatherer = new Gatherer(lines.some((line) => WARORGAN.test(line.text)));
  for (let i = start; i < lines.length; i++) gatherer.take(lines[i], lines[i + 1], start > 0 || i > firstPriced);
  gatherer.head();
  return { ...headerOf(lines, start), entries: gatherer.entries };
}
