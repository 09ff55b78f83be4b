import type { Figure, Measure } from "../../core/figure.ts";
import type { Metric } from "../../core/game.ts";
import type { PlayResult } from "../../core/statistics/result.ts";
import { exact } from "../../core/words/numbers.ts";
import { midSentence, namesOf } from "../../core/words/text.ts";
import { MOST_LINES } from "../charts/lines.ts";
import { differs, everHappens, isUncertain, type Study, tellingMetrics } from "../study.ts";
import type { Outcome } from "../verdict/judge.ts";
import type { Verdict } from "../verdict.ts";
import { barsPerPlay, captioned, howToRead, idOf, whiskers } from "./parts.ts";

const MOST_OTHER_METRICS = 4;

/** Every whole number up to the worst case when those are few, or else the values that occurred. */
function lossSteps(plays: readonly PlayResult[], { id }: Metric): number[] {
  const seen = [...new Set(plays.flatMap((play) => (play.metrics[id].distribution ?? []).map(({ value }) => value)))];
  const most = seen.reduce((a, b) => Math.max(a, b));
  if (most <= 250 && seen.every(Number.isInteger)) return Array.from({ length: most }, (_, i) => i + 1);
  return seen.filter((value) => value > 0).sort((a, b) => a - b);
}

function atLeast(study: Study, metric: Metric): Figure[] {
  const plays = study.plays.filter((play) => everHappens([play], metric));
  const spared = study.plays.filter((play) => !plays.includes(play));
  const steps = lossSteps(plays, metric);
  if (steps.length < 2) return [];
  const chances = plays.map(({ metrics }) =>
    steps.map((step) =>
      (metrics[metric.id].distribution ?? []).reduce((sum, { value, share }) => sum + (value >= step ? share : 0), 0),
    ),
  );
  const measure: Measure = { label: "Chance of at least this many", kind: "yesNo", role: "risk" };
  const lines = plays.map(({ name }, i) => ({
    label: name,
    points: steps.map((x, step) => ({ x, value: chances[i][step] })),
  }));
  const rows = { title: "Play", labels: plays.map(({ name }) => name) };
  return [
    {
      id: "at-least",
      metrics: [metric.id],
      title: `The chance of at least N ${midSentence(metric.label)}${plays.length === 1 && spared.length > 0 ? `: ${namesOf(plays)}` : ""}`,
      caption: `How often it comes to each number or more.${spared.length > 0 ? ` None in ${namesOf(spared)}.` : ""}`,
      plot:
        plays.length <= MOST_LINES
          ? { kind: "lines", measure, along: metric.label, lines }
          : {
              kind: "heat",
              measure,
              rows,
              columns: { title: metric.label, labels: steps.map(exact) },
              cells: chances,
              span: [0, 1],
            },
    },
  ];
}

export function tradeOff(outcome?: Outcome): Figure[] {
  if (outcome?.kind !== "tradeOff") return [];
  const { plays } = outcome;
  const [y, x] = outcome.sides.map(({ metric }) => metric);
  const corner = `${y.better === "higher" ? "top" : "bottom"} ${x.better === "higher" ? "right" : "left"}`;
  // Where labels would collide the earlier keeps its own, so the leaders go first.
  const points = [...new Set([...outcome.sides.map((side) => side.plays[0]), ...plays])].map(({ name, metrics }) => ({
    label: name,
    x: metrics[x.id],
    y: metrics[y.id],
  }));
  const title = x.role === y.role ? "The trade-off" : "Risk against reward";
  return [
    {
      id: "trade-off",
      title,
      caption: `Each dot is a play${plays.length > MOST_LINES ? ", named where there is room" : ""}. The ${corner} is best.`,
      plot: { kind: "scatter", x, y, points },
    },
  ];
}

export function metricBars(plays: readonly PlayResult[], metric: Metric): Figure {
  const groups = barsPerPlay(plays, (play) => [{ value: play.metrics[metric.id] }]);
  const caption = isUncertain(plays, metric)
    ? captioned(howToRead(metric), whiskers(plays))
    : "The dice have no say in it.";
  return {
    id: idOf(metric),
    title: metric.label,
    caption,
    metrics: [metric.id],
    plot: { kind: "bars", measure: metric, groups },
  };
}

/** Charts that compare the plays of a run with no sweep, in the order in which the verdict names their metrics. */
export function playFigures(study: Study, verdict: Verdict): Figure[] {
  const { plays, metrics, game } = study;
  const own = game.figures?.charts(plays, metrics) ?? [];
  const telling = tellingMetrics(study);
  const saying = telling.filter((metric) => differs(plays, metric) || isUncertain(plays, metric));
  // A game with charts of its own gets only those others that the verdict names.
  const unnamed = game.figures ? [] : (saying.length > 0 ? saying : telling.slice(0, 1)).slice(0, MOST_OTHER_METRICS);
  const bars = [...new Set([...verdict.metrics, ...unnamed])]
    .filter(({ id }) => !own.some((figure) => figure.metrics?.includes(id)))
    .map((metric) => metricBars(plays, metric));
  const loss = metrics.find(
    (metric) => metric.role === "risk" && metric.kind === "amount" && isUncertain(plays, metric),
  );
  const placeOf = (figure: Figure): number => {
    const place = verdict.metrics.findIndex(({ id, role }) => role !== "cost" && figure.metrics?.includes(id));
    return place < 0 ? verdict.metrics.length : place;
  };
  const figures = [...own, ...bars, ...(loss ? atLeast(study, loss) : [])];
  return [...tradeOff(verdict.outcome), ...figures.sort((a, b) => placeOf(a) - placeOf(b))];
}
