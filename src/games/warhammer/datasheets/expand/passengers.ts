import { sum } from "simple-statistics";
import { numberIn } from "../../../../scenario/fields.ts";
import { refuse, within } from "../../../../scenario/refusal.ts";
import { coreAbilitiesOf, type Ruled } from "../abilities.ts";
import { caveatsOf } from "../caveats.ts";
import { canLead, sourceOf } from "../datasheet.ts";
import type { Faction } from "../factions.ts";
import { inWords } from "../phrases.ts";
import { attachedUnit, type UnitModel } from "../unit.ts";
import { CHARACTERISTICS, type Grant } from "../updates/form.ts";
import { type Boarding, berthOf, handWrittenRider } from "./boarding.ts";
import { type Fields, factionOf, isGiven, overrides, texts, unwritten, without } from "./fields.ts";
import type { Ledger } from "./ledger.ts";
import { type Part, partsOf, survivors } from "./parts.ts";

/** Written on a unit, these are for its own models and not for its leaders. */
const BODYGUARD_KEYS = ["wounds", "woundsLeft", "base", "slots", "character", "keywords"];
const LOOK_UP_KEYS = ["datasheet", "faction", "count", "leaders", "points"];

interface Context {
  readonly unit: Fields;
  readonly parts: readonly Part[];
  readonly boarding: Boarding;
  readonly ledger: Ledger;
}

/** All that the file writes for a part's models, whether on the unit or on the leader. */
function writtenFor({ written }: Part, unit: Fields): Fields {
  const isInherited = ([key]: [string, unknown]): boolean => written === unit || !BODYGUARD_KEYS.includes(key);
  return { ...Object.fromEntries(Object.entries(unit).filter(isInherited)), ...written };
}

function recordModel({ sheet }: Part, model: UnitModel, slots: number, written: Fields, ledger: Ledger): void {
  const subject = model.name === sheet.name ? model.name : `${sheet.name}: ${model.name}`;
  ledger.fact(subject, inWords(unwritten({ ...model.characteristics }, written)), sourceOf(sheet, CHARACTERISTICS));
  if (!isGiven(written.base)) {
    const missing = `The data has no base size for ${sheet.name}. Write its "base", such as 32mm.`;
    ledger.size(subject, model.footprint ?? refuse(["datasheet"], missing), "base");
  }
  if (slots > 1 && !isGiven(written.slots)) ledger.fact(subject, `${slots} slots each`, sourceOf(sheet, ["slots"]));
  ledger.overridden(subject, Object.keys({ ...model.characteristics, ...model.saves, base: 0, slots }), written);
}

function modelFields(part: Part, model: UnitModel, listed: Fields, { unit, boarding, ledger }: Context): Fields {
  const isLeader = part.written !== unit;
  const written = { ...writtenFor(part, unit), ...listed };
  const wounds = numberIn(written.wounds) ?? model.rider.wounds;
  const rider = isGiven(written.keywords)
    ? handWrittenRider({ character: model.character, wounds }, written)
    : { ...model.rider, wounds };
  const berth = berthOf(part.sheet.name, rider, boarding);
  const { name, count, character, characteristics, saves, move, footprint, slots = berth.slots } = model;
  recordModel(part, model, slots, written, ledger);
  const woundsLeft = isLeader && isGiven(unit.woundsLeft) ? wounds : undefined;
  const data = unwritten(
    {
      ...characteristics,
      ...saves,
      hover: coreAbilitiesOf(part.sheet).hover,
      move,
      woundsLeft,
      base: footprint?.size,
      character,
      slots,
    },
    written,
  );
  const own = isLeader ? without(part.written, LOOK_UP_KEYS) : without(listed, []);
  return { name, count, points: part.points / part.size, ...data, ...own, keywords: berth.keywords };
}

function effectInWords(effect: Grant, written: Fields): string {
  const { to } = effect;
  const words = inWords(unwritten({ ...effect }, written));
  if (words === "" || to === "unit") return words;
  return `${words}, for ${to === "own" ? "its own models" : `each other ${to.others}`}`;
}

function recordAbility(part: Part, { name, effect, reason }: Ruled<Grant>, { unit, parts, ledger }: Context): void {
  const subject = part.sheet.name;
  const { chargeAfter, chargeReroll, chargeBonus, advanceReroll, advanceBonus } = effect ?? {};
  const movesUnit = chargeAfter || chargeReroll || chargeBonus || advanceReroll || advanceBonus;
  const unshared = effect?.to === "own" && movesUnit && parts.length > 1;
  const used = effect && !unshared && effectInWords(effect, writtenFor(part, unit));
  if (used) ledger.apply(subject, name, used);
  else ledger.leaveOut(subject, name, unshared ? "It is for one model, not for the attached unit." : reason);
}

function recordPart({ sheet, size, points, written }: Part, { unit, parts, ledger }: Context): void {
  const price = `${inWords({ points })}${size > 1 ? `, shared among ${size} models` : ""}`;
  ledger.fact(sheet.name, price, isGiven(written.points) ? "the scenario" : sourceOf(sheet, ["points"]));
  for (const caveat of caveatsOf(sheet)) ledger.note(caveat);
  if (written !== unit && !parts.some((other) => canLead(sheet, other.sheet))) {
    ledger.note(`The data does not let ${sheet.name} join ${parts[0].sheet.name}. It is attached as written.`);
  }
}

export function expandUnit(
  unit: Fields,
  name: string,
  army: Faction | undefined,
  boarding: Boarding,
  ledger: Ledger,
): Fields {
  const parts = partsOf(unit, factionOf(unit) ?? army);
  const { members, chargeAfter, ...rolls } = attachedUnit(parts);
  const context = { unit, parts, boarding, ledger };
  const models = parts.flatMap((part, index) =>
    within(part.path, () => {
      const fields = survivors(part, members[index].models).map(([model, listed]) =>
        modelFields(part, model, listed, context),
      );
      recordPart(part, context);
      for (const ability of members[index].abilities) recordAbility(part, ability, context);
      return fields;
    }),
  );
  const own = overrides(unit, "chargeAfter") ? texts(unit.chargeAfter) : chargeAfter;
  return {
    name,
    startingCount: sum(parts.map(({ size }) => size)),
    ...unwritten(rolls, unit),
    ...without(unit, [...LOOK_UP_KEYS, "keywords"]),
    chargeAfter: [...new Set([...own, ...(boarding.aboard?.chargeAfter ?? [])])],
    models,
  };
}
