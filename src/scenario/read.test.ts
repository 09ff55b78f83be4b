import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { readScenario } from "../games/index.ts";
import { problemsIn, readFerry } from "./testing/ferry.ts";

const CLEAN = `seats: 10
parties:
  - name: Lt. Dan
    headCount: 4
plays:
  - name: Cross
    steps: [castOff, {row: 3}]
`;

async function playsOf(text: string) {
  return (await readFerry(text)).points.flatMap(({ plays }) => plays.map(({ play }) => play));
}

async function problemIn(text: string) {
  const problems = await problemsIn(readFerry(text));
  expect(problems).toHaveLength(1);
  return problems[0];
}

test("a scenario takes its title from its file, and the first rules by default", async () => {
  const steps = [{ verb: "castOff" }, { verb: "row", miles: 3, hard: false }];
  const play = { seats: 10, parties: [{ name: "Lt. Dan", headCount: 4 }], steps };
  expect(await readFerry(CLEAN)).toEqual({
    game: expect.objectContaining({ rules: expect.objectContaining({ "2e": "Ferry, 2nd edition" }) }),
    title: "ferry",
    rules: "2e",
    swept: [],
    points: [{ values: {}, plays: [{ name: "Cross", rules: "2e", steps: ["castOff", "row"], play }] }],
  });
});

test.each([
  ["a byte-order mark and Windows line ends", `\uFEFF${CLEAN.replaceAll("\n", "\r\n")}`],
  ["non-breaking spaces", CLEAN.replaceAll(" ", "\u00A0")],
  ["JSON with tabs", JSON.stringify(parse(CLEAN), null, "\t")],
  ["other spellings of keys and verbs", CLEAN.replace("headCount", "Head count").replace("castOff", "cast-off")],
  ["a step in full", CLEAN.replace("{row: 3}", "{Row: {MILES: '3'}}").replace("castOff", "{castOff: }")],
  ["an empty key", `${CLEAN}boat:\nsweep:\n`],
  ["an edition as it is spoken", `rules: 2nd\n${CLEAN}`.replace("2nd", "2 Edition")],
  ["one item without its list", CLEAN.replace("  - name: Lt", "    name: Lt")],
  ["merged anchors", CLEAN.replace("headCount: 4", "<<: {name: Other, headCount: 4}")],
])("%s change nothing", async (_, text) => {
  expect(await readFerry(text)).toEqual(await readFerry(CLEAN));
});

describe("bad input names its line", () => {
  test.each([
    [CLEAN.replace("headCount", "hedCount"), 4, /"hedCount".*Did you mean "headCount"/],
    [CLEAN.replace("headCount: 4", "headCount: four"), 4, /"four" is not a whole number/],
    [CLEAN.replace("headCount: 4", "headCount: 11"), 4, /Too many/],
    [CLEAN.replace("    headCount: 4\n", ""), 3, /Lt. Dan needs "headCount"/],
    [CLEAN.replace("seats: 10\n", ""), 1, /"seats" is missing/],
    [`${CLEAN}seats: 3\n`, 8, /twice, here and on line 1/],
    [`${CLEAN}Seats: 3\n`, 8, /"seats" is given twice/],
    [`${CLEAN}__proto__: {seats: 3}\n`, 8, /"__proto__" is not known/],
    [`${CLEAN}boat: {oars: yes, sails: yes}\n`, 8, /only one of "oars" and "sails"/],
    [`${CLEAN}boat: {draught:3}\n`, 8, /space after its colon/],
    [`${CLEAN}boat: {draught: 3,5}\n`, 8, /decimals with a point/],
    [`${CLEAN}boat: {draught: 3,5x2mm}\n`, 8, /decimals with a point/],
    [`${CLEAN}rules: 3e\n`, 8, /Choose from 2e or 1e/],
    [`${CLEAN}title: Turn 2: go?\n`, 8, /quotes/],
    [`${CLEAN}boat:\n\toars: yes\n`, 9, /tab/],
    [`${CLEAN}title: Caf\uFFFD\n`, 8, /UTF-8/],
    [`${CLEAN}---\n${CLEAN}`, 8, /one scenario/],
    [`${CLEAN}boat: {oars: yes\ntitle: Go\n`, 9, /closing \} is missing/],
    [`\`\`\`yaml\n${CLEAN}\`\`\`\n`, 1, /Remove the/],
    [`// A trip\n${CLEAN}`, 1, /starts with #/],
    [`${CLEAN}boat: *raft\n`, 8, /&raft/],
    [`${CLEAN}  - {name: cross, steps: []}\n`, 8, /Two plays are called/],
    [`${CLEAN}  - name: Drift\n`, 8, /Drift needs "steps"/],
    [CLEAN.replace("castOff", "castOf"), 7, /Did you mean "castOff"/],
    [CLEAN.replace("{row: 3}", "{rwo: 3}"), 7, /Did you mean "row"/],
    [CLEAN.replace("{row: 3}", "row 3"), 7, /Write \{row: 3\}/],
    [CLEAN.replace("{row: 3}", "{row: 3, hard: true}"), 7, /one verb/],
    [CLEAN.replace("{row: 3}", "row"), 7, /"miles" is missing/],
    [`${CLEAN}  - steps:\n    - castOff\n    - row: 13\n`, 10, /Unlucky/],
  ])("%#: line %s", async (text, line, message) => {
    expect(await problemIn(text)).toMatchObject({
      file: "trips/ferry.yaml",
      line,
      message: expect.stringMatching(message),
    });
  });

  test("and every faulty value at once, with no control characters", async () => {
    const reading = readFerry(CLEAN.replace("10", '"\\e[2J"').replace("4", "0"));
    expect((await problemsIn(reading)).map(({ path }) => path)).toEqual([["seats"], ["parties", 0, "headCount"]]);
    await expect(reading).rejects.toThrow(
      /^trips\/ferry.yaml:1: seats: " \[2J".*\ntrips\/ferry.yaml:4: parties.Lt. Dan.headCount: 0/,
    );
  });
});

test("a file with another game's keys is told to name its rules", async () => {
  await expect(readScenario("fleets: 2\narmies: []", "war.yaml")).rejects.toThrow(/"rules: fleet-campaign"/);
});

describe("limits", () => {
  const bomb = Array.from({ length: 12 }, (_, i) => `k${i + 1}: &a${i + 1} [${Array(9).fill(`*a${i}`)}]`);
  const plays = (count: number) => `seats: 1\nplays: [${Array(count).fill("{steps: []}")}]\n`;
  test.each([
    ["an empty file", "# nothing\n", /empty/],
    ["the file's size", `${CLEAN}# ${"é".repeat(600_000)}`, /1 MB/],
    ["UTF-16", [...CLEAN].join("\0"), /UTF-8/],
    ["aliases that multiply", ["k0: &a0 x", ...bomb].join("\n"), /aliases/],
    ["an alias inside itself", "boat: &boat {oars: *boat}", /nested too deeply/],
    ["nesting", `seats: ${"[".repeat(20_000)}${"]".repeat(20_000)}`, /nested too deeply/],
    ["a list in place of keys", `[${"1,".repeat(500_000)}`, /not a scenario/],
    ["stray brackets", "]".repeat(1_000_000), /cannot be read as YAML/],
    ["plays", plays(101), /100 plays/],
    ["steps", CLEAN.replace("castOff", Array(100).fill("castOff").join()), /100 steps/],
    ["a range", `${CLEAN}sweep: {seats: {from: 1, to: 1000000000000}}`, /10,000/],
    ["combinations", `${CLEAN}sweep: {seats: {from: 1, to: 101}, boat.draught: {from: 1, to: 100}}`, /10,100.*10,000/],
    ["plays times points", `${plays(11)}sweep: {seats: {from: 1, to: 10000}}`, /100,000/],
  ])("%s", async (_, text, message) => {
    expect((await problemIn(text)).message).toMatch(message);
  });

  test("a scenario at the limits is read, and its points share what they can", async () => {
    expect(await playsOf(plays(100))).toHaveLength(100);
    const swept = (await playsOf(`${CLEAN}sweep: {seats: {from: 10, to: 10009}}`)) as { parties: unknown }[];
    expect(swept).toHaveLength(10_000);
    expect(swept[9999].parties).toBe(swept[0].parties);
  });
});

describe("with", () => {
  const changed = (changes: string) => `boat: {oars: yes}\n${CLEAN}  - {name: Other, steps: [], with: {${changes}}}\n`;

  test.each([
    ["parties.lt. dan.head count: 7", { parties: [{ name: "Lt. Dan", headCount: 7 }] }],
    ["parties.0.headCount: 7", { parties: [{ name: "Lt. Dan", headCount: 7 }] }],
    ["parties.Lt. Dan: null", { parties: [] }],
    ["parties: {Name: Crew, Head Count: 2}", { parties: [{ name: "Crew", headCount: 2 }] }],
    ["boat.draught: 2", { boat: { oars: true, draught: 2 } }],
    ["boat.sails: yes", { boat: { sails: true } }],
    ["boat: null", { boat: undefined }],
    ["boat: null, boat.oars: null", { boat: undefined }],
  ])("%s changes that play alone", async (changes, difference) => {
    const [first, second] = await playsOf(changed(changes));
    expect(first).toEqual((await playsOf(`boat: {oars: yes}\n${CLEAN}`))[0]);
    expect(second).toEqual({ ...(first as object), steps: [], ...difference });
  });

  test("may change the rules", async () => {
    expect((await readFerry(changed("rules: 1E"))).points[0].plays.map(({ rules }) => rules)).toEqual(["2e", "1e"]);
  });

  test.each([
    ["boat.draugt: 2", 9, /Did you mean "draught"/],
    ["parties.Dan.headCount: 2", 9, /Nothing there is called "Dan".*"Lt. Dan"/],
    ["seats.wide: 2", 9, /Nothing there is called "wide"/],
    ["plays.Cross.name: X", 9, /"plays" is not known/],
    ["constructor.prototype.x: 1", 9, /"constructor" is not known/],
    ["boat: {mast: 1}", 9, /"mast" is not known/],
    ["seats: 20, Seats: 30", 9, /changed twice/],
    ["boat.draught: deep", 9, /"deep" is not a length/],
    ["seats: 2", 5, /Too many.*in the play "Other"/],
  ])("%s is refused", async (changes, line, message) => {
    expect(await problemIn(changed(changes))).toMatchObject({ line, message: expect.stringMatching(message) });
  });
});

describe("sweep", () => {
  const valuesOf = async (sweep: string) =>
    (await readFerry(`${CLEAN}sweep: {${sweep}}`)).points.map(({ values }) => values);

  test("runs every combination, the last path fastest, under the paths' usual spelling", async () => {
    const { swept, points } = await readFerry(`${CLEAN}sweep: {Seats: ['5', 6], RULES: [2E, 1]}`);
    expect(swept).toEqual(["seats", "rules"]);
    expect(points.map(({ values }) => Object.values(values))).toEqual([
      [5, "2e"],
      [5, "1e"],
      [6, "2e"],
      [6, "1e"],
    ]);
    expect(points[3].plays[0]).toMatchObject({ rules: "1e", play: { seats: 6 } });
  });

  test.each([
    ["{from: 0, to: 0.3, step: 0.1}", [0, 0.1, 0.2, 0.3]],
    ["{from: 1, to: 4, step: 2}", [1, 3]],
    ["{from: 3, to: 1}", [3, 2, 1]],
    ['{From: 1", To: 2in}', [1, 2]],
    ["[null, 2]", [null, 2]],
  ])("%s gives %j", async (range, values) => {
    expect(await valuesOf(`boat.draught: ${range}`)).toEqual(values.map((value) => ({ "boat.draught": value })));
  });

  test("keeps a range's unit", async () => {
    const plays = await playsOf(`${CLEAN}sweep: {boat.draught: {from: 254mm, to: 508mm, step: 254}}`);
    expect(plays).toMatchObject([{ boat: { draught: 10 } }, { boat: { draught: 20 } }]);
  });

  test.each(["plays.Cross.steps.row.miles", "plays.cross.steps.1.row.miles"])("reaches a step as %s", async (path) => {
    const plays = await playsOf(`${CLEAN}sweep: {${path}: [7, 8]}`);
    expect(plays).toMatchObject([7, 8].map((miles) => ({ steps: [{ verb: "castOff" }, { verb: "row", miles }] })));
  });

  test("comes before a play's with, and can reach into it", async () => {
    const other = `${CLEAN}  - {name: Other, steps: [], with: {seats: 50}}\n`;
    expect(await playsOf(`${other}sweep: {seats: [5]}`)).toMatchObject([{ seats: 5 }, { seats: 50 }]);
    expect(await playsOf(`${other}sweep: {plays.Other.with.seats: [5]}`)).toMatchObject([{ seats: 10 }, { seats: 5 }]);
  });

  test.each([
    ["seats: [10, 3]", /Too many.*when seats is 3/],
    ["seats: 5", /list of values/],
    ["seats: []", /list of values/],
    ["seats: [5, '5']", /listed twice/],
    ["seats: [5], Seats: [6]", /swept twice/],
    ["seats: {from: 5, to: 6, step: 0}", /step of 0/],
    ["seats: {from: 5, too: 6}", /Did you mean "to"/],
    ["seats: {from: 5mm, to: 6in}", /same unit/],
    ["plays.Cross.name: [A, B]", /cannot be swept/],
    ["rules: [2e, chess]", /"chess" is not known/],
  ])("%s is refused", async (sweep, message) => {
    expect((await problemIn(`${CLEAN}sweep: {${sweep}}`)).message).toMatch(message);
  });
});
