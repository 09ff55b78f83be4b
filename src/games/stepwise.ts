import type { Dice } from "../core/dice/dice.ts";
import { type Ending, type Engine, eventKey, type Narrator } from "../core/engine.ts";
import type { Metric } from "../core/game.ts";

/** What a step plays with. */
export interface Table {
  readonly dice: Dice;
  readonly narrator?: Narrator;
  /** Notes that an assumption of ours, not the game's own rules, decided something. */
  ruling(text: string): void;
}

/** Why the rules forbid a step, or nothing if it was played. */
export type Forbidden = string | undefined;

interface StepwisePlay {
  readonly steps: readonly { readonly verb: string }[];
}

/** A game with no geometry: a small state that each step changes in turn. */
interface StepwiseRules<Play extends StepwisePlay, State> {
  begin(play: Play): State;
  /** A forbidden step must leave the state as it was. */
  take(step: Play["steps"][number], state: State, table: Table): Forbidden;
  end(state: State): Omit<Ending, "events">;
}

/** The last metric of every such game. Without it, a play that never finishes would win by saving time. */
export const STEPS_SKIPPED: Metric = {
  id: "stepsSkipped",
  label: "Steps skipped",
  kind: "amount",
  better: "lower",
  role: "risk",
};

export function stepwiseEngine<Play extends StepwisePlay, State>(rules: StepwiseRules<Play, State>): Engine<Play> {
  function trial(play: Play, dice: Dice, narrator?: Narrator): Ending {
    const events = new Set<string>();
    const table: Table = { dice, narrator, ruling: (text) => events.add(eventKey({ kind: "ruling", text })) };
    const state = rules.begin(play);
    let skipped = 0;
    play.steps.forEach((step, index) => {
      const reason = rules.take(step, state, table);
      if (reason !== undefined) {
        skipped++;
        events.add(eventKey({ kind: "skipped", step: index, reason }));
        narrator?.say(`Skipped: ${reason}.`);
      }
      narrator?.endStep(step.verb);
    });
    const { values, harm } = rules.end(state);
    return { values: [...values, skipped], events: [...events], harm };
  }
  return { start: (play) => (dice, narrator) => trial(play, dice, narrator) };
}

/** Drops the noise that adding decimals leaves, so that equal amounts are tallied and printed as equal. */
export function tidy(amount: number): number {
  return Math.round(amount * 1e9) / 1e9 + 0;
}
