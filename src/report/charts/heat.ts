import { percent } from "../numbers.ts";
import { shortened } from "../words.ts";
import {
  type Canvas,
  type Drawing,
  indexes,
  type Layer,
  largest,
  tickFormat,
  valueTexts,
  valueTooltip,
} from "./drawing.ts";
import { type HeatPlot, meanOf } from "./figure.ts";
import { fitted, textWidth } from "./text.ts";
import { SMALL_SIZE } from "./theme.ts";

const CELL_TEXT = 11;

const LEAST_ROW = 15;
const MOST_LABELLED_ROWS = 100;

/** Every nth index, so that labels `size` long do not touch in cells `cell` long. */
function thinned(labels: readonly string[], size: number, cell: number): number[] {
  return indexes(labels).filter((i) => i % Math.ceil(size / cell) === 0);
}

/** Names cannot be guessed from their neighbours, as numbers can. */
export function needsEveryLabel({ rows: { labels } }: Pick<HeatPlot, "rows">): boolean {
  return labels.length <= MOST_LABELLED_ROWS && !labels.every((label) => /^[-\d.,]+$/.test(label));
}

export function drawHeat(
  { measure, columns, rows, cells, most }: HeatPlot,
  { theme, width, height: frame }: Canvas,
): Drawing {
  const rowNames = rows.labels.map((label) => fitted(label, width * 0.3, SMALL_SIZE));
  const across = width - largest(rowNames.map((name) => textWidth(name, SMALL_SIZE))) - 36;
  const cellWidth = across / columns.labels.length;
  const columnNames = columns.labels.map((label) => fitted(label, Math.max(cellWidth - 6, 90), SMALL_SIZE));

  const height = Math.max(
    Math.min(rowNames.length * 30, 330),
    needsEveryLabel({ rows }) ? rowNames.length * LEAST_ROW : 0,
  );
  const cellHeight = Math.max(height, frame ?? 0) / rowNames.length;
  const values = cells.flatMap((line, row) =>
    line.map((value, column) => {
      const texts = valueTexts(measure, value);
      const name = `${shortened(rows.labels[row])}, ${shortened(columns.labels[column])}`;
      return {
        name,
        row,
        column,
        mean: meanOf(value),
        ...texts,
        brief: measure.kind === "yesNo" ? percent(meanOf(value)) : texts.text,
      };
    }),
  );
  const numbers: Layer = {
    mark: { type: "text", fontSize: CELL_TEXT },
    encoding: {
      text: { field: "brief" },
      color: { condition: { test: `datum.mean > ${most * 0.62}`, value: theme.surface }, value: theme.ink },
      tooltip: valueTooltip(measure, values),
    },
  };
  const hasRoom = cellHeight >= LEAST_ROW && values.every(({ brief }) => textWidth(brief, CELL_TEXT) < cellWidth - 2);
  const isRuled = Math.min(cellWidth, cellHeight) >= 8;
  const columnSize = largest(columnNames.map((name) => textWidth(name, SMALL_SIZE))) + 6;
  const axis = { labelAngle: 0, labelLimit: 0 };
  return {
    height,
    params: [
      { name: "columnNames", value: columnNames },
      { name: "rowNames", value: rowNames },
    ],
    data: { values },
    layer: [
      {
        encoding: {
          x: {
            field: "column",
            type: "ordinal",
            axis: {
              ...axis,
              title: fitted(columns.title, across, SMALL_SIZE),
              labelExpr: "columnNames[datum.value]",
              values: thinned(columnNames, columnSize, cellWidth),
            },
          },
          y: {
            field: "row",
            type: "ordinal",
            axis: {
              ...axis,
              title: fitted(rows.title, height + 40, SMALL_SIZE),
              labelExpr: "rowNames[datum.value]",
              values: thinned(rowNames, LEAST_ROW, cellHeight),
            },
          },
        },
        layer: [
          {
            // Fine cells are outlined in their own colour, or seams would show between them.
            mark: {
              type: "rect",
              stroke: isRuled ? theme.surface : { expr: "scale('fill', datum.mean)" },
              strokeWidth: 1,
            },
            encoding: {
              fill: {
                field: "mean",
                type: "quantitative",
                scale: { domain: [0, most], range: [...theme.heat], interpolate: "lab" },
                legend: {
                  title: measure.label,
                  titleLimit: 0,
                  format: tickFormat(measure),
                  gradientLength: Math.min(220, across),
                  gradientThickness: 10,
                  tickCount: 4,
                },
              },

              tooltip: valueTooltip(measure, values),
            },
          },
          ...(hasRoom ? [numbers] : []),
        ],
      },
    ],
  };
}
