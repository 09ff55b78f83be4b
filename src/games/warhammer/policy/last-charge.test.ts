import { expect, it } from "vitest";
import { simulatorOf, squad } from "../testing/playing.ts";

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
