import { describe, expect, test } from "vitest";
import { chance, choice, dice, type Field, name, orNone, roll, wholeNumber, yesNo } from "./fields.ts";
import { length } from "./measures.ts";
import { nearest } from "./names.ts";
import { readValue } from "./tidy.ts";

const cases: [string, Field<unknown>, unknown, unknown[], unknown[]][] = [
  [
    "a whole number",
    wholeNumber(-5, 20),
    12,
    [12, "12", " 12 ", "+12", "12.0"],
    [1.5, "1 2", "1,2", 21, -6, true, "", [12], Number.NaN],
  ],
  ["a negative number", wholeNumber(-5, 5), -3, [-3, "-3", "−3", "–3"], ["--3"]],
  ["a roll", roll(), 5, [5, "5", "5+", "5++", "5 +", "“5+”"], [1, 7, "5-", "five", 4.5]],
  [
    "dice",
    dice,
    { count: 1, sides: 6, plus: 1 },
    ["D6+1", "d6+1", "1D6+1", "D6 + 1", "1+D6"],
    ["D", "D0", "0D6", "D6+", "D6+D3", "1000000000D6", 1e9, -1, 1.5],
  ],
  ["a fixed number of dice", dice, { count: 0, sides: 6, plus: 3 }, [3, "3"], []],
  ["a chance", chance, 0.25, [0.25, "0.25", ".25", "25%", "25 %", "1/4"], [25, -0.1, "1/0", "101%"]],
  ["yes", yesNo, true, [true, "true", "Yes", "ON", 1], ["maybe", 2]],
  ["no", yesNo, false, [false, "False", "no", "off", 0], []],
  [
    "a length",
    length(0, 100),
    6,
    [6, "6", '6"', "6”", "6''", "6 in", "6 inches", "0.5ft"],
    ["6,5", "6 miles", -1, 101, Infinity, "6x6"],
  ],
  [
    "an id",
    choice(["fallBack", "advance"]),
    "fallBack",
    ["fallBack", "Fall Back", "fall-back", "FALL_BACK"],
    ["fall", "constructor", {}],
  ],
  ["none", orNone(roll()), null, ["none", "-", "–", "N/A", false], [9]],
  [
    "a name",
    name,
    "Mob 2",
    ["Mob 2", " Mob   2\n"],
    ["", "__proto__", "constructor", "a\u001b[2Jb", "x".repeat(101), ["Mob"]],
  ],
];

describe.each(cases)("%s", (_, field, meaning, spellings, mistakes) => {
  test("reads the same however it is typed, and nothing else passes", () => {
    for (const spelling of spellings) expect(readValue(field, spelling), String(spelling)).toEqual(meaning);
    for (const mistake of mistakes) expect(field.safeParse(mistake).success, String(mistake)).toBe(false);
  });
});

test("metric lengths become inches", () => {
  expect(readValue(length(0, 100), "254 mm")).toBeCloseTo(10, 12);
  expect(readValue(length(0, 100), "2.54cm")).toBeCloseTo(1, 12);
});

test.each([
  ["deadlyDemis", "deadlyDemise"],
  ["fnp", "feelNoPain"],
  ["Ld", "leadership"],
  ["invuln", "invulnerable"],
  ["armourSave", "save"],
  ["banana", undefined],
])("the nearest name to %s is %s", (written, meant) => {
  expect(nearest(written, ["save", "oc", "deadlyDemise", "feelNoPain", "leadership", "invulnerable"])).toBe(meant);
});
