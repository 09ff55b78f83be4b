import { amount } from "../numbers.ts";
import { shortened } from "../words.ts";
import {
  type Canvas,
  type Drawing,
  indexes,
  type Layer,
  largest,
  legendOf,
  position,
  tickFormat,
  toneOf,
  valueTexts,
  valueTooltip,
} from "./drawing.ts";
import { type Bar, type BarPlot, boundsOf } from "./figure.ts";
import { fitted, textWidth, wrapped } from "./text.ts";
import { SMALL_SIZE, TEXT_SIZE } from "./theme.ts";

const LINE = 17;
const BAR = 18;
const BETWEEN_BARS = 4;
const BETWEEN_GROUPS = 14;
/** In a frame with room to spare, bars grow to at most this many times their usual thickness. */
const MOST_STRETCH = 2.4;

interface Placed {
  readonly bar: Bar;
  readonly label: string;
  readonly top: number;
}

/** Labels stand above their bars, so that a long name takes nothing from the bar's width. */
function laidOut(
  { groups }: BarPlot,
  width: number,
): { labels: { lines: string[]; top: number }[]; bars: Placed[]; height: number } {
  let y = 0;
  const bars: Placed[] = [];
  const labels = groups.map(({ label, bars: own }) => {
    const lines = wrapped(label, width, TEXT_SIZE, 3);
    const top = y + lines.length * LINE + 3;
    bars.push(...own.map((bar, i) => ({ bar, label, top: top + i * (BAR + BETWEEN_BARS) })));
    y = top + own.length * (BAR + BETWEEN_BARS) - BETWEEN_BARS + BETWEEN_GROUPS;
    return { lines, top };
  });
  return { labels, bars, height: y - BETWEEN_GROUPS + 2 };
}

/** The value at the end of the track. */
export function fullBar({ measure, groups, most }: BarPlot): number {
  const highs = groups.flatMap(({ bars }) => bars.map(({ value }) => boundsOf(value).high));
  return measure.kind === "yesNo" ? 1 : (most ?? largest(highs)) || 1;
}

function stackedRows({ legend = [] }: BarPlot, bars: readonly Placed[]): object[] {
  return bars.flatMap(({ bar: { parts = [] }, label, top }) => {
    let to = 0;
    return parts
      .filter((_, i) => legend[i])
      .flatMap((part, series) => {
        to += part;
        const name = `${shortened(label)}: ${legend.filter(Boolean)[series]}`;
        return part > 0 ? [{ name, text: amount(part), series, from: to - part, to, top, bottom: top + BAR }] : [];
      });
  });
}

export function drawBars(plot: BarPlot, { theme, width, height }: Canvas): Drawing {
  const { labels, bars, height: needed } = laidOut(plot, width);
  const tagWidth = Math.min(
    width * 0.3,
    largest(bars.map(({ bar }) => (bar.tag ? textWidth(bar.tag, SMALL_SIZE) + 10 : 0))),
  );
  const rows = bars.map(({ bar, label, top }) => ({
    name: shortened(label, 200) + (bar.tag ? `: ${shortened(bar.tag)}` : ""),
    tag: fitted(bar.tag ?? "", tagWidth - 8, SMALL_SIZE),
    ...boundsOf(bar.value),
    ...valueTexts(plot.measure, bar.value),
    opacity: bar.isMuted ? 0.45 : 1,
    top,
    middle: top + BAR / 2,
    bottom: top + BAR,
  }));
  const valueWidth = largest(rows.map(({ text }) => textWidth(text, TEXT_SIZE))) + 14;
  const range = [tagWidth, { expr: `width - ${Math.ceil(valueWidth)}` }];
  const scale = { domain: [0, fullBar(plot)], range, nice: false };
  const axis = {
    title: plot.measure.label,
    grid: false,
    ticks: true,
    tickColor: theme.line,
    tickCount: Math.max(3, Math.floor((width - tagWidth) / 120)),
    format: tickFormat(plot.measure),
  };
  const x = position(scale, axis);
  const spare = Math.max(0, (height ?? 0) / MOST_STRETCH - needed);
  const y = position({ domain: [needed, -spare], nice: false, zero: false }, null);
  const band = { y: y("top"), y2: { field: "bottom" } };
  const tooltip = valueTooltip(plot.measure, rows);
  const names = plot.legend ?? [];
  const { legend, params } = legendOf(
    names.filter((name) => name !== undefined),
    width,
  );
  const series = {
    field: "series",
    type: "nominal",
    scale: { domain: indexes(names.filter(Boolean)), range: theme.parts.filter((_, i) => names[i]) },
    legend: { ...legend, symbolType: "square" },
  } as const;

  const filled: Layer = plot.legend
    ? {
        data: { values: stackedRows(plot, bars) },
        mark: "rect",
        encoding: { ...band, x: x("from"), x2: { field: "to" }, fill: series, tooltip: tooltip.slice(0, 2) },
      }
    : {
        mark: { type: "rect", fill: toneOf(plot.measure, theme), cornerRadius: 2 },
        encoding: {
          ...band,
          x: x("mean"),
          x2: { datum: 0 },
          opacity: { field: "opacity", type: "quantitative", scale: null },
          tooltip,
        },
      };
  const whiskers = {
    values: rows.filter(({ low, high }) => high - low > scale.domain[1] / 800),
  };
  const cap = (field: string): Layer => ({
    data: whiskers,
    mark: { type: "tick", orient: "vertical", color: theme.ink, size: 8, thickness: 1, opacity: 1 },
    encoding: { x: x(field), y: y("middle"), tooltip },
  });
  const words = { type: "text", baseline: "middle" } as const;
  const lines = labels.flatMap(({ lines, top }) =>
    lines.map((line, i) => ({ line, top, rise: (lines.length - i) * LINE - 6 })),
  );
  return {
    height: needed,
    params,
    data: { values: rows },
    layer: [
      {
        mark: { type: "rect", fill: theme.track, cornerRadius: 2, x: range[0], x2: range[1] },
        encoding: { ...band, tooltip },
      },
      filled,
      {
        data: whiskers,
        mark: { type: "rule", color: theme.ink },
        encoding: { x: x("low"), x2: { field: "high" }, y: y("middle"), tooltip },
      },
      cap("low"),
      cap("high"),
      {
        mark: { ...words, align: "right", x: "width", fontWeight: 600 },
        encoding: { y: y("middle"), text: { field: "text" }, tooltip },
      },
      {
        mark: { ...words, align: "left", x: 0, color: theme.soft, fontSize: SMALL_SIZE },
        encoding: { y: y("middle"), text: { field: "tag" } },
      },
      {
        data: { values: lines },
        mark: { ...words, align: "left", x: 0, dy: { expr: "-datum.rise" } },
        encoding: { y: y("top"), text: { field: "line" } },
      },
    ],
  };
}
