import type { TopLevelSpec } from "vega-lite";
import { type Measure, meanOf } from "../../core/figure.ts";
import type { Estimate } from "../../core/statistics/result.ts";
import { metricRange, metricValue } from "../../core/words/numbers.ts";
import { fitted, textWidth } from "./text.ts";
import { SMALL_SIZE, type Theme } from "./theme.ts";

/*
 * Text from a scenario goes into a spec only as data, as a parameter's value or as a plain title. It is never a
 * field's name, a sort order or part of an expression, and marks are grouped by number.
 */

type Layered = Extract<TopLevelSpec, { layer: unknown }>;
export type Layer = Layered["layer"][number];

type Position = Extract<NonNullable<Layer["encoding"]>["x"], { field?: unknown }>;
type Scale = Position["scale"];
type Axis = Position["axis"];

/** The room that a plot has. */
export interface Canvas {
  readonly theme: Theme;
  readonly width: number;
  /** Given when the plot must fill a frame. Otherwise it takes the height that it needs. */
  readonly height?: number;
}

/** A plot's marks, and the height of the area that they are drawn in. */
export interface Drawing extends Pick<Layered, "layer" | "params" | "data" | "projection"> {
  readonly height: number;
}

/** Places any field along one scale and axis. */
export function position(scale: Scale, axis: Axis | null): (field: string) => Position {
  return (field) => ({ field, type: "quantitative", scale, axis });
}

export function toneOf({ role }: Measure, theme: Theme): string {
  return role === "risk" ? theme.risk : theme.reward;
}

/** The fields that `valueTooltip` shows. */
export interface ValueTexts {
  readonly text: string;
  readonly range?: string;
}

export function valueTexts(measure: Measure, value: Estimate | number): ValueTexts {
  const text = metricValue(measure, meanOf(value));
  return typeof value === "number" || value.low === value.high
    ? { text, range: "" }
    : { text, range: metricRange(measure, value) };
}

export function valueTooltip(
  measure: Measure,
  rows: readonly { range?: string }[],
): { field: string; title: string }[] {
  return [
    // The tooltip shows a field of this title as its heading.
    { field: "name", title: "title" },
    { field: "text", title: measure.kind === "yesNo" ? "Chance" : "Mean" },
    ...(rows.some(({ range }) => range) ? [{ field: "range", title: "95% interval" }] : []),
  ];
}

export function tickFormat({ kind }: Measure): string {
  return kind === "yesNo" ? ".4~%" : ",.6~f";
}

export interface Legend {
  readonly legend: { title: null; labelExpr: string; labelLimit: number; columns: number };
  readonly params: NonNullable<Drawing["params"]>;
}

/** What a legend's entry takes besides its text, in pixels. */
export const SYMBOL_WIDTH: Readonly<Record<"dot" | "line", number>> = { dot: 35, line: 48 };

/** A legend for series that are numbered from 0, in as many columns as fit. */
export function legendOf(labels: readonly string[], width: number, symbol: number = SYMBOL_WIDTH.dot): Legend {
  const names = labels.map((label) => fitted(label, width - symbol, SMALL_SIZE));
  const widths = names.map((name) => textWidth(name, SMALL_SIZE) + symbol);
  const across = (columns: number): number =>
    widths
      .slice(0, columns)
      .reduce((sum, _, column) => sum + Math.max(...widths.filter((_, i) => i % columns === column)), 0);
  let columns = Math.max(1, names.length);
  while (columns > 1 && across(columns) > width) columns--;
  return {
    legend: { title: null, labelExpr: "names[datum.value]", labelLimit: 0, columns },
    params: [{ name: "names", value: names }],
  };
}

export function indexes(items: readonly unknown[]): number[] {
  return items.map((_, i) => i);
}

export function largest(values: readonly number[]): number {
  return values.reduce((most, value) => Math.max(most, value), -Infinity);
}
