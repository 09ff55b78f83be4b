import Papa from "papaparse";
import { expect, test } from "vitest";
import { readScenario } from "../../games/index.ts";
import { inlinePool } from "../../games/inline-pool.ts";
import { measureNamed } from "../../games/warhammer/army/measures.ts";
import { differencesFromRun } from "../../games/warhammer/army/testing/figures.ts";
import { runScenario } from "../../runner/run.ts";
import { atlasLoads, atlasOf, detailsOf, type Entry, rateLoads } from "./atlas.ts";
import { atlasCsv } from "./csv.ts";
import { atlasFigures, bestRides } from "./figures.ts";
import { findRide } from "./loads.ts";

const pool = inlinePool();
const faction = "World Eaters";
const loads = atlasLoads(faction);
const some = loads.filter(({ unit }) =>
  /^(Khorne Berzerkers \(10\)|Eightbound \(3\)|Master of Executions)$/.test(unit.name),
);
const entries: Entry[] = [];
await rateLoads(some, { pool }, (entry) => entries.push(entry));
const atlas = atlasOf(some, entries, { faction });
const { rides } = atlas.result;

const namesIn = (name: string) =>
  atlasLoads(name).flatMap(({ unit, transports }) =>
    transports.map((transport) => `${unit.name} in ${transport.name}`),
  );

test("it has each unit at each priced size in each transport that takes it, and no other", () => {
  const names = namesIn(faction);
  expect(names).toEqual(
    expect.arrayContaining([
      "Khorne Berzerkers (10) in Chaos Rhino",
      "Eightbound (3) in Chaos Land Raider",
      "Eightbound (6) in Chaos Land Raider",
      "Master of Executions in Chaos Rhino",
    ]),
  );
  expect(names.filter((name) => /Eightbound.* in Chaos Rhino|Berzerkers \(20\)|Angron/.test(name))).toEqual([]);
  expect(new Set(names).size).toBe(names.length);
});

test("half a squad rides in the transport that splits it", () => {
  expect(namesIn("Drukhari").filter((name) => name.includes("Kabalite"))).toEqual([
    "Kabalite Warriors (10) in Raider",
    "Half of Kabalite Warriors (10) in Venom",
  ]);
});

test("a leader has rides of his own only if he changes his unit's reach or its survival", () => {
  const names = namesIn("Chaos Space Marines").filter((name) => name.startsWith("Legionaries (5) with"));
  expect(names).toContain("Legionaries (5) with Master of Possession in Chaos Rhino");
  expect(names.join()).not.toContain("Chaos Lord");
});

test("each figure of each ride is what an exact run of its scenario gives", async () => {
  expect([rides.length, atlas.result.unrated]).toEqual([5, []]);
  for (const entry of atlas.entries) {
    for (const [i, { scenario }] of detailsOf(entry).entries()) {
      const { plays = [] } = await runScenario(await readScenario(scenario, "ride.yaml"), {
        pool,
        exact: true,
        trials: 1,
      });
      expect(differencesFromRun(entry.rides[i], plays)).toEqual([]);
    }
  }
});

test("the best detachment for a longer charge is found, at each price", () => {
  const ride = rides.find(({ name }) => name === "Khorne Berzerkers (10) in Chaos Rhino");
  // Out 3, a move of 8 and a roll of 7; then 1 more for getting out; then a drive of 12 in place of the move.
  expect([ride?.charge?.half.gap, ride?.boosts]).toMatchObject([
    18,
    [
      { commandPoints: 0, detachment: "Goretrack Onslaught", uses: [], gap: 19 },
      { commandPoints: 1, detachment: "Goretrack Onslaught", uses: ["Full-Throttle Assault"], gap: 23 },
    ],
  ]);
});

test("a ranking shows each unit's best ride but no lone character's, or each transport once", () => {
  const best = bestRides(rides, measureNamed("gain"), "unit");
  expect(best.map(({ transport }) => transport)).toEqual(Array(2).fill("Chaos Land Raider"));
  expect(atlasFigures(atlas.result, { metrics: ["wrecked"], title: "Toughest" })[0]).toMatchObject({
    title: "Toughest",
    plot: { groups: [{ label: "Chaos Land Raider" }, { label: "Chaos Rhino" }] },
  });
});

test("the CSV has a row for each ride, with the JSON's numbers", () => {
  const { data } = Papa.parse(atlasCsv(atlas.result), { header: true, dynamicTyping: true, skipEmptyLines: true });
  expect(data).toMatchObject(
    rides.map(({ name, wrecked, charge, worth }) => ({
      ride: name,
      wrecked,
      charge: charge?.half.gap,
      gain: worth.gain,
    })),
  );
});

test("a ride is found whatever its punctuation, and one that factions share asks whose", () => {
  expect(findRide(loads, "khorne berzerkers 10 in chaos rhino").transports).toMatchObject([{ name: "Chaos Rhino" }]);
  const both = [...loads, ...atlasLoads("Chaos Space Marines")];
  expect(() => findRide(both, "Master of Executions in Chaos Rhino")).toThrow(/"World Eaters: Master of Executions in/);
  expect(findRide(both, "World Eaters: Master of Executions in Chaos Rhino").force.faction.name).toBe(faction);
});
