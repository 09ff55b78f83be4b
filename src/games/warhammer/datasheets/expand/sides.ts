import { withNames } from "../../reading/lookup.ts";
import type { WrittenOther, WrittenSetup } from "../../reading/setup-keys.ts";
import { type Datasheet, detailsOf, isTransport } from "../datasheet.ts";
import { type Faction, factionNamed } from "../factions.ts";
import { footprintOf } from "../footprints.ts";
import { candidatesFor, datasheetsNamed, factionSharedBy } from "../lookup.ts";
import { boardByHand, boardingOf, type Carrier } from "./boarding.ts";
import { expandEach, factionOf, type Named, sheetOf, without } from "./fields.ts";
import type { Ledger } from "./ledger.ts";
import { withNamedWeapons } from "./named-weapons.ts";
import { type Allegiance, enlisted } from "./rules.ts";
import { carrierOf, expandTransport, holdFields } from "./transports.ts";
import { expandUnit } from "./units.ts";

/** What holds for every unit of one side. */
export interface Side extends Allegiance {
  /** The play has a step in which its guns may be used. */
  readonly firing: boolean;
}

type Ours = Pick<WrittenSetup, "transport" | "transports" | "passengers" | "friends">;

/** The faction that one of the units names, or else the only one that has them all. */
export function armyOf(units: readonly (Named & { readonly leaders?: readonly Named[] })[]): Faction | undefined {
  const entries = units.flatMap((unit) => [unit, ...(unit.leaders ?? [])]);
  const stated = entries.map(({ faction = "" }) => factionNamed(faction)).find(Boolean);
  return stated ?? factionSharedBy(entries.flatMap(({ datasheet }) => datasheet ?? []));
}

function likeness(sheet: Datasheet): string {
  return `${sheet.name} ${footprintOf(sheet)?.size} ${detailsOf(sheet).profiles[0].OC}`;
}

/** The enemy may be of any faction. Of namesakes, it is that of the other enemies, or else yours, or else the first. */
export function enemySheetOf(written: Named, armies: readonly (Faction | undefined)[], ledger?: Ledger): Datasheet {
  const { datasheet: name = "", faction } = written;
  const candidates = faction === undefined ? candidatesFor(name) : [];
  if (candidates.length < 2) return sheetOf(written, undefined);
  const [theirs, ours] = armies.map((army) => (army && datasheetsNamed(name, army).length > 0 ? army : undefined));
  if (theirs) return sheetOf(written, theirs);
  const sheet = !ours && new Set(candidates.map(likeness)).size === 1 ? candidates[0] : sheetOf(written, ours);
  ledger?.note(
    `The enemy ${sheet.name} is taken to be that of ${sheet.faction.name}. Write "faction" beside it if not.`,
  );
  return sheet;
}

/** One point stands for a whole unit. */
function placedOf({ at, line, ring }: WrittenOther): number | undefined {
  return at && at.length > 1 ? at.length : (line ?? ring)?.count;
}

/** Enemies or friends. They may ride in each other, or in one of `carriers`. */
export function expandOthers(
  key: string,
  written: readonly WrittenOther[],
  find: (unit: Named) => Datasheet,
  side: Side,
  carriers: readonly Carrier[] = [],
): WrittenOther[] {
  const { ledger } = side;
  const units = withNames(written);
  const pathOf = (index: number): [string, number] => [key, index];
  const sheets = expandEach(units, pathOf, (unit) => (unit.datasheet === undefined ? undefined : find(unit)));
  const all = [...carriers, ...units.map((unit, index) => carrierOf(unit, sheets[index]))];
  return expandEach(units, pathOf, (named, index) => {
    const sheet = sheets[index];
    const army = factionOf(named) ?? (!sheet || side.army?.root === sheet.faction.root ? side.army : sheet.faction);
    const unit = withNamedWeapons(named, { sheets: sheet ? [sheet] : [], faction: army }, ledger);
    const boarding = boardingOf(unit, all);
    if (!sheet) return enlisted(boardByHand(without(unit, ["faction"]), boarding), side);
    const placed = placedOf(unit);
    const hold = isTransport(sheet) ? holdFields(sheet, unit, ledger) : {};
    const surroundings = { ...side, sheet, army, boarding, anySize: true };
    if ((unit.count ?? placed) !== 0) return { ...hold, ...expandUnit(unit, { ...surroundings, placed }) };
    // A sweep may count a screen down to nothing.
    const { models = [], ...none } = expandUnit(without(unit, ["count"]), surroundings);
    return { ...without(none, ["startingCount"]), models: models.map((model) => ({ ...model, count: 0 })) };
  });
}

export function expandOurs({ transport, transports, passengers, friends }: Ours, side: Side): Ours {
  const { army, ledger } = side;
  const armed = <Unit extends WrittenOther>(unit: Unit, sheet: Datasheet | undefined): Unit =>
    withNamedWeapons(unit, { sheets: sheet ? [sheet] : [], faction: factionOf(unit) ?? army }, ledger);
  const find = (unit: Named): Datasheet | undefined => (unit.datasheet === undefined ? undefined : sheetOf(unit, army));
  const vehicles = expandEach(
    withNames(transport ? [transport] : (transports ?? [])),
    (index) => (transport ? ["transport"] : ["transports", index]),
    (written) => {
      const sheet = find(written);
      const own = { ...written, ...armed(without(written, ["at"]), sheet) };
      const fields = sheet ? expandTransport(own, sheet, side) : enlisted(without(own, ["faction"]), side);
      return { fields, carrier: carrierOf(written, sheet) };
    },
  );
  const carriers = vehicles.map(({ carrier }) => carrier);
  return {
    transport: transport && vehicles[0].fields,
    transports: transports && vehicles.map(({ fields }) => fields),
    passengers:
      passengers &&
      expandEach(
        withNames(passengers),
        (index) => ["passengers", index],
        (written) => {
          const sheet = find(written);
          const [unit, boarding] = [armed(written, sheet), boardingOf(written, carriers, carriers[0])];
          if (!sheet) return enlisted(boardByHand(without(unit, ["faction"]), boarding), side);
          return expandUnit(unit, { ...side, sheet, army: factionOf(unit) ?? army, boarding });
        },
      ),
    friends: friends && expandOthers("friends", friends, (unit) => sheetOf(unit, army), side, carriers),
  };
}
