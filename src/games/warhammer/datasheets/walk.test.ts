import { readFileSync } from "node:fs";
import { chunk } from "simple-statistics";
import { expect, test } from "vitest";
import { BadInput } from "../../../scenario/bad-input.ts";
import type { Profile } from "../setup.ts";
import { isMelee } from "../weapon.ts";
import { capacityRuleOf, objectionTo } from "./berths.ts";
import { modelsOf } from "./composition.ts";
import { DATASHEETS, type Datasheet, isTransport } from "./datasheet.ts";
import { read } from "./testing/read.ts";
import { attachedUnit } from "./unit.ts";
import { type Armament, armamentsOf } from "./weapons.ts";

const docs = readFileSync(new URL("../../../../docs/datasheets.md", import.meta.url), "utf8");
const transports = DATASHEETS.filter(isTransport);
const rules = transports.flatMap((sheet) => capacityRuleOf(sheet) ?? []);

function expectSane({ name, footprint, wounds, toughness, save, leadership, move, slots }: Profile): void {
  const across = footprint.kind === "round" ? footprint.diameter : "length" in footprint ? footprint.length : 0;
  const ranges = [
    [across, 0.9, 25],
    [wounds, 1, 60],
    [toughness, 2, 14],
    [save, 2, 7],
    [leadership, 5, 8],
    [move, 0, 40],
    [slots, 1, 4],
  ] as number[][];
  expect(
    ranges.filter(([value, least, most]) => !(value >= least && value <= most)),
    name,
  ).toEqual([]);
}

/** Counts the datasheets that resolve, and those whose refusal asks for each field. */
async function walk(
  sheets: readonly Datasheet[],
  check: (sheet: Datasheet) => Promise<void>,
): Promise<Record<string, number>> {
  const counts: Record<string, number> = {};
  for (const sheet of sheets) {
    const outcome = await check(sheet).then(
      () => "resolve",
      (error) => {
        if (!(error instanceof BadInput)) throw error;
        expect(error.problems[0].message).toContain(sheet.name);
        return /(?:its|needs) "(\w+)"/.exec(error.message)?.[1] ?? error.message;
      },
    );
    counts[outcome] = (counts[outcome] ?? 0) + 1;
  }
  return counts;
}

test("every transport resolves or names what it lacks, as the docs count", async () => {
  const { resolve, ...others } = await walk(transports, async ({ name, faction }) => {
    const [transport] = (await read({ faction: faction.id, transport: { datasheet: name } })).transports;
    expectSane(transport.models[0]);
    expect(transport.hold?.capacity.every(({ models, units }) => (models ?? units ?? 0) > 0)).toBe(true);
  });
  expect(others).toEqual({});
  expect(docs).toContain(`| Transports | ${transports.length} | ${resolve} | none |`);
});

test("every unit that can ride resolves at its least and its most, or names what it lacks, as the docs count", async () => {
  const riders = DATASHEETS.filter((sheet) => {
    const [models] = attachedUnit([{ sheet, size: sheet.least }]);
    return rules.some((rule) => models.every(({ rider }) => !objectionTo(rule, rider)));
  });
  const { resolve, base, points, ...others } = await walk(
    riders,
    async ({ name, faction, least, most, combatPatrol }) => {
      const passengers = [least, most].map((count) => ({ datasheet: name, count }));
      const setup = await read({ faction: faction.id, transport: { hull: "200x100", capacity: 999 }, passengers });
      expect(setup.passengers.map(({ models }) => models.reduce((sum, { count }) => sum + count, 0))).toEqual([
        least,
        most,
      ]);
      for (const model of setup.passengers.flatMap(({ models }) => models)) {
        expectSane(model);
        expect(model.points > 0 || combatPatrol, name).toBe(true);
      }
    },
  );
  expect(others).toEqual({});
  expect(docs).toContain(
    `| Units that can ride | ${riders.length} | ${resolve} | ${base} for \`base\`, ${points} for \`points\` |`,
  );
});

test("every datasheet can be set down as an armed enemy that takes its turn, or names what it lacks, as the docs count", async () => {
  const unarmed: string[] = [];
  const { resolve, base, weapons, ...others } = await walk(DATASHEETS, async (sheet) => {
    const { name, faction, least } = sheet;
    const { enemies } = await read({
      transport: { hull: "115x75", at: [4, 4], toughness: 9, wounds: 10, save: 3 },
      enemies: [{ datasheet: name, faction: faction.id, at: [36, 24] }],
      plays: [{ steps: [{ enemyTurn: ["fight"] }] }],
    });
    const [{ models, start, isObstacle }] = enemies;
    expect([isObstacle, "at" in start && start.at.length], name).toEqual([false, least]);
    const hasMelee = armamentsOf(sheet).some(({ numbers }) => numbers.range === "melee");
    if (hasMelee && !models.every((model) => model.weapons?.some(isMelee))) unarmed.push(name);
    const loadouts = modelsOf(sheet, least).flatMap(({ count, loadout }) => Array(count).fill(new Set(loadout).size));
    expect(
      models
        .flatMap((model) => Array(model.count).fill(model))
        .map((model, i) => (model.weapons?.length ?? 0) >= loadouts[i]),
      name,
    ).not.toContain(false);
  });
  expect([others, unarmed]).toEqual([{}, []]);
  expect(docs).toContain(
    `| Enemies | ${DATASHEETS.length} | ${resolve} | ${base} for \`base\`, ${weapons} for \`weapons\` |`,
  );
}, 120_000);

test("every weapon profile can be used, but for the few whose own ability is refused by name", async () => {
  const distinct = new Map(DATASHEETS.flatMap(armamentsOf).map((each) => [JSON.stringify(each.numbers), each]));
  const carry = (armaments: readonly Armament[]) => {
    const weapons = armaments.map(({ sheet, weapon, profile }) => ({
      datasheet: weapon,
      profile,
      unit: sheet.name,
      faction: sheet.faction.id,
    }));
    return read({ transport: { hull: "115x75", weapons } }).then(
      () => [],
      (error: BadInput) =>
        error.problems.map(
          ({ message }) => /has ([\w ]+), which Disembark does not play/.exec(message)?.[1] ?? message,
        ),
    );
  };
  const refused = await Promise.all(chunk([...distinct.values()], 50).map(carry));
  expect(refused.flat().sort()).toEqual(["Harpooned", "Overcharge", "Psychic Assassin", "a rolled Strength"]);
}, 120_000);
