import { type Curve, crossings, curvesOf, straight } from "./curve.ts";
import { type Footprint, type Pose, shapeOf } from "./footprint.ts";
import { centresNear } from "./minkowski.ts";
import { length } from "./point-distance.ts";
import { extent, heading, type Point, type Shape } from "./shape.ts";

/** Models arranged about a hull. A missing `bearing` is the hull's facing; a missing `arc` is a full ring. */
export type Formation =
  | { readonly kind: "line"; readonly gap: number; readonly count: number; readonly bearing?: number }
  | {
      readonly kind: "ring";
      readonly gap: number;
      readonly count: number;
      readonly bearing?: number;
      readonly arc?: number;
    };

const RANK_SPACING = 0.5;
const RING_SAMPLES = 720;
const FAR = 1e4;

/** How far along the line through (x, y) it last crosses the curves; -Infinity if it misses them. */
function lastCrossing(curves: readonly Curve[], x: number, y: number, [dx, dy]: Point): number {
  const line = straight(x - FAR * dx, y - FAR * dy, 2 * FAR * dx, 2 * FAR * dy);
  let farthest = -Infinity;
  for (const curve of curves) {
    crossings(line, curve, (px, py) => {
      farthest = Math.max(farthest, (px - x) * dx + (py - y) * dy);
    });
  }
  return farthest;
}

/** One model, about the origin, and the curve on which its centre stands at the gap from the hull. */
interface Base {
  readonly shape: Shape;
  readonly edge: readonly Curve[];
}

function rank(hull: Pose, bases: readonly Base[], bearing: number): Point[] {
  const [dx, dy] = heading(bearing);
  const pitches = bases.map(({ shape }) => extent(shape, -dy, dx) + extent(shape, dy, -dx) + RANK_SPACING);
  const fronts = bases.map(({ shape }) => extent(shape, -dx, -dy));
  let passed = -pitches.reduce((sum, pitch) => sum + pitch, 0) / 2;
  const files = pitches.map((pitch): Point => {
    const across = passed + pitch / 2;
    passed += pitch;
    return [hull.x - across * dy, hull.y + across * dx];
  });
  // The nearest base stands at exactly the gap, whatever the hull's shape, so a whole-inch gap measures true.
  const frontAt = ([x, y]: Point, i: number): number => lastCrossing(bases[i].edge, x, y, [dx, dy]) - fronts[i];
  const nearest = Math.max(...files.map(frontAt));
  return files.map(([x, y], i) => {
    const ahead = (nearest > -Infinity ? nearest : frontAt([hull.x, hull.y], 0)) + fronts[i];
    return [x + ahead * dx, y + ahead * dy];
  });
}

function ring(edge: readonly Curve[], hull: Pose, count: number, bearing: number, arc: number): Point[] {
  const closed = arc >= 360;
  const angleAt = (sample: number): number => bearing + arc * (sample / RING_SAMPLES - (closed ? 0 : 0.5));
  const pointAt = (sample: number): Point => {
    const [dx, dy] = heading(angleAt(sample));
    const out = Math.max(0, lastCrossing(edge, hull.x, hull.y, [dx, dy]));
    return [hull.x + out * dx, hull.y + out * dy];
  };
  if (count === 1) return [pointAt(closed ? 0 : RING_SAMPLES / 2)];
  const samples = Array.from({ length: RING_SAMPLES + 1 }, (_, sample) => pointAt(sample));
  const walked = [0];
  for (let i = 1; i <= RING_SAMPLES; i++) {
    walked.push(walked[i - 1] + length(samples[i][0] - samples[i - 1][0], samples[i][1] - samples[i - 1][1]));
  }
  let sample = 0;
  return Array.from({ length: count }, (_, i) => {
    const due = (walked[RING_SAMPLES] * i) / (closed ? count : count - 1);
    while (sample < RING_SAMPLES - 1 && walked[sample + 1] < due) sample++;
    return pointAt(sample + (due - walked[sample]) / (walked[sample + 1] - walked[sample] || 1));
  });
}

/**
 * Where each model of a line or ring stands. With a list of footprints there is one for each model, and the last
 * serves for any more. Nothing here checks that they fit.
 */
export function formationPoses(
  formation: Formation,
  hull: { readonly footprint: Footprint; readonly at: Pose },
  { footprint, facing }: { readonly footprint: Footprint | readonly Footprint[]; readonly facing: number },
): Pose[] {
  const footprints = [footprint].flat();
  const { count, gap, bearing = hull.at.facing } = formation;
  const kinds = [...new Set(footprints)];
  const kindOf = Array.from({ length: count }, (_, i) => kinds.indexOf(footprints[Math.min(i, footprints.length - 1)]));
  const bases = kinds.map((kind): Base => {
    const shape = shapeOf(kind, { x: 0, y: 0, facing });
    return { shape, edge: centresNear(shapeOf(hull.footprint, hull.at), shape, gap).flatMap(curvesOf) };
  });
  const rings =
    formation.kind === "ring" && bases.map(({ edge }) => ring(edge, hull.at, count, bearing, formation.arc ?? 360));
  const points = rings
    ? kindOf.map((kind, i) => rings[kind][i])
    : rank(
        hull.at,
        kindOf.map((kind) => bases[kind]),
        bearing,
      );
  return points.map(([x, y]) => ({ x, y, facing }));
}
