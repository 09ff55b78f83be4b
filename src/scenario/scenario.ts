import type { Game, InputTable } from "../core/game.ts";

/** A scenario that has been validated and resolved. Nothing after this point checks input. */
export interface Scenario {
  /** The one part that is not plain data, and so cannot cross to another thread. */
  readonly game: Game;
  readonly title: string;
  /** As the file gives it. A sweep point or a play may run under others. */
  readonly rules: string;
  /** The swept paths, in the file's order; empty without a sweep. */
  readonly swept: readonly string[];
  /** One for each combination of swept values; exactly one without a sweep. */
  readonly points: readonly ScenarioPoint[];
  /** Present when datasheets or a layout were used. */
  readonly sources?: Sources;
}

export interface ScenarioPoint {
  readonly values: Readonly<Record<string, unknown>>;
  readonly plays: readonly ScenarioPlay[];
}

export interface ScenarioPlay {
  readonly name: string;
  readonly rules: string;
  /** Each step in a player's words: "Move toward Guard". */
  readonly steps: readonly string[];
  /** What the game's engine starts from, with this play's `with` and this point's values applied. */
  readonly play: unknown;
}

/** Where the numbers that the file did not give came from. */
export interface Sources {
  /** Joins the result's `versions`. */
  readonly versions: Readonly<Record<string, string>>;
  readonly tables: readonly InputTable[];
  readonly notes: readonly string[];
  /** The units whose size is an estimate. */
  readonly estimates?: readonly string[];
}
