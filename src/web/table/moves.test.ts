import { describe, expect, test } from "vitest";
import { isOnTable } from "../../core/geometry/distance.ts";
import { heading } from "../../core/geometry/shape.ts";
import { readScenario } from "../../games/index.ts";
import { startingShapes } from "../../games/warhammer/models.ts";
import { readSetup } from "../../games/warhammer/reading/sketch.ts";
import { dataOf, edited } from "../document/draft.ts";
import { renaming } from "../document/units.ts";
import { addFormation, addModel, arrange } from "./additions.ts";
import { inchesText, tapeTo } from "./measure.ts";
import { carried, turned } from "./moves.ts";
import { piecesOf } from "./pieces.ts";
import { carryOver } from "./room.ts";

const FILE = `
transport: {name: Rhino, hull: 4in x 3in, at: [20, 22], capacity: 12}
passengers:
  - {name: Riders, models: [{count: 5, base: 32}]}
  - {name: Walkers, models: [{count: 2, base: 32}], at: [[5, 5], [7, 5]]}
enemies:
  - {name: Screen, base: 1in, line: {gap: 9, count: 5}}
  - {name: Mob, base: 32, ring: {gap: 3, count: 3, arc: 90, bearing: 180}}
  - {name: Pair, base: 40, at: [[50, 40], [52, 40]]}
terrain: [{wall: [[40, 5], [45, 5]]}, {impassable: [[2, 38], [6, 38], [4, 42]]}]
objectives: [{name: Flag, at: [30, 8]}]
plays: [{name: Go, steps: [disembark, {charge: Screen}]}]
`;

const read = (text) => readSetup(text, "test.yaml");
const nearly = (value) => JSON.parse(JSON.stringify(value), (_, v) => (typeof v === "number" ? expect.closeTo(v) : v));

async function gripOn(text, list, index, alone = false) {
  const [setup, data] = [await read(text), dataOf(text)];
  const piece = piecesOf(setup, data).find((each) => each.list === list && each.index === index);
  return { setup, data, piece, part: 0, alone };
}

async function gapTo(text, name) {
  const pieces = piecesOf(await read(text), dataOf(text));
  const enemy = pieces.find((piece) => piece.name === name);
  return inchesText(tapeTo(enemy, pieces).inches);
}

describe("a piece that is carried", () => {
  test("is shown in the hand just where the reader then puts it", async () => {
    for (const { list, index } of piecesOf(await read(FILE), dataOf(FILE))) {
      for (const alone of [false, true]) {
        const grip = await gripOn(FILE, list, index, alone);
        const move = carried(grip, [1.23, -0.77]);
        const after = await read(edited(FILE, move.write));
        expect(after).not.toEqual(nearly(grip.setup));
        expect(move.show(grip.setup)).toEqual(nearly(after));
      }
    }
  });

  test("stops at the table's edge", async () => {
    const text = edited(FILE, carried(await gripOn(FILE, "transports", 0), [-100, 100]).write);
    expect(dataOf(text).transport.at).toEqual([2, 42.5]);
  });

  test("stays a line, with its gap changed by as much as it moved", async () => {
    const text = edited(FILE, carried(await gripOn(FILE, "enemies", 0), [2.5, 0]).write);
    expect(dataOf(text).enemies[0].line).toEqual({ gap: 11.5, count: 5, bearing: 0 });
  });
});

test("a line goes just where an arrow key sends it, and no drag takes it off the table", async () => {
  const grip = await gripOn(FILE, "enemies", 0);
  const nudged = await read(edited(FILE, carried(grip, [0, 0.5], true).write));
  expect(nudged.enemies[0].start.at).toEqual(
    nearly(grip.setup.enemies[0].start.at.map((at) => ({ ...at, y: at.y + 0.5 }))),
  );
  for (let degrees = 0; degrees < 360; degrees += 30) {
    const text = edited(
      FILE,
      carried(
        grip,
        heading(degrees).map((part) => part * 90),
      ).write,
    );
    for (const base of startingShapes((await read(text)).enemies[0]))
      expect(isOnTable(base, grip.setup.table)).toBe(true);
  }
});

test("a unit turns as a block about its middle", async () => {
  const { enemies } = await read(edited(FILE, turned(await gripOn(FILE, "enemies", 2), 90).write));
  expect(enemies[2].start.at).toEqual([
    { x: 51, y: 39, facing: 90 },
    { x: 51, y: 41, facing: 90 },
  ]);
});

test("everyone is carried over to a smaller table", async () => {
  const setup = await read(FILE);
  const text = edited(FILE, (draft) => {
    draft.set(["table"], "36x36");
    draft.set(["terrain"], undefined);
    carryOver(draft, setup, { table: { width: 36, depth: 36 }, terrain: [] });
  });
  await readScenario(text, "test.yaml");
  expect(await gapTo(text, "Screen")).toBe("9″");
});

test("the enemy stays put when the hull moves or turns, unless a sweep needs its formation", async () => {
  const grip = await gripOn(FILE, "transports", 0);
  expect(await gapTo(edited(FILE, carried(grip, [2, 0]).write), "Screen")).toBe("7″");
  expect(await gapTo(edited(FILE, turned(grip, 90).write), "Screen")).toBe("9.5″");
  const swept = `${FILE}sweep: {enemies.Screen.line.gap: [8, 9]}`;
  const moved = edited(swept, carried(await gripOn(swept, "transports", 0), [2, 0]).write);
  expect((await readScenario(moved, "test.yaml")).points).toHaveLength(2);
});

test("single models become a line again at the gap where they stood", async () => {
  const setup = await read(FILE);
  const loose = edited(FILE, (draft) => arrange(draft, setup, ["enemies", 0]));
  expect(dataOf(loose).enemies[0].at).toHaveLength(5);
  const line = edited(loose, (draft) => arrange(draft, setup, ["enemies", 0], "line"));
  expect(dataOf(line).enemies[0]).toEqual({ name: "Screen", base: "1in", line: { gap: 9, count: 5, bearing: 0 } });
});

test("what is added finds room", async () => {
  let text = FILE;
  for (const add of [
    (draft, setup) => addFormation(draft, setup, "line"),
    (draft, setup) => addFormation(draft, setup, "ring"),
    (draft, setup) => addModel(draft, setup, [20, 22]),
    (draft, setup) => addModel(draft, setup, [50, 40], 2),
  ]) {
    const setup = await read(text);
    text = edited(text, (draft) => add(draft, setup));
    await readScenario(text, "test.yaml");
  }
  expect((await read(text)).enemies.map(({ start }) => start.at.length)).toEqual([5, 3, 3, 5, expect.any(Number), 1]);
});

test("models are moved off terrain that is put down on them", async () => {
  const walled = edited(FILE, (draft) =>
    draft.append(["terrain"], {
      wall: [
        [3, 22],
        [35, 22],
        [7, 5],
      ],
    }),
  );
  await expect(readScenario(walled, "test.yaml")).rejects.toThrow("overlaps a wall");
  const setup = await read(walled);
  await readScenario(
    edited(walled, (draft) => carryOver(draft, setup, setup)),
    "test.yaml",
  );
});

test("a gap is rounded up, since a hair over an inch needs a higher roll", () => {
  expect([9, 9.0004, 9.004, 8.5].map(inchesText)).toEqual(["9″", "9″", "9.01″", "8.5″"]);
});

describe("a scenario that was written in the YAML view", () => {
  const ARMED = `
transport: {name: Rhino, hull: 4in x 3in, at: [20, 22], capacity: 12, toughness: 9, wounds: 10, save: 3}
passengers: [{name: Riders, toughness: 4, save: 3, models: [{count: 5, base: 32}]}]
enemies:
  - name: Mob
    at: [40, 22]
    toughness: 5
    save: 5
    weapons: [{range: 12, attacks: 1, skill: 5, strength: 4, damage: 1}]
    models: [{name: Boss, base: 50}, {name: Boy, count: 4, base: 32}]
  - {name: Truck, hull: 5in x 3in, at: [50, 10], toughness: 8, capacity: 5}
  - {name: Crew, base: 25, count: 3, toughness: 2, in: Truck}
terrain: [{area: [[15, 15], [25, 15], [25, 30], [15, 30]]}]
objectives: [{area: [[[1, 1], [4, 1], [4, 4]], [[6, 1], [9, 1], [9, 4]]]}]
plays:
  - steps:
      - enemyTurn: [{shoot: {unit: Mob, target: Rhino}}]
      - {if: {not: {unit: Mob, is: engaged}}, then: [{charge: [Truck, Mob]}]}
`;

  test("has pieces that can be carried", async () => {
    for (const { list, index } of piecesOf(await read(ARMED), dataOf(ARMED))) {
      const grip = await gripOn(ARMED, list, index, list === "enemies");
      const move = carried(grip, [1.2, 0.7]);
      expect(move.show(grip.setup)).toEqual(nearly(await read(edited(ARMED, move.write))));
    }
  });

  test("keeps a unit's one point, so that it stands clear of whatever it is dragged over", async () => {
    const text = edited(ARMED, carried(await gripOn(ARMED, "enemies", 0), [1.2, 0.7]).write);
    expect(dataOf(text).enemies[0].at).toEqual([41.2, 22.7]);
  });

  test("keeps its models in an area, and counts a model that is added", async () => {
    const setup = await read(ARMED);
    expect(edited(ARMED, (draft) => expect(carryOver(draft, setup, setup)).toBe(false))).toContain("at: [20, 22]");
    const { enemies } = await read(edited(ARMED, (draft) => addModel(draft, setup, [45, 30], 0)));
    expect(enemies[0].start.at).toHaveLength(6);
  });

  test.each([0, 1])("follows a new name for enemy %i into every step", async (index) => {
    const unit = ["enemies", index];
    const text = edited(ARMED, (draft) => renaming(draft, unit, () => draft.set([...unit, "name"], "Other")));
    expect(text).not.toContain(["Mob", "Truck"][index]);
    await readScenario(text, "test.yaml");
  });
});
