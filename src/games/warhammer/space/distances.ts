import { TOLERANCE } from "../../../core/geometry/distance.ts";
import { boxesMeet, type Shape } from "../../../core/geometry/shape.ts";
import { memoised } from "../../../core/memo.ts";
import { isCoherent } from "../../../core/placement/coherency.ts";
import { areWithin, gapFrom } from "../../../core/placement/spot.ts";
import type { Battle } from "../state/battle.ts";
import type { Field } from "../state/field.ts";
import type { Layout } from "../state/layout.ts";
import type { Unit } from "../state/unit.ts";

function measureGaps(shape: Shape, { spots }: Layout): number[] {
  return spots.map((spot) => (spot ? gapFrom(spot, shape) : Infinity));
}

/** For each model of a formation, its gap to a shape. */
export const gapsTo: (shape: Shape, formation: Layout) => readonly number[] = memoised(measureGaps, {
  weight: ({ length }) => 1 + length / 10,
});

const formationGap = memoised((a: Layout, b: Layout): number =>
  Math.min(...b.bases.map((base) => gapFrom(base, a.shape))),
);

/** Between the nearest bases; Infinity if either unit is off the table. Survivors of `b` share their measurements. */
export function gapOf(a: Layout, b: Layout): number {
  const { formation, present } = b;
  if (b === formation) return formationGap(a, b);
  const gaps = gapsTo(a.shape, formation);
  let least = Infinity;
  for (let i = 0; i < present.length; i++) least = Math.min(least, gaps[present[i]]);
  return least;
}

/** "Within" includes the distance itself. */
export function isWithinOf(a: Layout, b: Layout, distance: number): boolean {
  return boxesMeet(a.box, b.box, distance + TOLERANCE) && gapOf(b, a) < distance + TOLERANCE;
}

/** Touching is not overlapping. */
export function overlap(a: Layout, b: Layout): boolean {
  if (!boxesMeet(a.box, b.box)) return false;
  for (const one of a.present) {
    for (const other of b.present) if (areWithin(a.spotOf(one), b.spotOf(other), -TOLERANCE)) return true;
  }
  return false;
}

export function areEngaged({ edition }: Battle, a: Unit, b: Unit): boolean {
  return a.roster.side !== b.roster.side && isWithinOf(a.layout, b.layout, edition.engagementRange);
}

export function isEngaged(battle: Battle, unit: Unit): boolean {
  for (const other of battle.units) if (areEngaged(battle, unit, other)) return true;
  return false;
}

export function engagedWith(battle: Battle, unit: Unit): Unit[] {
  return battle.units.filter((other) => areEngaged(battle, unit, other));
}

/** The enemy units that are within a distance of a unit. */
export function enemiesWithin(battle: Battle, { roster, layout }: Unit, distance: number): Unit[] {
  return battle.units.filter(
    (other) => other.roster.side !== roster.side && isWithinOf(layout, other.layout, distance),
  );
}

export function shapeOfAll(layouts: readonly Layout[]): Shape {
  return layouts.flatMap(({ shape }) => shape);
}

/** The models of a unit, from the nearest to something to the farthest. */
export function nearestFirst(layout: Layout, to: Shape): number[] {
  const gaps = measureGaps(to, layout);
  return layout.present.toSorted((a, b) => gaps[a] - gaps[b]);
}

export function isCoherentOn({ edition }: Field, layout: Layout): boolean {
  return isCoherent(layout.bases, edition.coherency);
}

export const keepsCoherency: (field: Field, layout: Layout) => boolean = memoised(isCoherentOn);
