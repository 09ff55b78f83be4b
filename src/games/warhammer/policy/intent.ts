import { type Heading, headingOf } from "../space/heading.ts";
import type { Battle } from "../state/battle.ts";

/** Something to move toward or away from: a unit, wherever it then stands, or a fixed place. */
export type Goal = { readonly unit: number; readonly away: boolean } | Heading;

/** What a unit's player means it to do. It is fixed before any dice, so no choice can see how they will fall. */
export interface Intent {
  /** Where it is next sent, which is the side that it gets out on. */
  readonly goal?: Goal;
  /** What its casualties are taken farthest from. */
  readonly front?: Goal;
  /** The targets of its next charge, if it makes no other move first. */
  readonly charges?: readonly number[];
  /** Whether its next move is a Fall Back. */
  readonly fallsBack?: boolean;
  /** Whether the next step has it embark. */
  readonly boards?: boolean;
  /** For a transport: those who get out before it moves again. */
  readonly unloads?: readonly number[];
  /** The enemy units that are going to charge it this turn. */
  readonly chargedBy?: readonly number[];
  /** The verbs of its steps that are still to come this turn. */
  readonly takes?: readonly string[];
  /** The units that the rest of the turn's steps name, in order: those that a rule would best pick. */
  readonly spotlight?: readonly number[];
}

/** One for each of the battle's units. */
export type Intents = readonly Intent[];

/** Nothing, if the goal is a unit that is not on the table. */
export function headingFor({ units }: Battle, goal: Goal | undefined): Heading | undefined {
  if (!goal || !("unit" in goal)) return goal;
  const { layout, isOnTable } = units[goal.unit];
  return isOnTable ? headingOf(layout.shape, goal.away ? "away" : "toward") : undefined;
}
