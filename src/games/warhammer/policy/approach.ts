import { shapeOf } from "../../../core/geometry/footprint.ts";
import { centresNear } from "../../../core/geometry/minkowski.ts";
import { disc } from "../../../core/geometry/shape.ts";
import { type Route, routeTo } from "../../../core/placement/route.ts";
import { gapFrom } from "../../../core/placement/spot.ts";
import { JUST_BEYOND } from "../editions.ts";
import { CHARGE_RANGE, inchesFor, shortestCharge } from "../space/charge-reach.ts";
import { gapOf, nearestFirst } from "../space/distances.ts";
import { type Heading, headingOf, nearestParts } from "../space/heading.ts";
import { blockersFor, type Gait, type March, marchEnd } from "../space/march.ts";
import type { Surroundings } from "../space/surroundings.ts";
import { alone, type Layout } from "../state/layout.ts";
import { NO_FRIENDS } from "./among-friends.ts";
import { best } from "./best.ts";
import { confirmed, type Outcome, PIP, refine, ringRound, rollOf, type Waypoint } from "./waypoints.ts";

/** How many of a unit's nearest models might be the one with the shortest way. */
const LEADS = 3;

/** How many directions are tried when the straight way to a charge is a poor one. */
const DIRECTIONS = 18;

/** The shortest way for one model to come up to a heading, or to engagement range of it if it is an enemy. */
function routeOf(
  surroundings: Surroundings,
  heading: Heading,
  gait: Gait,
  layout: Layout,
  index: number,
): Route | undefined {
  const model = layout.roster.models[index];
  const spot = layout.spotOf(index);
  const { x, y, facing, radius } = spot;
  const base = shapeOf(model.footprint, { x: 0, y: 0, facing });
  const blockers = blockersFor(surroundings, model, model.flies ? "flying" : gait, radius > 0 ? 0 : facing);
  const [first] = heading.shape;
  const isEnemy = surroundings.enemies.some((enemy) => enemy.shape === heading.shape);
  const short = isEnemy ? surroundings.field.edition.engagementRange + 2 * JUST_BEYOND : JUST_BEYOND;
  const goal =
    heading.way === "onto"
      ? [disc(first.xs[0], first.ys[0], 0)]
      : centresNear(nearestParts(heading.shape, spot), base, short);
  return routeTo(blockers, x, y, goal);
}

/** The inches that a unit has still to walk to a heading. Where there is no way, the gap, and more than any walk. */
export function walkLeft(surroundings: Surroundings, heading: Heading, layout: Layout, gait: Gait = "normal"): number {
  const leads = nearestFirst(layout, heading.shape).slice(0, LEADS);
  const walk = Math.min(...leads.map((lead) => routeOf(surroundings, heading, gait, layout, lead)?.length ?? 1000));
  return walk + gapFrom(layout.spotOf(leads[0]), heading.shape) * (walk < 1000 ? 1e-3 : 1);
}

/** Lower is better: first the roll that a charge from here would need, and then about how many inches of it. */
export function chargeCost(surroundings: Surroundings, targets: readonly Layout[], layout: Layout): number {
  const [{ field }, [target]] = [surroundings, targets];
  const gap = gapOf(target, layout);
  const least = rollInTheOpen(surroundings, gap);
  const charge = least > 12 ? undefined : shortestCharge(surroundings, targets, 0, layout, NO_FRIENDS, false);
  if (!charge) return PIP * 13 + walkLeft(surroundings, headingOf(target.shape, "toward"), layout, "roundEnemies");
  const spare = field.edition.engagementRange - gapOf(target, charge.layout);
  return PIP * charge.needed + (charge.needed > least ? charge.needed - spare : inchesFor(field, gap));
}

/** The roll that a charge over a gap needs if nothing is in the way; 13 if none would do. */
export function rollInTheOpen({ field }: Surroundings, gap: number): number {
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

/** Sends one model at a time to waypoints all round, and the unit after those that do best for the charge. */
function roundAbout(march: March, targets: readonly Layout[], least: number): Layout | undefined {
  const { surroundings, from, allowance, most = Infinity } = march;
  const [target] = targets;
  let toBeat = 13;
  const send = (model: number, { x, y }: Waypoint): Outcome | undefined => {
    const end = marchEnd({ ...march, from: alone(from, model), aim: { centreOn: [x, y] } });
    if (!end || rollInTheOpen(surroundings, gapOf(target, end)) > toBeat + 1) return undefined;
    const cost = chargeCost(surroundings, targets, end);
    toBeat = Math.min(toBeat, rollOf(cost));
    return { end, cost };
  };
  const [lead] = nearestFirst(from, target.shape);
  const pace = Math.min(most, allowance(from.roster.models[lead]));
  const rough = [
    ...ringRound(from.spotOf(lead), pace + 2, DIRECTIONS),
    ...ringRound(from.spotOf(lead), pace / 2, 6),
  ].flatMap((waypoint) => send(nearestFirst(from, [disc(waypoint.x, waypoint.y, 0)])[0], waypoint) ?? []);
  const found = refine(
    rough,
    (waypoint, { end }) => send(end.present[0], waypoint),
    false,
    (cost) => rollOf(cost) <= least,
  );
  return confirmed(found, (lead) => {
    const { x, y } = lead.end.spotOf(lead.end.present[0]);
    const end = marchEnd({ ...march, aim: { centreOn: [x, y] } });
    return end && { end, cost: chargeCost(surroundings, targets, end) };
  })?.end;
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
    if (least <= 12 && rollOf(costOf(straight)) > least) ends.push(roundAbout(march, targets, least));
  }
  return best(
    ends.filter((end) => end !== undefined),
    (end) => -costOf(end),
  );
}
