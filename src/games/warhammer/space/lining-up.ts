import type { Footprint } from "../../../core/geometry/footprint.ts";
import { distanceTo, outward } from "../../../core/geometry/point-distance.ts";
import { degreesOf } from "../../../core/geometry/shape.ts";
import type { Aim } from "../../../core/placement/aim.ts";
import type { Spot, Standing } from "../../../core/placement/spot.ts";
import type { Health } from "../state/health.ts";
import { type Layout, layoutOf } from "../state/layout.ts";

/** An oval reaches farthest pointing at its goal, and packs best square to the hull. */
export function facingsFor(footprint: Footprint, aim: Aim, hull: Standing): number[] {
  if (footprint.kind === "round") return [0];
  const gaps = (aim.toward ?? []).map((part) => {
    const gap = distanceTo(part, hull.x, hull.y);
    return { gap, facing: degreesOf(-outward[0], -outward[1]) };
  });
  const [nearest] = gaps.sort((a, b) => a.gap - b.gap);
  const isAskew = nearest && Math.abs(Math.sin(((nearest.facing - hull.facing) * Math.PI) / 90)) > 0.1;
  return [hull.facing, hull.facing + 90, ...(isAskew ? [nearest.facing] : [])];
}

function lengthOf(footprint: Footprint): number {
  return footprint.kind === "round" ? footprint.diameter : "length" in footprint ? footprint.length : 0;
}

export function livingOf({ wounds }: Health): number[] {
  return [...wounds.keys()].filter((model) => wounds[model] > 0);
}

/** The lead is whoever will get farthest. Against the hull, a larger base has a head start. */
export function leadFirst(health: Health, hugsHull: boolean): number[] {
  const { models } = health.roster;
  const pace = (i: number): number => (models[i].profile.move ?? 0) + (hugsHull ? lengthOf(models[i].footprint) : 0);
  return livingOf(health).sort((a, b) => pace(b) - pace(a) || models[b].worth - models[a].worth);
}

/** Within each kind the last is hurt first, so it gets the worst spot, or none. `spots` are by model. */
export function bestSpotsFirst({ roster }: Health, spots: readonly (Spot | undefined)[]): Layout {
  const places = roster.kinds.flatMap((kind) => {
    const found = spots.filter((spot, i): spot is Spot => spot !== undefined && roster.models[i] === kind);
    found.sort((a, b) => a.score - b.score);
    return Array.from({ length: kind.profile.count }, (_, rank): Spot | undefined => found[rank]);
  });
  return layoutOf(roster, places);
}
