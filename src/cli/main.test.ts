import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { UNDER_FIRE } from "../runner/testing/scenarios.ts";
import { folderNames } from "./folder-names.ts";
import { contentsOf, disembark, workFolder } from "./testing/command.ts";

const SWEPT = `${UNDER_FIRE}sweep: {cohesion: [20, 5]}`;

test.each(["run", "replay", "check", "init"])("%s --help gives examples", (command) => {
  const { status, stdout } = disembark([command, "--help"]);
  expect(status).toBe(0);
  expect(stdout).toContain(`Examples:\n  disembark ${command}`);
});

test("an unknown command is bad input", () => {
  expect(disembark(["rnu"])).toMatchObject({ status: 2, stderr: expect.stringContaining("Did you mean run?") });
});

test("check says what it read, from a file or standard input, and writes nothing", () => {
  const cwd = workFolder({ "swept.yaml": SWEPT });
  const { status, stdout } = disembark(["check", "swept.yaml", "-"], { cwd, input: UNDER_FIRE });
  expect(status).toBe(0);
  expect(stdout).toContain("swept.yaml is valid: 2 plays at 2 sweep points");
  expect(stdout).toContain("- is valid: 2 plays,");
  expect(readdirSync(cwd)).toEqual(["swept.yaml"]);
});

test("replay tells a trial of a sweep point, in words or as JSON", () => {
  const cwd = workFolder({ "swept.yaml": SWEPT });
  const args = ["replay", "swept.yaml", "--play", "load first", "--trial", "1234", "--point", "1"];
  const story = JSON.parse(disembark([...args, "--json"], { cwd }).stdout);
  expect(story).toMatchObject({ play: "Load first", trial: 1234, steps: [{ step: "load", models: [] }, {}, {}] });
  const { stdout } = disembark(args, { cwd });
  expect(stdout).toContain("cohesion = 5");
  expect(stdout).toContain(`Load\n  ${story.steps[0].log[0]}`);
  expect(stdout).toContain(`Turns: ${story.metrics.turns}`);
  expect(disembark([...args, "--trials", "1234"], { cwd })).toMatchObject({ status: 2, stdout: "" });
});

test("init writes an example that is valid, and whose schema can be found, but never overwrites", () => {
  const cwd = workFolder({ "little-wars.yaml": "mine" });
  expect(disembark(["init"], { cwd }).stdout).toContain("disembark run charge-or-drive.yaml");
  expect(disembark(["check", "charge-or-drive.yaml"], { cwd }).status).toBe(0);
  const [schema = "missing"] = /(?<=\$schema=)\S+/.exec(contentsOf(cwd)["charge-or-drive.yaml"]) ?? [];
  expect(existsSync(join(cwd, decodeURI(schema)))).toBe(true);

  expect(disembark(["init", "Little Wars"], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("exists"),
  });
  expect(disembark(["init", "--out", "little-wars.yaml"], { cwd }).status).toBe(2);
  expect(contentsOf(cwd)["little-wars.yaml"]).toBe("mine");
  expect(disembark(["init", "litle-wars"], { cwd }).stderr).toContain('Did you mean "little-wars"?');
  expect(disembark(["init", "--list"], { cwd }).stdout).toMatch(/^armoured-stands +Trucks or halftracks\?$/m);
});

test("every file gets a report folder of its own, inside the out folder", () => {
  const files = ["a/x.yaml", "b/X.json", "x-2.yaml", "...yaml", "-", "index.html.yaml"];
  expect(folderNames(files)).toEqual(["x", "X-2", "x-2-2", "scenario", "scenario-2", "index.html-2"]);
});
