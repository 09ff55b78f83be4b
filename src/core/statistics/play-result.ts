import { max, sum, weightedQuantile } from "simple-statistics";
import type { Game, Metric } from "../game.ts";
import { differenceOf, metricResult } from "./estimate.ts";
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

/** Gives every play but the first its difference from the first. */
export function withDifferences([first, ...others]: readonly PlayResult[]): PlayResult[] {
  const differenceFromFirst = ({ metrics }: PlayResult): PlayResult["difference"] =>
    Object.fromEntries(
      Object.entries(metrics)
        .filter(([id]) => id in first.metrics)
        .map(([id, own]) => [id, differenceOf(own, first.metrics[id])]),
    );
  return [first, ...others.map((play) => ({ ...play, difference: differenceFromFirst(play) }))];
}
