import { join } from "node:path";
import type { Result } from "../core/statistics/result.ts";
import type { Pool } from "../runner/pool.ts";
import { runScenario } from "../runner/run.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { reproducingCommand } from "./command-line.ts";
import { folderNames } from "./folder-names.ts";
import { concerning, readScenarios } from "./input.ts";
import { type ChartFlags, choicesOf, outFolderOf, type ReportFlags, type RunFlags } from "./options.ts";
import { print, printJson, warn } from "./output.ts";
import { withProgress } from "./progress.ts";
import { renderReport } from "./render-report.ts";
import { checkFolder, type Files, writeReports } from "./write-report.ts";

type Flags = RunFlags & ReportFlags & ChartFlags;

const PAGE = "index.html";

interface Finished {
  readonly run: { readonly scenario: Scenario; readonly result: Result };
  /** Within the out folder. */
  readonly folder: string;
  readonly files?: Files;
}

function hasPage({ format }: Flags): boolean {
  return format?.includes("html") ?? true;
}

async function simulate(file: string, scenario: Scenario, flags: Flags, pool: Pool): Promise<Result> {
  const result = await concerning(file, () =>
    withProgress((onProgress) => runScenario(scenario, { ...flags, pool, onProgress })),
  );
  if (flags.precision !== undefined && !result.stopped) {
    warn(`${file}: This game has no yes-or-no metric, so --precision has nothing to measure.`);
  }
  return result;
}

async function printVerdict(scenario: Scenario, result: Result, isFirst: boolean): Promise<void> {
  const { terminalText } = await import("../report/terminal.ts");
  print(`${isFirst ? "" : "\n\n"}${terminalText(scenario, result, { columns: process.stdout.columns || undefined })}`);
}

async function write(out: string, finished: readonly Finished[], flags: Flags): Promise<void> {
  const reports = new Map(finished.map(({ folder, files }) => [join(out, folder), files as Files]));
  if (finished.length > 1 && hasPage(flags)) {
    const { indexPage } = await import("./report-files.ts");
    reports.set(out, new Map([[PAGE, indexPage(finished, flags.theme)]]));
  }
  await writeReports(reports);
  const lines = [...reports].map(([folder, files]) => {
    if (!files.has(PAGE)) return `Files: ${folder}`;
    return `${folder === out ? "Index" : "Report"}: ${join(folder, PAGE)}`;
  });
  if (flags.json) warn(lines.join("\n"));
  else print(`\n${lines.join("\n")}`);
}

/** Nothing is run until every file has been read, and nothing is written until every one has been run. */
export async function runFiles(files: readonly string[], flags: Flags, pool: Pool): Promise<void> {
  const scenarios = await readScenarios(files, flags);
  if (flags.metric) {
    const { metricsNamed } = await import("../report/figures/ranking.ts");
    for (const { game } of scenarios) metricsNamed(game, choicesOf(flags).metrics);
  }
  const out = outFolderOf(flags);
  const folders = folderNames(files);
  if (out !== undefined) {
    const page = hasPage(flags) ? [PAGE] : [];
    for (const folder of folders) checkFolder(join(out, folder), [...page, "result.json"]);
    if (files.length > 1) checkFolder(out, page);
  } else if (flags.format) warn("With --json, --format writes nothing unless --out is given too.");

  const finished: Finished[] = [];
  for (const [i, scenario] of scenarios.entries()) {
    const result = await simulate(files[i], scenario, flags, pool);
    if (!flags.json) await printVerdict(scenario, result, i === 0);
    const command = reproducingCommand("run", files[i], flags, result);
    const options = { ...flags, ...choicesOf(flags), formats: flags.format, pool, command };
    const report = out === undefined ? undefined : await renderReport(scenario, result, options);
    finished.push({ run: { scenario, result }, folder: folders[i], files: report });
  }
  if (out !== undefined) await write(out, finished, flags);
  const results = finished.map(({ run }) => run.result);
  if (flags.json) printJson(results.length === 1 ? results[0] : results);
}
