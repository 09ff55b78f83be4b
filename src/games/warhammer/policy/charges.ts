import { interned, listOf, memoised } from "../../../core/memo.ts";
import {
  CHARGE_RANGE,
  chargeDistance,
  chargeMarch,
  type ShortestCharge,
  shortestCharge,
  targetsWithin,
} from "../space/charge-reach.ts";
import { closedIn } from "../space/closing-in.ts";
import { headingOf } from "../space/heading.ts";
import { controlOf, leadsOf, objectivesNear, objectivesUnder, totalControl } from "../space/objectives.ts";
import { type Surroundings, surroundingsOf } from "../space/surroundings.ts";
import type { Battle } from "../state/battle.ts";
import { type Layout, offTheTable } from "../state/layout.ts";
import { ask } from "../state/parts.ts";
import type { Unit } from "../state/unit.ts";
import {
  amongFriends,
  clearOf,
  type Errand,
  inFormation,
  NO_FOLLOWERS,
  NO_FRIENDS,
  type Planner,
  roomForLeads,
} from "./among-friends.ts";

/** Each model that can end this near a target must (11.04). */
export const CLOSE: number = 1;

/** A charge on a unit this near an objective may decide who holds it. */
const NEAR_OBJECTIVE = 4;

interface ChargeErrand extends Errand<ShortestCharge> {
  readonly targets: readonly Layout[];
  readonly bonus: number;
}

const chargeErrand = interned(
  (surroundings: Surroundings, bonus: number, isStraight: boolean, ...named: Layout[]): ChargeErrand => {
    const targets = listOf(...named);
    return {
      surroundings,
      targets,
      bonus,
      heading: headingOf(targets[0].shape, "toward"),
      nearEnough: surroundings.field.edition.engagementRange,
      plan: (from, friends) => shortestCharge(surroundings, targets, bonus, from, friends, isStraight),
    };
  },
  3,
);

export interface ChargePlan extends ShortestCharge {
  readonly errand: ChargeErrand;
  /** The units that will charge next. */
  readonly following: readonly Unit[];
}

/** The roll that a unit needs, if any will do. With `isStraight`, a hull looks for no way round things. */
export function planCharge(
  battle: Battle,
  unit: Unit,
  named: readonly Unit[],
  bonus: number,
  following: readonly Unit[] = NO_FOLLOWERS,
  isStraight: boolean = false,
): ChargePlan | undefined {
  const surroundings = surroundingsOf(battle, unit, Math.max(CHARGE_RANGE, chargeDistance(battle.field, 12, bonus)));
  const errand = chargeErrand(surroundings, bonus, isStraight, ...named.map(({ layout }) => layout));
  const found = inFormation(battle, unit, errand);
  return found && { needed: found.needed, layout: found.layout, errand, following };
}

const chargeEnd = memoised(
  (
    surroundings: Surroundings,
    named: readonly Layout[],
    distance: number,
    from: Layout,
    friends: readonly Layout[],
  ) => {
    const others = targetsWithin(surroundings.field, named.slice(1), from, distance);
    const march = chargeMarch(surroundings, [named[0], ...others], distance, from, friends);
    // As many of the targets as it can, and the first for certain.
    let taken = [named[0]];
    let layout = closedIn(march, { near: CLOSE, mustEngage: taken });
    for (const other of layout ? others : []) {
      const wider = closedIn(march, { near: CLOSE, mustEngage: [...taken, other] });
      if (wider) [layout, taken] = [wider, [...taken, other]];
    }
    return layout && { layout };
  },
);

/** Where a charge that has rolled well enough ends: with the most models in the fight, and room for those who follow. */
export function chooseChargeMove(battle: Battle, unit: Unit, plan: ChargePlan, roll: number): Layout {
  const { surroundings, targets, bonus } = plan.errand;
  const distance = chargeDistance(battle.field, roll, bonus);
  const planner: Planner<{ layout: Layout }> = (from, friends) =>
    chargeEnd(surroundings, targets, distance, from, friends);
  const reserved = roomForLeads(plan.errand, unit.layout, plan.following);
  return (amongFriends(battle, unit, planner, reserved) ?? amongFriends(battle, unit, planner) ?? plan).layout;
}

const costsAPip = memoised(
  ({ plan }: ChargeErrand, end: Layout, follower: Layout): boolean =>
    clearOf(plan, follower, [end])?.needed !== plan(follower, NO_FRIENDS)?.needed,
);

function isHeldUp({ formation }: Unit, errand: ChargeErrand, end: Layout): boolean {
  return costsAPip(errand, end, formation);
}

/** The shortest move, with room for those who follow if they need it and it costs nothing. */
function shortestMove(battle: Battle, unit: Unit, { errand, layout, needed, following }: ChargePlan): Layout {
  if (!following.some((follower) => ask(isHeldUp, follower, errand, layout.formation))) return layout;
  const kind = inFormation(battle, unit, errand, following);
  return kind?.needed === needed ? kind.layout : layout;
}

/**
 * For a charge that ends the play: the shortest move, if that does all that a longer one could. It does unless it leaves
 * an objective by the target unheld that more of the chargers might take, or stands on one that a longer would leave.
 */
export function sufficientMove(battle: Battle, unit: Unit, plan: ChargePlan): Layout | undefined {
  const end = shortestMove(battle, unit, plan);
  const contested = objectivesNear(battle.field, plan.errand.targets[0], NEAR_OBJECTIVE);
  if (objectivesUnder(battle.field, end).some((objective) => !contested.includes(objective))) return undefined;
  if (contested.length === 0 || unit.battleShocked) return end;
  const controls = contested.map((objective) => controlOf(battle.field, end, objective));
  return ask(settles, battle, unit, plan.following, contested, controls, totalControl(end)) ? end : undefined;
}

/** Whether, with a unit's `controls` on them, each contested objective is held or could not be with all of its `own`. */
function settles(
  battle: Battle,
  unit: Unit,
  following: readonly Unit[],
  contested: readonly number[],
  controls: readonly number[],
  own: number,
): boolean {
  const others = leadsOf(battle, unit.roster.side, unit, offTheTable(unit.roster));
  const most = following.reduce((sum, each) => sum + ask(controlOfAll, each), own);
  return contested.every((objective, i) => others[objective] + controls[i] > 0 || others[objective] + most <= 0);
}

function controlOfAll({ layout }: Unit): number {
  return totalControl(layout);
}

/** Where the shortest move was enough, a replay still shows the whole of it, if that changes no result. */
export function chargeMoveToShow(battle: Battle, unit: Unit, plan: ChargePlan, roll: number, shortest: Layout): Layout {
  if (plan.following.length > 0) return shortest;
  const whole = chooseChargeMove(battle, unit, plan, roll);
  const held = (end: Layout): string => String(leadsOf(battle, unit.roster.side, unit, end).map((lead) => lead > 0));
  return held(whole) === held(shortest) ? whole : shortest;
}
