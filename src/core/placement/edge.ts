import { type Curve, curveAt } from "../geometry/curve.ts";
import { length } from "../geometry/point-distance.ts";
import { type Box, boxAround, type Part } from "../geometry/shape.ts";

/** The edge of a part, whose curves are made only as they are reached, or any list of curves. */
export type Edge = Part | readonly Curve[];

const HAIR = 1e-9;

/** The outward unit normal last worked out. */
const normal = new Float64Array(2);

/** Sets `normal` for the point of a polygon's edge where one of its curves starts, and gives the corner behind it. */
function startOf({ xs, ys }: Part, curve: number): number {
  const from = (curve >> 1) % xs.length;
  const to = (from + 1) % xs.length;
  const size = length(xs[to] - xs[from], ys[to] - ys[from]);
  normal[0] = (ys[to] - ys[from]) / size;
  normal[1] = (xs[from] - xs[to]) / size;
  return curve & 1 ? to : from;
}

/** A run of an edge's curves that lies within `size` of (x, y): one curve, or several shorter runs. */
export class Stretch {
  readonly x: number;
  readonly y: number;
  readonly size: number;
  /** The whole edge that it is a part of. */
  readonly edge: Edge;
  private readonly first: number;
  private readonly end: number;

  constructor(edge: Edge, first: number, end: number, x: number, y: number, size: number) {
    this.x = x;
    this.y = y;
    this.size = size;
    this.edge = edge;
    this.first = first;
    this.end = end;
  }

  /** None if it has several curves, or is a corner with no arc. */
  only(): Curve | undefined {
    const { edge, first } = this;
    if (this.end - first > 1) return undefined;
    return "xs" in edge ? curveAt(edge, first) : edge[first];
  }

  split(): readonly Stretch[] {
    const { edge, first, end } = this;
    const each = Math.ceil((end - first) / (end - first > 8 ? 4 : 8));
    const shorter: Stretch[] = [];
    for (let from = first; from < end && end - first > 1; from += each) {
      const to = Math.min(end, from + each);
      if (!("xs" in edge)) shorter.push(runOf(edge, from, to));
      else if (edge.radius > 0 || to - from > 1 || from % 2 === 0) shorter.push(stretchOf(edge, from, to));
    }
    return shorter;
  }
}

function inBox(edge: Edge, first: number, end: number, { left, right, bottom, top }: Box): Stretch {
  return new Stretch(edge, first, end, (left + right) / 2, (bottom + top) / 2, length(right - left, top - bottom) / 2);
}

function stretchOf(part: Part, first: number, end: number): Stretch {
  const { xs, ys, radius } = part;
  const from = startOf(part, first);
  const nx = normal[0];
  const ny = normal[1];
  const to = startOf(part, end);
  const cos = nx * normal[0] + ny * normal[1];
  const sin = nx * normal[1] - ny * normal[0];
  // A run that turns by a right angle or less is in the circle that has its ends for a diameter.
  if (!(cos >= -HAIR && sin >= -HAIR)) {
    return end - first === 1 && first & 1
      ? new Stretch(part, first, end, xs[from], ys[from], radius + HAIR)
      : inBox(part, first, end, part);
  }
  const x = xs[from] + radius * nx;
  const y = ys[from] + radius * ny;
  const dx = xs[to] + radius * normal[0] - x;
  const dy = ys[to] + radius * normal[1] - y;
  return new Stretch(part, first, end, x + dx / 2, y + dy / 2, length(dx, dy) / 2 + 100 * HAIR);
}

export function runOf(curves: readonly Curve[], first: number = 0, end: number = curves.length): Stretch {
  return inBox(curves, first, end, end - first === 1 ? curves[first] : boxAround(curves.slice(first, end), 0));
}

export function edgeOf(part: Part): Stretch {
  const { xs, ys, radius } = part;
  return xs.length > 1 ? inBox(part, 0, 2 * xs.length, part) : new Stretch(part, 0, 1, xs[0], ys[0], radius + HAIR);
}
