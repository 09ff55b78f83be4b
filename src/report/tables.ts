import type { Table } from "../core/figure.ts";
import type { Metric } from "../core/game.ts";
import type { PlayResult, PointResult } from "../core/statistics/result.ts";
import { metricRange, metricValue } from "../core/words/numbers.ts";
import { differs, isUncertain, type Study, tellingMetrics } from "./study.ts";
import { axisTitle, sweptKeys, valueText } from "./sweep.ts";
import type { Words } from "./verdict/words.ts";

/** Up to this many plays stand side by side, with a row for each metric. */
const MOST_SIDE_BY_SIDE = 4;

function meanOf(play: PlayResult, metric: Metric): string {
  return metricValue(metric, play.metrics[metric.id].mean);
}

function intervalOf(play: PlayResult, metric: Metric): string {
  const value = play.metrics[metric.id];
  return value.low < value.high && isUncertain([play], metric) ? metricRange(metric, value) : "";
}

/** A row for each play and sweep point, with the metrics that the verdict names and telling ones up to `most`. */
function rowPerPlay(study: Study, named: readonly Metric[], most: number): Table {
  const keys = sweptKeys(study);
  const metrics = [...new Set([...named, ...tellingMetrics(study)])].slice(0, Math.max(most, named.length));
  const hasNames = keys.length === 0 || study.points[0].plays.length > 1;
  const rowsAt = ({ values, plays }: PointResult): string[][] =>
    plays.map((play) => [
      ...keys.map(({ path }) => valueText(values[path])),
      ...(hasNames ? [play.name] : []),
      ...metrics.map((metric) => meanOf(play, metric)),
    ]);
  const labels = [...keys.map(axisTitle), ...(hasNames ? ["Play"] : [])];
  return {
    title: "The plays",
    columns: [...labels, ...metrics.map(({ label }) => label)],
    rows: study.points.flatMap(rowsAt),
    labels: labels.length,
    needed: labels.length + Math.max(2, named.length),
    intervals: study.plays.map((play) => metrics.map((metric) => intervalOf(play, metric))),
  };
}

function fitsSideBySide({ result, plays }: Study): boolean {
  return !result.points && plays.length <= MOST_SIDE_BY_SIDE;
}

/** The metrics that ever happen, but for costs that never change, in the game's order. */
function tabledMetrics(study: Study): Metric[] {
  const telling = tellingMetrics(study);
  const isIdle = (metric: Metric): boolean =>
    metric.role === "cost" && !differs(study.plays, metric) && !isUncertain(study.plays, metric);
  return study.metrics.filter((metric) => telling.includes(metric) && (telling.length === 1 || !isIdle(metric)));
}

/** The plays' means: side by side when they are few, otherwise a row each with the `most` telling metrics. */
export function playsTable(study: Study, verdict: Words, most: number): Table {
  if (!fitsSideBySide(study)) return rowPerPlay(study, verdict.metrics, most);
  return {
    title: "The plays",
    columns: ["", ...study.plays.map(({ name }) => name)],
    rows: tabledMetrics(study).map((metric) => [metric.label, ...study.plays.map((play) => meanOf(play, metric))]),
    labels: 1,
    intervals: tabledMetrics(study).map((metric) => study.plays.map((play) => intervalOf(play, metric))),
  };
}

/** Keeps `most` rows, and says how many it left out and what gives the rest. */
export function firstRows(table: Table, most: number, whole: string = "--format csv"): { table: Table; note?: string } {
  if (table.rows.length <= most) return { table };
  const note = `The first ${most} of ${table.rows.length.toLocaleString("en-GB")} rows. ${whole} gives them all.`;
  return { table: { ...table, rows: table.rows.slice(0, most) }, note };
}
