import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterEach, expect, test, vi } from "vitest";
import { contentsOf, MAIN, workFolder } from "./testing/command.ts";
import { writeReports } from "./write-report.ts";

vi.mock("node:fs", async (original) => {
  const real = await original<typeof fs>();
  return {
    ...real,
    renameSync: vi.fn(real.renameSync),
    writeFileSync: vi.fn(real.writeFileSync),
    symlinkSync: vi.fn(real.symlinkSync),
  };
});
afterEach(() => vi.resetAllMocks());

const write = (folder: string, files: Record<string, string>) =>
  writeReports(new Map([[folder, new Map(Object.entries(files))]]));

async function folderWithReport(): Promise<string> {
  const folder = workFolder({ "notes.txt": "mine", "photos/table.png": "mine too" });
  await write(folder, { "index.html": "old", "losses.svg": "old" });
  return folder;
}

test("a new report replaces the whole of the old one, and nothing else", async () => {
  const folder = await folderWithReport();
  await write(folder, { "index.html": "new", "result.json": "new" });
  expect(contentsOf(folder)).toEqual({
    ".disembark-files": "index.html\nresult.json\n",
    "index.html": "new",
    "result.json": "new",
    "notes.txt": "mine",
    "photos/table.png": "mine too",
  });
});

test("a file that is not ours is never overwritten", async () => {
  const folder = await folderWithReport();
  const before = contentsOf(folder);
  await expect(write(folder, { "index.html": "new", "notes.txt": "new" })).rejects.toThrow(
    "notes.txt was not written by",
  );
  await expect(write(join(folder, "notes.txt"), { "index.html": "new" })).rejects.toThrow("a file is in the way");
  expect(contentsOf(folder)).toEqual(before);
});

test("a list of our files cannot reach outside its folder, or take a folder with it", async () => {
  const folder = workFolder({
    "secret.txt": "mine",
    "r/.disembark-files": "../secret.txt\n..\nsub\n",
    "r/sub/a": "mine",
  });
  await write(join(folder, "r"), { "index.html": "new" });
  expect(contentsOf(folder)).toMatchObject({ "secret.txt": "mine", "r/sub/a": "mine", "r/index.html": "new" });
});

test.each([
  ...[1, 2, 3, 4, 5].map((call) => ["renameSync", call, "with"] as const),
  ...[1, 2, 3, 4, 5, 6].map((call) => ["renameSync", call, "without"] as const),
  ["writeFileSync", 3, "with"] as const,
])("if %s fails at call %i, on a disk %s links, the old report stays", async (name, call, links) => {
  const folder = await folderWithReport();
  const before = contentsOf(folder);
  const real = await vi.importActual<typeof fs>("node:fs");
  const fail = () => {
    throw new Error("Disk full");
  };
  if (links === "without") vi.mocked(fs).symlinkSync.mockImplementation(fail);
  const mock = vi.mocked(fs)[name];
  for (let earlier = 1; earlier < call; earlier++) mock.mockImplementationOnce(real[name]);
  mock.mockImplementationOnce(fail);
  await expect(write(folder, { "index.html": "new", "result.json": "new" })).rejects.toThrow("Disk full");
  expect(contentsOf(folder)).toEqual(before);
  await write(folder, { "index.html": "new" });
  expect(fs.readdirSync(folder).sort()).toEqual([".disembark-files", "index.html", "notes.txt", "photos"]);
});

/** Node's arguments to write a report from another process, which runs `onRename` before each of its renames. */
function writer(folder: string, content: string, onRename: string): string[] {
  const program = `
    import fs from "node:fs";
    import { syncBuiltinESMExports } from "node:module";
    const { renameSync, rmdir } = fs;
    // Unlocking is made slow, so that a stop which cuts it short always shows.
    fs.rmdir = (...given) => setTimeout(() => rmdir(...given), 30);
    let renames = 0;
    fs.renameSync = (from, to) => { renames++; ${onRename}; renameSync(from, to); };
    syncBuiltinESMExports();
    const { writeReports } = await import(${JSON.stringify(new URL("write-report.js", pathToFileURL(MAIN)))});
    const files = new Map([["index.html", "${content}"], ["result.json", "${content}"]]);
    await writeReports(new Map([[${JSON.stringify(folder)}, files]]));`;
  return ["--input-type=module", "--eval", program];
}

function reportIn(folder: string): string {
  const found = ["index.html", "result.json", "losses.svg"].filter((name) => fs.existsSync(join(folder, name)));
  return found.map((name) => `${name}: ${fs.readFileSync(join(folder, name), "utf8")}`).join(", ");
}

test("a kill at any rename leaves one whole report, and the next run clears up", async () => {
  const seen = new Set<string>();
  for (let rename = 1; ; rename++) {
    const folder = await folderWithReport();
    const kill = `if (renames === ${rename}) process.kill(process.pid, "SIGKILL")`;
    if (spawnSync(process.execPath, writer(folder, "new", kill)).signal === null) break;
    seen.add(reportIn(folder));
    fs.utimesSync(join(folder, ".disembark-lock"), 0, 0);
    await write(folder, { "index.html": "next" });
    expect(fs.readdirSync(folder).sort()).toEqual([".disembark-files", "index.html", "notes.txt", "photos"]);
    expect(contentsOf(folder)["index.html"]).toBe("next");
  }
  expect([...seen]).toEqual(["index.html: old, losses.svg: old", "index.html: new, result.json: new"]);
});

test("a second run into the folder waits for the first", async () => {
  const folder = await folderWithReport();
  const dawdle = 'fs.writeSync(1, "."); Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 40)';
  const first = spawn(process.execPath, writer(folder, "first", dawdle));
  const exit = once(first, "exit");
  await once(first.stdout, "data");
  await write(folder, { "index.html": "second", "result.json": "second" });
  expect(await exit).toEqual([0, null]);
  expect(reportIn(folder)).toBe("index.html: second, result.json: second");
});

test("Ctrl-C during the renames is obeyed once they are made", async () => {
  const folder = await folderWithReport();
  const interrupt = 'if (renames === 1) process.kill(process.pid, "SIGINT")';
  expect(spawnSync(process.execPath, writer(folder, "new", interrupt)).signal).toBe("SIGINT");
  expect(reportIn(folder)).toBe("index.html: new, result.json: new");
  expect(fs.readdirSync(folder).filter((name) => name.startsWith("."))).toEqual([".disembark-files"]);
});
