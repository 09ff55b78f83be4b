import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { readList } from "./list.ts";

/** "10 Boyz + 1 Warboss" for each unit. */
const unitsOf = (text: string) =>
  readList(text).units.map((members) => members.map(({ size, sheet }) => `${size} ${sheet.name}`).join(" + "));
const notesOf = (text: string) => readList(text).notes;
const wargearOf = (text: string) => readList(text).units[0][0].wargear;
const zip = (name: string, content: string) => zipSync({ [name]: Buffer.from(content) });

describe("a size", () => {
  test.each([
    [
      "a token",
      "Howling Banshees (95 pts)\n• 1x Aspect Shrine Token\n• 1x Howling Banshee Exarch\n• 4x Howling Banshee",
      5,
    ],
    [
      "wargear beside the models",
      "Deathwing Knights (250 pts)\n• 1x Watcher in the Dark\n• 1x Knight Master\n• 4x Deathwing Knight",
      5,
    ],
    [
      "an option over the models",
      "Kasrkin (110 pts)\n  • 1 Sergeant and 9 Troopers\n    • Kasrkin Sergeant\n    • 9x Kasrkin Trooper",
      10,
    ],
    [
      "an option that has lost its indent",
      "Kasrkin (110 pts)\n• 1 Sergeant and 9 Troopers\n• Kasrkin Sergeant\n• 9x Kasrkin Trooper",
      10,
    ],
    ["models of other names, over wargear", "Nobz (210 pts)\n• 2x Gros Bras\n◦ 2x Pince\n• 8x Costaud\n◦ 8x Pince", 10],
    ["a model of another name, with no clue but the size", "Wyches (90 pts)\n• 1x Reine\n• 9x Wych", 10],
    ["one model", "1x Armoured Sentinels (60 pts): Lascannon", 1],
    ["one model, written as its wargear", "Armoured Sentinels (60 pts)\n• 1x Lascannon", 1],
    ["a size between two prices", "Fire Dragons (220 pts)\n• 1x Fire Dragon Exarch\n• 6x Fire Dragon", 7],
    ["the price alone", "Terminator Squad (380 pts)", 10],
    ["an older price alone", "Terminator Squad (320 pts)", 10],
  ])("is read through %s, with no note", (_, text, size) => {
    expect([
      readList(text)
        .units.flat()
        .map((unit) => unit.size),
      notesOf(text),
    ]).toEqual([[size], []]);
  });

  test.each([
    ["3x Incubi (90 pts)", 5, /^Line 1: Incubi has 3 models, but its datasheet allows 5 to 10\. It is read as 5/],
    ["\n15x Incubi (180 pts)", 10, /^Line 2: Incubi has 15 models, but/],
    ["10x Incubi (85 pts)", 10, /costs 85 points, which is nearer the price of 5\. It is read as 10/],
    ["Incubi (177 pts)", 10, /no size in the list, and none costs exactly 177 points/],
    [
      "Gretchin (40 pts)\n• 1x Old Herder\n  ◦ 1x Slugga\n• 10x Gretchin\n  ◦ 10x Grot blasta",
      10,
      /seems to have 11 models/,
    ],
  ])("that does not add up is reported by line: %j", (text, size, note) => {
    expect([readList(text).units[0][0].size, notesOf(text)]).toEqual([size, [expect.stringMatching(note)]]);
  });
});

test("model lines are not squads, but a squad typed below one is", () => {
  const squad = "Plague Marines [95 pts]\n1x Plague Champion\n4x Plague Marine";
  expect(unitsOf(squad)).toEqual(["5 Plague Marines"]);
  expect(unitsOf(`${squad}\n\n10x Plague Marines`)).toEqual(["5 Plague Marines", "10 Plague Marines"]);
  expect(unitsOf("10x Boyz (75 pts)\n10x Boyz\n10x Boyz")).toEqual(["10 Boyz", "10 Boyz", "10 Boyz"]);
});

test("a list may be typed with no points, as bullets, or with copies counted", () => {
  expect(unitsOf("10x Boyz\nWarboss\nLeading: Boyz\nTrukk")).toEqual(["10 Boyz + 1 Warboss", "1 Trukk"]);
  expect(unitsOf("- 10x Boyz (75 pts)\n  - Power klaw\n- Trukk (70 pts)")).toEqual(["10 Boyz", "1 Trukk"]);
  expect(
    readList("2x Trukk (140 pts)")
      .units.flat()
      .map(({ points }) => points),
  ).toEqual([70, 70]);
});

test.each([
  ["10 Boyz - 85pts", 10, 85],
  ["20 Boyz (170)", 20, 170],
  ["Boyz x20 - 175", 20, 175],
  ["2. Boyz (20) - 170 pts", 20, 170],
  ["Boyz (20 models) (170 pts)", 20, 170],
  ["BOYZ (170 POINTS)\n2X BOSS NOB\n18X BOY", 20, 170],
])("%j is a unit, after another that was typed", (line, size, points) => {
  const { units, notes } = readList(`Orks\n\nTrukk 70\n${line}\n5 Meganobz`);
  expect([units.flat(), notes]).toMatchObject([[{ points: 70 }, { size, points }, { size: 5 }], []]);
});

test("a unit that is typed as another's wargear is reported", () => {
  expect(notesOf("10x Boyz (85 pts)\n• Warboss")).toEqual([
    expect.stringMatching(/^Line 1: Boyz has "Warboss" under it/),
  ]);
});

test("the units' points are checked against the list's total", () => {
  const units = "\nOrks\n\n10x Boyz (75 pts)\nWarboss (85 pts)\nEnhancement: Lucky Stikk (+15 pts)";
  expect(notesOf(`Mob (160 Points)${units}`)).toEqual([]);
  expect(notesOf(`Mob (230 Points)${units}`)).toEqual([
    expect.stringMatching(/^Line 1: .* 230 points, .* 70 points less/),
  ]);
  expect(notesOf(`${units}\nTotal: 100 pts`)).toEqual([expect.stringMatching(/^Line 7: .* 60 points more/)]);
  const { units: read, notes } = readList(`Mob (175 Points)${units}`);
  expect([read.flat().map(({ points }) => points), notes]).toEqual([[75, 100], []]);
});

test.each([
  ["Death Guard", "Death Guard Rhino", "Chaos Rhino"],
  ["Thousand Sons", "Rhino", "Chaos Rhino"],
  ["Thousand Sons", "Thousand Sons Daemon Prince with Wings", "Daemon Prince of Tzeentch with Wings"],
  ["Ultramarines", "Marneus Calgar", /^Marneus Calgar/],
  ["Space Marines", "Primaris Lieutenant", "Lieutenant"],
  ["Space Marines", "Eradicator Squad with Melta Rifles", /^Eradicator Squad( with Melta Rifles)?$/],
  ["Orks", "Nobz [Da Ladz]", "Nobz"],
])("in a list of %s, %s is found", (faction, name, datasheet) => {
  const { units } = readList(`${faction}\n\n${name} (100 pts)`);
  expect([units[0][0].sheet.name, units[0][0].sheet.faction.name]).toEqual([
    typeof datasheet === "string" ? datasheet : expect.stringMatching(datasheet),
    faction.replace("Ultramarines", "Space Marines"),
  ]);
});

test.each(["Librarian with Jump Pack", "Logan Grimnar on Stormrider", "Command Squad", "Land Speeder Storm"])(
  "the retired %s is not taken for a datasheet of a like name",
  (name) => expect(readList(`Rhino (75 pts)\n${name} (100 pts)`).unread).toMatchObject([{ name, line: 2 }]),
);

test("names that were not read are said to look translated only in a translated list", () => {
  const units = "\n\nBoyz (75 Points)\n• 10x Boy\n\nCamion de Guerre (70 Points)\n• 1x Roues";
  expect(notesOf(`Orks\nForce de Frappe (2 000 Points)${units}`)).toEqual([
    expect.stringMatching(/translated into French/),
  ]);
  expect(notesOf(`Orks\nStrike Force (2,000 Points)${units}`)).toEqual([]);
  expect(() => readList("Test (70 Punkte)\nEinsatzverband (2000 Punkte)\n\nLasta (70 Punkte)\n• 1x Rad")).toThrow(
    /No datasheet is called "Lasta".*translated into German/,
  );
});

test("a heading of the player's own attaches only a legal unit, and a link to nobody is reported", () => {
  const under = (units: string) => `Battle Size: Incursion (1000 point limit)\n\nMy Favourites\n\n${units}`;
  expect(unitsOf(under("10x Boyz (75 points)\nWarboss (85 points)"))).toEqual(["10 Boyz + 1 Warboss"]);
  expect(unitsOf(under("10x Gretchin (45 points)\nWarboss (85 points)"))).toEqual(["10 Gretchin", "1 Warboss"]);
  expect(notesOf("Warboss (85 pts)\nLeading: Boys Brigade")).toEqual([
    'Line 1: Warboss could not be attached to "Boys Brigade".',
  ]);
});

test.each([
  [
    "Weapons: ➤ Plasma pistol - standard x2, ➤ Plasma pistol - supercharge x2, Chainblade x8",
    { "Plasma pistol": 2, Chainblade: 8 },
  ],
  [
    "• 10x Khorne Berzerker\n    8 with Chainblade\n    2 with Chainblade, Plasma pistol",
    { Chainblade: 10, "Plasma pistol": 2 },
  ],
  ["• 10 Khorne Berzerkers with 2 Bolt pistols and Chainblade", { "Bolt pistol": 20, Chainblade: 10 }],
  ["  • 10x Khorne Berzerker\n    • 2 bolt pistols\n      • 20x Bolt pistol", { "Bolt pistol": 20 }],
])("wargear is counted for the whole unit: %j", (lines, wargear) => {
  expect(wargearOf(`Khorne Berzerkers (170 pts)\n${lines}`)).toEqual(wargear);
});

test("a player's own underlines and comments change nothing", () => {
  const plain = `Mob (500 Points)\nOrks\n\nAttached unit 1\nWarboss (100 Points)\n• Attached as: Leader\n• 1x Power klaw
Boyz (400 Points)\n• Attached as: Bodyguard\n• 20x Boy`;
  const marked = plain
    .replace("unit 1", "unit 1\n======")
    .replaceAll("Points)", "Points) so very good")
    .replace("klaw", "klaw - hits hard");
  expect(unitsOf(marked)).toEqual(["20 Boyz + 1 Warboss"]);
  expect([readList(marked).title, readList(marked).units[0][1].wargear]).toEqual(["Mob", { "Power Klaw": 1 }]);
});

test("several detachments are told apart, though a name may hold a comma or an 'and'", () => {
  const { detachments } = readList(
    "Detachments: Legends of Saga and Song, Gladius Task Force and New One\nRhino (75 pts)",
  );
  expect(detachments).toEqual(["Legends of Saga and Song", "Gladius Task Force", "New One"]);
});

test.each<[string | Uint8Array, RegExp]>([
  ["", /holds no units/],
  ["Dear diary,\ntoday I painted.", /holds no units/],
  ["10x Skarboyz (90 pts)", /No datasheet is called "Skarboyz"/],
  ['{"roster": ', /not a whole/],
  ['{"name": "x"}', /JSON is not a roster/],
  ["<roster><forces>", /not a whole/],
  [`<roster>${"<a>".repeat(50_000)}${"</a>".repeat(50_000)}</roster>`, /not a whole/],
  ['<roster gameSystemName="Warhammer 40,000 9th Edition"/>', /is for "Warhammer 40,000 9th Edition"/],
  ['<roster gameSystemName="Age of Sigmar"/>', /is for "Age of Sigmar"/],
  ['<?xml version="1.0"?><catalogue name="Orks"/>', /a BattleScribe catalogue/],
  ["<!DOCTYPE html><p>Boyz (75 pts)</p>", /a web page/],
  ["%PDF-1.7\nBoyz (75 pts)", /a PDF/],
  ["Boyz (85 Puntos)", /Spanish or Italian/],
  ["Boyz (85 Points) • 10x Boy Trukk (70 Points)", /lost its line breaks/],
  ["Boyz [5 PL, 90pts]", /8th or 9th edition/],
  ["QG 1 : Boyz (75 pts)\nTotal : 75 points - 10 figurines - 1 unités", /Army List Network/],
  ["https://www.newrecruit.eu/app/list/abc", /a link to a list/],
  ["transport: Trukk\npassengers:\n  - Boyz", /a Disembark scenario/],
  [Buffer.from("\uFEFFBoyz (75 pts)", "utf16le"), /UTF-16/],
  [zip("word/document.xml", "Boyz (75 pts)"), /an office document/],
  [zip("list.ros", "<roster/>").slice(0, 40), /zip is damaged/],
  [zip("list.ros", " ".repeat(2 * 1024 * 1024)), /limit is 1 MB, unpacked/],
  ["Boyz (75 pts)\n".repeat(201), /limit is 200 units/],
  ["201x Trukk (70 pts)", /limit is 200 units/],
  ["\n".repeat(10_001), /limit is 10,000 lines/],
  [gzipSync(Buffer.alloc(21 * 1024 * 1024)).toString("base64"), /limit of 20 MB/],
])("bad list %# is refused, and says what it is", (source, message) => {
  expect(() => readList(source)).toThrow(message);
});
