import { gapBetween } from "../../../core/geometry/distance.ts";
import { disc, type Shape } from "../../../core/geometry/shape.ts";
import { interned } from "../../../core/memo.ts";
import type { Aim } from "../../../core/placement/aim.ts";
import type { Layout } from "../state/layout.ts";
import { shapeOfAll } from "./distances.ts";

/** Only so many of a heading's nearest models are steered by. */
const MOST_PARTS = 40;

/** What a unit is making for, or getting away from. */
export interface Heading {
  readonly shape: Shape;
  /** A point or an objective marker is stood on, where a model or a hull is only come up to. */
  readonly way: "toward" | "onto" | "away";
}

export const headingOf: (shape: Shape, way: Heading["way"]) => Heading = interned(
  (shape: Shape, way: Heading["way"]) => ({ shape, way }),
);

export const ontoPoint: (x: number, y: number) => Heading = interned(
  (x: number, y: number): Heading => ({ shape: [disc(x, y, 0)], way: "onto" }),
);

export const headingOfAll: (way: "toward" | "away", ...layouts: Layout[]) => Heading = interned(
  (way: "toward" | "away", ...layouts: Layout[]) => ({ shape: shapeOfAll(layouts), way }),
);

export function nearestParts(shape: Shape, from: { readonly shape: Shape }): Shape {
  if (shape.length <= MOST_PARTS) return shape;
  const ranked = shape.map((part) => ({ part, gap: gapBetween([part], from.shape) })).sort((a, b) => a.gap - b.gap);
  return ranked.slice(0, MOST_PARTS).map(({ part }) => part);
}

/** How to steer by a heading from somewhere. */
export function aimOf({ shape, way }: Heading, from: { readonly shape: Shape }): Aim {
  if (way === "onto") return { centreOn: [shape[0].xs[0], shape[0].ys[0]] };
  return way === "away" ? { awayFrom: nearestParts(shape, from) } : { toward: nearestParts(shape, from) };
}
