import { fold } from "../../../../scenario/names.ts";
import { refuse } from "../../../../scenario/refusal.ts";
import type { WrittenModel, WrittenUnit } from "../../reading/unit-keys.ts";
import { modelKeywords, withType } from "../../reading/units.ts";
import type { ChargeAfter } from "../../setup.ts";
import { keywordsAboard, objectionTo, type Rider, slotsFor } from "../berths.ts";
import type { CapacityRule } from "../updates/form.ts";

/** What a unit needs to know of a transport on its side. */
export interface Carrier {
  readonly name: string;
  /** Absent if it was not looked up. */
  readonly rule?: CapacityRule;
  /** The file says for itself whom it carries. */
  readonly ownLimits?: boolean;
  readonly chargeAfter?: readonly ChargeAfter[];
}

/** The transports as one unit sees them. */
export interface Boarding {
  readonly all: readonly Carrier[];
  /** The one that it starts in. */
  readonly aboard?: Carrier;
}

/** A unit that names no transport and has no place starts in `usual`. */
export function boardingOf(unit: WrittenUnit, all: readonly Carrier[], usual?: Carrier): Boarding {
  if (unit.at) return { all };
  const named = unit.in;
  return { all, aboard: named === undefined ? usual : all.find(({ name }) => fold(name) === fold(named)) };
}

/** The keywords and slots that make the engine follow the transports' rules. Refuses a model that may not ride. */
export function berthOf(name: string, rider: Rider, { all, aboard }: Boarding): { keywords: string[]; slots: number } {
  const objection = aboard?.rule && !aboard.ownLimits && objectionTo(aboard.rule, rider);
  if (objection) refuse([], `${aboard.name} ${objection}, so it cannot take ${name}.`);
  const rules = all.flatMap(({ rule }) => rule ?? []);
  const views = rules.map((rule) => keywordsAboard(rule, rider));
  const waived = views.flatMap((view) => view.waived);
  const own = rider.keywords.filter((keyword) => !waived.includes(keyword));
  const rule = aboard ? aboard.rule : rules.find((each) => !objectionTo(each, rider));
  return {
    keywords: [...new Set([...own, ...views.flatMap(({ labels }) => labels)].map(fold))],
    slots: rule ? slotsFor(rule, rider) : 1,
  };
}

export function handWrittenRider(unit: WrittenModel, model: WrittenModel): Rider {
  const { character, wounds = 1 } = { ...unit, ...model };
  const keywords = [...modelKeywords(unit.keywords ?? [], model.keywords ?? []), ...(character ? ["character"] : [])];
  return { keywords: withType(keywords, "infantry"), wounds, handWritten: true };
}

/** A unit's own, and those that its transport gives it. */
export function chargeAfterOf(own: readonly ChargeAfter[], { aboard }: Boarding): ChargeAfter[] {
  return [...new Set([...own, ...(aboard?.chargeAfter ?? [])])];
}

/** A unit typed by hand still has to obey a transport that was looked up. */
export function boardByHand<Unit extends WrittenUnit>(unit: Unit, boarding: Boarding): Unit {
  if (!boarding.all.some(({ rule }) => rule)) return unit;
  const berthed = <Model extends WrittenModel>(model: Model): Model => {
    const { keywords, slots } = berthOf(
      model.name ?? unit.name ?? "this unit",
      handWrittenRider(unit, model),
      boarding,
    );
    return { ...(unit.slots === undefined && { slots }), ...model, keywords };
  };
  const berthedUnit = unit.models
    ? { ...unit, models: unit.models.map(berthed) }
    : boarding.aboard
      ? berthed(unit)
      : unit;
  if (!boarding.aboard?.chargeAfter) return berthedUnit;
  return { ...berthedUnit, chargeAfter: chargeAfterOf(unit.chargeAfter ?? [], boarding) };
}
