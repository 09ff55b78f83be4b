import QuickLRU from "quick-lru";
import { oneOf } from "../../../core/words/text.ts";
import { nearest, quoted } from "../../../scenario/names.ts";
import { refuse } from "../../../scenario/refusal.ts";
import { alliesOf, current, DATASHEETS, type Datasheet, datasheetsOf } from "./datasheet.ts";
import type { Faction } from "./factions.ts";
import { keyOf, stemsOf } from "./words.ts";

const MOST_LISTED = 12;

interface Entry {
  readonly sheet: Datasheet;
  readonly keys: readonly string[];
  readonly stems: readonly string[];
  readonly joined: string;
}

const ENTRIES = new Map(
  DATASHEETS.map((sheet): [Datasheet["view"], Entry] => {
    const names = [sheet.name, sheet.id, ...sheet.aliases];
    const stems = stemsOf(sheet.name);
    return [sheet.view, { sheet, keys: names.map(keyOf), stems, joined: stems.join("") }];
  }),
);

const shelves = new Map<Faction | undefined, Entry[][]>();

/** Where to look, in order: the faction's own datasheets, then its allies'. */
function shelvesOf(faction: Faction | undefined): Entry[][] {
  const found =
    shelves.get(faction) ??
    (faction ? [datasheetsOf(faction), alliesOf(faction)] : [DATASHEETS]).map((sheets) =>
      sheets.map((sheet) => ENTRIES.get(sheet.view) as Entry),
    );
  shelves.set(faction, found);
  return found;
}

function firstMatches(faction: Faction | undefined, tests: readonly ((entry: Entry) => boolean)[]): Datasheet[] {
  for (const test of tests) {
    for (const shelf of shelvesOf(faction)) {
      const matches = shelf.filter(test);
      if (matches.length > 0) return matches.map(({ sheet }) => current(sheet));
    }
  }
  return [];
}

const named = new QuickLRU<string, readonly Datasheet[]>({ maxSize: 2000 });

/** The datasheets with this name, or with this name but for a plural or a word such as "Squad". */
export function datasheetsNamed(name: string, faction?: Faction): readonly Datasheet[] {
  const known = named.get(`${faction?.id} ${name}`);
  if (known) return known.map(current);
  const [key, stems] = [keyOf(name), stemsOf(name).join("")];
  const sheets = firstMatches(faction, [({ keys }) => keys.includes(key), ({ joined }) => joined === stems]);
  named.set(`${faction?.id} ${name}`, sheets);
  return sheets;
}

/** Failing those, the ones whose names hold all its words: in a legion, "Rhino" is the Chaos Rhino. */
export function candidatesFor(name: string, faction?: Faction): readonly Datasheet[] {
  const namesakes = datasheetsNamed(name, faction);
  const wanted = stemsOf(name);
  if (namesakes.length > 0 || wanted.length === 0) return namesakes;
  return firstMatches(faction, [
    ({ sheet, stems }) => !sheet.combatPatrol && wanted.every((stem) => stems.includes(stem)),
  ]);
}

export function someOf(names: readonly string[]): string {
  const distinct = [...new Set(names)].sort();
  const more = distinct.length - MOST_LISTED;
  return more > 0 ? `${distinct.slice(0, MOST_LISTED).join(", ")} or ${more} more` : oneOf(distinct);
}

function ambiguous(name: string, candidates: readonly Datasheet[]): string {
  if (candidates.some((sheet) => sheet.name !== candidates[0].name)) {
    return `${quoted(name)} could be ${someOf(candidates.map((sheet) => sheet.name))}. Write the whole name.`;
  }
  const factions = someOf(candidates.map(({ faction }) => faction.name));
  return `Several factions have a ${candidates[0].name}, each with its own rules. Write "faction": ${factions}.`;
}

/** Plurals and words such as "Squad" are not compared. Failing a whole name, the end of one will do. */
export function nearestName(written: string, names: readonly string[]): string | undefined {
  const wanted = stemsOf(written);
  const among = (most: number): string | undefined => {
    const ends = names.map((name) => stemsOf(name).slice(-most).join(" "));
    const best = nearest(wanted.join(" "), ends);
    return best === undefined ? undefined : names[ends.indexOf(best)];
  };
  return among(Infinity) ?? among(wanted.length);
}

function unknown(name: string, faction: Faction | undefined): string {
  const missing = `${faction?.name ?? "The data"} has no datasheet called ${quoted(name)}.`;
  const elsewhere = datasheetsNamed(name).map(({ view }) => view.factionKeywords.at(-1) ?? "");
  if (elsewhere.length > 0) return `${missing} It is in ${someOf(elsewhere)}: write that "faction" beside it.`;
  const names = shelvesOf(faction)[0].flatMap(({ sheet }) => (sheet.combatPatrol ? [] : [sheet.name]));
  const best = nearestName(name, names);
  return `${missing} ${best ? `Did you mean ${quoted(best)}?` : 'Look it up with "disembark find".'}`;
}

/** The one datasheet that a name plainly means. Anything less certain is refused, with the candidates. */
export function findDatasheet(name: string, faction?: Faction): Datasheet {
  const candidates = candidatesFor(name, faction);
  if (candidates.length === 0) refuse([], unknown(name, faction));
  if (candidates.length > 1) refuse([], ambiguous(name, candidates));
  return candidates[0];
}

/** The only faction that has a datasheet for every one of the names, if there is just one. */
export function factionSharedBy(names: readonly string[]): Faction | undefined {
  const [first = [], ...rest] = names.map((name) => candidatesFor(name).map(({ faction }) => faction));
  const shared = new Set(first.filter((faction) => rest.every((factions) => factions.includes(faction))));
  return shared.size === 1 ? [...shared][0] : undefined;
}
