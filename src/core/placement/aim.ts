import { type Curve, footOf, pointFacing, sampleCurve, type Visit } from "../geometry/curve.ts";
import { centresNear } from "../geometry/minkowski.ts";
import { distanceTo, distanceToShape, outward, roughDistanceTo } from "../geometry/point-distance.ts";
import { simplified } from "../geometry/polygon.ts";
import { disc, NO_PARTS, type Part, type Point, type Shape } from "../geometry/shape.ts";

/** Where a player wants the models, among the spots that are legal. */
export interface Aim {
  /** To stand as close to this as possible, before anything else. */
  readonly hug?: Shape;
  readonly toward?: Shape;
  /** To bring the centre, not the edge, as near as possible. */
  readonly centreOn?: Point;
  readonly awayFrom?: Shape;
}

/** An aim as it bears on the centre of one base. */
export interface Pull {
  readonly hug: readonly Part[];
  readonly toward: readonly Part[];
  readonly awayFrom: readonly Part[];
}

/** A hair nearer the hull outweighs any gain toward the goal. */
export const HUG_WEIGHT: number = 1000;

/** Among equal spots the one nearest the anchor wins, by too little ever to cost a pip. */
export const ANCHOR_WEIGHT: number = 1e-5;

/** The farthest point from several things at once has no simple formula, so edges are sampled this finely. */
const AWAY_SPACING = 0.4;

/** Nor need an oval's distance from them be any nearer the truth than this. */
const AWAY_ERROR = 0.01;

export function pullOf({ hug, toward, centreOn, awayFrom }: Aim, base: Shape): Pull {
  const near = (shape: Shape | undefined): Part[] => centresNear(shape ?? NO_PARTS, base, 0);
  const fled = near(awayFrom);
  for (let i = 0; i < fled.length; i++) if (fled[i].xs.length > 32) fled[i] = simplified(fled[i], AWAY_ERROR);
  return { hug: near(hug), toward: centreOn ? [disc(centreOn[0], centreOn[1], 0)] : near(toward), awayFrom: fled };
}

/** Lower is better. With only something to go toward, it is the gap in inches. `only` leaves out the other goals. */
export function scoreAt({ hug, toward, awayFrom }: Pull, x: number, y: number, only?: Part): number {
  let score = hug.length > 0 ? HUG_WEIGHT * Math.max(0, distanceToShape(hug, x, y)) : 0;
  if (toward.length > 0) score += only ? distanceTo(only, x, y) : distanceToShape(toward, x, y);
  if (awayFrom.length > 0) score -= distanceToShape(awayFrom, x, y);
  return score;
}

/** No point within `size` of this one scores lower. */
export function leastScoreNear({ hug, toward, awayFrom }: Pull, x: number, y: number, size: number): number {
  let score = hug.length > 0 ? HUG_WEIGHT * Math.max(0, distanceToShape(hug, x, y) - size) : 0;
  // Off the hull, the goal counts for so little that it need not be measured well.
  if (toward.length > 0) score += (score > 0 ? roughDistanceTo(toward, x, y) : distanceToShape(toward, x, y)) - size;
  if (awayFrom.length > 0) score -= distanceToShape(awayFrom, x, y) + size;
  return score;
}

/** Visits the points of a curve, other than its ends, that could be the nearest to a part. */
export function nearestOn(curve: Curve, part: Part, visit: Visit): void {
  if (curve.radius > 0 && part.xs.length === 1) {
    pointFacing(curve, part.xs[0] - curve.x, part.ys[0] - curve.y, visit);
    return;
  }
  if (curve.radius > 0) {
    distanceTo(part, curve.x, curve.y);
    pointFacing(curve, -outward[0], -outward[1], visit);
    return;
  }
  const { xs, ys } = part;
  let nearest = 0;
  let least = Infinity;
  for (let i = 0; i < xs.length; i++) {
    const offLine = Math.abs((xs[i] - curve.x) * curve.dy - (ys[i] - curve.y) * curve.dx);
    if (offLine >= least) continue;
    least = offLine;
    nearest = i;
  }
  footOf(curve, xs[nearest], ys[nearest], visit);
}

/** Visits points of a curve that could be the farthest from the parts. */
export function farthestOn(curve: Curve, parts: readonly Part[], visit: Visit): void {
  if (Math.max(curve.right - curve.left, curve.top - curve.bottom) < AWAY_SPACING) return;
  sampleCurve(curve, AWAY_SPACING, visit);
  if (curve.radius === 0) return;
  let nearest = parts[0];
  for (const part of parts)
    if (distanceTo(part, curve.x, curve.y) < distanceTo(nearest, curve.x, curve.y)) nearest = part;
  distanceTo(nearest, curve.x, curve.y);
  pointFacing(curve, outward[0], outward[1], visit);
}
