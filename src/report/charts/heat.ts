import { type HeatPlot, meanOf } from "../../core/figure.ts";
import { chance, percent } from "../../core/words/numbers.ts";
import { shortened } from "../../core/words/text.ts";
import {
  type Canvas,
  type Drawing,
  indexes,
  type Layer,
  largest,
  tickFormat,
  type ValueTexts,
  valueTexts,
  valueTooltip,
} from "./drawing.ts";
import { fitted, textWidth } from "./text.ts";
import { SMALL_SIZE, type Theme } from "./theme.ts";

const CELL_TEXT = 11;
const LEAST_ROW = 15;
const MOST_LABELLED_ROWS = 100;

/** Every nth index, so that labels `size` long do not touch in cells `cell` long. */
function thinned(labels: readonly string[], size: number, cell: number): number[] {
  return indexes(labels).filter((i) => i % Math.ceil(size / cell) === 0);
}

/** Names cannot be guessed from their neighbours, as numbers can. */
export function needsEveryLabel({ rows: { labels } }: HeatPlot): boolean {
  return labels.length <= MOST_LABELLED_ROWS && !labels.every((label) => /^[-\d.,]+$/.test(label));
}

function cellsOf({ measure, columns, rows, cells }: HeatPlot): (ValueTexts & { brief: string })[] {
  const [rowNames, columnNames] = [rows, columns].map(({ labels }) => labels.map((label) => shortened(label)));
  return cells.flatMap((line, row) =>
    line.map((value, column) => {
      const [mean, texts] = [meanOf(value), valueTexts(measure, value)];
      const brief =
        measure.kind === "yesNo" ? (typeof value === "number" ? percent(value) : chance(value)) : texts.text;
      return { name: `${rowNames[row]}, ${columnNames[column]}`, row, column, mean, brief, ...texts };
    }),
  );
}

/** An axis of numbered cells, whose names are in the parameter `${field}Names`. */
function cellAxis(
  field: "row" | "column",
  title: string,
  values: number[],
): { field: string; type: "ordinal"; axis: object } {
  return {
    field,
    type: "ordinal",
    axis: { title, values, labelExpr: `${field}Names[datum.value]`, labelAngle: 0, labelLimit: 0 },
  };
}

function colours({ measure, span }: HeatPlot, theme: Theme, across: number, isRuled: boolean): Layer {
  const gradient = { gradientLength: Math.min(220, across), gradientThickness: 10, tickCount: 4 };
  const legend = { title: measure.label, titleLimit: 0, format: tickFormat(measure), ...gradient };
  return {
    // Fine cells are outlined in their own colour, or seams would show between them.
    mark: { type: "rect", stroke: isRuled ? theme.surface : { expr: "scale('fill', datum.mean)" }, strokeWidth: 1 },
    encoding: {
      fill: {
        field: "mean",
        type: "quantitative",
        scale: { domain: [...span], range: [...theme.heat], interpolate: "lab" },
        legend,
      },
    },
  };
}

function numbers({ span: [least, most] }: HeatPlot, theme: Theme): Layer {
  const color = {
    condition: { test: `datum.mean > ${least + (most - least) * 0.62}`, value: theme.surface },
    value: theme.ink,
  };
  return { mark: { type: "text", fontSize: CELL_TEXT }, encoding: { text: { field: "brief" }, color } };
}

export function drawHeat(plot: HeatPlot, { theme, width, height: frame }: Canvas): Drawing {
  const { columns, rows } = plot;
  const widest = (names: readonly string[]): number => largest(names.map((name) => textWidth(name, SMALL_SIZE)));
  const rowNames = rows.labels.map((label) => fitted(label, width * 0.3, SMALL_SIZE));
  const across = width - widest(rowNames) - 36;
  const height = Math.max(Math.min(rowNames.length * 30, 330), needsEveryLabel(plot) ? rowNames.length * LEAST_ROW : 0);
  const [cellWidth, cellHeight] = [across / columns.labels.length, (frame ?? height) / rowNames.length];
  const columnNames = columns.labels.map((label) => fitted(label, Math.max(cellWidth - 6, 90), SMALL_SIZE));
  const values = cellsOf(plot);
  const encoding = {
    x: cellAxis(
      "column",
      fitted(columns.title, across, SMALL_SIZE),
      thinned(columnNames, widest(columnNames) + 6, cellWidth),
    ),
    y: cellAxis("row", fitted(rows.title, height + 40, SMALL_SIZE), thinned(rowNames, LEAST_ROW, cellHeight)),
    tooltip: valueTooltip(plot.measure, values),
  };
  const hasRoom = cellHeight >= LEAST_ROW && values.every(({ brief }) => textWidth(brief, CELL_TEXT) < cellWidth - 2);
  const layer = [
    colours(plot, theme, across, Math.min(cellWidth, cellHeight) >= 8),
    ...(hasRoom ? [numbers(plot, theme)] : []),
  ];
  const params = Object.entries({ columnNames, rowNames }).map(([name, value]) => ({ name, value }));
  return { height, params, data: { values }, layer: [{ encoding, layer }] };
}
