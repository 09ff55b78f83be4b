import { outlineOf, polygonShape } from "./polygon.ts";
import { convexPart, disc, heading, type Part, type Point, partOf, type Shape } from "./shape.ts";

/** A base or a hull in inches, centred on the origin, with its length along the x axis. */
export type Footprint =
  | { readonly kind: "round"; readonly diameter: number }
  | { readonly kind: "oval" | "rectangle"; readonly length: number; readonly width: number }
  | { readonly kind: "outline"; readonly corners: readonly Point[] };

/** Where a footprint stands: its centre, and its facing in degrees. */
export interface Pose {
  readonly x: number;
  readonly y: number;
  readonly facing: number;
}

export const MILLIMETRES_PER_INCH: number = 25.4;

/** The most that an oval's edge lies inside the true ellipse. Its four ends are exact. */
const OVAL_ERROR = 0.001;

/** An ellipse, as a polygon swollen by the radius of its sharpest curve. */
function ovalShape(a: number, b: number): Shape {
  if (Math.abs(a - b) < OVAL_ERROR) return [disc(0, 0, Math.min(a, b))];
  const radius = Math.min(a, b) ** 2 / Math.max(a, b);
  const reach = (angle: number): number => Math.hypot(a * Math.cos(angle), b * Math.sin(angle));
  const cornerAt = (angle: number): Point => [
    ((a * a) / reach(angle) - radius) * Math.cos(angle),
    ((b * b) / reach(angle) - radius) * Math.sin(angle),
  ];
  const between = (from: number, to: number): Point[] => {
    const middle = (from + to) / 2;
    const [[x1, y1], [x2, y2]] = [cornerAt(from), cornerAt(to)];
    // The curve is farthest from the chord in the direction square to it.
    const square = Math.atan2(x1 - x2, y2 - y1);
    const closeEnough = reach(square) - radius - (x1 * Math.cos(square) + y1 * Math.sin(square)) < OVAL_ERROR;
    return closeEnough ? [cornerAt(from)] : [...between(from, middle), ...between(middle, to)];
  };
  const corners = [0, 1, 2, 3].flatMap((quarter) => between((quarter * Math.PI) / 2, ((quarter + 1) * Math.PI) / 2));
  return [convexPart(corners, radius)];
}

function unplacedShape(footprint: Footprint): Shape {
  if (footprint.kind === "round") return [disc(0, 0, footprint.diameter / 2)];
  if (footprint.kind === "outline") return polygonShape(footprint.corners);
  const [a, b] = [footprint.length / 2, footprint.width / 2];
  return footprint.kind === "oval" ? ovalShape(a, b) : [partOf([a, -a, -a, a], [b, b, -b, -b], 0)];
}

const unplaced = new WeakMap<Footprint, Shape>();

export function shapeOf(footprint: Footprint, at: Pose): Shape {
  if (footprint.kind === "round") return [disc(at.x, at.y, footprint.diameter / 2)];
  const shape = unplaced.get(footprint) ?? unplacedShape(footprint);
  unplaced.set(footprint, shape);
  return placed(shape, at);
}

/** A shape about the origin, turned and moved to a pose. */
export function placed(shape: Shape, { x, y, facing }: Pose): Shape {
  const [cos, sin] = heading(facing);
  const parts: Part[] = [];
  for (const { xs, ys, radius } of shape) {
    const turnedXs: number[] = [];
    const turnedYs: number[] = [];
    for (let i = 0; i < xs.length; i++) {
      turnedXs.push(x + cos * xs[i] - sin * ys[i]);
      turnedYs.push(y + sin * xs[i] + cos * ys[i]);
    }
    parts.push(partOf(turnedXs, turnedYs, radius));
  }
  return parts;
}

/** The footprint's edge as one polygon, for drawing. */
export function outlineAt(footprint: Footprint, at: Pose): Point[] {
  if (footprint.kind !== "outline") return outlineOf(shapeOf(footprint, at)[0]);
  const [cos, sin] = heading(at.facing);
  return footprint.corners.map(([x, y]) => [at.x + cos * x - sin * y, at.y + sin * x + cos * y]);
}
