import type { Metric } from "../../core/game.ts";
import type { PlayResult } from "../../core/statistics/result.ts";
import { metricValue } from "../../core/words/numbers.ts";
import { counted, namesOf } from "../../core/words/text.ts";
import type { Study } from "../study.ts";

export interface Finding {
  /** "Charge made" */
  readonly topic: string;
  /** "Drive first is better: 72.2% against 27.8% for Charge now." */
  readonly text: string;
}

/** A verdict, or a part of one. */
export interface Words {
  /** "Drive first comes out better, but spends another turn" */
  readonly headline: string;
  /** Who is better on what, by how much, and at what cost. */
  readonly findings: readonly Finding[];
  /** The metrics that it speaks of. Each is tabled and charted. */
  readonly metrics: readonly Metric[];
}

export function valueIn(play: PlayResult, metric: Metric): string {
  return metricValue(metric, play.metrics[metric.id].mean);
}

/** "1.42", "1.41 and 1.42" for two plays, or "1.40 to 1.43" for more. */
export function spanOf(metric: Metric, plays: readonly PlayResult[]): string {
  const means = plays.map((play) => play.metrics[metric.id].mean).sort((a, b) => a - b);
  const ends = [means[0], means[means.length - 1]].map((mean) => metricValue(metric, mean));
  return [...new Set(ends)].join(plays.length > 2 ? " to " : " and ");
}

/** "Charge now makes the charge 28% of the time and loses nothing" */
export function clauseOf({ game, metrics }: Study, play: PlayResult, all: readonly PlayResult[]): string {
  return `${namesOf([play])} ${game.summarise(play, all, metrics)}`;
}

/** "Charge now is", "Walk and Drive are" */
export function namedAre(plays: readonly PlayResult[]): string {
  return `${namesOf(plays)} ${plays.length > 1 ? "are" : "is"}`;
}

export function joined(parts: readonly Words[]): Words {
  return {
    headline: parts
      .map(({ headline }) => headline)
      .filter(Boolean)
      .join(". "),
    findings: parts.flatMap(({ findings }) => findings),
    metrics: [...new Set(parts.flatMap(({ metrics }) => metrics))],
  };
}

/** A finding for at most `most` items, evenly spaced from the first to the last, and one that counts the rest. */
export function someOf<Item>(items: readonly Item[], most: number, findingOf: (item: Item) => Finding): Finding[] {
  const length = Math.floor(most);
  if (items.length <= length) return items.map(findingOf);
  const some = Array.from({ length }, (_, i) => items[Math.round((i * (items.length - 1)) / (length - 1))]);
  return [...some.map(findingOf), { topic: "Not listed", text: `${counted(items.length - length, "more case")}.` }];
}

export function inALine({ topic, text }: Finding): string {
  return `${topic}: ${text}`;
}
