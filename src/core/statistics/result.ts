/** What a run gives. It holds no times or machine details, so that the same run always gives the same bytes. */
export interface Result {
  readonly format: 1;
  readonly title: string;
  readonly rules: string;
  readonly seed: string;
  /** Present when the odds were worked out with no dice. Every `low` and `high` then equals its `mean`. */
  readonly exact?: true;
  /** For each play and sweep point. In an exact result they served only to find `examples`. */
  readonly trials: number;
  /** Present when a precision was asked for. */
  readonly stopped?: { readonly reason: "precision" | "ceiling"; readonly asked: number; readonly reached: number };
  readonly versions: Readonly<Record<string, string>>;
  /** Absent with a sweep. */
  readonly plays?: readonly PlayResult[];
  /** Present only with a sweep. */
  readonly points?: readonly PointResult[];
}

export interface PointResult {
  readonly values: Readonly<Record<string, unknown>>;
  readonly plays: readonly PlayResult[];
}

/** A mean, and the bounds on it at 95%. */
export interface Estimate {
  readonly mean: number;
  readonly low: number;
  readonly high: number;
}

export interface MetricResult extends Estimate {
  /** The values that occurred, ascending. Yes-or-no metrics have none. */
  readonly distribution?: readonly { readonly value: number; readonly share: number }[];
}

export interface PlayResult extends PlayDetails {
  readonly name: string;
  readonly metrics: Readonly<Record<string, MetricResult>>;
  readonly skipped: readonly Skipped[];
  /** Our rulings that decided something, and in what share of trials. */
  readonly rulings: readonly Remark[];
  readonly notes: readonly Remark[];
  /** Trial numbers to replay: a typical one, the worst, and the first with a death for lack of room. */
  readonly examples: { readonly typical: number; readonly worst: number; readonly noRoom?: number };
  /**
   * For each earlier play, by name: the standard deviation of one trial's difference in each metric, where it is not
   * 0. `differenceBetween` makes an interval of it.
   */
  readonly spreads?: Readonly<Record<string, Readonly<Record<string, number>>>>;
  /** This play minus the first; absent on the first. */
  readonly difference?: Readonly<Record<string, Estimate>>;
}

/** The parts of a play's result that only some games have. */
export interface PlayDetails {
  /** Mean models lost to each cause. */
  readonly lossesByCause?: Readonly<Record<string, number>>;
  readonly units?: readonly UnitResult[];
  /** What each enemy unit that can be hurt lost. */
  readonly enemies?: readonly Omit<UnitResult, "modes">[];
  /** Shares of all trials, which add up to 1: a charge needed some roll, or something blocked it. */
  readonly charge?: {
    /** The lowest 2D6 that would do, after any bonus, for the unit best placed. */
    readonly needed: readonly { readonly roll: number; readonly share: number }[];
    readonly blocked: readonly { readonly reason: string; readonly share: number }[];
  };
  /** Each named rule that changed something, with the share of trials in which it did. */
  readonly rules?: readonly { readonly name: string; readonly changed: string; readonly share: number }[];
  /** The share of trials that end with each objective held. */
  readonly objectives?: readonly { readonly name: string; readonly held: Estimate }[];
}

export interface UnitResult {
  readonly name: string;
  readonly metrics: Readonly<Record<string, MetricResult>>;
  /** The share of trials in which the unit last got out in each way. */
  readonly modes: Readonly<Record<string, number>>;
}

export interface Skipped {
  /** Counts from 0. */
  readonly step: number;
  readonly unit?: string;
  readonly reason: string;
  readonly share: number;
}

export interface Remark {
  readonly text: string;
  readonly share: number;
}
