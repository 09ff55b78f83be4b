import { describe, expect, test } from "vitest";
import { readScenario } from "../../index.ts";
import type { WarhammerPlay } from "../play.ts";
import { readArmy } from "./army.ts";
import { scenarioText, WRECK } from "./scenarios.ts";
import { ORKS } from "./testing/lists.ts";

const read = (text: string) => readArmy(text, "list.txt");
const ridesOf = (text: string) =>
  read(text).rides.map(
    ({ name, load, slots, capacity, points }) => `${name}: ${load}, ${slots}/${capacity}, ${points}`,
  );

describe.each(Object.entries(ORKS))("an export of %s", (_, list) => {
  test("gives every legal ride, with its leaders and the list's points", () => {
    expect(ridesOf(list)).toEqual([
      "Boyz in Trukk: Boyz (10) with Warboss, 11/12, 175",
      "Boyz in Battlewagon: Boyz (10) with Warboss, 11/22, 175",
      "Meganobz in Trukk: Meganobz (5), 10/12, 150",
      "Meganobz in Battlewagon: Meganobz (5), 10/22, 150",
      "Stormboyz in Battlewagon: Stormboyz (5), 10/22, 65",
    ]);
    const refused = [{ name: "Stormboyz in Trukk", reason: "Trukk cannot carry Jump Pack models" }];
    expect(read(list)).toMatchObject({ faction: { id: "orks" }, points: 620, unresolved: [], notes: [], refused });
    expect(read(list).rides[0].reservePoints).toBe(245);
  });

  test.each<[string, (text: string) => string]>([
    ["Windows line ends", (text) => text.replaceAll("\n", "\r\n")],
    ["a byte-order mark", (text) => `\uFEFF${text}`],
    ["non-breaking spaces", (text) => text.replaceAll(" ", "\u00a0")],
    [
      "Points and pts swapped",
      (text) => text.replace(/(Points|pts)(?=[)\]])/g, (word) => (word === "pts" ? "Points" : "pts")),
    ],
    ["a note above it", (text) => `Club night, round 2\nBoyz\nIdea: swap for Nobz (105 pts) next time?\n\n${text}`],
    ["its indents lost", (text) => text.replace(/^ +/gm, "")],
    ["a chat's code fence", (text) => `\`\`\`\n${text}\`\`\`\n`],
  ])("reads the same with %s", (_, change) => {
    expect(read(change(list))).toEqual(read(list));
  });
});

test("apostrophes may be curly or straight", () => {
  const list = "Emperor's Children\n\nGaunt's Ghosts (100 pts)\n5x Infractors (85 pts)\nChaos Rhino (80 pts)";
  expect(read(list.replaceAll("'", "’"))).toEqual(read(list));
  expect(read(list)).toMatchObject({ faction: { id: "emperors-children" }, unresolved: [] });
});

test("a note above a list with no heading is not a unit", () => {
  const list = "10x Boyz (75pts)\nTrukk (70pts): Spiked wheels";
  expect(read(`My list for Saturday\nWarboss\n\n${list}`)).toEqual(read(list));
});

test("the units decide the faction, and the list names the chapter", () => {
  const units = "\n\n5x Intercessor Squad (80 pts)\nImpulsor (70 pts): Storm bolter\nCallidus Assassin (100 pts)";
  expect(read(`Space Marines\nSalamanders${units}`).faction.id).toBe("salamanders");
  expect(read(units).faction.id).toBe("adeptus-astartes");
  expect(read(`Chaos Space Marines${units}`)).toMatchObject({
    faction: { id: "adeptus-astartes" },
    notes: ["The list says Chaos Space Marines, but its units are Space Marines."],
  });
});

test("a unit that is not recognised is named, wherever it stands, and the rest are rated", () => {
  const army = read(`Mad Dok Grotsnik (75 pts)\n10x Boyz (75 pts)\nTrukk (70 pts)\n\n5x Skarboyz\n\nNobz - 105 pts`);
  expect(army.unresolved).toEqual(["Mad Dok Grotsnik", "Skarboyz"]);
  expect(army.rides.map(({ name }) => name)).toEqual(["Boyz in Trukk", "Nobz in Trukk"]);
  expect(read(ORKS.app.replace("Warboss", "Mad Dok Grotsnik")).notes).toEqual([
    'Line 17: Boyz is rated without "Mad Dok Grotsnik", which was not read.',
  ]);
});

test("copies are rated once, and squads of one name keep their own leaders", () => {
  const list = `10x Boyz (75 pts)\n10x Boyz (75 pts)\n20x Boyz (160 pts)\n10x Boyz (75 pts)
1x Warboss (85 pts)\nLeading: Boyz [3]\n1x Painboy (80 pts)\nLeading: Boyz\n1x Battlewagon (160 pts)\n1x Battlewagon (160 pts)`;
  expect(ridesOf(list)).toEqual([
    "Boyz in Battlewagon: Boyz (10) with Painboy, 11/22, 155",
    "Boyz 2 in Battlewagon: Boyz (10), 10/22, 75",
    "Boyz 3 in Battlewagon: Boyz (20) with Warboss, 21/22, 245",
  ]);
});

test("the reading keeps each unit's size, leaders, wargear and enhancement, and the detachment", () => {
  const { detachments, units } = read(ORKS.app);
  expect([detachments, units[0]]).toEqual([
    ["War Horde"],
    {
      name: "Boyz",
      models: 10,
      points: 75,
      wargear: { "Power Klaw": 1, Choppa: 9, Slugga: 9 },
      leaders: [
        { name: "Warboss", models: 1, points: 100, wargear: { "Power Klaw": 1 }, enhancement: "Follow Me Ladz" },
      ],
    },
  ]);
});

test("a list's wargear arms its rides, and squads that are armed differently are different rides", async () => {
  const squad = (gear: string) => `10x Khorne Berzerkers (170 pts): ${gear}\n`;
  const squads = ["2x Khornate eviscerator, Lucky Hat", "Lucky Hat, 2x Khornate eviscerator", "999x Chainblade"];
  const rhinos = "Chaos Rhino (75 pts): Havoc launcher\nChaos Rhino (75 pts)";
  const { rides } = read(`${squads.map(squad).join("")}${rhinos}`);
  expect(rides.map(({ setup }) => [setup.transport.wargear, setup.passengers[0].wargear])).toEqual([
    [{ "Havoc launcher": 1 }, { "Khornate eviscerator": 2 }],
    [{ "Havoc launcher": 1 }, undefined],
  ]);
  const { points } = await readScenario(scenarioText(rides[0], [WRECK]), "ride.yaml");
  const { models } = (points[0].plays[0].play as WarhammerPlay).setup.passengers[0];
  const armed = models.filter(({ weapons }) => weapons.some(({ name }) => name === "Khornate eviscerator"));
  expect(armed.reduce((sum, { count }) => sum + count, 0)).toBe(2);
});

test("wolves that leave their unit take no slots, and their points are not aboard", () => {
  const models = "• 3x Wolf Guard Headtaker\n• 3x Hunting Wolves";
  for (const unit of ["Wolf Guard Headtakers", "6x Wolf Guard Headtakers"].flatMap((name) => [
    `${name} (115 pts)\n${models}`,
    `${name} (115 pts)`,
  ])) {
    const [ride] = read(`${unit}\n\nLand Raider (220 pts)`).rides;
    expect([ride.models, ride.slots, ride.points < 115], unit).toEqual([3, 3, true]);
  }
  expect(read("6x Wolf Guard Headtakers (170 pts)\nLand Raider (220 pts)").rides[0].models).toBe(6);
});

test("wargear shrinks a hold, and a transport may split a unit", () => {
  expect(read("20x Boyz (160 pts)\nBattlewagon (160 pts)\n• 1x Killkannon").refused[0].reason).toBe(
    "It takes 20 slots, and Battlewagon has 12",
  );
  expect(ridesOf("10x Kabalite Warriors (110 pts)\nVenom (70 pts)")).toEqual([
    "Half of Kabalite Warriors in Venom: Kabalite Warriors (5), 5/6, 55",
  ]);
});

test("a split unit's leaders and odd weapons are in its first half, and either half may ride in anything", () => {
  const list = "10x Wyches (90 pts)\nLelith Hesperax (85 pts)\nLeading: Wyches\nVenom (65 pts)\nRaider (75 pts)";
  expect(ridesOf(list)).toEqual([
    "Wyches in Raider: Wyches (10) with Lelith Hesperax, 11/11, 175",
    "Half of Wyches in Venom: Wyches (5) with Lelith Hesperax, 6/6, 130",
    "Half of Wyches in Raider: Wyches (5) with Lelith Hesperax, 6/11, 130",
    "Other half of Wyches in Venom: Wyches (5), 5/6, 45",
    "Other half of Wyches in Raider: Wyches (5), 5/11, 45",
  ]);
});

test("a transport rides in another that takes it, but never in its own kind", () => {
  expect(read("Devilfish (85 pts)\nManta (2100 pts): Seeker missile").rides.map(({ name }) => name)).toEqual([
    "Devilfish in Manta",
  ]);
  expect(read("Tyrannocyte (105 pts)")).toMatchObject({ rides: [], refused: [] });
});
