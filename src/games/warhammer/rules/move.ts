import { gapBetween, TOLERANCE } from "../../../core/geometry/distance.ts";
import { length } from "../../../core/geometry/point-distance.ts";
import type { Mode } from "../editions.ts";
import { advanceChange, asItMoves, moveChange } from "../effects/movement.ts";
import type { Reroll } from "../play.ts";
import type { Follower } from "../policy/among-friends.ts";
import type { Goal } from "../policy/intent.ts";
import { chooseMove, type MoveOrder } from "../policy/moves.ts";
import { isEngaged, shapeOfAll } from "../space/distances.ts";
import type { Battle } from "../state/battle.ts";
import type { Layout } from "../state/layout.ts";
import { ask, part } from "../state/parts.ts";
import type { MoveKind, Unit } from "../state/unit.ts";
import { takeReroll } from "./stratagems.ts";
import { creditAll, type Forbidden, note, type Trial } from "./trial.ts";
import { setOff } from "./triggers.ts";

/** A unit loses Heavy if any model moves farther than this. */
export const STEADY_MOVE: number = 3;

/** An Advance of this much or less is re-rolled, if it may be. */
export const REROLLS_ADVANCE_TO: number = 3;

export const HOW_IT_GOT_OUT: Readonly<Record<Mode, string>> = {
  tactical: "it got out this turn",
  rapid: "it got out after its transport moved",
  assault: "it got out after its transport moved",
  shock: "it got out after its transport Advanced",
  combat: "it made a Combat Disembark this turn",
  emergency: "it left a wreck this turn",
};

/** A bonus and a re-roll that the play gives an Advance or a charge. */
export interface RollOrder {
  readonly bonus: number;
  readonly reroll?: Reroll;
}

export function whyItIsNotTimeToMove({ isMovementOver }: Battle): Forbidden {
  return isMovementOver ? "the Movement phase is over" : undefined;
}

/** Why a unit can make no move of any kind now. */
export function whyItCannotMove(battle: Battle, { absence, turn }: Unit): Forbidden {
  if (absence) return absence;
  if (turn.declaredCharge) return "it has charged this turn";
  if (turn.move)
    return turn.move === "stay" ? "it has remained stationary this turn" : "it has already moved this turn";
  return turn.gotOut && turn.gotOut !== "tactical" ? HOW_IT_GOT_OUT[turn.gotOut] : whyItIsNotTimeToMove(battle);
}

export function whyItHasNoGoal({ units }: Battle, goal: Goal | undefined): Forbidden {
  return goal && "unit" in goal && !units[goal.unit].isOnTable
    ? `${units[goal.unit].name} is not on the table`
    : undefined;
}

function distanceMoved(from: Layout, to: Layout, model: number): number {
  const [start, end] = [from.spotOf(model), to.spotOf(model)];
  return length(end.x - start.x, end.y - start.y);
}

/** Puts a unit where its move ends. */
export function goTo({ battle, narrator, marks }: Trial, unit: Unit, layout: Layout, what: string): void {
  const before = narrator && unit.layout;
  unit.layout = layout;
  if (!before) return;
  const nearest = gapBetween(layout.shape, shapeOfAll(battle.enemiesOf(unit).map((enemy) => enemy.layout)));
  const gap = nearest < Infinity ? `, and is ${Math.max(0, nearest).toFixed(2)}" from the enemy` : "";
  const moved = Math.max(...layout.present.map((model) => distanceMoved(before, layout, model)));
  narrator.say(`${unit.name}: ends up to ${moved.toFixed(2)}" from where it stood${gap}.`);
  marks?.moved(battle, unit, before, what, moved);
}

export function markMoved({ at }: Battle, { turn }: Unit, move: MoveKind): void {
  turn.move = move;
  turn.movedAt = at;
}

function advanceRoll(trial: Trial, unit: Unit, order: RollOrder): number {
  const { dice, narrator } = trial;
  const { advanceBonus, advanceReroll, purposes } = unit.roster;
  const change = advanceChange(trial.battle, unit);
  const bonus = order.bonus + advanceBonus + change.bonus;
  creditAll(trial, change.rules, "the Advance of", unit);
  if (change.die !== undefined) return Math.max(0, change.die + bonus);
  const roll = (): number => {
    const rolled = dice.for(purposes.advance).total(1);
    narrator?.say(`${unit.name}: Advance roll ${rolled}${bonus === 0 ? "" : `, with a bonus of ${bonus}`}.`);
    return rolled;
  };
  const first = roll();
  const again =
    first <= REROLLS_ADVANCE_TO &&
    takeReroll(trial, unit, advanceReroll || change.reroll ? "free" : order.reroll, "Movement");
  return Math.max(0, (again ? roll() : first) + bonus);
}

/** A Normal move (09.05), or with `advance` an Advance (09.06). Other units may be `following` it to the same goal, and its player may pick another `afterRoll`. */
export const move = part(
  (
    trial: Trial,
    unit: Unit,
    order: MoveOrder,
    advance: RollOrder | undefined,
    following: readonly Follower[],
    afterRoll?: (extra: number) => MoveOrder,
  ): Forbidden => {
    const { battle } = trial;
    const forbidden =
      whyItCannotMove(battle, unit) ??
      (ask(isEngaged, battle, unit) ? "it is engaged" : whyItHasNoGoal(battle, order.goal));
    if (forbidden) return forbidden;
    const rolled = advance ? advanceRoll(trial, unit, advance) : 0;
    const pace = moveChange(battle, unit);
    creditAll(trial, pace.rules, "the Move of", unit);
    markMoved(battle, unit, advance ? "advance" : "move");
    const to = afterRoll?.(rolled) ?? order;
    if (to.goal || to.facing !== undefined)
      makeMove(trial, unit, to, rolled + pace.bonus, following, advance !== undefined);
    return undefined;
  },
);

const makeMove = part(
  (
    trial: Trial,
    unit: Unit,
    order: MoveOrder,
    extra: number,
    following: readonly Follower[],
    isAdvance: boolean,
  ): void => {
    const end = chooseMove(asItMoves(trial.battle, unit), trial.occasion.intents, unit, order, extra, following);
    if (!end) {
      note(trial, `${unit.name} had no move that would end legally, and stayed where it was.`);
      return;
    }
    unit.turn.movedFar = end.present.some((model) => distanceMoved(unit.layout, end, model) > STEADY_MOVE + TOLERANCE);
    goTo(trial, unit, end, isAdvance ? "Advance" : "Normal move");
    if (!isAdvance) setOff(trial, "moved", unit);
  },
);

/** Remaining stationary. Passengers who are aboard are doing so already. */
export function stay({ battle, narrator }: Trial, unit: Unit): Forbidden {
  const forbidden = unit.isAboard ? undefined : whyItCannotMove(battle, unit);
  if (forbidden) return forbidden;
  narrator?.say(`${unit.name}: stays ${unit.isAboard ? "aboard" : "where it is"}.`);
  if (!unit.isAboard) unit.turn.move = "stay";
  return undefined;
}
