import type { Figure } from "../../core/figure.ts";
import { bareSpec } from "../charts/spec.ts";
import { THEMES } from "../options.ts";
import { type Html, html, scriptJson } from "./html.ts";
import { stillOf } from "./still.ts";

/** A phone or half a desktop page, a tablet, and a desktop. The page draws the nearest and scales it the rest of the way. */
const WIDTHS = [344, 540, 784];

/** A figure's specs for each theme and width, as JSON in which a number stands for one of the shared `datasets`. */
export interface PackedFigure {
  readonly specs: readonly { readonly theme: string; readonly width: number; readonly json: string }[];
  readonly datasets: readonly string[];
}

function packed({ plot }: Figure): PackedFigure {
  const datasets = new Map<string, number>();
  const shared = (key: string, value: unknown): unknown => {
    if (key !== "data") return value;
    const json = JSON.stringify(value);
    if (!datasets.has(json)) datasets.set(json, datasets.size);
    return datasets.get(json);
  };
  const specs = THEMES.flatMap((theme) =>
    WIDTHS.map((width) => ({ theme, width, json: JSON.stringify(bareSpec(plot, theme, width), shared) })),
  );
  return { specs, datasets: [...datasets.keys()] };
}

/** A chart with its title. The page's script draws it in place of the still. */
export function figureHtml(figure: Figure): Html {
  return html`<figure id="${figure.id}"><figcaption><h3>${figure.title}</h3><p class="aside">${figure.caption}</p></figcaption>
<div class="chart">${stillOf(figure.plot)}</div><script type="application/json">${scriptJson(packed(figure))}</script></figure>`;
}
