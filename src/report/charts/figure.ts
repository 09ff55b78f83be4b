import type { Metric } from "../../core/game.ts";
import type { Box } from "../../core/geometry/shape.ts";
import type { Estimate } from "../../core/statistics/result.ts";
import type { Scene, SceneRole, SceneShape } from "../../core/story.ts";

/** A chart as plain data, before it has a width or a theme. */
export interface Figure {
  /** Names its files, so it never holds anything from the scenario. */
  readonly id: string;
  readonly title: string;
  /** How to read it. */
  readonly caption: string;
  readonly plot: Plot;
  /** The rules of the one play that it shows, which may not be those of the whole run. */
  readonly rules?: string;
}

export type Plot = BarPlot | LinePlot | HeatPlot | ScatterPlot | MapPlot;

/** What is measured. The role picks the colour. */
export type Measure = Pick<Metric, "label" | "kind" | "role">;

/** Horizontal bars in groups, each group under its label. */
export interface BarPlot {
  readonly kind: "bars";
  readonly measure: Measure;
  readonly groups: readonly { readonly label: string; readonly bars: readonly Bar[] }[];
  /** Names the `parts` of stacked bars. A part that no bar has goes unnamed, so that the rest keep their colours. */
  readonly legend?: readonly (string | undefined)[];
  /** The value at the end of the track, if not the largest here. */
  readonly most?: number;
}

export interface Bar {
  /** A word or two that tells it from the rest of its group. */
  readonly tag?: string;
  /** Without bounds it has no whisker. */
  readonly value: Estimate | number;
  readonly parts?: readonly number[];
  /** Drawn paler, as the backdrop to the next bar. */
  readonly isMuted?: boolean;
}

export interface LinePlot {
  readonly kind: "lines";
  readonly measure: Measure;
  readonly along: string;
  readonly lines: readonly { readonly label: string; readonly points: readonly LinePoint[] }[];
  /** Places along the axis where the answer changes. */
  readonly thresholds?: readonly number[];
  /** The axis reaches at least this far, so that charts of one measure can be compared. */
  readonly most?: number;
}

export interface LinePoint {
  readonly x: number;
  readonly value: Estimate | number;
}

export interface HeatPlot {
  readonly kind: "heat";
  readonly measure: Measure;
  readonly columns: { readonly title: string; readonly labels: readonly string[] };
  readonly rows: { readonly title: string; readonly labels: readonly string[] };
  /** Row by row, from the top. */
  readonly cells: readonly (readonly (Estimate | number)[])[];
  /** The value of the deepest colour, so that maps of one measure can be compared. */
  readonly most: number;
}

export interface ScatterPlot {
  readonly kind: "scatter";
  readonly x: Measure;
  readonly y: Measure;
  readonly points: readonly { readonly label: string; readonly x: Estimate; readonly y: Estimate }[];
}

/** A map also marks where models that have since moved on were set up. */
export type MapRole = SceneRole | "gotOut";
export type MapShape = Omit<SceneShape, "role"> & { readonly role: MapRole };
export type MapScene = Omit<Scene, "shapes"> & { readonly shapes: readonly MapShape[] };

export interface MapPlot {
  readonly kind: "map";
  readonly scene: MapScene;
  /** The part of the table to show. */
  readonly box: Box;
}

export function meanOf(value: Estimate | number): number {
  return typeof value === "number" ? value : value.mean;
}

/** A number with no interval is its own bounds. */
export function boundsOf(value: Estimate | number): Estimate {
  return typeof value === "number"
    ? { mean: value, low: value, high: value }
    : { mean: value.mean, low: value.low, high: value.high };
}
