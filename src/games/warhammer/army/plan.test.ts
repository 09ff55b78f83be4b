import fc from "fast-check";
import { sum } from "simple-statistics";
import { expect, test } from "vitest";
import { canShare } from "../datasheets/fit.ts";
import { type Army, readArmy } from "./army.ts";
import type { Kind } from "./muster.ts";
import { plansFor } from "./plan.ts";
import type { Ride } from "./rides.ts";
import type { Worth } from "./worth.ts";

const LISTS = {
  "split squads and shared Raiders": `10x Wyches (90 pts)\nLelith Hesperax (85 pts)\nLeading: Wyches
10x Kabalite Warriors (110 pts)\n10x Kabalite Warriors (110 pts)\n5x Incubi (90 pts)\nVenom (65 pts)\nVenom (65 pts)\nRaider (75 pts)`,
  "bulky models and copies": `10x Boyz (85 pts)\n10x Boyz (85 pts)\n3x Meganobz (100 pts)\n5x Nobz (105 pts)\n5x Stormboyz (65 pts)
Trukk (70 pts)\nTrukk (70 pts)\nBattlewagon (160 pts)`,
  "several holds": `10x Necron Warriors (90 pts)\nOverlord (85 pts)\nRoyal Warden (50 pts)\n5x Immortals (70 pts)
Ghost Ark (115 pts)\nNight Scythe (145 pts)`,
};

type Valued = Ride & { worth: Worth };
type Seated = readonly [unit: string, transport: number, splitsIt?: boolean];

function valued({ rides }: Army, gains: readonly number[]): Valued[] {
  return rides.map((ride, i) => ({ ...ride, worth: { gain: gains[i], ownGuns: 0, otherwise: "on foot" } as Worth }));
}

/** Every legal plan, as its rides' names, by trying every unit and half in every transport. */
function everyPlan({ muster, rides }: Army): string[][] {
  const { units, transports, kinds, halves } = muster;
  const places = [...transports.keys()];
  const waysOf = ({ name, split }: (typeof units)[number]): Seated[][] => [
    [],
    ...places.map((place): Seated[] => [[name, place]]),
    ...(split ? [split.halves, split.halves.toReversed()] : []).flatMap(([first, other]) =>
      places
        .filter((place) => split?.by.includes(transports[place].kind))
        .flatMap((place) =>
          [[], ...places.map((next): Seated[] => [[other, next]])].map((rest): Seated[] => [
            [first, place, true],
            ...rest,
          ]),
        ),
    ),
  ];
  const rideOf = ([unit, place]: Seated) =>
    rides.find((ride) => ride.unit === unit && ride.transport === transports[place].kind);
  const membersOf = ([unit]: Seated) => ([...kinds, ...halves].find(({ name }) => name === unit) as Kind).members;
  const isLegal = (plan: Seated[]) =>
    plan.every(rideOf) &&
    transports.every(({ rule }, place) => {
      const aboard = plan.filter((seated) => seated[1] === place);
      return aboard.filter(([, , splitsIt]) => splitsIt).length <= 1 && rule && canShare(rule, aboard.map(membersOf));
    });
  const plans = units.reduce<Seated[][]>(
    (before, unit) => before.flatMap((plan) => waysOf(unit).map((way) => [...plan, ...way])).filter(isLegal),
    [[]],
  );
  const named = plans.map((plan) => plan.map((seated) => rideOf(seated)?.name as string).sort());
  return [...new Map(named.map((plan) => [plan.join(), plan])).values()];
}

test.each(Object.entries(LISTS))("with %s, the plan and the next are the best two of all legal ones", (_, list) => {
  const army = readArmy(list, "list.txt");
  const legal = everyPlan(army);
  expect(legal.length).toBeGreaterThan(10);
  const gains = fc.array(fc.integer({ min: -30, max: 120 }), {
    minLength: army.rides.length,
    maxLength: army.rides.length,
  });
  const isBest = fc.property(gains, (each) => {
    const rides = valued(army, each);
    const gainOf = (names: string[]) =>
      sum(names.map((name) => rides.find((ride) => ride.name === name)?.worth.gain ?? 0));
    const { plan, nextPlan } = plansFor(army.muster, rides);
    const found = [plan, nextPlan].map(
      (one) => one?.transports.flatMap(({ passengers }) => passengers.map(({ ride }) => ride)).sort() ?? [],
    );
    const best = legal.map(gainOf).sort((a, b) => b - a);
    expect([found.map(gainOf), [plan?.gain, nextPlan?.gain], plan?.isProven]).toEqual([
      best.slice(0, 2),
      best.slice(0, 2),
      true,
    ]);
    expect(legal).toEqual(expect.arrayContaining(found));
    expect(found[0]).not.toEqual(found[1]);
  });
  fc.assert(isBest, { seed: 18, numRuns: 25 });
});

test("units spread over like transports before they share, and an idle one is not earning", () => {
  const army = readArmy(`${"5x Nobz (105 pts)\n".repeat(2)}${"Trukk (70 pts)\n".repeat(3)}`, "list.txt");
  const { plan } = plansFor(army.muster, valued(army, [80]));
  expect(plan?.transports.map(({ name, passengers, isEarning }) => [name, passengers.length, isEarning])).toEqual([
    ["Trukk #1", 1, true],
    ["Trukk #2", 1, true],
    ["Trukk #3", 0, false],
  ]);
});

test("a list with too many seatings to try gets a legal plan, and says that it is not proven", () => {
  const squads = ["10x Boyz (85 pts)", "3x Meganobz (100 pts)", "5x Nobz (105 pts)", "Warboss (85 pts)"];
  const army = readArmy(`${[...squads, "Trukk (70 pts)"].join("\n")}\n`.repeat(30), "list.txt");
  const { plan } = plansFor(army.muster, valued(army, [60, 50, 40, 10]));
  const slotsOf = ({ ride }: { ride: string }) => army.rides.find(({ name }) => name === ride)?.slots ?? Infinity;
  expect(plan?.transports.filter(({ passengers }) => sum(passengers.map(slotsOf)) > 12)).toEqual([]);
  // Boyz and a Warboss in every Trukk would gain 70 each.
  expect([plan?.isProven, (plan?.gain ?? 0) >= 30 * 70]).toEqual([false, true]);
});

test("a Venom splits one squad, whose other half walks", () => {
  const army = readArmy(`${"10x Kabalite Warriors (110 pts)\n".repeat(2)}Venom (65 pts)`, "list.txt");
  expect(plansFor(army.muster, valued(army, [20])).plan?.walkers.map(({ unit }) => unit)).toEqual([
    "Half of Kabalite Warriors",
    "Kabalite Warriors",
  ]);
});
