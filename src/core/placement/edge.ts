import { type Curve, curvesOf } from "../geometry/curve.ts";
import { length } from "../geometry/point-distance.ts";
import { boxAround, type Part } from "../geometry/shape.ts";

/** A run of curves that lies within `size` of (x, y): one curve, or several shorter runs. */
export class Stretch {
  readonly x: number;
  readonly y: number;
  readonly size: number;
  /** The whole edge that it is a part of. */
  readonly edge: readonly Curve[];
  readonly only: Curve | undefined;
  private readonly first: number;
  private readonly end: number;
  private shorter: readonly Stretch[] | undefined;

  constructor(edge: readonly Curve[], first: number = 0, end: number = edge.length) {
    this.only = end - first === 1 ? edge[first] : undefined;
    const { left, right, bottom, top } = this.only ?? boxAround(edge.slice(first, end), 0);
    this.x = (left + right) / 2;
    this.y = (bottom + top) / 2;
    // An arc's box is drawn round a circle that holds it.
    this.size = (this.only?.radius ? right - left : length(right - left, top - bottom)) / 2;
    this.edge = edge;
    this.first = first;
    this.end = end;
  }

  split(): readonly Stretch[] {
    if (this.shorter) return this.shorter;
    const { edge, first, end } = this;
    const each = Math.ceil((end - first) / (end - first > 8 ? 4 : 8));
    const shorter: Stretch[] = [];
    for (let from = first; from < end; from += each) shorter.push(new Stretch(edge, from, Math.min(end, from + each)));
    this.shorter = shorter;
    return shorter;
  }
}

const edges = new WeakMap<Part, Stretch>();

/** A polygon's edge is kept, since search after search meets the same ones. A circle's is quicker to make again. */
export function edgeOf(part: Part): Stretch {
  if (part.xs.length === 1) return new Stretch(curvesOf(part));
  let edge = edges.get(part);
  if (!edge) {
    edge = new Stretch(curvesOf(part));
    edges.set(part, edge);
  }
  return edge;
}
