import { type Footprint, type Pose, shapeOf } from "../../core/geometry/footprint.ts";
import type { Shape } from "../../core/geometry/shape.ts";
import { LISTS, type List, type Setup, type UnitRef, type UnitSetup } from "./setup.ts";

/** A unit of the set-up, and where it is listed. */
export interface ListedUnit extends UnitRef {
  readonly unit: UnitSetup;
}

export function unitsOf(setup: Setup, lists: readonly List[] = LISTS): ListedUnit[] {
  return lists.flatMap((list) => setup[list].map((unit, index) => ({ list, index, unit })));
}

export function isSameUnit(a: UnitRef, b: { readonly list: string; readonly index?: number } | undefined): boolean {
  return a.list === b?.list && a.index === b.index;
}

export function headcount(models: readonly { readonly count?: number }[]): number {
  return models.reduce((sum, { count = 1 }) => sum + count, 0);
}

/** One for each model, in the order listed. */
export function footprintsOf({ models }: Pick<UnitSetup, "models">): Footprint[] {
  return models.flatMap(({ count, footprint }) => new Array<Footprint>(count).fill(footprint));
}

/** None for a unit that starts off the table. */
export function startingPoses({ start }: UnitSetup): readonly Pose[] {
  return "at" in start ? start.at : [];
}

export function startingShapes(unit: UnitSetup): Shape[] {
  const footprints = footprintsOf(unit);
  return startingPoses(unit).map((pose, i) => shapeOf(footprints[i] ?? unit.models[0].footprint, pose));
}
