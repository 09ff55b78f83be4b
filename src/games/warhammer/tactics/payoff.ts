import { totalTable } from "../../../core/dice/tables.ts";
import { TOLERANCE } from "../../../core/geometry/distance.ts";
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
import { enemiesWithin, gapOf, isEngaged, isWithinOf } from "../space/distances.ts";
import { leadsOf } from "../space/objectives.ts";
import type { Battle } from "../state/battle.ts";
import type { Side } from "../state/roster.ts";
import type { Unit } from "../state/unit.ts";
import { detourOf } from "./stations.ts";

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
const TRIFLE = { onFoot: 0.01, hull: 0.04, roundWalls: 0.15 };

/** A unit this near a target may stand in the way of a charge on it. */
const SCREEN = 6;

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

/** A charge that might be worth declaring, judged with no search for its way in. */
interface Prospect {
  readonly target: Unit;
  /** Of the fight. */
  readonly gain: number;
  /** The same, times the chance of getting there. */
  readonly hope: number;
  /** A hull looks for a way round things only where terrain calls for one, since that is slow. */
  readonly isStraight: boolean;
}

/** The best first. `shots` are still to be fired. */
function prospectsOf(battle: Battle, unit: Unit, shots: Onslaught | undefined, isHopeful: boolean): Prospect[] {
  if (!hasBlades(unit) || whyItCannotCharge(battle, unit)) return [];
  const prospects = enemiesWithin(battle, unit, CHARGE_RANGE).flatMap((target) => {
    if (!target.isInPlay) return [];
    const gain = fightWorth(battle, unit, target, true, takenBy(shots, target), isHopeful);
    const worth = worthLeft(victimOf(battle, target));
    const hopeAt = (inches: number): number =>
      gain * chanceOfRolling(Math.ceil(inches - chargeBonusOf(battle, unit, target) - TOLERANCE));
    const gap = gapOf(target.layout, unit.layout);
    if (hopeAt(gap) <= TRIFLE[unit.roster.turns ? "hull" : "onFoot"] * worth) return [];
    const detour = unit.roster.turns ? detourOf(battle.field, target.layout.formation, unit.layout) : 0;
    const hope = hopeAt(Math.max(gap, gap + detour - battle.edition.engagementRange));
    const isStraight = unit.roster.turns && detour <= 0;
    return detour > 0 && hope <= TRIFLE.roundWalls * worth ? [] : [{ target, gain, hope, isStraight }];
  });
  return prospects.sort((a, b) => Math.round((b.hope - a.hope) * 1e8));
}

/** The charge that gains a unit the most, if any gains it anything. */
export function bestCharge(
  battle: Battle,
  unit: Unit,
  shots?: Onslaught,
  isHopeful: boolean = false,
): ChargeOption | undefined {
  let best: ChargeOption | undefined;
  for (const { target, gain, hope, isStraight } of prospectsOf(battle, unit, shots, isHopeful)) {
    if (hope <= (best?.worth ?? 0)) break;
    // If it cannot be reached alone, those who screen it must be charged too, and they will strike back.
    const screens = enemiesWithin(battle, unit, CHARGE_RANGE).filter(
      (other) => other !== target && !unit.roster.turns && isWithinOf(other.layout, target.layout, SCREEN),
    );
    for (const others of screens.length > 0 ? [[], screens] : [[]]) {
      const plan = declareCharge(battle, unit, [target, ...others], 0, [], isStraight);
      if (typeof plan === "string") continue;
      const armed = others.filter((other) => other.isInPlay && hasBlades(other));
      const net = armed.reduce((sum, other) => sum - meleeWorth(battle, other, unit, false), gain);
      const worth = net * chanceOfRolling(plan.needed);
      if (worth > (best?.worth ?? 0)) best = { unit, targets: [target, ...others], plan, worth };
      break;
    }
  }
  return best;
}

/** A hull's way in is slow to find, so it is looked for only when the charge comes to be declared. */
function chargeWorth(battle: Battle, unit: Unit, shots: Onslaught | undefined, isHopeful: boolean): number | undefined {
  return unit.roster.turns
    ? prospectsOf(battle, unit, shots, isHopeful)[0]?.hope
    : bestCharge(battle, unit, shots, isHopeful)?.worth;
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
      : chargeWorth(battle, unit, shots, isHopeful);
  return Math.max(0, shotsWorth(shots)) + (melee ?? 0);
}

/** For each objective: a whole share for holding it, and half for keeping the enemy from doing so. */
export function groundWorth(battle: Battle, side: Side): number {
  return leadsOf(battle, side).reduce((sum, lead) => sum + (OBJECTIVE_WORTH * (1 + Math.sign(lead))) / 2, 0);
}
