import { gapBetween } from "../geometry/distance.ts";
import { type Footprint, type Pose, shapeOf } from "../geometry/footprint.ts";
import { distanceToShape, length } from "../geometry/point-distance.ts";
import { type Box, boxAround, boxesMeet, farthestCorner, type Shape } from "../geometry/shape.ts";

/** A base as it stands on the table. */
export class Standing implements Pose {
  declare readonly x: number;
  declare readonly y: number;
  declare readonly facing: number;
  /** Of a round base; 0 for any other. */
  declare readonly radius: number;
  readonly #footprint: Footprint;
  #shape: Shape | undefined;

  constructor(footprint: Footprint, pose: Pose) {
    this.x = pose.x;
    this.y = pose.y;
    this.facing = pose.facing;
    this.radius = footprint.kind === "round" ? footprint.diameter / 2 : 0;
    this.#footprint = footprint;
  }

  /** Made when it is first asked for. Most round bases never need one, and it would be most of their memory. */
  get shape(): Shape {
    this.#shape ??= shapeOf(this.#footprint, this);
    return this.#shape;
  }
}

/** A place that the search has chosen for a base. */
export class Spot extends Standing {
  /** How well it suits the aim; lower is better. */
  declare readonly score: number;
  /** Whether it is in ground that is used only as a last resort. */
  declare readonly engaged: boolean;

  constructor(footprint: Footprint, pose: Pose, score: number, engaged: boolean) {
    super(footprint, pose);
    this.score = score;
    this.engaged = engaged;
  }
}

export function spotAt(footprint: Footprint, pose: Pose, score: number = 0, engaged: boolean = false): Spot {
  return new Spot(footprint, pose, score, engaged);
}

/** From a base to a shape; negative if they overlap. */
export function gapFrom(base: Standing, shape: Shape): number {
  return base.radius > 0 ? distanceToShape(shape, base.x, base.y) - base.radius : gapBetween(base.shape, shape);
}

export function boxOf(base: Standing): Box {
  const { x, y, radius } = base;
  return radius > 0
    ? { left: x - radius, right: x + radius, bottom: y - radius, top: y + radius }
    : boxAround(base.shape, 0);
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
