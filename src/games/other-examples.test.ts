import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { exactly, exactOutcome } from "./testing/exact-outcome.ts";

test.each([
  ["fleet-campaign", 0, { weeks: 5, elementsLost: 0.7 }],
  ["fleet-campaign", 1, { weeks: 6, elementsLost: 0 }],
  ["armoured-stands", 0, { standsLost: 4 }],
  ["armoured-stands", 1, { standsLost: 2 }],
  ["little-wars", 0, { moves: 15 }],
  ["little-wars", 1, { moves: 9 }],
  ["little-wars", 2, { moves: 12 }],
  ["cargo-points", 0, { turns: exactly(1 + 20 / 14), standsLost: 1.2, movementLeft: 4.2 }],
  ["cargo-points", 1, { turns: exactly(1 + 20 / 14), standsLost: 0.4, movementLeft: 3.6 }],
  ["naval-landing", 0, { hours: 56, strength: 680 }],
  ["naval-landing", 1, { hours: 68, strength: 800 }],
])("the %s example's play %i", async (name, play, expected) => {
  const text = readFileSync(new URL(`../../scenarios/${name}.yaml`, import.meta.url), "utf8");
  expect(await exactOutcome(text, play)).toMatchObject({ ...expected, skipped: [] });
});
