import type { z } from "zod";
import type { Game } from "../core/game.ts";
import type { Shape } from "./forms.ts";
import type { Sources } from "./scenario.ts";
import type { StepOf, Verbs } from "./steps.ts";

/** A game's set-up once each value has been read. */
export type SetupOf<S extends Shape> = z.output<z.ZodObject<S>>;

/** One play at one sweep point, with its `with` applied. Plays that share a set-up are given the same object. */
interface PlayInput<Setup, Step> {
  readonly rules: string;
  readonly setup: Setup;
  readonly steps: readonly Step[];
  /** The set-up before this play's `with`, if it has one and the reader `needsCommon`. */
  readonly common?: Setup;
}

/** What a game adds to the keys that every scenario has: `title`, `rules`, `plays` and `sweep`. */
export interface Reader<Play = unknown, S extends Shape = Shape, V extends Verbs = Verbs> {
  /** The game's top-level keys. */
  readonly setup: S;
  /** Sets of top-level keys of which at most one may be given. */
  readonly rivals?: readonly (readonly string[])[];
  readonly verbs: V;
  /** The plays of a file that gives none, as a file would write them. Without these, `plays` is required. */
  readonly defaultPlays?: readonly { readonly name: string; readonly steps: readonly unknown[] }[];
  /** Fills in what a play only names, once its values have been read. It may `refuse`, as `resolve` may. */
  expand?(
    input: PlayInput<SetupOf<S>, StepOf<V>>,
  ): Promise<PlayInput<SetupOf<S>, StepOf<V>> & { readonly sources?: Sources }>;
  needsCommon?(setup: SetupOf<S>): boolean;
  /** Checks how the values bear on each other. Refusals give paths into the set-up, or `["steps", index]`. */
  resolve(input: PlayInput<SetupOf<S>, StepOf<V>>): Play;
  /** Each step in a player's words: "Move toward Guard". */
  describe(play: Play): string[];
}

/** A game with the reader of its scenarios. */
export interface ReadableGame<Play = unknown> extends Game<Play> {
  readonly reader: Reader<Play>;
}

/** Infers the types that `resolve` is given from `setup` and `verbs`. */
export function defineReader<Play, S extends Shape, V extends Verbs>(reader: Reader<Play, S, V>): Reader<Play> {
  return reader as unknown as Reader<Play>;
}
