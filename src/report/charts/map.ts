import type { MapPlot, MapRole, MapScene } from "../../core/figure.ts";
import type { Point } from "../../core/geometry/shape.ts";
import { type Box, centreOf } from "../../core/geometry/shape.ts";
import { type Canvas, type Drawing, indexes, type Layer, type Legend, legendOf } from "./drawing.ts";
import { boxAround } from "./labels.ts";
import { gridStep, namesOnMap, type Patch, patchesOf, rolesOf } from "./map-parts.ts";
import { drawShading, keyWidth } from "./shading.ts";
import { SMALL_SIZE, type Theme } from "./theme.ts";

const INSET = 12;
/** A legend's symbol. */
const ARROW = "M-1.2 -0.18H0.2V-0.65L1.2 0L0.2 0.65V0.18H-1.2Z";
/** Wider than any view. */
const SURROUND_INCHES = 1000;

function feature(type: string, coordinates: unknown): object {
  return { type: "Feature", geometry: { type, coordinates } };
}

function multiples(step: number, from: number, to: number): number[] {
  const first = Math.max(1, Math.floor(from / step));
  return Array.from({ length: Math.max(0, Math.ceil(to / step) - first) }, (_, i) => (first + i) * step);
}

/** The table's edge, or a ring that far outside it. */
function edgeOf({ width, depth }: MapScene, margin: number = 0): Point[] {
  return [
    [-margin, -margin],
    [width + margin, -margin],
    [width + margin, depth + margin],
    [-margin, depth + margin],
    [-margin, -margin],
  ];
}

function tableLayers(scene: MapScene, view: Box, step: number, theme: Theme): Layer[] {
  const { width, depth } = scene;
  const grid = [
    ...multiples(step, view.left, Math.min(width, view.right + step)).map((x) => [
      [x, 0],
      [x, depth],
    ]),
    ...multiples(step, view.bottom, Math.min(depth, view.top + step)).map((y) => [
      [0, y],
      [width, y],
    ]),
  ];
  const mark = { type: "geoshape", clip: true } as const;
  return [
    {
      data: { values: [feature("Polygon", [edgeOf(scene)])] },
      mark: { ...mark, fill: theme.track },
    },
    {
      data: { values: [feature("MultiLineString", grid)] },
      mark: { ...mark, filled: false, stroke: theme.line, strokeWidth: 0.6 },
    },
  ];
}

/** Covers the part of a zone that lies off the table, where no model can stand, and draws the table's edge. */
function surroundLayer(scene: MapScene, theme: Theme): Layer {
  return {
    data: { values: [feature("Polygon", [edgeOf(scene, SURROUND_INCHES), edgeOf(scene).reverse()])] },
    mark: { type: "geoshape", clip: true, fill: theme.surface, stroke: theme.soft, strokeWidth: 1.5 },
  };
}

function scaleBar(inches: number, theme: Theme): Layer[] {
  const once = { values: [{}] };
  const end = { expr: `${INSET} + ${inches} * inch` };
  const y = { expr: `height - ${INSET}` };
  const plate = {
    x: { value: INSET - 6 },
    x2: { value: { expr: `${INSET + 6} + max(56, ${inches} * inch)` } },
    y: { value: { expr: `height - ${INSET + 20}` } },
    y2: { value: { expr: `height - ${INSET - 6}` } },
  };
  return [
    { data: once, mark: { type: "rect", fill: theme.track, opacity: 0.85, cornerRadius: 4 }, encoding: plate },
    {
      data: once,
      mark: { type: "rule", color: theme.ink, strokeWidth: 2.5 },
      encoding: { x: { value: INSET }, x2: { value: end }, y: { value: y } },
    },
    {
      data: once,
      mark: { type: "text", text: `${inches} inches`, x: INSET, y, dy: -10, align: "left", fontSize: SMALL_SIZE },
    },
  ];
}

function shapeLayer(plot: MapPlot, patches: readonly Patch[], pixels: number, { legend }: Legend, theme: Theme): Layer {
  const roles = rolesOf(plot, patches);
  const byRole = <Value>(
    styleOf: (role: MapRole) => Value,
  ): { field: string; type: "nominal"; scale: object; legend: object } => ({
    field: "role",
    type: "nominal",
    scale: { domain: indexes(roles), range: roles.map((role) => styleOf(plot.roles[role])) },
    legend: { ...legend, symbolType: { expr: "symbols[datum.value]" }, symbolSize: 150, symbolStrokeWidth: 1.25 },
  });
  const values = patches.map(({ role, name, rings }) => {
    const polygons = rings.map((ring) => [ring]);
    return { ...feature("MultiPolygon", polygons), role: roles.indexOf(role), name };
  });
  return {
    data: { values },
    mark: { type: "geoshape", clip: true, strokeWidth: pixels > 12 ? 1.25 : 0.75 },
    encoding: {
      fill: byRole((role) => role[theme.name].fill),
      stroke: byRole((role) => role[theme.name].stroke),
      strokeDash: byRole((role) => (role.isDashed ? [3, 2] : [1, 0])),
      tooltip: { field: "name" },
    },
  };
}

/** Each name twice: first as a halo, so that it can be read over anything. */
function nameLayers(values: object[], theme: Theme): Layer[] {
  const mark = { type: "text", baseline: "middle", fontSize: SMALL_SIZE, fontWeight: 600, clip: true } as const;
  const halo = { ...mark, stroke: theme.track, strokeWidth: 3, strokeJoin: "round", opacity: 0.8 } as const;
  const encoding = {
    longitude: { field: "x", type: "quantitative" },
    latitude: { field: "y", type: "quantitative" },
    text: { field: "label" },
  } as const;
  return [halo, mark].map((mark) => ({ data: { values }, mark, encoding }));
}

export function drawMap(plot: MapPlot, { theme, width: whole, height: frame }: Canvas): Drawing {
  const width = whole - keyWidth(plot.shading, whole);
  const shading = drawShading(plot.shading, theme, whole);
  const [across, deep] = [plot.box.right - plot.box.left, plot.box.top - plot.box.bottom];
  const height = frame ?? Math.round(Math.min(480, width * 1.1, Math.max(width * 0.4, 220, (width * deep) / across)));
  const pixels = Math.min(width / across, height / deep);
  const [x, y] = centreOf(plot.box);
  const view = boxAround([x, y], width / pixels, height / pixels);
  const patches = patchesOf(plot, view, pixels);
  const step = gridStep(pixels);
  const bar = step === 1 ? 3 : step * 2;
  const underBar = {
    ...view,
    right: view.left + Math.max(bar, 60 / pixels) + INSET / pixels,
    top: view.bottom + 34 / pixels,
  };
  const roles = rolesOf(plot, patches).map((role) => plot.roles[role]);
  const legend = legendOf(
    roles.map(({ name }) => name),
    width,
  );
  const symbols = roles.map(({ kind }) => (kind === "arrow" ? ARROW : kind === "piece" ? "circle" : "square"));
  const translate = { expr: `[width / 2 - (${x}) * inch, height / 2 + (${y}) * inch]` };
  return {
    height,
    // One scale for both axes, whatever room the title and the legend leave.
    params: [
      ...legend.params,
      ...shading.params,
      { name: "symbols", value: symbols },
      { name: "inch", expr: `min(width / ${across}, height / ${deep})` },
    ],
    projection: { type: "identity", reflectY: true, scale: { expr: "inch" }, translate },
    layer: [
      ...tableLayers(plot.scene, view, step, theme),
      ...shading.layers,
      shapeLayer(plot, patches, pixels, legend, theme),
      surroundLayer(plot.scene, theme),
      ...nameLayers(namesOnMap(plot, view, pixels, underBar), theme),
      ...scaleBar(bar, theme),
    ],
  };
}
