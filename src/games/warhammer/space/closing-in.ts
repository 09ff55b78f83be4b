import { closeIn } from "../../../core/placement/close-in.ts";
import type { Layout } from "../state/layout.ts";
import { boardOf, type March, movedTo, moversOf } from "./march.ts";

/** What a charge move or a pile-in must do, besides ending closer. */
export interface Closing {
  /** Each model that can end this near a target does. */
  readonly near: number;
  /** Those of the march's `mayEngage` that the unit has to end engaged with. */
  readonly mustEngage: readonly Layout[];
  /** By place among the models present: those that stay put, and the targets that each may not leave. */
  readonly fixed?: readonly number[];
  readonly keepEngaged?: readonly (readonly number[])[];
  /** Whether each model must close on the target that is closest to it, rather than on any. */
  readonly toClosest?: boolean;
}

/** Where a unit ends if it closes on the enemies that it may engage, with as many models in the fight as can be. */
export function closedIn(march: March, { mustEngage, ...rules }: Closing): Layout | undefined {
  const { surroundings, from, mayEngage = [] } = march;
  const spots = closeIn(boardOf(march), moversOf(march), {
    targets: mayEngage.map(({ shape }) => shape),
    engagement: surroundings.field.edition.engagementRange,
    ...rules,
    mustEngage: mustEngage.map((target) => mayEngage.indexOf(target)),
  });
  return spots && movedTo(from, spots);
}
