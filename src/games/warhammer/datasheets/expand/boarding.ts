import { numberIn, yesNo } from "../../../../scenario/fields.ts";
import { fold } from "../../../../scenario/names.ts";
import { refuse } from "../../../../scenario/refusal.ts";
import { modelKeywords, withType } from "../../reading/units.ts";
import { keywordsAboard, objectionTo, type Rider, slotsFor } from "../berths.ts";
import { type Fields, isGiven, mappings, texts, without } from "./fields.ts";
import type { Carrier } from "./transports.ts";

/** The transports as one unit sees them. */
export interface Boarding {
  readonly all: readonly Carrier[];
  /** The one that it starts in. */
  readonly aboard?: Carrier;
}

export function boardingOf(unit: Fields, all: readonly Carrier[]): Boarding {
  if (isGiven(unit.at)) return { all };
  return { all, aboard: isGiven(unit.in) ? all.find(({ name }) => fold(name) === fold(String(unit.in))) : all[0] };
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
    keywords: [...new Set([...own, ...views.flatMap(({ labels }) => labels)])],
    slots: rule ? slotsFor(rule, rider) : 1,
  };
}

export function handWrittenRider(unit: Fields, model: Fields): Rider {
  const { character, wounds } = { ...unit, ...model };
  const keywords = [
    ...modelKeywords(texts(unit.keywords).map(fold), texts(model.keywords).map(fold)),
    ...(yesNo.safeParse(character).data ? ["character"] : []),
  ];
  return { keywords: withType(keywords, "infantry"), wounds: numberIn(wounds) ?? 1, handWritten: true };
}

/** A unit typed by hand still has to obey a transport that was looked up. */
export function boardByHand(unit: Fields, boarding: Boarding): Fields {
  const { chargeAfter } = boarding.aboard ?? {};
  const lookedUp = boarding.all.some(({ rule }) => rule) && Array.isArray(unit.models);
  const models = mappings(lookedUp ? unit.models : []).map((model) => {
    const name = String(model.name ?? unit.name ?? "this unit");
    const { keywords, slots } = berthOf(name, handWrittenRider(unit, model), boarding);
    return { ...(!isGiven(unit.slots) && { slots }), ...model, keywords };
  });
  return {
    ...without(unit, ["faction"]),
    ...(lookedUp && { models }),
    ...(chargeAfter && { chargeAfter: [...new Set([...texts(unit.chargeAfter), ...chargeAfter])] }),
  };
}
