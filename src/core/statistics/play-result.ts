import { max, sum, weightedQuantile } from "simple-statistics";
import type { Game, Metric } from "../game.ts";
import { differenceBetween, metricResult } from "./estimate.ts";
import type { PlayResult, Remark, Skipped } from "./result.ts";
import { type Alike, eventShares, type Tally } from "./tally.ts";

function examplesOf({ harm, examples }: Tally): PlayResult["examples"] {
  const kinds = [...harm]
    .sort(([a], [b]) => a - b)
    .map(([, ofKind]) => [...ofKind].sort(([a], [b]) => a - b).map(([harm, alike]) => ({ harm, ...alike })));
  const countsOf = (ranked: readonly Alike[]): number[] => ranked.map(({ count }) => count);
  const sizes = kinds.map((ranked) => sum(countsOf(ranked)));
  const commonest = kinds[sizes.indexOf(max(sizes))];
  const [worst] = kinds
    .map((ranked) => ranked[ranked.length - 1])
    .sort((a, b) => b.harm - a.harm || a.firstTrial - b.firstTrial);
  return {
    typical: commonest[weightedQuantile([...commonest.keys()], countsOf(commonest), 0.5)].firstTrial,
    worst: worst.firstTrial,
    ...Object.fromEntries([...examples].sort()),
  };
}

function eventsOf(tally: Tally): Pick<PlayResult, "skipped" | "rulings" | "notes"> {
  const skipped: Skipped[] = [];
  const remarks: Record<"ruling" | "note", Remark[]> = { ruling: [], note: [] };
  for (const { event, share } of eventShares(tally)) {
    if (event.kind === "skipped") {
      const { step, unit, reason } = event;
      skipped.push({ step, ...(unit === undefined ? {} : { unit }), reason, share });
    } else if (event.kind !== "detail") remarks[event.kind].push({ text: event.text, share });
  }
  const commonestFirst = (a: { share: number }, b: { share: number }): number => b.share - a.share;
  return {
    skipped: skipped.sort((a, b) => a.step - b.step || commonestFirst(a, b)),
    rulings: remarks.ruling.sort(commonestFirst),
    notes: remarks.note.sort(commonestFirst),
  };
}

/** A value for each metric that the play has, from that metric's place among an ending's values. */
export function byMetric<Value>(
  game: Game,
  play: unknown,
  value: (metric: Metric, index: number) => Value,
): Record<string, Value> {
  const applicable = [...game.metrics.entries()].filter(([, metric]) => metric.appliesTo?.(play) ?? true);
  return Object.fromEntries(applicable.map(([index, metric]) => [metric.id, value(metric, index)]));
}

/** Turns a play's counts into means and intervals. */
export function playResult(game: Game, { name, play }: { name: string; play: unknown }, tally: Tally): PlayResult {
  return {
    name,
    metrics: byMetric(game, play, (metric, i) => metricResult(tally.values[i], metric)),
    ...game.details?.(play, tally),
    ...eventsOf(tally),
    examples: examplesOf(tally),
  };
}

/** Digits past these hold the error of adding up chances. */
const EXACT_DIGITS = 12;
/** An interval's width needs no more. */
const SPREAD_DIGITS = 4;

function withoutMargins(part: unknown): unknown {
  if (typeof part === "number") return Number(part.toPrecision(EXACT_DIGITS));
  if (typeof part !== "object" || part === null) return part;
  if (Array.isArray(part)) return part.map(withoutMargins);
  const own = Object.fromEntries(Object.entries(part).map(([key, value]) => [key, withoutMargins(value)]));
  return "mean" in own && "low" in own ? { ...own, low: own.mean, high: own.mean } : own;
}

/** A play's result from a tally of chances. */
export function exactResult(game: Game, play: { name: string; play: unknown }, odds: Tally): PlayResult {
  return withoutMargins(playResult(game, play, odds)) as PlayResult;
}

/** Gives each play its `spreads` against those before it. `spreadOf` takes the places of two plays and a metric. */
export function withSpreads(
  { metrics }: Game,
  plays: readonly PlayResult[],
  spreadOf: (a: number, b: number, metric: number) => number,
): PlayResult[] {
  const between = (a: number, b: number): Record<string, number> => {
    const spreads = metrics.flatMap(({ id }, metric) => {
      const spread = id in plays[a].metrics && id in plays[b].metrics ? spreadOf(a, b, metric) : 0;
      return spread > 0 ? [[id, Number(spread.toPrecision(SPREAD_DIGITS))]] : [];
    });
    return Object.fromEntries(spreads);
  };
  return plays.map((play, a) => {
    const spreads = Object.fromEntries(plays.slice(0, a).map(({ name }, b) => [name, between(a, b)]));
    return a === 0 ? play : { ...play, spreads };
  });
}

/** Gives every play but the first its difference from the first. */
export function withDifferences([first, ...others]: readonly PlayResult[], trials: number): PlayResult[] {
  const differenceFromFirst = (play: PlayResult): PlayResult["difference"] =>
    Object.fromEntries(
      Object.keys(play.metrics)
        .filter((id) => id in first.metrics)
        .map((id) => [id, differenceBetween(play, first, id, trials)]),
    );
  return [first, ...others.map((play) => ({ ...play, difference: differenceFromFirst(play) }))];
}
