import { expect, test } from "vitest";
import { exactly, outcomesUnder } from "../testing/exact-outcome.ts";

const personnel = (points: number, count = 1, movement?: number) => ({ type: "personnel", points, count, movement });
const weapon = (points: number, count = 1, movement?: number) => ({ type: "weapon", points, count, movement });
const tank = { movement: 9, tank: true };
const overload = { extraCapacity: 3, movementCost: 2 };
const outcome = outcomesUnder({
  rules: "cargo-points",
  carrier: { capacity: 12, movement: 9 },
  cohesion: 20,
  cargo: [personnel(2, 3)],
});

test.each([
  [{ cargo: [personnel(4, 3), weapon(1)] }, "13 points are over the carrier's capacity of 12"],
  [{ cargo: [weapon(1, 2)] }, "at most one weapon"],
  [{ cargo: [weapon(1), weapon(2)] }, "at most one weapon"],
  [{ cargo: [personnel(16)], overload }, "even with an overload of 3"],
  [{ carrier: tank }, "riders"],
  [{ carrier: tank, riders: { capacity: 5 } }, "riders' capacity of 5"],
  [{ carrier: tank, riders: { capacity: 6 }, cargo: [weapon(1)] }, "Only personnel"],
  [{ carrier: { movement: 9 } }, "capacity"],
  [{ cohesion: undefined }, "cohesion"],
])("%j is refused", async (changes, message) => {
  await expect(outcome(["load"], changes)).rejects.toThrow(message);
});

test("loading needs contact and movement posture", async () => {
  const onFoot = { turns: 1, movementLeft: 9, canFire: 1, skipped: [expect.any(String)] };
  expect(await outcome([{ load: { touching: false } }])).toMatchObject(onFoot);
  expect(await outcome([{ load: { movementPosture: false } }])).toMatchObject(onFoot);
});

test("each failed cohesion roll loses a turn", async () => {
  expect(await outcome(["load"], { cohesion: 15 })).toMatchObject({ turns: exactly(20 / 15), movementLeft: 4 });
  expect(await outcome(["load"], { cohesion: 8, die: 10 })).toMatchObject({ turns: 1.25 });
});

test("personnel cost the carrier half its movement, rounded up, once, and each stand half of its own", async () => {
  const cargo = [personnel(1, 4, 8), personnel(1, 1, 5), personnel(1)];
  expect(await outcome(["load"], { cargo })).toMatchObject({ movementLeft: 4, cargoMovementLeft: 2 });
  expect(await outcome(["load"])).not.toHaveProperty("cargoMovementLeft");
});

test("a weapon costs all of the carrier's movement and all of its own", async () => {
  const cargo = [personnel(1, 1, 8), weapon(3, 1, 4)];
  expect(await outcome(["load"], { cargo })).toMatchObject({ movementLeft: 0, cargoMovementLeft: 0 });
});

test("more than 10 points in all take two turns, on one roll", async () => {
  expect(await outcome(["load"], { cargo: [personnel(5, 2)] })).toMatchObject({ turns: 1 });
  expect(await outcome(["load"], { cargo: [personnel(5, 2), personnel(1)], cohesion: 16 })).toMatchObject({
    turns: 2.25,
  });
});

test("a second load waits for the next turn", async () => {
  expect(await outcome(["load", "dismount", "load"])).toMatchObject({ turns: 2, movementLeft: 4 });
});

test("cargo cannot fire until it dismounts, which needs no roll", async () => {
  expect(await outcome(["load"])).toMatchObject({ canFire: 0 });
  expect(await outcome(["dismount"], { cohesion: 1 })).toMatchObject({ canFire: 1, turns: 1, movementLeft: 9 });
});

test("cargo shares the carrier's result, but only while aboard", async () => {
  const hit = { hit: { eliminated: 0.2, suppressed: 0.5 } };
  expect(await outcome([hit])).toMatchObject({ standsLost: 0.6, standsSuppressed: 1.5 });
  expect(await outcome([hit, hit])).toMatchObject({
    standsLost: exactly(3 * (1 - 0.8 ** 2)),
    standsSuppressed: exactly(3 * (0.8 ** 2 - 0.3 ** 2)),
  });
  expect(await outcome(["dismount", hit])).toMatchObject({ standsLost: 0, standsSuppressed: 0, canFire: 1 });
  expect(await outcome([{ hit: { eliminated: 1 } }, "dismount"])).toMatchObject({ standsLost: 3, canFire: 0 });
  await expect(outcome([{ hit: { eliminated: 0.6, suppressed: 0.5 } }])).rejects.toThrow("add up to 1.1");
});

test("personnel ride a tank up to the riders' capacity", async () => {
  expect(await outcome(["load"], { carrier: tank, riders: { capacity: 6 } })).toMatchObject({ movementLeft: 4 });
});

test("overloading costs movement only when the load is over capacity", async () => {
  expect(await outcome(["load"], { overload, cargo: [personnel(5, 3)] })).toMatchObject({ movementLeft: 2 });
  expect(await outcome(["load"], { overload, cargo: [personnel(4, 3)] })).toMatchObject({ movementLeft: 4 });
});
