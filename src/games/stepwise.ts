import { type Dice, purposeOf } from "../core/dice/dice.ts";
import { type Ending, type Engine, eventKey, type Machine, type Narrator } from "../core/engine.ts";
import type { Metric } from "../core/game.ts";
import { memoised } from "../core/memo.ts";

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

type Plain = number | boolean | string | undefined;

/** A state's fields are plain values, or lists of numbers that are replaced and never changed. It may hold its play. */
type Flat<State> = { [Key in keyof State]: Key extends "play" ? unknown : Plain | readonly number[] };

/** A game with no geometry: a small state that each step changes in turn. */
interface StepwiseRules<Play extends StepwisePlay, State> {
  /** It must give every field, even those that start undefined. */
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

interface Progress<State> {
  step: number;
  skipped: number;
  /** In order of their keys. */
  events: readonly string[];
  readonly own: State;
}

function machineOf<Play extends StepwisePlay, State extends Flat<State>>(
  rules: StepwiseRules<Play, State>,
  play: Play,
): Machine<Progress<State>> {
  const purposes = play.steps.map(({ verb }) => purposeOf(verb));
  const fields = Object.keys(rules.begin(play)).filter((key) => key !== "play") as (keyof State)[];
  const numbers = new Map<unknown, number>();
  const numberOf = (value: unknown): number => numbers.get(value) ?? numbers.set(value, numbers.size).size - 1;
  return {
    initial: () => ({ step: 0, skipped: 0, events: [], own: rules.begin(play) }),
    isOver: ({ step }) => step === play.steps.length,
    copy: (progress) => ({ ...progress, own: { ...progress.own } }),
    step(progress, dice, narrator) {
      const index = progress.step++;
      const step = play.steps[index];
      const record = (event: string): void => {
        if (!progress.events.includes(event)) progress.events = [...progress.events, event].sort();
      };
      const ruling = (text: string): void => record(rulingKey(text));
      const reason = rules.take(step, progress.own, { dice: dice.for(purposes[index]), narrator, ruling });
      if (reason !== undefined) {
        progress.skipped++;
        record(skippedKey(index, reason));
        narrator?.say(`Skipped: ${reason}.`);
      }
      narrator?.endStep(step.verb);
    },
    describe({ step, events, own }, into) {
      into.push(step, events.length, ...events.map(numberOf));
      for (const field of fields) {
        const value = own[field];
        if (Array.isArray(value)) into.push(value.length, ...value);
        else into.push(typeof value === "number" ? value : numberOf(value));
      }
    },
    measure({ skipped, events, own }) {
      const { values, harm } = rules.end(own);
      return { values: [...values, skipped], events, harm };
    },
  };
}

const rulingKey = memoised((text: string) => eventKey({ kind: "ruling", text }));
const skippedKey = memoised((step: number, reason: string) => eventKey({ kind: "skipped", step, reason }));

export function stepwiseEngine<Play extends StepwisePlay, State extends Flat<State>>(
  rules: StepwiseRules<Play, State>,
): Engine<Play> {
  return { start: (play) => machineOf(rules, play) };
}

/** Whether the play loads something before any step that needs it loaded. It then starts unloaded. */
export function loadsFirst({ steps }: StepwisePlay, load: string, ...needLoaded: string[]): boolean {
  return steps.find(({ verb }) => verb === load || needLoaded.includes(verb))?.verb === load;
}

/** Drops the noise that adding decimals leaves, so that equal amounts are tallied and printed as equal. */
export function tidy(amount: number): number {
  return Math.round(amount * 1e9) / 1e9 + 0;
}
