import { Dice } from "../../../core/dice/dice.ts";
import type { Table } from "../../../core/dice/tables.ts";
import { listOf } from "../../../core/memo.ts";
import type { Goal, Intent, Intents } from "../policy/intent.ts";
import type { MoveOrder } from "../policy/moves.ts";
import { disembark, whyItCannotGetOut } from "../rules/disembark.ts";
import { fallBack } from "../rules/fall-back.ts";
import { ingress } from "../rules/ingress.ts";
import { move } from "../rules/move.ts";
import type { Forbidden, Trial } from "../rules/trial.ts";
import type { Battle } from "../state/battle.ts";

/** One thing that a unit is told to do in the Movement phase. */
export interface Order extends MoveOrder {
  readonly verb: "stay" | "move" | "advance" | "fallBack" | "disembark" | "ingress";
  readonly unit: number;
  /** The enemy that it, or the passengers that it `unloads`, mean to charge. */
  readonly charges?: number;
  readonly unloads?: number;
  /** For a replay: "toward the Rhino". */
  readonly where?: string;
}

/** Orders that are given together, such as a drive and the disembark that it is for. */
export type Manoeuvre = readonly Order[];

const PLAIN_ADVANCE = { bonus: 0 };
const ALONG_AN_EDGE = listOf(0, 90);

function intentsFor(intents: Intents, { unit, goal, charges, unloads }: Order): Intents {
  const intent: Intent = { goal, front: goal, charges: charges === undefined ? undefined : [charges] };
  if (unloads === undefined) return intents.with(unit, intent);
  return intents.with(unloads, intent).with(unit, { goal, unloads: [unloads] });
}

/** The same trial, in which the order's unit has the order's intent. */
export function intending(trial: Trial, order: Order): Trial {
  return { ...trial, occasion: { ...trial.occasion, intents: intentsFor(trial.occasion.intents, order) } };
}

/** `afterRoll` may send an Advancing unit somewhere else, once it knows how far it can go. */
export function carryOut(given: Trial, order: Order, afterRoll?: (extra: number) => MoveOrder): Forbidden {
  const { battle } = given;
  const unit = battle.units[order.unit];
  if (order.verb === "stay") {
    unit.turn.move = "stay";
    return undefined;
  }
  const trial = intending(given, order);
  if (order.verb === "move") return move(trial, unit, order, undefined, []);
  if (order.verb === "advance") return move(trial, unit, order, PLAIN_ADVANCE, [], afterRoll);
  if (order.verb === "fallBack") return fallBack(trial, unit, order, false);
  if (order.verb === "ingress") return ingress(trial, unit, order.goal as Goal, ALONG_AN_EDGE);
  const forbidden = whyItCannotGetOut(battle, unit);
  if (!forbidden) disembark(trial, battle.units[unit.transport], [unit], false);
  return forbidden ?? (unit.isAboard ? "there is no room" : undefined);
}

/** The dice of a player who is thinking ahead: a lone D6 shows what they suppose, and all else is the likeliest. */
class SupposedDice extends Dice {
  private readonly supposed: number;

  constructor(supposed: number) {
    super();
    this.supposed = supposed;
  }

  override total(count: number, sides: number = 6): number {
    return count === 1 && sides === 6 ? this.supposed : super.total(count, sides);
  }

  protected override pick({ chances }: Table): number {
    return chances.indexOf(Math.max(...chances));
  }
}

/** A copy of the battle to try something out on. The trial's own dice are nowhere near it. */
export function supposing(battle: Battle, roll: number = 3): Trial {
  const occasion = { step: 0, intents: battle.units.map((): Intent => NO_INTENT), drawsOverwatch: false };
  return { battle: battle.copy(), occasion, dice: new SupposedDice(roll), narrator: undefined, marks: undefined };
}

const NO_INTENT: Intent = {};

/** The battle as it would be after a manoeuvre, with an Advance roll supposed; nothing if the rules forbid it. */
export function imagine(battle: Battle, manoeuvre: Manoeuvre, roll?: number): Battle | undefined {
  const trial = supposing(battle, roll);
  return manoeuvre.every((order) => !carryOut(trial, order)) ? trial.battle : undefined;
}
