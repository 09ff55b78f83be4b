import { expect, test } from "vitest";
import type { PlayResult } from "../../../core/statistics/result.ts";
import { runScenario } from "../../../runner/run.ts";
import { readScenario } from "../../index.ts";
import { inlinePool } from "../../inline-pool.ts";
import { readArmy } from "./army.ts";
import { rateArmyList } from "./index.ts";
import { SAMPLE } from "./playing.ts";
import { type RatedRide, type Rating, rateArmy } from "./rating.ts";
import { differencesFromRun } from "./testing/figures.ts";
import { MARINES } from "./testing/lists.ts";

const options = { pool: inlinePool(), trials: 2000 };
const rate = (list: string, against?: string) =>
  rateArmy(readArmy(list, "list.txt"), { ...options, against: against ? readArmy(against, "theirs.txt") : undefined });
const named = ({ rides }: Rating, name: string) => rides.find((ride) => ride.name === name) as RatedRide;

const marines = await rate(MARINES);
const terminators = named(marines, "Terminator Squad in Land Raider Redeemer");
const inPod = named(marines, "Assault Intercessor Squad in Drop Pod");
const inRedeemer = named(marines, "Assault Intercessor Squad in Land Raider Redeemer");
const [banshees] = (await rate("5x Howling Banshees (95 pts)\nFalcon (130 pts)")).rides;
const goretrack = await rate(`Treads (455 Points)
World Eaters
Goretrack Onslaught
Strike Force (2,000 Points)

10x Khorne Berzerkers (160 Points)
Chaos Rhino (75 Points)
Chaos Land Raider (220 Points)`);
const inRhino = named(goretrack, "Khorne Berzerkers in Chaos Rhino");

async function rerun(
  { scenario }: RatedRide,
  how: object,
  change = (text: string) => text,
): Promise<readonly PlayResult[]> {
  return (await runScenario(await readScenario(change(scenario), "ride.yaml"), { ...options, ...how })).plays ?? [];
}

/** The scenario with only the plays whose names match. */
const only = (names: RegExp) => (text: string) =>
  text.replace(/^ {2}- name: (.*)\n( {4}.*\n)*/gm, (play, name) => (names.test(name) ? play : ""));

test("a wreck's losses are a third of the hazard rolls, and the explosion", () => {
  // Six hazard rolls, and a D6 one time in six.
  const { low, high } = terminators.plays[0].metrics.woundsLost;
  expect(Math.abs((low + high) / 2 - (2 + 3.5 / 6))).toBeLessThan(high - low);
  expect(terminators.plays.map(({ name, metrics }) => [name, metrics.engaged.mean])).toEqual([
    ["Destroyed", 0],
    ["Surrounded", 1],
  ]);
});

test("a tougher transport is wrecked less, puts less at risk and gains more", () => {
  const inLandRaider = named(goretrack, "Khorne Berzerkers in Chaos Land Raider");
  expect(inLandRaider.wrecked).toBeLessThan(inRhino.wrecked / 2);
  expect(inLandRaider.lostAboard).toBeLessThan(inRhino.lostAboard);
  expect(goretrack.rides).toEqual([inLandRaider, inRhino]);
  for (const { wrecked, atRisk, lostAboard } of inRhino.threats)
    expect(atRisk).toBeCloseTo(75 * wrecked + lostAboard, 9);
});

test("the library gives the same rating and plan as plain data", async () => {
  const result = await rateArmyList("5x Howling Banshees (95 pts)\nFalcon (130 pts)", "list.txt", options);
  const { scenario: _, ...ride } = banshees;
  expect(structuredClone(result)).toMatchObject({
    faction: "aeldari",
    rides: [ride],
    plan: { transports: [{ name: "Falcon", passengers: [{ ride: ride.name, gain: ride.worth.gain }] }], walkers: [] },
    nextPlan: { gain: 0, walkers: [{ unit: "Howling Banshees", way: "on foot" }] },
  });
});

test("the gaps count the ramp, the unit's re-roll and its Advance", () => {
  expect(inRedeemer.charge).toMatchObject({
    half: { gap: 12 + 3 + 7, approach: "Drive and get out" },
    mostly: { gap: 12 + 3 + 5 },
  });
  expect(terminators.charge).toMatchObject({ half: { gap: 12 + 3 + 8 }, mostly: { gap: 12 + 3 + 7 } });
  expect(terminators.chargeDice).toEqual({ bonus: 0, reroll: true });
  expect(terminators.charge?.half.chance).toBeCloseTo(1 - (21 / 36) ** 2, 9);
  expect(banshees.charge?.half).toMatchObject({ gap: 3 + 8 + 11, approach: "Get out and Advance" });
  expect([inPod.chargeOnArrival, inRedeemer.chargeOnArrival]).toEqual([expect.closeTo(10 / 36, 9), undefined]);
});

test("a unit on foot loses the 3 inches of getting out, and from reserves needs a 9", () => {
  expect([banshees.onFoot.charge?.half.gap, inRedeemer.onFoot.charge?.half.gap]).toEqual([8 + 11, 6 + 7]);
  expect(inRedeemer.fromReserves).toEqual({ deepStrike: false, charge: expect.closeTo(10 / 36, 9) });
  expect(terminators.fromReserves).toEqual({ deepStrike: true, charge: expect.closeTo(1 - (26 / 36) ** 2, 9) });
});

test("guns reach a drive, 3 inches and their range, and no farther", async () => {
  expect([inRhino.guns, inRhino.onFoot.guns?.gap]).toEqual([
    { gap: 12 + 3 + 12, weapon: "Bolt pistol", approach: "Drive and get out" },
    8 + 12,
  ]);
  const [shot] = await rerun(inRhino, { exact: true, trials: 1 }, (text) => further(only(/^Shoot from/)(text)));
  expect(shot.metrics.woundsDealt.mean).toBe(0);
});

test("the detachment's standing rule is in every gap, and its Stratagem in the gap for 1 CP", () => {
  expect(inRhino.charge?.half.gap).toBe(3 + 8 + 7 + 1);
  expect(inRhino.boosts).toMatchObject([
    { commandPoints: 1, uses: ["Full-Throttle Assault"], gap: 12 + 3 + 7 + 1, approach: "Drive and get out" },
  ]);
});

test("an army rule that marks its units gives the longer charge for 0 CP, and not before it is used", async () => {
  const [boyz] = (await rate("10x Boyz (85 pts)\nTrukk (70 pts)")).rides;
  expect([boyz.charge?.half, boyz.boosts]).toMatchObject([
    { gap: 3 + 6 + 7, approach: "Get out and move" },
    [{ commandPoints: 0, uses: ["Waaagh!"], gap: 3 + 6 + 11, approach: "Get out and Advance" }],
  ]);
});

function further(text: string): string {
  return text.replace(/(enemies: .* at: \[)([\d.]+)/g, (_, start, x) => `${start}${Number(x) + 1}`);
}

test.each([terminators, inPod, banshees, inRhino])(
  "$name, written out and run, gives every figure, and no charge from an inch further",
  async (ride) => {
    expect(await rerun(ride, {}, only(/^(Destroyed|Surrounded)$/))).toEqual(ride.plays);
    expect(differencesFromRun(ride, await rerun(ride, { exact: true, trials: 1 }))).toEqual([]);
    const charges = await rerun(ride, { exact: true, trials: 1 }, (text) => further(only(/^Charge from/)(text)));
    const [half, mostly] = charges.map(({ metrics }) => metrics.chargeMade.mean);
    expect([half < 0.5, mostly < 0.8]).toEqual([true, true]);
  },
);

test("an opponent's units shoot or fight as suits them, and their figures are those of a sampled run", async () => {
  const { against, rides } = await rate("10x Boyz (85 pts)\nTrukk (70 pts)", "Angron (340 pts)\nForgefiend (165 pts)");
  const [ride] = rides;
  expect([against, ride.threats.map(({ name }) => name)]).toEqual(["World Eaters list", ["Angron", "Forgefiend"]]);
  expect(ride.scenario).toMatch(/Attacked by Angron\n.*\n.*\n.*\n.*fight\]/);
  const plays = await rerun(ride, { trials: SAMPLE }, only(/^Attacked by/));
  expect(plays.map(({ metrics }) => metrics.totalPointsLost.mean)).toEqual(ride.threats.map(({ atRisk }) => atRisk));
  expect(ride.threats[0].wrecked).toBeGreaterThan(0.8);
});
