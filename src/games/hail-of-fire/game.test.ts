import { expect, test } from "vitest";
import { exactly, outcomesUnder } from "../testing/exact-outcome.ts";

const outcome = outcomesUnder({ rules: "hail-of-fire", transports: 1, capacity: 3, teams: 1 });

test.each([
  [{ capacity: 1 }, "least is 2"],
  [{ capacity: 5 }, "limit is 4"],
  [{ transports: 2, teams: 7 }, "7 teams are over the capacity of 2 transports, which is 6"],
  [{ towedGuns: 2 }, "tows one gun"],
  [{ ownUnit: false }, "its own unit"],
])("%j is refused", async (changes, message) => {
  await expect(outcome(["unload"], changes)).rejects.toThrow(message);
});

test("a towed gun rides on top of a full load", async () => {
  expect(await outcome(["unload"], { transports: 2, teams: 6, towedGuns: 2 })).toMatchObject({ teamsReady: 8 });
});

test.each([
  [4, true, true],
  [4.1, true, false],
  [1, false, false],
])("loading from %d inches with line of sight %s: %s", async (distance, lineOfSight, loads) => {
  const { teamsReady } = await outcome([{ load: { distance, lineOfSight } }, "destroyed"]);
  expect(teamsReady).toBe(loads ? 0.25 : 1);
});

test("after unloading, the transport is in the rear, where it can be neither destroyed nor boarded", async () => {
  expect(await outcome(["unload", "destroyed", "load"])).toMatchObject({
    transportOnTable: 0,
    teamsReady: 1,
    skipped: ["the transport is in the rear", "the transport is in the rear"],
  });
});

test.each([
  [16, true, 0],
  [16.1, true, 1],
  [5, false, 1],
])("returning with an enemy at %d inches and line of sight %s", async (nearestEnemy, lineOfSight, transportOnTable) => {
  expect(await outcome(["unload", { return: { nearestEnemy, lineOfSight } }])).toMatchObject({ transportOnTable });
});

test("a destroyed transport never returns", async () => {
  expect(await outcome(["destroyed", "return"])).toMatchObject({
    transportOnTable: 0,
    skipped: ["the transport is destroyed"],
  });
});

test.each([
  [true, 2, [11, 16, 9]],
  [false, 2, [20, 7, 9]],
  [true, 1, [6, 12, 18]],
  [false, 1, [12, 6, 18]],
])(
  "in a wreck with hard cover %s, each team and gun takes the worst of %i dice",
  async (hardCover, firePoints, in36) => {
    const [teamsKilled, teamsSuppressed, teamsReady] = in36.map((ways) => exactly((2 * ways) / 36));
    expect(await outcome([{ destroyed: { hardCover } }], { towedGuns: 1, firePoints })).toMatchObject({
      teamsKilled,
      teamsSuppressed,
      teamsReady,
    });
  },
);
