import { current, DATASHEETS, type Datasheet, datasheetsOf } from "./datasheet.ts";
import { FACTIONS, factionNamed } from "./factions.ts";
import { LAYOUTS } from "./layouts.ts";
import { nearestName } from "./lookup.ts";
import { allDetachments, type Detachment } from "./rules/detachments.ts";
import { type FoundRule, rulesNamed } from "./rules/search.ts";
import { armamentsOf } from "./weapons.ts";
import { keyOf, sameStems, stemsOf } from "./words.ts";

export interface Matches {
  readonly datasheets: readonly Datasheet[];
  readonly detachments: readonly Detachment[];
  readonly rules: readonly FoundRule[];
  readonly layouts: typeof LAYOUTS;
  /** Each with the datasheets that carry it. */
  readonly weapons: readonly { readonly name: string; readonly units: readonly string[] }[];
  /** With no match, the name that was most likely meant. */
  readonly suggestion?: string;
}

function startsAll(wanted: readonly string[], ...texts: readonly string[]): boolean {
  const stems = texts.flatMap(stemsOf);
  return wanted.every((word) => stems.some((stem) => stem.startsWith(word)));
}

/** The longest run of words, at either end, that names a faction; and the rest. */
function split(query: string): { shelf: readonly Datasheet[]; rest: string } {
  const words = query.trim().split(/\s+/).slice(0, 12);
  for (let length = words.length; length > 0; length--) {
    for (const start of [0, words.length - length]) {
      const faction = factionNamed(words.slice(start, start + length).join(" "));
      if (faction) return { shelf: datasheetsOf(faction), rest: words.toSpliced(start, length).join(" ") };
    }
  }
  return { shelf: [], rest: "" };
}

function sheetsMatching(query: string, shelf: readonly Datasheet[]): Datasheet[] {
  const wanted = stemsOf(query);
  const rank = (sheet: Datasheet): number =>
    2 * Number(sheet.combatPatrol) - Number(sameStems(sheet.name, query)) - Number(startsAll(wanted, sheet.name));
  return shelf
    .filter(({ name, keywords }) => startsAll(wanted, name) || startsAll(wanted, ...keywords))
    .sort((a, b) => rank(a) - rank(b) || a.name.localeCompare(b.name, "en"));
}

function weaponsMatching(query: string, shelf: readonly Datasheet[]): Matches["weapons"] {
  const wanted = stemsOf(query);
  const carried = wanted.length > 0 ? shelf.flatMap(armamentsOf).filter(({ weapon }) => startsAll(wanted, weapon)) : [];
  const names = [...new Map(carried.map(({ weapon }) => [keyOf(weapon), weapon])).values()];
  return names
    .sort((a, b) => a.length - b.length || a.localeCompare(b, "en"))
    .map((name) => ({
      name,
      units: [...new Set(carried.filter(({ weapon }) => keyOf(weapon) === keyOf(name)).map(({ sheet }) => sheet.name))],
    }));
}

/** Datasheets by name, faction or keyword, detachments and rules by name, and layouts by name or deployment. Failing datasheets, weapons. */
export function search(query: string): Matches {
  const wanted = stemsOf(query);
  if (wanted.length === 0) return { datasheets: [], detachments: [], rules: [], layouts: [], weapons: [] };
  const { shelf, rest } = split(query);
  const inFaction = sheetsMatching(rest, shelf);
  const datasheets = inFaction.length > 0 ? inFaction : sheetsMatching(query, DATASHEETS.map(current));
  const layouts = LAYOUTS.filter(({ id, name, deployment }) =>
    startsAll(wanted, id, name, deployment, "terrain layout"),
  );
  const weapons =
    datasheets.length > 0
      ? []
      : shelf.length > 0
        ? weaponsMatching(rest, shelf)
        : weaponsMatching(query, DATASHEETS.map(current));
  const detachments = allDetachments().filter(({ name, faction }) =>
    wanted.includes("detachment") ? startsAll(wanted, name, faction.name, "detachment") : startsAll(wanted, name),
  );
  const isRule = (name: string): boolean => (datasheets.length > 0 ? sameStems(name, query) : startsAll(wanted, name));
  const rules = datasheets.some(({ name }) => sameStems(name, query)) ? [] : rulesNamed(isRule);
  const found = { datasheets, detachments, rules, layouts, weapons };
  if (Object.values(found).some(({ length }) => length > 0)) return found;
  const names = [
    ...(shelf.length > 0 ? shelf : DATASHEETS).filter(({ combatPatrol }) => !combatPatrol),
    ...FACTIONS,
  ].map(({ name }) => name);
  const others = allDetachments().map(({ name }) => name);
  return { ...found, suggestion: nearestName(rest || query, names) ?? nearestName(rest || query, others) };
}
