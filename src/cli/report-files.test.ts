import Papa from "papaparse";
import { expect, test } from "vitest";
import { FORMATS } from "../report/options.ts";
import { runOf } from "../report/testing/run.ts";
import { AWKWARD, awkward, getOut, rhino } from "../report/testing/scenarios.ts";
import { indexPage, reportFiles } from "./report-files.ts";

const run = await runOf(awkward, { trials: 500 });
const small = await runOf({
  rules: "naval-landing",
  men: 100,
  badWeather: 0.2,
  plays: [{ name: "Go", steps: ["embark", { sail: 3 }] }],
});

async function fileOf(run, format, name) {
  return (await reportFiles(run, { formats: [format] })).get(name);
}

function markupOf(page) {
  return page.replace(/<(script|style)\b.*?<\/\1>/gs, "");
}

test("gives the files that were asked for, under names of its own", async () => {
  expect([...(await reportFiles(run, { formats: ["html"] })).keys()]).toEqual(["result.json", "index.html"]);
  const names = [...(await reportFiles(small, { formats: FORMATS })).keys()];
  expect(names).toEqual([
    "result.json",
    "index.html",
    "result.md",
    "result.csv",
    "strength.vl.json",
    "strength.svg",
    "strength.png",
  ]);
});

test("a video frame is a PNG of 1920 by 1080", async () => {
  const png = Buffer.from((await reportFiles(small, { formats: ["png"], size: "video" })).get("strength.png"));
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(["PNG", 1920, 1080]);
});

test("the page leads with the verdict and ends with the command", async () => {
  const page = markupOf(await fileOf(run, "html", "index.html"));
  const parts = ["Verdict", "The odds", "Trial by trial", "Skipped steps", "Inputs", run.command, "unofficial"].map(
    (part) => page.indexOf(part),
  );
  expect(parts[0]).toBeGreaterThan(0);
  expect(parts).toEqual(parts.toSorted((a, b) => a - b));
});

test("names stay text in the page, which links to nothing that it needs", async () => {
  const page = await fileOf(run, "html", "index.html");
  expect(page).not.toContain("<img src=x");
  expect(markupOf(page)).toContain("&lt;/script&gt;&lt;img src=x");
  expect(markupOf(page)).not.toMatch(/(src|href)="(?!data:)/);
});

test("a caveat about the data follows the verdict, in the page and the forum post", async () => {
  const sources = { versions: {}, tables: [], notes: ["Trukk: the data lists no Deadly Demise."] };
  const sourced = { ...run, scenario: { ...run.scenario, sources } };
  expect(markupOf(await fileOf(sourced, "html", "index.html"))).toMatch(/Verdict.*no Deadly Demise.*The odds/s);
  expect(await fileOf(sourced, "md", "result.md")).toContain(sources.notes[0]);
});

test("the data is credited, with its sources, only when it was used", async () => {
  const sources = {
    versions: { datasheets: "1.4.5" },
    notes: ["The hull is an estimate."],
    tables: [{ title: "Hulls", columns: ["Kit"], rows: [["Trukk"]] }],
  };
  const page = await fileOf({ ...run, scenario: { ...run.scenario, sources } }, "html", "index.html");
  for (const part of [
    '<a href="https://40kdc.alpacasoft.dev">Powered by 40kdc-data</a>',
    "datasheets 1.4.5",
    "The hull is an estimate.",
    "Trukk",
  ]) {
    expect(page).toContain(part);
  }
  expect(await fileOf(run, "html", "index.html")).not.toContain("40kdc");
});

test("the CSV has a row for each number, and no name in it is a formula", async () => {
  const { data } = Papa.parse(await fileOf(run, "csv", "result.csv"), { header: true, skipEmptyLines: true });
  const { mean, low, high } = run.result.plays[0].metrics.modelsLost;
  const row = data.find(({ metric }) => metric === "modelsLost");
  expect(row).toMatchObject({
    play: `'${AWKWARD}`,
    rules: "11e",
    trials: "500",
    mean: `${mean}`,
    low: `${low}`,
    high: `${high}`,
  });
  expect(data.flatMap(Object.values).filter((cell) => /^[=+@]/.test(cell))).toEqual([]);
});

test("the CSV starts with the mark that tells Excel it is UTF-8", async () => {
  expect(await fileOf(run, "csv", "result.csv")).toMatch(/^\ufefftitle,/);
});

test("the CSV has a column for each swept key", async () => {
  const swept = await runOf(
    { ...rhino, plays: [getOut], sweep: { "enemies.Guard.line.gap": [14, 16], rules: ["11e", "10e"] } },
    { trials: 50 },
  );
  const { data } = Papa.parse(await fileOf(swept, "csv", "result.csv"), { header: true });
  const points = data
    .filter(({ metric }) => metric === "chargeMade")
    .map((row) => `${row["enemies.Guard.line.gap"]} ${row.rules}`);
  expect(points).toEqual(["14 11e", "14 10e", "16 11e", "16 10e"]);
});

test("a name breaks neither the Markdown nor its table", async () => {
  const markdown = await fileOf(run, "md", "result.md");
  const rows = markdown.split("\n").filter((line) => line.startsWith("|"));
  expect(new Set(rows.map((row) => row.replace(/\\./g, "").split("|").length))).toEqual(new Set([6]));
  expect(markdown).not.toMatch(/<|[^\\]\*a/);
});

test("the index page links each report by its folder", () => {
  const page = indexPage([
    { run, folder: "a #1" },
    { run: small, folder: "b" },
  ]);
  expect([...page.matchAll(/href="(\.[^"]*)"/g)].map(([, link]) => link)).toEqual([
    "./a%20%231/index.html",
    "./b/index.html",
  ]);
  expect(page).not.toContain("<img src=x");
});
