import { LEVEL } from "../policy/best.ts";
import { foesOf, hasBlades } from "../policy/fights.ts";
import { DISEMBARK_DISTANCE, paceOf } from "../policy/moves.ts";
import { victimOf } from "../policy/worth.ts";
import { whyItCannotCharge } from "../rules/charge.ts";
import { whyItCannotGetOut } from "../rules/disembark.ts";
import { whyItCannotMove } from "../rules/move.ts";
import { canShoot } from "../rules/shoot.ts";
import { isEngaged, isWithinOf } from "../space/distances.ts";
import type { Battle } from "../state/battle.ts";
import type { Side } from "../state/roster.ts";
import type { Unit } from "../state/unit.ts";
import {
  betterViews,
  type Destination,
  objectivesWithin,
  strikingRange,
  targetsWithin,
  toward,
  viewOf,
} from "./destinations.ts";
import { imagine, type Manoeuvre, type Order } from "./orders.ts";
import { groundWorth, OBJECTIVE_WORTH, payoffOf, worthLeft } from "./payoff.ts";

/** The farthest that a unit can move and keep Heavy. */
const CREEP = 3;
const ROLLS = [1, 2, 3, 4, 5, 6];

/** A manoeuvre, and the points' worth that it should gain this turn. */
export interface Plan {
  readonly manoeuvre: Manoeuvre;
  readonly worth: number;
}

/** Of plans that are level, the first. So a unit that gains nothing by moving stays where it is. */
function better(known: Plan, plan: Plan | undefined): Plan {
  return plan && plan.worth > known.worth + LEVEL ? plan : known;
}

function lostBy({ units }: Battle, side: Side): number {
  return units.reduce((sum, { roster, health }) => sum + (roster.side === side ? health.worthLost : 0), 0);
}

/** What some units stand to gain once a manoeuvre has been made, less what it cost them. */
function worthAfter(before: Battle, after: Battle, ids: readonly number[]): number {
  const { side } = before.units[ids[0]].roster;
  const payoff = ids.reduce((sum, id) => sum + payoffOf(after, after.units[id]), 0);
  return payoff + groundWorth(after, side) - (lostBy(after, side) - lostBy(before, side));
}

function planOf(battle: Battle, manoeuvre: Manoeuvre, roll?: number): (Plan & { after: Battle }) | undefined {
  const after = imagine(battle, manoeuvre, roll);
  const ids = [...new Set(manoeuvre.map(({ unit }) => unit))];
  return after && { manoeuvre, after, worth: worthAfter(battle, after, ids) };
}

export function staying(battle: Battle, { id }: Unit): Plan {
  return { manoeuvre: [{ verb: "stay", unit: id }], worth: worthAfter(battle, battle, [id]) };
}

function hasHeavy({ health }: Unit): boolean {
  return health.kinds.some(({ profile }) =>
    profile.weapons?.some(({ profiles }) => profiles.some((each) => each.abilities.heavy)),
  );
}

/** The best Normal move, or with a `roll` the best Advance: up to each target, into sight of it, or onto an objective. */
export function bestMove(battle: Battle, unit: Unit, known: Plan, roll?: number): Plan {
  const pace = paceOf(unit.roster) + (roll ?? 0);
  const go = (to: Destination): ReturnType<typeof planOf> =>
    planOf(battle, [{ ...to, verb: roll ? "advance" : "move", unit: unit.id }], roll);
  let best = known;
  for (const target of targetsWithin(battle, unit, pace + strikingRange(battle, unit))) {
    const closest = go(toward(battle, unit, target));
    best = better(best, closest);
    const view = closest ? viewOf(closest.after, closest.after.units[unit.id], closest.after.units[target.id]) : 0;
    for (const spot of betterViews(battle, unit, target, pace, view)) best = better(best, go(spot));
    if (roll || pace <= CREEP || !hasHeavy(unit)) continue;
    const spots = [
      toward(battle, unit, target),
      ...betterViews(battle, unit, target, CREEP, viewOf(battle, unit, target)),
    ];
    for (const spot of spots) best = better(best, go({ ...spot, most: CREEP }));
  }
  for (const objective of objectivesWithin(battle, unit, pace)) best = better(best, go(objective));
  return best;
}

const NO_PLAN: Plan = { manoeuvre: [], worth: -Infinity };

/** The Advance for one roll. Where none gains anything, the unit need not go anywhere. */
export function bestAdvance(battle: Battle, unit: Unit, roll: number): Plan {
  return bestMove(battle, unit, planOf(battle, [{ verb: "advance", unit: unit.id }], roll) ?? NO_PLAN, roll);
}

/** An Advance is worth the mean of what each roll would let the unit do. */
function advancing(battle: Battle, unit: Unit, known: Plan): Plan | undefined {
  const after = imagine(battle, [{ verb: "advance", unit: unit.id }]);
  const self = after?.units[unit.id];
  if (!after || !self) return undefined;
  const mayStrike =
    (canShoot(after, self) && strikingRange(battle, unit) > 0) || (hasBlades(unit) && !whyItCannotCharge(after, self));
  const isIdle = known.worth - groundWorth(battle, unit.roster.side) < OBJECTIVE_WORTH / 4;
  if (!mayStrike && !(isIdle && objectivesWithin(battle, unit, paceOf(unit.roster) + 6).length > 0)) return undefined;
  const plans: Plan[] = [];
  for (const roll of ROLLS.toReversed()) {
    plans.push(bestAdvance(battle, unit, roll));
    // A lower roll does no better, so stop as soon as the mean cannot win.
    const hope =
      plans.reduce((sum, { worth }) => sum + worth, (roll - 1) * (plans.at(-1) as Plan).worth) / ROLLS.length;
    if (roll === 1 || hope <= known.worth + LEVEL) return { manoeuvre: plans[0].manoeuvre, worth: hope };
  }
  return undefined;
}

function bestWhenFree(battle: Battle, unit: Unit): Plan {
  const still = staying(battle, unit);
  if (whyItCannotMove(battle, unit) || isEngaged(battle, unit) || paceOf(unit.roster) === 0) return still;
  const walking = bestMove(battle, unit, still);
  return better(walking, advancing(battle, unit, walking));
}

/** Falling back gives up the unit's own turn, but leaves its foes open to its friends' guns. */
function bestWhenEngaged(battle: Battle, unit: Unit): Plan {
  const still = staying(battle, unit);
  const leaving =
    paceOf(unit.roster) > 0
      ? planOf(battle, [{ verb: "fallBack", unit: unit.id, where: "out of the fight" }])
      : undefined;
  if (!leaving) return still;
  const foes = foesOf(battle, unit);
  let opened = 0;
  for (const friend of battle.units) {
    if (friend === unit || friend.roster.side !== unit.roster.side || !friend.isInPlay) continue;
    const reach = paceOf(friend.roster) + strikingRange(battle, friend);
    if (!foes.some(({ layout }) => isWithinOf(friend.layout, layout, reach))) continue;
    opened += bestWhenFree(leaving.after, leaving.after.units[friend.id]).worth - bestWhenFree(battle, friend).worth;
  }
  const most = foes.reduce((sum, foe) => sum + worthLeft(victimOf(battle, foe)), 0);
  return better(still, { manoeuvre: leaving.manoeuvre, worth: leaving.worth + Math.min(most, opened) });
}

function bestArrival(battle: Battle, unit: Unit): Plan {
  const passengers = battle.passengersOf(unit);
  let best = staying(battle, unit);
  const enemies = battle.enemiesOf(unit).filter(({ isInPlay }) => isInPlay);
  for (const { id, name } of enemies
    .sort((a, b) => worthLeft(victimOf(battle, b)) - worthLeft(victimOf(battle, a)))
    .slice(0, 4)) {
    const arriving = planOf(battle, [
      { verb: "ingress", unit: unit.id, goal: { unit: id, away: false }, where: `near ${name}` },
    ]);
    if (!arriving) continue;
    const { after, manoeuvre } = arriving;
    const gains = passengers.map(
      (each) => bestForPassengers(after, after.units[each.id]).worth - bestForUnit(after, after.units[unit.id]).worth,
    );
    best = better(best, { manoeuvre, worth: gains.reduce((sum, gain) => sum + gain, arriving.worth) });
  }
  return best;
}

/** Passengers stay aboard, get out and walk, or get out after a drive. The worth includes their transport's. */
function bestForPassengers(battle: Battle, unit: Unit): Plan {
  const transport = battle.units[unit.transport];
  let best: Plan = {
    manoeuvre: [{ verb: "stay", unit: unit.id }],
    worth: transport.isOnTable ? bestForUnit(battle, transport).worth : 0,
  };
  if (whyItCannotGetOut(battle, unit)) return best;
  const drive = whyItCannotMove(battle, transport) ? 0 : paceOf(transport.roster);
  const reach = DISEMBARK_DISTANCE + Math.max(drive, paceOf(unit.roster)) + 6;
  const places: Destination[] = [
    ...targetsWithin(battle, transport, reach + strikingRange(battle, unit)).map(({ id, name }) => ({
      goal: { unit: id, away: false },
      charges: hasBlades(unit) ? id : undefined,
      where: `toward ${name}`,
    })),
    ...objectivesWithin(battle, transport, reach),
  ];
  for (const place of places) {
    const out: Order = { ...place, verb: "disembark", unit: unit.id };
    const after = imagine(battle, [out]);
    if (after) {
      const own = bestForUnit(after, after.units[unit.id]).worth - groundWorth(after, unit.roster.side);
      const hazards = lostBy(after, unit.roster.side) - lostBy(battle, unit.roster.side);
      best = better(best, {
        manoeuvre: [out],
        worth: own + bestForUnit(after, after.units[transport.id]).worth - hazards,
      });
    }
    for (const verb of drive === 0
      ? []
      : transport.roster.hold?.shockDisembark
        ? (["move", "advance"] as const)
        : (["move"] as const)) {
      best = better(best, planOf(battle, [{ ...place, verb, unit: transport.id, unloads: unit.id }, out]));
    }
  }
  return best;
}

/** What a unit should do in its Movement phase, to gain the most in this turn. */
export function bestForUnit(battle: Battle, unit: Unit): Plan {
  if (unit.isAboard) return bestForPassengers(battle, unit);
  if (!unit.isOnTable) return bestArrival(battle, unit);
  return isEngaged(battle, unit) && !whyItCannotMove(battle, unit)
    ? bestWhenEngaged(battle, unit)
    : bestWhenFree(battle, unit);
}
