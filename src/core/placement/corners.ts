import { type Curve, crossings, curvesOf } from "../geometry/curve.ts";
import { TOLERANCE } from "../geometry/distance.ts";
import { isInside } from "../geometry/point-distance.ts";
import { boxesMeet, grown, type Part } from "../geometry/shape.ts";

export const FULL_TURN: number = 2 * Math.PI;

/** How deep a path may graze a blocker: a model may start that deep, since it counts as touching. */
export const GRAZE: number = 1.2 * TOLERANCE;

/** An open stretch of a blocker's rounded edge, from the angle `start` anticlockwise. Paths bend only on these. */
export interface Corner {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  readonly start: number;
  readonly sweep: number;
}

export function wrapped(angle: number): number {
  return angle - FULL_TURN * Math.floor(angle / FULL_TURN);
}

/** What one base's centre cannot pass through, and the corners that it can walk round. */
export class Blockers {
  readonly parts: readonly Part[];
  readonly table: Part;
  private readonly corners = new Map<Part, Corner[]>();

  /** `parts` and `table` are already grown and shrunk by the base. */
  constructor(parts: readonly Part[], table: Part) {
    // Even a sharp corner needs an arc, to say which ways a path may turn on it.
    this.parts = parts.map((part) => (part.radius > 0 ? part : grown(part, 1e-6)));
    this.table = table;
  }

  cornersOf(part: Part): readonly Corner[] {
    let corners = this.corners.get(part);
    if (!corners) {
      const others = this.parts.filter((other) => other !== part && boxesMeet(part, other));
      const edges = [...others.map((other) => grown(other, -Math.min(other.radius, GRAZE / 2))), this.table];
      const cuts = edges.flatMap(curvesOf);
      corners = curvesOf(part).flatMap((curve) => (curve.radius > 0 ? this.openStretches(curve, cuts, others) : []));
      this.corners.set(part, corners);
    }
    return corners;
  }

  private openStretches(arc: Curve, cuts: readonly Curve[], others: readonly Part[]): Corner[] {
    const { x, y, radius } = arc;
    const half = Math.acos(Math.max(-1, arc.spread));
    const start = Math.atan2(arc.dy, arc.dx) - half;
    const angles: number[] = [];
    for (const cut of cuts) crossings(arc, cut, (px, py) => angles.push(wrapped(Math.atan2(py - y, px - x) - start)));
    angles.sort((a, b) => a - b);
    const closed = half >= Math.PI && angles.length > 0;
    const ends = closed ? [...angles, angles[0] + FULL_TURN] : [0, ...angles.filter((a) => a < 2 * half), 2 * half];
    const open: Corner[] = [];
    let joinsLast = false;
    for (let i = 1; i < ends.length; i++) {
      const middle = start + (ends[i - 1] + ends[i]) / 2;
      const [px, py] = [x + radius * Math.cos(middle), y + radius * Math.sin(middle)];
      const isOpen = isInside(this.table, px, py, -GRAZE) && !others.some((other) => isInside(other, px, py, GRAZE));
      const from = (isOpen && joinsLast ? open.pop()?.start : undefined) ?? start + ends[i - 1];
      if (isOpen) open.push({ x, y, radius, start: from, sweep: start + ends[i] - from });
      joinsLast = isOpen;
    }
    return open;
  }
}
