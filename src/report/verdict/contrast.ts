import type { Metric } from "../../core/game.ts";
import type { PlayResult } from "../../core/statistics/result.ts";
import { amount } from "../../core/words/numbers.ts";
import { capitalised, counted, midSentence, namesOf } from "../../core/words/text.ts";
import { everHappens, type Study } from "../study.ts";
import { type Beats, firstOfEachRole, separates, tieBreakers, weighedMetrics } from "./judge.ts";
import { clauseOf, valueIn, type Words } from "./words.ts";

/* What differs, and by how much, between plays that are no choice. Nothing here calls one of them better. */

const MOST_VALUES = 5;

/** The rewards and risks that differ, or failing those the first other harm or gain that does. */
function differing(study: Study, plays: readonly PlayResult[], beats: Beats): Metric[] {
  const among = (metrics: readonly Metric[]): Metric[] => metrics.filter((metric) => separates(metric, plays, beats));
  const weighed = among(weighedMetrics(study));
  const harmsFirst = tieBreakers(study).toSorted((a, b) => Number(b.better === "lower") - Number(a.better === "lower"));
  return weighed.length > 0 ? weighed.slice(0, 4) : among(harmsFirst).slice(0, 2);
}

/** The plays that read the same on a metric, from the least value to the greatest. */
function byValue(metric: Metric, plays: readonly PlayResult[]): [value: string, plays: PlayResult[]][] {
  const groups = new Map<string, PlayResult[]>();
  for (const play of plays.toSorted((a, b) => a.metrics[metric.id].mean - b.metrics[metric.id].mean))
    groups.set(valueIn(play, metric), [...(groups.get(valueIn(play, metric)) ?? []), play]);
  return [...groups];
}

function rangeText(metric: Metric, plays: readonly PlayResult[]): string {
  const values = byValue(metric, plays).map(([value, own]) => `${value} (${namesOf(own)})`);
  return `from ${values[0]} to ${values.at(-1)}`;
}

/** Between the values as they are written, so that the reader's own subtraction agrees. */
function gapText(metric: Metric, plays: readonly PlayResult[]): string {
  const [first, second] = plays.map((play) => Number(valueIn(play, metric).replace(/[^\d.-]/g, "")));
  const gap = Math.abs(first - second);
  return metric.kind === "yesNo" ? counted(Number(gap.toFixed(1)), "percentage point") : amount(gap);
}

function valuesText(metric: Metric, plays: readonly PlayResult[]): string {
  const values = byValue(metric, plays).map(([value, own]) => `${value} for ${namesOf(own)}`);
  if (values.length > MOST_VALUES) return `${capitalised(rangeText(metric, plays))}.`;
  return `${values.join("; ")}${plays.length === 2 ? `: a difference of ${gapText(metric, plays)}` : ""}.`;
}

/** "takes charge made from 58.7% to 53.8%, and models lost from 0 to 2.65" */
function changesText(metrics: readonly Metric[], [base, play]: readonly PlayResult[]): string {
  const changes = metrics.map(
    (metric) => `${midSentence(metric.label)} from ${valueIn(base, metric)} to ${valueIn(play, metric)}`,
  );
  return `${namesOf([play])} takes ${changes.join(", and ")}`;
}

function headlineOf(study: Study, plays: readonly PlayResult[], metrics: readonly Metric[]): string {
  const [base, ...others] = plays;
  const opening = clauseOf(study, base, plays);
  if (metrics.length === 0)
    return `${opening}, with no ${study.result.exact ? "" : "clear "}difference in ${namesOf(others)}`;
  const told = firstOfEachRole(metrics);
  const changes =
    others.length === 1
      ? changesText(told, plays)
      : told.map((metric) => `${midSentence(metric.label)}: ${rangeText(metric, plays)}`).join("; ");
  // A loss that they share is still the answer to "what does it cost?".
  const isLossUntold =
    !told.some(({ role }) => role === "risk") &&
    weighedMetrics(study).some((metric) => metric.role === "risk" && everHappens(plays, metric));
  if (isLossUntold || study.metrics[0].tell) return `${opening}; ${changes}`;
  return others.length === 1 ? `Compared with ${namesOf([base])}, ${changes}` : capitalised(changes);
}

/** Sets each play beside the first. */
export function contrastOf(study: Study, plays: readonly PlayResult[], beats: Beats): Words {
  const metrics = differing(study, plays, beats);
  return {
    headline: headlineOf(study, plays, metrics),
    findings: metrics.map((metric) => ({ topic: metric.label, text: valuesText(metric, plays) })),
    metrics,
  };
}
