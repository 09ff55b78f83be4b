import { cutsThrough } from "../../../core/geometry/distance.ts";
import { around, centreOf, disc, type Point } from "../../../core/geometry/shape.ts";
import { Blockers } from "../../../core/placement/corners.ts";
import { tableFor } from "../../../core/placement/ground.ts";
import { hullOf } from "../../../core/placement/hull.ts";
import { routeTo } from "../../../core/placement/route.ts";
import type { Field } from "../state/field.ts";
import type { Layout } from "../state/layout.ts";

/** Inches between the points of a way that bends. */
const STRIDE = 0.4;
/** A hull that stands against a wall must not seem to start inside it. */
const LEEWAY = 0.02;

/** The shortest way from the middle of a unit to where its middle ends, round the terrain that it cannot cross. */
export function wayBetween(field: Field, before: Layout, after: Layout): Point[] {
  const [from, to] = [before, after].map((layout): Point => {
    const { x, y } = layout.spotOf(layout.present[0]);
    return layout.present.length === 1 ? [x, y] : centreOf(layout.box);
  });
  const { footprint, flies, crossesWalls } = before.roster.models[before.present[0]];
  const terrain = flies ? [] : [...field.impassable, ...(crossesWalls ? [] : field.walls)];
  // The middle of a squad may be nearer a wall than any of its bases.
  for (const radius of [hullOf(footprint).inner - LEEWAY, LEEWAY]) {
    const parts = around(terrain, radius);
    if (!cutsThrough(parts, ...from, ...to, 0)) break;
    const route = routeTo(new Blockers(parts, tableFor([disc(0, 0, radius)], field.table)), ...from, [disc(...to, 0)]);
    if (!route) continue;
    const strides = Math.ceil(route.length / STRIDE);
    return [...Array.from({ length: strides }, (_, i) => route.pointAt((route.length * i) / strides)), to];
  }
  return [from, to];
}
