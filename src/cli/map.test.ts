import { join } from "node:path";
import { expect, it } from "vitest";
import { contentsOf, disembark, workFolder } from "./testing/command.ts";

const BOARD = `
table: 24x8
transport: {name: "<Cart>", hull: 60x40mm, capacity: 6, move: 3, toughness: 5, wounds: 6, save: 3+, points: 60, at: [4, 4]}
passengers: [{name: Riders, toughness: 4, save: 4+, move: 4, models: [{name: Rider, count: 2, base: 25mm, wounds: 1, points: 10}]}]
enemies:
  - {name: "=Foe", count: 3, base: 25mm, at: [15, 4], toughness: 4, wounds: 1, save: 4+, move: 3, points: 30,
     weapons: [{name: Gun, range: 6, attacks: 1, skill: 3+, strength: 6, damage: 1}]}
`;

it("writes every map in every format, and the same bytes on any number of workers", () => {
  const cwd = workFolder({ "lane.yaml": BOARD });
  const [one, two] = ["1", "2"].map((workers) => {
    const options = ["--trials", "20", "--format", "html,svg,csv,md,vega-lite", "--workers", workers, "--out", workers];
    expect(disembark(["map", "lane.yaml", ...options], { cwd })).toMatchObject({ status: 0, stderr: "" });
    return contentsOf(join(cwd, workers, "lane-map"));
  });
  expect(two).toEqual(one);
  const result = JSON.parse(one["result.json"]);
  for (const map of ["danger", "charge", "wrap"]) {
    expect(JSON.parse(one[`${map}.vl.json`]).title.text.join(" ")).toBe(result[map].headline);
    expect(one[`${map}.svg`]).toContain("&lt;Cart&gt;");
    expect(one["index.html"]).toContain(`<figure id="${map}">`);
  }
  expect(one["charge.svg"]).toContain("90% or more");
  expect(one["result.csv"]).toContain("'=Foe");
  expect(one["result.csv"].match(/^charge,,/gm)).toHaveLength(result.charge.cells.length);
  expect(one["result.md"]).toContain("### Wrap");
}, 120_000);

it("paints what the position allows, and refuses a map that was asked for and is not allowed", () => {
  const cwd = workFolder({ "lane.yaml": `rules: 10e${BOARD}` });
  const all = disembark(["map", "lane.yaml", "--json", "--trials", "20", "--workers", "1"], { cwd });
  expect(JSON.parse(all.stdout)).toMatchObject({ charge: {}, wrap: {}, unpainted: [{ map: "danger" }] });
  const danger = disembark(["map", "lane.yaml", "--show", "danger"], { cwd });
  expect(danger).toMatchObject({ status: 2, stderr: expect.stringContaining("lane.yaml: No danger map:") });
  expect(Object.keys(contentsOf(cwd))).toEqual(["lane.yaml"]);
}, 120_000);
