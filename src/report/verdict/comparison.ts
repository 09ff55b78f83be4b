import type { Metric } from "../../games/game.ts";
import type { PlayResult } from "../../statistics/result.ts";
import { metricValue } from "../numbers.ts";
import { differs, isUncertain, type Study } from "../study.ts";
import type { Finding } from "../verdict.ts";
import { midSentence, namesOf } from "../words.ts";
import { extraSpent, whoSpendsMore } from "./costs.ts";
import { type Beats, FEWEST_TRIALS, type Outcome, standingOn, weighedMetrics } from "./judge.ts";

function costsOf({ metrics }: Study): Metric[] {
  return metrics.filter(({ role }) => role === "cost");
}

function tieHeadline(study: Study, tied: readonly PlayResult[], plays: readonly PlayResult[], beats: Beats): string {
  if (study.result.trials < FEWEST_TRIALS) return "Too few trials to compare the plays";
  const isLevel = !weighedMetrics(study).some((metric) => differs(tied, metric));
  const tie = `${namesOf(tied)} ${isLevel ? "come out the same" : "are too close to call"}`;
  const ahead = tied.length < plays.length ? `, ahead of ${namesOf(plays.filter((play) => !tied.includes(play)))}` : "";
  const dearer = tied
    .map((play) => ({ play, spent: extraSpent(play, tied, costsOf(study), beats) }))
    .find(({ spent }) => spent);
  return `${tie}${ahead}${dearer ? `, but ${namesOf([dearer.play])} spends ${dearer.spent}` : ""}`;
}

/** The outcome in one line, with what the winner pays for it. */
export function headlineOf(study: Study, outcome: Outcome, plays: readonly PlayResult[], beats: Beats): string {
  if (outcome.kind === "tie") return tieHeadline(study, outcome.plays, plays, beats);
  const spentBy = (play: PlayResult): string => extraSpent(play, plays, costsOf(study), beats);
  if (outcome.kind === "winner") {
    const spent = spentBy(outcome.play);
    return `${namesOf([outcome.play])} comes out ${plays.length > 2 ? "best" : "better"}${spent && `, but spends ${spent}`}`;
  }
  const [gain, price] = outcome.sides.map(({ metric, plays: leaders }) => {
    const spent = leaders.length === 1 ? spentBy(leaders[0]) : "";
    const verb = leaders.length > 1 ? "are" : "is";
    return `${namesOf(leaders)} ${verb} better on ${midSentence(metric.label)}${spent && ` but spends ${spent}`}`;
  });
  return `A trade-off: ${gain}; ${price}`;
}

function standingText(metric: Metric, plays: readonly PlayResult[], beats: Beats): string {
  const { leaders, beaten } = standingOn(metric, plays, beats);
  const valueIn = (play: PlayResult): string => metricValue(metric, play.metrics[metric.id].mean);
  const [best, last] = [valueIn(leaders[0]), valueIn(leaders[leaders.length - 1])];
  const span = best === last ? best : `${best} ${leaders.length > 2 ? "to" : "and"} ${last}`;
  if (beaten.length === 0) return `Too close to call, at ${span}.`;
  const against = `against ${valueIn(beaten[0])} for ${namesOf([beaten[0]])}`;
  if (leaders.length === 1)
    return `${namesOf(leaders)} is ${plays.length > 2 ? "best" : "better"}: ${best} ${against}.`;
  return `${namesOf(leaders)} are ${differs(leaders, metric) ? "too close to call" : "level"} at ${span}, ${against}.`;
}

/** The standing on the first two rewards and risks that differ, on the sides of a trade-off, and on every cost. */
export function findingsOf(study: Study, outcome: Outcome, plays: readonly PlayResult[], beats: Beats): Finding[] {
  const open = weighedMetrics(study).filter((metric) => differs(plays, metric) || isUncertain(plays, metric));
  const decided = open.filter((metric) => standingOn(metric, plays, beats).beaten.length > 0);
  const leading = (metrics: readonly Metric[], count: number): Metric[] =>
    ["reward", "risk"].flatMap((role) => metrics.filter((metric) => metric.role === role).slice(0, count));
  const traded = outcome.kind === "tradeOff" ? outcome.sides.map(({ metric }) => metric) : [];
  const told = new Set([...leading(open, 1), ...leading(decided, 2), ...traded]);
  return [
    ...open
      .filter((metric) => told.has(metric))
      .map((metric) => ({ topic: metric.label, text: standingText(metric, plays, beats) })),
    ...costsOf(study).flatMap((metric) => {
      const text = whoSpendsMore(metric, plays, beats);
      return text ? [{ topic: metric.label, text }] : [];
    }),
  ];
}
