import { gapBetween } from "../geometry/distance.ts";
import { type Footprint, type Pose, shapeOf } from "../geometry/footprint.ts";
import { length } from "../geometry/point-distance.ts";
import { boxesMeet, farthestCorner, type Shape } from "../geometry/shape.ts";

/** A base as it stands on the table. */
export interface Standing extends Pose {
  readonly shape: Shape;
  /** Of a round base; 0 for any other. */
  readonly radius: number;
}

/** A place that the search has chosen for a base. */
export interface Spot extends Standing {
  /** How well it suits the aim; lower is better. */
  readonly score: number;
  /** Whether it is in ground that is used only as a last resort. */
  readonly engaged: boolean;
}

export function spotAt(footprint: Footprint, pose: Pose, score: number = 0, engaged: boolean = false): Spot {
  const radius = footprint.kind === "round" ? footprint.diameter / 2 : 0;
  return { x: pose.x, y: pose.y, facing: pose.facing, shape: shapeOf(footprint, pose), radius, score, engaged };
}

export function baseGap(a: Standing, b: Standing): number {
  if (a.radius === 0 || b.radius === 0) return gapBetween(a.shape, b.shape);
  return length(a.x - b.x, a.y - b.y) - a.radius - b.radius;
}

/** Whether the gap is under a distance. Most pairs are plainly nearer or farther, and are not measured. */
export function areWithin(a: Standing, b: Standing, distance: number): boolean {
  const apart = length(a.x - b.x, a.y - b.y);
  if (a.radius > 0 && b.radius > 0) return apart - a.radius - b.radius < distance;
  if (a.shape.length === 1 && b.shape.length === 1) {
    const one = a.shape[0];
    const other = b.shape[0];
    if (!boxesMeet(one, other, Math.max(0, distance))) return false;
    // A rounded shape holds a disc of its own rounding about its centre.
    if (one.radius > 0 && other.radius > 0 && apart - one.radius - other.radius < distance) return true;
    // The corners that stand out toward each other are no nearer than the gap, and along that line no farther.
    const from = farthestCorner(one, b.x - a.x, b.y - a.y);
    const to = farthestCorner(other, a.x - b.x, a.y - b.y);
    const dx = other.xs[to] - one.xs[from];
    const dy = other.ys[to] - one.ys[from];
    const most = distance + one.radius + other.radius;
    if (length(dx, dy) < most) return true;
    if (dx * (b.x - a.x) + dy * (b.y - a.y) > most * apart) return false;
  }
  return baseGap(a, b) < distance;
}
