import { TOLERANCE } from "../../../core/geometry/distance.ts";
import type { ChargeStep } from "../play.ts";
import type { Battle } from "../table/battle.ts";
import { takeReroll } from "../table/command.ts";
import { nearestParts } from "../table/goals.ts";
import type { Layout } from "../table/layout.ts";
import { type March, marchEnd, planAmongFriends } from "../table/marching.ts";
import type { Unit } from "../table/unit.ts";
import { goTo, HOW_IT_GOT_OUT } from "./move.ts";

const DECLARING_RANGE = 12;
const NO_WAY_THROUGH = "no roll would get it legally to the target";

function whyItIsBarred({ turn, roster }: Unit): string | undefined {
  const { chargeAfter } = roster;
  if (turn.charged) return "it has already charged this turn";
  if (turn.move === "advance" && !chargeAfter.includes("advance")) return "it Advanced this turn";
  if (turn.move === "fallBack" && !chargeAfter.includes("fallBack")) return "it Fell Back this turn";
  if (!turn.gotOut || turn.gotOut === "tactical" || turn.gotOut === "assault") return undefined;
  if (turn.gotOut !== "rapid" || !turn.arrived) return HOW_IT_GOT_OUT[turn.gotOut];
  return chargeAfter.includes("ingress") ? undefined : "it got out of a transport that arrived this turn";
}

/** 11.02: why the unit could not declare a charge on the target, or with none, on any enemy. */
function whyItCannotCharge(battle: Battle, unit: Unit, target: number | undefined): string | undefined {
  const forbidden = unit.absence ?? whyItIsBarred(unit) ?? (battle.isEngaged(unit) ? "it is engaged" : undefined);
  if (forbidden || (target === undefined && battle.field.enemyShape.length === 0)) return forbidden;
  const gaps = battle.enemyGaps(unit);
  if ((target === undefined ? Math.min(...gaps) : gaps[target]) < DECLARING_RANGE + TOLERANCE) return undefined;
  return target === undefined ? 'no enemy is within 12"' : 'the target is more than 12" away';
}

interface Charge {
  /** The lowest 2D6 that succeeds. */
  readonly needed: number;
  readonly layout: Layout;
}

/** 11.04: finds the lowest roll on which the unit can end coherent, and engaged with the target alone. */
function planCharge(battle: Battle, unit: Unit, target: number, bonus: number): Charge | undefined {
  return planAmongFriends(battle, unit, [target], (inTheWay) => {
    const { engagementRange, charge } = battle.edition;
    const enemy = battle.field.enemies[target];
    const aim = { toward: nearestParts(enemy.shape, unit.layout.shape) };
    const least = battle.enemyGaps(unit)[target] - (charge.needsFullGap ? 0 : engagementRange) - TOLERANCE;
    for (let needed = 2; needed <= 12; needed++) {
      const distance = Math.min(needed + bonus, charge.most);
      if (distance < least) continue;
      const purpose = { oneWithin: engagementRange };
      const march: March = { aim, gaitOf: () => "roundEnemies", allowance: () => distance, target: enemy, purpose };
      const layout = marchEnd(battle, unit, march, inTheWay);
      if (layout) return { needed, layout };
    }
    return undefined;
  });
}

/** A roll beats a reason, a lower roll a higher, and any reason that of a unit which is no longer there. */
function improveOutlook(battle: Battle, unit: Unit, outlook: number | string): void {
  const known = battle.chargeOutlook;
  if (typeof known === "number") battle.chargeOutlook = typeof outlook === "number" ? Math.min(known, outlook) : known;
  else if (known === undefined || typeof outlook === "number" || unit.isOnTable) battle.chargeOutlook = outlook;
}

function chargeOne(battle: Battle, unit: Unit, step: ChargeStep, isLast: boolean): string | undefined {
  const forbidden = whyItCannotCharge(battle, unit, step.target);
  const plan = forbidden ? undefined : planCharge(battle, unit, step.target, step.bonus);
  if (isLast) improveOutlook(battle, unit, plan?.needed ?? forbidden ?? NO_WAY_THROUGH);
  if (!plan) return forbidden ?? NO_WAY_THROUGH;
  const { dice, narrator } = battle;
  const succeeds = (): boolean => {
    const roll = dice.total(2);
    narrator?.say(
      `${unit.name}: charge roll ${dice.faces}, making ${roll}. ${roll >= plan.needed ? "Made" : "Failed"}.`,
    );
    return roll >= plan.needed;
  };
  const gap = narrator && battle.enemyGaps(unit)[step.target].toFixed(2);
  narrator?.say(
    `${unit.name}: ${battle.setup.enemies[step.target].name} is ${gap}" away, and the charge needs ${plan.needed}.`,
  );
  unit.turn.charged = true;
  if (succeeds() || (takeReroll(battle, unit, step.reroll, "charge") && succeeds())) {
    unit.chargeMade = true;
    goTo(battle, unit, plan.layout);
  }
  return undefined;
}

export function charge(battle: Battle, step: ChargeStep): void {
  const isLast = battle.step === battle.lastCharge;
  if (isLast)
    for (const unit of battle.passengers) unit.chargeAvailable = !whyItCannotCharge(battle, unit, step.target);
  for (const unit of battle.unitsFor(step.unit)) battle.conclude(unit, chargeOne(battle, unit, step, isLast));
}

/** In a play with no charge: whether one could be declared at its end, and the roll for the shortest. */
export function judgeChargeAtEnd(battle: Battle): void {
  const gapOf = (unit: Unit): number => Math.min(...battle.enemyGaps(unit));
  let nearest: Unit | undefined;
  for (const unit of battle.passengers) {
    const forbidden = whyItCannotCharge(battle, unit, undefined);
    unit.chargeAvailable = !forbidden;
    if (battle.field.enemyShape.length === 0) continue;
    if (forbidden) improveOutlook(battle, unit, forbidden);
    else if (!nearest || gapOf(unit) < gapOf(nearest)) nearest = unit;
  }
  if (!nearest) return;
  const plan = planCharge(battle, nearest, battle.enemyGaps(nearest).indexOf(gapOf(nearest)), 0);
  improveOutlook(battle, nearest, plan?.needed ?? NO_WAY_THROUGH);
}
