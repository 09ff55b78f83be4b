import type { Metric } from "../../core/game.ts";
import type { PlayResult } from "../../core/statistics/result.ts";
import { amount, chance } from "../../core/words/numbers.ts";
import { listed, midSentence, namesOf } from "../../core/words/text.ts";
import { isUncertain, type Study } from "../study.ts";
import { type Beats, standingOn } from "./judge.ts";

export function costsOf({ metrics }: Study): Metric[] {
  return metrics.filter(({ role }) => role === "cost");
}

/** "another turn", "2 more weeks", "one Command Point 72% of the time", "1.43 more turns on average". */
function extra(metric: Metric, dear: PlayResult, cheap: PlayResult): string {
  const base = cheap.metrics[metric.id].mean;
  const more = amount(dear.metrics[metric.id].mean - base);
  const noun = midSentence(metric.label);
  const one = noun.replace(/s$/, "");
  const spent = dear.metrics[metric.id];
  if (base === 0 && spent.mean < 1 && spent.distribution?.every(({ value }) => value === 0 || value === 1))
    return `one ${one} ${chance(spent)} of the time`;
  if (isUncertain([dear, cheap], metric)) return `${more} more ${noun} on average`;
  return more === "1" ? `${base === 0 ? "one" : "another"} ${one}` : `${more} more ${noun}`;
}

/** What a play spends beyond the cheapest of its rivals, or "" if nothing. */
export function extraSpent(
  play: PlayResult,
  plays: readonly PlayResult[],
  costs: readonly Metric[],
  beats: Beats,
): string {
  return listed(
    costs.flatMap((metric) => {
      const { leaders, beaten } = standingOn(metric, plays, beats);
      return beaten.includes(play) ? [extra(metric, play, leaders[0])] : [];
    }),
  );
}

/** "Drive first spends another turn, compared with Charge now." */
export function whoSpendsMore(metric: Metric, plays: readonly PlayResult[], beats: Beats): string | undefined {
  const { leaders, beaten } = standingOn(metric, plays, beats);
  if (beaten.length === 0) return undefined;
  const extras = beaten.map((play) => extra(metric, play, leaders[0]));
  const clauses = [...new Set(extras)].slice(-3).map((spent) => {
    const spenders = beaten.filter((_, i) => extras[i] === spent);
    return `${namesOf(spenders)} ${spenders.length > 1 ? "spend" : "spends"} ${spent}`;
  });
  return `${clauses.join("; ")}, compared with ${namesOf(leaders)}.`;
}
