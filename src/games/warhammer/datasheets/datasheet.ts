import { FACTIONS, type Faction, findFaction } from "./factions.ts";
import type { UnitDetails, UnitRecord } from "./records/forms.ts";
import { records } from "./records/stored.ts";
import type { Changes, UpdateFile } from "./updates/form.ts";
import { ownUpdates } from "./updates/own.ts";
import { byName, citation, indexUpdates, latest, type Update, type Updates } from "./updates/updates.ts";
import { DATA_NAME } from "./version.ts";
import { hasKeyword, keyOf } from "./words.ts";

export interface Datasheet {
  readonly id: string;
  readonly name: string;
  readonly aliases: readonly string[];
  readonly faction: Faction;
  /** With its faction keywords, and its name, which is a keyword too. */
  readonly keywords: readonly string[];
  readonly least: number;
  readonly most: number;
  readonly combatPatrol: boolean;
  /** The game no longer has it, outside Legends. */
  readonly dropped: boolean;
  /** As the package has it. Read it only together with `updates`. */
  readonly view: UnitRecord;
  readonly updates: readonly Update[];
}

/** What a unit of `least` to `most` models costs. */
export interface Price {
  readonly least: number;
  readonly most: number;
  readonly points: number;
}

function keywordsOf(view: UnitRecord, updates: readonly Update[]): string[] {
  const listed = Object.fromEntries(view.keywords.map((keyword) => [keyword, true]));
  const own = [...byName([listed, ...updates.map(({ changes }) => changes.keywords)]).values()];
  const keywords = [...own.flatMap(([keyword, has]) => (has ? [keyword] : [])), ...view.factionKeywords, view.name];
  return [...new Map(keywords.map((keyword) => [keyOf(keyword), keyword])).values()];
}

function datasheetOf(view: UnitRecord, updates: readonly Update[]): Datasheet {
  const { id, name, aliases = [] } = view;
  let keywords: string[] | undefined;
  const sizes = Object.keys(latest(updates, "points") ?? {}).map(Number);
  return {
    id,
    name,
    aliases: [...aliases, ...updates.flatMap(({ changes }) => changes.aliases ?? [])],
    faction: findFaction(view.faction),
    // Every datasheet is made at the start, and a run asks this of a few.
    get keywords(): readonly string[] {
      keywords ??= keywordsOf(view, updates);
      return keywords;
    },
    least: latest(updates, "least") ?? Math.min(view.least, ...sizes),
    most: sizes.length > 0 ? Math.max(...sizes) : view.most,
    combatPatrol: view.combatPatrol ?? false,
    dropped: latest(updates, "dropped") ?? false,
    view,
    updates,
  };
}

/** The rest of it as the package has it. Its faction's are read when the first is asked for. */
export function detailsOf({ view }: Datasheet): UnitDetails {
  return records.details(view.faction)[view.id];
}

/** The datasheet with more updates laid over it. */
export function updated(sheet: Datasheet, updates: Updates): Datasheet {
  const more = updates(sheet);
  return more.length > 0 ? datasheetOf(sheet.view, [...sheet.updates, ...more]) : sheet;
}

const corrections = indexUpdates(records.list("corrections"));

export const DATASHEETS: readonly Datasheet[] = records
  .list("units")
  .map((view) => datasheetOf(view, corrections({ name: view.name, faction: findFaction(view.faction) })));

const BY_VIEW = new Map(DATASHEETS.map((sheet) => [sheet.view, sheet]));
const overlays = new WeakMap<readonly UpdateFile[], { updates: Updates; sheets: Map<UnitRecord, Datasheet> }>();

/** The datasheet with the player's own updates, if any are in force. */
export function current(sheet: Datasheet): Datasheet {
  const [files, plain] = [ownUpdates(), BY_VIEW.get(sheet.view) as Datasheet];
  if (files.length === 0) return plain;
  const overlay = overlays.get(files) ?? { updates: indexUpdates(files), sheets: new Map() };
  overlays.set(files, overlay);
  if (!overlay.sheets.has(sheet.view)) overlay.sheets.set(sheet.view, updated(plain, overlay.updates));
  return overlay.sheets.get(sheet.view);
}

/** Where some of a datasheet's fields came from, for a report. With `weapon`, only changes to that one count. */
export function sourceOf({ updates }: Datasheet, fields: readonly (keyof Changes)[], weapon?: string): string {
  const sets = (changes: Changes): boolean =>
    weapon ? byName([changes.weapons]).has(keyOf(weapon)) : fields.some((field) => field in changes);
  const used = updates.filter(({ changes }) => [changes, ...Object.values(changes.models ?? {})].some(sets));
  return used.length > 0 ? `${DATA_NAME}, corrected by ${used.map(citation).join(" and ")}` : DATA_NAME;
}

export function isTransport({ keywords }: Datasheet): boolean {
  return hasKeyword(keywords, "Transport");
}

/** A faction's own datasheets. A chapter has its parent's, less those of the other chapters. */
export function datasheetsOf(faction: Faction): Datasheet[] {
  const rivals = FACTIONS.filter(({ id, root }) => root === faction.root && id !== root && id !== faction.id);
  const ofRival = (sheet: Datasheet): boolean => rivals.some(({ name }) => sheet.view.factionKeywords.includes(name));
  return DATASHEETS.filter(
    (sheet) => sheet.faction.id === faction.root && !(faction.id !== faction.root && ofRival(sheet)),
  ).map(current);
}

/** Other factions' datasheets that an army of this one may include. */
export function alliesOf({ keywords, root }: Faction): Datasheet[] {
  const pacts = records.list("pacts").filter((pact) => pact.keywords.some((any) => hasKeyword(keywords, any)));
  return DATASHEETS.filter(
    ({ id, faction }) =>
      faction.id !== root &&
      pacts.some((pact) => (pact.faction ?? faction.id) === faction.id && pact.units.includes(id)),
  );
}

/** The update that prices the datasheet in this army: the army's own, or else its faction's. */
export function priceUpdateOf(sheet: Datasheet, army: Faction = sheet.faction): Update | undefined {
  const isFor = ({ id, name }: Faction): boolean =>
    id === army.id || id === sheet.faction.id || sheet.view.factionKeywords.includes(name);
  const priced = sheet.updates.filter(({ faction, changes }) => changes.points && isFor(faction));
  const newest = priced.filter(({ source }) => source === priced.at(-1)?.source);
  return newest.find(({ faction }) => faction.id === army.id) ?? newest.at(-1);
}

/** The legal sizes of an army's first such unit, smallest first, and their prices without wargear. */
export function pricesOf(sheet: Datasheet, army: Faction = sheet.faction): Price[] {
  const updated = Object.entries(priceUpdateOf(sheet, army)?.changes.points ?? {});
  const { points, alliedPoints } = detailsOf(sheet);
  const listed = (alliedPoints[army.id] ?? points)
    .filter(({ unit_count_min }) => (unit_count_min ?? 1) === 1)
    .map(({ models, models_max, cost }) => [models_max ?? models, cost]);
  const steps = (updated.length > 0 ? updated : listed)
    .map(([most, points]) => ({ most: Number(most), points }))
    .sort((a, b) => a.most - b.most);
  return steps.map((step, i) => ({ least: i > 0 ? steps[i - 1].most + 1 : Math.min(sheet.least, step.most), ...step }));
}

/** The cost of an army's first such unit, without wargear. Below its least size, that share of the cost. */
export function pointsOf(sheet: Datasheet, count: number, army: Faction = sheet.faction): number | undefined {
  const prices = pricesOf(sheet, army);
  const cost = (prices.find(({ most }) => count <= most) ?? prices.at(-1))?.points ?? 0;
  // Combat Patrol is played without points. Elsewhere 0 means that the data has none.
  return cost > 0 || sheet.combatPatrol ? cost * Math.min(1, count / sheet.least) : undefined;
}

/** The data's pairings name no faction, and its keyword lists mean "all of" or, when they name squads, "any of". */
export function canLead(leader: Datasheet, unit: Datasheet): boolean {
  const [, ruled] = byName(leader.updates.map(({ changes }) => changes.leads)).get(keyOf(unit.name)) ?? [];
  if (ruled !== undefined) return ruled;
  return detailsOf(leader).leads.some(({ ids, keywords }) => {
    const had = keywords.filter((keyword) => hasKeyword(unit.keywords, keyword));
    const byKeyword = had.length === keywords.length || had.some((each) => each.endsWith("Squad"));
    return ids.includes(unit.id) || (had.length > 0 && byKeyword);
  });
}
