import { join } from "node:path";
import { split } from "shlex";
import { expect, it } from "vitest";
import { board, CART, GUN, post } from "../analysis/advice/testing/boards.ts";
import { contentsOf, disembark, workFolder } from "./testing/command.ts";

const DUEL = board({
  transport: { ...CART, name: "<Cart>", weapons: [GUN] },
  enemies: [post(14, { weapons: [{ ...GUN, range: 16 }] })],
});

it("writes the same bytes on any number of workers, and a scenario that gives the same figures", () => {
  const [one, three] = ["1", "3"].map((workers) => {
    const cwd = workFolder({ "duel.json": DUEL, "mine.yaml": "factions: {Orks: {Trukk: {toughness: 9}}}" });
    const options = ["--turns", "1", "--trials", "100", "--format", "html,vega-lite,csv,md", "--workers", workers];
    const { status, stderr, stdout } = disembark(["advise", "duel.json", "--updates", "mine.yaml", ...options], {
      cwd,
    });
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    return { cwd, stdout, files: contentsOf(join(cwd, "reports", "duel-advice")) };
  });
  const { cwd, stdout, files } = one;
  expect([three.stdout, three.files]).toEqual([stdout, files]);
  expect(files["index.html"]).toContain('<figure id="play-1-plan">');
  expect(files["index.html"]).toContain("disembark advise duel.json --turns 1 --trials 100");
  expect(files["index.html"]).not.toContain("<Cart>");
  expect(files["result.md"]).toContain("### This turn");
  expect(files).toHaveProperty(["play-1-plan.vl.json"]);

  const [, ...again] = split(/The same figures: (.*)/.exec(stdout)[1]);
  expect(again.slice(-2)).toEqual(["--updates", "mine.yaml"]);
  const { plays } = JSON.parse(disembark([...again, "--json", "--workers", "1"], { cwd }).stdout);
  expect(JSON.parse(files["result.json"]).plays.map(({ steps, losses, ...play }) => play)).toEqual(plays);
}, 120_000);

it("writes no file with --json, or when it refuses", () => {
  const cwd = workFolder({ "duel.json": DUEL });
  const { stdout } = disembark(["advise", "duel.json", "--goal", "charge", "--exact", "--json", "--workers", "1"], {
    cwd,
  });
  expect(JSON.parse(stdout).plays[0]).toMatchObject({
    steps: expect.arrayContaining([{ disembark: { unit: "Riders" } }]),
  });
  const refused = disembark(["advise", "duel.json", "--goal", "objective"], { cwd });
  expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining("there are no objectives") });
  expect(Object.keys(contentsOf(cwd))).toEqual(["duel.json"]);
}, 120_000);
