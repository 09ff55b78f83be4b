import { probit, weightedMean, weightedVariance } from "simple-statistics";
import type { Metric } from "../game.ts";
import type { Estimate, MetricResult, PlayResult } from "./result.ts";
import type { Counts } from "./tally.ts";

/** How many standard errors either side of a mean hold the truth 95% of the time. */
export const Z_95: number = probit(0.975);

interface Sample {
  readonly trials: number;
  readonly mean: number;
  readonly variance: number;
  /** Ascending, so that sums do not depend on the order in which tallies were merged. */
  readonly values: readonly number[];
}

function sampleOf(counts: Counts): Sample {
  const values = [...counts.keys()].sort((a, b) => a - b);
  const weights = values.map((value) => counts.get(value) ?? 0);
  const trials = weights.reduce((sum, weight) => sum + weight, 0);
  if (values.length === 1) return { trials, mean: values[0], variance: 0, values };
  return { trials, mean: weightedMean(values, weights), variance: weightedVariance(values, weights), values };
}

/**
 * Wilson's score bound, for any values: the farthest that the mean can be pulled toward `extreme`, by giving that
 * value some of the weight, while the sample's mean stays within Z_95 standard errors of it.
 */
function scoreBound({ trials, mean, variance }: Omit<Sample, "values">, extreme: number): number {
  const reach = extreme - mean;
  if (reach === 0) return mean;
  const a = (trials / Z_95 ** 2 + 1) * reach ** 2;
  const b = variance - reach ** 2;
  const weight = (Math.sqrt(b ** 2 + 4 * a * variance) - b) / (2 * a);
  return mean + weight * reach;
}

/** Wilson's interval, so that 0 of 1,000 does not read as impossible. */
export function shareEstimate(count: number, trials: number): Estimate {
  const mean = count / trials;
  const sample = { trials, mean, variance: mean * (1 - mean) };
  return { mean, low: scoreBound(sample, 0), high: scoreBound(sample, 1) };
}

/** Allows for values that have not turned up yet: down to 0, and past the largest seen by less as trials grow. */
function extremesOf(values: readonly number[], trials: number): [least: number, most: number] {
  const headroom = 1 + 1 / Math.sqrt(trials);
  return [Math.min(0, headroom * values[0]), Math.max(1, headroom * values[values.length - 1])];
}

function amountEstimate(sample: Sample): Estimate {
  const [least, most] = extremesOf(sample.values, sample.trials);
  return { mean: sample.mean, low: scoreBound(sample, least), high: scoreBound(sample, most) };
}

export function meanOf(counts: Counts): number {
  return sampleOf(counts).mean;
}

/** A metric's mean and interval, and for an amount its distribution. */
export function metricResult(counts: Counts, metric: Metric | Metric["kind"]): MetricResult {
  const { kind, certain = false } = typeof metric === "string" ? { kind: metric } : metric;
  const sample = sampleOf(counts);
  const { trials, mean, values } = sample;
  if (kind === "yesNo") return shareEstimate(counts.get(1) ?? 0, trials);
  return {
    ...(certain && values.length === 1 ? { mean, low: mean, high: mean } : amountEstimate(sample)),
    distribution: values.map((value) => ({ value, share: (counts.get(value) ?? 0) / trials })),
  };
}

/** `a` minus `b`, for independent samples. Newcombe's method: it keeps the lean of each interval near 0 and 1. */
export function differenceOf(a: Estimate, b: Estimate): Estimate {
  const mean = a.mean - b.mean;
  return {
    mean,
    low: mean - Math.hypot(a.mean - a.low, b.high - b.mean),
    high: mean + Math.hypot(a.high - a.mean, b.mean - b.low),
  };
}

/**
 * `a` minus `b`, for plays that shared their dice, where `spread` is the standard deviation of one trial's difference.
 * The score bound leaves room for trials in which they differ, even if none has turned up.
 */
function pairedDifference(a: MetricResult, b: MetricResult, spread: number, trials: number): Estimate {
  const mean = a.mean - b.mean;
  if (a.low === a.high && b.low === b.high) return { mean, low: mean, high: mean };
  const [[leastA, mostA], [leastB, mostB]] = [a, b].map(({ distribution: seen }) =>
    seen ? extremesOf([seen[0].value, seen[seen.length - 1].value], trials) : [0, 1],
  );
  const sample = { trials, mean, variance: spread ** 2 };
  return { mean, low: scoreBound(sample, leastA - mostB), high: scoreBound(sample, mostA - leastB) };
}

/** One play's metric minus another's, at the same point of one result. `trials` is the result's. */
export function differenceBetween(a: PlayResult, b: PlayResult, metric: string, trials: number): Estimate {
  const against = ({ spreads }: PlayResult, { name }: PlayResult): Readonly<Record<string, number>> | undefined =>
    spreads && Object.hasOwn(spreads, name) ? spreads[name] : undefined;
  const spreads = against(a, b) ?? against(b, a);
  if (!spreads) return differenceOf(a.metrics[metric], b.metrics[metric]);
  return pairedDifference(a.metrics[metric], b.metrics[metric], spreads[metric] ?? 0, trials);
}
