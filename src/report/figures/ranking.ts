import { mean } from "simple-statistics";
import { type BarPlot, type Figure, type HeatPlot, type LinePlot, meanOf } from "../../core/figure.ts";
import type { Game, Metric } from "../../core/game.ts";
import type { PlayResult } from "../../core/statistics/result.ts";
import { namesOf, oneOf } from "../../core/words/text.ts";
import { BadInput } from "../../scenario/bad-input.ts";
import { fold, quoted } from "../../scenario/names.ts";
import type { ChartChoices } from "../options.ts";
import { captioned } from "./parts.ts";
import { metricBars } from "./plays.ts";

/** Up to this many plays are easier to find in the file's order. */
const MOST_UNSORTED = 8;
const USUAL_TOP = 20;
/** The title of a heat map's rows, when they are the plays. */
const PLAYS = "Play";

/** The metrics that were asked for, by id or by label. Throws `BadInput`. */
export function metricsNamed({ metrics }: Pick<Game, "metrics">, names: readonly string[] = []): Metric[] {
  return names.map((name) => {
    const found = metrics.find(({ id, label }) => [id, label].map(fold).includes(fold(name)));
    if (found) return found;
    const message = `No metric is called ${quoted(name)}. Choose from ${oneOf(metrics.map(({ id }) => id))}.`;
    throw new BadInput([{ file: "The charts", path: [], message }]);
  });
}

/** One play's part of a chart. */
interface Row {
  readonly name: string;
  readonly values: readonly number[];
  readonly rank: number;
}

/** The places of the rows to show, in order, and what the caption must add. Empty rows are named and not drawn. */
function rankRows(rows: readonly Row[], top: number, isLeastFirst: boolean): { places: number[]; words: string } {
  const empty = rows.filter(({ values }) => values.every((value) => value === 0));
  const order = rows
    .filter((row) => empty.length === rows.length || !empty.includes(row))
    .sort((a, b) => (isLeastFirst ? a.rank - b.rank : b.rank - a.rank));
  const end = isLeastFirst ? "lowest" : "highest";
  return {
    places: order.slice(0, top).map((row) => rows.indexOf(row)),
    words: captioned(
      order.length > top ? `The ${end} ${top} of ${order.length}.` : `The ${end} first.`,
      order.length < rows.length && `None at all in ${namesOf(empty)}.`,
    ),
  };
}

function rowsOf(plot: BarPlot | HeatPlot | LinePlot): Row[] {
  const across = (name: string, values: number[]): Row => ({ name, values, rank: mean(values) });
  if (plot.kind === "heat") return plot.cells.map((cells, i) => across(plot.rows.labels[i], cells.map(meanOf)));
  if (plot.kind === "lines")
    return plot.lines.map(({ label, points }) =>
      across(
        label,
        points.map(({ value }) => meanOf(value)),
      ),
    );
  return plot.groups.map(({ label, bars }) => {
    const values = bars.map(({ value }) => meanOf(value));
    // Pale bars are the backdrop to the one that matters.
    const main = values.filter((_, i) => !bars[i].isMuted);
    return { name: label, values, rank: mean(main.length > 0 ? main : values) };
  });
}

function only(plot: BarPlot | HeatPlot | LinePlot, places: readonly number[]): Figure["plot"] {
  const pick = <Item>(items: readonly Item[]): Item[] => places.map((place) => items[place]);
  if (plot.kind === "heat")
    return { ...plot, cells: pick(plot.cells), rows: { ...plot.rows, labels: pick(plot.rows.labels) } };
  return plot.kind === "lines" ? { ...plot, lines: pick(plot.lines) } : { ...plot, groups: pick(plot.groups) };
}

function ranked(figure: Figure, top: number = USUAL_TOP, isLeastFirst: boolean = false): Figure {
  const { plot } = figure;
  if (plot.kind === "map" || plot.kind === "scatter") return figure;
  const { places, words } = rankRows(rowsOf(plot), top, isLeastFirst);
  return { ...figure, caption: captioned(figure.caption, words), plot: only(plot, places) };
}

/** Without the kinds of bar that are empty in every group, if that leaves each group something. */
function withoutEmptyBars(figure: Figure): Figure {
  const { plot } = figure;
  if (plot.kind !== "bars" || plot.groups.length < 2) return figure;
  const drawn = new Set(
    plot.groups.flatMap(({ bars }) => bars.flatMap(({ tag, value }) => (meanOf(value) === 0 ? [] : [tag]))),
  );
  const empty = new Set(
    plot.groups.flatMap(({ bars }) => bars.flatMap(({ tag }) => (tag === undefined || drawn.has(tag) ? [] : tag))),
  );
  const groups = plot.groups.map((group) => ({ ...group, bars: group.bars.filter(({ tag }) => drawn.has(tag)) }));
  if (empty.size === 0 || groups.some(({ bars }) => bars.length === 0)) return figure;
  const names = namesOf([...empty].map((name) => ({ name })));
  return {
    ...figure,
    caption: captioned(figure.caption, `Always zero, and not drawn: ${names}.`),
    plot: { ...plot, groups },
  };
}

/** A chart as it is published: one of many plays is sorted, and cut to the top few. */
export function tidied(whole: Figure, { top }: ChartChoices): Figure {
  const figure = withoutEmptyBars(whole);
  const { plot } = figure;
  if (plot.kind === "map" || plot.kind === "scatter" || (plot.kind === "heat" && plot.rows.title !== PLAYS))
    return figure;
  return rowsOf(plot).length > Math.min(MOST_UNSORTED, top ?? Infinity) ? ranked(figure, top) : figure;
}

/** The plays by one metric, the best first. */
export function rankingOf(plays: readonly PlayResult[], metric: Metric, { top }: ChartChoices): Figure {
  const bars = metricBars(plays, metric);
  return ranked({ ...bars, id: `ranking-${bars.id}` }, top, metric.better === "lower");
}
