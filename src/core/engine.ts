import { type Dice, NO_PURPOSE } from "./dice/dice.ts";
import type { Watcher } from "./parts.ts";
import type { TableView } from "./story.ts";

/** What a game gives a worker. It imports nothing that reads scenarios, so that workers start quickly. */
export interface Engine<Play = unknown> {
  // biome-ignore lint/suspicious/noExplicitAny: only the machine itself looks inside its states
  start(play: Play): Machine<any>;
}

/** One play, as a state and the steps that change it. What a step does must depend on the state and the dice alone. */
export interface Machine<State> {
  initial(): State;
  isOver(state: State): boolean;
  /** Changes the state in place, by one small action. A step of the play may take several. */
  step(state: State, dice: Dice, narrator?: Narrator): void;
  copy(state: State): State;
  /** Appends numbers that are equal only for equal states. */
  describe(state: State, into: number[]): void;
  measure(state: State): Ending;
  /** The same play, with its state in a watcher's cells. It is for trials that are too varied to repeat whole. */
  inParts?(watcher: Watcher): PlayInParts;
  /** A whole number below 256, from the rolls that decide most of a trial's geometry. It changes only the order of trials. */
  laneOf?(dice: Dice): number;
}

export interface PlayInParts {
  /** Plays a whole trial. */
  readonly play: () => void;
  /** Each gives a share of the ending, with NaN for the values that are another's. Harms and kinds add up. */
  readonly measures: readonly (() => Ending)[];
}

/** Plays from a state to the end of the trial. */
export function playOn<State>(machine: Machine<State>, state: State, dice: Dice, narrator?: Narrator): Ending {
  while (!machine.isOver(state)) machine.step(state, dice.for(NO_PURPOSE), narrator);
  return machine.measure(state);
}

export interface Ending {
  /** The game's metrics in order, yes as 1 and no as 0; then any other numbers that it wants tallied. */
  readonly values: readonly number[];
  /** What happened, each at most once, as made by `eventKey`. */
  readonly events: readonly string[];
  /** Ranks trials from best to worst, to pick the typical one and the worst. */
  readonly harm: number;
  /** Equal for endings that tell the same story. The typical trial is of the commonest kind. */
  readonly kind?: number;
  /** Marks a trial as worth showing. The result names the first such trial under this word. */
  readonly example?: "noRoom";
}

export type TrialEvent =
  | { readonly kind: "skipped"; readonly step: number; readonly unit?: string; readonly reason: string }
  /** A ruling of ours that decided something, or a fact that the report must state. */
  | { readonly kind: "ruling" | "note"; readonly text: string }
  /** Anything else that a game counts for its own part of the result. */
  | { readonly kind: "detail"; readonly name: string; readonly value: string | number };

export function eventKey(event: TrialEvent): string {
  return JSON.stringify(event);
}

/** Listens to one trial. Call it as `narrator?.say(...)`, which builds no text when nobody is listening. */
export interface Narrator {
  /** Whether `endStep` should be given a scene to draw. */
  readonly wantsScenes: boolean;
  say(line: string): void;
  /** Closes a step of the play, named by its verb, with the table as it then stands. */
  endStep(verb: string, table?: TableView): void;
}
