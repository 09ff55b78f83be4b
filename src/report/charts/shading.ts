import type { Band, Shading } from "../../core/figure.ts";
import type { Point } from "../../core/geometry/shape.ts";
import { indexes, type Layer, type Legend, largest, legendOf, SYMBOL_WIDTH } from "./drawing.ts";
import { textWidth } from "./text.ts";
import { SMALL_SIZE, type Theme } from "./theme.ts";

/** A narrower map has its key under it. */
const WIDE = 500;

/** Closed, and all wound the same way. */
export function ringsOf({ boxes }: Band): Point[][] {
  return boxes.map(({ left, right, bottom, top }) => [
    [left, bottom],
    [right, bottom],
    [right, top],
    [left, top],
    [left, bottom],
  ]);
}

/** The pixels that the key takes from the map's width. */
export function keyWidth(shading: Shading | undefined, width: number): number {
  if (!shading?.bands.length || width < WIDE) return 0;
  return largest(shading.bands.map(({ label }) => textWidth(label, SMALL_SIZE))) + SYMBOL_WIDTH.dot;
}

/** The painted ground, with a key of its own. */
export function drawShading(
  shading: Shading | undefined,
  theme: Theme,
  width: number,
): { layers: Layer[]; params: Legend["params"] } {
  if (!shading?.bands.length) return { layers: [], params: [] };
  const { title, bands } = shading;
  const labels = bands.map(({ label }) => label);
  const place =
    width < WIDE ? { orient: "bottom", columns: legendOf(labels, width).legend.columns } : { orient: "right" };
  const legend = {
    title,
    labelExpr: "bands[datum.value]",
    symbolType: "square",
    symbolSize: 220,
    symbolStrokeWidth: 0,
  };
  const values = bands.map((each, band) => ({
    type: "Feature",
    geometry: { type: "MultiPolygon", coordinates: ringsOf(each).map((ring) => [ring]) },
    band,
    name: `${title}: ${each.label}`,
  }));
  const scale = { domain: indexes(bands), range: bands.map((band) => band[theme.name]) };
  const layer = {
    data: { values },
    // Outlined in its own colour, or seams would show between the boxes.
    mark: { type: "geoshape", clip: true, stroke: { expr: "scale('color', datum.band)" }, strokeWidth: 0.6 },
    encoding: {
      color: { field: "band", type: "nominal", scale, legend: { ...legend, ...place } },
      tooltip: { field: "name" },
    },
  } as Layer;
  return { layers: [layer], params: [{ name: "bands", value: labels }] };
}
