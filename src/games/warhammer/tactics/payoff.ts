import { totalTable } from "../../../core/dice/tables.ts";
import { memoised } from "../../../core/memo.ts";
import { chargeBonusOf } from "../effects/movement.ts";
import type { ChargePlan } from "../policy/charges.ts";
import { foesOf, hasBlades, meleeWorth } from "../policy/fights.ts";
import { type Onslaught, rangeOf } from "../policy/shooting.ts";
import { meanWorth, netWorth } from "../policy/weapons.ts";
import { type Victim, victimOf, WOUND_WORTH } from "../policy/worth.ts";
import { declareCharge, whyItCannotCharge } from "../rules/charge.ts";
import { declareShots } from "../rules/shoot.ts";
import { CHARGE_RANGE } from "../space/charge-reach.ts";
import { enemiesWithin, gapOf, isEngaged } from "../space/distances.ts";
import { leadsOf } from "../space/objectives.ts";
import type { Battle } from "../state/battle.ts";
import type { Side } from "../state/roster.ts";
import type { Unit } from "../state/unit.ts";

/** An objective is worth less than any wound, so it is taken only when that costs nothing. */
export const OBJECTIVE_WORTH: number = WOUND_WORTH / 100;

/** All the points' worth that a unit has left to lose. */
export const worthLeft: (victim: Victim) => number = memoised(({ health: { roster, wounds }, bounty }: Victim) =>
  roster.models.reduce((sum, { profile, wounds: full }, i) => {
    if (wounds[i] <= 0) return sum;
    return sum + (full === Infinity ? profile.points : wounds[i] * (profile.points / full + WOUND_WORTH));
  }, bounty),
);

/** The chance of each total or more on 2D6. */
const AT_LEAST = Array.from({ length: 13 }, (_, needed) =>
  totalTable(2, 6)
    .chances.slice(Math.max(0, needed - 2))
    .reduce((sum, chance) => sum + chance),
);

export function chanceOfRolling(needed: number): number {
  return AT_LEAST[Math.max(0, needed)] ?? 0;
}

/** A charge that should take less than this share of its target is not worth the search for a way in. */
const TRIFLE = { onFoot: 0.01, hull: 0.04 };

/**
 * A unit that is still moving need not charge, and its friends' guns may thin the target first. So it counts only a
 * share of what it would be given back, and at least a share of what it would take.
 */
const HOPE = { given: 0.5, taken: 0.1 };

/** What a round of fighting gains the unit that strikes first, less what the survivors take back. */
export function fightWorth(
  battle: Battle,
  unit: Unit,
  foe: Unit,
  charged: boolean,
  alreadyTaken: number,
  isHopeful: boolean = false,
): number {
  const left = worthLeft(victimOf(battle, foe));
  const taken = Math.min(meleeWorth(battle, unit, foe, charged), Math.max(0, left - alreadyTaken));
  const lost = Math.min(1, (taken + alreadyTaken) / left);
  const isFirst = charged || !foe.health.allHave("fightsFirst");
  // A lone model fights at full strength until it is dead.
  const strength = isFirst ? 1 - (foe.size === 1 ? lost ** 3 : lost) : 1;
  // A foe that is fighting already will strike someone in any case.
  const share = charged && isEngaged(battle, foe) ? 0.5 : 1;
  const given = hasBlades(foe) ? share * strength * meleeWorth(battle, foe, unit, false) : 0;
  return isHopeful ? Math.max(HOPE.taken * taken, taken - HOPE.given * given) : taken - given;
}

export interface ChargeOption {
  readonly unit: Unit;
  readonly targets: readonly Unit[];
  readonly plan: ChargePlan;
  /** Of the fight, times the chance of getting there. */
  readonly worth: number;
}

function takenBy(shots: Onslaught | undefined, target: Unit): number {
  const place = shots?.targets.indexOf(target) ?? -1;
  return shots && place >= 0 ? meanWorth(shots.victims[place], shots.attacks.volleys[place]) : 0;
}

/** The charge that gains a unit the most, if any gains it anything. `shots` are still to be fired first. */
export function bestCharge(
  battle: Battle,
  unit: Unit,
  shots?: Onslaught,
  isHopeful: boolean = false,
): ChargeOption | undefined {
  if (!hasBlades(unit) || whyItCannotCharge(battle, unit)) return undefined;
  const near = enemiesWithin(battle, unit, CHARGE_RANGE);
  const fights = near
    .filter(({ isInPlay }) => isInPlay)
    .map((target) => ({ target, gain: fightWorth(battle, unit, target, true, takenBy(shots, target), isHopeful) }))
    .sort((a, b) => Math.round((b.gain - a.gain) * 1e8));
  let best: ChargeOption | undefined;
  for (const { target, gain } of fights) {
    const hope =
      gain *
      chanceOfRolling(Math.ceil(gapOf(target.layout, unit.layout) - chargeBonusOf(battle, unit, target) - 0.001));
    if (
      hope <= (best?.worth ?? 0) ||
      hope < TRIFLE[unit.roster.turns ? "hull" : "onFoot"] * worthLeft(victimOf(battle, target))
    )
      continue;
    // If it cannot be reached alone, those who screen it must be charged too, and they will strike back.
    for (const targets of near.length > 1
      ? [[target], [target, ...near.filter((other) => other !== target)]]
      : [[target]]) {
      const plan = declareCharge(battle, unit, targets, 0);
      if (typeof plan === "string") continue;
      const screens = targets.slice(1).filter((other) => other.isInPlay && hasBlades(other));
      const net = screens.reduce((sum, other) => sum - meleeWorth(battle, other, unit, false), gain);
      const worth = net * chanceOfRolling(plan.needed);
      if (worth > (best?.worth ?? 0)) best = { unit, targets, plan, worth };
      break;
    }
  }
  return best;
}

export function shotsOf(battle: Battle, unit: Unit): Onslaught | undefined {
  const range = rangeOf(battle, unit);
  if (range < 0 || !unit.isOnTable || enemiesWithin(battle, unit, range).length === 0) return undefined;
  const shots = declareShots(battle, unit, undefined);
  return typeof shots === "string" ? undefined : shots;
}

export function shotsWorth(shots: Onslaught | undefined): number {
  return shots ? netWorth(shots.attacks, shots.victims, shots.attacker.health) : 0;
}

/** What a unit stands to gain in the rest of this turn from where it is: by shooting, and by charging or fighting on. */
export function payoffOf(battle: Battle, unit: Unit, isHopeful: boolean = false): number {
  if (!unit.isInPlay) return 0;
  const shots = shotsOf(battle, unit);
  const foes = foesOf(battle, unit);
  const fighting = foes.map((foe) => fightWorth(battle, unit, foe, unit.turn.charged, takenBy(shots, foe)));
  const melee =
    foes.length > 0
      ? fighting.reduce((sum, each) => sum + each) / foes.length
      : bestCharge(battle, unit, shots, isHopeful)?.worth;
  return Math.max(0, shotsWorth(shots)) + (melee ?? 0);
}

/** For each objective: a whole share for holding it, and half for keeping the enemy from doing so. */
export function groundWorth(battle: Battle, side: Side): number {
  return leadsOf(battle, side).reduce((sum, lead) => sum + (OBJECTIVE_WORTH * (1 + Math.sign(lead))) / 2, 0);
}
