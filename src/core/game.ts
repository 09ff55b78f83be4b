import type { Figure, MapPlot, Observation, Table, TrialMap } from "./figure.ts";
import type { PlayDetails, PlayResult } from "./statistics/result.ts";
import type { Tally } from "./statistics/tally.ts";
import type { Scene, Story } from "./story.ts";

/** What a game gives the statistics and the reports. Its engine is in `engine.ts`. */
export interface Game<Play = unknown> {
  /** Each `rules:` value that it answers to, with its title: `{"11e": "Warhammer 40,000, 11th edition"}`. */
  readonly rules: Readonly<Record<string, string>>;
  /** In the order of an ending's values. */
  readonly metrics: readonly Metric[];
  /** Follows the play's name in the verdict: "makes the charge 28% of the time and loses nothing". */
  summarise(play: PlayResult, all: readonly PlayResult[], metrics: readonly Metric[]): string;
  /** What the numbers leave out when one play is set against another. Without it, any two plays are a fair choice. */
  compare?(play: Play, rival: Play): Comparison;
  /** The metrics as a report on these plays should name and weigh them, if that depends on the plays. */
  metricsFor?(plays: readonly Played<Play>[]): readonly Metric[];
  /** The game's own part of a play's result, from the values and events that follow its metrics. */
  details?(play: Play, tally: Tally): PlayDetails;
  /** Whether the play's machine has a `laneOf`, so that workers can share its trials without sharing its geometry. */
  hasLanes?(play: Play): boolean;
  /** Every number that the play used. */
  inputs(play: Play): InputTable[];
  /** The table before the first step. */
  scene?(play: Play): Scene;
  /** Without these, a report has a chart of each telling metric, and no maps. */
  readonly figures?: GameFigures;
}

/** How a game shows its own parts of a result. `metrics` are as the report names and weighs them. */
export interface GameFigures {
  /** For a run with no sweep. A chart that would say nothing is left out. */
  charts(plays: readonly PlayResult[], metrics: readonly Metric[]): Figure[];
  /** For a run with no sweep, with the most telling metrics first. */
  tables(plays: readonly PlayResult[], metrics: readonly Metric[]): Table[];
  /** The numbers that a spreadsheet gets besides the metrics. */
  observations(play: PlayResult): Observation[];
  setUpMap(scene: Scene): MapPlot;
  /** `siblings` are all the trials of its play that are drawn. */
  trialMaps(story: Story, siblings: readonly Story[]): TrialMap[];
  /** The sweep point with the most of this gets the maps. */
  interestIn(play: PlayResult): number;
}

/** A play, and how it went. */
export interface Played<Play = unknown> {
  readonly play: Play;
  readonly result: PlayResult;
}

export interface Comparison {
  /** Given when no player chooses between the two. It follows "they differ in": "the rules played". */
  readonly noChoice?: string;
  /** Given when the play may owe a lead over its rival to something that was left unplayed. */
  readonly unearned?: Unearned;
  /** What the play takes that no metric counts: "costs 145 more points". */
  readonly price?: string;
}

export interface Unearned {
  /** Follows "is ahead, but only": "with the enemy standing idle for a turn". */
  readonly condition: string;
  /** Sentences on why that settles nothing, and what to write to settle it. */
  readonly advice: string;
}

export interface Metric {
  readonly id: string;
  /** "Models lost" */
  readonly label: string;
  readonly kind: "yesNo" | "amount";
  /** Which way the player wants it; absent if neither. */
  readonly better?: "higher" | "lower";
  /** Verdicts weigh risks against rewards, the first listed of each leading, and mention costs. The rest are tabled. */
  readonly role?: "risk" | "reward" | "cost";
  /** Another metric counts it already, as a balance does a loss, so it only breaks ties. */
  readonly isCounted?: boolean;
  /** For the metric that a verdict leads with. It follows the play's name: "kills 4.1 Intercessors". */
  tell?(play: PlayResult): string;
  /** The plays try for it, so it is worth showing even if it never happens. */
  readonly isSought?: boolean;
  /** No die can change it, so its interval has no width. */
  readonly certain?: true;
  /** For a metric that only some plays have. The others' results leave it out. */
  appliesTo?(play: unknown): boolean;
}

export interface InputTable {
  readonly title: string;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly string[])[];
}
