import type { MapShape } from "../../core/figure.ts";
import { type Box, centreOf } from "../../core/geometry/shape.ts";

/** A label of some size that belongs beside a box. */
export interface Wanted {
  readonly beside: Box;
  readonly width: number;
  readonly height: number;
  /** Whether to try left and right first, as beside an upright line. */
  readonly isSideways?: boolean;
}

const SIDES = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
];

export function meet(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.bottom < b.top && b.bottom < a.top;
}

export function boxAround([x, y]: readonly [number, number], width: number, height: number): Box {
  return { left: x - width / 2, right: x + width / 2, bottom: y - height / 2, top: y + height / 2 };
}

/** A spot that touches the label's own box, lies within `frame` and covers nothing in `taken`, if there is one. */
export function spotFor(
  { beside, width, height, isSideways }: Wanted,
  frame: Box,
  taken: readonly Box[],
): Box | undefined {
  const [x, y] = centreOf(beside);
  const [reachX, reachY] = [(beside.right - beside.left + width) / 2, (beside.top - beside.bottom + height) / 2];
  const inFrame = (at: number): number => Math.min(Math.max(at, frame.left + width / 2), frame.right - width / 2);
  const sides = isSideways ? SIDES.map(([dx, dy]) => [-dy, dx]) : SIDES;
  return sides
    .map(([dx, dy]) => boxAround([inFrame(x + dx * reachX * 1.01), y + dy * reachY * 1.01], width, height))
    .find((box) => box.bottom >= frame.bottom && box.top <= frame.top && !taken.some((other) => meet(box, other)));
}

export function boundsOfShapes(shapes: readonly Pick<MapShape, "outline">[]): Box {
  let [left, right, bottom, top] = [Infinity, -Infinity, Infinity, -Infinity];
  for (const { outline } of shapes) {
    for (const corner of outline) {
      left = Math.min(left, corner[0]);
      right = Math.max(right, corner[0]);
      bottom = Math.min(bottom, corner[1]);
      top = Math.max(top, corner[1]);
    }
  }
  return { left, right, bottom, top };
}
