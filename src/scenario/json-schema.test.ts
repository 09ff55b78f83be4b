import { readdirSync, readFileSync } from "node:fs";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { games } from "../games/index.ts";
import { scenarioSchema } from "./json-schema.ts";

const schema = scenarioSchema(games);
const validate = new Ajv({ strictTypes: false, strictRequired: false }).compile(schema);

test("the shipped schema is the one that the readers emit", async () => {
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot("../../disembark.schema.json");
});

test.each(readdirSync("scenarios"))("%s points editors to the schema, and satisfies it", (file) => {
  const text = readFileSync(`scenarios/${file}`, "utf8");
  expect(text).toContain("# yaml-language-server: $schema=../disembark.schema.json\n");
  expect(validate(parse(text, { merge: true })), JSON.stringify(validate.errors?.slice(0, 5))).toBe(true);
});

test("an editor accepts armed units, and steps inside steps", () => {
  const text = `
    enemies: [{at: [4, 4], count: 5, weapons: [{range: melee, abilities: [Lance, Lethal Hits: non-VEHICLE]}], wargear: {Axe: 2}}]
    objectives: [{area: [[[1, 1], [2, 1], [2, 2]]]}, {area: [[1, 1], [2, 1], [2, 2]]}]
    plays: [{steps: [{enemyTurn: [shoot, {if: {not: aboard}, then: [{charge: [A, B]}, fight], else: stay}]}]}]`;
  expect(validate(parse(text)), JSON.stringify(validate.errors?.slice(-5))).toBe(true);
});

test.each([
  "transport: {deadlyDemis: D3}",
  "transport: {hull: 115x75, base: 100}",
  "passengers: [{models: [{count: 251}]}]",
  "plays: [{steps: [disembrak]}]",
  "plays: [{steps: [{charge: {reroll: always}}]}]",
  "plays: [{steps: [{if: aboard}]}]",
  "plays: [{steps: [{then: [stay]}]}]",
  "plays: [{steps: [{if: modelsLost, then: [stay]}]}]",
  "plays: [{steps: [{if: aboard, then: [stay], move: {}}]}]",
  "plays: [{steps: [{enemyTurn: [{if: aboard, then: [shot]}]}]}]",
  "sweep: {round: 3}",
  "rules: 12e",
  "{rules: little-wars, men: 20, plays: [{steps: [nextTurn]}]}",
])("an editor would flag %s", (text) => {
  expect(validate(parse(text))).toBe(false);
});
