import { describe, expect, test } from "vitest";
import { coreAbilitiesOf, namedAbilitiesOf } from "../abilities.ts";
import { capacityRuleOf } from "../berths.ts";
import { caveatsOf } from "../caveats.ts";
import { modelNamesOf, modelsOf } from "../composition.ts";
import { canLead, DATASHEETS, pointsOf, pricesOf, updated } from "../datasheet.ts";
import { findFaction } from "../factions.ts";
import { fitOf } from "../fit.ts";
import { footprintOf } from "../footprints.ts";
import { findDatasheet } from "../lookup.ts";
import { abilitiesOf, keysOf } from "../rules/of-sheets.ts";
import { CORRECTED_TO } from "../version.ts";
import { armamentsOf, titleOf, weaponNameOf } from "../weapons.ts";
import { hasKeyword, keyOf, sameStems } from "../words.ts";
import { CORRECTIONS } from "./corrections.ts";
import { updateFile } from "./form.ts";
import { indexUpdates } from "./updates.ts";

const sheet = (faction: string, name: string) => findDatasheet(name, findFaction(faction));
const member = (faction: string, name: string, size?: number) => {
  const found = sheet(faction, name);
  return { sheet: found, size: size ?? found.least };
};

describe("the files", () => {
  test("name only datasheets, models, weapons and keywords that exist", () => {
    const entries = CORRECTIONS.flatMap(({ factions }) =>
      Object.entries(factions).flatMap(([faction, sheets]) => Object.keys(sheets).map((name) => [faction, name])),
    );
    const strays = entries.filter(
      ([faction, name]) =>
        !DATASHEETS.some((each) => each.faction.id === findFaction(faction).root && keyOf(each.name) === keyOf(name)),
    );
    expect(strays).toEqual([]);
    const unknown = DATASHEETS.flatMap((each) => {
      const models = [each.least, each.most].flatMap((size) => modelsOf(each, size)).map(({ name }) => name);
      const listed = modelNamesOf({ ...each, updates: [] });
      return each.updates
        .flatMap(({ changes }) => [
          ...Object.keys(changes.models ?? {}).filter(
            (name) => ![...models, ...listed].some((own) => sameStems(own, name)),
          ),
          ...[changes, ...Object.values(changes.models ?? {})]
            .flatMap(({ loadout = [] }) => loadout)
            .filter((name) => !weaponNameOf(each, name)),
        ])
        .map((name) => `${each.name}: ${name}`);
    });
    expect(unknown).toEqual([]);
    const keywords = DATASHEETS.flatMap((each) => capacityRuleOf(each) ?? []).flatMap(
      ({ holds, refuses = [], bulky = {}, splits = [] }) => [
        ...holds.flatMap(({ takes }) => takes.flat()),
        ...[...refuses, ...Object.keys(bulky), ...splits],
      ],
    );
    expect(
      [...new Set(keywords)].filter((word) => !DATASHEETS.some((each) => hasKeyword(each.keywords, word))),
    ).toEqual(["Tactical Drones"]);
  });

  test("are as recent as results say", () => {
    expect(
      CORRECTIONS.map(({ date }) => date)
        .sort()
        .at(-1),
    ).toBe(CORRECTED_TO);
  });

  test("can have a player's own laid over them, in the same form", () => {
    const changes = { points: { 10: 60 }, toughness: 6, weapons: { Choppa: { ap: -2 }, Shoota: null }, stealth: true };
    const file = { source: "Mine", date: "2027-01-01", factions: { Orks: { boyz: changes } } };
    const boyz = updated(sheet("Orks", "Boyz"), indexUpdates([updateFile.parse(file)]));
    const [boy] = modelsOf(boyz, 10);
    expect([boyz.most, pointsOf(boyz, 10), boy.characteristics.toughness]).toEqual([10, 60, 6]);
    expect(boy.loadout).toEqual(["Choppa", "Slugga"]);
    expect(armamentsOf(boyz).find(({ weapon }) => weapon === "Choppa")?.numbers).toMatchObject({ ap: -2, strength: 5 });
    expect(coreAbilitiesOf(boyz)).toEqual({ stealth: true });
    expect(updateFile.safeParse({ ...file, factions: { Orks: { Boyz: { tougness: 6 } } } }).success).toBe(false);
  });
});

test.each<[string, string, object]>([
  ["Orks", "Trukk", { deadlyDemise: "D3", firingDeck: 12 }],
  ["Guard", "Centaur RSV", { deadlyDemise: "D3", firingDeck: 12 }],
  ["Orks", "Kill Rig", { deadlyDemise: "D6", feelNoPain: 5, damaged: 6 }],
  ["Orks", "Hunta Rig", { deadlyDemise: "D6", feelNoPain: 5, firingDeck: 11 }],
  ["Orks", "Gorkanaut", { deadlyDemise: "D6", assaultDisembark: true }],
  ["Orks", "Morkanaut", { deadlyDemise: "D6" }],
  ["Orks", "Gunwagon", { deadlyDemise: "D6" }],
  ["Orks", "Big'ed Bossbunka", { firingDeck: 11 }],
  ["Guard", "Doomhammer", { firingDeck: 12 }],
  ["Guard", "Valkyrie", { hover: true, damaged: 5 }],
  ["Marines", "Impulsor", { firingDeck: 7, shockDisembark: true }],
])("%s: %s has %j", (faction, name, effects) => {
  const own = sheet(faction, name);
  expect({ ...coreAbilitiesOf(own), ...keysOf(abilitiesOf(own)) }).toMatchObject(effects);
});

test.each<[string, string, string, number | RegExp]>([
  ["Marines", "Rhino", "Intercessors", 12],
  ["Marines", "Rhino", "Infiltrators", 12],
  ["Marines", "Rhino", "Aggressors", /Gravis/],
  ["Marines", "Drop Pod", "Terminators", /Terminator/],
  ["Marines", "Land Raider", "Terminators", 14],
  ["Marines", "Repulsor", "Assault Intercessors with Jump Packs", /Jump Pack/],
  ["Marines", "Impulsor", "Aggressors", 7],
  ["Marines", "Impulsor", "Heavy Intercessors", /10 slots/],
  ["Orks", "Kill Rig", "Beast Snagga Boyz", 12],
  ["Orks", "Hunta Rig", "Beast Snagga Boyz", 22],
  ["Orks", "Gunwagon", "Ghazghkull Thraka", 12],
  ["Orks", "Big'ed Bossbunka", "Ghazghkull Thraka", 11],
  ["Thousand Sons", "Chaos Land Raider", "Rubric Marines", 14],
  ["Aeldari", "Wave Serpent", "Troupe", /only Asuryani/],
  ["Aeldari", "Falcon", "Troupe", 6],
])("%s: %s, offered %s, gives %s", (faction, name, unit, expected) => {
  const rule = capacityRuleOf(sheet(faction, name));
  const fit = rule && fitOf(name, rule, [member(faction, unit)]);
  if (typeof expected === "number") expect(fit).toMatchObject({ capacity: expected, problem: undefined });
  else expect(fit?.problem).toMatch(expected);
});

test.each<[string, string, object, string?]>([
  ["Orks", "Kill Rig", { invulnerable: 6 }],
  ["Orks", "Battlewagon", { toughness: 11 }],
  ["Orks", "Warboss", { toughness: 6 }, "50mm"],
  ["Orks", "Morkanaut", { move: 9, save: 2 }],
  ["Orks", "Beast Snagga Boyz", { invulnerable: 6, wounds: 3 }],
  ["Black Templars", "Sword Brethren", { toughness: 5 }],
  ["Dark Angels", "Azrael", { toughness: 5 }],
  ["Dark Angels", "Deathwing Knights", { toughness: 6 }],
  ["World Eaters", "Khorne Berzerkers", { toughness: 5 }],
  ["Grey Knights", "Paladins", { toughness: 6 }],
  ["CSM", "Havocs", { wounds: 3 }],
  ["CSM", "Mutilators", { move: 5, wounds: 5 }],
  ["CSM", "Huron Blackheart", {}, "50mm"],
  ["Guard", "Valkyrie", { move: 14 }],
  ["Tau", "Manta", { move: 40 }],
  ["Drukhari", "Archon", {}, "32mm"],
  ["Agents of the Imperium", "Voidsmen-at-Arms", {}, "25mm"],
  ["Aeldari", "Rangers", { invulnerableRanged: 5 }],
  ["Marines", "Judiciar", { invulnerableMelee: 4 }],
])("%s: the last model of %s has %j", (faction, name, numbers, base) => {
  const { sheet, size } = member(faction, name);
  expect(modelsOf(sheet, size).at(-1)).toMatchObject({
    characteristics: numbers,
    ...(base && { footprint: { size: base, estimated: false } }),
  });
});

test("a mixed unit is corrected model by model", () => {
  const models = (faction: string, name: string, size: number) =>
    modelsOf(sheet(faction, name), size).map((each) => `${each.count} ${each.name} T${each.characteristics.toughness}`);
  expect(models("Black Templars", "Crusader Squad", 10).sort()).toEqual([
    "1 Sword Brother T5",
    "4 Neophyte T4",
    "5 Initiate T5",
  ]);
  expect(models("Orks", "Boyz", 20)).toEqual(["18 Boy T5", "2 Boss Nob T5"]);
});

test("points are today's, by size and by army", () => {
  const price = (army: string, name: string, count: number) => pointsOf(sheet(army, name), count, findFaction(army));
  expect([price("Marines", "Rhino", 1), price("Marines", "Land Raider", 1), price("Orks", "Boyz", 10)]).toEqual([
    70, 245, 85,
  ]);
  expect(["Marines", "Blood Angels", "Black Templars"].map((army) => price(army, "Repulsor Executioner", 1))).toEqual([
    260, 260, 265,
  ]);
  expect(pointsOf(sheet("Marines", "Azrael"), 1)).toBe(150);
  const terminators = sheet("Marines", "Terminators");
  expect(pricesOf(terminators)).toEqual([
    { least: 5, most: 5, points: 190 },
    { least: 6, most: 10, points: 380 },
  ]);
});

test("abilities that a codex removed are gone, and namesakes do not share theirs", () => {
  const all = ["Boyz", "Painboy", "Beast Snagga Boyz", "Stormboyz"].map((name) => sheet("Orks", name));
  expect(JSON.stringify(all.map((each) => [coreAbilitiesOf(each), abilitiesOf(each)]))).not.toMatch(
    /feelNoPain|chargeAfter/,
  );
  expect(["Ghazghkull", "Warboss"].map((name) => canLead(sheet("Orks", name), sheet("Orks", "Boyz")))).toEqual([
    false,
    true,
  ]);
  const abilities = (faction: string) => namedAbilitiesOf(sheet(faction, "Rhino")).join();
  expect(abilities("Grey Knights")).toMatch(/Truesilver/);
  expect(abilities("Marines")).not.toMatch(/Truesilver/);
  expect(
    ["Emperor's Children", "Death Guard"].map((army) => keysOf(abilitiesOf(sheet(army, "Rhino"))).shockDisembark),
  ).toEqual([true, undefined]);
});

test.each<[string, string, string, object]>([
  ["Orks", "Warboss", "Power Klaw", { attacks: 6, skill: 2, strength: 12 }],
  ["Orks", "Boyz", "Shoota", { abilities: ["Lethal Hits: non-Monster/Vehicle", "Rapid Fire 1"] }],
  ["Orks", "Flash Gitz", "Snazzgun (Dakka)", { range: 24, attacks: 3, damage: 2 }],
  ["World Eaters", "Berzerkers", "Chainblade", { range: "melee", attacks: 4, strength: 5 }],
  ["Death Guard", "Plague Marines", "Boltgun", { strength: 5, ap: -1, abilities: ["Lethal Hits"] }],
  ["Marines", "Terminators", "Chainfist (Hunter)", { abilities: ["Hunter: Monster/Vehicle"] }],
])("%s: %s has a %s with %j", (faction, name, title, numbers) => {
  expect(armamentsOf(sheet(faction, name)).find((each) => titleOf(each) === title)?.numbers).toMatchObject(numbers);
});

test("what the game has dropped is still there, and says so", () => {
  expect(caveatsOf(sheet("Marines", "Tactical Squad"))).toEqual([expect.stringMatching(/no longer in the game/)]);
  expect(caveatsOf(sheet("Orks", "Battlewagon"), ["killkannon"])).toEqual([
    expect.stringMatching(/no longer take Killkannon/),
  ]);
  expect(caveatsOf(sheet("Orks", "Battlewagon"))).toEqual([]);
});

test("every vehicle has a size, and a skimmer's is its hull, marked as an estimate", () => {
  const vehicles = DATASHEETS.filter(({ keywords }) => hasKeyword(keywords, "Vehicle"));
  expect(vehicles.filter((each) => !modelsOf(each, each.least)[0].footprint).map(({ name }) => name)).toEqual([]);
  expect(footprintOf(sheet("Tau", "Devilfish"))).toMatchObject({ key: "hull", size: "175x150mm", estimated: true });
  expect(footprintOf(sheet("Marines", "Rhino"))).toMatchObject({ key: "hull", estimated: false });
});
