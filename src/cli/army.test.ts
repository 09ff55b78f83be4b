import { writeFileSync } from "node:fs";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { ORKS } from "../games/warhammer/army/testing/lists.ts";
import { contentsOf, disembark, workFolder } from "./testing/command.ts";

const QUICK = ["--trials", "200"];

test("army prints the plan and writes a report in which a list's words stay text", () => {
  const list = ORKS.app.replace("Da Green Tide", "<b>../Tide</b>").replace("Stormboyz (", "<i>Skarboyz</i> (");
  const cwd = workFolder({ "orks.txt": list });
  const { status, stdout } = disembark(["army", "orks.txt", ...QUICK, "--format", "html,csv,md,vega-lite"], { cwd });
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(
      /Trukk: .* Earns [\s\S]*Boyz \+ Warboss.* 10 \+ 1 +175[\s\S]*Not recognised.*Skarboyz[\s\S]*\d\. Meganobz in Trukk/,
    ),
  ]);
  const files = contentsOf(`${cwd}/reports/orks`);
  expect(
    Object.keys(files)
      .filter((name) => !name.startsWith("."))
      .sort(),
  ).toEqual([
    "earnings.vl.json",
    "index.html",
    "ranking-at-risk.vl.json",
    "ranking-charge.vl.json",
    "ranking-gain.vl.json",
    "result.csv",
    "result.json",
    "result.md",
    "threat-rings.vl.json",
  ]);
  expect(files["index.html"]).toMatch(
    /&lt;b&gt;\.\.\/Tide[\s\S]*&lt;i&gt;Skarboyz[\s\S]*\ntitle: Boyz in Trukk\n[\s\S]*Powered by 40kdc-data/,
  );
  expect(files["result.csv"]).toContain("Boyz in Trukk,Boyz (10) with Warboss,1,200,,slots,11,,");
});

test("army --json reads standard input, writes nothing, and does not depend on the workers", () => {
  const cwd = workFolder();
  const [one, two] = ["1", "2"].map(
    (workers) => disembark(["army", "-", "--json", ...QUICK, "--workers", workers], { cwd, input: ORKS.wtc }).stdout,
  );
  expect(one).toBe(two);
  const { faction, unresolved, rides } = JSON.parse(one);
  expect([faction, unresolved, contentsOf(cwd)]).toEqual(["orks", [], {}]);
  expect(rides).toContainEqual(expect.objectContaining({ name: "Boyz in Trukk", slots: 11, capacity: 12 }));
});

test("army --ride prints a scenario that runs, or says why there is none", () => {
  const ride = (name: string) => disembark(["army", "-", "--ride", name], { input: ORKS.listForge });
  expect(disembark(["check", "-"], { input: ride("boyz in trukk").stdout }).status).toBe(0);
  expect(ride("Stormboyz in Trukk")).toMatchObject({ status: 2, stderr: expect.stringContaining("Jump Pack") });
});

test("army --against names each ride's worst threat", () => {
  const theirs = "10x Fire Dragons (220 pts)\n10x Guardian Defenders (100 pts)";
  const cwd = workFolder({ "ours.txt": "10x Boyz (85 pts)\nTrukk (70 pts)", "theirs.txt": theirs });
  const { stdout } = disembark(["army", "ours.txt", "--against", "theirs.txt", ...QUICK], { cwd });
  expect(stdout).toMatch(/What threatens each ride most[\s\S]*1\. Boyz in Trukk +Fire Dragons +\d\d/);
  expect(contentsOf(`${cwd}/reports/ours`)["index.html"]).toContain("--against theirs.txt");
});

test("army reads a zipped roster from its file", () => {
  const cwd = workFolder();
  const selections = '<selection name="Nobz" type="unit"/><selection name="Trukk" type="model"/>';
  const roster = `<roster><forces><force><selections>${selections}</selections></force></forces></roster>`;
  writeFileSync(`${cwd}/mob.rosz`, zipSync({ "mob.ros": Buffer.from(roster) }));
  const { rides } = JSON.parse(disembark(["army", "mob.rosz", "--json", ...QUICK], { cwd }).stdout);
  expect(rides).toMatchObject([{ name: "Nobz in Trukk" }]);
});

test("a list with no transport says so and succeeds", () => {
  const answer = disembark(["army", "-"], { cwd: workFolder(), input: "10x Boyz (75 pts)" });
  expect(answer).toMatchObject({ status: 0, stdout: expect.stringContaining("This list has no transport") });
});

test("find --json gives a datasheet's numbers", () => {
  const { datasheets } = JSON.parse(disembark(["find", "orks", "meganobz", "--json"]).stdout);
  expect(datasheets).toMatchObject([{ name: "Meganobz", ridesIn: expect.arrayContaining(["Trukk"]) }]);
});
