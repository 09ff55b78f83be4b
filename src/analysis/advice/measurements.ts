import { TOLERANCE } from "../../core/geometry/distance.ts";
import type { Point } from "../../core/geometry/shape.ts";
import type { Placing } from "../../core/story.ts";
import { lengthOf } from "../../report/charts/arrows.ts";

/** As the map shows the table, in the order of their bearings from 0°. */
const EDGES = ["right", "top", "left", "bottom"] as const;

/** A tape held square to a table edge, as far as the nearest part of a unit. */
export interface Tape {
  readonly edge: (typeof EDGES)[number];
  readonly gap: number;
  readonly from: Point;
  readonly to: Point;
}

/** Where a unit stands, as a player would measure it. */
export interface Parking {
  /** The nearer side edge, and the nearer of the other two. */
  readonly edges: readonly Tape[];
  /** Of a lone model, in degrees anticlockwise from the right edge. */
  readonly facing?: number;
}

export function inches(length: number): string {
  return `${Number(Math.max(0, length).toFixed(1))}"`;
}

/** Rounded up, so that a charge from just beyond 8" does not seem to need only 8. */
export function chargeGap(gap: number): string {
  return inches(Math.ceil((gap - TOLERANCE) * 10) / 10);
}

/** A lone model's move is measured round any walls, and a squad's by the model that goes farthest. */
export function inchesMoved({ way = [], outlines = [], inches = 0 }: Placing): number {
  if (outlines.length > 1 || way.length < 3) return inches;
  return lengthOf({ from: way[0], via: way.slice(1, -1), to: way[way.length - 1] });
}

/** Nothing for a unit that has left the table. */
export function parkingOf(
  { outlines = [], facing }: Placing,
  { width, depth }: { width: number; depth: number },
): Parking | undefined {
  const corners = outlines.flat();
  if (corners.length === 0) return undefined;
  const tape = (edge: Tape["edge"], axis: 0 | 1, at: number): Tape => {
    const gapOf = (corner: Point): number => Math.abs(corner[axis] - at);
    const to = corners.reduce((nearest, corner) => (gapOf(corner) < gapOf(nearest) ? corner : nearest));
    return { edge, gap: Number(gapOf(to).toFixed(3)), from: axis === 0 ? [at, to[1]] : [to[0], at], to };
  };
  const nearer = (a: Tape, b: Tape): Tape => (b.gap < a.gap ? b : a);
  const edges = [
    nearer(tape("left", 0, 0), tape("right", 0, width)),
    nearer(tape("bottom", 1, 0), tape("top", 1, depth)),
  ];
  return { edges, ...(facing !== undefined && { facing }) };
}

/** "facing the right edge", "facing 30° from the right edge toward the top" */
export function facingWords(facing: number): string {
  const degrees = Math.round(facing);
  const quarter = Math.round(degrees / 90);
  const turn = degrees - 90 * quarter;
  const edgeAt = (quarters: number): string => EDGES[((quarters % 4) + 4) % 4];
  const ahead = `facing the ${edgeAt(quarter)} edge`;
  return turn === 0 ? ahead : `${ahead} but turned ${Math.abs(turn)}° toward the ${edgeAt(quarter + Math.sign(turn))}`;
}
