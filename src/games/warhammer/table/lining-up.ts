import type { Footprint } from "../../../core/geometry/footprint.ts";
import { distanceTo, outward } from "../../../core/geometry/point-distance.ts";
import { degreesOf, heading } from "../../../core/geometry/shape.ts";
import type { Aim } from "../../../core/placement/aim.ts";
import type { Spot, Standing } from "../../../core/placement/spot.ts";
import type { Battle } from "./battle.ts";
import { aimFor, nearestParts, nextGoal } from "./goals.ts";
import type { Place } from "./layout.ts";
import type { Unit } from "./unit.ts";

/** Toward the unit's next goal; with none, away from the enemy, onto an objective, or out of the back. */
export function aimOf(battle: Battle, unit: Unit, hull: Standing): Aim {
  const { enemyShape, objectives } = battle.field;
  const goal = nextGoal(battle, unit);
  const aim = goal && aimFor(battle, goal, hull.shape);
  if (aim) return aim;
  if (enemyShape.length > 0) return { awayFrom: nearestParts(enemyShape, hull.shape) };
  if (objectives.length > 0) return { toward: objectives.flat() };
  const [dx, dy] = heading(hull.facing);
  return { centreOn: [hull.x - 99 * dx, hull.y - 99 * dy] };
}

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

/** The lead is whoever will get farthest. Against the hull, a larger base has a head start. */
export function leadFirst({ models, layout }: Unit, hugsHull: boolean): number[] {
  const pace = (i: number): number => (models[i].profile.move ?? 0) + (hugsHull ? lengthOf(models[i].footprint) : 0);
  return layout.living.toSorted((a, b) => pace(b) - pace(a) || models[b].worth - models[a].worth);
}

/** Within each kind the last is hurt first, so it gets the worst spot, or none. */
export function dealt({ models, layout }: Unit, spots: readonly (Spot | undefined)[]): Place[] {
  const places = models.map((): Place => "dead");
  const { living } = layout;
  for (let first = 0, end = 0; first < living.length; first = end) {
    const found: Spot[] = [];
    for (; end < living.length && models[living[end]] === models[living[first]]; end++) {
      const spot = spots[living[end]];
      if (spot) found.push(spot);
    }
    found.sort((a, b) => a.score - b.score);
    for (let rank = 0; rank < found.length; rank++) places[living[first + rank]] = found[rank];
  }
  return places;
}
