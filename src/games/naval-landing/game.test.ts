import { expect, test } from "vitest";
import { outcomesUnder } from "../testing/exact-outcome.ts";

const outcome = outcomesUnder({ rules: "naval-landing", men: 400, badWeather: "20%" });

test("troops embark and land at 100 men an hour", async () => {
  expect(await outcome(["embark", "land"], { men: 250 })).toMatchObject({ hours: 5, strength: 250, skipped: [] });
});

test("troops march three miles an hour, and only ashore", async () => {
  expect(await outcome(["land", { march: 7.5 }])).toMatchObject({ hours: 6.5 });
  expect(await outcome([{ march: 3 }])).toMatchObject({ hours: 0, skipped: ["the troops are still aboard"] });
});

test("troops sail only when aboard", async () => {
  expect(await outcome(["land", { sail: 9 }])).toMatchObject({
    hours: 4,
    strength: 400,
    skipped: ["the troops are ashore"],
  });
});

test("bad weather halves them until exactly 24 hours after the passage ends", async () => {
  expect(await outcome([{ sail: 50 }, "land", { wait: 19.9 }])).toMatchObject({ strength: 360 });
  expect(await outcome([{ sail: 50 }, "land", { wait: 20 }])).toMatchObject({ hours: 74, strength: 400 });
  const inThirds = [{ sail: 0.1 }, "land", { march: 20 }, { march: 20 }, { march: 20 }];
  expect(await outcome(inThirds)).toMatchObject({ hours: 24.1, strength: 400 });
});

test("each passage has its own weather, and nobody is halved twice", async () => {
  expect(await outcome([{ sail: 5 }, { sail: 5 }])).toMatchObject({ strength: 400 - 200 * 0.36 });
  expect(await outcome([{ sail: 5 }, { sail: 24 }])).toMatchObject({ strength: 360 });
});

test("the chance of bad weather must be given", async () => {
  await expect(outcome([{ sail: 5 }], { badWeather: undefined })).rejects.toThrow("badWeather");
});

test("troops may march to the ships, or the ships sail to them, before they embark", async () => {
  expect(await outcome([{ march: 9 }, "embark"])).toMatchObject({ hours: 7, skipped: [] });
  expect(await outcome([{ sail: 5 }, "embark"])).toMatchObject({ hours: 9, strength: 400, skipped: [] });
});
