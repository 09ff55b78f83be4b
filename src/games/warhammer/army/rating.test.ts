import { expect, test } from "vitest";
import { runScenario } from "../../../runner/run.ts";
import { readScenario } from "../../index.ts";
import { inlinePool } from "../../inline-pool.ts";
import { readArmy } from "./army.ts";
import { rateArmyList } from "./index.ts";

import { type RatedRide, rateArmy } from "./rating.ts";
import { MARINES } from "./testing/lists.ts";

const options = { pool: inlinePool(), trials: 4000 };
const rate = (list: string) => rateArmy(readArmy(list, "list.txt"), options);
const marines = await rate(MARINES);
const [banshees] = (await rate("5x Howling Banshees (95 pts)\nFalcon (130 pts)")).rides;
const [terminators, inPod, inRedeemer] = marines.rides;

async function rerun({ scenario }: RatedRide, exact: boolean, change: (text: string) => string = (text) => text) {
  return (await runScenario(await readScenario(change(scenario), "ride.yaml"), { ...options, exact })).plays ?? [];
}

test("rides are ranked by the share of their points that a wreck kills", () => {
  expect(marines.rides.map(({ name }) => name)).toEqual([
    "Terminator Squad in Land Raider Redeemer",
    "Assault Intercessor Squad in Drop Pod",
    "Assault Intercessor Squad in Land Raider Redeemer",
  ]);
  // A third of six hazard rolls, and a D6 one time in six.
  const { low, high } = terminators.plays[0].metrics.woundsLost;
  expect(Math.abs((low + high) / 2 - (2 + 3.5 / 6))).toBeLessThan(high - low);
  expect(terminators.plays.map(({ name, metrics }) => [name, metrics.engaged.mean])).toEqual([
    ["Destroyed", 0],
    ["Surrounded", 1],
  ]);
});

test("the library gives the same rating as plain data", async () => {
  const { faction, rides } = await rateArmyList(MARINES, "list.txt", options);
  expect([faction, rides.map(({ plays }) => plays)]).toEqual([
    "adeptus-astartes",
    marines.rides.map(({ plays }) => plays),
  ]);
});

test("the gaps count the ramp, the unit's re-roll and its Advance", () => {
  expect(inRedeemer.charge).toMatchObject({
    half: { gap: 12 + 3 + 7, approach: "Drive and get out" },
    mostly: { gap: 12 + 3 + 5 },
  });

  expect(terminators.charge).toMatchObject({ half: { gap: 12 + 3 + 8 }, mostly: { gap: 12 + 3 + 7 } });
  expect(terminators.charge?.half.chance).toBeCloseTo(1 - (21 / 36) ** 2, 9);
  expect(banshees.charge?.half).toMatchObject({ gap: 3 + 8 + 11, approach: "Get out and Advance" });
  expect([inPod.chargeOnArrival, inRedeemer.chargeOnArrival]).toEqual([expect.closeTo(10 / 36, 9), undefined]);
});

test.each([terminators, inPod, banshees])(
  "$name, written out and run, gives the same wrecks and charges, and none from an inch further",
  async (ride) => {
    expect((await rerun(ride, false)).slice(0, 2)).toEqual(ride.plays);
    const chances = async (change?: (text: string) => string) =>
      (await rerun(ride, true, change)).slice(2).map(({ metrics }) => metrics.chargeMade.mean);
    const rated = [ride.charge?.half.chance, ride.charge?.mostly.chance, ride.chargeOnArrival];
    expect(await chances()).toEqual(rated.filter((chance) => chance !== undefined));
    const [half, mostly] = await chances((text) =>
      text.replace(/line: \{gap: (\d+)/g, (_, gap) => `line: {gap: ${Number(gap) + 1}`),
    );
    expect([half < 0.5, mostly < 0.8]).toEqual([true, true]);
  },
  60_000,
);
