import { sum } from "simple-statistics";
import { fold } from "../../../../scenario/names.ts";
import { refuse, within } from "../../../../scenario/refusal.ts";
import { model as modelKeys, SIZES, type WrittenModel, type WrittenUnit } from "../../reading/unit-keys.ts";
import { coreAbilitiesOf } from "../abilities.ts";
import { canLead, type Datasheet, isTransport, sourceOf } from "../datasheet.ts";
import type { Size } from "../footprints.ts";
import { inWords } from "../phrases.ts";
import { keysOf } from "../rules/of-sheets.ts";
import { attachedUnit } from "../unit.ts";
import { CHARACTERISTICS } from "../updates/form.ts";
import { hasKeyword } from "../words.ts";
import { loadoutOf, withWargear } from "./arms.ts";
import { type Boarding, berthOf, chargeAfterOf, handWrittenRider } from "./boarding.ts";
import { givenKeys, typed, unwritten, without } from "./fields.ts";
import type { Ledger } from "./ledger.ts";
import { type Muster, type Part, partsOf, type Survivor, survivors } from "./parts.ts";
import { type Allegiance, type OwnRules, ownRulesOf, sharedRulesOf } from "./rules.ts";
import { type Wearing, wearing } from "./worn.ts";

/** Written on a unit, these are for its own models and not for its leaders. */
const BODYGUARD_KEYS = [
  ...SIZES,
  "wounds",
  "woundsLeft",
  "slots",
  "character",
  "keywords",
  "weapons",
  "damaged",
  "deadlyDemise",
];
const LOOK_UP_KEYS = [
  "datasheet",
  "faction",
  "count",
  "leaders",
  "points",
  "wargear",
  "models",
  "enhancement",
  "effects",
];
const CHARACTERISTIC_KEYS = Object.keys(modelKeys.shape).filter(
  (key) => !["name", "count", "points", "effects"].includes(key),
);

export interface Surroundings extends Muster, Allegiance {
  readonly boarding: Boarding;
  /** The play has a step in which the unit's guns may be used. */
  readonly firing: boolean;
  readonly ledger: Ledger;
}

interface Context extends Surroundings {
  readonly unit: WrittenUnit;
  readonly parts: readonly Part[];
}

/** The size of a vehicle or of a kind of model, unless the file gives one. */
export function sizeFields(
  sheet: Datasheet,
  subject: string,
  known: Size | undefined,
  written: object,
  ledger: Ledger,
): object {
  ledger.overridden(subject, SIZES, written);
  if (givenKeys(written).some((key) => SIZES.includes(key))) return {};
  const advice = hasKeyword(sheet.keywords, "Vehicle") ? '"hull", such as 150x90mm' : '"base", such as 32mm';
  if (!known) refuse(["datasheet"], `No size is known for ${sheet.name}. Write its ${advice}.`);
  ledger.size(subject, known);
  return { [known.key]: known.size };
}

/** All that the file writes for a part's models, whether on the unit, on the leader or on the model. */
function writtenFor({ written }: Part, unit: WrittenUnit, listed: WrittenModel = {}): WrittenModel {
  const inherited = CHARACTERISTIC_KEYS.filter((key) => written === unit || !BODYGUARD_KEYS.includes(key));
  const ofUnit = without(
    unit,
    givenKeys(unit).filter((key) => !inherited.includes(key)),
  );
  const own = written === unit ? without(listed, ["count"]) : without(written, LOOK_UP_KEYS);
  const resized = givenKeys(own).some((key) => SIZES.includes(key));
  return { ...without(ofUnit, resized ? SIZES : []), ...own };
}

/** "Boy with rokkit launcha", where the others of its kind have other weapons. */
function nameOf(model: Wearing<Survivor>, all: readonly Wearing<Survivor>[]): string {
  const [plainest] = all.filter(({ name, listed }) => name === model.name && listed === model.listed);
  if (model === plainest) return model.name;
  const gearOf = ({ loadout, wears }: Wearing<Survivor>): string[] => [...loadout, ...wears];
  const added = [...new Set(gearOf(model).filter((item) => !gearOf(plainest).includes(item)))];
  return `${model.name} with ${(added.length > 0 ? added : model.loadout).join(" and ").toLowerCase() || "no weapons"}`;
}

function modelFields(part: Part, model: Survivor, name: string, own: OwnRules, context: Context): WrittenModel {
  const { unit, boarding, firing, ledger } = context;
  const { sheet } = part;
  const { count, character, characteristics, footprint } = model;
  const written = writtenFor(part, unit, model.listed);
  const wounds = written.wounds ?? model.rider.wounds;
  const rider = written.keywords?.length
    ? handWrittenRider({ character, wounds }, written)
    : { ...model.rider, wounds };
  const berth = berthOf(sheet.name, rider, boarding);
  const slots = model.slots ?? berth.slots;
  const { deadlyDemise, damaged, feelNoPain, fightsFirst, hover, loneOperative, stealth } = coreAbilitiesOf(sheet);
  const abilities = { deadlyDemise, damaged, feelNoPain, fightsFirst, hover, loneOperative, stealth };
  const data = { ...characteristics, ...abilities, character, slots };

  const subject = model.name === sheet.name ? model.name : `${sheet.name}: ${model.name}`;
  const facts = { ...characteristics, ...(!isTransport(sheet) && abilities) };
  ledger.fact(subject, inWords(unwritten(facts, written)), sourceOf(sheet, CHARACTERISTICS));
  const size = sizeFields(sheet, subject, footprint, written, ledger);
  if (slots > 1 && written.slots === undefined) ledger.fact(subject, `${slots} slots each`, "the transport's rule");
  ledger.overridden(subject, [...Object.keys(data), "weapons"], written);
  return {
    name,
    count,
    points: ((part.points ?? 0) + (part.written.points === undefined ? own.points : 0)) / part.size,
    ...typed(modelKeys, { ...unwritten(data, written), ...size }),
    ...written,
    weapons: written.weapons ?? loadoutOf(sheet, model, firing, ledger),
    keywords: [...berth.keywords, ...own.named.flatMap(({ gains }) => gains.map(fold))],
    effects: [...((part.written === unit ? model.listed : part.written)?.effects ?? []), ...own.effects],
  };
}

function recordPart({ sheet, size, points, written }: Part, { unit, parts, anySize, ledger }: Context): void {
  if (points === undefined) {
    const missing = `The data has no points for ${sheet.name}`;
    if (!anySize) refuse(["datasheet"], `${missing}. Write its "points".`);
    ledger.note(`${missing}, so it counts for none. Write its "points".`);
  } else {
    const price = `${inWords({ points })}${size > 1 ? `, shared among ${size} models` : ""}`;
    ledger.fact(sheet.name, price, written.points === undefined ? sourceOf(sheet, ["points"]) : "the scenario");
  }
  if (written !== unit && !parts.some((other) => canLead(sheet, other.sheet))) {
    ledger.note(`The data does not let ${sheet.name} join ${parts[0].sheet.name}. It is attached as written.`);
  }
}

/** A unit of either side in the hand-written form, with everything about its models written on them. */
export function expandUnit<Unit extends WrittenUnit>(unit: Unit, surroundings: Surroundings): Unit {
  const { boarding, ledger } = surroundings;
  const parts = partsOf(unit, surroundings);
  const members = attachedUnit(parts);
  let isLentDeepStrike = false;
  const context = { ...surroundings, unit, parts };
  const models = parts.flatMap((part, index) =>
    within(part.path, () => {
      const armed = withWargear(part.sheet, survivors(part, members[index]), part.written.wargear, ledger);
      const own = ownRulesOf(part.sheet, part.written, { ...unit, ...part.written }, surroundings, index > 0);
      const kinds = wearing(armed, own.named, part.written.wargear);
      const fields = kinds.map((model) => modelFields(part, model, nameOf(model, kinds), own, context));
      isLentDeepStrike ||= Boolean(keysOf(own.named).deepStrike);
      recordPart(part, context);
      return fields;
    }),
  );
  return {
    startingCount: sum(parts.map(({ size }) => size)),
    ...((isLentDeepStrike || parts.every(({ sheet }) => coreAbilitiesOf(sheet).deepStrike)) && { deepStrike: true }),
    ...(without(unit, [...LOOK_UP_KEYS, ...CHARACTERISTIC_KEYS]) as Unit),
    chargeAfter: chargeAfterOf(unit.chargeAfter ?? [], boarding),
    effects: sharedRulesOf(
      parts.map(({ sheet }) => sheet),
      unit.effects,
      surroundings,
    ),
    models,
  };
}
