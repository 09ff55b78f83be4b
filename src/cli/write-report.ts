import { lstatSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { BadOption } from "../runner/options.ts";

/** Lists the files in a folder that we wrote, one a line. No others are ever replaced or removed. */
const MANIFEST = ".disembark-files";
const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

export type Files = ReadonlyMap<string, string | Uint8Array>;

function exists(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

function ownFiles(folder: string): string[] {
  const manifest = join(folder, MANIFEST);
  if (!exists(manifest)) return [];
  const isPlainFile = (name: string): boolean =>
    name === basename(name) && lstatSync(join(folder, name), { throwIfNoEntry: false })?.isFile() === true;
  return [...new Set([...readFileSync(manifest, "utf8").split(/\r?\n/), MANIFEST])].filter(isPlainFile);
}

/** Refuses if writing these files would overwrite someone else's. Call it early too, to fail before a long run. */
export function checkFolder(folder: string, names: Iterable<string>): void {
  try {
    const own = ownFiles(folder);
    for (const name of names) {
      const path = join(folder, name);
      if (!exists(path) || own.includes(name)) continue;
      throw new BadOption(
        `${path} was not written by Disembark, so it is left alone. Move it, or choose another --out.`,
      );
    }
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOTDIR") throw error;
    throw new BadOption(`The report cannot go in ${folder}, because a file is in the way. Choose another --out.`);
  }
}

/** Makes every move, or undoes those already made. */
function moveAll(moves: readonly (readonly [from: string, to: string])[]): void {
  let made = 0;
  try {
    for (; made < moves.length; made++) renameSync(...moves[made]);
  } catch (error) {
    for (const [from, to] of moves.slice(0, made).reverse()) renameSync(to, from);
    throw error;
  }
}

function replaceFiles(folder: string, report: Files): void {
  const files: Files = new Map([[MANIFEST, `${[...report.keys()].join("\n")}\n`], ...report]);
  mkdirSync(folder, { recursive: true });
  const staging = mkdtempSync(join(folder, ".disembark-"));
  try {
    for (const [name, content] of files) writeFileSync(join(staging, `new-${name}`), content);
    moveAll([
      ...ownFiles(folder).map((name) => [join(folder, name), join(staging, `old-${name}`)] as const),
      ...[...files.keys()].map((name) => [join(staging, `new-${name}`), join(folder, name)] as const),
    ]);
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}

/** Holds Ctrl-C back for the moment that `work` takes, then obeys it. */
async function uninterrupted(work: () => void): Promise<void> {
  const obey = (signal: NodeJS.Signals): boolean => process.kill(process.pid, signal);
  for (const signal of STOP_SIGNALS) process.once(signal, obey);
  try {
    work();
  } finally {
    // A signal is delivered when the event loop polls, which it is sure to do between two turns.
    await nextTurn();
    await nextTurn();
    for (const signal of STOP_SIGNALS) process.off(signal, obey);
  }
}

/** Replaces the report in each folder, whole or not at all. Files of the old one that the new one lacks go too. */
export async function writeReports(reports: ReadonlyMap<string, Files>): Promise<void> {
  for (const [folder, files] of reports) checkFolder(folder, files.keys());
  await uninterrupted(() => {
    for (const [folder, files] of reports) replaceFiles(folder, files);
  });
}
