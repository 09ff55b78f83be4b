import type { MapLine, MapShape } from "../../core/figure.ts";
import { isInside } from "../../core/geometry/point-distance.ts";
import { convexPart, type Point } from "../../core/geometry/shape.ts";

/* In pixels, so that an arrow looks the same at any scale. */
const HALF_SHAFT = 1;
const HEAD = 10;
const HALF_HEAD = 4.5;
const DASH = 7;
const GAP = 4;
/** A dashed arrow runs this far to one side, since a solid one often has the same ends. */
const BESIDE = 7;

/** The polygons that draw a line as an arrow, or none if it is shorter than its head. `pixels` make an inch. */
export function arrowOutlines({ from, to }: MapLine, pixels: number, isDashed: boolean = false): Point[][] {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.hypot(dx, dy) * pixels;
  if (length < HEAD) return [];
  const shift = isDashed ? BESIDE : 0;
  const at = (along: number, aside: number): Point => [
    from[0] + (dx * along - dy * (aside + shift)) / length,
    from[1] + (dy * along + dx * (aside + shift)) / length,
  ];
  const shaft = (start: number, end: number): Point[] => [
    at(start, -HALF_SHAFT),
    at(end, -HALF_SHAFT),
    at(end, HALF_SHAFT),
    at(start, HALF_SHAFT),
  ];
  const neck = length - HEAD;
  const starts = Array.from({ length: Math.ceil(neck / (DASH + GAP)) }, (_, i) => i * (DASH + GAP));
  const shafts = isDashed ? starts.map((start) => shaft(start, Math.min(neck, start + DASH))) : [shaft(0, neck)];
  return [...shafts, [at(neck, -HALF_HEAD), at(length, 0), at(neck, HALF_HEAD)]];
}

const STEPS = 200;

/** Stops a line at the edges of the pieces that it starts and ends in, so that it runs under no name. */
export function betweenPieces(line: MapLine, pieces: readonly MapShape[]): MapLine {
  const parts = pieces.map(({ outline }) => convexPart(outline));
  const edge = (end: Point, other: Point): Point => {
    const under = parts.filter((part) => isInside(part, ...end, 0));
    for (let i = 0; i < STEPS / 2; i++) {
      const at: Point = [end[0] + ((other[0] - end[0]) * i) / STEPS, end[1] + ((other[1] - end[1]) * i) / STEPS];
      if (!under.some((part) => isInside(part, ...at, 0))) return at;
    }
    return end;
  };
  return { ...line, from: edge(line.from, line.to), to: edge(line.to, line.from) };
}
