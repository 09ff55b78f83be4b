import { type Bar, type Figure, meanOf } from "../../../core/figure.ts";
import type { Metric } from "../../../core/game.ts";
import type { PlayResult } from "../../../core/statistics/result.ts";
import { capitalised, spelledOut } from "../../../core/words/text.ts";
import { barsPerPlay, captioned, chanceOf, whiskers } from "../../../report/figures/parts.ts";
import { everHappens } from "../../../report/study.ts";
import { restOfTrade } from "../results/trade.ts";
import { chargeFigures } from "./charges.ts";

function casualties(plays: readonly PlayResult[], total: Metric | undefined): Figure[] {
  if (!total || !everHappens(plays, total)) return [];
  const causes = Object.keys(plays[0].lossesByCause ?? {});
  const met = causes.filter((cause) => plays.some((play) => play.lossesByCause?.[cause]));
  const partsOf = ({ lossesByCause }: PlayResult): number[] => causes.map((cause) => lossesByCause?.[cause] ?? 0);
  return [
    {
      id: "casualties",
      title: "Expected casualties, by cause",
      caption: captioned("The average loss.", whiskers(plays) && "Whiskers are 95% intervals on the total."),
      metrics: [total.id],
      plot: {
        kind: "bars",
        measure: total,
        legend: causes.map((cause) => (met.includes(cause) ? capitalised(spelledOut(cause)) : undefined)),
        groups: barsPerPlay(plays, (play) => [{ value: play.metrics[total.id], parts: partsOf(play) }]),
      },
    },
  ];
}

function tradeBars(play: PlayResult, hasRest: boolean): Bar[] {
  const { pointsKilled, totalPointsLost: lost, trade } = play.metrics;
  const bars: Bar[] = [
    { tag: "Killed", value: pointsKilled, isMuted: true },
    { tag: "Lost", value: { mean: -lost.mean, low: -lost.high, high: -lost.low }, isMuted: true },
    ...(hasRest ? [{ tag: "Wounded", value: restOfTrade(play), isMuted: true }] : []),
    { tag: "Trade", value: trade },
  ];
  return bars.map((bar) => ({ ...bar, role: meanOf(bar.value) < 0 ? "risk" : "reward" }));
}

/** What is killed against what is lost, in bars that add up to the trade. */
function trade(plays: readonly PlayResult[]): Figure {
  const hasRest = plays.some((play) => restOfTrade(play) !== 0);
  return {
    id: "trade",
    title: "What is killed, and what is lost",
    caption: captioned(
      "The trade is the sum of the bars above it.",
      hasRest && "Wounded is the balance of wounds on models that live, and of any losses among friends.",
      whiskers(plays),
    ),
    metrics: ["trade", "pointsKilled", "totalPointsLost"],
    plot: {
      kind: "bars",
      measure: { label: "Points, on average", kind: "amount", role: "reward" },
      groups: barsPerPlay(plays, (play) => tradeBars(play, hasRest)),
    },
  };
}

function kills(plays: readonly PlayResult[]): Figure[] {
  const all = plays.flatMap((play) => play.enemies ?? []);
  const everHit = new Set(all.filter(({ metrics }) => metrics.modelsKilled.mean > 0).map(({ name }) => name));
  const groups = barsPerPlay(plays, ({ enemies = [] }) =>
    enemies
      .filter(({ name }) => everHit.has(name))
      .map(({ name, metrics }) => ({ tag: name, value: metrics.modelsKilled })),
  );
  if (groups.length === 0) return [];
  return [
    {
      id: "kills",
      title: "Enemy models killed",
      caption: captioned("The average, in each unit that loses any.", whiskers(plays)),
      metrics: ["modelsKilled"],
      plot: { kind: "bars", measure: { label: "Models killed", kind: "amount", role: "reward" }, groups },
    },
  ];
}

function objectives(plays: readonly PlayResult[]): Figure[] {
  const all = plays.flatMap((play) => play.objectives ?? []);
  const everHeld = new Set(all.filter(({ held }) => held.mean > 0).map(({ name }) => name));
  const isShown = ({ name }: { name: string }): boolean => everHeld.size === 0 || everHeld.has(name);
  const groups = barsPerPlay(plays, (play) =>
    (play.objectives ?? []).filter(isShown).map(({ name, held }) => ({ tag: name, value: held })),
  );
  if (groups.length === 0) return [];
  return [
    {
      id: "objectives",
      title: "Objectives held",
      caption: captioned(
        "How often the play ends with your side holding it.",
        whiskers(plays),
        !all.every(isShown) && "The others are never held.",
      ),
      metrics: ["objectivesHeld"],
      plot: { kind: "bars", measure: chanceOf("reward"), groups },
    },
  ];
}

export function charts(plays: readonly PlayResult[], metrics: readonly Metric[]): Figure[] {
  const called = (wanted: string): Metric | undefined => metrics.find(({ id }) => id === wanted);
  const charges = called("chargeMade")?.isSought ?? false;
  return [
    ...(called("trade") ? [trade(plays)] : []),
    ...kills(plays),
    ...casualties(plays, called("modelsLost")),
    ...(charges || !metrics[0].tell ? chargeFigures(plays, called("chargeAvailable"), charges) : []),
    ...objectives(plays),
  ];
}
