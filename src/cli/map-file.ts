import { join } from "node:path";
import { mapReport } from "../analysis/maps/contents.ts";
import { mapPosition } from "../analysis/maps/maps.ts";
import { textOfReport } from "../report/terminal.ts";
import { BadOption } from "../runner/options.ts";
import type { Pool } from "../runner/pool.ts";
import { asArgument, optionWords, shellLine } from "./command-line.ts";
import { folderNames } from "./folder-names.ts";
import { concerning, readInput } from "./input.ts";
import type { MapFlags } from "./map.ts";
import { renderMaps } from "./map-report.ts";
import { outFolderOf } from "./options.ts";
import { print, printJson, warn } from "./output.ts";
import { withProgress } from "./progress.ts";
import { checkFolder, writeReports } from "./write-report.ts";

const PAGE = "index.html";

function commandFor(file: string, flags: MapFlags): string {
  const { show, transport, trials, seed, format, theme, size } = flags;
  const updates = flags.updates && asArgument(flags.updates);
  const words = optionWords({ show, transport, trials, seed, updates, format, theme, size });
  return shellLine("map", asArgument(file), ...words);
}

export async function mapFile(file: string, flags: MapFlags, pool: Pool): Promise<void> {
  const { json, format: formats } = flags;
  if (flags.precision !== undefined) throw new BadOption("A map takes no --precision. Give it more --trials.");
  const text = await readInput(file);
  const out = outFolderOf(flags);
  // Beside the report of a run of the same file, and not in its place.
  const folder = out && join(out, `${folderNames([file])[0]}-map`);
  if (folder) checkFolder(folder, [...(formats?.includes("html") === false ? [] : [PAGE]), "result.json"]);
  else if (formats) warn("With --json, --format writes nothing unless --out is given too.");

  const maps = await concerning(file, () =>
    withProgress((onProgress) => mapPosition(text, file, { ...flags, pool, onProgress }), "the maps"),
  );
  if (!json) print(textOfReport(mapReport(maps), process.stdout.columns || undefined));
  if (folder) {
    const files = await renderMaps(maps, { ...flags, formats, command: commandFor(file, flags) });
    await writeReports(new Map([[folder, files]]));
    const where = files.has(PAGE) ? `Report: ${join(folder, PAGE)}` : `Files: ${folder}`;
    (json ? warn : print)(json ? where : `\n${where}`);
  }
  if (json) printJson(maps.result);
}
