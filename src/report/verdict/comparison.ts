import type { Metric } from "../../core/game.ts";
import type { PlayResult } from "../../core/statistics/result.ts";
import { metricValue } from "../../core/words/numbers.ts";
import { midSentence, namesOf } from "../../core/words/text.ts";
import { differs, everHappens, isUncertain, type Study } from "../study.ts";
import type { Finding } from "../verdict.ts";
import { extraSpent, whoSpendsMore } from "./costs.ts";
import {
  type Beats,
  FEWEST_TRIALS,
  type Outcome,
  standingOn,
  tieBreakers,
  tiedPlays,
  weighedMetrics,
} from "./judge.ts";

function costsOf({ metrics }: Study): Metric[] {
  return metrics.filter(({ role }) => role === "cost");
}

/** "1.42", "1.41 and 1.42" for two plays, or "1.40 to 1.43" for more. */
function spanOf(metric: Metric, plays: readonly PlayResult[]): string {
  const means = plays.map((play) => play.metrics[metric.id].mean);
  const ends = plays.length > 2 ? [Math.min(...means), Math.max(...means)] : means;
  return [...new Set(ends.map((mean) => metricValue(metric, mean)))].join(plays.length > 2 ? " to " : " and ");
}

function tieHeadline(study: Study, tied: readonly PlayResult[], plays: readonly PlayResult[], beats: Beats): string {
  if (study.result.trials < FEWEST_TRIALS) return "Too few trials to compare the plays";
  const isLevel = ![...weighedMetrics(study), ...tieBreakers(study)].some((metric) => differs(tied, metric));
  const tie = `${namesOf(tied)} ${isLevel ? "come out the same" : "are too close to call"}`;
  const ahead = tied.length < plays.length ? `, ahead of ${namesOf(plays.filter((play) => !tied.includes(play)))}` : "";
  const dearer = tied
    .map((play) => ({ play, spent: extraSpent(play, tied, costsOf(study), beats) }))
    .find(({ spent }) => spent);
  return `${tie}${ahead}${dearer ? `, but ${namesOf([dearer.play])} spends ${dearer.spent}` : ""}`;
}

/** "Level on models lost, at 2; otherwise ", when it took lesser metrics to separate the plays. */
function afterATie(study: Study, tied: readonly PlayResult[]): string {
  const metric = weighedMetrics(study).find((metric) => everHappens(tied, metric));
  if (!metric) return "";
  const tie = differs(tied, metric) ? "Too close to call" : "Level";
  return `${tie} on ${midSentence(metric.label)}, at ${spanOf(metric, tied)}; otherwise `;
}

/** The outcome in one line, with what the winner pays for it. */
export function headlineOf(study: Study, outcome: Outcome, plays: readonly PlayResult[], beats: Beats): string {
  if (outcome.kind === "tie") return tieHeadline(study, outcome.plays, plays, beats);
  const tied = tiedPlays(study, plays, beats);
  const start = tied.length === plays.length ? afterATie(study, tied) : "";
  const spentBy = (play: PlayResult): string => extraSpent(play, plays, costsOf(study), beats);
  if (outcome.kind === "winner") {
    const spent = spentBy(outcome.play);
    return `${start}${namesOf([outcome.play])} comes out ${plays.length > 2 ? "best" : "better"}${spent && `, but spends ${spent}`}`;
  }
  const [gain, price] = outcome.sides.map(({ metric, plays: leaders }) => {
    const spent = leaders.length === 1 ? spentBy(leaders[0]) : "";
    const verb = leaders.length > 1 ? "are" : "is";
    return `${namesOf(leaders)} ${verb} better on ${midSentence(metric.label)}${spent && ` but spends ${spent}`}`;
  });
  return `${start ? `${start}a` : "A"} trade-off: ${gain}; ${price}`;
}

function standingText(metric: Metric, plays: readonly PlayResult[], beats: Beats): string {
  const { leaders, beaten } = standingOn(metric, plays, beats);
  const valueIn = (play: PlayResult): string => metricValue(metric, play.metrics[metric.id].mean);
  const [best, span] = [valueIn(leaders[0]), spanOf(metric, leaders)];
  if (beaten.length === 0) return `Too close to call, at ${span}.`;
  const against = `against ${valueIn(beaten[0])} for ${namesOf([beaten[0]])}`;
  if (leaders.length === 1)
    return `${namesOf(leaders)} is ${plays.length > 2 ? "best" : "better"}: ${best} ${against}.`;
  return `${namesOf(leaders)} are ${differs(leaders, metric) ? "too close to call" : "level"} at ${span}, ${against}.`;
}

/** The standing on the first two rewards and risks that differ, on a trade-off or a tie-break, and on every cost. */
export function findingsOf(study: Study, outcome: Outcome, plays: readonly PlayResult[], beats: Beats): Finding[] {
  const open = weighedMetrics(study).filter((metric) => differs(plays, metric) || isUncertain(plays, metric));
  const decided = open.filter((metric) => standingOn(metric, plays, beats).beaten.length > 0);
  const leading = (metrics: readonly Metric[], count: number): Metric[] =>
    ["reward", "risk"].flatMap((role) => metrics.filter((metric) => metric.role === role).slice(0, count));
  const traded = outcome.kind === "tradeOff" ? outcome.sides.map(({ metric }) => metric) : [];
  const told = new Set([...leading(open, 1), ...leading(decided, 2), ...traded]);
  const tied = tiedPlays(study, plays, beats);
  const breakers = tieBreakers(study).filter(
    (metric) => tied.length > 0 && standingOn(metric, tied, beats).beaten.length > 0,
  );
  return [
    ...open
      .filter((metric) => told.has(metric))
      .map((metric) => ({ topic: metric.label, text: standingText(metric, plays, beats) })),
    ...breakers
      .filter((metric, i) => i < 2 || told.has(metric))
      .map((metric) => ({ topic: metric.label, text: standingText(metric, tied, beats) })),
    ...costsOf(study).flatMap((metric) => {
      const text = whoSpendsMore(metric, plays, beats);
      return text ? [{ topic: metric.label, text }] : [];
    }),
  ];
}
