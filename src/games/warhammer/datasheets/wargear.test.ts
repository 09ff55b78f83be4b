import { expect, test } from "vitest";
import { modelsOf } from "./composition.ts";
import { DATASHEETS } from "./datasheet.ts";
import { findFaction } from "./factions.ts";
import { findDatasheet } from "./lookup.ts";
import { equipped, type Wargear, wargearNamed } from "./wargear.ts";
import { armamentsOf, weaponNames } from "./weapons.ts";

function armed(faction: string, name: string, size: number, wargear: Wargear = {}): string[] {
  const sheet = findDatasheet(name, findFaction(faction));
  return equipped(sheet, modelsOf(sheet, size), wargear).map(
    ({ count, name, loadout }) => `${count} ${name}: ${loadout.toSorted().join(", ").toLowerCase()}`,
  );
}

test("default loadouts are whole", () => {
  expect(armed("Marines", "Terminators", 5)).toEqual([
    "4 Terminator: power fist, storm bolter",
    "1 Terminator Sergeant: power fist, storm bolter",
  ]);
  expect(armed("Marines", "Captain", 1)).toEqual(["1 Captain: heavy bolt pistol, master-crafted power weapon"]);
  expect(armed("Marines", "Scouts", 5)[0]).toBe("4 Scout: bolt pistol, boltgun, combat knife");
  expect(armed("Marines", "Land Raider", 1)[0]).toMatch(/godhammer lascannon, godhammer lascannon/);
  expect(armed("Orks", "Boyz", 20)).toEqual([
    "18 Boy: choppa, shoota, slugga",
    "2 Boss Nob: kombi-skorcha, kustom choppa",
  ]);
});

test("an option takes the place of what it replaces, on a model that may have it, who then dies late", () => {
  expect(armed("World Eaters", "Berzerkers", 10, { "khornate eviscerators": 2 })).toEqual([
    "7 Khorne Berzerker: bolt pistol, chainblade",
    "2 Khorne Berzerker: bolt pistol, khornate eviscerator",
    "1 Khorne Berzerker Champion: bolt pistol, chainblade",
  ]);
  expect(armed("Orks", "Boyz", 10, { "Power klaw": 1, "Rokkit launcha": 1 })).toEqual([
    "8 Boy: choppa, shoota, slugga",
    "1 Boy: choppa, rokkit launcha, slugga",
    "1 Boss Nob: kombi-skorcha, power klaw",
  ]);
  expect(armed("Marines", "Terminators", 5, { "Cyclone missile launcher": 1 })[1]).toBe(
    "1 Terminator: cyclone missile launcher, power fist, storm bolter",
  );
  expect(armed("Marines", "Land Raider", 1, { "Multi-melta": 1, "Twin heavy bolter": 0 })).toEqual([
    "1 Land Raider: armoured tracks, godhammer lascannon, godhammer lascannon, multi-melta",
  ]);
});

test("a list's whole count gives the same unit as the changes alone", () => {
  const changes = { "Khornate eviscerator": 2, "Plasma pistol": 3 };
  const whole = { "Bolt pistol": 7, Chainblade: 8, "Icon of Khorne": 1, ...changes };
  expect(armed("World Eaters", "Berzerkers", 10, whole)).toEqual(armed("World Eaters", "Berzerkers", 10, changes));
});

test("wargear is known by name, weapon or not", () => {
  const sheet = findDatasheet("Khorne Berzerkers");
  expect(
    ["icon of khorne", "chainblades", "Lascannon"].map((name) => wargearNamed(sheet, name)?.toLowerCase()),
  ).toEqual(["icon of khorne", "chainblade", undefined]);
});

test("any one weapon of any datasheet can be asked for, and disarms nobody in melee", () => {
  const faults = DATASHEETS.flatMap((sheet) => {
    const models = modelsOf(sheet, sheet.least);
    const melee = armamentsOf(sheet).flatMap(({ weapon, numbers }) => (numbers.range === "melee" ? [weapon] : []));
    const fighters = (all: typeof models) =>
      all.reduce((sum, { count, loadout }) => sum + (loadout.some((each) => melee.includes(each)) ? count : 0), 0);
    return weaponNames(sheet)
      .filter((weapon) => !models.some(({ loadout }) => loadout.includes(weapon)))
      .filter((weapon) => {
        const after = equipped(sheet, models, { [weapon]: 1 });
        const copies = after.reduce(
          (sum, { count, loadout }) => sum + count * loadout.filter((each) => each === weapon).length,
          0,
        );
        return copies !== 1 || fighters(after) < fighters(models);
      })
      .map((weapon) => `${sheet.name}: ${weapon}`);
  });
  expect(faults).toEqual([]);
});
