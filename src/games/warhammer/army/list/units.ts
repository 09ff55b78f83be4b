import { type Datasheet, pointsOf } from "../../datasheets/datasheet.ts";
import type { Faction } from "../../datasheets/factions.ts";
import type { Member } from "../../datasheets/unit.ts";
import { hasKeyword } from "../../datasheets/words.ts";
import type { Entry } from "./listing.ts";
import { partsOf } from "./models.ts";
import { sheetsFor } from "./names.ts";
import { type Size, sizeOf } from "./size.ts";
import { type Equipment, equipmentOf } from "./wargear.ts";

/** An entry whose datasheet is known. */
export interface ListedUnit extends Member, Size, Equipment {
  readonly entry: Entry;
  /** The list's own, or else the data's. */
  readonly points: number;
}

/** Undefined if no one datasheet has the name. An ally need not be one that the data knows to be allowed. */
function sheetOf({ name }: Entry, faction: Faction): Datasheet | undefined {
  const own = sheetsFor(name, faction);
  const [sheet, rival] = own.length > 0 ? own : sheetsFor(name);
  return rival ? undefined : sheet;
}

function unitOf(entry: Entry, sheet: Datasheet, faction: Faction): ListedUnit {
  const parts = partsOf(sheet, entry.details);
  const equipment = equipmentOf(entry, sheet, parts);
  const extra = equipment.enhancement?.cost ?? 0;
  const hasWargear = Object.keys(equipment.wargear).length > 0;
  const size = sizeOf(sheet, faction, {
    count: entry.count,
    parts,
    hasWargear,
    points: entry.points && entry.points - extra,
  });
  const points = entry.points ?? (pointsOf(sheet, size.size, faction) ?? 0) + extra;
  return { entry, sheet, ...size, ...equipment, points };
}

/** None if the name is not known, and several for "2x Trukk". Its points may be those of one, or of all. */
export function unitsOf(entry: Entry, faction: Faction): ListedUnit[] {
  const sheet = sheetOf(entry, faction);
  if (!sheet) return [];
  const { count = 1, points } = entry;
  if (count < 2 || sheet.most > 1 || hasKeyword(sheet.keywords, "Epic Hero")) return [unitOf(entry, sheet, faction)];
  const isForAll = points !== undefined && points > Math.sqrt(count) * (pointsOf(sheet, 1, faction) ?? Infinity);
  const copy = unitOf({ ...entry, count: 1, points: isForAll ? points / count : points }, sheet, faction);
  return Array.from({ length: count }, () => ({ ...copy }));
}
