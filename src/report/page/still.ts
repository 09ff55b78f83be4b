import {
  type Band,
  type Bar,
  type BarPlot,
  type HeatPlot,
  type LinePlot,
  type MapPlot,
  type MapRole,
  meanOf,
  type Plot,
  type ScatterPlot,
  type Shading,
  type Table,
} from "../../core/figure.ts";
import { exact, metricValue } from "../../core/words/numbers.ts";
import { trackOf } from "../charts/bar-layout.ts";
import { patchesOf, rolesOf } from "../charts/map-parts.ts";
import { ringsOf } from "../charts/shading.ts";
import { firstRows } from "../tables.ts";
import { type Html, html } from "./html.ts";
import { aside, tableHtml } from "./parts.ts";

/* What a chart shows where scripts do not run, as in a phone's file preview. It needs no Vega, which is slow to load. */

const MOST_ROWS = 40;
/** About how wide a map is on a phone, which sets the size of its arrows. */
const MAP_PIXELS = 360;

function key(swatches: readonly Html[]): Html {
  return html`<p class="swatches">${swatches}</p>`;
}

/** The attributes that colour a map's shape or swatch in either theme. */
function painted({ light, dark }: Pick<MapRole, "light" | "dark">): Html {
  return html`class="painted" style="--light-fill:${light.fill};--light-stroke:${light.stroke};--dark-fill:${dark.fill};--dark-stroke:${dark.stroke}"`;
}

function stillBars(plot: BarPlot): Html {
  const [least, most] = trackOf(plot);
  const piece = (value: number, colour: string): Html =>
    html`<i class="${colour}" style="width:${((100 * Math.abs(value)) / (most - least)).toFixed(1)}%"></i>`;
  const barHtml = ({ tag, value, parts, role = plot.measure.role }: Bar): Html => {
    const mean = meanOf(value);
    const before = least < 0 && piece(Math.min(0, mean) - least, "gap");
    const pieces =
      parts?.map((part, i) => piece(part, `part-${i}`)) ?? piece(mean, role === "risk" ? "risk" : "reward");
    return html`<div class="bar">${tag && html`<span class="tag">${tag}</span>`}<span class="track">${before}${pieces}</span><b>${metricValue(plot.measure, mean)}</b></div>`;
  };
  const legend = (plot.legend ?? []).flatMap((name, i) =>
    name ? [html`<span><i class="part-${i}"></i>${name}</span>`] : [],
  );
  return html`${legend.length > 0 && key(legend)}${plot.groups.map(({ label, bars }) => html`<p class="label">${label}</p>${bars.map(barHtml)}`)}`;
}

function stillShading({ title, bands }: Shading): { paths: Html[]; key: Html } {
  const paintOf = ({ light, dark }: Band): Html =>
    painted({ light: { fill: light, stroke: light }, dark: { fill: dark, stroke: dark } });
  const swatches = bands.map((band) => html`<span><i ${paintOf(band)}></i>${band.label}</span>`);
  return {
    paths: bands.map(
      (band) => html`<path ${paintOf(band)} d="${ringsOf(band).map((ring) => `M${ring.join(" ")}Z`)}"/>`,
    ),
    key: key([html`<span>${title}</span>`, ...swatches]),
  };
}

function stillMap(plot: MapPlot): Html {
  const shading = plot.shading && stillShading(plot.shading);
  const { left, right, bottom, top } = plot.box;
  const patches = patchesOf(plot, plot.box, MAP_PIXELS / (right - left));
  const paths = patches.map(
    ({ role, name, rings }) =>
      html`<path ${painted(plot.roles[role])} d="${rings.map((ring) => `M${ring.join(" ")}Z`)}"><title>${name}</title></path>`,
  );
  const swatches = rolesOf(plot, patches).map(
    (role) => html`<span><i ${painted(plot.roles[role])}></i>${plot.roles[role].name}</span>`,
  );
  return html`<svg class="map" viewBox="${left} ${-top} ${right - left} ${top - bottom}"><g transform="scale(1 -1)">
<rect width="${plot.scene.width}" height="${plot.scene.depth}"/>${shading?.paths}${paths}</g></svg>
${shading?.key}${key(swatches)}${aside(`${Math.round(right - left)} inches across.`)}`;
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
