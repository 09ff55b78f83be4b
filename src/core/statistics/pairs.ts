/**
 * Two plays share their dice trial by trial, so the noise in their difference is less than that of either. To measure
 * it later for any two plays, each keeps its metrics summed over the same groups of trials.
 */

/** A trial's group is its number modulo this. */
const GROUPS = 1000;
/** Values are summed in whole numbers of this many parts, so that the order of adding cannot matter. */
const PARTS = 1024;

export function emptySums(metrics: number): Float64Array {
  return new Float64Array(GROUPS * metrics);
}

export function addToSums(sums: Float64Array, metrics: number, trial: number, values: readonly number[]): void {
  const start = (trial % GROUPS) * metrics;
  for (let i = 0; i < metrics; i++) if (values[i] !== 0) sums[start + i] += Math.floor(values[i] * PARTS + 0.5);
}

/** The standard deviation of one trial's difference in a metric, from two plays' sums over trials 0 to `trials`. */
export function spreadOf(a: Float64Array, b: Float64Array, metric: number, trials: number): number {
  const metrics = a.length / GROUPS;
  const groups = Math.min(GROUPS, trials);
  let total = 0;
  for (let at = metric; at < a.length; at += metrics) total += a[at] - b[at];
  let squares = 0;
  for (let group = 0, at = metric; group < groups; group++, at += metrics) {
    const size = Math.ceil((trials - group) / GROUPS);
    squares += (a[at] - b[at] - size * (total / trials)) ** 2 / size;
  }
  return Math.sqrt(squares / Math.max(1, groups - 1)) / PARTS;
}
