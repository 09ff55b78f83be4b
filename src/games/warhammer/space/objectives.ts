import { isWithin } from "../../../core/geometry/distance.ts";
import { memoised } from "../../../core/memo.ts";
import type { Battle } from "../state/battle.ts";
import type { Field } from "../state/field.ts";
import type { Layout } from "../state/layout.ts";
import type { Side } from "../state/roster.ts";

/** For each objective, the models of a formation that are in range of it. */
const inRange = memoised(
  ({ objectives }: Field, layout: Layout): readonly (readonly number[])[] =>
    objectives.map((objective) =>
      isWithin(layout.shape, objective, 0)
        ? layout.present.filter((model) => isWithin(layout.spotOf(model).shape, objective, 0))
        : [],
    ),
  { weight: 4 },
);

/** A unit's Objective Control in range of one objective. */
export function controlOf(field: Field, layout: Layout, objective: number): number {
  return controlBy(layout, inRange(field, layout.formation)[objective]);
}

function controlBy({ spots, roster }: Layout, models: readonly number[]): number {
  let control = 0;
  for (const model of models) if (spots[model]) control += roster.models[model].profile.oc;
  return control;
}

/** For each objective, how far a side's Objective Control is ahead. A battle-shocked unit counts nothing. */
export function leadsOf({ field, units }: Battle, side: Side): number[] {
  const leads = field.objectives.map(() => 0);
  if (leads.length === 0) return leads;
  for (const { layout, roster, isOnTable, battleShocked } of units) {
    if (!isOnTable || battleShocked) continue;
    const models = inRange(field, layout.formation);
    for (let i = 0; i < leads.length; i++) leads[i] += (roster.side === side ? 1 : -1) * controlBy(layout, models[i]);
  }
  return leads;
}
