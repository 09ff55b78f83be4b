import { arc, type Curve, crossings, curvesOf, type Visit } from "../geometry/curve.ts";
import { cuts, cutsThrough } from "../geometry/distance.ts";
import { type Pose, placed } from "../geometry/footprint.ts";
import { centresNear } from "../geometry/minkowski.ts";
import { distanceTo, isInside, isInsideAny, length } from "../geometry/point-distance.ts";
import { around, boxPart, degreesOf, grown, type Part, type Shape } from "../geometry/shape.ts";
import { GRAZE } from "./corners.ts";
import type { Board } from "./ground.ts";
import { type Hull, turnTo } from "./hull.ts";

/** A pose, and how many degrees the hull can turn each way on the spot before it hits something. */
export interface Stance extends Pose {
  readonly clockwise: number;
  readonly anticlockwise: number;
}

/** A turn stops this many degrees short of what it would hit. */
const SHY = 0.002;

/** A hull that cannot take a straight line at one facing stops to turn this often, in inches and at most. */
const STRIDE = 0.75;
const MOST_STRIDES = 8;

interface Obstacle {
  readonly part: Part;
  /** Where the centre must be for the hull to touch it at some facing. */
  readonly near: Part;
  edges: Edges | undefined;
}

/** The edge of an obstacle that the hull's corners may not cross, and the hull's edge that its corners may not. */
interface Edges {
  readonly own: readonly Curve[];
  readonly hull: readonly Curve[];
}

function edgesOf(part: Part, hull: Shape): Edges {
  return { own: curvesOf(grown(part, hull[0].radius)), hull: hull.flatMap((own) => curvesOf(grown(own, part.radius))) };
}

/** In degrees from its centre, where a circle crosses some edges. */
function bearingsOn(circle: Curve, edges: readonly Curve[]): number[] {
  const bearings: number[] = [];
  const visit: Visit = (x, y) => {
    bearings.push(degreesOf(x - circle.x, y - circle.y));
  };
  for (let i = 0; i < edges.length; i++) crossings(circle, edges[i], visit);
  return bearings;
}

function beyondTable({ width, depth }: Board["table"]): Part[] {
  const [left, right, bottom, top] = [-99, width + 99, -99, depth + 99];
  return [
    boxPart({ left, right: 0, bottom, top }),
    boxPart({ left: width, right, bottom, top }),
    boxPart({ left, right, bottom, top: 0 }),
    boxPart({ left, right, bottom: depth, top }),
  ];
}

/** The obstacles round one hull, and which slides and turns they allow it. Every answer is exact. */
export class Course {
  readonly hull: Hull;
  /** Those that the hull could touch, the ground off the table included. */
  readonly parts: Shape;
  private readonly obstacles: readonly Obstacle[];
  /** Where the centre cannot be at any facing. */
  private readonly closed: Shape;
  private turned: { readonly facing: number; readonly slim: Shape; readonly blockers: Shape[] } | undefined;

  constructor(hull: Hull, obstacles: Shape, table: Board["table"], from: Pose, limit: number) {
    this.hull = hull;
    this.parts = [...obstacles, ...beyondTable(table)].filter(
      (part) => distanceTo(part, from.x, from.y) < limit + hull.outer,
    );
    this.obstacles = this.parts.map((part) => ({ part, near: grown(part, hull.outer), edges: undefined }));
    this.closed = around(this.parts, hull.inner);
  }

  /** False if the hull fits there at no facing. */
  mayStand(x: number, y: number): boolean {
    return !isInsideAny(this.closed, x, y, GRAZE);
  }

  /** False if no turning gets the hull along the straight line. */
  mayPass(from: Pose, x: number, y: number): boolean {
    return !cutsThrough(this.closed, from.x, from.y, x, y, 2 * GRAZE);
  }

  stanceAt(x: number, y: number, facing: number): Stance {
    const { period } = this.hull;
    const touches: number[] = [];
    for (let i = 0; i < this.obstacles.length; i++) {
      if (isInside(this.obstacles[i].near, x, y, 0)) this.addTouches(touches, this.obstacles[i], x, y);
    }
    let clockwise = Infinity;
    let anticlockwise = Infinity;
    for (let i = 0; i < touches.length; i++) {
      const ahead = touches[i] - facing - period * Math.floor((touches[i] - facing) / period);
      anticlockwise = Math.min(anticlockwise, Math.max(0, ahead - SHY));
      clockwise = Math.min(clockwise, Math.max(0, period - ahead - SHY));
    }
    return { x, y, facing, clockwise, anticlockwise };
  }

  /** The facings at which a turn first touches: where a corner of the one, going round, crosses an edge of the other. */
  private addTouches(touches: number[], obstacle: Obstacle, x: number, y: number): void {
    const { period, slim, outer } = this.hull;
    const { part } = obstacle;
    obstacle.edges ??= edgesOf(part, slim);
    const least = distanceTo(part, x, y) - slim[0].radius;
    for (let k = 0; k < slim.length; k++) {
      const { xs, ys } = slim[k];
      for (let i = 0; i < (period === 180 ? xs.length / 2 : xs.length); i++) {
        const out = length(xs[i], ys[i]);
        if (out === 0 || out < least) continue;
        const bearings = bearingsOn(arc(x, y, out, 1, 0, -2), obstacle.edges.own);
        for (let b = 0; b < bearings.length; b++) touches.push(bearings[b] - degreesOf(xs[i], ys[i]));
      }
    }
    for (let i = 0; i < part.xs.length; i++) {
      const dx = part.xs[i] - x;
      const dy = part.ys[i] - y;
      if (length(dx, dy) > outer + part.radius) continue;
      const bearings = bearingsOn(arc(0, 0, length(dx, dy), 1, 0, -2), obstacle.edges.hull);
      for (let b = 0; b < bearings.length; b++) touches.push(degreesOf(dx, dy) - bearings[b]);
    }
  }

  /** How many degrees short of a facing the hull stops, turning on the spot; 0 if it gets there. */
  shortOf(stance: Stance, facing: number): number {
    return Math.abs(turnTo(this.hull, this.turnedToward(stance, facing), facing));
  }

  /** The facing that goes lengthwise along a direction, and that the stance can come nearest. */
  lengthwise(stance: Stance, dx: number, dy: number): number {
    const forward = degreesOf(dx, dy) - this.hull.axis;
    return this.shortOf(stance, forward) <= this.shortOf(stance, forward + 180) ? forward : forward + 180;
  }

  /** Drives straight to a point, turning on the way where there is room, and gives the facing that it arrives at. */
  drive(from: Stance, x: number, y: number, endFacing?: number): number | undefined {
    const strides = Math.max(1, Math.min(MOST_STRIDES, Math.ceil(length(x - from.x, y - from.y) / STRIDE)));
    let at = from;
    for (let stride = 1; stride <= strides; stride++) {
      if (endFacing !== undefined && this.shortOf(at, endFacing) === 0 && this.slides(at, x, y, endFacing))
        return endFacing;
      const narrow = this.turnedToward(at, this.lengthwise(at, x - from.x, y - from.y));
      if (this.slides(at, x, y, narrow)) {
        if (endFacing === undefined) return narrow;
        if (this.shortOf(this.stanceAt(x, y, narrow), endFacing) === 0) return endFacing;
      }
      const nextX = from.x + ((x - from.x) * stride) / strides;
      const nextY = from.y + ((y - from.y) * stride) / strides;
      if (this.slides(at, nextX, nextY, narrow)) at = this.stanceAt(nextX, nextY, narrow);
      else if (this.slides(at, nextX, nextY, at.facing)) at = this.stanceAt(nextX, nextY, at.facing);
      else return undefined;
    }
    if (endFacing === undefined) return at.facing;
    return this.shortOf(at, endFacing) === 0 ? endFacing : undefined;
  }

  private turnedToward({ facing, clockwise, anticlockwise }: Stance, to: number): number {
    const { period } = this.hull;
    const ahead = to - facing - period * Math.floor((to - facing) / period);
    const shortLeft = ahead - anticlockwise;
    const shortRight = period - ahead - clockwise;
    if (Math.min(shortLeft, shortRight) <= 0) return to;
    return shortLeft < shortRight ? facing + anticlockwise : facing - clockwise;
  }

  private slides(from: Pose, x: number, y: number, facing: number): boolean {
    return !this.inTheWay(from, x, y, facing);
  }

  /** A part that the hull would hit, sliding straight to a point at one facing. */
  inTheWay(from: Pose, x: number, y: number, facing: number, except?: readonly Part[]): Part | undefined {
    const { obstacles } = this;
    for (let i = 0; i < obstacles.length; i++) {
      const { part, near } = obstacles[i];
      if (!cuts(near, from.x, from.y, x, y, 0) || except?.includes(part)) continue;
      if (cutsThrough(this.blockersAt(facing, i), from.x, from.y, x, y, 0)) return part;
    }
    return undefined;
  }

  /** Where the centre cannot be at a facing, for one obstacle. One facing is usually asked about many times running. */
  private blockersAt(facing: number, index: number): Shape {
    if (this.turned?.facing !== facing)
      this.turned = { facing, slim: placed(this.hull.slim, { x: 0, y: 0, facing }), blockers: [] };
    const { slim, blockers } = this.turned;
    blockers[index] ??= centresNear([this.obstacles[index].part], slim, 0);
    return blockers[index];
  }
}
