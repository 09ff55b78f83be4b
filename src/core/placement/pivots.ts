import FlatQueue from "flatqueue";
import { curvesOf } from "../geometry/curve.ts";
import { partGap } from "../geometry/distance.ts";
import { distanceTo, isInside, length, outward } from "../geometry/point-distance.ts";
import { boxesMeet, grown, heading, type Part } from "../geometry/shape.ts";
import type { Course, Stance } from "./course.ts";

/** A stance that a hull can drive to, and the inches of its move that are then left. */
export interface Stop extends Stance {
  readonly course: Course;
  readonly left: number;
  readonly before?: Stop;
}

/** A point where a path may bend. A leg to or from it may run no more than `lean` along the unit vector (nx, ny). */
interface Pivot {
  readonly x: number;
  readonly y: number;
  readonly nx: number;
  readonly ny: number;
  readonly lean: number;
  /** Of the move, that must be left on getting here. */
  readonly least: number;
  readonly stops: Stop[];
  failures: number;
}

type Offer = (x: number, y: number, nx?: number, ny?: number, lean?: number) => void;

/**
 * How far from a corner the centre goes, from its side against it (0) to room for a full turn (1), the radians
 * between pivots, and how far off the tangent a leg may be.
 */
const RINGS = [
  { out: 0, step: Math.PI / 12, lean: 0.26 },
  { out: 0.3, step: Math.PI / 8, lean: 0.5 },
  { out: 1, step: Math.PI / 6, lean: 0.6 },
];

/** A pivot is given up when so many legs to it, which the hull's width fits, could not be driven or gained nothing. */
const MOST_FAILURES = 6;

/** Corners of polygons drawn round each corner, so that the legs between them are clear of it. */
function roundCorners({ parts, hull }: Course, offer: Offer): void {
  for (const { out, step, lean } of hull.outer - hull.inner < 0.02 ? RINGS.slice(0, 1) : RINGS) {
    const ring = parts.map((part) => grown(part, hull.inner + out * (hull.outer - hull.inner) + 1e-6));
    for (const part of ring) {
      // The many slight corners of an oval need no pivot each.
      let skipped = Infinity;
      for (const { x, y, dx, dy, radius, spread } of curvesOf(part)) {
        if (radius === 0) continue;
        const half = Math.acos(Math.max(-1, spread));
        skipped += 2 * half;
        if (part.xs.length > 8 && skipped < step / 2) continue;
        skipped = 0;
        const count = Math.max(1, Math.ceil((2 * half) / step - 0.01));
        const far = radius / Math.cos(part.xs.length > 8 ? step / 2 : half / count);
        for (let i = 0; i < count; i++) {
          const angle = Math.atan2(dy, dx) + half * ((2 * i + 1) / count - 1);
          const [nx, ny] = [Math.cos(angle), Math.sin(angle)];
          const [px, py] = [x + far * nx, y + far * ny];
          // Where parts join, as in a bent wall, only the outside of the joint is a corner.
          const isJoint = (other: Part): boolean =>
            isInside(other, px, py, 0.05) && distanceTo(other, x, y) < 0.3 - other.radius;
          if (!ring.some(isJoint)) offer(px, py, nx, ny, lean);
        }
      }
    }
  }
}

/** The middle of each gap that the hull fits only lengthwise, and where it lines up on either side. */
function throughGaps({ parts, hull }: Course, offer: Offer): void {
  for (const one of parts) {
    for (const other of parts) {
      if (one === other || !boxesMeet(one, other, 2 * hull.outer)) continue;
      const gap = partGap(one, other);
      if (gap < 2 * hull.inner - 0.001 || gap > 2 * hull.outer) continue;
      for (let i = 0; i < one.xs.length; i++) {
        if (distanceTo(other, one.xs[i], one.ys[i]) - one.radius > gap + 1e-6) continue;
        const [nx, ny] = outward;
        const [x, y] = [one.xs[i] - nx * (one.radius + gap / 2), one.ys[i] - ny * (one.radius + gap / 2)];
        offer(x, y, nx, ny, 0.7);
        for (const along of [-1, -0.5, 0.5, 1]) offer(x - along * hull.outer * ny, y + along * hull.outer * nx);
      }
    }
  }
}

/** A hull that is parked against something may have to back off before it can turn. */
function backingOff({ x, y, facing, clockwise, course }: Stop, offer: Offer): void {
  if (clockwise === Infinity) return;
  const { inner, outer } = course.hull;
  for (let degrees = 0; degrees < 360; degrees += 45) {
    const [dx, dy] = heading(facing + degrees);
    for (const far of [0.4 * (outer - inner), outer - inner, outer]) offer(x + far * dx, y + far * dy);
  }
}

/**
 * Dijkstra's search for everywhere that a hull might bend its path, nearest first. The start is not among them.
 * `needs` is the least of its move that must be left at a point for that to be of use.
 */
export function stopsFrom(start: Stop, needs: (x: number, y: number) => number = () => 0): Stop[] {
  const { course } = start;
  const pivots: Pivot[] = [];
  const offer: Offer = (x, y, nx = 0, ny = 0, lean = 1) => {
    const least = needs(x, y);
    if (length(x - start.x, y - start.y) < start.left - least && course.mayStand(x, y))
      pivots.push({ x, y, nx, ny, lean, least, stops: [], failures: 0 });
  };
  roundCorners(course, offer);
  throughGaps(course, offer);
  backingOff(start, offer);
  const stops: Stop[] = [];
  const queue = new FlatQueue<{ from: Stop; to: Pivot; left: number }>();
  const isDone = ({ stops: known, failures }: Pivot, dx: number, dy: number): boolean =>
    failures >= MOST_FAILURES ||
    known.length > 1 ||
    known.some((stop) => course.shortOf(stop, course.lengthwise(stop, dx, dy)) === 0);
  const goOn = (from: Stop, pivot?: Pivot): void => {
    for (const to of pivots) {
      const dx = to.x - from.x;
      const dy = to.y - from.y;
      const far = length(dx, dy);
      if (far >= from.left - to.least || to === pivot || Math.abs(dx * to.nx + dy * to.ny) > to.lean * far) continue;
      if (pivot && Math.abs(dx * pivot.nx + dy * pivot.ny) > pivot.lean * far) continue;
      if (!isDone(to, dx, dy)) queue.push({ from, to, left: from.left - far }, far - from.left);
    }
  };
  goOn(start);
  for (let leg = queue.pop(); leg; leg = queue.pop()) {
    const { from, to, left } = leg;
    if (isDone(to, to.x - from.x, to.y - from.y) || !course.mayPass(from, to.x, to.y)) continue;
    const facing = course.drive(from, to.x, to.y);
    if (facing === undefined || to.stops.some((stop) => course.shortOf(stop, facing) === 0)) {
      to.failures++;
      continue;
    }
    const stop: Stop = { ...course.stanceAt(to.x, to.y, facing), course, left, before: from };
    to.stops.push(stop);
    stops.push(stop);
    goOn(stop, to);
  }
  return stops;
}
