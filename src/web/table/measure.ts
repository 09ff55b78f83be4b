import { partGap } from "../../core/geometry/distance.ts";
import { distanceTo, outward } from "../../core/geometry/point-distance.ts";
import type { Part, Point, Shape } from "../../core/geometry/shape.ts";
import { centreOf } from "../../core/geometry/shape.ts";
import type { Piece } from "./pieces.ts";

/** A tape laid between the nearest edges of two shapes. */
export interface Tape {
  readonly from: Point;
  readonly to: Point;
  readonly inches: number;
}

function nearestOn(part: Part, [x, y]: Point): Point {
  const distance = distanceTo(part, x, y);
  return [x - distance * outward[0], y - distance * outward[1]];
}

function tapeBetween(ours: Shape, theirs: Shape): Tape | undefined {
  const pairs = ours.flatMap((a) => theirs.map((b) => ({ a, b, inches: partGap(a, b) })));
  const least = pairs.reduce((most, { inches }) => Math.min(most, inches), Infinity);
  // Of the models in a rank that are equally near, the middle one reads best.
  const nearest = pairs.filter(({ inches }) => inches < least + 0.002);
  if (nearest.length === 0) return undefined;
  const { a, b } = nearest[Math.floor((nearest.length - 1) / 2)];
  let to: Point = centreOf(b);
  let from = to;
  for (let round = 0; round < 8; round++) {
    from = nearestOn(a, to);
    to = nearestOn(b, from);
  }
  return { from, to, inches: least };
}

/** To an enemy unit from the nearest hull or, with no transport on the table, from the nearest model on foot. */
export function tapeTo(enemy: Piece, pieces: readonly Piece[]): Tape | undefined {
  const hulls = pieces.filter(({ list }) => list === "transports");
  const ours = hulls.length > 0 ? hulls : pieces.filter(({ list }) => list === "passengers");
  return tapeBetween(
    ours.flatMap(({ shapes }) => shapes.flat()),
    enemy.shapes.flat(),
  );
}

export function rounded(value: number, decimals: number): number {
  return Number(value.toFixed(decimals));
}

/** Rounded up, since 9.004″ needs a longer charge than 9″ does. */
export function inchesText(inches: number): string {
  return `${Math.max(0, Math.ceil(inches * 100 - 0.1) / 100)}″`;
}
