import embed, { type EmbedOptions, type Result } from "vega-embed";
import type { TopLevelSpec } from "vega-lite";

/** With `ast`, Vega interprets its expressions, and the page needs no right to evaluate text as code. */
const OPTIONS: EmbedOptions = { renderer: "svg", actions: false, ast: true, tooltip: { theme: "app" } };

const PNG_SCALE = 2;

export async function draw(holder: HTMLElement, spec: TopLevelSpec): Promise<Result> {
  // Vega measures text, so the font has to be there first.
  await document.fonts.load("13px Inter");
  return embed(holder, spec, OPTIONS);
}

export async function pictureOf(spec: TopLevelSpec, format: "png" | "svg"): Promise<Blob> {
  const { view, finalize } = await draw(document.createElement("div"), spec);
  try {
    if (format === "svg") return new Blob([await view.toSVG()], { type: "image/svg+xml" });
    const canvas = await view.toCanvas(PNG_SCALE);
    return await new Promise((resolve) => canvas.toBlob((blob) => resolve(blob as Blob)));
  } finally {
    finalize();
  }
}
