import Papa from "papaparse";
import type { Observation } from "../core/figure.ts";
import type { Game } from "../core/game.ts";
import type { PlayResult } from "../core/statistics/result.ts";
import { plain } from "../core/words/text.ts";
import type { Run } from "./run.ts";
import { studyOf } from "./study.ts";

function observationsOf(game: Game, play: PlayResult): unknown[][] {
  const metrics: Observation[] = Object.entries(play.metrics).map(([metric, value]) => ({ metric, value }));
  return [...metrics, ...(game.figures?.observations(play) ?? [])].map(({ unit = "", metric, value }) => [
    unit,
    metric,
    ...(typeof value === "number" ? [value, undefined, undefined] : [value.mean, value.low, value.high]),
  ]);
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
        ...(result.exact ? ["", "exact"] : [result.seed, result.trials]),
        ...swept.map((path) => values[path]),
        play.name,
      ];
      return observationsOf(game, play).map((observation) => [...start, ...observation]);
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
