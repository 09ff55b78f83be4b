import type { MapLine } from "../../core/figure.ts";
import type { Point } from "../../core/geometry/shape.ts";

/* In pixels, so that an arrow looks the same at any scale. */
const HALF_SHAFT = 1;
const HEAD = 10;
const HALF_HEAD = 4.5;
const DASH = 7;
const GAP = 4;

/** The polygons that draw a line as an arrow, or none if it is shorter than its head. `pixels` make an inch. */
export function arrowOutlines({ from, to }: MapLine, pixels: number, isDashed: boolean = false): Point[][] {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.hypot(dx, dy) * pixels;
  if (length < HEAD) return [];
  const at = (along: number, aside: number): Point => [
    from[0] + (dx * along - dy * aside) / length,
    from[1] + (dy * along + dx * aside) / length,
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
