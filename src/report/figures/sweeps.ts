import { type Figure, type HeatPlot, type LinePlot, type Span, spanOf } from "../../core/figure.ts";
import type { Metric } from "../../core/game.ts";
import type { Estimate, PointResult } from "../../core/statistics/result.ts";
import { capitalised, listed, shortened } from "../../core/words/text.ts";
import { MOST_LINES } from "../charts/lines.ts";
import { differs, featuredPoint, featuredWords, type Study, tellingMetrics } from "../study.ts";
import { axisTitle, keysByAxis, type Slice, type SweptKey, slicesBy, sortedAlong, valueText } from "../sweep.ts";
import { choicesOf } from "../verdict/choices.ts";
import { rankingOf } from "../verdict/comparison.ts";
import { judgeOf, separates } from "../verdict/judge.ts";
import { stretchesOf, stretchesText } from "../verdict/thresholds.ts";
import type { Verdict } from "../verdict.ts";
import { captioned, hasMargins, howToRead, idOf, whiskers } from "./parts.ts";
import { metricBars, tradeOff } from "./plays.ts";

const MOST_METRICS = 4;
const MOST_PANELS = 6;
const MOST_BARS = 36;
/** A second key with more values than this makes a heat map. */
const MOST_COLOURS = 6;

/** One play along the first key, with the other keys fixed. */
interface Series {
  readonly label: string;
  readonly play: number;
  readonly points: readonly PointResult[];
}

/** The series that share a chart. */
interface Panel {
  /** What they have in common, if that tells this chart from another. */
  readonly label: string;
  /** The swept keys that tell them apart; none when they are the plays. */
  readonly keys: readonly SweptKey[];
  readonly isHeat: boolean;
  readonly series: readonly Series[];
}

function joined(...labels: string[]): string {
  return labels.filter(Boolean).join(", ");
}

/** Colours tell plays apart when one key is swept, and otherwise a second key's values, with a chart for each play. */
function panelsOf({ points }: Study, [key, ...others]: readonly SweptKey[]): Panel[] {
  const names = points[0].plays.map(({ name }) => shortened(name));
  const seriesOf = (slice: Slice, play: number, label: string): Series => ({
    label,
    play,
    points: sortedAlong(key, slice.points),
  });
  const slices = slicesBy(others, points);
  if (slices.length === 1) {
    const series = names.map((name, play) => seriesOf(slices[0], play, name));
    return [{ label: "", keys: [], isHeat: names.length > MOST_LINES, series }];
  }
  const [inner, outer] = slices.length <= MOST_COLOURS ? [others, []] : [others.slice(0, 1), others.slice(1)];
  const isHeat = inner[0].count > MOST_COLOURS;
  return slicesBy(outer, points).flatMap((group) => {
    const rows = slicesBy(
      inner,
      isHeat && inner[0].isNumeric ? sortedAlong(inner[0], group.points).toReversed() : group.points,
    );
    const labelOf = (row: Slice): string =>
      isHeat ? valueText(row.points[0].values[inner[0].path]) : capitalised(row.label);
    return names.map((name, play) => ({
      label: joined(names.length > 1 ? name : "", group.label),
      keys: inner,
      isHeat,
      series: rows.map((row) => seriesOf(row, play, labelOf(row))),
    }));
  });
}

function estimatesOf({ play, points }: Series, { id }: Metric): Estimate[] {
  return points.map(({ plays }) => plays[play].metrics[id]);
}

function isBlank({ series }: Panel, metric: Metric): boolean {
  return series.every((row) => estimatesOf(row, metric).every(({ mean }) => mean === 0));
}

/** Charts of one metric share a scale. */
function scaleOf({ plays }: Study, { id }: Metric): Span {
  return spanOf(plays.map((play) => play.metrics[id]));
}

function heatOf(study: Study, key: SweptKey, { keys, series }: Panel, metric: Metric): HeatPlot {
  return {
    kind: "heat",
    measure: metric,
    columns: { title: axisTitle(key), labels: series[0].points.map(({ values }) => valueText(values[key.path])) },
    rows: { title: keys.map(axisTitle).join(", ") || "Play", labels: series.map(({ label }) => label) },
    cells: series.map((row) => estimatesOf(row, metric)),
    span: scaleOf(study, metric),
  };
}

function linesOf(key: SweptKey, { series }: Panel, metric: Metric): LinePlot {
  const lines = series.map((line) => ({
    label: line.label,
    points: estimatesOf(line, metric).map((value, i) => ({ x: Number(line.points[i].values[key.path]), value })),
  }));
  return { kind: "lines", measure: metric, along: axisTitle(key), lines };
}

/** Marks where a play takes the lead, when the lines are the plays. */
function thresholdsOf(
  study: Study,
  key: SweptKey,
  { keys, series }: Panel,
  metric: Metric,
): { thresholds: number[]; words: string } {
  const isRanked = keys.length === 0 && metric.better && choicesOf(study)[0]?.length === series.length;
  const stretches = isRanked ? stretchesOf(study, series[0].points, metric, judgeOf(study)) : [];
  if (stretches.length < 2 || stretches.length > 5) return { thresholds: [], words: "" };
  const xs = stretches.map(({ points }) => points.map(({ values }) => Number(values[key.path])));
  const thresholds = xs.slice(1).map(([first], i) => (first + xs[i][xs[i].length - 1]) / 2);
  return { thresholds, words: `Dashes mark where the answer changes: ${stretchesText(key, stretches)}.` };
}

function panelFigure(study: Study, key: SweptKey, panel: Panel, metric: Metric): Pick<Figure, "caption" | "plot"> {
  const { series } = panel;
  if (key.isNumeric && !panel.isHeat) {
    const { thresholds, words } = thresholdsOf(study, key, panel, metric);
    return {
      caption: captioned(howToRead(metric), hasMargins(study.plays) && "Bands are 95% intervals.", words),
      plot: {
        ...linesOf(key, panel, metric),
        thresholds,
        span: scaleOf(study, metric),
      },
    };
  }
  if (panel.isHeat || series.length * key.count > MOST_BARS)
    return { caption: howToRead(metric), plot: heatOf(study, key, panel, metric) };
  const tags = series[0].points.map(({ values }) => valueText(values[key.path]));
  const groups = series.map((row) => ({
    label: row.label,
    bars: estimatesOf(row, metric).map((value, i) => ({ tag: tags[i], value })),
  }));
  return {
    caption: captioned(howToRead(metric), whiskers(study.plays)),
    plot: { kind: "bars", measure: metric, groups, span: scaleOf(study, metric) },
  };
}

/** Those that the verdict names, then up to `most` in all that the sweep moves. */
function sweptMetrics(study: Study, verdict: Verdict, most: number): Metric[] {
  const byPlay = study.points[0].plays.map((_, play) => study.points.map(({ plays }) => plays[play]));
  const beats = judgeOf(study);
  const moving = tellingMetrics(study).filter(
    (metric) => metric.role && byPlay.some((plays) => separates(metric, plays, beats)),
  );
  return [...new Set([...verdict.metrics, ...moving])].slice(0, Math.max(most, verdict.metrics.length));
}

/** A cost that each play pays whatever is swept needs no axis for the sweep. */
function isFixedCost({ points }: Study, metric: Metric): boolean {
  const isFixed = (place: number): boolean =>
    !differs(
      points.map(({ plays }) => plays[place]),
      metric,
    );
  return metric.role === "cost" && points[0].plays.every((_, place) => isFixed(place));
}

/** A chart of each chosen or telling metric against the swept values, and any trade-off at the featured point. */
export function sweepFigures(study: Study, verdict: Verdict, chosen: readonly Metric[]): Figure[] {
  const keys = keysByAxis(study);
  const panels = panelsOf(study, keys);
  const left = panels.length > MOST_PANELS ? ` Only ${MOST_PANELS} of ${panels.length} such charts are drawn.` : "";
  const telling = sweptMetrics(study, verdict, panels.length > 2 ? 2 : MOST_METRICS);
  const metrics = [...chosen, ...telling.filter(({ id }) => !chosen.some((metric) => metric.id === id))];
  const fixed = metrics.filter((metric) => !chosen.includes(metric) && isFixedCost(study, metric));
  const swept = metrics
    .filter((metric) => !fixed.includes(metric))
    .flatMap((metric) =>
      panels.slice(0, MOST_PANELS).flatMap((panel, i) => {
        if (isBlank(panel, metric) && !panels.slice(0, MOST_PANELS).every((other) => isBlank(other, metric))) return [];
        const { caption, plot } = panelFigure(study, keys[0], panel, metric);
        const by = listed(
          [keys[0], ...panel.keys].map(({ label }) => label),
          3,
        );
        const title = `${metric.label}, by ${by}${panel.label && `: ${panel.label}`}`;
        return {
          id: `sweep-${idOf(metric)}${panels.length > 1 ? `-${i + 1}` : ""}`,
          title,
          caption: caption + left,
          plot,
        };
      }),
    );
  const { plays } = study.points[featuredPoint(study)];
  const choice = choicesOf(study)
    .at(0)
    ?.map((place) => plays[place]);
  const traded = tradeOff(choice && rankingOf(study, choice, judgeOf(study)).outcome);
  return [
    ...swept,
    ...traded.map((figure) => ({ ...figure, caption: `${figure.caption} ${featuredWords(study)}` })),
    ...fixed.map((metric) => metricBars(plays, metric)),
  ];
}
