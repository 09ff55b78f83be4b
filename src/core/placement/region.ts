import { isInside } from "../geometry/point-distance.ts";
import { type Box, boxAround, type Part } from "../geometry/shape.ts";
import type { Stretch } from "./edge.ts";

/** How far a centre may stray over a line. It is under the rules' tolerance, so that an exact fit is a fit. */
export const SLACK: number = 0.0004;

/** The centre must lie in at least `count` of the parts. */
export interface KeepIn {
  readonly parts: readonly Part[];
  readonly count: number;
}

/** Ground of any shape. */
export interface Bounds {
  includes(x: number, y: number): boolean;
  /** Edges that include the one that keeps this point out. The same list again means that there is no more. */
  frontier(x: number, y: number): readonly Stretch[];
}

/** Where the centre of one base may be. Every part is already grown or shrunk by that base. */
export interface Region {
  /** The first of these is the one that bounds the search. */
  readonly keepIn: readonly KeepIn[];
  /** As a function it gives the last part that a point is in, so that most need never be grown. */
  readonly keepOut: readonly Part[] | ((x: number, y: number) => Part | undefined);
  readonly reach?: Bounds;
}

export function inAny(parts: readonly Part[]): KeepIn {
  return { parts, count: 1 };
}

/** With a `margin`, false only if no point so near this one is kept in. */
export function isKeptIn({ parts, count }: KeepIn, x: number, y: number, margin: number = 0): boolean {
  let missing = count;
  for (let i = 0; i < parts.length && missing > 0; i++) if (isInside(parts[i], x, y, -SLACK - margin)) missing--;
  return missing <= 0;
}

/** The last of the parts that holds every point within `size` of this one. */
export function lastAround(parts: readonly Part[], x: number, y: number, size: number): Part | undefined {
  for (let i = parts.length - 1; i >= 0; i--) {
    const part = parts[i];
    if (x - size < part.left || x + size > part.right || y - size < part.bottom || y + size > part.top) continue;
    if (isInside(part, x, y, SLACK + size)) return part;
  }
  return undefined;
}

export function obstacleAt(keepOut: Region["keepOut"], x: number, y: number): Part | undefined {
  return typeof keepOut === "function" ? keepOut(x, y) : lastAround(keepOut, x, y, 0);
}

export function isInRegion({ keepIn, keepOut, reach }: Region, x: number, y: number): boolean {
  for (let i = 0; i < keepIn.length; i++) if (!isKeptIn(keepIn[i], x, y)) return false;
  return !obstacleAt(keepOut, x, y) && (reach?.includes(x, y) ?? true);
}

/** A box that holds the whole region. */
export function windowOf(keepIn: readonly KeepIn[]): Box {
  const window = { left: -Infinity, right: Infinity, bottom: -Infinity, top: Infinity };
  for (const { parts } of keepIn) {
    const { left, right, bottom, top } = boxAround(parts, SLACK);
    window.left = Math.max(window.left, left);
    window.right = Math.min(window.right, right);
    window.bottom = Math.max(window.bottom, bottom);
    window.top = Math.min(window.top, top);
  }
  return window;
}
