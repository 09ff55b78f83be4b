import type { Maps } from "../analysis/maps/maps.ts";
import type { ReportOptions } from "../report/options.ts";
import { jsonBytes } from "./output.ts";
import type { Files } from "./write-report.ts";

export interface MapReportOptions extends Partial<ReportOptions> {
  /** What the report gives as the way to reproduce it. */
  readonly command: string;
}

/** The maps' files by name: `result.json`, and those of the formats asked for, by default `index.html`. */
export async function renderMaps(maps: Maps, options: MapReportOptions): Promise<Files> {
  const { command, formats = ["html"], theme, size } = options;
  const [{ mapReport }, { chartsOfMaps, csvOfMaps }, { markdownOfReport }, { pageFile, pictures }] = await Promise.all([
    import("../analysis/maps/contents.ts"),
    import("../analysis/maps/formats.ts"),
    import("../report/markdown.ts"),
    import("./report-files.ts"),
  ]);
  const files = new Map<string, string | Uint8Array>([["result.json", jsonBytes(maps.result)]]);
  if (formats.includes("html")) files.set("index.html", pageFile(mapReport(maps, command), theme));
  if (formats.includes("md")) files.set("result.md", markdownOfReport(mapReport(maps)));
  if (formats.includes("csv")) files.set("result.csv", csvOfMaps(maps.result));
  for await (const [name, content] of pictures(() => chartsOfMaps(maps, { theme, size }), { formats, size }))
    files.set(name, content);
  return files;
}
