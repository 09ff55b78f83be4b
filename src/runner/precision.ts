import type { Game } from "../core/game.ts";
import { Z_95 } from "../core/statistics/estimate.ts";
import type { Estimate, PlayResult } from "../core/statistics/result.ts";
import { BATCH_SIZE } from "./options.ts";

/** Aiming a little past the mark saves a string of checkpoints that each just miss it. */
const OVERSHOOT = 1.02;

/** Every yes-or-no metric of a play and of its units. */
export function sharesOf(game: Game, play: PlayResult): Estimate[] {
  const ids = game.metrics.filter(({ kind }) => kind === "yesNo").map(({ id }) => id);
  return [play, ...(play.units ?? [])].flatMap(({ metrics }) => ids.flatMap((id) => metrics[id] ?? []));
}

/** The farthest that any interval reaches from its mean. */
export function widestMargin(shares: readonly Estimate[]): number {
  return shares.reduce((widest, { mean, low, high }) => Math.max(widest, mean - low, high - mean), 0);
}

/** How many trials would bring every interval within ±`precision`, if the shares stay as they are. */
export function trialsNeeded(shares: readonly Estimate[], precision: number): number {
  return shares.reduce((most, { mean }) => {
    // Wilson's interval reaches farthest toward one half, and its width is set by the variance at that end.
    const farEnd = Math.min(0.5, Math.min(mean, 1 - mean) + precision);
    return Math.max(most, Math.ceil((Z_95 ** 2 * farEnd * (1 - farEnd)) / precision ** 2));
  }, 0);
}

/** Depends on the counts alone, so a run stops at the same trial with any number of workers. */
export function nextCheckpoint(done: number, needed: number): number {
  return Math.ceil((Math.max(done, needed) * OVERSHOOT) / BATCH_SIZE) * BATCH_SIZE;
}
