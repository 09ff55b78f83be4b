import Papa from "papaparse";
import type { Metric } from "../core/game.ts";
import type { Estimate, PlayResult } from "../core/statistics/result.ts";
import { plain } from "../core/words/text.ts";
import type { Run } from "./run.ts";
import { studyOf } from "./study.ts";

/** The unit (none for the whole play), the metric, and its mean and bounds. */
type Observation = [string, string, number, number?, number?];

function observationsOf(play: PlayResult, metrics: readonly Metric[]): Observation[] {
  const observed = (unit: string, metric: string, { mean, low, high }: Estimate): Observation => [
    unit,
    metric,
    mean,
    low,
    high,
  ];
  const metricsOf = (unit: string, values: PlayResult["metrics"]): Observation[] =>
    metrics.filter(({ id }) => id in values).map(({ id }) => observed(unit, id, values[id]));
  return [
    ...metricsOf("", play.metrics),
    ...Object.entries(play.lossesByCause ?? {}).map(
      ([cause, mean]): Observation => ["", `lossesByCause.${cause}`, mean, undefined, undefined],
    ),
    ...(play.objectives ?? []).map(({ name, held }) => observed("", `objectives.${name}`, held)),
    ...(play.units?.length === 1 ? [] : (play.units ?? [])).flatMap((unit) => metricsOf(unit.name, unit.metrics)),
  ];
}

function cellOf(value: unknown): unknown {
  if (typeof value === "string") return plain(value);
  return typeof value === "object" ? JSON.stringify(value) : value;
}

/**
 * Text that a spreadsheet would take for a formula gets an apostrophe in front. Without the byte-order mark, Excel
 * misreads accents.
 */
export function csvText(rows: readonly (readonly unknown[])[]): string {
  const cells = rows.map((row) => row.map(cellOf));
  return `${Papa.BYTE_ORDER_MARK}${Papa.unparse(cells, { escapeFormulae: /^\s*[=+\-@]/ })}\r\n`;
}

/** One row for each number. */
export function csvOf({ scenario, result }: Run): string {
  const { game, points } = studyOf(scenario, result);
  // Each row already says which rules it was played under.
  const swept = scenario.swept.filter((path) => path !== "rules");
  const rows = points.flatMap(({ values, plays }, point) =>
    plays.flatMap((play, i) => {
      const start = [
        result.title,
        scenario.points[point].plays[i].rules,
        result.seed,
        result.trials,
        ...swept.map((path) => values[path]),
        play.name,
      ];
      return observationsOf(play, game.metrics).map((observation) => [...start, ...observation]);
    }),
  );
  const header = [
    "title",
    "rules",
    "seed",
    "trials",
    ...swept.map(plain),
    "play",
    "unit",
    "metric",
    "mean",
    "low",
    "high",
  ];
  return csvText([header, ...rows]);
}
