import { expect, test } from "vitest";
import { disembark, workFolder } from "./testing/command.ts";

const FILES = {
  "drive.yaml": `
faction: Orks
transport: {datasheet: Trukk, at: [30, 22]}
passengers: [{datasheet: Boyz}]
enemies: [{datasheet: Intercessor Squad, at: [57, 22]}]
plays: [{name: Drive, steps: [{move: {unit: Trukk, toward: Intercessor Squad}}]}]`,
  "paint.yaml": "rules: {Orks: {abilities: {Red Paint: {datasheets: Trukk, move: 1}}}}",
  "wrong.yaml": "factions:\n  Orks:\n    Trukk: {tuffness: 9}",
};

test("--updates changes what is found and what is played", () => {
  const cwd = workFolder(FILES);
  expect(disembark(["find", "Trukk", "--updates", "paint.yaml"], { cwd }).stdout).toContain("Red Paint");
  const replay = ["replay", "drive.yaml", "--play", "Drive", "--trial", "1", "--updates", "paint.yaml"];
  expect(disembark(replay, { cwd }).stdout).toContain('ends up to 13.00"');
});

test("--updates that are wrong are bad input, with their place", () => {
  expect(disembark(["check", "drive.yaml", "--updates", "wrong.yaml"], { cwd: workFolder(FILES) })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/wrong\.yaml:3[\s\S]*Did you mean "toughness"/),
  });
});
