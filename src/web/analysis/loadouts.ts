import { sum } from "simple-statistics";
import type { Datasheet } from "../../games/warhammer/datasheets/datasheet.ts";
import { type Faction, factionNamed } from "../../games/warhammer/datasheets/factions.ts";
import { candidatesFor, factionSharedBy } from "../../games/warhammer/datasheets/lookup.ts";
import type { WeaponNumbers } from "../../games/warhammer/datasheets/records/forms.ts";
import { attachedUnit } from "../../games/warhammer/datasheets/unit.ts";
import { equipped, type Wargear } from "../../games/warhammer/datasheets/wargear.ts";
import { armamentsOf, weaponNames } from "../../games/warhammer/datasheets/weapons.ts";
import type { ArmyClues } from "../document/army.ts";

/** A unit or a leader, as far as its weapons depend on it. */
export interface Armed {
  readonly army: ArmyClues;
  readonly datasheet: string;
  readonly count?: number;
  readonly wargear?: Wargear;
}

/** A weapon that a datasheet may have, and how many of it the unit has. */
export interface Carried {
  readonly name: string;
  readonly count: number;
  readonly profiles: readonly (WeaponNumbers & { readonly profile?: string })[];
}

export function factionOf({ faction, datasheets }: ArmyClues): Faction | undefined {
  return factionNamed(faction ?? "") ?? factionSharedBy(datasheets);
}

/** The two sides' lists may each hold several factions' units. */
export function sheetIn(army: ArmyClues, name: string): Datasheet | undefined {
  return candidatesFor(name, factionOf(army))[0] ?? candidatesFor(name)[0];
}

export function loadoutOf({ army, datasheet, count, wargear = {} }: Armed): Carried[] {
  const sheet = sheetIn(army, datasheet);
  if (!sheet) return [];
  const models = equipped(sheet, attachedUnit([{ sheet, size: count ?? sheet.least }])[0], wargear);
  return weaponNames(sheet).map((name) => ({
    name,
    count: sum(models.map((model) => model.count * model.loadout.filter((each) => each === name).length)),
    profiles: armamentsOf(sheet).flatMap(({ weapon, profile, numbers }) =>
      weapon === name ? { ...numbers, profile } : [],
    ),
  }));
}
