import { sum } from "simple-statistics";
import { counted, listed } from "../../../../core/words/text.ts";
import { quoted } from "../../../../scenario/names.ts";
import { canLead, isTransport } from "../../datasheets/datasheet.ts";
import { type Faction, factionNamed } from "../../datasheets/factions.ts";
import { datasheetsNamed } from "../../datasheets/lookup.ts";
import { unitsLinked } from "./attachments.ts";
import type { Entry, Listing } from "./listing.ts";
import { isWargearOf } from "./models.ts";
import type { ListedUnit } from "./units.ts";

type Attached = readonly (readonly ListedUnit[])[];

function atLine(line: number | undefined, sentence: string): string {
  return line === undefined ? sentence : `Line ${line}: ${sentence}`;
}

/** Why names may have gone unread, if the list's language is the likely cause. */
export function translationNote({ language }: Listing): string[] {
  if (!language) return [];
  return [`The names that were not read look translated into ${language}. Set the app to English, and export again.`];
}

function totalNote({ total }: Listing, units: readonly ListedUnit[], unread: readonly Entry[]): string[] {
  const points = sum([...units, ...unread].map((unit) => unit.points ?? 0));
  if (!total || total.points === points) return [];
  const gap = `${counted(Math.abs(total.points - points), "point")} ${total.points > points ? "less" : "more"}`;
  const sentence = `The list says ${counted(total.points, "point")}, but the units that were read cost ${gap}.`;
  return [atLine(total.line, `${sentence} A unit may be ${total.points > points ? "missing" : "there twice"}.`)];
}

/** A unit that was typed under another, with nothing to say that it leads it, looks like wargear. */
function strayNotes({ entry, sheet, wargear }: ListedUnit, faction: Faction): string[] {
  return Object.keys(wargear)
    .filter((name) => !isWargearOf(sheet, name) && datasheetsNamed(name, faction).length > 0)
    .map((name) =>
      atLine(entry.line, `${sheet.name} has ${quoted(name)} under it, which is read as wargear and not as a unit.`),
    );
}

function attachmentNotes(attached: Attached, unread: readonly Entry[]): string[] {
  const units = attached.flat();
  const broken = attached.flatMap((members) =>
    members.flatMap((unit) => {
      const { line, links, group, role } = unit.entry;
      const lost = links.find((link) => !unitsLinked(link, unit, units).some((other) => members.includes(other)));
      if (lost) return atLine(line, `${unit.sheet.name} could not be attached to ${quoted(lost.name)}.`);
      if (unit !== members[0]) return [];
      const missing = unread.filter((entry) => group !== undefined && entry.group === group);
      const names = listed(missing.map(({ name }) => quoted(name)));
      if (missing.length > 0) return atLine(line, `${unit.sheet.name} is rated without ${names}, which was not read.`);
      return role && members.length === 1
        ? atLine(line, `${unit.sheet.name} is marked as attached, but to nothing.`)
        : [];
    }),
  );
  const couldLead = units.some((leader) => units.some(({ sheet }) => canLead(leader.sheet, sheet)));
  // A roster has no lines to type under.
  const remedy = units[0].entry.line ? 'type "Leading: UNIT" under it' : "add it to the ride's scenario";
  const saysNothing = attached.length === units.length && broken.length === 0;
  return couldLead && saysNothing && units.some(({ sheet }) => isTransport(sheet))
    ? [`The list attaches no leaders, so characters ride alone. To attach one, ${remedy}.`]
    : broken;
}

/** Everything in a list that does not add up, by line where it has one. */
export function notesOn(listing: Listing, faction: Faction, attached: Attached, unread: readonly Entry[]): string[] {
  const units = attached.flat().sort((a, b) => (a.entry.line ?? 0) - (b.entry.line ?? 0));
  const stated = listing.factions.flatMap((name) => factionNamed(name) ?? []).at(-1);
  const isMisnamed = stated && !listing.factions.some((name) => factionNamed(name)?.root === faction.root);
  const notes = [
    ...(unread.length > 0 ? translationNote(listing) : []),
    ...(isMisnamed ? [`The list says ${stated.name}, but its units are ${faction.name}.`] : []),
    ...totalNote(listing, units, unread),
    ...units.flatMap(({ entry, sheet, doubt }) => (doubt ? atLine(entry.line, `${sheet.name} ${doubt}.`) : [])),
    ...units.flatMap((unit) => strayNotes(unit, faction)),
    ...attachmentNotes(attached, unread),
  ];
  return [...new Set(notes)];
}
