import { banOn } from "../effects/in-force.ts";
import { rulebookOf } from "../effects/rulebook.ts";
import type { AttackStep, ChargeStep, ShootStep } from "../play.ts";
import { best } from "../policy/best.ts";
import { type Onslaught, rangeOf } from "../policy/shooting.ts";
import { meanTaken } from "../policy/weapons.ts";
import { attack } from "../rules/attack.ts";
import { type ChargeOrder, charge, declareCharge, whyItCannotCharge, whyItIsNoTarget } from "../rules/charge.ts";
import { fightOn } from "../rules/fight.ts";
import { declareOverwatch, declareShots, fireOverwatch, shoot } from "../rules/shoot.ts";
import { conclude, type Trial } from "../rules/trial.ts";
import type { Battle, Phase } from "../state/battle.ts";
import { byContent } from "../state/by-content.ts";
import { ask, part } from "../state/parts.ts";
import { ENEMY, type Side, YOU } from "../state/roster.ts";
import type { Unit } from "../state/unit.ts";
import { type Action, AGAIN } from "./action.ts";
import type { Cast } from "./cast.ts";
import { betterOutlook, type Outlook } from "./outlook.ts";

function reach(battle: Battle, phase: Phase): void {
  if (!battle.isPast(phase)) battle.phase = phase;
  if (phase !== "Charge") battle.isMovementOver = true;
}

function strongest(options: readonly Onslaught[]): Onslaught {
  return best(options, ({ attacks, victims }) => meanTaken(attacks, victims));
}

function isShots(declared: Onslaught | string): declared is Onslaught {
  return typeof declared !== "string";
}

/** A unit whose shots may mark a target for others fires before them. */
function spottersFirst(battle: Battle, options: readonly Onslaught[]): readonly Onslaught[] {
  const { shot = [] } = rulebookOf(battle).triggered;
  const spotters = options.filter(({ attacker }) => shot.some(({ owner }) => owner === attacker.id));
  return spotters.length > 0 ? spotters : options;
}

function overwatchAction(cast: Cast, step: ShootStep): Action {
  const [id] = cast.actors(step.unit, YOU);
  return (trial) => {
    const { battle } = trial;
    const unit = battle.units[id];
    const targets = step.target
      ? [battle.units[cast.idOf(step.target)]]
      : battle.enemiesOf(unit).filter(({ isInPlay }) => isInPlay);
    const declared = targets.map((target) => declareOverwatch(battle, unit, target));
    const shots = strongest(declared.filter(isShots));
    battle.isMovementOver = true;
    conclude(trial, unit, shots ? undefined : ((declared[0] as string | undefined) ?? "there is nothing to shoot at"));
    if (shots) fireOverwatch(trial, shots);
  };
}

/** One unit at a time, the one that stands to take the most first: a big gun opens a transport for the small ones. */
export function shootAction(cast: Cast, step: ShootStep, side: Side): Action {
  if (step.overwatch) return overwatchAction(cast, step);
  const ids = [...(step.unit || side === ENEMY ? [] : cast.listed("transports")), ...cast.actors(step.unit, side)].sort(
    (a, b) => a - b,
  );
  const targetId = step.target && cast.idOf(step.target);
  return (trial) => {
    const { battle } = trial;
    const target = targetId === undefined ? undefined : battle.units[targetId];
    reach(battle, "Shooting");
    const isWaiting = (unit: Unit): boolean => !unit.turn.shot && unit.size > 0 && rangeOf(battle, unit) >= 0;
    const units = ids.map((id) => battle.units[id]).filter((unit) => step.unit || isWaiting(unit));
    const declared = units.map((unit) => declareShots(battle, unit, target));
    const shots = strongest(spottersFirst(battle, declared.filter(isShots)));
    if (shots) {
      conclude(trial, shots.attacker, undefined);
      shoot(trial, shots);
      return step.unit ? undefined : AGAIN;
    }
    for (const [i, unit] of units.entries()) {
      // Those on a Firing Deck are spoken for by their transport.
      const isOnDeck = !step.unit && unit.isAboard && battle.units[unit.transport].roster.hold?.firingDeck;
      if (!isOnDeck) conclude(trial, unit, declared[i] as string);
    }
    return undefined;
  };
}

/** How a charge stands in its play. */
export interface ChargeContext {
  /** Whether no later charge of yours is certain, so that this one is what the result reports on. */
  readonly isReported: boolean;
  readonly endsPlay: boolean;
}

function mayCharge(battle: Battle, unit: Unit, target: Unit): boolean {
  return !whyItCannotCharge(battle, unit) && !whyItIsNoTarget(unit, target);
}

/** Gives the roll that the unit needed, or why it could not charge. */
const chargeWith = part(
  (
    trial: Trial,
    unit: Unit,
    targets: readonly Unit[],
    following: readonly Unit[],
    order: ChargeOrder,
  ): number | string => {
    const plan = declareCharge(trial.battle, unit, targets, order.bonus, following);
    conclude(trial, unit, typeof plan === "string" ? plan : undefined);
    if (typeof plan === "string") return plan;
    charge(trial, unit, targets[0], plan, order);
    return plan.needed;
  },
);

export function chargeAction(
  cast: Cast,
  step: ChargeStep,
  side: Side,
  { isReported, endsPlay }: ChargeContext,
): Action {
  const ids = cast.actors(step.unit, side);
  const targetIds = step.targets.map((target) => cast.idOf(target));
  const order = { bonus: step.bonus, reroll: step.reroll, endsPlay: endsPlay && side === YOU };
  return (trial) => {
    const { battle } = trial;
    const targets = targetIds.map((id) => battle.units[id]);
    const mayDeclare = (unit: Unit): boolean => ask(mayCharge, battle, unit, targets[0]);
    let outlook: Outlook;
    reach(battle, "Charge");
    for (const id of isReported ? cast.listed("passengers") : [])
      battle.units[id].chargeAvailable = mayDeclare(battle.units[id]);
    for (const [i, id] of ids.entries()) {
      const unit = battle.units[id];
      const next = ids.find((later, j) => j > i && mayDeclare(battle.units[later]));
      const own = chargeWith(trial, unit, targets, next === undefined ? [] : [battle.units[next]], order);
      outlook = betterOutlook(outlook, unit, own);
    }
    if (isReported) battle.chargeOutlook = outlook;
  };
}

export function fightAction(endsPlay: boolean): Action {
  return (trial) => {
    const { battle } = trial;
    if (battle.fightStep === "over") return conclude(trial, undefined, "the Fight phase is over");
    reach(battle, "Fight");
    conclude(trial, undefined, undefined);
    return fightOn(trial, !endsPlay || battle.field.objectives.length > 0) ? AGAIN : undefined;
  };
}

/** Whether the step before a written Overwatch happened for its target. Asking forgets it. */
function drewOverwatch({ battle }: Trial, target: Unit): boolean {
  const drew = battle.drewOverwatch && !target.turn.wasSkipped;
  battle.drewOverwatch = false;
  for (const { turn } of battle.units) turn.wasSkipped = false;
  return drew;
}

/** `needsCause`: it is Overwatch, and follows a step that may be skipped. */
export function attackAction(cast: Cast, { verb: _, target: ref, ...rest }: AttackStep, needsCause: boolean): Action {
  const [id, written] = [cast.idOf(ref), byContent(rest)];
  return (trial) => {
    const target = trial.battle.units[id];
    const hasNoCause = needsCause && !drewOverwatch(trial, target);
    const forbidden =
      target.absence ??
      (written.overwatch ? banOn(trial.battle, target, "beOverwatched") : undefined) ??
      (hasNoCause ? "the step that would have drawn Overwatch was skipped" : undefined);
    conclude(trial, target, forbidden);
    if (!forbidden) attack(trial, target, written);
  };
}
