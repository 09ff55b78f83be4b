import { figure } from "../scenario/limits.ts";
import type { Pool } from "./pool.ts";

export const DEFAULT_TRIALS: number = 100_000;
/** Sampled in an exact run, to find trials to show. */
export const EXAMPLE_TRIALS: number = 10_000;
/** Trials are handed out in multiples of this. */
export const BATCH_SIZE: number = 1000;
export const DEFAULT_SEED: string = "1";
/** Over every play and sweep point of a scenario. */
export const MOST_TRIALS: number = 1e10;
const MOST_WORKERS = 256;
/** For the exact odds of one play: its states after any one step, and the ways for its dice to fall that are tried. */
export const MOST_STATES: number = 100_000;
export const MOST_PATHS: number = 5_000_000;

export interface RunOptions {
  readonly pool: Pool;
  /** For each play and sweep point; 100,000 by default. With a `precision` it is the ceiling. */
  readonly trials?: number;
  /** Run until every yes-or-no metric's 95% interval is within this of its mean: 0.002 is ±0.2 points. */
  readonly precision?: number;
  /** Work the odds out with no dice. `trials`, then 10,000 by default, are sampled only to find examples. */
  readonly exact?: boolean;
  /** Any text or number; 1 by default. */
  readonly seed?: string | number;
  /** With false, every trial works out its rules and geometry afresh. The result is the same. */
  readonly caches?: boolean;
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

/** Trials over all plays and sweep points. With a precision, `total` grows at each checkpoint. */
export interface Progress {
  readonly done: number;
  readonly total: number;
}

/** An option that is out of range, or names something that the scenario does not have. */
export class BadOption extends Error {
  override readonly name = "BadOption";
}

export function checkWholeNumber(name: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  throw new BadOption(`${name} must be a whole number from ${least} to ${figure(most)}, not ${value}.`);
}

export function checkWorkers(workers: number): void {
  checkWholeNumber("The number of workers", workers, 1, MOST_WORKERS);
}

export function overTheLimit(total: number): string {
  return `${figure(total)} trials in all, and the limit is ${figure(MOST_TRIALS)} (10^10)`;
}

/** `plays` counts every play of every sweep point. */
export function checkTrials(trials: number, plays: number): void {
  if (trials * plays > MOST_TRIALS) {
    const each = plays > 1 ? ` for each of ${figure(plays)} plays` : "";
    throw new BadOption(`Too many trials: ${figure(trials)}${each} is ${overTheLimit(trials * plays)}.`);
  }
  checkWholeNumber("The number of trials", trials, 1, MOST_TRIALS);
}

export function checkPrecision(precision: number): void {
  if (precision > 0 && precision < 0.5) return;
  throw new BadOption(
    `The precision is a share above 0 and below 0.5, such as 0.002 for ±0.2 points, not ${precision}.`,
  );
}
