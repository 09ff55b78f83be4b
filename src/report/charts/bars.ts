import type { BarPlot } from "../../core/figure.ts";
import { type BarLayout, type BarRow, layOutBars, trackOf } from "./bar-layout.ts";
import {
  type Canvas,
  type Drawing,
  indexes,
  type Layer,
  type Legend,
  largest,
  legendOf,
  position,
  tickFormat,
  valueTooltip,
} from "./drawing.ts";
import { textWidth } from "./text.ts";
import { SMALL_SIZE, TEXT_SIZE, type Theme } from "./theme.ts";

/** In a frame with room to spare, bars grow to at most this many times their usual thickness. */
const MOST_STRETCH = 2.4;

/** What every layer of the plot is drawn with. */
interface Pen {
  readonly x: ReturnType<typeof position>;
  readonly y: ReturnType<typeof position>;
  readonly tooltip: ReturnType<typeof valueTooltip>;
  readonly theme: Theme;
}

function solidBars({ x, y, tooltip, theme }: Pen): Layer {
  const fill = { condition: { test: "datum.isRisk", value: theme.risk }, value: theme.reward };
  const opacity = { field: "opacity", type: "quantitative", scale: null } as const;
  return {
    mark: { type: "rect", cornerRadius: 2 },
    encoding: { x: x("mean"), x2: { datum: 0 }, y: y("top"), y2: { field: "bottom" }, fill, opacity, tooltip },
  };
}

function stackedBars(
  { legend: names = [] }: BarPlot,
  { pieces }: BarLayout,
  { legend }: Legend,
  { x, y, tooltip, theme }: Pen,
): Layer {
  const scale = { domain: indexes(names.filter(Boolean)), range: theme.parts.filter((_, i) => names[i]) };
  const fill = { field: "series", type: "nominal", scale, legend: { ...legend, symbolType: "square" } } as const;
  const edges = { x: x("from"), x2: { field: "to" }, y: y("top"), y2: { field: "bottom" } };
  // A piece has no interval of its own.
  return { data: { values: pieces }, mark: "rect", encoding: { ...edges, fill, tooltip: tooltip.slice(0, 2) } };
}

/** Left off where they would be under a pixel long. */
function whiskers(rows: readonly BarRow[], full: number, { x, y, tooltip, theme }: Pen): Layer[] {
  const data = { values: rows.filter(({ low, high }) => high - low > full / 800) };
  const across = { y: y("middle"), tooltip };
  const cap = { type: "tick", orient: "vertical", color: theme.ink, size: 8, thickness: 1, opacity: 1 } as const;
  return [
    { data, mark: { type: "rule", color: theme.ink }, encoding: { ...across, x: x("low"), x2: { field: "high" } } },
    { data, mark: cap, encoding: { ...across, x: x("low") } },
    { data, mark: cap, encoding: { ...across, x: x("high") } },
  ];
}

function words({ lines }: BarLayout, { y, tooltip, theme }: Pen): Layer[] {
  const left = { type: "text", baseline: "middle", align: "left", x: 0 } as const;
  return [
    {
      mark: { ...left, align: "right", x: "width", fontWeight: 600 },
      encoding: { y: y("middle"), text: { field: "text" }, tooltip },
    },
    {
      mark: { ...left, color: theme.soft, fontSize: SMALL_SIZE },
      encoding: { y: y("middle"), text: { field: "tag" } },
    },
    {
      data: { values: lines },
      mark: { ...left, dy: { expr: "-datum.rise" } },
      encoding: { y: y("top"), text: { field: "line" } },
    },
  ];
}

export function drawBars(plot: BarPlot, { theme, width, height: frame = 0 }: Canvas): Drawing {
  const layout = layOutBars(plot, width);
  const { rows, tagWidth, height } = layout;
  const [least, most] = trackOf(plot);
  const end = { expr: `width - ${Math.ceil(largest(rows.map(({ text }) => textWidth(text, TEXT_SIZE)))) + 14}` };
  const ticks = { ticks: true, tickColor: theme.line, tickCount: Math.max(3, Math.floor((width - tagWidth) / 120)) };
  const axis = { title: plot.measure.label, grid: false, format: tickFormat(plot.measure), ...ticks };
  const spare = Math.max(0, frame / MOST_STRETCH - height);
  const pen: Pen = {
    x: position({ domain: [least, most], range: [tagWidth, end], nice: false }, axis),
    y: position({ domain: [height, -spare], nice: false, zero: false }, null),
    tooltip: valueTooltip(plot.measure, rows),
    theme,
  };
  const track: Layer = {
    mark: { type: "rect", fill: theme.track, cornerRadius: 2, x: tagWidth, x2: end },
    encoding: { y: pen.y("top"), y2: { field: "bottom" }, tooltip: pen.tooltip },
  };
  const zero: Layer = {
    mark: { type: "rule", color: theme.soft },
    encoding: { x: { datum: 0 }, y: pen.y("top"), y2: { field: "bottom" } },
  };
  const legend = legendOf(plot.legend?.filter((name) => name !== undefined) ?? [], width);
  const bars = plot.legend ? stackedBars(plot, layout, legend, pen) : solidBars(pen);
  return {
    height,
    params: legend.params,
    data: { values: rows },
    layer: [track, bars, ...(least < 0 ? [zero] : []), ...whiskers(rows, most - least, pen), ...words(layout, pen)],
  };
}
