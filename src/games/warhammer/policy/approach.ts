import { gapBetween } from "../../../core/geometry/distance.ts";
import { shapeOf } from "../../../core/geometry/footprint.ts";
import { centresNear } from "../../../core/geometry/minkowski.ts";
import { heading as direction, disc } from "../../../core/geometry/shape.ts";
import { wayLeft } from "../../../core/placement/drive.ts";
import { type Route, routeTo } from "../../../core/placement/route.ts";
import { JUST_BEYOND } from "../editions.ts";
import { CHARGE_RANGE, inchesFor, shortestCharge } from "../space/charge-reach.ts";
import { gapOf, nearestFirst } from "../space/distances.ts";
import { type Heading, headingOf, nearestParts } from "../space/heading.ts";
import { blockersFor, driveOf, type Gait, type March, marchEnd, marchEnds } from "../space/march.ts";
import type { Surroundings } from "../space/surroundings.ts";
import { alone, type Layout } from "../state/layout.ts";
import { NO_FRIENDS } from "./among-friends.ts";
import { best } from "./best.ts";

/** How many of a unit's nearest models might be the one with the shortest way. */
const LEADS = 3;

/** Degrees between the directions that are tried when the straight way to a charge is a poor one. */
const SWEEP = 20;
const REFINEMENTS = [10, 5, 2.5];

/** Far enough that going toward a point is going in its direction. */
const FAR = 100;

/** The shortest way for one model to come up to a heading, or to engagement range of it if it is an enemy. */
function routeOf(
  surroundings: Surroundings,
  heading: Heading,
  gait: Gait,
  layout: Layout,
  index: number,
): Route | undefined {
  const model = layout.roster.models[index];
  const { x, y, facing, radius, shape } = layout.spotOf(index);
  const base = shapeOf(model.footprint, { x: 0, y: 0, facing });
  const blockers = blockersFor(surroundings, model, model.flies ? "flying" : gait, radius > 0 ? 0 : facing);
  const [first] = heading.shape;
  const isEnemy = surroundings.enemies.some((enemy) => enemy.shape === heading.shape);
  const short = isEnemy ? surroundings.field.edition.engagementRange + 2 * JUST_BEYOND : JUST_BEYOND;
  const goal =
    heading.way === "onto"
      ? [disc(first.xs[0], first.ys[0], 0)]
      : centresNear(nearestParts(heading.shape, shape), base, short);
  return routeTo(blockers, x, y, goal);
}

/** The inches that a unit has still to walk to a heading. Where there is no way, the gap, and more than any walk. */
export function walkLeft(surroundings: Surroundings, heading: Heading, layout: Layout, gait: Gait = "normal"): number {
  const leads = nearestFirst(layout, heading.shape).slice(0, LEADS);
  const walk = Math.min(...leads.map((lead) => routeOf(surroundings, heading, gait, layout, lead)?.length ?? 1000));
  return walk + gapBetween(layout.shape, heading.shape) * (walk < 1000 ? 1e-3 : 1);
}

/** The roll that a charge from here would need; 13 if none would do. */
function rollNeeded(surroundings: Surroundings, targets: readonly Layout[], layout: Layout): number {
  const [target] = targets;
  const least = rollInTheOpen(surroundings, gapOf(target, layout));
  let needed = 13;
  for (const lead of least > 12 ? [] : nearestFirst(layout, target.shape).slice(0, LEADS)) {
    if (needed <= least) break;
    needed = Math.min(needed, shortestCharge(surroundings, targets, 0, alone(layout, lead), NO_FRIENDS)?.needed ?? 13);
  }
  return needed;
}

/** Lower is better: first the roll that a charge from here would need, and then the inches. */
export function chargeCost(surroundings: Surroundings, targets: readonly Layout[], layout: Layout): number {
  const [target] = targets;
  const walk = walkLeft(surroundings, headingOf(target.shape, "toward"), layout, "roundEnemies");
  const inches = Math.max(walk, inchesFor(surroundings.field, gapOf(target, layout)));
  return 1e4 * rollNeeded(surroundings, targets, layout) + inches;
}

function rollInTheOpen({ field }: Surroundings, gap: number): number {
  return gap > CHARGE_RANGE + JUST_BEYOND ? 13 : Math.max(2, Math.ceil(inchesFor(field, gap)));
}

/** As far along the way to the heading as the unit can get, if that way is not straight. */
function alongTheWay(march: March, heading: Heading): Layout | undefined {
  const { surroundings, from, allowance, most = Infinity } = march;
  const [lead] = nearestFirst(from, heading.shape);
  const route = routeOf(surroundings, heading, "normal", from, lead);
  if (!route) return undefined;
  const { x, y } = from.spotOf(lead);
  const [endX, endY] = route.pointAt(Infinity);
  if (route.length < Math.hypot(endX - x, endY - y) + JUST_BEYOND) return undefined;
  return marchEnd({ ...march, aim: { centreOn: route.pointAt(Math.min(most, allowance(from.roster.models[lead]))) } });
}

/** Sends the lead alone in directions all round, and the unit after it in the best. */
function roundAbout(march: March, heading: Heading, costOf: (end: Layout) => number): Layout | undefined {
  const [lead] = nearestFirst(march.from, heading.shape);
  const { x, y } = march.from.spotOf(lead);
  const tried = (degrees: number): { degrees: number; end?: Layout; cost: number } => {
    const [dx, dy] = direction(degrees);
    const end = marchEnd({ ...march, from: alone(march.from, lead), aim: { centreOn: [x + FAR * dx, y + FAR * dy] } });
    return { degrees, end, cost: end ? costOf(end) : Infinity };
  };
  const all = Array.from({ length: 360 / SWEEP }, (_, i) => tried(i * SWEEP));
  let found = best(all, ({ cost }) => -cost);
  for (const by of REFINEMENTS)
    found = best([found, tried(found.degrees - by), tried(found.degrees + by)], ({ cost }) => -cost);
  const spot = found.end?.spotOf(lead);
  return spot && marchEnd({ ...march, aim: { centreOn: [spot.x, spot.y] } });
}

/** Where models on foot end a move toward something: by the way that can be walked, and best for a charge if one follows. */
export function approach(march: March, heading: Heading, targets: readonly Layout[] | undefined): Layout | undefined {
  const { surroundings } = march;
  const straight = marchEnd(march);
  if (!straight || heading.way === "away") return straight;
  const costOf = (end: Layout): number =>
    targets ? chargeCost(surroundings, targets, end) : walkLeft(surroundings, heading, end);
  const ends = [straight, alongTheWay(march, heading)];
  if (targets) {
    const least = rollInTheOpen(surroundings, gapOf(targets[0], straight));
    if (least <= 12 && rollNeeded(surroundings, targets, straight) > least)
      ends.push(roundAbout(march, heading, costOf));
  }
  return best(
    ends.filter((end) => end !== undefined),
    (end) => -costOf(end),
  );
}

/** The ends of a lone hull's move, the best for going on toward its heading first. */
export function drivesOn(march: March): Layout[] {
  const ends = marchEnds(march);
  if (march.aim.awayFrom || ends.length < 2) return ends;
  const journey = driveOf(march);
  // Within the hull's own length the way left says little, and the straight gap decides.
  const left = ends.map((end) => Math.min(1000, wayLeft(journey, end.spotOf(0))));
  const least = Math.min(...left);
  const { box } = march.from;
  const slack = Math.max(box.right - box.left, box.top - box.bottom) / 2;
  return [...ends.filter((_, i) => left[i] < least + slack), ...ends.filter((_, i) => left[i] >= least + slack)];
}
