import type { Part, Shape } from "./shape.ts";

/** `Math.hypot` guards against overflow, and is several times slower. */
export function length(dx: number, dy: number): number {
  return Math.sqrt(dx * dx + dy * dy);
}

/** The unit direction in which the last `distanceTo` grows fastest. Shared, so that the hot path allocates nothing. */
export const outward: Float64Array = new Float64Array(2);

/** Beyond this many corners, finding the nearest edge by search beats trying them all. */
const FEW_CORNERS = 12;

/** From the last edge measured to the point. */
const offset = new Float64Array(2);
let nearestEdge = 0;

/** The square of the distance from a point to the edge that starts at corner `from`. */
function squaredToEdge({ xs, ys }: Part, from: number, x: number, y: number): number {
  const to = from + 1 === xs.length ? 0 : from + 1;
  const ex = xs[to] - xs[from];
  const ey = ys[to] - ys[from];
  const px = x - xs[from];
  const py = y - ys[from];
  const dot = px * ex + py * ey;
  const squared = ex * ex + ey * ey;
  const along = dot <= 0 ? 0 : dot >= squared ? 1 : dot / squared;
  offset[0] = px - along * ex;
  offset[1] = py - along * ey;
  return offset[0] * offset[0] + offset[1] * offset[1];
}

function isLeftOf({ xs, ys }: Part, from: number, x: number, y: number): boolean {
  const to = from + 1 === xs.length ? 0 : from + 1;
  return (xs[to] - xs[from]) * (y - ys[from]) - (ys[to] - ys[from]) * (x - xs[from]) >= 0;
}

/** The edge that a ray from the middle through the point crosses, by bisection on the angle from the first corner. */
function edgeFacing({ xs, ys, left, right, bottom, top }: Part, x: number, y: number): number {
  const cx = (left + right) / 2;
  const cy = (bottom + top) / 2;
  const firstX = xs[0] - cx;
  const firstY = ys[0] - cy;
  const toX = x - cx;
  const toY = y - cy;
  const isPastHalf = firstX * toY - firstY * toX < 0;
  let low = 0;
  for (let high = xs.length; high - low > 1; ) {
    const middle = (low + high) >> 1;
    const cornerX = xs[middle] - cx;
    const cornerY = ys[middle] - cy;
    const side = firstX * cornerY - firstY * cornerX;
    const cornerIsPastHalf = side < 0 || (side === 0 && firstX * cornerX + firstY * cornerY < 0);
    if (cornerIsPastHalf === isPastHalf ? cornerX * toY - cornerY * toX >= 0 : isPastHalf) low = middle;
    else high = middle;
  }
  return low;
}

/** From an edge that faces the point, walks round for as long as the edges get nearer. */
function nearestEdgeFrom(part: Part, facing: number, x: number, y: number): number {
  const count = part.xs.length;
  let least = squaredToEdge(part, facing, x, y);
  const { xs, ys } = part;
  const to = facing + 1 === count ? 0 : facing + 1;
  const lean = offset[0] * (xs[to] - xs[facing]) + offset[1] * (ys[to] - ys[facing]);
  let edge = facing;
  for (let turn = 0, way = lean > 0 ? 1 : -1; turn < 2 && edge === facing; turn++, way = -way) {
    for (;;) {
      const next = edge + way < 0 ? count - 1 : edge + way === count ? 0 : edge + way;
      const nearer = squaredToEdge(part, next, x, y);
      if (!(nearer < least)) break;
      least = nearer;
      edge = next;
    }
  }
  return edge;
}

/** Signed, to a polygon of few corners. It leaves the nearest edge in `nearestEdge`. */
function distanceToFewCorners({ xs, ys }: Part, x: number, y: number): number {
  const count = xs.length;
  let inside = count > 2;
  let least = Infinity;
  for (let from = 0; from < (count > 2 ? count : 1); from++) {
    const to = from + 1 === count ? 0 : from + 1;
    const ex = xs[to] - xs[from];
    const ey = ys[to] - ys[from];
    const px = x - xs[from];
    const py = y - ys[from];
    if (ex * py - ey * px < 0) inside = false;
    const dot = px * ex + py * ey;
    const size = ex * ex + ey * ey;
    const along = dot <= 0 ? 0 : dot >= size ? 1 : dot / size;
    const offX = px - along * ex;
    const offY = py - along * ey;
    const squared = offX * offX + offY * offY;
    if (squared >= least) continue;
    least = squared;
    offset[0] = offX;
    offset[1] = offY;
    nearestEdge = from;
  }
  return inside ? -Math.sqrt(least) : Math.sqrt(least);
}

/** Signed, to the polygon without its radius. It leaves the nearest edge in `nearestEdge`, and sets `offset`. */
function distanceToCorners(part: Part, x: number, y: number): number {
  if (part.xs.length <= FEW_CORNERS) return distanceToFewCorners(part, x, y);
  const facing = edgeFacing(part, x, y);
  nearestEdge = nearestEdgeFrom(part, facing, x, y);
  return Math.sqrt(squaredToEdge(part, nearestEdge, x, y)) * (isLeftOf(part, facing, x, y) ? -1 : 1);
}

function pointOutward(dx: number, dy: number, size: number): void {
  outward[0] = size === 0 ? 1 : dx / size;
  outward[1] = size === 0 ? 0 : dy / size;
}

/** From a point to the edge of a part; negative inside it. */
export function distanceTo(part: Part, x: number, y: number): number {
  const { xs, ys } = part;
  if (xs.length > 1) {
    const distance = distanceToCorners(part, x, y);
    if (Math.abs(distance) > 1e-10) pointOutward(offset[0], offset[1], distance);
    else {
      const ex = xs[(nearestEdge + 1) % xs.length] - xs[nearestEdge];
      const ey = ys[(nearestEdge + 1) % xs.length] - ys[nearestEdge];
      pointOutward(ey, -ex, length(ex, ey));
    }
    return distance - part.radius;
  }
  const dx = x - part.xs[0];
  const dy = y - part.ys[0];
  const distance = length(dx, dy);
  pointOutward(dx, dy, distance);
  return distance - part.radius;
}

/** From a point to the nearest part, each grown by `margin`; Infinity if there is none. */
export function distanceToShape(shape: Shape, x: number, y: number, margin: number = 0): number {
  let least = Infinity;
  for (let i = 0; i < shape.length; i++) {
    const part = shape[i];
    const { xs } = part;
    if (xs.length > 2 && Math.max(part.left - x, x - part.right, part.bottom - y, y - part.top) - margin > least)
      continue;
    const toCorners = xs.length > 1 ? distanceToCorners(part, x, y) : length(x - xs[0], y - part.ys[0]);
    const distance = toCorners - (part.radius + margin);
    if (distance < least) least = distance;
  }
  return least;
}

/** No more than `distanceToShape`, and for a polygon far quicker: it goes by the box round its corners. */
export function roughDistanceTo(shape: Shape, x: number, y: number): number {
  let least = Infinity;
  for (let i = 0; i < shape.length; i++) {
    const { left, right, bottom, top, radius } = shape[i];
    const dx = Math.max(left - x, x - right) + radius;
    const dy = Math.max(bottom - y, y - top) + radius;
    least = Math.min(least, (dx > 0 && dy > 0 ? length(dx, dy) : Math.max(dx, dy)) - radius);
  }
  return least;
}

/** Whether the point is more than `depth` inside the part. */
export function isInside(part: Part, x: number, y: number, depth: number): boolean {
  if (part.xs.length === 1) {
    const dx = x - part.xs[0];
    const dy = y - part.ys[0];
    const within = part.radius - depth;
    return within > 0 && dx * dx + dy * dy < within * within;
  }
  const { left, right, bottom, top } = part;
  if (x < left + depth || x > right - depth || y < bottom + depth || y > top - depth) return false;
  // The middle of a convex polygon's box is in the polygon.
  if (length(x - (left + right) / 2, y - (bottom + top) / 2) < part.radius - depth) return true;
  if (part.xs.length <= FEW_CORNERS) return distanceToFewCorners(part, x, y) - part.radius < -depth;
  // The line of the edge that faces the point usually settles it: no part of the polygon is beyond that line.
  const { xs, ys } = part;
  const from = edgeFacing(part, x, y);
  const to = from + 1 === xs.length ? 0 : from + 1;
  const ex = xs[to] - xs[from];
  const ey = ys[to] - ys[from];
  const beyond = (ey * (x - xs[from]) - ex * (y - ys[from])) / length(ex, ey);
  const within = part.radius - depth;
  if (beyond >= within) return false;
  if (beyond <= 0 && within > 0) return true;
  const distance = Math.sqrt(squaredToEdge(part, nearestEdgeFrom(part, from, x, y), x, y));
  return (beyond > 0 ? distance : -distance) < within;
}

export function isInsideAny(shape: Shape, x: number, y: number, depth: number): boolean {
  for (let i = 0; i < shape.length; i++) if (isInside(shape[i], x, y, depth)) return true;
  return false;
}
