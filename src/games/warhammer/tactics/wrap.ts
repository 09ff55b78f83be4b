import { isWithin } from "../../../core/geometry/distance.ts";
import { shapeOf } from "../../../core/geometry/footprint.ts";
import { formationPoses } from "../../../core/geometry/formation.ts";
import { length } from "../../../core/geometry/point-distance.ts";
import { memoised } from "../../../core/memo.ts";
import { moveUnit } from "../../../core/placement/move.ts";
import { cheapest } from "../attacks/allocation.ts";
import { prospectsAfter } from "../attacks/prospects.ts";
import { amongFriends } from "../policy/among-friends.ts";
import { type ChargePlan, CLOSE } from "../policy/charges.ts";
import { choosePlacement, planExit } from "../policy/exits.ts";
import { chooseStrikes } from "../policy/fights.ts";
import { meanTaken } from "../policy/weapons.ts";
import { WOUND_WORTH } from "../policy/worth.ts";
import { chargeDistance, chargeMarch } from "../space/charge-reach.ts";
import { closedIn } from "../space/closing-in.ts";
import { boardOf, type March, movedTo, moversOf } from "../space/march.ts";
import type { Surroundings } from "../space/surroundings.ts";
import type { Battle } from "../state/battle.ts";
import type { Layout } from "../state/layout.ts";
import type { Unit } from "../state/unit.ts";
import { supposing } from "./orders.ts";

/** A charging model must end this near if it can, so a ring is no looser. */
const RING_GAP = 0.95;

/** Fewer models than this cannot shut any hull in. */
const FEWEST = 3;

/** Part of a ring: the direction of its middle from the hull, and the degrees that it spans. */
export interface Arc {
  readonly bearing: number;
  readonly arc: number;
}

/** Where a unit ends if each model makes for its own part of a ring round a hull, the farthest parts first. */
export function ringRound(march: March, hull: Layout, gap: number, part?: Arc): Layout | undefined {
  const movers = moversOf(march);
  const ring = formationPoses(
    { kind: "ring", gap, count: movers.length, ...part },
    { footprint: hull.roster.models[0].footprint, at: hull.spotOf(0) },
    { footprint: movers[0].footprint, facing: 0 },
  );
  const walk = (model: number, { x, y }: { x: number; y: number }): number =>
    length(movers[model].reach.x - x, movers[model].reach.y - y);
  const waiting = [...movers.keys()];
  const nearest = (pose: { x: number; y: number }): number =>
    waiting.reduce((least, model) => (walk(model, pose) < walk(least, pose) ? model : least));
  for (const pose of ring.toSorted((a, b) => walk(nearest(b), b) - walk(nearest(a), a))) {
    const [model] = waiting.splice(waiting.indexOf(nearest(pose)), 1);
    movers[model] = { ...movers[model], aim: { centreOn: [pose.x, pose.y] } };
  }
  const spots = moveUnit(boardOf(march), movers);
  return spots && movedTo(march.from, spots);
}

/** A charge move that rings its target. Models that fall short of their part of the ring close in as they must (11.04). */
export function chargeRound(march: March, hull: Layout, part?: Arc): Layout | undefined {
  const { from } = march;
  const ring = ringRound(march, hull, RING_GAP, part);
  if (!ring) return undefined;
  const hasArrived = from.present.map((model) => isWithin(ring.spotOf(model).shape, hull.shape, CLOSE));
  if (hasArrived.every(Boolean)) return ring;
  const spots = from.present.map((model, i) => (hasArrived[i] ? ring : from).spotOf(model));
  const fixed = [...hasArrived.keys()].filter((i) => hasArrived[i]);
  return closedIn({ ...march, from: movedTo(from, spots) }, { near: CLOSE, mustEngage: [hull], fixed });
}

const wrapping = memoised(
  (
    surroundings: Surroundings,
    targets: readonly Layout[],
    distance: number,
    from: Layout,
    friends: readonly Layout[],
  ) => {
    const layout = chargeRound(chargeMarch(surroundings, targets, distance, from, friends), targets[0]);
    return layout && { layout };
  },
);

/** The points' worth of the passengers who would have no room, if their transport were wrecked now. */
export function trappedIn(battle: Battle, transport: Unit): number {
  const { first, placesEngaged, hugsHull } = battle.edition.wreck;
  const leaving = battle.passengersOf(transport).map((unit) => ({ unit, distance: first.distance }));
  const { intents } = supposing(battle).occasion;
  const plan = planExit(battle, intents, transport, leaving, { engaging: placesEngaged ? "any" : "none", hugsHull });
  return choosePlacement(battle, intents, plan).layouts.reduce((sum, { present }, i) => {
    const { health } = leaving[i].unit;
    return sum + (health.size - present.length) * (cheapest(health).profile.points + WOUND_WORTH);
  }, 0);
}

/** Where passengers may stand engaged, only bases keep them out, and it takes a horde to cover half their ground. */
function couldTrap(battle: Battle, unit: Unit, transport: Unit): boolean {
  if (unit.size < FEWEST || battle.passengersOf(transport).length === 0) return false;
  if (!battle.edition.wreck.placesEngaged) return true;
  const areaOf = ({ layout, health }: Unit): number => {
    const [{ left, right, bottom, top }] = shapeOf(layout.roster.models[0].footprint, { x: 0, y: 0, facing: 0 });
    return health.size * (right - left) * (top - bottom);
  };
  const { left, right, bottom, top } = transport.layout.box;
  const reach = 2 * battle.edition.wreck.first.distance;
  const crowd = [unit, ...battle.passengersOf(transport)].reduce((sum, each) => sum + areaOf(each), 0);
  return crowd > ((right - left + reach) * (top - bottom + reach)) / 4;
}

/** A charge move that wraps a transport, if that should cost it and its passengers more than the usual move. */
export function wrapInstead(
  battle: Battle,
  unit: Unit,
  transport: Unit,
  plan: ChargePlan,
  roll: number,
  usual: Layout,
): Layout | undefined {
  if (!transport.roster.hold || !couldTrap(battle, unit, transport)) return undefined;
  const distance = chargeDistance(battle.field, roll, plan.errand.bonus);
  const wrapped = amongFriends(battle, unit, (from, friends) =>
    wrapping(plan.errand.surroundings, plan.errand.targets, distance, from, friends),
  )?.layout;
  const worthFrom = (layout: Layout): number => {
    const after = battle.copy();
    after.units[unit.id].layout = layout;
    const { attacks, victims, targets } = chooseStrikes(after, after.units[unit.id]);
    const volley = attacks.volleys[targets.findIndex(({ id }) => id === transport.id)] ?? [];
    const wrecked = [...prospectsAfter(transport.health, volley)].reduce(
      (sum, [{ size }, chance]) => sum + (size === 0 ? chance : 0),
      0,
    );
    return meanTaken(attacks, victims) + (wrecked > 0 ? wrecked * trappedIn(after, after.units[transport.id]) : 0);
  };
  return wrapped && worthFrom(wrapped) > worthFrom(usual) + WOUND_WORTH / 100 ? wrapped : undefined;
}
