import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { htmlUnescape } from "escape-goat";
import { expect, test } from "vitest";
import { UNDER_FIRE } from "../runner/testing/scenarios.ts";
import { contentsOf, disembark, MAIN, workFolder } from "./testing/command.ts";

const FEW = ["--trials", "2,500"];

test("run prints a verdict, and writes a report beside the result that --json prints", () => {
  const cwd = workFolder({ "fire.yaml": UNDER_FIRE });
  const json = disembark(["run", "fire.yaml", ...FEW, "--json"], { cwd });
  expect(JSON.parse(json.stdout)).toMatchObject({ trials: 2500, seed: "1" });
  expect(Object.keys(contentsOf(cwd))).toEqual(["fire.yaml"]);

  const { status, stdout, stderr } = disembark(["run", "fire.yaml", ...FEW], { cwd });
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout).toContain("Ride takes 1 turn and loses 0.");
  expect(stdout).toContain(join("reports", "fire", "index.html"));
  expect(contentsOf(join(cwd, "reports", "fire"))).toMatchObject({
    "index.html": expect.stringContaining("Ride takes 1 turn and loses 0."),
    "result.json": json.stdout,
  });
});

test("several files give a list and an index page, even when two share a name", () => {
  const cwd = workFolder({ "a/fire.yaml": `title: One${UNDER_FIRE}`, "b/Fire.yml": `title: Two${UNDER_FIRE}` });
  const { stdout } = disembark(["run", "a/fire.yaml", "b/Fire.yml", ...FEW, "--json", "--out", "out"], { cwd });
  expect(JSON.parse(stdout)).toMatchObject([{ title: "One" }, { title: "Two" }]);
  const files = contentsOf(join(cwd, "out"));
  expect(files["fire/result.json"]).toContain('"One"');
  expect(files["Fire-2/result.json"]).toContain('"Two"');
  expect(files["index.html"]).toContain('href="./Fire-2/index.html"');
});

test("the command in a report gives the same result when a shell runs it", () => {
  const file = `-it's $(echo) "odd".yaml`;
  const cwd = workFolder({ [file]: UNDER_FIRE });
  disembark(["run", join(cwd, file), "--precision", "0.02", "--seed=-a b;*", "--out", "."], { cwd });
  const report = contentsOf(join(cwd, `it's $(echo) "odd"`));
  const command = htmlUnescape(/(?<=<pre>)disembark run [^<]*/.exec(report["index.html"])?.[0] ?? "");
  expect(command).not.toContain(cwd);
  const script = `disembark() { "$NODE" "$MAIN" "$@" --json 2>/dev/null; }; ${command}`;
  const env = { NODE: process.execPath, MAIN };
  expect(execFileSync("/bin/sh", ["-c", script], { cwd, env, encoding: "utf8" })).toBe(report["result.json"]);
});

test.each([
  [["good.yaml", "bad.yaml", "missing.yaml"], /bad\.yaml:1: .*"cohesion"\?[\s\S]*missing\.yaml: There is no such file/],
  [["."], /is a folder/],
  [["big.yaml"], /big\.yaml: .*1 MB/],
  [["good.yaml", "--trials", "1e10"], /good\.yaml: .*10\^10/],
  [["good.yaml", "--trials", "many"], /--trials.*must be a number/],
  [["good.yaml", "--workers", "0"], /workers must be a whole number/],
  [["good.yaml", "--format", "html,pdf"], /"pdf" is not a format/],
  [["good.yaml", "--seed", "--json"], /--seed.*looks like another option/],
  [["good.yaml", "--exact", "--precision", "0.01"], /cannot be used with/],
  [["good.yaml", "--out", "big.yaml/reports"], /a file is in the way/],
  [["good.yaml", "--trails", "5"], /Did you mean --trials/],
  [["good.yaml", "--out", "site"], /index\.html was not written by Disembark/],
  [["\u001b[2J.yaml", "--theme", "\u001b[2J"], /light, dark/],
])("run %j is bad input, and changes no file", (args, message) => {
  const cwd = workFolder({
    "good.yaml": UNDER_FIRE,
    "bad.yaml": `cohesoin: 3${UNDER_FIRE}`,
    "big.yaml": `${UNDER_FIRE}#${"x".repeat(2 ** 20)}`,
    "site/good/index.html": "mine",
  });
  const before = contentsOf(cwd);
  const { status, stdout, stderr } = disembark(["run", ...args], { cwd });
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at |[^\P{Cc}\n]/mu);
  expect(contentsOf(cwd)).toEqual(before);
});

test("Ctrl-C ends a run that would take minutes, and no report is written", async () => {
  const hopeless = UNDER_FIRE.replace("cohesion: 10", "cohesion: 1\ndie: 100");
  const certain = "{rules: hail-of-fire, capacity: 2, teams: 1, plays: [{steps: [unload]}]}";
  const cwd = workFolder({ "quick.yaml": certain, "slow.yaml": hopeless });
  const child = spawn(process.execPath, [MAIN, "run", "quick.yaml", "slow.yaml", "--precision", "0.00002"], { cwd });
  await once(child.stdout, "data");
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
  expect(existsSync(join(cwd, "reports"))).toBe(false);
});

test("a closed pipe is no error, and the report is still written", async () => {
  const cwd = workFolder({ "fire.yaml": UNDER_FIRE });
  const child = spawn(process.execPath, [MAIN, "run", "fire.yaml", ...FEW], { cwd });
  child.stdout.destroy();
  expect(await Promise.all([text(child.stderr), once(child, "exit")])).toEqual(["", [0, null]]);
  expect(existsSync(join(cwd, "reports/fire/index.html"))).toBe(true);
});

test("--exact gives a report that says so, with the command that repeats it", () => {
  const cwd = workFolder({ "fire.yaml": UNDER_FIRE });
  expect(disembark(["run", "fire.yaml", "--exact"], { cwd }).stdout).toContain("exact odds");
  const report = contentsOf(join(cwd, "reports", "fire"));
  expect(JSON.parse(report["result.json"]).exact).toBe(true);
  expect(report["index.html"]).toContain("disembark run fire.yaml --exact");
});

test("output that a file has no room for is a failure", () => {
  const cwd = workFolder({ "fire.yaml": UNDER_FIRE });
  const script = 'ulimit -f 1; "$NODE" "$MAIN" run fire.yaml --trials 100 --json > result.json';
  const { status, stderr } = spawnSync("/bin/sh", ["-c", script], { cwd, env: { NODE: process.execPath, MAIN } });
  expect([status, String(stderr)]).toEqual([1, expect.stringContaining("could not finish")]);
});

test.skipIf(process.getuid?.() === 0)("a folder that cannot be written is refused before the run", () => {
  const cwd = workFolder({ "fire.yaml": UNDER_FIRE });
  chmodSync(cwd, 0o555);
  const { status, stdout, stderr } = disembark(["run", "fire.yaml"], { cwd });
  chmodSync(cwd, 0o755);
  expect([status, stdout, stderr]).toEqual([2, "", expect.stringContaining("permission to write")]);
});
