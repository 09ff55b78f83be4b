import { exact } from "../numbers.ts";
import { shortened } from "../words.ts";
import {
  type Canvas,
  type Drawing,
  indexes,
  type Layer,
  largest,
  legendOf,
  position,
  SYMBOL_WIDTH,
  tickFormat,
  toneOf,
  valueTexts,
  valueTooltip,
} from "./drawing.ts";
import { boundsOf, type LinePlot } from "./figure.ts";
import { fitted } from "./text.ts";
import { SMALL_SIZE } from "./theme.ts";

/** One for each colour, so that lines can be told apart in grey, and where they lie on top of each other. */
const DASHES = [
  [1, 0],
  [7, 4],
  [2, 3],
  [10, 3, 2, 3],
  [4, 4],
  [12, 4],
  [2, 6],
  [6, 2, 2, 2, 2, 2],
];

export const MOST_LINES = DASHES.length;
/** Room at the left for the axis. */
const MARGIN = 60;

export function drawLines(
  { measure, along, lines, thresholds = [], most }: LinePlot,
  { theme, width }: Canvas,
): Drawing {
  const rows = lines.flatMap(({ label, points }, series) =>
    points.map(({ x, value }) => ({
      name: shortened(label),
      series,
      x,
      at: exact(x),
      ...boundsOf(value),
      ...valueTexts(measure, value),
    })),
  );
  const xs = [...new Set(rows.map(({ x }) => x))];
  const isSparse = xs.length <= (width - MARGIN) / 42;
  const ticks =
    isSparse && isEven(xs)
      ? { values: xs }
      : { tickCount: Math.floor(width / 60), tickMinStep: xs.every(Number.isInteger) ? 1 : 0 };
  const x = position(
    { zero: false, nice: false, padding: 10 },
    {
      title: fitted(along, width - MARGIN, SMALL_SIZE),
      grid: false,
      ticks: true,
      tickColor: theme.line,
      format: ",.6~f",
      labelFlush: 9,
      labelOverlap: true,
      ...ticks,
    },
  )("x");
  const top = most ?? largest(rows.map(({ high }) => high));
  const y = position(
    { domain: [0, measure.kind === "yesNo" && top > 0.4 ? 1 : top || 1], nice: 5 },
    {
      title: measure.label,
      tickCount: 5,
      format: tickFormat(measure),
    },
  );
  const { legend, params } = legendOf(
    lines.map(({ label }) => label),
    width - MARGIN,
    SYMBOL_WIDTH.line,
  );
  const shown = lines.length > 1 ? { ...legend, symbolType: "stroke", symbolSize: 560, symbolStrokeWidth: 2.5 } : null;
  const scale = { domain: indexes(lines), range: lines.length > 1 ? [...theme.series] : [toneOf(measure, theme)] };
  const series = { field: "series", type: "nominal", scale, legend: shown } as const;

  const [name, ...values] = valueTooltip(measure, rows);
  const marks: Layer = {
    data: { values: thresholds.map((x) => ({ x })) },
    mark: { type: "rule", color: theme.soft, strokeDash: [3, 3] },
    encoding: { x },
  };
  return {
    height: Math.round(Math.min(340, Math.max(210, width * 0.42))),
    params,
    data: { values: rows },
    layer: [
      ...(thresholds.length > 0 ? [marks] : []),
      { mark: { type: "area", opacity: 0.22 }, encoding: { x, y: y("low"), y2: { field: "high" }, fill: series } },
      {
        mark: { type: "line", strokeWidth: 2.25, strokeJoin: "round" },
        encoding: {
          x,
          y: y("mean"),
          stroke: series,
          strokeDash: { ...series, scale: { ...scale, range: DASHES } },
        },
      },
      ...(xs.length <= width / 14
        ? [{ mark: { type: "circle", size: 34, opacity: 1 }, encoding: { x, y: y("mean"), fill: series } } as const]
        : []),
      // A target big enough for a finger.
      {
        mark: { type: "circle", size: 450, opacity: 0 },
        encoding: { x, y: y("mean"), tooltip: [name, { field: "at", title: "At" }, ...values] },
      },
    ],
  };
}

function isEven(xs: readonly number[]): boolean {
  return xs.every((x, i) => Math.abs(x - xs[0] - i * ((xs[1] ?? 0) - xs[0])) < 1e-9);
}
