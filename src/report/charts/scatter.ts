import type { Measure, ScatterPlot } from "../../core/figure.ts";
import { type Box, centreOf } from "../../core/geometry/shape.ts";
import type { Estimate } from "../../core/statistics/result.ts";
import { metricValue } from "../../core/words/numbers.ts";
import { listed, shortened } from "../../core/words/text.ts";
import { type Canvas, type Drawing, largest, position, tickFormat } from "./drawing.ts";
import { boxAround, meet, spotFor } from "./labels.ts";
import { fitted, textWidth } from "./text.ts";
import { TEXT_SIZE } from "./theme.ts";

const MARGIN = 60;
const DOT = 16;
/** Keeps dots at the ends of an axis clear of the frame. */
const INSET = 0.07;

/** From zero, unless that would leave every dot in one corner. */
function domainOf(measure: Measure, values: readonly Estimate[]): [number, number] {
  const [low, high] = [-largest(values.map(({ low }) => -low)), largest(values.map(({ high }) => high))];
  const room = (high - low) * 0.2;
  const least = low > high / 2 && room > 0 ? low - room : Math.min(0, low);
  const most =
    Math.min(measure.kind === "yesNo" ? 1 : Infinity, Math.max(0, high) + (least > 0 ? room : 0)) || +(least === 0);
  return [least - (most - least) * INSET, most + (most - least) * INSET];
}

function along(measure: Measure, domain: number[]): ReturnType<typeof position> {
  return position(
    { domain, nice: false },
    { title: measure.label, tickCount: 4, format: tickFormat(measure), labelFlush: false },
  );
}

export function drawScatter(plot: ScatterPlot, { theme, width, height: frameHeight }: Canvas): Drawing {
  const height = Math.round(Math.min(330, Math.max(240, width * 0.42)));
  const [xDomain, yDomain] = (["x", "y"] as const).map((side) =>
    domainOf(
      plot[side],
      plot.points.map((point) => point[side]),
    ),
  );
  const frame: Box = { left: 0, right: width - MARGIN, bottom: 0, top: frameHeight ?? height };
  const [xUnit, yUnit] = [(xDomain[1] - xDomain[0]) / frame.right, (yDomain[1] - yDomain[0]) / frame.top];
  const dots = plot.points.map(({ x, y }) =>
    boxAround([(x.mean - xDomain[0]) / xUnit, (y.mean - yDomain[0]) / yUnit], DOT, DOT),
  );
  const taken = [...dots];
  const labels = dots.flatMap((dot, i) => {
    // Dots on top of each other share a label.
    const core = boxAround(centreOf(dot), 1, 1);
    const here = plot.points.filter((_, other) => meet(core, dots[other]));
    if (here[0] !== plot.points[i]) return [];
    const label = fitted(
      listed(
        here.map((point) => shortened(point.label)),
        3,
      ),
      Math.min(280, frame.right * 0.8),
      TEXT_SIZE,
    );
    const spot = spotFor({ beside: dot, width: textWidth(label, TEXT_SIZE), height: TEXT_SIZE + 4 }, frame, taken);
    if (!spot) return [];
    taken.push(spot);
    const [x, y] = centreOf(spot);
    return [{ label, x: xDomain[0] + x * xUnit, y: yDomain[0] + y * yUnit }];
  });
  const rows = plot.points.map(({ label, x, y }) => ({
    name: shortened(label),
    ...{ x: x.mean, xLow: x.low, xHigh: x.high, xText: `${plot.x.label}: ${metricValue(plot.x, x.mean)}` },
    ...{ y: y.mean, yLow: y.low, yHigh: y.high, yText: `${plot.y.label}: ${metricValue(plot.y, y.mean)}` },
  }));

  const [x, y] = [along(plot.x, xDomain), along(plot.y, yDomain)];
  const tooltip = [
    { field: "name", title: "title" },
    { field: "yText", title: "Up" },
    { field: "xText", title: "Across" },
  ];
  const whisker = { type: "rule", color: theme.reward } as const;
  return {
    height,
    data: { values: rows },
    layer: [
      { mark: whisker, encoding: { x: x("xLow"), x2: { field: "xHigh" }, y: y("y") } },
      { mark: whisker, encoding: { y: y("yLow"), y2: { field: "yHigh" }, x: x("x") } },
      {
        mark: { type: "circle", size: 150, opacity: 1, fill: theme.reward, stroke: theme.surface, strokeWidth: 1 },
        encoding: { x: x("x"), y: y("y"), tooltip },
      },
      {
        data: { values: labels },
        mark: { type: "text", baseline: "middle" },
        encoding: { x: x("x"), y: y("y"), text: { field: "label" } },
      },
    ],
  };
}
