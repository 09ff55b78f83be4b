import type { InputTable, Metric } from "./game.ts";
import type { Box, Point } from "./geometry/shape.ts";
import type { Estimate } from "./statistics/result.ts";
import type { Scene, SceneLine, SceneShape } from "./story.ts";

/** A chart as plain data, before it has a width or a theme. */
export interface Figure {
  /** Names its files, so it never holds anything from the scenario. */
  readonly id: string;
  readonly title: string;
  /** How to read it. */
  readonly caption: string;
  readonly plot: Plot;
  /** The ids of the metrics that it shows, which then need no other chart. */
  readonly metrics?: readonly string[];
  /** The rules of the one play that it shows, which may not be those of the whole run. */
  readonly rules?: string;
}

export type Plot = BarPlot | LinePlot | HeatPlot | ScatterPlot | MapPlot;

/** What is measured. The role picks the colour. */
export type Measure = Pick<Metric, "label" | "kind" | "role">;

export type Span = readonly [least: number, most: number];

/** Horizontal bars in groups, each group under its label. */
export interface BarPlot {
  readonly kind: "bars";
  readonly measure: Measure;
  readonly groups: readonly { readonly label: string; readonly bars: readonly Bar[] }[];
  /** Names the `parts` of stacked bars. A part that no bar has goes unnamed, so that the rest keep their colours. */
  readonly legend?: readonly (string | undefined)[];
  /** The values at the ends of the track, if not those that the bars here need. */
  readonly span?: Span;
}

export interface Bar {
  /** A word or two that tells it from the rest of its group. */
  readonly tag?: string;
  /** Without bounds it has no whisker. */
  readonly value: Estimate | number;
  readonly parts?: readonly number[];
  /** Drawn paler, as the backdrop to the next bar. */
  readonly isMuted?: boolean;
  /** Picks its colour, if not the plot's. */
  readonly role?: Metric["role"];
}

export interface LinePlot {
  readonly kind: "lines";
  readonly measure: Measure;
  readonly along: string;
  readonly lines: readonly { readonly label: string; readonly points: readonly LinePoint[] }[];
  /** Places along the axis where the answer changes. */
  readonly thresholds?: readonly number[];
  /** The ends of the axis, so that charts of one measure can be compared. */
  readonly span?: Span;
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
  /** The values of the palest and deepest colours, so that maps of one measure can be compared. */
  readonly span: Span;
}

export interface ScatterPlot {
  readonly kind: "scatter";
  readonly x: Measure;
  readonly y: Measure;
  readonly points: readonly { readonly label: string; readonly x: Estimate; readonly y: Estimate }[];
}

/** How a map draws one kind of thing. */
export interface MapRole {
  readonly name: string;
  /** No name is written over a piece. A zone's shapes overlap, and are filled once between them. Arrows draw lines. */
  readonly kind: "piece" | "ground" | "zone" | "arrow";
  /** Whether each name is written beside the shapes that have it. */
  readonly isNamed?: true;
  readonly isDashed?: true;
  readonly light: Paint;
  readonly dark: Paint;
}

export interface Paint {
  readonly fill: string;
  readonly stroke: string;
}

export type MapShape = Omit<SceneShape, "role"> & { readonly role: string };
/** A `label`, such as a measurement, is written beside it. */
export type MapLine = Omit<SceneLine, "role"> & { readonly role: string; readonly label?: string };

export interface MapScene extends Pick<Scene, "width" | "depth"> {
  readonly shapes: readonly MapShape[];
  readonly lines?: readonly MapLine[];
}

/** The ground on which a measure lies in one range, and its colour in each theme. */
export interface Band {
  readonly label: string;
  readonly light: string;
  readonly dark: string;
  readonly boxes: readonly Box[];
}

/** A measure painted on the table, under everything that stands on it. */
export interface Shading {
  readonly title: string;
  readonly bands: readonly Band[];
}

/** Words that are centred just above or below a point, and wrapped to so many inches. */
export interface MapLabel {
  readonly at: Point;
  readonly text: string;
  readonly side: "above" | "below";
  readonly width: number;
}

export interface MapPlot {
  readonly kind: "map";
  readonly scene: MapScene;
  /** The part of the table to show. */
  readonly box: Box;
  /** For each role in the scene, in the legend's order. */
  readonly roles: Readonly<Record<string, MapRole>>;
  readonly shading?: Shading;
  readonly labels?: readonly MapLabel[];
}

/** One picture of a replayed trial. */
export interface TrialMap {
  readonly caption: string;
  readonly plot: MapPlot;
  /** Given unless it shows the trial's end. Its parts follow the trial's own id and title. */
  readonly closeUp?: { readonly id: string; readonly title: string };
}

/** Text in rows, of which the first `labels` columns say what a row is and the rest are numbers. */
export interface Table extends InputTable {
  readonly labels: number;
  /** For each row, the 95% interval of each of its numbers, or "" for one that the dice do not move. */
  readonly intervals?: readonly (readonly string[])[];
  /** The columns after this many may be dropped where there is no room. */
  readonly needed?: number;
}

/** One row of a spreadsheet. */
export interface Observation {
  /** Absent for the play as a whole. */
  readonly unit?: string;
  readonly metric: string;
  readonly value: Estimate | number;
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

/** From the least bound to the greatest, and always as far as zero. */
export function spanOf(values: readonly (Estimate | number)[]): Span {
  const bounds = values.map(boundsOf);
  // An interval may dip below zero around values that never do.
  const least = bounds.reduce((least, { mean, low }) => Math.min(least, mean < 0 ? low : 0), 0);
  const most = bounds.reduce((most, { high }) => Math.max(most, high), 0);
  return [least, most > least ? most : 1];
}
