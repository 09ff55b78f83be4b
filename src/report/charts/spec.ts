import type { TopLevelSpec } from "vega-lite";
import type { Size, ThemeName } from "../options.ts";
import { drawBars } from "./bars.ts";
import type { Canvas, Drawing } from "./drawing.ts";
import type { Figure, Plot } from "./figure.ts";
import { drawHeat } from "./heat.ts";
import { drawLines } from "./lines.ts";
import { drawMap } from "./map.ts";
import { drawScatter } from "./scatter.ts";
import { wrapped } from "./text.ts";
import { configOf, SMALL_SIZE, themes } from "./theme.ts";

const $schema = "https://vega.github.io/schema/vega-lite/v6.json";
/** Pictures are laid out at this width and then enlarged, so that their text can be read on a phone or a screen. */
const PICTURE_WIDTH = 800;
const PADDING = 28;
const TITLE_SIZE = 21;
const SUBTITLE_LINE = 18;
/** About what a legend and an axis take of a frame's height. */
const GUIDES = 78;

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

/** A chart that stands on its own. `credits` are lines that say where it came from. */
export function pictureSpec(
  figure: Figure,
  credits: readonly string[],
  themeName: ThemeName,
  size: Size,
  width: number = PICTURE_WIDTH,
): TopLevelSpec {
  const theme = themes[themeName];
  const inner = width - 2 * PADDING;
  const text = wrapped(figure.title, inner * 0.96, TITLE_SIZE, 2);
  const subtitle = [figure.caption, ...credits].flatMap((line) => wrapped(line, inner, SMALL_SIZE, 3));
  const title = {
    text,
    subtitle,
    fontSize: TITLE_SIZE,
    subtitleFontSize: SMALL_SIZE,
    subtitleLineHeight: SUBTITLE_LINE,
    subtitlePadding: 9,
    offset: 20,
  };
  const framed = { $schema, title, width, padding: PADDING, config: configOf(theme) };
  const drawing = draw(figure.plot, { theme, width: inner });
  if (size === "article") return { ...framed, ...drawing, autosize: { type: "fit-x", contains: "padding" } };

  const height = (width * 9) / 16;
  const room =
    height -
    2 * PADDING -
    text.length * (TITLE_SIZE + 2) -
    subtitle.length * SUBTITLE_LINE -
    29 -
    (figure.plot.kind === "map" ? 40 : GUIDES);
  // Rows of text cannot be squeezed, so too many of them are laid out in a larger frame, which makes them smaller.
  const least =
    figure.plot.kind === "bars" || (figure.plot.kind === "heat" && drawing.height > 330) ? drawing.height : 170;
  if (room < least) return pictureSpec(figure, credits, themeName, size, width + 160 * Math.ceil((least - room) / 90));
  return {
    ...framed,
    ...draw(figure.plot, { theme, width: inner, height: room }),
    height,
    autosize: { type: "fit", contains: "padding" },
  };
}
