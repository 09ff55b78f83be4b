import { sum } from "simple-statistics";
import { oneOf } from "../../../../core/words/text.ts";
import { quoted } from "../../../../scenario/names.ts";
import { refuse } from "../../../../scenario/refusal.ts";
import type { Faction } from "../../datasheets/factions.ts";
import { attachedUnits } from "./attachments.ts";
import type { Entry, Listing } from "./listing.ts";
import { factionOf } from "./names.ts";
import { notesOn, translationNote } from "./notes.ts";
import { type ListSource, listingOf } from "./source.ts";
import { type ListedUnit, unitsOf } from "./units.ts";

const MOST_UNITS = 200;
const MOST_NAMED = 5;

/** An army list, with its names looked up and its numbers reconciled. */
export interface List extends Pick<Listing, "title" | "detachments" | "limit"> {
  readonly faction: Faction;
  /** Each unit, followed by its leaders. */
  readonly units: readonly (readonly ListedUnit[])[];
  /** Entries that match no datasheet. */
  readonly unread: readonly Entry[];
  /** What does not add up. */
  readonly notes: readonly string[];
}

function checkLength(units: readonly unknown[]): void {
  if (units.length > MOST_UNITS) refuse([], `This list is too long. The limit is ${MOST_UNITS} units.`);
}

/** Some lists count an enhancement in their total, but not in its bearer's points. */
function withEnhancements(units: ListedUnit[], { total }: Listing, unread: readonly Entry[]): ListedUnit[] {
  const raised = units.map((unit) => ({ ...unit, points: unit.points + (unit.enhancement?.cost ?? 0) }));
  return sum([...raised, ...unread].map(({ points }) => points ?? 0)) === total?.points ? raised : units;
}

/** Reads a list in any of its formats. Throws `Refusal`. */
export function readList(source: ListSource): List {
  const listing = listingOf(source);
  const { title, detachments, limit, entries } = listing;
  checkLength(entries);
  if (entries.length === 0)
    refuse(
      [],
      'This holds no units. Export the list as text, with a line such as "Intercessor Squad (80 Points)" for each.',
    );
  const names = oneOf(entries.slice(0, MOST_NAMED).map(({ name }) => quoted(name)));
  const unknown = [`No unit in this list is known. No datasheet is called ${names}.`, ...translationNote(listing)];
  const faction = factionOf(listing) ?? refuse([], unknown.join(" "));
  const found = entries.map((entry) => unitsOf(entry, faction));
  checkLength(found.flat());
  const unread = entries.filter((_, i) => found[i].length === 0);
  const units = attachedUnits(withEnhancements(found.flat(), listing, unread));
  return { title, detachments, limit, faction, units, unread, notes: notesOn(listing, faction, units, unread) };
}
