import { may } from "../effects/in-force.ts";
import type { Licence } from "../effects/vocabulary.ts";
import { isEngaged } from "../space/distances.ts";
import type { Battle } from "../state/battle.ts";
import type { Unit } from "../state/unit.ts";
import { advanceBonusOf, bestAdvance, bestForUnit, mayActAfterFallingBack, paceNow } from "./manoeuvres.ts";
import { imagine, type Manoeuvre } from "./orders.ts";
import { payoffOf } from "./payoff.ts";

const MIDDLING_ROLL = 3;

const ON_FOOT: readonly Licence[] = ["chargeAfterAdvance", "shootAfterAdvance"];
const ABOARD: readonly Licence[] = [...ON_FOOT, "chargeAfterRide", "chargeAfterShock", "getOutAfterAdvance"];

/** All that a rule could change about where a unit would go. */
function mobilityOf(battle: Battle, unit: Unit): string {
  const licences = (unit.isAboard ? ABOARD : ON_FOOT).map((licence) => may(battle, unit, licence) !== undefined);
  return [paceNow(battle, unit), advanceBonusOf(battle, unit), ...licences].join();
}

/** How a unit that is not engaged means to move, on a middling roll. */
function movesOf(before: Battle, id: number): Manoeuvre {
  const orders: Manoeuvre[number][] = [];
  let battle: Battle | undefined = before;
  while (battle && battle.units[id].turn.move === undefined) {
    const unit: Unit = battle.units[id];
    let { manoeuvre } = bestForUnit(battle, unit);
    if (manoeuvre.length === 1 && manoeuvre[0].verb === "advance")
      manoeuvre = bestAdvance(battle, unit, MIDDLING_ROLL + advanceBonusOf(battle, unit)).manoeuvre;
    battle = imagine(battle, manoeuvre);
    if (battle) orders.push(...manoeuvre);
  }
  return orders;
}

function payoffAfter(battle: Battle, id: number, manoeuvre: Manoeuvre): number {
  const after = imagine(battle, manoeuvre) ?? battle;
  return payoffOf(after, after.units[id], true);
}

/**
 * Gives what a unit stands to gain this turn once it has moved, in versions of one battle that differ by the rules in
 * force. Finding a move is slow, so it is done again only where a rule changes how the unit can move.
 */
export function forecaster(): (battle: Battle, unit: Unit) => number {
  const moves = new Map<string, Manoeuvre>();
  return (battle, unit) => {
    const { id } = unit;
    if (isEngaged(battle, unit)) {
      const leaving = mayActAfterFallingBack(battle, unit)
        ? payoffAfter(battle, id, [{ verb: "fallBack", unit: id }])
        : -Infinity;
      return Math.max(payoffOf(battle, unit, true), leaving);
    }
    const key = `${id} ${mobilityOf(battle, unit)}`;
    const manoeuvre = moves.get(key) ?? movesOf(battle, id);
    moves.set(key, manoeuvre);
    return payoffAfter(battle, id, manoeuvre);
  };
}
