import * as fs from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { contentsOf, workFolder } from "./testing/command.ts";
import { writeReports } from "./write-report.ts";

vi.mock("node:fs", async (original) => {
  const real = await original<typeof fs>();
  return { ...real, renameSync: vi.fn(real.renameSync), writeFileSync: vi.fn(real.writeFileSync) };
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

const failures = [1, 2, 3, 4, 5, 6].map((call) => ["renameSync", call] as const);

test.each([...failures, ["writeFileSync", 3] as const])(
  "if %s fails at call %i, the old report stays",
  async (name, call) => {
    const folder = await folderWithReport();
    const before = contentsOf(folder);
    const real = await vi.importActual<typeof fs>("node:fs");
    const mock = vi.mocked(fs)[name];
    for (let earlier = 1; earlier < call; earlier++) mock.mockImplementationOnce(real[name]);
    mock.mockImplementationOnce(() => {
      throw new Error("Disk full");
    });
    await expect(write(folder, { "index.html": "new", "result.json": "new" })).rejects.toThrow("Disk full");
    expect(contentsOf(folder)).toEqual(before);
  },
);
