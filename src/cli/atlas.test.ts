import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, expect, test } from "vitest";
import { BROWSER, launch, PHONE } from "../../scripts/browser.js";
import { contentsOf, disembark, workFolder } from "./testing/command.ts";

const cwd = mkdtempSync(join(tmpdir(), "disembark-"));
afterAll(() => rmSync(cwd, { recursive: true }));
const folder = `${cwd}/reports/atlas-world-eaters`;
const LINE = ["atlas", "--faction", "World Eaters"];
const first = disembark([...LINE, "--workers", "2"], { cwd });

test("atlas prints its rankings, and writes a page, a CSV and the JSON", () => {
  expect(first).toMatchObject({ status: 0, stdout: expect.stringMatching(/Earned per point[\s\S]*50% charge/) });
  expect(Object.keys(contentsOf(folder)).filter((name) => !name.startsWith("."))).toEqual([
    "index.html",
    "result.csv",
    "result.json",
  ]);
});

test("a run that was stopped in the middle of a line goes on from there, to the same bytes on other workers", () => {
  const whole = readFileSync(`${folder}/result.json`, "utf8");
  const journal = readFileSync(`${folder}/.disembark-atlas`, "utf8");
  writeFileSync(`${folder}/.disembark-atlas`, journal.slice(0, journal.lastIndexOf("\n") + 50));
  const { stderr } = disembark([...LINE, "--workers", "1"], { cwd });
  expect(stderr).toMatch(/Keeping \d+ rides from an earlier run, with [12] to go/);
  expect(readFileSync(`${folder}/result.json`, "utf8")).toBe(whole);
});

test("a metric that rides do not have is refused before any is rated", () => {
  const elsewhere = workFolder();
  const answer = disembark(["atlas", "--metric", "style"], { cwd: elsewhere });
  expect([answer.status, answer.stderr, contentsOf(elsewhere)]).toEqual([
    2,
    expect.stringContaining("Choose from value"),
    {},
  ]);
});

test.skipIf(!BROWSER)("on a phone, the page fits, searches, sorts, and saves a ride's scenario", async () => {
  const browser = await launch();
  try {
    const page = await (await browser.newContext({ ...PHONE, offline: true })).newPage();
    await page.goto(pathToFileURL(`${folder}/index.html`).href);
    await page.getByLabel("Search").fill("rhino berzerkers");
    await page.getByLabel("Passengers").selectOption("Units with no leader");
    expect(await page.locator("#rides .name").allTextContents()).toEqual(["Khorne Berzerkers (10) in Chaos Rhino"]);
    await page.getByLabel("Search").fill("berzerkers");
    await page.getByLabel("Sort by").selectOption("Wrecked");
    expect(await page.locator("#rides .name").first().textContent()).toContain("Land Raider");
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(PHONE.viewport.width);
    await page.locator("#rides .name").first().click();
    const [file] = await Promise.all([page.waitForEvent("download"), page.getByText("Save as a file").click()]);
    expect(readFileSync(await file.path(), "utf8")).toContain("title: Khorne Berzerkers (10) in Chaos Land Raider");
  } finally {
    await browser.close();
  }
});
