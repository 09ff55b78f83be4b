import { expect, test } from "vitest";
import { outcomesUnder } from "../testing/exact-outcome.ts";

const vehicles = { type: "truck", count: 3, move: 12 };
const outcome = outcomesUnder({ rules: "armoured-stands", vehicles, infantry: { move: 6, quality: "3+" }, guns: true });
const left = (vehicleMoveLeft: number, infantryMoveLeft: number, skipped: unknown[] = []) => ({
  vehicleMoveLeft,
  infantryMoveLeft,
  skipped,
});

test("getting on or off costs the stand and the vehicle 2 inches each", async () => {
  expect(await outcome(["embark"])).toMatchObject(left(10, 4));
  expect(await outcome(["disembark"])).toMatchObject(left(10, 4));
});

test("infantry walk until they are adjacent, and must have 2 inches left to get on", async () => {
  expect(await outcome([{ embark: { distance: 4 } }])).toMatchObject(left(10, 0));
  expect(await outcome([{ embark: 4.5 }])).toMatchObject(left(12, 6, [expect.stringContaining('infantry need 6.5"')]));
});

test("riding costs the infantry nothing, and the vehicles cannot overspend", async () => {
  expect(await outcome([{ move: 9.9 }, { move: 0.1 }, "disembark"])).toMatchObject(left(0, 4));
  expect(await outcome([{ move: 11 }, "disembark"])).toMatchObject(left(1, 6, [expect.stringContaining('need 2"')]));
  expect(await outcome([{ move: 13 }])).toMatchObject(left(12, 6, [expect.stringContaining('need 13"')]));
});

test("limbering or unlimbering costs the vehicle 2 inches, and needs a gun", async () => {
  expect(await outcome(["unlimber", "limber"])).toMatchObject(left(8, 6));
  expect(await outcome(["unlimber"], { guns: false })).toMatchObject(left(12, 6, ["there are no guns"]));
});

test("what a play begins by loading starts on the ground", async () => {
  expect(await outcome(["embark", "limber"])).toMatchObject(left(8, 4));
  expect(await outcome(["limber", "embark"])).toMatchObject(left(8, 4));
  expect(await outcome(["embark", "embark"])).toMatchObject(left(10, 4, ["the infantry are already aboard"]));
});

test("a new turn gives everyone their move again", async () => {
  expect(await outcome([{ embark: 3 }, { move: 10 }, "nextTurn", "disembark"])).toMatchObject(left(10, 4));
});

test("a truck's passengers and gun are lost with it", async () => {
  expect(await outcome(["destroyed"])).toMatchObject({ standsLost: 3, gunsLost: 3, ...left(0, 0) });
});

test.each(["halftrack", "tank"])("a %s's stand survives on a Quality Check, and its gun is lost", async (type) => {
  expect(await outcome(["destroyed"], { vehicles: { ...vehicles, type } })).toMatchObject({
    standsLost: 1,
    gunsLost: 3,
  });
});

test("whatever has got off is safe, and a wreck does nothing more", async () => {
  expect(await outcome(["disembark", "unlimber", "destroyed", "embark"])).toMatchObject({
    standsLost: 0,
    gunsLost: 0,
    ...left(0, 4, ["the vehicles have been destroyed"]),
  });
});

test("only a truck's riders may go without a quality", async () => {
  const infantry = { move: 6 };
  expect(await outcome(["destroyed"], { infantry })).toMatchObject({ standsLost: 3 });
  await expect(outcome(["destroyed"], { infantry, vehicles: { ...vehicles, type: "tank" } })).rejects.toThrow(
    "quality",
  );
});

test("vehicles may drive to the infantry and the guns, and then load them", async () => {
  expect(await outcome([{ move: 5 }, "embark", "limber"])).toMatchObject(left(3, 4));
  expect(await outcome([{ move: 12 }, "nextTurn", "limber", "disembark"])).toMatchObject(left(8, 4));
});
