import { centresNear } from "./minkowski.ts";
import { distanceTo, length } from "./point-distance.ts";
import { boxAround, boxesMeet, type Part, type Shape } from "./shape.ts";

/** Lengths that differ by less than this are equal, so that rounding never costs a pip. */
export const TOLERANCE: number = 0.001;

/** Beyond this many pairs of corners, trying them all is slow. */
const MANY_PAIRS = 200;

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
  if (a.xs.length > 1 || b.xs.length > 1) return polygonGap(a, b);
  return length(a.xs[0] - b.xs[0], a.ys[0] - b.ys[0]) - b.radius - a.radius;
}

function polygonGap(a: Part, b: Part): number {
  if (a.xs.length === 1) return distanceTo(b, a.xs[0], a.ys[0]) - a.radius;
  if (b.xs.length === 1) return distanceTo(a, b.xs[0], b.ys[0]) - b.radius;
  if (a.xs.length * b.xs.length > MANY_PAIRS) {
    // Their difference is made in one pass. Deep inside it, the nearest edge is not found by walking.
    const [difference] = centresNear([a], [b], 0);
    const gap = distanceTo(difference, 0, 0);
    if (gap > -difference.radius) return gap;
  }
  const apart = Math.max(separation(a, b), separation(b, a));
  if (apart < -1e-12) return apart - a.radius - b.radius;
  let least = Infinity;
  for (let i = 0; i < a.xs.length; i++) least = Math.min(least, distanceTo(b, a.xs[i], a.ys[i]) - a.radius);
  for (let i = 0; i < b.xs.length; i++) least = Math.min(least, distanceTo(a, b.xs[i], b.ys[i]) - b.radius);
  return least;
}

/** Between the nearest edges of two shapes; negative if they overlap. It looks no farther than `atMost`. */
export function gapBetween(a: Shape, b: Shape, atMost: number = Infinity): number {
  const box = boxAround(a, 0);
  let least = atMost;
  for (let j = 0; j < b.length; j++) {
    if (!boxesMeet(box, b[j], Math.max(0, least))) continue;
    for (let i = 0; i < a.length; i++)
      if (boxesMeet(a[i], b[j], Math.max(0, least))) least = Math.min(least, partGap(a[i], b[j]));
  }
  return least;
}

/** "Within" includes the distance itself. */
export function isWithin(a: Shape, b: Shape, distance: number): boolean {
  const most = distance + TOLERANCE;
  for (let i = 0; i < a.length; i++) {
    for (let j = 0; j < b.length; j++)
      if (boxesMeet(a[i], b[j], Math.max(0, most)) && partGap(a[i], b[j]) < most) return true;
  }
  return false;
}

/** Touching is not overlapping. */
export function overlaps(a: Shape, b: Shape): boolean {
  return isWithin(a, b, -2 * TOLERANCE);
}

/** The square of the distance from a point to the line from the origin to (dx, dy). */
function squaredToLine(x: number, y: number, dx: number, dy: number): number {
  const dot = x * dx + y * dy;
  const along = dot <= 0 ? 0 : Math.min(1, dot / (dx * dx + dy * dy));
  return (x - along * dx) * (x - along * dx) + (y - along * dy) * (y - along * dy);
}

/** Whether a straight line goes more than `depth` into a part. */
export function cuts(part: Part, x1: number, y1: number, x2: number, y2: number, depth: number): boolean {
  if (part.left > Math.max(x1, x2) || part.right < Math.min(x1, x2)) return false;
  if (part.bottom > Math.max(y1, y2) || part.top < Math.min(y1, y2)) return false;
  const { xs, ys } = part;
  const dx = x2 - x1;
  const dy = y2 - y1;
  const within = part.radius - depth;
  // Most parts lie wholly to one side of the line.
  let least = Infinity;
  let most = -Infinity;
  for (let i = 0; i < xs.length; i++) {
    const aside = (xs[i] - x1) * dy - (ys[i] - y1) * dx;
    if (aside < least) least = aside;
    if (aside > most) most = aside;
  }
  const size = length(dx, dy);
  let apart = size > 0 ? Math.max(least, -most) / size : -Infinity;
  // Then the widest gap that an edge leaves to both ends, and the nearest that a corner or an end comes to the other.
  let nearest = Infinity;
  for (let i = 0, j = xs.length - 1; i < xs.length && apart < within; j = i++) {
    const ex = xs[i] - xs[j];
    const ey = ys[i] - ys[j];
    const fromX = x1 - xs[j];
    const fromY = y1 - ys[j];
    const side = Math.min(fromX * ey - fromY * ex, (fromX + dx) * ey - (fromY + dy) * ex) / length(ex, ey);
    if (side > apart) apart = side;
    const toEnds = Math.min(squaredToLine(fromX, fromY, ex, ey), squaredToLine(fromX + dx, fromY + dy, ex, ey));
    nearest = Math.min(nearest, toEnds, squaredToLine(-fromX, -fromY, dx, dy));
  }
  if (apart >= within) return false;
  return (apart < -1e-12 && apart > -Infinity) || (within > 0 && nearest < within * within);
}

/** Whether a straight line goes more than `depth` into any part. */
export function cutsThrough(shape: Shape, x1: number, y1: number, x2: number, y2: number, depth: number): boolean {
  for (let i = 0; i < shape.length; i++) if (cuts(shape[i], x1, y1, x2, y2, depth)) return true;
  return false;
}

export function isOnTable(shape: Shape, { width, depth }: { width: number; depth: number }): boolean {
  return shape.every(
    ({ left, right, bottom, top }) =>
      left > -TOLERANCE && bottom > -TOLERANCE && right < width + TOLERANCE && top < depth + TOLERANCE,
  );
}
