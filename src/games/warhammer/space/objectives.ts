import { isWithin } from "../../../core/geometry/distance.ts";
import { memoised } from "../../../core/memo.ts";
import type { Battle } from "../state/battle.ts";
import type { Field } from "../state/field.ts";
import type { Layout } from "../state/layout.ts";
import type { Side } from "../state/roster.ts";
import type { Unit } from "../state/unit.ts";

const NOBODY: readonly number[] = [];

/** For each objective, the models of a formation that are in range of it. */
const inRange = memoised(
  ({ objectives }: Field, layout: Layout): readonly (readonly number[])[] =>
    objectives.map((objective) =>
      isWithin(layout.shape, objective, 0)
        ? layout.present.filter((model) => isWithin(layout.spotOf(model).shape, objective, 0))
        : NOBODY,
    ),
  { weight: 3 },
);

/** A unit's Objective Control in range of one objective. */
export function controlOf(field: Field, layout: Layout, objective: number): number {
  return controlBy(layout, inRange(field, layout.formation)[objective]);
}

function controlBy({ spots, roster }: Layout, models: readonly number[]): number {
  let control = 0;
  for (let i = 0; i < models.length; i++) if (spots[models[i]]) control += roster.models[models[i]].profile.oc;
  return control;
}

export function totalControl(layout: Layout): number {
  return controlBy(layout, layout.present);
}

const whereItIs = ({ layout }: Unit): Layout => layout;

/** For each objective, how far a side's Objective Control is ahead. A battle-shocked unit counts nothing. */
export function leadsOf({ field, units }: Battle, side: Side, standing: (unit: Unit) => Layout = whereItIs): number[] {
  const leads = field.objectives.map(() => 0);
  if (leads.length === 0) return leads;
  for (const unit of units) {
    if (!unit.isOnTable || unit.battleShocked) continue;
    const layout = standing(unit);
    const models = inRange(field, layout.formation);
    for (let i = 0; i < leads.length; i++) {
      if (models[i] !== NOBODY) leads[i] += (unit.roster.side === side ? 1 : -1) * controlBy(layout, models[i]);
    }
  }
  return leads;
}

/** The objectives that are within a distance of a unit. */
export const objectivesNear: (field: Field, layout: Layout, distance: number) => readonly number[] = memoised(
  ({ objectives }: Field, { shape }: Layout, distance: number) =>
    [...objectives.keys()].filter((objective) => isWithin(shape, objectives[objective], distance)),
);
