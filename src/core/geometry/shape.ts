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

export function partOf(xs: readonly number[], ys: readonly number[], radius: number): Part {
  let left = xs[0];
  let right = left;
  let bottom = ys[0];
  let top = bottom;
  for (let i = 1; i < xs.length; i++) {
    left = Math.min(left, xs[i]);
    right = Math.max(right, xs[i]);
    bottom = Math.min(bottom, ys[i]);
    top = Math.max(top, ys[i]);
  }
  return { xs, ys, radius, left: left - radius, right: right + radius, bottom: bottom - radius, top: top + radius };
}

export function disc(x: number, y: number, radius: number): Part {
  return partOf([x], [y], radius);
}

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
  for (const part of shape) parts.push(grown(part, distance));
  return parts;
}

/** How far the shape extends along a unit direction, measured from the origin. */
export function extent(shape: Shape, dx: number, dy: number): number {
  let most = -Infinity;
  for (const { xs, ys, radius } of shape) {
    for (let i = 0; i < xs.length; i++) most = Math.max(most, xs[i] * dx + ys[i] * dy + radius);
  }
  return most;
}

/** False only if the two are certainly more than `margin` apart. */
export function boxesMeet(a: Box, b: Box, margin: number = 0): boolean {
  return (
    a.left <= b.right + margin && b.left <= a.right + margin && a.bottom <= b.top + margin && b.bottom <= a.top + margin
  );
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
  const box = { left: Infinity, right: -Infinity, bottom: Infinity, top: -Infinity };
  for (const { left, right, bottom, top } of shape) {
    box.left = Math.min(box.left, left - margin);
    box.right = Math.max(box.right, right + margin);
    box.bottom = Math.min(box.bottom, bottom - margin);
    box.top = Math.max(box.top, top + margin);
  }
  return box;
}

export function centreOf({ left, right, bottom, top }: Box): [x: number, y: number] {
  return [(left + right) / 2, (bottom + top) / 2];
}
