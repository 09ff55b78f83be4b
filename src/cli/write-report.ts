import { existsSync, lstatSync, mkdirSync, mkdtempSync, readFileSync, rmdirSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { BadOption } from "../runner/options.ts";
import { type Files, isStandIn, settle, swapFiles } from "./swap-files.ts";

export type { Files };

/** Lists the files in a folder that we wrote, one a line. No others are ever replaced or removed. */
const MANIFEST = ".disembark-files";
const LOCK = ".disembark-lock";
/** A lock this old was left by a run that was killed. */
const STALE_MILLISECONDS = 10_000;
const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

const OBSTACLES: Readonly<Record<string, string>> = {
  ENOTDIR: "a file is in the way",
  EACCES: "you do not have permission to write there",
  EPERM: "you do not have permission to write there",
  EROFS: "that disk is read-only",
  ENOENT: "no folder can be made there",
  ENAMETOOLONG: "the name is too long",
};

function exists(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

/** The manifest comes first. */
function ownFiles(folder: string): string[] {
  const manifest = join(folder, MANIFEST);
  if (!existsSync(manifest)) return [];
  const isPlainFile = (name: string): boolean =>
    name === basename(name) && lstatSync(join(folder, name), { throwIfNoEntry: false })?.isFile() === true;
  return [...new Set([MANIFEST, ...readFileSync(manifest, "utf8").split(/\r?\n/)])].filter(isPlainFile);
}

function checkNames(folder: string, names: Iterable<string>): void {
  // The manifest is read last, since another run may be writing here just now.
  const taken = [...names].filter((name) => exists(join(folder, name)) && !isStandIn(folder, name));
  const own = ownFiles(folder);
  const theirs = taken.find((name) => !own.includes(name) && !isStandIn(folder, name));
  if (theirs === undefined) return;
  const advice = "Move it, or choose another --out.";
  throw new BadOption(`${join(folder, theirs)} was not written by Disembark, so it is left alone. ${advice}`);
}

/** Only trying tells for sure. */
function tryWriting(folder: string): void {
  let nearest = resolve(folder);
  while (!exists(nearest) && dirname(nearest) !== nearest) nearest = dirname(nearest);
  rmdirSync(mkdtempSync(join(nearest, ".disembark-")));
}

/** Refuses if these files cannot be written, or would overwrite someone else's. Call it before a long run too. */
export function checkFolder(folder: string, names: Iterable<string>): void {
  try {
    checkNames(folder, names);
    tryWriting(folder);
  } catch (error) {
    const obstacle = OBSTACLES[(error as NodeJS.ErrnoException).code ?? ""];
    throw obstacle
      ? new BadOption(`The report cannot go in ${folder}, because ${obstacle}. Choose another --out.`)
      : error;
  }
}

/** A signal is delivered when the event loop polls, which it is sure to do between two turns. */
async function signalsDelivered(): Promise<void> {
  await nextTurn();
  await nextTurn();
}

/** Holds Ctrl-C back for the moment that `work` takes, then obeys it. */
async function uninterrupted(work: () => Promise<void>): Promise<void> {
  const held: NodeJS.Signals[] = [];
  const hold = (signal: NodeJS.Signals): number => held.push(signal);
  for (const signal of STOP_SIGNALS) process.on(signal, hold);
  try {
    await work();
  } finally {
    await signalsDelivered();
    for (const signal of STOP_SIGNALS) process.off(signal, hold);
    if (held.length > 0) process.kill(process.pid, held[0]);
    await signalsDelivered();
  }
}

/** Waits for any other run that is writing in these folders. All runs lock in one order, so no two wait on each other. */
async function withLocks(folders: Iterable<string>, work: () => void): Promise<void> {
  const { lock } = await import("proper-lockfile");
  const retries = { retries: 600, factor: 1, minTimeout: 100 };
  const releases: (() => Promise<void>)[] = [];
  const unlock = (): Promise<unknown> => Promise.all(releases.splice(0).map((release) => release()));
  try {
    for (const folder of [...folders].sort()) {
      mkdirSync(folder, { recursive: true });
      releases.push(await lock(folder, { lockfilePath: join(folder, LOCK), stale: STALE_MILLISECONDS, retries }));
    }
    // A stop in the middle of unlocking would leave the lock behind, and keep the next run waiting.
    await uninterrupted(() => Promise.resolve().then(work).finally(unlock));
  } finally {
    await unlock();
  }
}

/** Replaces the report in each folder, whole or not at all. Files of the old one that the new one lacks go too. */
export async function writeReports(reports: ReadonlyMap<string, Files>): Promise<void> {
  for (const [folder, files] of reports) checkFolder(folder, files.keys());
  await withLocks(reports.keys(), () => {
    for (const [folder, files] of reports) {
      settle(folder);
      swapFiles(folder, ownFiles(folder), new Map([[MANIFEST, `${[...files.keys()].join("\n")}\n`], ...files]));
    }
  });
}
