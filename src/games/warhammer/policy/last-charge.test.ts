import { expect, it } from "vitest";
import { exactly, simulatorOf, squad } from "../testing/playing.ts";

const file = (x, y, count) => Array.from({ length: count }, (_, i) => [x - 1.5 * i, y]);

it.each([
  ["behind the chargers", [16, 22]],
  ["under the target", [27, 22]],
])("tells two last charges as they were counted, with an objective %s", async (_, at) => {
  const { simulator } = await simulatorOf({
    transport: null,
    passengers: [
      squad(4, { oc: 1 }, { name: "First", at: file(20, 21, 4) }),
      squad(5, { oc: 1 }, { name: "Second", at: file(20, 23, 5) }),
    ],
    enemies: [{ name: "Guard", base: 32, oc: 2, at: [[26, 22]] }],
    objectives: [{ name: "Flag", at }],
    steps: [{ charge: "Guard" }],
  });
  for (let trial = 0; trial < 40; trial++) {
    const counted = simulator.tally(trial, trial + 1).values.map((counts) => [...counts.keys()][0]);
    expect(simulator.tell(trial, false).values, `trial ${trial}`).toEqual(counted);
  }
});

it.each([
  ["any enemy", {}],
  ["a kind that is there", { keywords: ["Vehicle"] }],
])("makes the whole move when the charge sets off a rule that hurts %s in reach", async (_, who) => {
  const impact = { name: "Impact", on: { when: "charged" }, to: "enemies", who: { ...who, is: "inMelee" } };
  const effects = [{ ...impact, per: { count: "fighting" }, mortalWounds: { dice: 1 } }];
  const board = {
    transport: null,
    passengers: [squad(6, {}, { at: file(20, 22, 6), effects })],
    enemies: [{ name: "Tank", base: 60, at: [[26, 22]], toughness: 9, wounds: 9, save: 3, keywords: ["Vehicle"] }],
  };
  const dealt = async (...after) =>
    (await exactly({ ...board, steps: [{ charge: "Tank" }, ...after] })).metrics.woundsDealt.mean;
  expect(await dealt()).toBeCloseTo(await dealt("nextTurn"), 9);
});
