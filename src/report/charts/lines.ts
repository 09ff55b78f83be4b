import { boundsOf, type LinePlot, type Measure, type Span, spanOf } from "../../core/figure.ts";
import { exact } from "../../core/words/numbers.ts";
import { shortened } from "../../core/words/text.ts";
import {
  type Canvas,
  type Drawing,
  indexes,
  type Layer,
  legendOf,
  position,
  SYMBOL_WIDTH,
  tickFormat,
  toneOf,
  valueTexts,
  valueTooltip,
} from "./drawing.ts";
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

export const MOST_LINES: number = DASHES.length;
/** Room at the left for the axis. */
const MARGIN = 60;

function isEven(xs: readonly number[]): boolean {
  return xs.every((x, i) => Math.abs(x - xs[0] - i * ((xs[1] ?? 0) - xs[0])) < 1e-9);
}

/** Ticks stand at the very values that were run, when those are few. */
function across(title: string, xs: number[], { theme, width }: Canvas): ReturnType<typeof position> {
  const isSparse = xs.length <= (width - MARGIN) / 42 && isEven(xs);
  const ticks = isSparse
    ? { values: xs }
    : { tickCount: Math.floor(width / 60), tickMinStep: xs.every(Number.isInteger) ? 1 : 0 };
  const labels = {
    title: fitted(title, width - MARGIN, SMALL_SIZE),
    format: ",.6~f",
    labelFlush: 9,
    labelOverlap: true,
  };
  return position(
    { zero: false, nice: false, padding: 10 },
    { ...labels, ...ticks, grid: false, ticks: true, tickColor: theme.line },
  );
}

function upward(measure: Measure, [least, most]: Span): ReturnType<typeof position> {
  const domain = [least, measure.kind === "yesNo" && most > 0.4 ? 1 : most];
  return position({ domain, nice: 5 }, { title: measure.label, tickCount: 5, format: tickFormat(measure) });
}

export function drawLines({ measure, along, lines, thresholds = [], span }: LinePlot, canvas: Canvas): Drawing {
  const { theme, width } = canvas;
  const rows = lines.flatMap(({ label, points }, series) => {
    const line = { name: shortened(label), series };
    return points.map(({ x, value }) => ({
      ...line,
      x,
      at: exact(x),
      ...boundsOf(value),
      ...valueTexts(measure, value),
    }));
  });
  const xs = [...new Set(rows.map(({ x }) => x))];
  const [x, y] = [across(along, xs, canvas)("x"), upward(measure, span ?? spanOf(rows))];
  const labels = lines.map(({ label }) => label);
  const { legend, params } = legendOf(labels, width - MARGIN, SYMBOL_WIDTH.line);
  const shown = lines.length > 1 ? { ...legend, symbolType: "stroke", symbolSize: 560, symbolStrokeWidth: 2.5 } : null;
  const scale = { domain: indexes(lines), range: lines.length > 1 ? [...theme.series] : [toneOf(measure, theme)] };
  const series = { field: "series", type: "nominal", scale, legend: shown } as const;
  const strokeDash = { ...series, scale: { ...scale, range: DASHES } };
  const tooltip = valueTooltip(measure, rows).toSpliced(1, 0, { field: "at", title: "At" });
  const at = { x, y: y("mean") };
  const changes: Layer = {
    data: { values: thresholds.map((x) => ({ x })) },
    mark: { type: "rule", color: theme.soft, strokeDash: [3, 3] },
    encoding: { x },
  };
  const dots: Layer = { mark: { type: "circle", size: 34, opacity: 1 }, encoding: { ...at, fill: series } };
  const layer: Layer[] = [
    ...(thresholds.length > 0 ? [changes] : []),
    { mark: { type: "area", opacity: 0.22 }, encoding: { x, y: y("low"), y2: { field: "high" }, fill: series } },
    { mark: { type: "line", strokeWidth: 2.25, strokeJoin: "round" }, encoding: { ...at, stroke: series, strokeDash } },
    ...(xs.length <= width / 14 ? [dots] : []),
    // A target big enough for a finger.
    { mark: { type: "circle", size: 450, opacity: 0 }, encoding: { ...at, tooltip } },
  ];

  return { height: Math.round(Math.min(340, Math.max(210, width * 0.42))), params, data: { values: rows }, layer };
}
