import { expect, test } from "vitest";
import { readSetup } from "../../games/warhammer/reading/sketch.ts";
import { optionsFor } from "./catalogue.ts";
import { loadoutOf } from "./loadouts.ts";
import { viewsFrom } from "./outlook.ts";

const MARINES = { faction: "Space Marines", datasheets: [] };
const open = (options) => options.filter(({ isRefused }) => !isRefused).map(({ label }) => label);

test("a leader is offered only if there is room beside everyone aboard", async () => {
  const unit = { datasheet: "Intercessor Squad", count: 5 };
  const leaders = async (capacity, passengers = []) => {
    const load = { faction: "Space Marines", transport: { hull: "115x75mm", capacity }, passengers };
    return open(await optionsFor({ kind: "leaders", army: MARINES, unit, load }));
  };
  expect(await leaders(6)).toContain("Captain");
  expect(await leaders(5)).toEqual([]);
  expect(await leaders(6, [{ datasheet: "Lieutenant" }])).toEqual([]);
});

test("every detachment and enhancement that is offered can be read", async () => {
  const detachments = open(await optionsFor({ kind: "detachments", army: MARINES }));
  expect(detachments).toContain("Gladius Task Force");
  for (const detachment of detachments.slice(0, 4)) {
    const offered = await optionsFor({
      kind: "enhancements",
      army: MARINES,
      detachments: [detachment],
      bearer: "Captain",
    });
    for (const enhancement of [undefined, ...open(offered)]) {
      const passengers = [{ datasheet: "Captain", enhancement, at: [5, 5] }];
      await readSetup(JSON.stringify({ faction: "Space Marines", detachment, passengers }), "test.json");
    }
  }
});

test("a weapon that is added takes the place of the one that it replaces", () => {
  const counts = (wargear) => {
    const carried = loadoutOf({ army: MARINES, datasheet: "Eradicator Squad", count: 3, wargear });
    return ["melta rifle", "multi-melta"].map(
      (weapon) => carried.find(({ name }) => name.toLowerCase() === weapon).count,
    );
  };
  expect([{}, { "Multi-melta": 1 }].map(counts)).toEqual([
    [3, 0],
    [2, 1],
  ]);
});

test("a unit sees past a light wall, and not past a terrain area", async () => {
  const setup = await readSetup(
    `transport: {hull: 2in x 2in, at: [10, 20]}
enemies: [{name: Behind, base: 1in, at: [[30, 20]]}, {name: Sheltered, base: 1in, at: [[10, 30]]}, {name: Open, base: 1in, at: [[10, 5]]}]
terrain: [{area: [[18, 15], [22, 15], [22, 25], [18, 25]]}, {wall: [[5, 27], [15, 27]], light: true}]`,
    "test.yaml",
  );
  expect(viewsFrom(setup, { list: "transports", index: 0 })).toMatchObject([
    { name: "Sheltered", inches: 8.5, seenBy: 1, hasCover: true },
    { name: "Open", seenBy: 1, hasCover: false },
    { name: "Behind", seenBy: 0 },
  ]);
});
