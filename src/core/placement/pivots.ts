import { curvesOf } from "../geometry/curve.ts";
import { partGap } from "../geometry/distance.ts";
import { distanceTo, isInside, isInsideAny, outward } from "../geometry/point-distance.ts";
import { around, boxesMeet, heading, type Part, type Shape } from "../geometry/shape.ts";
import type { Course, Stance } from "./course.ts";

/** Is told a point where a path may bend. A leg to or from it may run no more than `lean` along the unit vector (nx, ny). */
type Offer = (x: number, y: number, nx: number, ny: number, lean: number) => void;

/**
 * How far from a corner the centre goes, from its side against it (0) to room for a full turn (1), the radians
 * between pivots, and how far off the tangent a leg may be.
 */
const RINGS = [
  { out: 0, step: Math.PI / 12, lean: 0.26 },
  { out: 0.3, step: Math.PI / 8, lean: 0.5 },
  { out: 1, step: Math.PI / 6, lean: 0.6 },
];

/** Corners of a polygon drawn round each corner of one part of a ring, so that the legs between them are clear of it. */
function roundCorners(part: Part, ring: Shape, { step, lean }: (typeof RINGS)[number], offer: Offer): void {
  const curves = curvesOf(part);
  // The many slight corners of an oval need no pivot each.
  let skipped = Infinity;
  for (let c = 0; c < curves.length; c++) {
    const { x, y, dx, dy, radius, spread } = curves[c];
    if (radius === 0) continue;
    const half = Math.acos(Math.max(-1, spread));
    skipped += 2 * half;
    if (part.xs.length > 8 && skipped < step / 2) continue;
    skipped = 0;
    const count = Math.max(1, Math.ceil((2 * half) / step - 0.01));
    const far = radius / Math.cos(part.xs.length > 8 ? step / 2 : half / count);
    // Where parts join, as in a bent wall, only the outside of the joint is a corner.
    const joined = ring.filter((other) => isInside(other, x, y, other.radius - 0.3));
    for (let i = 0; i < count; i++) {
      const angle = Math.atan2(dy, dx) + half * ((2 * i + 1) / count - 1);
      const nx = Math.cos(angle);
      const ny = Math.sin(angle);
      if (!isInsideAny(joined, x + far * nx, y + far * ny, 0.05)) offer(x + far * nx, y + far * ny, nx, ny, lean);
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
        for (const along of [-1, -0.5, 0.5, 1])
          offer(x - along * hull.outer * ny, y + along * hull.outer * nx, 0, 0, 1);
      }
    }
  }
}

/** A hull that is parked against something may have to back off before it can turn. */
function backingOff({ hull }: Course, { x, y, facing, clockwise }: Stance, offer: Offer): void {
  if (clockwise === Infinity) return;
  const { inner, outer } = hull;
  for (let degrees = 0; degrees < 360; degrees += 45) {
    const [dx, dy] = heading(facing + degrees);
    for (const far of [0.4 * (outer - inner), outer - inner, outer]) offer(x + far * dx, y + far * dy, 0, 0, 1);
  }
}

/** Offers every point where a hull that starts in some stance might bend its path. */
export function offerPivots(course: Course, start: Stance, offer: Offer): void {
  const { parts, hull } = course;
  for (const kind of hull.outer - hull.inner < 0.02 ? RINGS.slice(0, 1) : RINGS) {
    const ring = around(parts, hull.inner + kind.out * (hull.outer - hull.inner) + 1e-6);
    for (const part of ring) roundCorners(part, ring, kind, offer);
  }
  throughGaps(course, offer);
  backingOff(course, start, offer);
}
