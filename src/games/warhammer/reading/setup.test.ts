import { describe, expect, test } from "vitest";
import { problemsIn } from "../../../scenario/testing/ferry.ts";
import { readScenario } from "../../index.ts";
import { startingPoses } from "../models.ts";
import { readSetup } from "./sketch.ts";
import { playOf, RHINO, refusalOf } from "./testing/read.ts";

const setupOf = async (changes: string) => (await playOf(changes)).setup;
const marinesOf = async (changes: string) => (await setupOf(changes)).passengers[0].models;
const inches = (millimetres: number) => expect.closeTo(millimetres / 25.4, 9);
const MARINE = "passengers.Squad.models.Marine";

test("defaults", async () => {
  const { round, table, transports, passengers, enemies } = await setupOf("transport.at: null");
  expect({ round, table }).toEqual({ round: 2, table: { width: 60, depth: 44 } });
  expect(transports[0]).toMatchObject({
    start: { at: [{ x: 30, y: 22, facing: 0 }] },
    arrivesFrom: 2,
    deepStrike: false,
  });
  expect(transports[0].models[0]).toMatchObject({ keywords: ["vehicle"], oc: 0, points: 0, wounds: undefined });
  expect(passengers[0]).toMatchObject({
    startingCount: 5,
    start: { aboard: { list: "transports", index: 0 } },
    chargeAfter: [],
    battleShocked: false,
  });
  const usual = { keywords: ["infantry"], move: 6, leadership: 7, oc: 1, slots: 1, woundsLeft: 2, character: false };
  expect(passengers[0].models[0]).toMatchObject(usual);
  expect(enemies[0]).toMatchObject({ isObstacle: true, models: [{ count: 5, keywords: ["infantry"], oc: 1 }] });
});

test("a file with no plays is wrecked, and then wrecked and given a turn", async () => {
  const { plays } = (await readScenario(RHINO, "test.yaml")).points[0];
  expect(plays.map(({ name, steps }) => [name, steps])).toEqual([
    ["Destroyed", ["Rhino is destroyed"]],
    ["Destroyed, then your turn", ["Rhino is destroyed", "Your next turn"]],
  ]);
});

test.each([
  ["hull: 115 × 75 mm", { kind: "rectangle", length: inches(115), width: inches(75) }],
  ["hull: [115, 75]", { kind: "rectangle", length: inches(115), width: inches(75) }],
  ["hull: 11.5 X 7.5cm", { kind: "rectangle", length: inches(115), width: inches(75) }],
  ["hull: 4.5in x 3in", { kind: "rectangle", length: 4.5, width: 3 }],
  ['hull: 4.5 by 3"', { kind: "rectangle", length: 4.5, width: 3 }],
  ["base: 100mm round", { kind: "round", diameter: inches(100) }],
  ["base: 120x92mm oval", { kind: "oval", length: inches(120), width: inches(92) }],
  [
    "outline: [[-1in, -25.4], [50.8, 0], [-1in, 1in], [-1in, -25.4]]",
    {
      kind: "outline",
      corners: [
        [-1, -1],
        [2, 0],
        [-1, 1],
      ],
    },
  ],
])("%s", async (size, footprint) => {
  expect((await setupOf(`transport.${size}`)).transports[0].models[0].footprint).toEqual(footprint);
});

describe("models", () => {
  test("take their unit's characteristics unless they give their own", async () => {
    const models = "[{name: A}, {name: B, feelNoPain: none, move: 10, base: 40}]";
    expect(await marinesOf(`passengers.Squad: {feelNoPain: 5+, move: 8, base: 32, models: ${models}}`)).toMatchObject([
      { feelNoPain: 5, move: 8, footprint: { diameter: inches(32) } },
      { feelNoPain: undefined, move: 10, footprint: { diameter: inches(40) } },
    ]);
  });

  test.each([
    [
      `passengers.Squad.keywords: "Infantry, Jump Pack", ${MARINE}.keywords: Fly`,
      ["infantry", "jumppack", "fly"],
      false,
    ],
    [`${MARINE}.character: true`, ["infantry", "character"], true],
    [`${MARINE}.keywords: [CHARACTER]`, ["infantry", "character"], true],
    [`passengers.Squad.keywords: [Character], ${MARINE}.character: false`, ["infantry"], false],
    ["passengers.Squad.keywords: [Monster]", ["monster"], false],
    [`${MARINE}.keywords: [Vehicle]`, ["vehicle"], false],
    [`passengers.Squad.keywords: [Monster, Fly], ${MARINE}.keywords: [Infantry]`, ["infantry"], false],
  ])("%s", async (changes, keywords, character) => {
    expect(await marinesOf(changes)).toMatchObject([{ keywords, character }]);
  });

  test("share their unit's points with those who have died", async () => {
    const models = "[{count: 4, base: 32}, {base: 32, points: 60}]";
    const profiles = await marinesOf(`passengers.Squad: {points: 160, startingCount: 11, models: ${models}}`);
    expect(profiles.map(({ points }) => points)).toEqual([16, 60]);
  });
});

describe("places", () => {
  const FRONT = 30 + 115 / 25.4 / 2;
  const RADIUS = 25 / 25.4 / 2;
  const ON_FOOT = `${MARINE}.count: 1, passengers.Squad.at: [30, 22]`;
  const SECOND = "transports: [{name: A, base: 100, at: [10, 10]}, {name: B, base: 4in, at: [20, 30], capacity: 5}]";

  test("a line stands its gap from the hull", async () => {
    for (const { x } of startingPoses((await setupOf("")).enemies[0])) expect(x).toBeCloseTo(FRONT + 9 + RADIUS, 6);
  });

  test.each([`transport: null, ${ON_FOOT}`, "transport.reserves: true"])(
    "with %s, a line stays put",
    async (changes) => {
      expect((await setupOf(changes)).enemies).toEqual((await setupOf("")).enemies);
    },
  );

  test("units and formations name their transport", async () => {
    const { passengers, enemies } = await setupOf(`${SECOND}, passengers.Squad.in: b, enemies.Guard.line.transport: B`);
    expect(passengers[0].start).toEqual({ aboard: { list: "transports", index: 1 } });
    expect(startingPoses(enemies[0])[2]).toMatchObject({ x: expect.closeTo(31 + RADIUS, 6), y: expect.closeTo(30, 6) });
  });

  test.each(['"(45, 22)"', "{x: 45, y: 22}", '[45", 22in]', "[[45, 22]]"])("%s is a point", async (at) => {
    expect((await setupOf(`enemies.Guard.at: ${at}`)).enemies[0].start).toEqual({ at: [{ x: 45, y: 22, facing: 0 }] });
  });

  test("touching is not overlapping", async () => {
    const block = `[[${FRONT}, 0], [40, 0], [40, 44], [${FRONT}, 44]]`;
    const setup = await setupOf(
      `terrain: {impassable: ${block}}, enemies.Guard.line: {gap: 0, count: 9, bearing: 180}`,
    );
    expect(startingPoses(setup.enemies[0])).toHaveLength(9);
  });

  test("a set-up that does not fit can still be drawn", async () => {
    const text = RHINO.replace("[30, 22]", "[0, 0]").replace("capacity: 12", "capacity: 1");
    expect(await problemsIn(readScenario(text, "test.yaml"))).toHaveLength(1);
    expect((await readSetup(text, "test.yaml"))?.transports[0].start).toEqual({ at: [{ x: 0, y: 0, facing: 0 }] });
  });
});

test.each([
  ["transport: null, passengers: null", /needs a "transport", "passengers", or both/],
  ["transport: null", /Squad needs "at"/],
  ["transport.hull: null", /Rhino needs a size/],
  ["transport: {deepStrike: true}", /replaces it whole.*transport.deepStrike/],
  ["transport.hull: 4.5x3", /millimetres unless/],
  ["transport.hull: 115x75x50", /not a size/],
  ["transport.base: 1e9", /limit is 1,000 mm/],
  ["transport.outline: [[0, 0], [115, 0], [115, 75], [0, 75]]", /round \[0, 0\]/],
  ["transport.capacity: null", /Rhino needs "capacity"/],
  ["transport.capacity: 4", /room for 4 models.*5 slots/],
  ["transport.capacity: [{keywords: Infantry}]", /"models" or "units"/],
  ["transport.carries: Beast", /only BEAST/],
  ["transport.woundsLeft: 3", /needs "wounds"/],
  ["transport.at: [1, 22]", /not wholly on the table/],
  ["transport.at: [30, 5, 22]", /not a point/],
  ["transports.Rhino.move: 6", /has "transport", not "transports"/],
  ["table: 6x4", /too small/],
  ["table.width: 1000000", /limit is 300"/],
  [`${MARINE}.base: null`, /Marine needs "base"/],
  [`${MARINE}.count: 251`, /250 passenger models/],
  [`${MARINE}.count: 0`, /at least one model/],
  [`${MARINE}.woundsLeft: 3`, /cannot have 3 wounds left/],
  ["passengers.Squad.models: [{count: 200, base: 25}, {count: 51, base: 25}]", /251.*250 passenger models/],
  ["passengers.Squad.count: 10", /under "models"/],
  ["passengers.Squad.name: rhino", /already taken/],
  ["passengers.Squad.in: Rino", /Did you mean "Rhino"/],
  ["passengers.Squad.startingCount: 4", /at least that/],
  ["passengers.Squad.at: [[10, 10], [12, 10]]", /that is 5, and this gives 2/],
  [
    `${MARINE}.count: 2, passengers.Squad.at: [[10, 10], [11, 10]]`,
    /Squad at \[11, 10\] overlaps Squad at \[10, 10\] by 0.26"/,
  ],
  ["enemies.Guard.at: [[31, 22]]", /Guard at \[31, 22\] overlaps Rhino/],
  ["enemies.Guard.line: null", /"at", "line" or "ring"/],
  ["enemies.Guard.line.count: null", /needs "count"/],
  ["enemies.Guard.line.gap: 30", /not wholly on the table/],
  ["enemies.Guard.ring: {gap: 1, count: 40}", /The 40 models of Guard overlap/],
  ["friends: {base: 25, ring: {gap: 1, count: 996}}", /1,001.*1,000 other models/],
  ["terrain: {wall: [[30, 0], [30, 44]]}", /Rhino at \[30, 22\] overlaps a wall/],
  ["terrain: {impassable: [[40, 20], [44, 20], [44, 24], [40, 24]]}", /Guard.*overlaps impassable ground/],
  ["terrain: {impassable: [[0, 0], [4, 4], [4, 0], [0, 4]]}", /cross/],
  ["terrain: {impassable: [[0, 0], [1, 1], [2, 2]]}", /in a line/],
  ["terrain: {wall: [[1, 1], [1, 1]]}", /two different points/],
  ["terrain: {name: Ruin}", /"wall", "area" or "impassable"/],
  ["terrain: {area: [[0, 0], [4, 0], [4, 4]], light: true}", /only one of "area" and "light"/],
  ["objectives: {name: Home}", /"at" or "area"/],
  ["objectives: {at: [61, 2]}", /off the table/],
])("%s is refused", async (changes, message) => {
  expect(await refusalOf(changes)).toMatch(message);
});

test("models stand in areas, walls may be light, and an objective may be several areas", async () => {
  const [under, beside] = ["[[20, 15], [50, 15], [50, 30], [20, 30]]", "[[1, 1], [5, 1], [5, 5]]"];
  const setup = await setupOf(
    `terrain: [{area: ${under}}, {wall: [[1, 9], [5, 9]], light: yes}, {wall: [[1, 7], [5, 7]]}], commandPoints: 0,
    objectives: [{area: ${beside}}, {area: [${under}, ${beside}]}], table.ownZone: ${beside}, objectives.0.area.2.y: 6`,
  );
  expect(setup).toMatchObject({
    terrain: [{ kind: "area" }, { light: true }, { light: false }],
    commandPoints: 0,
    enemyCommandPoints: undefined,
  });
  expect(setup.objectives.map(({ areas }) => areas.map((corners) => corners[2].join()))).toEqual([
    ["5,6"],
    ["50,30", "5,5"],
  ]);
  expect(setup.table.ownZone).toHaveLength(3);
});

test("keeps the unit of a swept base that is given in inches", async () => {
  const passengers = "passengers: [{name: Squad, models: [{name: Marine, base: 32}]}]";
  const text = `transport: {hull: 115x75, capacity: 1}\n${passengers}\nsweep: {passengers.Squad.models.Marine.base: [32mm, 2in]}`;
  const { points } = await readScenario(text, "sweep.yaml");
  expect(points.flatMap(({ values }) => Object.values(values))).toEqual([32, "2in"]);
});
