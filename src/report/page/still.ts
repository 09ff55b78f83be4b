import { exact, metricValue } from "../../core/words/numbers.ts";
import { fullBar } from "../charts/bar-layout.ts";
import {
  type Bar,
  type BarPlot,
  type HeatPlot,
  type LinePlot,
  type MapPlot,
  meanOf,
  type Plot,
  type ScatterPlot,
} from "../charts/figure.ts";
import { patchesOf, ROLE_NAMES, rolesOf, shapesIn } from "../charts/map-parts.ts";
import { firstRows, type Table } from "../tables.ts";
import { aside, tableHtml } from "./blocks.ts";
import { type Html, html } from "./html.ts";

/* What a chart shows where scripts do not run, as in a phone's file preview. It needs no Vega, which is slow to load. */

const MOST_ROWS = 40;

function key(items: readonly { colour: string; name: string }[]): Html {
  return html`<p class="swatches">${items.map(({ colour, name }) => html`<span><i class="${colour}"></i>${name}</span>`)}</p>`;
}

function stillBars(plot: BarPlot): Html {
  const full = fullBar(plot);
  const piece = (value: number, colour: string): Html =>
    html`<i class="${colour}" style="width:${((100 * value) / full).toFixed(1)}%"></i>`;
  const tone = plot.measure.role === "risk" ? "risk" : "reward";
  const barHtml = ({ tag, value, parts }: Bar): Html => {
    const pieces = parts?.map((part, i) => piece(part, `part-${i}`)) ?? piece(meanOf(value), tone);
    return html`<div class="bar">${tag && html`<span class="tag">${tag}</span>`}<span class="track">${pieces}</span><b>${metricValue(plot.measure, meanOf(value))}</b></div>`;
  };
  const legend = (plot.legend ?? []).flatMap((name, i) => (name ? [{ colour: `part-${i}`, name }] : []));
  return html`${legend.length > 0 && key(legend)}${plot.groups.map(({ label, bars }) => html`<p class="label">${label}</p>${bars.map(barHtml)}`)}`;
}

function stillMap(plot: MapPlot): Html {
  const { left, right, bottom, top } = plot.box;
  const shapes = shapesIn(plot, plot.box);
  const paths = patchesOf(shapes).map(
    ({ role, name, rings }) =>
      html`<path class="${role}" d="${rings.map((ring) => `M${ring.join(" ")}Z`)}"><title>${name}</title></path>`,
  );
  return html`<svg class="map" viewBox="${left} ${-top} ${right - left} ${top - bottom}"><g transform="scale(1 -1)">
<rect width="${plot.scene.width}" height="${plot.scene.depth}"/>${paths}</g></svg>
${key(rolesOf(shapes).map((role) => ({ colour: role, name: ROLE_NAMES[role] })))}${aside(`${Math.round(right - left)} inches across.`)}`;
}

function numbersOf(plot: LinePlot | HeatPlot | ScatterPlot): Pick<Table, "columns" | "rows"> {
  if (plot.kind === "scatter") {
    const rows = plot.points.map(({ label, x, y }) => [
      label,
      metricValue(plot.y, y.mean),
      metricValue(plot.x, x.mean),
    ]);
    return { columns: ["Play", plot.y.label, plot.x.label], rows };
  }
  if (plot.kind === "heat") {
    const labels = plot.columns.labels.slice(0, MOST_ROWS);
    const rows = plot.cells.map((cells, row) => [
      plot.rows.labels[row],
      ...labels.map((_, i) => metricValue(plot.measure, meanOf(cells[i]))),
    ]);
    return { columns: [`${plot.rows.title} / ${plot.columns.title}`, ...labels], rows };
  }
  const rows = plot.lines[0].points.map(({ x }, i) => [
    exact(x),
    ...plot.lines.map(({ points }) => metricValue(plot.measure, meanOf(points[i].value))),
  ]);
  return { columns: [plot.along, ...plot.lines.map(({ label }) => label || plot.measure.label)], rows };
}

export function stillOf(plot: Plot): Html {
  if (plot.kind === "bars") return stillBars(plot);
  if (plot.kind === "map") return stillMap(plot);
  const { table, note } = firstRows({ title: "", labels: 1, ...numbersOf(plot) }, MOST_ROWS);
  return html`${tableHtml(table)}${aside(note)}`;
}
