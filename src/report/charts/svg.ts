import * as vega from "vega";
import { compile, type TopLevelSpec } from "vega-lite";
import { textWidth } from "./text.ts";

/** Vega's hook for measuring text, which its types leave out. */
const { textMetrics } = vega as unknown as {
  textMetrics: { width: (item: { fontSize: number }, text: unknown) => number };
};

// With no canvas Vega takes every letter to be very wide, and would lay out axes and legends to match.
textMetrics.width = (item, text) => textWidth(String(text ?? ""), item.fontSize);

/** Draws a spec as SVG, enlarged to `width` pixels. Importing this module loads Vega. */
export async function svgOf(spec: TopLevelSpec, width: number): Promise<string> {
  const view = new vega.View(vega.parse(compile(spec).spec), { renderer: "none" });
  const svg = await view.toSVG();
  view.finalize();
  return svg.replace(
    /width="([\d.]+)" height="([\d.]+)"/,
    (_, across, down) => `width="${width}" height="${Math.round((down * width) / across)}"`,
  );
}
