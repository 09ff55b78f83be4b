import { editions } from "../../games/warhammer/editions.ts";
import { bareSpec, pictureSpec } from "../../report/charts/spec.ts";
import type { Chart, ChartOptions } from "../../report/charts.ts";
import { dataCredits } from "../../report/credits.ts";
import { csvText } from "../../report/csv.ts";
import { diceOf, figuresOf } from "./figures.ts";
import type { Maps } from "./maps.ts";
import { MAPS } from "./names.ts";
import type { MapResult, Plight } from "./result.ts";
import { meansOf } from "./verdict.ts";

/** Every map as a Vega-Lite spec. */
export function chartsOfMaps(maps: Maps, { theme = "light", size = "article", width }: ChartOptions = {}): Chart[] {
  const { subject, result } = maps;
  const data = dataCredits(subject.sources);
  return MAPS.flatMap((name) => {
    const source = [editions[subject.rules].title, ...diceOf(result, name), "Disembark", ...data].join(" · ");
    return figuresOf(maps, name).map((figure) => ({
      id: figure.id,
      title: figure.title,
      caption: figure.caption,
      isMap: true,
      spec:
        width === undefined
          ? pictureSpec(figure, { subject: result.title, source }, theme, size)
          : bareSpec(figure.plot, theme, width),
    }));
  });
}

/** A row for each number. A spot has `x` and `y`, and anything else a name. */
export function csvOfMaps({ danger, charge, wrap }: MapResult): string {
  const rows: unknown[][] = [];
  const add = (start: readonly unknown[], numbers: Readonly<Record<string, Plight["engaged"] | number>>): void => {
    for (const [metric, value] of Object.entries(numbers))
      rows.push([
        ...start,
        metric,
        ...(typeof value === "number" ? [value, "", ""] : [value.mean, value.low, value.high]),
      ]);
  };
  if (danger) {
    const { staying, safest, worst, cells } = danger;
    const spots = [...Object.entries({ staying, safest, worst }), ...cells.map((cell) => ["", cell] as const)];
    for (const [name, { at, facing, cost, transportDestroyed }] of spots)
      add(["danger", name, ...at, facing, ""], { cost, transportDestroyed });
  }
  for (const { name, way = "", chance } of charge?.enemies ?? []) add(["charge", name, "", "", "", way], { chance });
  for (const { at, way = "", chance } of charge?.cells ?? []) add(["charge", "", ...at, "", way], { chance });
  const plights = wrap
    ? [["unwrapped", wrap.unwrapped] as const, ...wrap.wraps.map((each) => [meansOf(each), each] as const)]
    : [];
  for (const [name, { pointsLost, modelsLost, noRoom, engaged, wayOut }] of plights)
    add(["wrap", name, "", "", "", wayOut], { pointsLost, modelsLost, noRoom, engaged });
  return csvText([["map", "name", "x", "y", "facing", "way", "metric", "mean", "low", "high"], ...rows]);
}
