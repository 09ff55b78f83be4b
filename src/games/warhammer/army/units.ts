import { sum } from "simple-statistics";
import { modelNamesOf } from "../datasheets/composition.ts";
import { type Datasheet, datasheetsOf, sizeCosting } from "../datasheets/datasheet.ts";
import { FACTIONS, type Faction, factionNamed } from "../datasheets/factions.ts";
import { datasheetsNamed } from "../datasheets/lookup.ts";
import type { Member } from "../datasheets/unit.ts";
import { weaponNames } from "../datasheets/weapons.ts";
import { holdsStems, sameStems } from "../datasheets/words.ts";
import { type Entry, INLINE, type Listing } from "./listing.ts";

/** An entry whose datasheet is known. */
export interface ListedUnit extends Member {
  readonly entry: Entry;
  /** The list gives no size that the datasheet allows. */
  readonly assumed: boolean;
}

/** An export may give a unit a nickname, or a label such as "[2]". */
function sheetsFor(name: string, faction?: Faction): readonly Datasheet[] {
  const spellings = [name, name.replace(/ ?[([][^()[\]]*[)\]]$/, ""), name.replace(/^[^:]*: /, "")];
  return spellings.map((each) => datasheetsNamed(each, faction)).find((sheets) => sheets.length > 0) ?? [];
}

/** The faction that owns the most units. What the list says of itself decides ties, and names the chapter. */
export function factionOf({ entries, factions }: Listing): Faction | undefined {
  const namesakes = entries.map(({ name }) => sheetsFor(name));
  const stated = factions.flatMap((name) => factionNamed(name) ?? []);
  const ranked = FACTIONS.map((faction) => {
    const own = new Set(datasheetsOf(faction));
    const owned = namesakes.filter((sheets) => sheets.some((sheet) => own.has(sheet))).length;
    const fielded = entries.filter(({ name }) => sheetsFor(name, faction).length > 0).length;
    const ofItsOwn = namesakes.some((sheets) => sheets.some(({ view }) => view.factionKeywords.includes(faction.name)));
    const isChapter = faction.id !== faction.root;
    const claim = owned > 0 ? stated.lastIndexOf(faction) + 1 : 0;
    return { faction, owned, rank: [fielded, claim, owned, isChapter ? Number(ofItsOwn) : 0.5] };
  }).sort((a, b) => b.rank.map((value, i) => value - a.rank[i]).find(Boolean) ?? 0);
  return ranked.find(({ owned }) => owned > 0)?.faction;
}

function hasWargear(details: Entry["details"], index: number): boolean {
  return (details[index + 1]?.depth ?? 0) > details[index].depth;
}

/** The models are the outermost counted lines. Where pasting has flattened them, they are known by name. */
function headcount({ details }: Entry, sheet: Datasheet): number {
  const [models, weapons] = [modelNamesOf(sheet), weaponNames(sheet)];
  const counted = details.flatMap(({ text, depth }, i) => {
    if (depth === INLINE) return [];
    const [, count, name = ""] = /^(?:(\d{1,3}) ?[x×] )?([^:[]{1,100})/i.exec(text) ?? [];
    // ListForge writes no "1x", so a lone model is known by its name or by the wargear under it.
    const isLoneModel =
      models.some((model) => sameStems(model, name)) || (!text.includes(":") && hasWargear(details, i));
    return count || isLoneModel ? [{ count: Number(count ?? 1), name, depth }] : [];
  });
  const top = Math.min(...counted.map(({ depth }) => depth));
  const isNested = counted.some(({ depth }) => depth > top);
  const isModel = (name: string): boolean =>
    models.some((model) => sameStems(model, name)) ||
    (!weapons.some((weapon) => sameStems(weapon, name)) &&
      (isNested || models.some((model) => holdsStems(name, model))));
  return sum(counted.filter(({ name, depth }) => depth === top && isModel(name)).map(({ count }) => count));
}

/** Undefined if no one datasheet has the name. An ally need not be one that the data knows to be allowed. */
export function unitOf(entry: Entry, faction: Faction): ListedUnit | undefined {
  const own = sheetsFor(entry.name, faction);
  const [sheet, rival] = own.length > 0 ? own : sheetsFor(entry.name);
  if (!sheet || rival) return undefined;
  // "1x Boyz" counts units, not models.
  const stated = entry.count !== undefined && entry.count > 1 ? entry.count : headcount(entry, sheet);
  const size = stated > 0 && stated <= sheet.most ? stated : sizeCosting(sheet, entry.points ?? 0);
  const isCertain = sheet.most === sheet.least || size === stated || (size !== undefined && stated === 0);
  return { entry, sheet, size: size ?? sheet.least, assumed: !isCertain || (size ?? Infinity) < sheet.least };
}
