import fc from "fast-check";
import { modelsOf } from "../../datasheets/composition.ts";
import { canLead, type Datasheet, datasheetsOf, pointsOf } from "../../datasheets/datasheet.ts";
import { FACTIONS, type Faction } from "../../datasheets/factions.ts";
import { weaponNames } from "../../datasheets/weapons.ts";
import { hasKeyword, sameStems } from "../../datasheets/words.ts";

export interface WrittenModel {
  readonly name: string;
  readonly count: number;
  /** What each has. */
  readonly weapons: readonly string[];
}

export interface WrittenUnit {
  readonly name: string;
  readonly size: number;
  readonly points: number;
  readonly models: readonly WrittenModel[];
  /** Wargear of the whole unit, which is no model. */
  readonly token?: string;
  readonly enhancement?: string;
}

/** An army for a test to write down. Each unit is followed by its leader, if it has one. */
export interface WrittenArmy {
  readonly faction: Faction;
  readonly detachment: string;
  readonly points: number;
  readonly units: readonly (readonly WrittenUnit[])[];
}

export const ENHANCEMENT_COST = 15;

function isCharacter({ keywords }: Datasheet): boolean {
  return hasKeyword(keywords, "Character");
}

function unitOf(sheet: Datasheet, faction: Faction): fc.Arbitrary<WrittenUnit> {
  // A weapon that is named after its model, such as a platform, cannot be told from it in a list without indents.
  const weapons = weaponNames(sheet).filter(
    (name) => !modelsOf(sheet, sheet.most).some((model) => sameStems(model.name, name)),
  );
  const choices = fc.record({
    size: fc.constantFrom(sheet.least, sheet.most),
    // Points change between versions of the game.
    drift: fc.integer({ min: 85, max: 120 }),
    arms: fc.array(
      fc.subarray(weapons, { minLength: Math.min(1, weapons.length), maxLength: Math.min(3, weapons.length) }),
      {
        minLength: 3,
        maxLength: 3,
      },
    ),
    hasExtra: fc.boolean(),
  });
  return choices.map(({ size, drift, arms, hasExtra }) => {
    const enhancement = hasExtra && isCharacter(sheet) ? "Heirloom of the Test" : undefined;
    const price = 5 * Math.round(((pointsOf(sheet, size, faction) ?? 0) * drift) / 500);
    return {
      name: sheet.name,
      size,
      points: price + (enhancement ? ENHANCEMENT_COST : 0),
      models: modelsOf(sheet, size).map(({ name, count }, i) => ({ name, count, weapons: arms[i % arms.length] })),
      token: hasExtra && !enhancement && size > 1 ? "Relic Token" : undefined,
      enhancement,
    };
  });
}

function armyOf(faction: Faction): fc.Arbitrary<WrittenArmy> {
  const all = datasheetsOf(faction);
  const sheets = all.filter(
    (sheet) =>
      !sheet.combatPatrol &&
      pointsOf(sheet, sheet.least, faction) &&
      (sheet.most === sheet.least || weaponNames(sheet).length > 0) &&
      // Its wolves are not passengers, which has a test of its own.
      sheet.id !== "wolf-guard-headtakers" &&
      !all.some((other) => other !== sheet && other.name === sheet.name),
  );
  const attached = fc.constantFrom(...sheets).chain((sheet) => {
    const leaders = isCharacter(sheet) ? [] : sheets.filter((leader) => isCharacter(leader) && canLead(leader, sheet));
    return fc
      .subarray(leaders, { maxLength: Math.min(1, leaders.length) })
      .chain((some) => fc.tuple(...[sheet, ...some].map((each) => unitOf(each, faction))));
  });
  return fc.array(attached, { minLength: 2, maxLength: 8 }).map((units) => ({
    faction,
    detachment: "Proving Host",
    points: units.flat().reduce((sum, { points }) => sum + points, 0),
    units,
  }));
}

export const armies: fc.Arbitrary<WrittenArmy> = fc.oneof(
  ...FACTIONS.filter(({ id, root }) => id === root).map(armyOf),
);
