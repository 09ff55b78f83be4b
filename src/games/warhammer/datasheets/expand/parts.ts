import { sum } from "simple-statistics";
import { counted } from "../../../../core/words/text.ts";
import type { Path } from "../../../../scenario/bad-input.ts";
import { refuse, within } from "../../../../scenario/refusal.ts";
import type { WrittenModel, WrittenUnit } from "../../reading/unit-keys.ts";
import { kindNamed, lessCasualties } from "../composition.ts";
import { type Datasheet, pointsOf } from "../datasheet.ts";
import type { Faction } from "../factions.ts";
import type { Member, UnitModel } from "../unit.ts";
import { sheetOf } from "./fields.ts";

/** A unit or one of its leaders, as written. */
export type WrittenPart = WrittenModel &
  Pick<WrittenUnit, "datasheet" | "faction" | "wargear" | "models" | "enhancement">;

/** One datasheet of an attached unit, as the file gives it. `size` is its starting strength. */
export interface Part extends Member {
  readonly written: WrittenPart;
  readonly path: Path;
  readonly alive: number;
  /** Absent if the data has none. */
  readonly points?: number;
}

/** What the list that a unit is in decides about it. */
export interface Muster {
  readonly sheet: Datasheet;
  readonly army?: Faction;
  /** How many models, leaders included, the file gives places to. */
  readonly placed?: number;
  /** Enemies and friends may stand for several units at once, as a screen does. */
  readonly anySize?: boolean;
}

function partOf(written: WrittenPart, path: Path, { sheet, army, placed, anySize }: Muster, started: number = 0): Part {
  const listed = written.models?.map(({ count = 1 }) => count);
  if (listed && written.count !== undefined) refuse(["count"], 'With "models", each count goes there.');
  const alive = listed ? sum(listed) : (written.count ?? placed ?? sheet.least);
  const size = Math.max(alive, started);
  if (size > sheet.most && !listed && !anySize) {
    const most = `${sheet.name} has at most ${counted(sheet.most, "model")}, not ${size}`;
    refuse([alive > sheet.most ? "count" : "startingCount"], `${most}. Write a larger force as several units.`);
  }
  const price = pointsOf(sheet, size, army);
  const points = written.points ?? (price && price * Math.max(1, size / sheet.most));
  return { sheet, size, written, path, alive, points };
}

/** The bodyguard, then its leaders. */
export function partsOf(unit: WrittenUnit, muster: Muster): Part[] {
  const { army, placed } = muster;
  const leaders = (unit.leaders ?? []).map((leader, index) =>
    within(["leaders", index], () => partOf(leader, ["leaders", index], { sheet: sheetOf(leader, army), army })),
  );
  const led = sum(leaders.map(({ size }) => size));
  const own = { ...muster, placed: placed && Math.max(1, placed - led) };
  return [partOf(unit, [], own, (unit.startingCount ?? 0) - led), ...leaders];
}

/** A kind of model that is left, with what the file lists for it. */
export interface Survivor extends UnitModel {
  readonly listed?: WrittenModel;
}

export function survivors({ written, size, alive }: Part, models: readonly UnitModel[]): Survivor[] {
  if (!written.models) return lessCasualties(models, size - alive);
  return written.models.map((listed) => ({
    ...(kindNamed(models, listed.name ?? "") ?? models[0]),
    count: listed.count ?? 1,
    listed,
  }));
}
