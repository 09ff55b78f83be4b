import { refuse } from "../../../../scenario/refusal.ts";
import { transport as transportKeys, type WrittenTransport } from "../../reading/unit-keys.ts";
import { coreAbilitiesOf } from "../abilities.ts";
import { capacityFields, capacityRuleOf, ruleInWords } from "../berths.ts";
import { modelsOf } from "../composition.ts";
import { type Datasheet, isTransport, pointsOf, sourceOf } from "../datasheet.ts";
import { inWords } from "../phrases.ts";
import { abilitiesOf, keysOf } from "../rules/of-sheets.ts";
import { CHARACTERISTICS } from "../updates/form.ts";
import { loadoutOf, takenFrom, withWargear } from "./arms.ts";
import type { Carrier } from "./boarding.ts";
import { givenKeys, typed, unwritten, without } from "./fields.ts";
import type { Ledger } from "./ledger.ts";
import { type Allegiance, ownRulesOf, sharedRulesOf } from "./rules.ts";
import { sizeFields } from "./units.ts";

type WrittenHold = Pick<WrittenTransport, "name" | "wargear" | "carries" | "capacity">;

export function carrierOf(written: WrittenHold, sheet: Datasheet | undefined): Carrier {
  const { name = "", wargear, carries } = written;
  if (!sheet) return { name };
  const { chargeAfter } = keysOf(abilitiesOf(sheet));
  return { name, rule: capacityRuleOf(sheet, takenFrom(wargear)), ownLimits: carries !== undefined, chargeAfter };
}

/** What makes it a transport, less what the file says for itself. */
export function holdFields(sheet: Datasheet, written: WrittenHold, ledger: Ledger): Omit<WrittenTransport, "at"> {
  const { rule } = carrierOf(written, sheet);
  if (!rule && !written.capacity) {
    const fault = isTransport(sheet) ? `No capacity is known for ${sheet.name}` : `${sheet.name} is not a transport`;
    refuse(["datasheet"], `${fault}. To carry models it needs "capacity", such as 12.`);
  }
  if (rule) ledger.fact(sheet.name, `carries ${ruleInWords(rule)}`, sourceOf(sheet, ["capacity"]));
  const core = coreAbilitiesOf(sheet);
  const { firingDeck, assaultDisembark, shockDisembark, deepStrike, arrivesFrom } = {
    ...core,
    ...keysOf(abilitiesOf(sheet)),
  };
  const data = {
    firingDeck,
    assaultDisembark,
    shockDisembark,
    deepStrike,
    arrivesFrom,
    ...(rule && capacityFields(rule)),
  };
  ledger.overridden(sheet.name, Object.keys(data), written);
  for (const [key, value] of Object.entries(core)) {
    const name = inWords({ [key]: value });
    if (givenKeys(written).includes(key)) ledger.leaveOut(sheet.name, name);
    else ledger.apply(sheet.name, name, name);
  }
  return typed(transportKeys, unwritten(data, written));
}

export function expandTransport(
  written: WrittenTransport,
  sheet: Datasheet,
  side: Allegiance & { readonly firing: boolean },
): WrittenTransport {
  const { army, firing, ledger } = side;
  const own = ownRulesOf(sheet, written, written, side);
  const price = pointsOf(sheet, 1, army);
  const [model] = withWargear(sheet, modelsOf(sheet, sheet.least).slice(-1), written.wargear, ledger);
  const numbers = {
    ...model.characteristics,
    wounds: keysOf(own.named).wounds ?? model.characteristics.wounds,
    points: price && price + own.points,
  };
  ledger.fact(sheet.name, inWords(unwritten(numbers, written)), sourceOf(sheet, [...CHARACTERISTICS, "points"]));
  const size = sizeFields(sheet, sheet.name, model.footprint, written, ledger);
  const { deadlyDemise, damaged, feelNoPain, fightsFirst, hover, loneOperative, stealth } = coreAbilitiesOf(sheet);
  const abilities = { deadlyDemise, damaged, feelNoPain, fightsFirst, hover, loneOperative, stealth };
  const data = { ...numbers, keywords: [...sheet.keywords, ...own.named.flatMap(({ gains }) => gains)], ...abilities };
  const hold = holdFields(sheet, written, ledger);
  ledger.overridden(sheet.name, [...Object.keys(data), "weapons"], written);
  return {
    ...typed(transportKeys, { ...unwritten(data, written), ...size }),
    ...hold,
    weapons: written.weapons ?? loadoutOf(sheet, model, firing, ledger),
    ...without(written, ["datasheet", "faction", "wargear", "enhancement"]),
    effects: [...sharedRulesOf([sheet], written.effects, side), ...own.effects],
  };
}
