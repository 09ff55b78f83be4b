import {
  existsSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join, sep } from "node:path";

/** Holds the `old` files and the `new` ones while they change places. */
const STAGING = ".disembark-staging";
/** A link to one or the other. */
const CURRENT = join(STAGING, "current");

export type Files = ReadonlyMap<string, string | Uint8Array>;

/** Whether it is a link that stands for a file during a swap, or was left by one that was killed. */
export function isStandIn(folder: string, name: string): boolean {
  try {
    return readlinkSync(join(folder, name)) === join(CURRENT, name);
  } catch {
    return false;
  }
}

/** Puts each current file in the place of its stand-in, which changes nothing that a reader sees, and clears up. */
export function settle(folder: string): void {
  const staging = join(realpathSync(folder), STAGING);
  for (const name of readdirSync(folder).filter((each) => isStandIn(folder, each))) {
    const path = join(folder, name);
    const file = existsSync(path) ? realpathSync(path) : undefined;
    if (file?.startsWith(staging + sep)) renameSync(file, path);
    else rmSync(path);
  }
  rmSync(staging, { recursive: true, force: true });
}

/** Gives false where there are no links, as on a memory stick, or on Windows for most users. */
function linkOldFiles(folder: string, old: readonly string[]): boolean {
  try {
    symlinkSync("old", join(folder, CURRENT), "dir");
    for (const name of old) linkSync(join(folder, name), join(folder, STAGING, "old", name));
    return process.platform !== "win32";
  } catch {
    return false;
  }
}

/** Every name is made to lead through one link, so that one rename changes them all. */
function swapAtOnce(folder: string, names: Iterable<string>): void {
  const replaceByLink = (name: string, target: string): void => {
    symlinkSync(target, join(folder, STAGING, "link"));
    renameSync(join(folder, STAGING, "link"), join(folder, name));
  };
  for (const name of names) replaceByLink(name, join(CURRENT, name));
  replaceByLink(CURRENT, "new");
}

/** The old files all leave, last first, before a new one comes. If a move fails, those before it are undone. */
function swapOneByOne(folder: string, old: readonly string[], fresh: readonly string[]): void {
  mkdirSync(join(folder, STAGING, "gone"));
  const moves = [
    ...old.toReversed().map((name) => [join(folder, name), join(folder, STAGING, "gone", name)] as const),
    ...fresh.map((name) => [join(folder, STAGING, "new", name), join(folder, name)] as const),
  ];
  let made = 0;
  try {
    for (; made < moves.length; made++) renameSync(...moves[made]);
  } catch (error) {
    for (const [from, to] of moves.slice(0, made).reverse()) renameSync(to, from);
    throw error;
  }
}

/** Replaces the `old` files of a settled folder. Whenever it stops, a reader finds all the old or all the new. */
export function swapFiles(folder: string, old: readonly string[], files: Files): void {
  try {
    for (const part of ["old", "new"]) mkdirSync(join(folder, STAGING, part), { recursive: true });
    for (const [name, content] of files) writeFileSync(join(folder, STAGING, "new", name), content);
    if (linkOldFiles(folder, old)) swapAtOnce(folder, new Set([...old, ...files.keys()]));
    else swapOneByOne(folder, old, [...files.keys()]);
  } finally {
    settle(folder);
  }
}
