import { sum } from "simple-statistics";
import { counted } from "../../../../core/words/text.ts";
import type { Path } from "../../../../scenario/bad-input.ts";
import { amount, numberIn, wholeNumber } from "../../../../scenario/fields.ts";
import { refuse, within } from "../../../../scenario/refusal.ts";
import { readValue } from "../../../../scenario/tidy.ts";
import { passengerUnit } from "../../reading/unit-keys.ts";
import { lessCasualties } from "../composition.ts";
import { pointsOf } from "../datasheet.ts";
import type { Faction } from "../factions.ts";
import type { Member, UnitModel } from "../unit.ts";
import { sameStems } from "../words.ts";
import { type Fields, isGiven, mappings, read, sheetOf, without } from "./fields.ts";

const headcount = wholeNumber(1, 250);
const cost = amount(0, 100_000, "pts?|points?");

/** One datasheet of an attached unit, as the file gives it. `size` is its starting strength. */
export interface Part extends Member {
  readonly written: Fields;
  readonly path: Path;
  readonly alive: number;
  readonly points: number;
}

function partOf(written: Fields, path: Path, faction: Faction | undefined, started: number = 0): Part {
  const sheet = sheetOf(written, faction);
  const listed = mappings(written.models).map(({ count }) => numberIn(count) ?? 1);
  if (listed.length > 0 && isGiven(written.count)) refuse(["count"], 'With "models", each count goes there.');
  const alive = listed.length > 0 ? sum(listed) : (read(written, "count", headcount) ?? sheet.least);
  const size = Math.max(alive, started);
  if (size > sheet.most && listed.length === 0) {
    const most = `${sheet.name} has at most ${counted(sheet.most, "model")}, not ${size}`;
    refuse([alive > sheet.most ? "count" : "startingCount"], `${most}. Write a larger force as several units.`);
  }
  const points =
    read(written, "points", cost) ??
    pointsOf(sheet, size, faction) ??
    refuse(["datasheet"], `The data has no points for ${sheet.name}. Write its "points".`);
  return { sheet, size, written, path, alive, points };
}

/** The bodyguard, then its leaders. */
export function partsOf(unit: Fields, faction: Faction | undefined): Part[] {
  // A leader's fields end up among the models, where a fault in one would have no line of its own.
  readValue(passengerUnit, { leaders: mappings(unit.leaders).map((leader) => without(leader, [])) });
  const leaders = mappings(unit.leaders).map((leader, index) =>
    within(["leaders", index], () => partOf(leader, ["leaders", index], faction)),
  );
  const started = (read(unit, "startingCount", headcount) ?? 0) - sum(leaders.map(({ size }) => size));
  return [partOf(unit, [], faction, started), ...leaders];
}

/** The models that are left, each with what the file lists for it. */
export function survivors({ written, size, alive }: Part, models: readonly UnitModel[]): [UnitModel, Fields][] {
  if (isGiven(written.models)) {
    const like = (own: Fields): UnitModel => models.find(({ name }) => sameStems(name, String(own.name))) ?? models[0];
    return mappings(written.models).map((own) => [{ ...like(own), count: numberIn(own.count) ?? 1 }, own]);
  }
  return lessCasualties(models, size - alive).map((model) => [model, {}]);
}
