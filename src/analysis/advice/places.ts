import { gapBetween, isWithin } from "../../core/geometry/distance.ts";
import { boxAround, centreOf, type Point, type Shape } from "../../core/geometry/shape.ts";
import type { Cast } from "../../games/warhammer/script/cast.ts";
import type { Spot } from "./spots.ts";

/** A spot this near terrain is said to be behind it. */
const BESIDE = 4;

/** "centre", "top left": as the map shows the table. */
function quarterOf({ field: { table } }: Cast, [x, y]: Point): string {
  const third = (share: number): number => Math.min(2, Math.floor(3 * share));
  const words = [["bottom", "", "top"][third(y / table.depth)], ["left", "", "right"][third(x / table.width)]];
  return words.filter(Boolean).join(" ") || "centre";
}

export function inchesBetween([x, y]: Point, [toX, toY]: Point): string {
  return `${Math.max(1, Math.round(Math.hypot(toX - x, toY - y)))}"`;
}

/** Where a spot is, in a player's words: "behind the centre ruin". `gapNow` is the unit's own to the enemy. */
export function placeOf(cast: Cast, spot: Spot, gapNow: number): string {
  const { field, setup } = cast;
  const objective = field.objectives.findIndex((each) => isWithin(spot.shape, each, 0));
  if (objective >= 0) return `${spot.isHidden ? "out of sight on" : "onto"} ${setup.objectives[objective].name}`;
  const gap = (area: Shape): number => gapBetween(spot.shape, area);
  const [ruin] = field.areas.filter((area) => gap(area) < BESIDE).sort((a, b) => gap(a) - gap(b));
  if (ruin && spot.isHidden)
    return `${gap(ruin) <= 0 ? "into" : "behind"} the ${quarterOf(cast, centreOf(boxAround(ruin, 0)))} ruin`;
  if (spot.isHidden && spot.exposure === 0) return "out of reach";
  const way = spot.gap < gapNow - 1 ? "forward" : spot.gap > gapNow + 1 ? "back" : "sideways";
  return `${way} to [${spot.at.join(", ")}]`;
}
