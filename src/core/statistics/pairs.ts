/**
 * Two plays share their dice trial by trial, so the noise in their difference is less than that of either. To measure
 * it later for any two plays, each keeps its metrics summed over the same groups of trials.
 */

/** Values are summed in whole numbers of this many parts, so that the order of adding cannot matter. */
const PARTS = 1024;

/** A trial's group is its number modulo `groups`. The first `metrics` of its values are summed. */
export interface Pairing {
  readonly groups: number;
  readonly metrics: number;
}

/** A large sweep has fewer groups, to bound its memory. */
export function pairingFor(plays: number, metrics: number): Pairing {
  return { groups: plays <= 500 ? 1000 : 100, metrics };
}

export function addToSums(sums: Float64Array, pairing: Pairing, trial: number, values: readonly number[]): void {
  const { groups, metrics } = pairing;
  const start = (trial % groups) * metrics;
  for (let i = 0; i < metrics; i++) if (values[i]) sums[start + i] += Math.floor(values[i] * PARTS + 0.5);
}

/** The standard deviation of one trial's difference in a metric, from two plays' sums over trials 0 to `trials`. */
export function spreadOf(a: Float64Array, b: Float64Array, metric: number, pairing: Pairing, trials: number): number {
  const { groups, metrics } = pairing;
  const filled = Math.min(groups, trials);
  let total = 0;
  for (let at = metric; at < a.length; at += metrics) total += a[at] - b[at];
  let squares = 0;
  for (let group = 0, at = metric; group < filled; group++, at += metrics) {
    const size = Math.ceil((trials - group) / groups);
    squares += (a[at] - b[at] - size * (total / trials)) ** 2 / size;
  }
  // Dividing by 3 fewer, not 1, gives the variance of Student's t, and so allows for the error of this estimate.
  return Math.sqrt(squares / Math.max(1, filled - 3)) / PARTS;
}
