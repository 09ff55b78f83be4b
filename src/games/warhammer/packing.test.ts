import { describe, expect, it } from "vitest";
import { chooser, plantedWreck, randomBoard, seeds } from "./testing/boards.ts";
import { alley, block, EDITIONS, HULL, replay, rhino, screen, simulatorOf, squad } from "./testing/playing.ts";
import { isEngaged, modelBodies, setUpFaults } from "./testing/referee.ts";
import { bodyOf, gap, mm, turned } from "./testing/ruler.ts";

const tough = (count, base = 32) => squad(count, { base, wounds: 99 });

async function wreck(document) {
  const { simulator, play } = await simulatorOf({ steps: ["destroyed"], ...document });
  const [table] = simulator.tell(0, false).steps;
  expect(setUpFaults(play, table, 6)).toEqual([]);
  return { play, models: modelBodies(play, table) };
}

/** The same board, turned about the Rhino. */
function atAngle(facing, terrain) {
  const turn = ([x, y]) => turned([x - 30, y - 22], facing, [30, 22]);
  return {
    transport: rhino({ facing }),
    terrain: terrain.map(({ impassable }) => ({ impassable: impassable.map(turn) })),
  };
}

describe("a planted placement is found again", () => {
  it.each(seeds(12))("board %i seats everyone clear of the enemy", async (seed) => {
    const { document, planted } = plantedWreck(seed, seed % 2 === 0 ? "11e" : "11e-launch");
    const { play, models } = await wreck(document);
    expect(models.filter((model) => !isEngaged(play, model)).length).toBe(planted);
  });

  it.each(seeds(6))("board %i seats no fewer when there are too many, and keeps the leader", async (seed) => {
    const { document, planted } = plantedWreck(1000 + seed, "11e-launch");
    const [leader] = document.passengers[0].models;
    leader.character = leader.count === 1;
    document.passengers[0].models.at(-1).count += 3;
    const { models } = await wreck(document);
    expect(models.length).toBeGreaterThanOrEqual(planted);
    if (leader.character && models.length === planted)
      expect(models.some(({ profile }) => profile.character)).toBe(true);
  });
});

describe("known packings", () => {
  // The side of the smallest square that holds n circles of radius 1.
  const SQUARES = {
    2: 3.4143,
    3: 3.9319,
    5: 4.8285,
    6: 5.3283,
    7: 5.7321,
    8: 5.8638,
    10: 6.7475,
    11: 7.0226,
    12: 7.145,
    13: 7.4631,
  };

  it.each(Object.entries(SQUARES))("%i bases fit a square 1% larger than the least", async (count, side) => {
    const size = 1.01 * side * mm(14);
    const { models } = await wreck({
      ...atAngle(23 * count, alley(size, size)),
      passengers: [tough(Number(count) + 2, 28)],
    });
    expect(models.length).toBe(Number(count));
  });

  it.each([0, 17, 45, 200])("bases stagger in an alley at %i degrees", async (facing) => {
    const [base, width] = [mm(32), 2.25];
    const pitch = Math.sqrt(base ** 2 - (width - base) ** 2);
    const { models } = await wreck({ ...atAngle(facing, alley(width)), passengers: [tough(10)] });
    expect(models.length).toBe(1 + Math.floor((6 - base) / pitch));
  });

  it("places a base that fits exactly, and not one that is a millimetre too wide", async () => {
    const placed = async (width) => (await wreck({ terrain: alley(mm(width)), passengers: [tough(6)] })).models.length;
    expect([await placed(32), await placed(31)]).toEqual([4, 0]);
  });

  it.each([0, 33])("turns ovals to fit an alley at %i degrees", async (facing) => {
    const { models } = await wreck({ ...atAngle(facing, alley(mm(43))), passengers: [tough(3, "75x42mm")] });
    expect(models.length).toBe(2);
  });

  it("slants an oval that fits a pocket only corner to corner", async () => {
    const side = Math.sqrt((75 ** 2 + 42 ** 2) / 2) + 1;
    const { models } = await wreck({ terrain: alley(mm(side), mm(side)), passengers: [tough(2, "75x42mm")] });
    expect(models.length).toBe(1);
  });

  it("leaves the wide alley to the unit that fits no other", async () => {
    const narrow = [block(15, 8, 29.49, HULL.bottom), block(30.51, 8, 45, HULL.bottom)];
    const passengers = [
      { ...tough(6, 25), name: "Small" },
      { ...tough(4), name: "Large" },
    ];
    const enemies = [{ name: "Mob", base: 25, at: [[30, 3]] }];
    const { models } = await wreck({ terrain: [...alley(1.3).slice(1), ...narrow], passengers, enemies });
    expect(models.length).toBe(10);
  });

  it("leaves out the cheapest, and a leader only if that saves more models", async () => {
    const kept = async (leaderBase, depth) => {
      const models = [
        { name: "Leader", base: leaderBase, character: true, wounds: 99 },
        { name: "Dear", base: 32, points: 30, wounds: 99 },
        { name: "Cheap", base: 32, count: 4, points: 10, wounds: 99 },
      ];
      const placed = await wreck({ terrain: alley(mm(leaderBase), depth), passengers: [{ name: "Squad", models }] });
      return placed.models.map(({ name }) => name).sort();
    };
    expect(await kept(34, mm(34 + 32 + 32))).toEqual(["Cheap", "Dear", "Leader"]);
    expect(await kept(34, mm(32 + 32 + 32))).toEqual(["Cheap", "Cheap", "Dear"]);
  });

  it("engages no more models than it must", async () => {
    // The enemy's reach covers the alley from 2.6" out, which leaves room for two.
    const enemies = [{ name: "Mob", base: 25, at: [[30, HULL.top + 4.6 + mm(12.5)]] }];
    const { play, models } = await wreck({ terrain: alley(1.3), passengers: [tough(5)], enemies });
    expect(models.map((model) => isEngaged(play, model)).sort()).toEqual([false, false, true]);
  });
});

describe("in the open", () => {
  it.each([[[14]], [[5, 5]], [[4, 4, 4]]])("units of %j all touch the wreck", async (sizes) => {
    const passengers = sizes.map((size, i) => ({ ...tough(size), name: `Unit ${i}` }));
    const { play, models } = await wreck({
      passengers,
      enemies: [screen(14)],
      steps: ["destroyed", { charge: "Screen" }],
    });
    const hull = bodyOf(play.setup.transports[0].models[0].footprint, [30, 22]);
    expect(models.map((model) => gap(model, hull) < 0.002)).toEqual(new Array(sizes.length * sizes[0]).fill(true));
  });

  it("a base too wide for the zone stands within 1 inch of the hull", async () => {
    const [table] = await replay({
      passengers: [tough(1, 90)],
      enemies: [screen(14)],
      steps: ["disembark", { charge: "Screen" }],
    });
    expect(table.models[0].at[0]).toBeCloseTo(HULL.right + 1 + mm(45), 3);
  });
});

describe.each(EDITIONS)("on random boards in %s", (rules) => {
  it.each(seeds(8))("every set-up on board %i is legal, whoever survives", async (seed) => {
    const board = randomBoard(chooser("set-up", rules, seed), rules, rules.startsWith("11e") ? 1 : 99);
    board.transport.deadlyDemise = undefined;
    // In the 9th edition a wreck's dice kill after the set-up, and may leave gaps.
    for (const step of rules === "9e" ? ["disembark"] : ["destroyed", "disembark"]) {
      const { simulator, play } = await simulatorOf({ ...board, steps: [step] });
      for (let trial = 0; trial < 6; trial++) {
        const [table] = simulator.tell(trial, false).steps;
        const isWide = table.log.some((line) => line.includes('within 6" of'));
        expect(setUpFaults(play, table, isWide ? 6 : 3)).toEqual([]);
        const mayEngage =
          (rules === "11e" && step === "destroyed") || table.log.some((line) => line.includes("Combat"));
        if (!mayEngage) expect(modelBodies(play, table).filter((model) => isEngaged(play, model))).toEqual([]);
      }
    }
  });
});

it("shows the ground that was left when a model has no room", async () => {
  const shapes = async (count) =>
    (await replay({ terrain: alley(1.3), passengers: [tough(count)], steps: ["destroyed"] }, 0, true))[0].scene.shapes;
  const free = (await shapes(5)).filter(({ role }) => role === "freeGround").flatMap(({ outline }) => outline);
  expect(Math.max(...free.map(([, y]) => y))).toBeCloseTo(HULL.top + 6, 0);
  expect(free.every(([x]) => Math.abs(x - 30) < 0.75)).toBe(true);
  expect((await shapes(4)).some(({ role }) => role === "freeGround")).toBe(false);
});
