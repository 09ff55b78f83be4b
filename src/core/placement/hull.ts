import { type Footprint, shapeOf } from "../geometry/footprint.ts";
import { distanceTo, distanceToShape, length, outward } from "../geometry/point-distance.ts";
import { convexHull, simplified } from "../geometry/polygon.ts";
import { convexPart, cornersOf, degreesOf, grown, middleOf, type Part, partOf, type Shape } from "../geometry/shape.ts";
import { GRAZE } from "./corners.ts";

/** What matters about a footprint that may turn. Shapes are about the origin at facing 0, and angles in degrees. */
export interface Hull {
  readonly shape: Shape;
  /** A hair smaller, so that it slides along whatever it touches. */
  readonly slim: Shape;
  /** The largest disc about the centre that it holds, and the smallest that holds it. */
  readonly inner: number;
  readonly outer: number;
  /** The least turn that leaves it looking the same. */
  readonly period: number;
  /** The direction along its nearest side: it needs the least room going this way. */
  readonly axis: number;
  /** The directions of its farthest corners. */
  readonly tips: readonly number[];
}

function slimmed(part: Part): Part {
  if (part.radius > GRAZE) return grown(part, -GRAZE);
  const [x, y] = middleOf(part);
  const farthest = Math.max(...part.xs.map((px, i) => length(px - x, part.ys[i] - y)));
  const scale = 1 - GRAZE / Math.max(-distanceTo(part, x, y), farthest / 3);
  return partOf(
    part.xs.map((px) => x + (px - x) * scale),
    part.ys.map((py) => y + (py - y) * scale),
    part.radius,
  );
}

function hullFrom(shape: Shape, period: number): Hull {
  const corners = shape.flatMap(cornersOf);
  const farthest = Math.max(...corners.map(([x, y]) => length(x, y)));
  const tips = corners.filter(([x, y]) => length(x, y) > farthest - 1e-6).map(([x, y]) => degreesOf(x, y));
  const inner = Math.max(0, -distanceToShape(shape, 0, 0));
  const [a, b] = [shape[0].right - shape[0].left, shape[0].top - shape[0].bottom];
  distanceTo(shape[0], 0, 0);
  return {
    shape,
    slim: shape.map(slimmed),
    inner,
    outer: farthest + shape[0].radius,
    period,
    axis: period === 180 ? (a >= b ? 0 : 90) : degreesOf(-outward[1], outward[0]),
    tips: tips.filter((tip) => period === 360 || (tip >= 0 && tip < 180)).slice(0, 4),
  };
}

/** A hull of more corners than this drives as a simpler one, which stands proud of it by a quarter of a millimetre. */
const MANY_CORNERS = 12;
const PROUD = 0.01;

/** The footprint as it would best drive, and then ever nearer to the real thing. */
function shapesFor(footprint: Footprint): Shape[] {
  const real = shapeOf(footprint, { x: 0, y: 0, facing: 0 });
  const filled = footprint.kind === "outline" ? convexPart(convexHull(footprint.corners)) : real[0];
  return [[filled.xs.length > MANY_CORNERS ? grown(simplified(filled, PROUD), PROUD) : filled], [filled], real];
}

const hulls = new WeakMap<Footprint, readonly Hull[]>();

/** An outline drives as if its hollows were filled in, unless that shape `isStuck` where the real one stands. */
export function hullOf(footprint: Footprint, isStuck?: (shape: Shape) => boolean): Hull {
  const known =
    hulls.get(footprint) ??
    shapesFor(footprint).map((shape) => hullFrom(shape, footprint.kind === "outline" ? 360 : 180));
  hulls.set(footprint, known);
  return known.find(({ shape }) => !isStuck?.(shape)) ?? known[known.length - 1];
}

/** The shortest turn from one facing to another that looks the same as `to`, signed. */
export function turnTo({ period }: Hull, from: number, to: number): number {
  return to - from - period * Math.round((to - from) / period);
}
