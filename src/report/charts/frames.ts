import type { Figure, Plot } from "../../core/figure.ts";
import { trackOf } from "./bar-layout.ts";
import { needsEveryLabel } from "./heat.ts";

/** Lines of text and bars that can still be read in one video frame. */
const MOST_BAR_LINES = 28;
const MOST_HEAT_ROWS = 34;

/** The ranges that cut `count` things into nearly equal parts of at most `most`. */
function cuts(count: number, most: number): [from: number, to: number][] {
  const size = Math.ceil(count / Math.ceil(count / Math.max(1, most)));
  return Array.from({ length: Math.ceil(count / size) }, (_, i) => [i * size, (i + 1) * size]);
}

function partsOf(plot: Plot): Plot[] {
  if (plot.kind === "bars") {
    const tallest = Math.max(...plot.groups.map(({ bars }) => bars.length + 1));
    return cuts(plot.groups.length, Math.floor(MOST_BAR_LINES / tallest)).map((cut) => ({
      ...plot,
      span: trackOf(plot),
      groups: plot.groups.slice(...cut),
    }));
  }
  if (plot.kind !== "heat" || !needsEveryLabel(plot)) return [plot];
  return cuts(plot.cells.length, MOST_HEAT_ROWS).map((cut) => ({
    ...plot,
    cells: plot.cells.slice(...cut),
    rows: { ...plot.rows, labels: plot.rows.labels.slice(...cut) },
  }));
}

/** A figure with too many rows for one video frame, as several on the same scale. */
export function framesOf(figure: Figure): Figure[] {
  const parts = partsOf(figure.plot);
  if (parts.length === 1) return [figure];
  return parts.map((plot, i) => ({
    ...figure,
    id: `${figure.id}-part-${i + 1}`,
    title: `${figure.title} (${i + 1} of ${parts.length})`,
    plot,
  }));
}
