import type { Part, Point } from "./shape.ts";

/** A part without its box. */
export type Convex = Pick<Part, "xs" | "ys" | "radius">;

/** An endless line with a unit direction. A point lies `dx * y - dy * x - offset` to the left of it. */
export interface Line {
  readonly dx: number;
  readonly dy: number;
  readonly offset: number;
}

/** To the left of a line, or to the right. */
export type Side = 1 | -1;

const ROUNDING = 1e-11;

/** From one disc to another, with their centres so far to the left of it. All NaN if there is no such line. */
export function lineBy(x1: number, y1: number, left1: number, x2: number, y2: number, left2: number): Line {
  const x = x2 - x1;
  const y = y2 - y1;
  const across = left2 - left1;
  const squared = x * x + y * y;
  const along = Math.sqrt(squared - across * across);
  const dx = (x * along + y * across) / squared;
  const dy = (y * along - x * across) / squared;
  return { dx, dy, offset: dx * y1 - dy * x1 - left1 };
}

/** The corner that reaches farthest across the line from its side. It is `held` unless another reaches farther. */
function outermost({ xs, ys }: Convex, { dx, dy }: Line, side: Side, held: number): number {
  let best = held;
  let least = side * (dx * ys[held] - dy * xs[held]) - ROUNDING;
  for (let i = 0; i < xs.length; i++) {
    const at = side * (dx * ys[i] - dy * xs[i]);
    if (at < least) {
      best = i;
      least = at;
    }
  }
  return best;
}

/** The line that touches `a` and then `b`, which must be apart, with each on the given side. */
export function tangent(a: Convex, aSide: Side, b: Convex, bSide: Side): Line {
  let i = 0;
  let j = 0;
  for (let tries = a.xs.length + b.xs.length; ; tries--) {
    const line = lineBy(a.xs[i], a.ys[i], aSide * a.radius, b.xs[j], b.ys[j], bSide * b.radius);
    const nextI = outermost(a, line, aSide, i);
    const nextJ = outermost(b, line, bSide, j);
    if ((nextI === i && nextJ === j) || tries === 0) return line;
    i = nextI;
    j = nextJ;
  }
}

/** How far along the line some point of the part lies; NaN if the line misses it by more than `margin`. */
export function meeting({ dx, dy, offset }: Line, { xs, ys, radius }: Convex, margin: number): number {
  let low = Infinity;
  let high = -Infinity;
  let lowAt = 0;
  let highAt = 0;
  for (let i = 0; i < xs.length; i++) {
    const left = dx * ys[i] - dy * xs[i] - offset;
    const along = dx * xs[i] + dy * ys[i];
    if (left < low) {
      low = left;
      lowAt = along;
    }
    if (left > high) {
      high = left;
      highAt = along;
    }
  }
  if (low > radius + margin || high < -radius - margin) return Number.NaN;
  if (low >= 0) return lowAt;
  return high <= 0 ? highAt : lowAt + ((highAt - lowAt) * low) / (low - high);
}

/** Where the line first reaches the part. */
export function entry({ dx, dy, offset }: Line, { xs, ys, radius }: Convex): Point | undefined {
  let first = Infinity;
  for (let i = 0, j = xs.length - 1; i < xs.length; j = i++) {
    const left = dx * ys[i] - dy * xs[i] - offset;
    const along = dx * xs[i] + dy * ys[i];
    if (Math.abs(left) <= radius) first = Math.min(first, along - Math.sqrt(radius * radius - left * left));
    // The edge from the corner before, moved out by the radius.
    const across = left - (dx * ys[j] - dy * xs[j] - offset);
    const ahead = along - (dx * xs[j] + dy * ys[j]);
    const out = radius / Math.sqrt(across * across + ahead * ahead);
    const back = (left - ahead * out) / across;
    if (back >= 0 && back <= 1) first = Math.min(first, along + across * out - back * ahead);
  }
  return first < Infinity ? [dx * first - dy * offset, dy * first + dx * offset] : undefined;
}
