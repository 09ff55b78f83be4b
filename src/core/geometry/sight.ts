import { TOLERANCE } from "./distance.ts";
import { MILLIMETRES_PER_INCH } from "./footprint.ts";
import { type Convex, entry, type Line, lineBy, meeting, type Side, tangent } from "./line.ts";
import { boxAround, boxesMeet, cornersOf, extent, type Part, type Point, type Shape } from "./shape.ts";

/*
 * A line of sight is 1 mm wide, and its whole width lands on both models. So the search is for a line of no width,
 * between models shrunk by half of that, past blockers swollen by the same.
 * The models may touch each other and the blockers, but not overlap them.
 */
const HALF_WIDTH = 0.5 / MILLIMETRES_PER_INCH;
/** Things that touch may overlap by twice the tolerance. */
const INSET = HALF_WIDTH + 2.5 * TOLERANCE;
const ROUNDING = 1e-9;

const LEFT: Side = 1;
const RIGHT: Side = -1;
const NONE: Shape = [];

/** A rectangle that holds every line between two shapes, lying along the line between their middles. */
interface Corridor {
  readonly dx: number;
  readonly dy: number;
  readonly start: number;
  readonly end: number;
  readonly right: number;
  readonly left: number;
}

function corridorOf(one: Shape, other: Shape): Corridor {
  const a = boxAround(one, 0);
  const b = boxAround(other, 0);
  const x = b.left + b.right - a.left - a.right;
  const y = b.bottom + b.top - a.bottom - a.top;
  const size = Math.sqrt(x * x + y * y);
  const dx = size > 0 ? x / size : 1;
  const dy = size > 0 ? y / size : 0;
  const most = (ux: number, uy: number): number => Math.max(extent(one, ux, uy), extent(other, ux, uy));
  return { dx, dy, start: -most(-dx, -dy), end: most(dx, dy), right: -most(dy, -dx), left: most(-dy, dx) };
}

function reachesInto({ dx, dy, start, end, right, left }: Corridor, { xs, ys, radius }: Convex): boolean {
  let sides = 0;
  for (let i = 0; i < xs.length; i++) {
    const along = dx * xs[i] + dy * ys[i];
    const across = dx * ys[i] - dy * xs[i];
    if (along + radius > start) sides |= 1;
    if (along - radius < end) sides |= 2;
    if (across + radius > right) sides |= 4;
    if (across - radius < left) sides |= 8;
  }
  return sides === 15;
}

/** The blockers that could come between any model of one group and any of the other, and perhaps a few more. */
export function blockersBetween(one: Shape, other: Shape, blockers: Shape): Shape {
  const a = boxAround(one, 0);
  const b = boxAround(other, 0);
  const box = {
    left: Math.min(a.left, b.left),
    right: Math.max(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
    top: Math.max(a.top, b.top),
  };
  let corridor: Corridor | undefined;
  let between: Part[] | undefined;
  for (const part of blockers) {
    if (!boxesMeet(box, part)) continue;
    corridor ??= corridorOf(one, other);
    if (!reachesInto(corridor, part)) continue;
    between ??= [];
    between.push(part);
  }
  return between ?? NONE;
}

/** What is left of a convex polygon when each edge is moved in. */
function inset(corners: readonly Point[], by: number): readonly Point[] {
  return corners.reduce((kept, [x, y], i) => {
    const [nextX, nextY] = corners[(i + 1) % corners.length];
    const { dx, dy, offset } = lineBy(x, y, -by, nextX, nextY, -by);
    const depths = kept.map(([px, py]) => dx * py - dy * px - offset);
    return kept.flatMap((corner, j): Point[] => {
      const next = (j + 1) % kept.length;
      const own = depths[j] >= 0 ? [corner] : [];
      if (depths[j] >= 0 === depths[next] >= 0) return own;
      const share = depths[j] / (depths[j] - depths[next]);
      const along = (axis: number): number => corner[axis] + share * (kept[next][axis] - corner[axis]);
      return [...own, [along(0), along(1)]];
    });
  }, corners);
}

const shrunkHulls = new WeakMap<Part, Convex>();

function shrunkPart(part: Part): Convex {
  const { xs, ys, radius } = part;
  if (radius >= INSET) return { xs, ys, radius: radius - INSET };
  let hull = shrunkHulls.get(part);
  if (!hull) {
    const corners = inset(cornersOf(part), INSET - radius);
    hull = { xs: corners.map(([x]) => x), ys: corners.map(([, y]) => y), radius: 0 };
    shrunkHulls.set(part, hull);
  }
  return hull;
}

function shrunk(shape: Shape): Convex[] {
  return shape.map(shrunkPart).filter(({ xs }) => xs.length > 0);
}

function swollen(blockers: Shape): Convex[] {
  return blockers.map(({ xs, ys, radius }) => ({ xs, ys, radius: radius + HALF_WIDTH }));
}

/** Adds the blocker's corners that a line of sight could brush, each as a disc. */
function addCorners(corners: Convex[], { xs, ys, radius }: Convex, corridor: Corridor): void {
  for (let i = 0; i < xs.length; i++) {
    const corner = { xs: [xs[i]], ys: [ys[i]], radius };
    if (!reachesInto(corridor, corner)) continue;
    if (!corners.some((each) => each.xs[0] === xs[i] && each.ys[0] === ys[i] && each.radius === radius)) {
      corners.push(corner);
    }
  }
}

const CLEAR = -1;
const ASTRAY = -2;

/** The first blocker in the list that stops the line. It is astray if it does not run from one to the other at all. */
function stopper(line: Line, from: Convex, to: Convex, blockers: readonly Convex[]): number {
  const start = meeting(line, from, ROUNDING);
  if (Number.isNaN(start)) return ASTRAY;
  const end = meeting(line, to, ROUNDING);
  if (!(end >= start)) return ASTRAY;
  for (let i = 0; i < blockers.length; i++) {
    const at = meeting(line, blockers[i], -ROUNDING);
    if (at > start && at < end) return i;
  }
  return CLEAR;
}

/**
 * Any clear line can be turned anticlockwise until it is held at two places: first by the observer's right edge or a
 * corner on its right, and farther on by a corner on its left or the target's left edge. So only those are tried. A
 * blocker's corners count only once it has stopped a line, and it is then moved to the front of the list.
 */
function sees(from: Convex, to: Convex, blockers: Convex[], corridor: Corridor): boolean {
  const corners: Convex[] = [];
  let met = 0;
  const isClear = (line: Line): boolean => {
    const index = stopper(line, from, to, blockers);
    if (index >= met) {
      const blocker = blockers[index];
      blockers[index] = blockers[met];
      blockers[met++] = blocker;
      addCorners(corners, blocker, corridor);
    }
    return index === CLEAR;
  };
  // Every line to a point is held by the point itself.
  const isPoint = to.xs.length === 1 && to.radius === 0;
  if (isClear(tangent(from, LEFT, to, RIGHT))) return true;
  for (let i = 0; i < corners.length; i++) {
    if (isClear(tangent(corners[i], RIGHT, to, RIGHT))) return true;
    if (isPoint) continue;
    if (isClear(tangent(from, LEFT, corners[i], LEFT))) return true;
    for (let j = 0; j < i; j++) {
      if (isClear(tangent(corners[i], RIGHT, corners[j], LEFT))) return true;
      if (isClear(tangent(corners[j], RIGHT, corners[i], LEFT))) return true;
    }
  }
  return false;
}

/** Whether some straight line 1 mm wide joins a part of one to a part of the other without crossing a blocker. */
export function canSee(from: Shape, to: Shape, blockers: Shape): boolean {
  const between = blockersBetween(from, to, blockers);
  if (between.length === 0) return true;
  const screen = swollen(between);
  const corridor = corridorOf(from, to);
  const targets = shrunk(to);
  return shrunk(from).some((eye) => targets.some((target) => sees(eye, target, screen, corridor)));
}

/**
 * Whether every part of `to` that faces `from` is joined by such a line to some part of `from`. Neither model blocks
 * the line. Where a target is seen but not fully, the edge of a shadow crosses it: a clear line that brushes a corner
 * on one side, and before that a corner on the other side or the observer's edge. So only points beside those are tried.
 */
export function isFullyVisible(from: Shape, to: Shape, blockers: Shape): boolean {
  const between = blockersBetween(from, to, blockers);
  if (between.length === 0) return true;
  const screen = swollen(between);
  const corridor = corridorOf(from, to);
  const eyes = shrunk(from);
  const isSeen = (target: Convex): boolean => eyes.some((eye) => sees(eye, target, screen, corridor));
  const targets = shrunk(to);
  if (!targets.every(isSeen)) return false;
  const corners: Convex[] = [];
  for (const blocker of screen) addCorners(corners, blocker, corridor);
  const shades = (edge: Line, side: Side, target: Convex): boolean => {
    if (!eyes.some((eye) => stopper(edge, eye, target, screen) === CLEAR)) return false;
    const beside = entry({ dx: edge.dx, dy: edge.dy, offset: edge.offset + side * TOLERANCE }, target);
    return beside !== undefined && !isSeen({ xs: [beside[0]], ys: [beside[1]], radius: 0 });
  };
  const isShaded = (target: Convex, side: Side): boolean =>
    corners.some(
      (far) =>
        eyes.some((eye) => shades(tangent(eye, side, far, side), side, target)) ||
        corners.some((near) => near !== far && shades(tangent(near, -side as Side, far, side), side, target)),
    );
  return targets.every((target) => !isShaded(target, LEFT) && !isShaded(target, RIGHT));
}
