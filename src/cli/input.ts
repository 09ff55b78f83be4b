import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { BadOption } from "../runner/options.ts";
import { BadInput, type Problem } from "../scenario/bad-input.ts";
import { LIMITS } from "../scenario/limits.ts";
import type { Scenario } from "../scenario/scenario.ts";
import type { RunFlags } from "./options.ts";

const UNREADABLE: Readonly<Record<string, string>> = {
  ENOENT: "There is no such file.",
  ENOTDIR: "There is no such file.",
  EISDIR: "This is a folder. Name a file in it.",
  EACCES: "You do not have permission to read this file.",
};

function badFile(file: string, message: string): BadInput {
  return new BadInput([{ file, path: [], message }]);
}

/** A file's bytes, or standard input's for `-`. No more than the limit is ever read. */
export async function readBytes(file: string): Promise<Buffer> {
  const stream = createReadStream(file, { end: LIMITS.bytes, ...(file === "-" && { fd: 0 }) });
  const bytes = await buffer(stream).catch((error: NodeJS.ErrnoException) => {
    throw badFile(file, UNREADABLE[error.code ?? ""] ?? `It cannot be read: ${error.message}`);
  });
  if (bytes.length > LIMITS.bytes) throw badFile(file, "The file is too big. The limit is 1 MB.");
  return bytes;
}

export async function readInput(file: string): Promise<string> {
  return (await readBytes(file)).toString("utf8");
}

/** Does `work`, naming the file in any refusal of an option. */
export async function concerning<T>(file: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof BadOption ? badFile(file, error.message) : error;
  }
}

/** Reads every file before anything is run, and reports the problems of them all. */
export async function readScenarios(files: readonly string[], flags: RunFlags): Promise<Scenario[]> {
  const [{ readScenario }, { checkRun }] = await Promise.all([import("../games/index.ts"), import("../runner/run.ts")]);
  const scenarios: Scenario[] = [];
  const problems: Problem[] = [];
  for (const file of files) {
    try {
      const scenario = await readScenario(await readInput(file), file);
      await concerning(file, () => checkRun(scenario, flags));
      scenarios.push(scenario);
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      problems.push(...error.problems);
    }
  }
  if (problems.length > 0) throw new BadInput(problems);
  return scenarios;
}
