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
  readonly keepOut: readonly Part[];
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

export function isInRegion({ keepIn, keepOut, reach }: Region, x: number, y: number): boolean {
  for (const rule of keepIn) if (!isKeptIn(rule, x, y)) return false;
  for (const part of keepOut) if (isInside(part, x, y, SLACK)) return false;
  return reach?.includes(x, y) ?? true;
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
