import { boxesMeet, type Part, type Shape } from "./shape.ts";

/** Lengths that differ by less than this are equal, so that rounding never costs a pip. */
export const TOLERANCE = 0.001;

/** `Math.hypot` guards against overflow, and is several times slower. */
export function length(dx: number, dy: number): number {
  return Math.sqrt(dx * dx + dy * dy);
}

/** The unit direction in which the last `distanceTo` grows fastest. Shared, so that the hot path allocates nothing. */
export const outward: Float64Array = new Float64Array(2);

/** From a point to the edge of a part; negative inside it. */
export function distanceTo({ xs, ys, radius }: Part, x: number, y: number): number {
  const count = xs.length;
  let awayX = x - xs[0];
  let awayY = y - ys[0];
  let least = awayX * awayX + awayY * awayY;
  let inside = count > 2;
  let edge = count - 1;
  for (let i = count > 1 ? 0 : 1, j = count - 1; i < count; j = i++) {
    const ex = xs[i] - xs[j];
    const ey = ys[i] - ys[j];
    const px = x - xs[j];
    const py = y - ys[j];
    if (ex * py - ey * px < 0) inside = false;
    const along = Math.min(1, Math.max(0, (px * ex + py * ey) / (ex * ex + ey * ey || 1)));
    const dx = px - along * ex;
    const dy = py - along * ey;
    if (dx * dx + dy * dy < least) {
      least = dx * dx + dy * dy;
      awayX = dx;
      awayY = dy;
      edge = j;
    }
  }
  const distance = inside ? -Math.sqrt(least) : Math.sqrt(least);
  if (least > 1e-20) {
    outward[0] = awayX / distance;
    outward[1] = awayY / distance;
  } else {
    const ex = xs[(edge + 1) % count] - xs[edge];
    const ey = ys[(edge + 1) % count] - ys[edge];
    const size = length(ex, ey);
    outward[0] = size > 0 ? ey / size : 1;
    outward[1] = size > 0 ? -ex / size : 0;
  }
  return distance - radius;
}

/** From a point to the nearest part; Infinity if there is none. */
export function distanceToShape(shape: Shape, x: number, y: number): number {
  let least = Infinity;
  for (const part of shape) least = Math.min(least, distanceTo(part, x, y));
  return least;
}

/** Whether the point is more than `depth` inside the part. */
export function isInside(part: Part, x: number, y: number, depth: number): boolean {
  const slack = Math.max(0, -depth);
  if (x < part.left - slack || x > part.right + slack || y < part.bottom - slack || y > part.top + slack) return false;
  return distanceTo(part, x, y) < -depth;
}

/** The widest gap that one of `a`'s edges leaves to all the corners of `b`. */
function separation(a: Part, b: Part): number {
  let widest = -Infinity;
  for (let i = 0, j = a.xs.length - 1; i < a.xs.length; j = i++) {
    const nx = a.ys[i] - a.ys[j];
    const ny = a.xs[j] - a.xs[i];
    const size = length(nx, ny);
    if (size === 0) continue;
    let least = Infinity;
    for (let k = 0; k < b.xs.length; k++) least = Math.min(least, (b.xs[k] - a.xs[j]) * nx + (b.ys[k] - a.ys[j]) * ny);
    widest = Math.max(widest, least / size);
  }
  return widest;
}

/** Between the nearest edges of two parts; negative by how deep they overlap. */
export function partGap(a: Part, b: Part): number {
  if (a.xs.length === 1) return distanceTo(b, a.xs[0], a.ys[0]) - a.radius;
  if (b.xs.length === 1) return distanceTo(a, b.xs[0], b.ys[0]) - b.radius;
  const apart = Math.max(separation(a, b), separation(b, a));
  if (apart < -1e-12) return apart - a.radius - b.radius;
  let least = Infinity;
  for (let i = 0; i < a.xs.length; i++) least = Math.min(least, distanceTo(b, a.xs[i], a.ys[i]) - a.radius);
  for (let i = 0; i < b.xs.length; i++) least = Math.min(least, distanceTo(a, b.xs[i], b.ys[i]) - b.radius);
  return least;
}

/** Between the nearest edges of two shapes; negative if they overlap, Infinity if either is empty. */
export function gapBetween(a: Shape, b: Shape): number {
  let least = Infinity;
  for (const one of a) {
    for (const other of b) if (boxesMeet(one, other, Math.max(0, least))) least = Math.min(least, partGap(one, other));
  }
  return least;
}

/** "Within" includes the distance itself. */
export function isWithin(a: Shape, b: Shape, distance: number): boolean {
  const most = distance + TOLERANCE;
  for (const one of a) {
    for (const other of b) if (boxesMeet(one, other, Math.max(0, most)) && partGap(one, other) < most) return true;
  }
  return false;
}

/** Touching is not overlapping. */
export function overlaps(a: Shape, b: Shape): boolean {
  return isWithin(a, b, -2 * TOLERANCE);
}

/** Whether every part of `shape` is within `distance` of `of`. */
export function isWhollyWithin(shape: Shape, of: Shape, distance: number): boolean {
  return shape.every(({ xs, ys, radius }) =>
    xs.every((x, i) => distanceToShape(of, x, ys[i]) + radius < distance + TOLERANCE),
  );
}

export function isOnTable(shape: Shape, { width, depth }: { width: number; depth: number }): boolean {
  return shape.every(
    ({ left, right, bottom, top }) =>
      left > -TOLERANCE && bottom > -TOLERANCE && right < width + TOLERANCE && top < depth + TOLERANCE,
  );
}
