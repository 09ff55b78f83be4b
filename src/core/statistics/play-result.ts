import { weightedQuantile } from "simple-statistics";
import type { ScenarioPlay } from "../../scenario/scenario.ts";
import type { Game, Metric } from "../game.ts";
import { differenceOf, metricResult } from "./estimate.ts";
import type { PlayResult, Remark, Skipped } from "./result.ts";
import { eventShares, type Tally } from "./tally.ts";

function examplesOf({ harm, examples }: Tally): PlayResult["examples"] {
  const ranked = [...harm].sort(([a], [b]) => a - b);
  const ranks = ranked.map((_, rank) => rank);
  const counts = ranked.map(([, { count }]) => count);
  const firstTrialAt = (rank: number): number => ranked[rank][1].firstTrial;
  return {
    typical: firstTrialAt(weightedQuantile(ranks, counts, 0.5)),
    worst: firstTrialAt(ranked.length - 1),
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
export function playResult(game: Game, { name, play }: ScenarioPlay, tally: Tally): PlayResult {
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
