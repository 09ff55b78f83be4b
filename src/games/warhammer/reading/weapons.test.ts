import { describe, expect, test } from "vitest";
import { ABILITY_NAMES, abilitiesInWords } from "../ability-names.ts";
import { playOf, refusalOf } from "./testing/read.ts";

const NUMBERS = "attacks: 2, skill: 3, strength: 4, damage: 1";
const GUN = `range: 24, ${NUMBERS}`;
const armed = (weapon: string) => `passengers.Squad.weapons: [{${weapon}}]`;
const weaponsOf = async (changes: string) => (await playOf(changes)).setup.passengers[0].models[0].weapons;
const profileOf = async (weapon: string) => (await weaponsOf(armed(weapon)))[0].profiles[0];
const flat = (plus: number) => ({ count: 0, sides: 6, plus });
const BIG = { keywords: ["monster", "vehicle"], except: [] };
const SMALL = { keywords: [], except: ["monster", "vehicle"] };

test.each(["-3", "3", "−3"])("AP %s", async (ap) => {
  expect((await profileOf(`${GUN}, ap: ${ap}`)).ap).toBe(3);
});

test.each([
  ['24"', 24],
  ["1ft", 12],
  ["Melee", "melee"],
])("a range of %s", async (written, range) => {
  expect((await profileOf(`${NUMBERS}, range: ${written}`)).range).toBe(range);
});

test.each([
  [
    "[Lethal Hits, twin linked, '[DEVASTATING WOUNDS]']",
    { lethalHits: true, twinLinked: true, devastatingWounds: true },
  ],
  ["'Rapid Fire 2, melta2'", { rapidFire: flat(2), melta: flat(2) }],
  ["[Sustained Hits D3, Blast]", { sustainedHits: { count: 1, sides: 3, plus: 0 }, blast: 1 }],
  ["[Blast 2, rapid-fire d6+1]", { blast: 2, rapidFire: { count: 1, sides: 6, plus: 1 } }],
  [
    "[Pistol, Close Quarters, Melta: D3, Cleave 2]",
    { closeQuarters: true, melta: { ...flat(0), count: 1, sides: 3 }, cleave: 2 },
  ],
])("%s", async (written, abilities) => {
  expect(await profileOf(`${GUN}, abilities: ${written}`)).toEqual({ ...(await profileOf(GUN)), abilities });
});

test.each([
  ["Anti-Monster/Vehicle 4+", BIG, { anti: 4 }],
  ["anti fly 2", { keywords: ["fly"], except: [] }, { anti: 2 }],
  ["Anti-Epic Hero 2+", { keywords: ["epichero"], except: [] }, { anti: 2 }],
  ["Anti-non-MONSTER/VEHICLE 3+", SMALL, { anti: 3 }],
  ["Lethal Hits: non-MONSTER/VEHICLE", SMALL, { lethalHits: true }],
  ["'[SUSTAINED HITS 2: MONSTER/VEHICLE]'", BIG, { sustainedHits: flat(2) }],
  ["'Devastating Wounds: Daemon'", { keywords: ["daemon"], except: [] }, { devastatingWounds: true }],
])("%s holds only against some", async (written, target, abilities) => {
  const { abilities: always, against } = await profileOf(`${GUN}, abilities: [${written}]`);
  expect({ always, against }).toEqual({ always: {}, against: [{ target, abilities }] });
});

test.each(["Hunter: MONSTER/VEHICLE", "Hunter-Monster, hunter vehicle"])("%s", async (written) => {
  expect((await profileOf(`${GUN}, abilities: [${written}]`)).hunts).toEqual(BIG);
});

test("every ability reads as a report prints it", async () => {
  const amounts = { anti: "-FLY 2+", cleave: " 1", melta: " D3", rapidFire: " 2", sustainedHits: " 1: non-VEHICLE" };
  const all = Object.entries(ABILITY_NAMES).map(([key, name]) => name + (amounts[key] ?? ""));
  const printed = abilitiesInWords(await profileOf(`${GUN}, abilities: ${JSON.stringify(all)}`));
  expect(printed.sort()).toEqual(all.sort());
});

test("Torrent needs no skill", async () => {
  const flamer = "range: 12, attacks: D6, strength: 4, damage: 1, skill: N/A";
  expect(await profileOf(`${flamer}, abilities: Torrent`)).toMatchObject({
    abilities: { torrent: true },
    skill: undefined,
  });
  expect(await refusalOf(armed(flamer))).toMatch(/needs "skill"/);
});

test("profiles take what is beside them, and one that strikes is a weapon apart", async () => {
  const profiles =
    "[{name: low}, {name: high, strength: 8, abilities: [Hazardous, Melta 2]}, {name: butt, range: melee}]";
  expect(
    await weaponsOf(armed(`name: Gun, count: 2, ${GUN}, abilities: Melta 1, profiles: ${profiles}`)),
  ).toMatchObject([
    {
      count: 2,
      profiles: [
        { name: "Gun (low)", strength: 4, abilities: { melta: flat(1) } },
        { name: "Gun (high)", strength: 8, abilities: { melta: flat(2), hazardous: true } },
      ],
    },
    { count: 2, profiles: [{ name: "Gun (butt)", range: "melee" }] },
  ]);
});

test("a model's list replaces its unit's, and having none is not the same as giving none", async () => {
  expect(await weaponsOf("")).toBeUndefined();
  expect(await weaponsOf(armed(`${GUN}, count: 0`))).toEqual([]);
  expect(await weaponsOf(`${armed(GUN)}, passengers.Squad.models.Marine.weapons: []`)).toEqual([]);
});

test.each([
  [`name: Rifle, ${NUMBERS}`, /Rifle needs "range"/],
  [`name: Rifle, ${NUMBERS}, profiles: [{range: 12}, {name: far}]`, /Rifle \(far\) needs "range"/],
  [`${NUMBERS}, range: far`, /not a range/],
  [`${GUN}, abilities: [Harpooned]`, /"Harpooned" is not an ability that Disembark models/],
  [`${GUN}, abilities: [Leathal Hits]`, /Did you mean "Lethal Hits"/],
  [`${GUN}, abilities: [constructor]`, /constructor/],
  [`${GUN}, abilities: [Melta]`, /needs its number/],
  [`${GUN}, abilities: [Torrent 2]`, /takes no number/],
  [`${GUN}, abilities: [Anti-Vehicle]`, /keyword and a roll/],
  [`${GUN}, abilities: [Hunter]`, /targets as keywords/],
  [`${GUN}, abilities: [Lethal Hits: Monster/non-Vehicle]`, /targets as keywords/],
  [`${GUN}, abilities: [Assault: Vehicle]`, /cannot depend on the target/],
  [`${GUN}, abilities: [Melta 1, Melta 2]`, /twice/],
  [`${GUN}, count: 1000000000`, /limit is 1,000/],
])("%s is refused", async (weapon, message) => {
  expect(await refusalOf(armed(weapon))).toMatch(message);
});

describe("in an attack", () => {
  const ARMOUR = "transport.toughness: 9, transport.wounds: 10, transport.save: 3+";
  const shot = (more: string) => `{attack: {target: Rhino, weapons: [{${NUMBERS}, ${more}}]}}`;

  test("a weapon needs no range", async () => {
    const [{ weapons }] = (await playOf(ARMOUR, shot("count: 3"))).steps;
    expect(weapons).toMatchObject([{ count: 3, profiles: [{ range: 0 }] }]);
  });

  test.each([
    ["abilities: [Heavy]", /"Heavy".*hitModifier/],
    ["abilities: [Lance]", /"Lance".*woundModifier/],
    ["abilities: [Conversion]", /"Conversion".*how far/],
    ["abilities: [Hunter: Monster]", /only MONSTER units, so not Rhino/],
    ["count: 1000, abilities: [Rapid Fire 4]", /6,000.*5,000 attacks/],
  ])("%s is refused", async (more, message) => {
    expect(await refusalOf(ARMOUR, shot(more))).toMatch(message);
  });
});
