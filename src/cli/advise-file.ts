import { join } from "node:path";
import { advise } from "../analysis/advice/advise.ts";
import { prefaceOf } from "../analysis/advice/contents.ts";
import { terminalText } from "../report/terminal.ts";
import type { Pool } from "../runner/pool.ts";
import type { AdviseFlags } from "./advise.ts";
import { ADVICE_FILE, renderAdvice } from "./advise-report.ts";
import { reproducingCommand } from "./command-line.ts";
import { folderNames } from "./folder-names.ts";
import { concerning, readInput } from "./input.ts";
import { outFolderOf } from "./options.ts";
import { print, printJson, warn } from "./output.ts";
import { withProgress } from "./progress.ts";
import { checkFolder, writeReports } from "./write-report.ts";

const PAGE = "index.html";

export async function adviseFile(file: string, flags: AdviseFlags, pool: Pool): Promise<void> {
  const { json, format: formats, goal, turns } = flags;
  const text = await readInput(file);
  const out = outFolderOf(flags);
  // A folder of its own, so that no run replaces the scenario that is written there.
  const folder = out && join(out, `${folderNames([file])[0]}-advice`);
  if (folder) checkFolder(folder, [...(formats?.includes("html") === false ? [] : [PAGE]), "result.json", ADVICE_FILE]);
  else if (formats) warn("With --json, --format writes nothing unless --out is given too.");

  const advice = await concerning(file, () =>
    withProgress((onProgress) => advise(text, file, { ...flags, pool, onProgress }), "the advice"),
  );
  const { scenario, result } = advice;
  if (!json)
    print(terminalText(scenario, result, { columns: process.stdout.columns || undefined, preface: prefaceOf(advice) }));
  if (folder) {
    const command = reproducingCommand("advise", file, flags, result, { goal, turns });
    const files = await renderAdvice(advice, { ...flags, formats, pool, command });
    await writeReports(new Map([[folder, files]]));
    const { trials, seed, caches, updates } = flags;
    const lines = [
      files.has(PAGE) ? `Report: ${join(folder, PAGE)}` : `Files: ${folder}`,
      `Plays: ${join(folder, ADVICE_FILE)}`,
      `The same figures: ${reproducingCommand("run", join(folder, ADVICE_FILE), { trials, seed, caches, updates }, result)}`,
    ].join("\n");
    if (json) warn(lines);
    else print(`\n${lines}`);
  }
  if (json) printJson(result);
}
