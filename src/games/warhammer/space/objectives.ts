import { isWithin, TOLERANCE } from "../../../core/geometry/distance.ts";
import { boxesMeet } from "../../../core/geometry/shape.ts";
import { memoised } from "../../../core/memo.ts";
import { gapFrom } from "../../../core/placement/spot.ts";
import type { Battle } from "../state/battle.ts";
import type { Field } from "../state/field.ts";
import type { Layout } from "../state/layout.ts";
import { ask } from "../state/parts.ts";
import type { Side } from "../state/roster.ts";
import type { Unit } from "../state/unit.ts";

/** The objectives that a formation is in range of, each with the models that are. */
const inRange = memoised(
  ({ objectives }: Field, layout: Layout) =>
    objectives.flatMap((shape, objective) => {
      if (!shape.some((part) => boxesMeet(part, layout.box, TOLERANCE))) return [];
      const models = layout.present.filter((model) => gapFrom(layout.spotOf(model), shape) < TOLERANCE);
      return models.length > 0 ? { objective, models } : [];
    }),
  { weight: ({ length }) => 1 + 2 * length },
);

export function objectivesUnder(field: Field, layout: Layout): number[] {
  const under = inRange(field, layout.formation).filter(({ models }) => models.some((model) => layout.has(model)));
  return under.map(({ objective }) => objective);
}

/** A unit's Objective Control in range of one objective. */
export function controlOf(field: Field, layout: Layout, objective: number): number {
  return controlBy(layout, inRange(field, layout.formation).find((each) => each.objective === objective)?.models ?? []);
}

/** Both lists of models are in order. */
function controlBy({ present, roster }: Layout, models: readonly number[]): number {
  let control = 0;
  for (let i = 0, j = 0; i < models.length; i++) {
    while (j < present.length - 1 && present[j] < models[i]) j++;
    if (present[j] === models[i]) control += roster.models[models[i]].profile.oc;
  }
  return control;
}

export function totalControl(layout: Layout): number {
  return controlBy(layout, layout.present);
}

/** A unit's Objective Control on each objective, where it stands or `instead`; nothing if it is near none, or battle-shocked. */
function controlsOf(unit: Unit, field: Field, instead?: Layout): readonly number[] | undefined {
  if (!unit.isOnTable || unit.battleShocked) return undefined;
  const near = inRange(field, (instead ?? unit).formation);
  if (near.length === 0) return undefined;
  const controls = field.objectives.map(() => 0);
  for (const { objective, models } of near) controls[objective] = controlBy(instead ?? unit.layout, models);
  return controls;
}

/** For each objective, how far a side's Objective Control is ahead, perhaps with one unit `moved` to some `end`. */
export function leadsOf({ field, units }: Battle, side: Side, moved?: Unit, end?: Layout): number[] {
  const leads = field.objectives.map(() => 0);
  if (leads.length === 0) return leads;
  for (const unit of units) {
    const controls = unit === moved ? controlsOf(unit, field, end) : ask(controlsOf, unit, field);
    if (!controls) continue;
    for (let i = 0; i < leads.length; i++) leads[i] += unit.roster.side === side ? controls[i] : -controls[i];
  }
  return leads;
}

/** The objectives that are within a distance of a unit. */
export const objectivesNear: (field: Field, layout: Layout, distance: number) => readonly number[] = memoised(
  ({ objectives }: Field, { shape }: Layout, distance: number) =>
    [...objectives.keys()].filter((objective) => isWithin(shape, objectives[objective], distance)),
);
