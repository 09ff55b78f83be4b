import { join } from "node:path";
import {
  ATLAS_VERSIONS,
  type Atlas,
  atlasLoads,
  atlasOf,
  detailsOf,
  type Entry,
  rateLoads,
} from "../analysis/atlas/atlas.ts";
import { rideBrowser } from "../analysis/atlas/browser.ts";
import { atlasFacts, atlasReport } from "../analysis/atlas/contents.ts";
import { atlasCsv } from "../analysis/atlas/csv.ts";
import { type AtlasChoices, atlasFigures, rankedBy } from "../analysis/atlas/figures.ts";
import { factionsOf, findRide, type Load } from "../analysis/atlas/loads.ts";
import { counted } from "../core/words/text.ts";
import { ridePictures } from "../games/warhammer/army/formats.ts";
import { MOST_RINGS } from "../games/warhammer/army/rings.ts";
import { ownUpdates } from "../games/warhammer/datasheets/updates/own.ts";
import { markdownOfReport } from "../report/markdown.ts";
import { textOfReport } from "../report/terminal.ts";
import { BadOption } from "../runner/options.ts";
import type { Pool } from "../runner/pool.ts";
import type { AtlasFlags } from "./atlas.ts";
import { Journal } from "./atlas-journal.ts";
import { asArgument, optionWords, shellLine } from "./command-line.ts";
import { choicesOf, outFolderOf } from "./options.ts";
import { jsonBytes, print, printJson, warn } from "./output.ts";
import { withProgress } from "./progress.ts";
import { pageFile, pictures } from "./report-files.ts";
import { checkFolder, type Files, writeReports } from "./write-report.ts";

const PAGE = "index.html";

function commandFor(flags: AtlasFlags): string {
  const { faction, metric, top, title, each, ring = [], format, theme, size } = flags;
  const updates = flags.updates && asArgument(flags.updates);
  const words = optionWords({ faction, metric, top, title, each, format, theme, size, updates });
  return shellLine("atlas", ...words, ...ring.flatMap((name) => ["--ring", name]));
}

async function filesOf(atlas: Atlas, choices: AtlasChoices, flags: AtlasFlags): Promise<Files> {
  const { result } = atlas;
  const { format: formats = ["html", "csv"], theme, size } = flags;
  const files = new Map<string, string | Uint8Array>([["result.json", jsonBytes(result)]]);
  if (formats.includes("html"))
    files.set(PAGE, pageFile(atlasReport(result, choices, commandFor(flags)), theme, rideBrowser(atlas)));
  if (formats.includes("md")) files.set("result.md", markdownOfReport(atlasReport(result, choices)));
  if (formats.includes("csv")) files.set("result.csv", atlasCsv(result));
  const charts = (): ReturnType<typeof ridePictures> =>
    ridePictures(atlasFigures(result, choices), result.title, atlasFacts(result), flags);
  for await (const [name, content] of pictures(charts, { formats, size })) files.set(name, content);
  return files;
}

/** With a folder, each finished load goes to its journal and not into memory, and those already there are kept. */
async function entriesOf(
  loads: readonly Load[],
  { seed, caches, afresh = false }: AtlasFlags,
  pool: Pool,
  folder?: string,
): Promise<Iterable<Entry>> {
  const journal = folder === undefined ? undefined : new Journal(folder, [ATLAS_VERSIONS, seed, ownUpdates()], afresh);
  const finished = new Set(Array.from(journal?.entries() ?? [], ({ key }) => key));
  const left = loads.filter(({ key }) => !finished.has(key));
  const ridesIn = (some: readonly Load[]): number => some.flatMap(({ transports }) => transports).length;
  if (left.length < loads.length)
    warn(
      `Keeping ${counted(ridesIn(loads) - ridesIn(left), "ride")} from an earlier run, with ${ridesIn(left)} to go.`,
    );
  const entries: Entry[] = [];
  const keep = (entry: Entry): unknown => (journal ? journal.add(entry) : entries.push(entry));
  await withProgress((onProgress) => rateLoads(left, { pool, seed, caches, onProgress }, keep), "{trials} rides");
  return journal?.entries() ?? entries;
}

async function printRide(load: Load, flags: AtlasFlags, pool: Pool): Promise<void> {
  const [entry] = await entriesOf([load], flags, pool);
  const [misfit] = entry.unrated;
  if (misfit) throw new BadOption(`${misfit.name} is not rated. ${misfit.reason}.`);
  print(detailsOf(entry)[0].scenario);
}

export async function writeAtlas(flags: AtlasFlags, pool: Pool): Promise<void> {
  const { faction, json, ride, ring, each } = flags;
  if (flags.trials !== undefined || flags.precision !== undefined)
    throw new BadOption("The atlas works its odds out exactly, so it takes no --trials or --precision.");
  if (ring && ring.length > MOST_RINGS) throw new BadOption(`A picture has room for ${MOST_RINGS} rings.`);
  rankedBy(choicesOf(flags));
  const loads = atlasLoads(faction);
  if (ride !== undefined) return printRide(findRide(loads, ride), flags, pool);
  const ringed = ring?.map((name) => findRide(loads, name));
  const out = outFolderOf(flags);
  const folder = out && join(out, faction === undefined ? "atlas" : `atlas-${factionsOf(faction)[0].id}`);
  if (folder) checkFolder(folder, [PAGE, "result.json", "result.csv"]);
  else if (flags.format) warn("With --json, --format writes nothing unless --out is given too.");

  const atlas = atlasOf(loads, await entriesOf(loads, flags, pool, folder), flags);
  const rings = ringed?.flatMap(({ key, transports: [{ name }] }) =>
    atlas.entries.flatMap((entry) =>
      entry.key === key ? entry.rides.filter(({ transport }) => transport === name) : [],
    ),
  );
  const choices = { ...choicesOf(flags), each, rings };
  if (!json) print(textOfReport(atlasReport(atlas.result, choices), process.stdout.columns || undefined));
  if (folder) {
    const files = await filesOf(atlas, choices, flags);
    await writeReports(new Map([[folder, files]]));
    const where = files.has(PAGE) ? `Report: ${join(folder, PAGE)}` : `Files: ${folder}`;
    (json ? warn : print)(json ? where : `\n${where}`);
  }
  if (json) printJson(atlas.result);
}
