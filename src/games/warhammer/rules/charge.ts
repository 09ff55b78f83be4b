import type { Dice } from "../../../core/dice/dice.ts";
import { banOn, may } from "../effects/in-force.ts";
import { asItMoves, chargeBonusOf, chargeChange } from "../effects/movement.ts";
import { rulebookOf } from "../effects/rulebook.ts";
import type { Licence } from "../effects/vocabulary.ts";
import { NO_FOLLOWERS } from "../policy/among-friends.ts";
import { type ChargePlan, chargeMoveToShow, chooseChargeMove, planCharge, sufficientMove } from "../policy/charges.ts";
import { CHARGE_RANGE } from "../space/charge-reach.ts";
import { gapOf, isEngaged, isWithinOf } from "../space/distances.ts";
import type { Battle } from "../state/battle.ts";
import type { Layout } from "../state/layout.ts";
import type { Unit } from "../state/unit.ts";
import { goTo, HOW_IT_GOT_OUT, type RollOrder } from "./move.ts";
import { takeReroll } from "./stratagems.ts";
import { creditAll, type Forbidden, type Trial } from "./trial.ts";
import { setOff } from "./triggers.ts";

export const NO_WAY_THROUGH: string = "no roll would get it legally to the target";

export interface ChargeOrder extends RollOrder {
  /** Whether it is your last step, so that the shortest move may do. */
  readonly endsPlay: boolean;
  /** The most that the roll counts for. */
  readonly most?: number;
  /** Another legal end for the move, if its player prefers one. */
  instead?(roll: number, usual: Layout): Layout | undefined;
}

/** What the unit has done this turn that bars a charge. */
function whyItIsBarred(battle: Battle, unit: Unit): Forbidden {
  const { turn } = unit;
  const { chargeAfter } = unit.roster;
  if (turn.declaredCharge) return "it has already charged this turn";
  const lacks = (licence: Licence): boolean => !may(battle, unit, licence);
  if (turn.move === "advance" && !chargeAfter.includes("advance") && lacks("chargeAfterAdvance"))
    return "it Advanced this turn";
  if (turn.move === "fallBack" && !chargeAfter.includes("fallBack") && lacks("chargeAfterFallBack"))
    return "it Fell Back this turn";
  if (!turn.gotOut || turn.gotOut === "tactical" || turn.gotOut === "assault") return undefined;
  if (turn.gotOut === "rapid" && !turn.arrived && !lacks("chargeAfterRide")) return undefined;
  if (turn.gotOut === "shock" && !lacks("chargeAfterShock")) return undefined;
  if (turn.gotOut !== "rapid" || !turn.arrived) return HOW_IT_GOT_OUT[turn.gotOut];
  return chargeAfter.includes("ingress") ? undefined : "it got out of a transport that arrived this turn";
}

/** The rules without which the unit could not be charging. */
function licencesToCharge(battle: Battle, unit: Unit): string[] {
  const { move, gotOut } = unit.turn;
  if (rulebookOf(battle).licences[unit.id].size === 0 && battle.lasting.id === 0) return [];
  const names = [
    move === "advance" && may(battle, unit, "chargeAfterAdvance"),
    move === "fallBack" && may(battle, unit, "chargeAfterFallBack"),
    (gotOut === "rapid" || gotOut === "assault") && may(battle, unit, "chargeAfterRide"),
    gotOut === "shock" && may(battle, unit, "chargeAfterShock"),
  ];
  return names.filter((name) => typeof name === "string");
}

/** 11.02: why the unit could declare no charge at all. */
export function whyItCannotCharge(battle: Battle, unit: Unit): Forbidden {
  if (unit.absence) return unit.absence;
  if (unit.has("aircraft")) return "it is an aircraft";
  return (
    whyItIsBarred(battle, unit) ??
    banOn(battle, unit, "charge") ??
    (isEngaged(battle, unit) ? "it is engaged" : undefined)
  );
}

export function whyItIsNoTarget(unit: Unit, target: Unit): Forbidden {
  if (!target.isAlive && !target.roster.isObstacle) return "the target has been destroyed";
  if (target.isAboard) return "the target is aboard its transport";
  if (!isWithinOf(unit.layout, target.layout, CHARGE_RANGE)) return 'the target is more than 12" away';
  return target.has("aircraft") && !unit.has("fly") ? "only a flyer can charge an aircraft" : undefined;
}

/** The roll that a charge needs, or why it cannot be declared. One that no roll could make is not. */
export function declareCharge(
  battle: Battle,
  unit: Unit,
  [first, ...others]: readonly Unit[],
  bonus: number,
  following: readonly Unit[] = NO_FOLLOWERS,
  isStraight: boolean = false,
): ChargePlan | string {
  const forbidden =
    whyItCannotCharge(battle, unit) ??
    (battle.isPast("Charge") ? "the Charge phase is over" : whyItIsNoTarget(unit, first));
  if (forbidden) return forbidden;
  const targets = [first, ...others.filter((other) => !whyItIsNoTarget(unit, other))];
  const total = bonus + chargeBonusOf(battle, unit, first);
  return planCharge(asItMoves(battle, unit), unit, targets, total, following, isStraight) ?? NO_WAY_THROUGH;
}

/** 2D6, or 0 if that falls short. With `isJustEnough`, every success counts as the least. One `die` may be fixed. */
function chargeRoll(dice: Dice, needed: number, isJustEnough: boolean, die: number | undefined): number {
  const roll = die === undefined ? dice.total(2) : die + dice.total(1);
  return roll < needed ? 0 : isJustEnough ? needed : roll;
}

/** 11.04: roll 2D6, re-roll both dice once if it fails and may, and on a success make the charge move. */
export function charge(trial: Trial, unit: Unit, target: Unit, plan: ChargePlan, order: ChargeOrder): void {
  const { battle, dice, narrator } = trial;
  const shortest =
    order.endsPlay && !rulebookOf(battle).mindsChargeMoves ? sufficientMove(battle, unit, plan) : undefined;
  const isJustEnough = shortest !== undefined && !narrator;
  const change = chargeChange(battle, unit, target);
  const roll = (): number => {
    const rolled = dice.for(unit.roster.purposes.charge).merged(chargeRoll, plan.needed, isJustEnough, change.die);
    narrator?.say(`${unit.name}: charge roll ${dice.faces}${rolled > 0 ? `, making ${rolled}. Made` : ". Failed"}.`);
    return rolled;
  };
  narrator?.say(
    `${unit.name}: ${target.name} is ${gapOf(target.layout, unit.layout).toFixed(2)}" away, and the charge needs ${plan.needed}.`,
  );
  trial.marks?.declaredCharge(unit, target, plan.needed);
  unit.turn.declaredCharge = true;
  creditAll(trial, [...licencesToCharge(battle, unit), ...change.rules], "the charge of", unit);
  setOff(trial, "declaredCharge", unit, target);
  const reroll = unit.roster.chargeReroll || change.reroll ? "free" : order.reroll;
  // A die that is fixed cannot be re-rolled, and a charge's dice are re-rolled together.
  const made = roll() || (change.die === undefined && takeReroll(trial, unit, reroll, "Charge") && roll());
  if (!made || !unit.isOnTable) return;
  const rolled = Math.min(made, order.most ?? made);
  unit.turn.charged = true;
  unit.chargeMade = true;
  const shown = narrator && shortest && chargeMoveToShow(battle, unit, plan, rolled, shortest);
  const usual = shown ?? shortest ?? chooseChargeMove(battle, unit, plan, rolled);
  goTo(trial, unit, order.instead?.(rolled, usual) ?? usual, "Charge");
  setOff(trial, "charged", unit, target);
}
