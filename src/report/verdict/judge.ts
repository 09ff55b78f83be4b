import { probit } from "simple-statistics";
import type { Metric } from "../../core/game.ts";
import { differenceBetween, differenceOf, Z_95 } from "../../core/statistics/estimate.ts";
import type { PlayResult } from "../../core/statistics/result.ts";
import { metricValue } from "../../core/words/numbers.ts";
import { differs, isUncertain, ROUNDING, type Study } from "../study.ts";

/** The most often that noise alone may decide anything in a whole report. */
const FALSE_CALLS = 0.01;
/** With fewer trials than this, an interval on a mean cannot be trusted. */
const FEWEST_TRIALS = 30;

/** Whether the first play is better than the second on a metric by more than the noise. */
export type Beats = (a: PlayResult, b: PlayResult, metric: Metric) => boolean;

export function hasTooFewTrials({ result }: Study): boolean {
  return !result.exact && result.trials < FEWEST_TRIALS;
}

/** What to call plays of which none beats another. Exact odds leave no noise to blame. */
export function isLevel(study: Study, plays: readonly PlayResult[], metric: Metric): boolean {
  return study.result.exact || !differs(plays, metric);
}

/** Rewards, then risks, each in the game's order. */
export function weighedMetrics({ metrics }: Study): Metric[] {
  return ["reward", "risk"].flatMap((role) =>
    metrics.filter((metric) => metric.role === role && metric.better && !metric.isCounted),
  );
}

/** The first reward and the first risk among them, or the first of them if they are neither. */
export function firstOfEachRole(metrics: readonly Metric[]): Metric[] {
  return metrics.filter((metric) => metrics.find(({ role }) => role === metric.role) === metric);
}

/** The other metrics that a player wants one way or the other. They count only between plays that would tie. */
export function tieBreakers({ metrics }: Study): Metric[] {
  return metrics.filter(({ role, better, isCounted }) => better && (!role || isCounted));
}

/**
 * The interval on the difference must exclude zero, once it is widened by Bonferroni's correction for every pair of
 * plays, every sweep point and every metric that the dice can move. The difference must also show in the table.
 */
export function judgeOf(study: Study): Beats {
  const plays = study.points[0].plays.length;
  const noisy = study.metrics.filter((metric) => metric.better && isUncertain(study.plays, metric)).length;
  const comparisons = Math.max(1, ((plays * (plays - 1)) / 2) * study.points.length * noisy);
  const widening = probit(1 - FALSE_CALLS / 2 / comparisons) / Z_95;
  const { trials } = study.result;
  const pointOf = new Map(study.points.flatMap((point) => point.plays.map((play) => [play, point])));
  return (a, b, metric) => {
    const { id, better } = metric;
    const [upper, lower] = better === "higher" ? [a, b] : [b, a];
    const [more, less] = [upper.metrics[id], lower.metrics[id]];
    const isPaired = pointOf.get(a) === pointOf.get(b);
    const { mean, low } = isPaired ? differenceBetween(upper, lower, id, trials) : differenceOf(more, less);
    const isClear = !hasTooFewTrials(study) && mean > widening * (mean - low) + ROUNDING;
    return isClear && metricValue(metric, more.mean) !== metricValue(metric, less.mean);
  };
}

/** The plays on one metric, best first: the best and those too close to it to call, and those that it beats. */
export interface Standing {
  readonly leaders: readonly PlayResult[];
  readonly beaten: readonly PlayResult[];
}

export function standingOn(metric: Metric, plays: readonly PlayResult[], beats: Beats): Standing {
  const sign = metric.better === "higher" ? -1 : 1;
  const ranked = plays.toSorted((a, b) => sign * (a.metrics[metric.id].mean - b.metrics[metric.id].mean));
  return {
    leaders: ranked.filter((play) => !beats(ranked[0], play, metric)),
    beaten: ranked.filter((play) => beats(ranked[0], play, metric)),
  };
}

/** Whether the plays' values differ by more than the noise, whichever way a player wants them. */
export function separates(metric: Metric, plays: readonly PlayResult[], beats: Beats): boolean {
  return standingOn(metric, plays, beats).beaten.length > 0;
}

export type Outcome =
  /** Better than every other play on something, and worse on nothing. */
  | { readonly kind: "winner"; readonly play: PlayResult }
  /** Nothing separates these, and every other play is worse. */
  | { readonly kind: "tie"; readonly plays: readonly PlayResult[] }
  /** To gain on one metric is to give something up on the other. */
  | { readonly kind: "tradeOff"; readonly sides: readonly [Side, Side]; readonly plays: readonly PlayResult[] };

export interface Side {
  readonly metric: Metric;
  readonly plays: readonly PlayResult[];
}

function outcomeOn(metrics: readonly Metric[], plays: readonly PlayResult[], beats: Beats): Outcome {
  const gains = (a: PlayResult, b: PlayResult): boolean => metrics.some((metric) => beats(a, b, metric));
  const outclasses = (a: PlayResult, b: PlayResult): boolean => gains(a, b) && !gains(b, a);
  const winner = plays.find((a) => plays.every((b) => a === b || outclasses(a, b)));
  if (winner) return { kind: "winner", play: winner };

  const unsurpassed = plays.filter((b) => !plays.some((a) => outclasses(a, b)));
  const contenders = unsurpassed.length > 1 ? unsurpassed : plays;
  const sideOf = (metric: Metric): Side => ({ metric, plays: standingOn(metric, contenders, beats).leaders });
  const gain = metrics.map(sideOf).find((side) => side.plays.length < contenders.length);
  if (!gain) return { kind: "tie", plays: contenders };
  const risksFirst = metrics.toSorted((a, b) => Number(b.role === "risk") - Number(a.role === "risk"));
  const price = risksFirst.map(sideOf).find((side) => !side.plays.includes(gain.plays[0]));
  return price ? { kind: "tradeOff", sides: [gain, price], plays } : { kind: "tie", plays: gain.plays };
}

/** The plays that the rewards and risks cannot separate, if no choice can be made on those. */
export function tiedPlays(study: Study, plays: readonly PlayResult[], beats: Beats): readonly PlayResult[] {
  const outcome = outcomeOn(weighedMetrics(study), plays, beats);
  return outcome.kind === "tie" ? outcome.plays : [];
}

export function outcomeOf(study: Study, plays: readonly PlayResult[], beats: Beats): Outcome {
  const outcome = outcomeOn(weighedMetrics(study), plays, beats);
  return outcome.kind === "tie" ? outcomeOn(tieBreakers(study), outcome.plays, beats) : outcome;
}

export function frontRunners(outcome: Outcome): readonly PlayResult[] {
  if (outcome.kind === "tradeOff") return outcome.sides.map(({ plays }) => plays[0]);
  return outcome.kind === "winner" ? [outcome.play] : outcome.plays;
}
