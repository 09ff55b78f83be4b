import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { Report } from "../report/blocks.ts";
import { type Chart, chartsOf } from "../report/charts.ts";
import { type IndexEntry, indexOfReports, PAGE, reportOf } from "../report/contents.ts";
import { markdownOf } from "../report/markdown.ts";
import type { ReportOptions, ThemeName } from "../report/options.ts";
import type { Content } from "../report/page/html.ts";
import { documentOf } from "../report/page/shell.ts";
import type { Run } from "../report/run.ts";
import { jsonBytes } from "./output.ts";

const { resolve } = createRequire(import.meta.url);

const PIXELS_ACROSS = { article: 1600, video: 1920 };
/** Latin, Greek, Cyrillic, punctuation and arrows. */
const OUTSIDE_THE_FONT = /[^\s -\u052f\u1e00-\u22ff]/;

function fontSource(): string {
  return readFileSync(resolve("@fontsource-variable/inter/files/inter-latin-wght-normal.woff2"), "base64");
}

/** The packages do not export their browser builds, which lie beside their entry points. */
function librarySource(name: string): string {
  const source = readFileSync(join(dirname(resolve(name)), `${name}.min.js`), "utf8");
  return source.replace(/\/\/# sourceMappingURL=\S+\s*$/, "");
}

/** A page as one file that opens offline, with all that its charts need. */
export function pageFile(report: Report, theme?: ThemeName, lead?: Content): string {
  return documentOf(
    report,
    { font: fontSource(), libraries: ["vega", "vega-lite", "vega-embed"].map(librarySource) },
    theme,
    lead,
  );
}

/** Links to the reports of several scenarios. */
export function indexPage(entries: readonly IndexEntry[], theme?: ThemeName): string {
  return documentOf(indexOfReports(entries), { font: fontSource(), libraries: [] }, theme);
}

async function pngOf(svg: string): Promise<Uint8Array> {
  const { renderAsync } = await import("@resvg/resvg-js");
  const fontFiles = ["400Regular", "600SemiBold"].map((weight) =>
    resolve(`@expo-google-fonts/inter/${weight}/Inter_${weight}.ttf`),
  );
  const font = { fontFiles, defaultFontFamily: "Inter", loadSystemFonts: OUTSIDE_THE_FONT.test(svg) };
  return (await renderAsync(svg, { font })).asPng();
}

/** Each chart in each picture format that was asked for. With none, the charts are never made. */
export async function* pictures(
  charts: () => readonly Pick<Chart, "id" | "spec">[],
  { formats, size = "article" }: ReportOptions,
): AsyncGenerator<[string, string | Uint8Array]> {
  const isDrawn = formats.includes("svg") || formats.includes("png");
  if (!isDrawn && !formats.includes("vega-lite")) return;
  for (const { id, spec } of charts()) {
    if (formats.includes("vega-lite")) yield [`${id}.vl.json`, `${JSON.stringify(spec)}\n`];
    if (!isDrawn) continue;
    const { svgOf } = await import("../report/charts/svg.ts");
    const svg = await svgOf(spec, PIXELS_ACROSS[size]);
    if (formats.includes("svg")) yield [`${id}.svg`, svg];
    if (formats.includes("png")) yield [`${id}.png`, await pngOf(svg)];
  }
}

/** The files of one report, by name. No name holds anything from the scenario. */
export async function reportFiles(run: Run, options: ReportOptions): Promise<Map<string, string | Uint8Array>> {
  const files = new Map<string, string | Uint8Array>([["result.json", jsonBytes(run.result)]]);
  if (options.formats.includes("html")) files.set("index.html", pageFile(reportOf(run, PAGE), options.theme));
  if (options.formats.includes("md")) files.set("result.md", markdownOf(run));
  if (options.formats.includes("csv")) files.set("result.csv", (await import("../report/csv.ts")).csvOf(run));
  const charts = (): Chart[] => chartsOf(run, { theme: options.theme, size: options.size });
  for await (const [name, content] of pictures(charts, options)) files.set(name, content);
  return files;
}
