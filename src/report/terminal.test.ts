import { expect, test } from "vitest";
import { terminalText } from "./terminal.ts";
import { runOf } from "./testing/run.ts";

const fleet = { rules: "fleet-campaign", fleets: 1, armies: [{ name: "First", foot: 4 }] };
const voyage = (name, land) => ({ name, steps: [{ load: "port" }, { sail: 3 }, { land }] });

async function textOf(document, options?) {
  const { scenario, result } = await runOf(document);
  return terminalText(scenario, result, options);
}

test("gives one line to paste, the verdict and a table", async () => {
  const text = await textOf({ ...fleet, plays: [voyage("Port", "port"), voyage("Beach", "beach")] });
  expect(text).toMatch(/^Port takes 5 weeks.*; Beach takes 6 weeks.*\.$/m);
  expect(text).toMatch(/^Port comes out better\.$/m);
  expect(text).toMatch(/^ +Port +Beach\n +Weeks +5 +6$/m);
});

test("says which steps were skipped, and where", async () => {
  const text = await textOf({
    ...fleet,
    plays: [{ name: "Twice", steps: [...voyage("", "port").steps, { land: "port" }] }],
  });
  expect(text).toMatch(/^Skipped steps\n.*\(step 4\): .*In Twice \(always\)\.$/m);
});

test.each([3, 100])("the table of %i plays with long names fits the terminal", async (count) => {
  const plays = Array.from({ length: count }, (_, i) => voyage(`${"Round the cape ".repeat(6)}${i}`, "port"));
  const table = (await textOf({ ...fleet, plays }, { columns: 80 })).split("\n\n").at(-1);
  expect(Math.max(...table.split("\n").map((line) => line.length))).toBeLessThanOrEqual(80);
  expect(table).toContain(` ${count - 1}`);
});

test("a name cannot send the terminal a command", async () => {
  const { scenario, result } = await runOf({ ...fleet, plays: [voyage("Port", "port"), voyage("Beach", "beach")] });
  const name = "\u001b[2J\u009b31m\r\u202ename";
  const text = terminalText(scenario, {
    ...result,
    title: name,
    plays: result.plays.map((play) => ({ ...play, name })),
  });
  expect(text.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
});
