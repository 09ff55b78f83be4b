import type { TopLevelSpec } from "vega-lite";
import type { Figure, Plot } from "../../core/figure.ts";
import type { Size, ThemeName } from "../options.ts";
import { drawBars } from "./bars.ts";
import type { Canvas, Drawing } from "./drawing.ts";
import { drawHeat, needsEveryLabel } from "./heat.ts";
import { drawLines } from "./lines.ts";
import { drawMap } from "./map.ts";
import { drawScatter } from "./scatter.ts";
import { keyWidth } from "./shading.ts";
import { wrapped } from "./text.ts";
import { configOf, TEXT_SIZE, type Theme, themes } from "./theme.ts";

const $schema = "https://vega.github.io/schema/vega-lite/v6.json";
/** Pictures are laid out at this width and then enlarged, so that their text can be read on a phone or a screen. */
const PICTURE_WIDTH = 800;
const PADDING = 26;
const TITLE_SIZE = 21;
const FOOTER_SIZE = 11;
const LINE = 16;
const GAPS_AND_LEGEND = 50;

function draw(plot: Plot, canvas: Canvas): Drawing {
  switch (plot.kind) {
    case "bars":
      return drawBars(plot, canvas);
    case "lines":
      return drawLines(plot, canvas);
    case "heat":
      return drawHeat(plot, canvas);
    case "scatter":
      return drawScatter(plot, canvas);
    case "map":
      return drawMap(plot, canvas);
  }
}

/** The plot alone, `width` pixels wide in all, for a page that shows the title itself. */
export function bareSpec(plot: Plot, themeName: ThemeName, width: number): TopLevelSpec {
  const theme = themes[themeName];
  const padding = 2;
  const drawing = draw(plot, { theme, width: width - 2 * padding });
  return {
    $schema,
    ...drawing,
    width,
    padding,
    autosize: { type: "fit-x", contains: "padding" },
    config: configOf(theme),
  };
}

/** What a picture says about itself, so that it can be passed on alone. */
export interface Credits {
  /** The scenario's title. */
  readonly subject: string;
  /** The edition, the trials and the seed. */
  readonly source: string;
}

/** Adds small print under the plot, and under its axis if it has one. */
function withFooter(drawing: Drawing, lines: string[], drop: number, theme: Theme): Drawing {
  const place = { x: "width", y: "height", dy: drop, align: "right", baseline: "top" } as const;
  const mark = {
    type: "text",
    ...place,
    text: lines,
    color: theme.soft,
    fontSize: FOOTER_SIZE,
    lineHeight: LINE,
  } as const;
  return { ...drawing, layer: [...drawing.layer, { data: { values: [{}] }, mark }] };
}

/** Rows of text cannot be squeezed into a frame. Other plots can, up to a point. */
function leastHeight(plot: Plot, { height }: Drawing): number {
  if (plot.kind === "heat" && needsEveryLabel(plot)) return Math.min(height, plot.cells.length * 16);
  return plot.kind === "bars" ? height : plot.kind === "map" ? 390 : 190;
}

/** A chart that stands on its own. */
export function pictureSpec(
  figure: Figure,
  credits: Credits,
  themeName: ThemeName,
  size: Size,
  width: number = PICTURE_WIDTH,
): TopLevelSpec {
  const { plot } = figure;
  const theme = themes[themeName];
  const inner = width - 2 * PADDING;
  const text = wrapped(figure.title, inner * 0.96, TITLE_SIZE, 2);
  const subtitle = [...wrapped(credits.subject, inner, TEXT_SIZE, 2), ...wrapped(figure.caption, inner, TEXT_SIZE, 4)];
  const beside =
    plot.kind === "heat" ? inner * 0.3 + 40 : 60 + (plot.kind === "map" ? keyWidth(plot.shading, inner) : 0);
  const footer = wrapped(credits.source, inner - beside, FOOTER_SIZE, 3);
  const drop = plot.kind === "map" ? 12 : 54;
  const title = {
    text,
    subtitle,
    fontSize: TITLE_SIZE,
    subtitleFontSize: TEXT_SIZE,
    subtitleLineHeight: LINE + 2,
    subtitlePadding: 8,
    offset: 18,
  };
  const framed = { $schema, title, width, padding: PADDING, config: configOf(theme) };
  const drawn = (height?: number): Drawing =>
    withFooter(draw(plot, { theme, width: inner, height }), footer, drop, theme);
  const natural = drawn();
  if (size === "article") return { ...framed, ...natural, autosize: { type: "fit-x", contains: "padding" } };

  const height = (width * 9) / 16;
  const words = text.length * (TITLE_SIZE + 2) + subtitle.length * (LINE + 2) + footer.length * LINE + drop;
  const room = height - 2 * PADDING - words - GAPS_AND_LEGEND;
  const short = leastHeight(plot, natural) - room;
  // A larger frame is shown at the same size, so everything in it gets smaller.
  if (short > 0) return pictureSpec(figure, credits, themeName, size, width + 80 * Math.ceil(short / 45));
  return { ...framed, ...drawn(room), height, autosize: { type: "fit", contains: "padding" } };
}
