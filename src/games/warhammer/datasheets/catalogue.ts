import { capacityRuleOf } from "./berths.ts";
import { canLead, DATASHEETS, type Datasheet, datasheetsOf, isTransport } from "./datasheet.ts";
import { FACTIONS, findFaction } from "./factions.ts";
import { fitOf } from "./fit.ts";
import { footprintOf } from "./footprints.ts";
import { findDatasheet } from "./lookup.ts";
import { armamentsOf } from "./weapons.ts";

export { LAYOUTS } from "./layouts.ts";

/** One datasheet, for a list to pick from. `name` and `faction` are what a scenario writes. */
export interface Choice {
  readonly name: string;
  readonly faction: string;
  /** The default count. */
  readonly least: number;
  readonly most: number;
}

function choiceOf({ name, faction, least, most }: Datasheet): Choice {
  return { name, faction: faction.name, least, most };
}

function shelf(faction?: string): Datasheet[] {
  const sheets = faction === undefined ? DATASHEETS : datasheetsOf(findFaction(faction));
  return sheets.filter(({ combatPatrol }) => !combatPatrol).sort((a, b) => a.name.localeCompare(b.name, "en"));
}

export function factionChoices(): { id: string; name: string }[] {
  return FACTIONS.map(({ id, name }) => ({ id, name })).sort((a, b) => a.name.localeCompare(b.name, "en"));
}

/** `needs` lists the fields that a scenario must write beside the name. */
export function transportChoices(faction: string): (Choice & { needs: ("hull" | "capacity")[] })[] {
  return shelf(faction)
    .filter(isTransport)
    .map((sheet) => ({
      ...choiceOf(sheet),
      needs: [
        ...(footprintOf(sheet) ? [] : ["hull" as const]),
        ...(capacityRuleOf(sheet) ? [] : ["capacity" as const]),
      ],
    }));
}

/** A faction's units, or every faction's. Given a transport, each says why its smallest size cannot ride, if so. */
export function unitChoices(faction?: string, transport?: string): (Choice & { problem?: string })[] {
  const carrier =
    transport === undefined ? undefined : findDatasheet(transport, faction ? findFaction(faction) : undefined);
  const rule = carrier && capacityRuleOf(carrier);
  return shelf(faction).map((sheet) => ({
    ...choiceOf(sheet),
    problem: rule && fitOf(carrier.name, rule, [{ sheet, size: sheet.least }]).problem,
  }));
}

export function leaderChoices(faction: string, unit: string): Choice[] {
  const bodyguard = findDatasheet(unit, findFaction(faction));
  return shelf(faction)
    .filter((sheet) => canLead(sheet, bodyguard))
    .map(choiceOf);
}

/** A unit's ranged weapons, each as an `attack` step writes it. */
export function weaponChoices(
  faction: string,
  unit: string,
): { datasheet: string; profile?: string; unit: string; faction: string }[] {
  const sheet = findDatasheet(unit, findFaction(faction));
  return armamentsOf(sheet)
    .filter(({ numbers }) => numbers.range !== "melee")
    .map(({ weapon, profile }) => ({ datasheet: weapon, ...(profile && { profile }), unit: sheet.name, faction }));
}
