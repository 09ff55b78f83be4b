import { quoted, suggestion } from "../../../../scenario/names.ts";
import { refuse } from "../../../../scenario/refusal.ts";
import type { ChargeAfter } from "../../setup.ts";
import { effectsOf, traitsOf } from "../abilities.ts";
import { capacityFields, capacityRuleOf, ruleInWords } from "../berths.ts";
import { caveatsOf } from "../caveats.ts";
import { modelsOf } from "../composition.ts";
import { type Datasheet, isTransport, pointsOf, sourceOf } from "../datasheet.ts";
import type { Faction } from "../factions.ts";
import { footprintOf, type Size } from "../footprints.ts";
import { inWords } from "../phrases.ts";
import { type CapacityRule, CHARACTERISTICS } from "../updates/form.ts";
import { hasKeyword } from "../words.ts";
import { type Fields, isGiven, overrides, sheetOf, unwritten, without } from "./fields.ts";
import type { Ledger } from "./ledger.ts";

const SIZE_KEYS = ["hull", "base", "outline"];

/** A transport in the hand-written form, with what its passengers need to know of it. */
export interface Carrier {
  readonly fields: Fields;
  readonly name: string;
  readonly rule?: CapacityRule;
  /** The file says for itself whom it carries. */
  readonly ownLimits?: boolean;
  readonly chargeAfter?: readonly ChargeAfter[];
}

/** The size of a vehicle or of a unit's models, unless the file gives one. */
export function sizeFields(sheet: Datasheet, known: Size | undefined, written: Fields, ledger: Ledger): Fields {
  ledger.overridden(sheet.name, SIZE_KEYS, written);
  if (SIZE_KEYS.some((key) => isGiven(written[key]))) return {};
  if (!known)
    refuse(["datasheet"], `No size is known for ${sheet.name}. Write its "hull", such as 150x90mm, or its "base".`);
  ledger.size(sheet.name, known, hasKeyword(sheet.keywords, "Infantry") ? "base" : "hull");
  return { [known.key]: known.size };
}

function ruleOf(sheet: Datasheet, written: Fields): CapacityRule | undefined {
  const wargear = Object.keys(written.wargear ?? {});
  const rule = capacityRuleOf(sheet, wargear);
  const refits = Object.keys(rule?.refits ?? {});
  const idle = wargear.find((item) => !hasKeyword(refits, item));
  if (idle)
    refuse(["wargear"], `${quoted(idle)} does not change what ${sheet.name} holds. ${suggestion(idle, refits)}`);
  if (rule || isGiven(written.capacity)) return rule;
  const fault = isTransport(sheet) ? `No capacity is known for ${sheet.name}` : `${sheet.name} is not a transport`;
  refuse(["datasheet"], `${fault}. To carry models it needs "capacity", such as 12.`);
}

function recordAbilities(sheet: Datasheet, written: Fields, ledger: Ledger): void {
  for (const { name, effect, reason } of traitsOf(sheet)) {
    const used = effect && inWords(unwritten({ ...effect }, written));
    if (used) ledger.apply(sheet.name, name, used);
    else ledger.leaveOut(sheet.name, name, reason);
  }
  for (const caveat of caveatsOf(sheet, Object.keys(written.wargear ?? {}))) ledger.note(caveat);
}

export function expandTransport(written: Fields, name: string, faction: Faction | undefined, ledger: Ledger): Carrier {
  if (!isGiven(written.datasheet)) return { name, fields: without(written, ["faction"]) };
  const sheet = sheetOf(written, faction);
  const rule = ruleOf(sheet, written);
  const { chargeAfter, freeReserves: _, ...effects } = effectsOf(sheet);
  const numbers = { ...modelsOf(sheet, sheet.least)[0].characteristics, points: pointsOf(sheet, 1, faction) };
  const data = { name, ...numbers, keywords: sheet.keywords, ...effects, ...(rule && capacityFields(rule)) };
  ledger.fact(sheet.name, inWords(unwritten(numbers, written)), sourceOf(sheet, [...CHARACTERISTICS, "points"]));
  const size = sizeFields(sheet, footprintOf(sheet), written, ledger);
  if (rule) ledger.fact(sheet.name, `carries ${ruleInWords(rule)}`, sourceOf(sheet, ["capacity"]));
  ledger.overridden(sheet.name, Object.keys(data), written);
  recordAbilities(sheet, written, ledger);
  const fields = { ...unwritten(data, written), ...size, ...without(written, ["datasheet", "faction", "wargear"]) };
  return { name, fields, rule, ownLimits: overrides(written, "carries"), chargeAfter };
}
