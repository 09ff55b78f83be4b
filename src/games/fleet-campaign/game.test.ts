import { expect, test } from "vitest";
import { exactly, outcomesUnder } from "../testing/exact-outcome.ts";

const armies = [
  { name: "First", mounted: 5, foot: 7 },
  { name: "Second", mounted: 3, foot: 9 },
];
const outcome = outcomesUnder({ rules: "fleet-campaign", fleets: 2, armies });

test("a fleet carries one army", async () => {
  await expect(outcome([{ sail: 1 }], { fleets: 1 })).rejects.toThrow("1 fleet cannot carry 2 armies");
});

test.each([
  ["port", "port", 6],
  ["beach", "port", 7],
  ["port", "beach", 7],
  ["beach", "Enemy-Beach", 8],
])("loading at a %s, 4 weeks at sea and landing at a %s take %i weeks for all fleets", async (load, land, weeks) => {
  expect(await outcome([{ load }, { sail: 4 }, { land }])).toMatchObject({ weeks, skipped: [] });
});

test("only an enemy beach loses elements: a tenth of those mounted", async () => {
  expect(await outcome([{ land: "enemy beach" }])).toMatchObject({ elementsLost: 0.8 });
  expect(await outcome([{ land: "beach" }])).toMatchObject({ elementsLost: 0 });
  expect(await outcome([{ land: "enemy beach" }], { armies: [{ foot: 12 }] })).toMatchObject({ elementsLost: 0 });
});

test("an element is lost only once", async () => {
  const twice = await outcome([{ land: "enemy beach" }, { load: "beach" }, { land: "enemy beach" }]);
  expect(twice).toMatchObject({ weeks: 6, elementsLost: exactly(8 * (1 - 0.9 ** 2)) });
});

test("armies cannot load when aboard, or land when ashore", async () => {
  expect(await outcome([{ load: "port" }, { load: "port" }, { land: "port" }, { land: "enemy beach" }])).toMatchObject({
    weeks: 2,
    elementsLost: 0,
    skipped: ["the armies are already aboard", "the armies are already ashore"],
  });
});

test("fleets may sail empty to fetch the armies", async () => {
  const steps = [{ sail: 2 }, { load: "port" }, { sail: 3 }, { land: "beach" }];
  expect(await outcome(steps)).toMatchObject({ weeks: 8, skipped: [] });
});
