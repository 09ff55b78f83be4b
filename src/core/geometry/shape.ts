export type Point = readonly [x: number, y: number];

export interface Box {
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
}

/**
 * A convex polygon swollen by a radius: one corner makes a disc, two a wall, four with no radius a hull.
 * Corners run anticlockwise. The box includes the radius.
 */
export interface Part extends Box {
  readonly xs: readonly number[];
  readonly ys: readonly number[];
  readonly radius: number;
}

/** Anything that takes up room on the table: the union of its parts. */
export type Shape = readonly Part[];

/** Corners are kept in copies of this. An array that held only whole numbers would be of a kind that slows every reader. */
const FRACTIONS = [0.5, 0.5, 0.5, 0.5];

export function partOf(cornerXs: readonly number[], cornerYs: readonly number[], radius: number): Part {
  const xs = FRACTIONS.slice(0, cornerXs.length);
  const ys = FRACTIONS.slice(0, cornerXs.length);
  let left = Infinity;
  let right = -Infinity;
  let bottom = Infinity;
  let top = -Infinity;
  for (let i = 0; i < cornerXs.length; i++) {
    const x = cornerXs[i];
    const y = cornerYs[i];
    xs[i] = x;
    ys[i] = y;
    if (x < left) left = x;
    if (x > right) right = x;
    if (y < bottom) bottom = y;
    if (y > top) top = y;
  }
  return { xs, ys, radius, left: left - radius, right: right + radius, bottom: bottom - radius, top: top + radius };
}

export function disc(x: number, y: number, radius: number): Part {
  const xs = [0.5];
  const ys = [0.5];
  xs[0] = x;
  ys[0] = y;
  return { xs, ys, radius, left: x - radius, right: x + radius, bottom: y - radius, top: y + radius };
}

/** Cut from a list of parts, so that it is the same kind of array as any other shape. */
export const NO_PARTS: Shape = [disc(0.5, 0.5, 0.5)].slice(1);

/** The corners must be convex and anticlockwise already. */
export function convexPart(corners: readonly Point[], radius: number = 0): Part {
  return partOf(
    corners.map(([x]) => x),
    corners.map(([, y]) => y),
    radius,
  );
}

export function cornersOf({ xs, ys }: Part): Point[] {
  return xs.map((x, i) => [x, ys[i]]);
}

export function grown(part: Part, by: number): Part {
  if (by === 0) return part;
  const { xs, ys, radius, left, right, bottom, top } = part;
  return { xs, ys, radius: radius + by, left: left - by, right: right + by, bottom: bottom - by, top: top + by };
}

/** All the ground within a distance of a shape. */
export function around(shape: Shape, distance: number): Part[] {
  const parts: Part[] = [];
  for (let i = 0; i < shape.length; i++) parts.push(grown(shape[i], distance));
  return parts;
}

/** How far the shape extends along a unit direction, measured from the origin. */
export function extent(shape: Shape, dx: number, dy: number): number {
  let most = -Infinity;
  for (let k = 0; k < shape.length; k++) {
    const { xs, ys, radius } = shape[k];
    for (let i = 0; i < xs.length; i++) most = Math.max(most, xs[i] * dx + ys[i] * dy + radius);
  }
  return most;
}

/** The index of the corner that lies farthest along a direction. */
export function farthestCorner({ xs, ys }: Part, dx: number, dy: number): number {
  let best = 0;
  for (let i = 1; i < xs.length; i++) if ((xs[i] - xs[best]) * dx + (ys[i] - ys[best]) * dy > 0) best = i;
  return best;
}

/** False only if the two are certainly more than `margin` apart. */
export function boxesMeet(a: Box, b: Box, margin: number = 0): boolean {
  return (
    a.left <= b.right + margin && b.left <= a.right + margin && a.bottom <= b.top + margin && b.bottom <= a.top + margin
  );
}

/** Those of the parts that may be in a box. */
export function partsIn(shape: Shape, box: Box): Part[] {
  const parts: Part[] = [];
  for (let i = 0; i < shape.length; i++) if (boxesMeet(shape[i], box)) parts.push(shape[i]);
  return parts;
}

/** The unit vector of an angle in degrees, anticlockwise from the x axis. */
export function heading(degrees: number): Point {
  const radians = (degrees * Math.PI) / 180;
  return [Math.cos(radians), Math.sin(radians)];
}

export function degreesOf(dx: number, dy: number): number {
  return (Math.atan2(dy, dx) * 180) / Math.PI;
}

export function boxPart({ left, right, bottom, top }: Box): Part {
  return partOf([left, right, right, left], [bottom, bottom, top, top], 0);
}

/** The mean of the corners, which is inside the part. */
export function middleOf({ xs, ys }: Part): Point {
  return [xs.reduce((sum, x) => sum + x) / xs.length, ys.reduce((sum, y) => sum + y) / ys.length];
}

export function boxAround(shape: readonly Box[], margin: number): Box {
  let left = Infinity;
  let right = -Infinity;
  let bottom = Infinity;
  let top = -Infinity;
  for (let i = 0; i < shape.length; i++) {
    const box = shape[i];
    if (box.left < left) left = box.left;
    if (box.right > right) right = box.right;
    if (box.bottom < bottom) bottom = box.bottom;
    if (box.top > top) top = box.top;
  }
  return { left: left - margin, right: right + margin, bottom: bottom - margin, top: top + margin };
}

export function centreOf({ left, right, bottom, top }: Box): [x: number, y: number] {
  return [(left + right) / 2, (bottom + top) / 2];
}
