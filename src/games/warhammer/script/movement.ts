import { listOf } from "../../../core/memo.ts";
import type { DisembarkStep, IngressStep, MoveStep } from "../play.ts";
import type { Follower } from "../policy/among-friends.ts";
import { choosePlacement, planExit } from "../policy/exits.ts";
import { DISEMBARK_DISTANCE, type MoveOrder } from "../policy/moves.ts";
import { disembark, modeFrom, VOLUNTARY, whyItCannotGetOut } from "../rules/disembark.ts";
import { fallBack } from "../rules/fall-back.ts";
import { ingress } from "../rules/ingress.ts";
import { move, whyItCannotMove } from "../rules/move.ts";
import { conclude, type Forbidden, type Occasion, type Trial } from "../rules/trial.ts";
import type { Side } from "../state/roster.ts";
import type { Unit } from "../state/unit.ts";
import type { Action } from "./action.ts";
import type { Cast } from "./cast.ts";
import { goalOf } from "./intents.ts";

/** A `move`, `advance` or `fallBack`, ready to be given to its units. */
export interface GroupMove {
  readonly units: readonly number[];
  moveOne(trial: Trial, unit: Unit): Forbidden;
}

/** Where a unit that has yet to move will start from. One that is still aboard will get out first. */
function startOf({ battle, occasion }: Trial, unit: Unit): Follower[] {
  if (!unit.isAboard) return whyItCannotMove(battle, unit) ? [] : [unit];
  if (whyItCannotGetOut(battle, unit)) return [];
  const leaving = [{ unit, distance: DISEMBARK_DISTANCE }];
  const plan = planExit(battle, occasion.intents, battle.units[unit.transport], leaving, VOLUNTARY);
  return choosePlacement(battle, occasion.intents, plan).layouts.filter(({ present }) => present.length > 0);
}

export function groupMoveOf(cast: Cast, step: MoveStep, side: Side): GroupMove {
  const goal = goalOf(cast, step);
  const order: MoveOrder = { goal, most: goal || step.verb === "fallBack" ? step.distance : 0, facing: step.facing };
  const units = cast.actors(step.unit, side);
  const moveOne = (trial: Trial, unit: Unit): Forbidden => {
    if (step.verb === "fallBack") return fallBack(trial, unit, order, step.desperate);
    // Only the next unit is left room, so that a long list of them costs no more than a short one.
    const next = units[units.indexOf(unit.id) + 1];
    const following = next === undefined || !goal || !unit.isOnTable ? [] : startOf(trial, trial.battle.units[next]);
    return move(trial, unit, order, step.verb === "advance" ? step : undefined, following);
  };
  return { units, moveOne };
}

export function moveAction({ units, moveOne }: GroupMove): Action {
  return (trial) => {
    for (const id of units) {
      const unit = trial.battle.units[id];
      if (unit.turn.movedEarly) unit.turn.movedEarly = false;
      else conclude(trial, unit, moveOne(trial, unit));
    }
  };
}

/** The move that comes straight after a `disembark`. */
export interface NextMove extends GroupMove {
  readonly occasion: Occasion;
}

export function disembarkAction(cast: Cast, step: DisembarkStep, side: Side, next: NextMove | undefined): Action {
  const named = cast.actors(step.unit, side);
  const from = step.unit && cast.start.units[named[0]].roster.hold ? named[0] : undefined;
  const isEveryEnemy = !step.unit && cast.start.units[named[0]]?.roster.list === "enemies";
  return (trial) => {
    const { battle } = trial;
    const { units } = battle;
    const asked = from === undefined ? named.map((id) => units[id]) : battle.passengersOf(units[from]);
    if (from !== undefined && asked.length === 0)
      conclude(trial, units[from], units[from].absence ?? "nobody is aboard");
    const leaving = asked.filter((unit) => {
      const forbidden = whyItCannotGetOut(battle, unit);
      if (forbidden && (unit.isAboard || !isEveryEnemy)) conclude(trial, unit, forbidden);
      return !forbidden;
    });
    // A Tactical Disembark and the move straight after it are one act, so each unit finishes before the next starts.
    const moving = leaving.filter(
      (unit) => next?.units.includes(unit.id) && modeFrom(battle, units[unit.transport]) === "tactical",
    );
    for (const unit of moving) {
      disembark(trial, units[unit.transport], [unit], step.acceptLosses);
      const isLast = unit === moving.at(-1) && moving.length === leaving.length;
      if (!next || isLast || unit.turn.gotOut !== "tactical") continue;
      const early = { ...trial, occasion: next.occasion };
      conclude(early, unit, next.moveOne(early, unit));
      unit.turn.movedEarly = true;
    }
    const standing = leaving.filter((unit) => !moving.includes(unit));
    for (const transport of units) {
      const aboard = standing.filter((unit) => unit.transport === transport.id);
      if (aboard.length > 0) disembark(trial, transport, aboard, step.acceptLosses);
    }
  };
}

export function facingsOf(cast: Cast, step: IngressStep): readonly number[] {
  const { start, deepStrike } = cast.setup[step.unit.list][step.unit.index];
  const own = "reserves" in start ? start.facing : 0;
  // A long hull fits within 6" of an edge only when it lies along it.
  return listOf(...(step.facing !== undefined ? [step.facing] : deepStrike ? [own] : [own, 0, 90]));
}

export function ingressAction(cast: Cast, step: IngressStep): Action {
  const facings = facingsOf(cast, step);
  const [id, goal] = [cast.idOf(step.unit), cast.goalOf(step.toward, false)];
  return (trial) => conclude(trial, trial.battle.units[id], ingress(trial, trial.battle.units[id], goal, facings));
}
