import { childOf } from "../../../../scenario/document.ts";
import { modelsOf } from "../composition.ts";
import type { Datasheet } from "../datasheet.ts";
import type { Faction } from "../factions.ts";
import { footprintOf } from "../footprints.ts";
import { candidatesFor, datasheetsNamed } from "../lookup.ts";
import { inWords } from "../phrases.ts";
import { datasheetNameOf, type Fields, isGiven, sheetOf, unwritten, without } from "./fields.ts";
import type { Ledger } from "./ledger.ts";
import { sizeFields } from "./transports.ts";

function likeness(sheet: Datasheet): string {
  return `${sheet.name} ${footprintOf(sheet)?.size} ${sheet.view.profileAt().OC}`;
}

/** The enemy may be of any faction. Namesakes that stand alike on the table need not be told apart. */
export function enemySheetOf(written: Fields, ours: Faction | undefined): Datasheet {
  const name = datasheetNameOf(written);
  const candidates = isGiven(written.faction) ? [] : candidatesFor(name);
  if (new Set(candidates.map(likeness)).size === 1) return candidates[0];
  return sheetOf(written, ours && datasheetsNamed(name, ours).length > 0 ? ours : undefined);
}

/** A unit of them has one size of base and one Objective Control: those of its rank and file. */
export function expandBystanders(written: Fields, name: string, sheet: Datasheet, ledger: Ledger): Fields {
  const [trooper] = modelsOf(sheet, sheet.least).toSorted((a, b) => b.count - a.count);
  const counted = isGiven(written.at) || isGiven(childOf(written.line ?? written.ring, "count"));
  const data = {
    name,
    oc: trooper.characteristics.oc,
    keywords: sheet.keywords,
    ...(!counted && { count: sheet.least }),
  };
  const size = sizeFields(sheet, trooper.footprint, written, ledger);
  ledger.fact(sheet.name, inWords(unwritten(data, written)));
  ledger.overridden(sheet.name, ["oc", "keywords"], written);
  return { ...unwritten(data, written), ...size, ...without(written, ["datasheet", "faction"]) };
}
