import type { MapLine, MapShape } from "../../core/figure.ts";
import { isInside } from "../../core/geometry/point-distance.ts";
import { convexHull } from "../../core/geometry/polygon.ts";
import { convexPart, type Point } from "../../core/geometry/shape.ts";

/* In pixels, so that an arrow looks the same at any scale. */
const HALF_SHAFT = 1;
const HEAD = 10;
const HALF_HEAD = 4.5;
const DASH = 7;
const GAP = 4;
/** A dashed arrow runs this far to one side, since a solid one often has the same ends. */
const BESIDE = 7;

type Course = Pick<MapLine, "from" | "via" | "to">;

function distance(a: Point, b: Point): number {
  return Math.hypot(b[0] - a[0], b[1] - a[1]);
}

export function lengthOf({ from, via = [], to }: Course): number {
  return [...via, to].reduce((sum, point, i) => sum + distance(via[i - 1] ?? from, point), 0);
}

/** The part of a line between two shares of its length. */
function stretchOf(line: Course, start: number, end: number): Course {
  const { from, via = [] } = line;
  const whole = lengthOf(line);
  const isKept = (to: Point, i: number): boolean => {
    const share = lengthOf({ from, via: via.slice(0, i), to }) / whole;
    return share > start && share < end;
  };
  return { from: pointAlong(line, start), via: via.filter(isKept), to: pointAlong(line, end) };
}

/** The point at a share of a line's length. */
export function pointAlong(line: Course, share: number): Point {
  let [at, left] = [line.from, share * lengthOf(line)];
  for (const next of [...(line.via ?? []), line.to]) {
    const leg = distance(at, next);
    if (left < leg) return [at[0] + ((next[0] - at[0]) * left) / leg, at[1] + ((next[1] - at[1]) * left) / leg];
    [at, left] = [next, left - leg];
  }
  return line.to;
}

/** The polygons that draw a line as an arrow, or none if it is shorter than its head. `pixels` make an inch. */
export function arrowOutlines(line: MapLine, pixels: number, isDashed: boolean = false): Point[][] {
  const length = lengthOf(line) * pixels;
  if (length < HEAD) return [];
  const shift = isDashed ? BESIDE : 0;
  const beside = (point: Point, a: Point, b: Point, aside: number): Point => {
    const scale = (aside + shift) / pixels / (distance(a, b) || 1);
    return [point[0] - (b[1] - a[1]) * scale, point[1] + (b[0] - a[0]) * scale];
  };
  const shaft = (start: number, end: number): Point[] => {
    const { from, via = [], to } = stretchOf(line, start / length, end / length);
    const points = [from, ...via, to];
    const side = (aside: number): Point[] =>
      points.map((point, i) => beside(point, points[i - 1] ?? point, points[i + 1] ?? point, aside));
    return [...side(-HALF_SHAFT), ...side(HALF_SHAFT).reverse()];
  };
  const neck = length - HEAD;
  const starts = Array.from({ length: Math.ceil(neck / (DASH + GAP)) }, (_, i) => i * (DASH + GAP));
  const shafts = isDashed ? starts.map((start) => shaft(start, Math.min(neck, start + DASH))) : [shaft(0, neck)];
  const [base, tip] = [pointAlong(line, neck / length), line.to];
  return [
    ...shafts,
    [beside(base, base, tip, -HALF_HEAD), beside(tip, base, tip, 0), beside(base, base, tip, HALF_HEAD)],
  ];
}

const STEPS = 200;

/** Stops a line at the edges of the pieces that it starts and ends in, so that it runs under no name. */
export function betweenPieces(line: MapLine, pieces: readonly MapShape[]): MapLine {
  const parts = pieces.map(({ outline }) => convexPart(convexHull(outline)));
  const edge = (end: 0 | 1): number => {
    const under = parts.filter((part) => isInside(part, ...pointAlong(line, end), 0));
    for (let i = 0; i < STEPS / 2; i++) {
      const share = Math.abs(end - i / STEPS);
      if (!under.some((part) => isInside(part, ...pointAlong(line, share), 0))) return share;
    }
    return end;
  };
  return { ...line, ...stretchOf(line, edge(0), edge(1)) };
}
