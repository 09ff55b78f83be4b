import earcut from "earcut";
import simplify from "simplify-js";
import { convexPart, cornersOf, type Part, type Point, type Shape } from "./shape.ts";

const STRAIGHT = 1e-12;

function turn([ax, ay]: Point, [bx, by]: Point, [cx, cy]: Point): number {
  return (bx - ax) * (cy - ay) - (by - ay) * (cx - ax);
}

/** Positive when the corners run anticlockwise. */
export function signedArea(corners: readonly Point[]): number {
  return corners.reduce((sum, corner, i) => sum + turn(corners[0], corner, corners[(i + 1) % corners.length]), 0) / 2;
}

/** The anticlockwise corners of the smallest convex polygon round the points. */
export function convexHull(points: readonly Point[]): Point[] {
  const sorted = points.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
  const side = (run: readonly Point[]): Point[] => {
    const chain: Point[] = [];
    for (const point of run) {
      while (chain.length > 1 && turn(chain[chain.length - 2], chain[chain.length - 1], point) <= STRAIGHT) chain.pop();
      chain.push(point);
    }
    return chain.slice(0, -1);
  };
  return sorted.length === 1 ? sorted : [...side(sorted), ...side(sorted.toReversed())];
}

/** A simple polygon, in either winding, as convex parts. */
export function polygonShape(corners: readonly Point[]): Shape {
  const hull = convexHull(corners);
  if (signedArea(hull) - Math.abs(signedArea(corners)) < 1e-9) return [convexPart(hull)];
  return convexPieces(corners).map((piece) => convexPart(convexHull(piece.map((index) => corners[index]))));
}

/** Triangles, joined across each edge that they share for as long as they stay convex (Hertel and Mehlhorn). */
function convexPieces(corners: readonly Point[]): number[][] {
  const indexes = earcut(corners.flat());
  const pieces = new Set<number[]>();
  const byEdge = new Map<number, number[]>();
  const edge = (from: number, to: number): number => from * corners.length + to;
  const startingAt = (ring: readonly number[], index: number): number[] => {
    const at = ring.indexOf(index);
    return [...ring.slice(at), ...ring.slice(0, at)];
  };
  const isConvex = (ring: readonly number[]): boolean =>
    ring.every(
      (index, i) =>
        turn(corners[ring.at(i - 2) as number], corners[ring.at(i - 1) as number], corners[index]) >= -STRAIGHT,
    );
  for (let i = 0; i < indexes.length; i += 3) {
    const triangle = indexes.slice(i, i + 3);
    if (signedArea(triangle.map((index) => corners[index])) < 0) triangle.reverse();
    let piece = triangle;
    for (const [side, from] of triangle.entries()) {
      const to = triangle[(side + 1) % 3];
      const other = byEdge.get(edge(to, from));
      const joined = other && [...startingAt(piece, to).slice(0, -1), ...startingAt(other, from).slice(0, -1)];
      if (!joined || !isConvex(joined)) continue;
      pieces.delete(other);
      piece = joined;
    }
    pieces.add(piece);
    for (const [side, from] of piece.entries()) byEdge.set(edge(from, piece[(side + 1) % piece.length]), piece);
  }
  return [...pieces];
}

/** The part with fewer corners, which lies inside it by no more than `error`. */
export function simplified({ xs, ys, radius }: Part, error: number): Part {
  const ring = [...xs.keys(), 0].map((i) => ({ x: xs[i], y: ys[i] }));
  // Half by half, so that an oval stays the same both ways round.
  const half = xs.length >> 1;
  const kept = [ring.slice(0, half + 1), ring.slice(half)].flatMap((run) => simplify(run, error, true).slice(0, -1));
  return convexPart(
    kept.map(({ x, y }) => [x, y]),
    radius,
  );
}

/** A line of some thickness through the points, with rounded ends. */
export function wallShape(points: readonly Point[], thickness: number): Shape {
  return points.slice(1).map((point, i) => convexPart([points[i], point], thickness / 2));
}

/** The part's edge as a polygon, for drawing. */
export function outlineOf(part: Part): Point[] {
  if (part.radius <= 0) return cornersOf(part);
  const { xs, ys, radius } = part;
  const count = xs.length;
  const normal = (i: number): number => Math.atan2(xs[i] - xs[(i + 1) % count], ys[(i + 1) % count] - ys[i]);
  return xs.flatMap((x, i) => {
    const from = normal((i + count - 1) % count);
    const sweep = count === 1 ? 2 * Math.PI : (normal(i) - from + 2 * Math.PI) % (2 * Math.PI);
    const steps = Math.max(1, Math.ceil(sweep / (Math.PI / 16)));
    return Array.from({ length: steps + 1 }, (_, step): Point => {
      const angle = from + (sweep * step) / steps;
      return [x + radius * Math.cos(angle), ys[i] + radius * Math.sin(angle)];
    });
  });
}
