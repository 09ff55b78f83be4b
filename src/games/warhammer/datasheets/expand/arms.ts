import { sum } from "simple-statistics";
import { quoted, suggestion } from "../../../../scenario/names.ts";
import { refuse } from "../../../../scenario/refusal.ts";
import { type WrittenWeapon, weapon as weaponKeys } from "../../reading/weapon-keys.ts";
import { capacityRuleOf } from "../berths.ts";
import { caveatsOf } from "../caveats.ts";
import type { Model } from "../composition.ts";
import { type Datasheet, sourceOf } from "../datasheet.ts";
import { inWords } from "../phrases.ts";
import { abilitiesOf } from "../rules/of-sheets.ts";
import { equipped, type Wargear, wargearNamed, wargearNames } from "../wargear.ts";
import { type Armament, armamentsOf, titleOf, weaponNameOf } from "../weapons.ts";
import { hasKeyword } from "../words.ts";
import { typed } from "./fields.ts";
import type { Ledger } from "./ledger.ts";

export const MOST_PER_MODEL: number = 20;

/** Abilities that the weapon's user may always decline, and why it does. */
const DECLINED: Readonly<Record<string, string>> = {
  "Linked Fire": "The weapon is fired from its own hull.",
  "Reverberating Summons": "No models are brought back.",
};

/** Abilities that only one weapon has, and that the engine does not play. */
const UNPLAYED = ["Harpooned", "Overcharge", "Psychic Assassin"];

export const ROLLED_STRENGTH = "a rolled Strength";

export function unplayedAbilityOf({ numbers }: Armament): string | undefined {
  if (typeof numbers.strength === "string") return ROLLED_STRENGTH;
  return numbers.abilities.find((ability) => UNPLAYED.includes(ability));
}

export function playedNumbers(armament: Armament, ledger: Ledger): Armament["numbers"] {
  const { abilities, ...numbers } = armament.numbers;
  for (const ability of abilities.filter((each) => each in DECLINED)) {
    ledger.leaveOut(titleOf(armament), ability, DECLINED[ability]);
  }
  return { ...numbers, abilities: abilities.filter((each) => !(each in DECLINED)) };
}

/** A weapon's profiles in the hand-written form. One that both shoots and fights is two weapons. */
export function writtenWeapons(profiles: readonly Armament[], count: number, ledger: Ledger): WrittenWeapon[] {
  const melee = profiles.filter(({ numbers }) => numbers.range === "melee");
  const sorts = [profiles.filter((each) => !melee.includes(each)), melee].filter((sort) => sort.length > 0);
  return sorts.map((sort) => {
    const numbers = sort.map((each) => ({ name: each.profile, ...playedNumbers(each, ledger) }));
    const fields =
      sort.length > 1 ? { name: sort[0].weapon, profiles: numbers } : { ...numbers[0], name: titleOf(sort[0]) };
    return typed(weaponKeys, { ...fields, count });
  });
}

/** With `firing`, the play has a step in which the model's guns may be used. */
export function loadoutOf(sheet: Datasheet, { loadout }: Model, firing: boolean, ledger: Ledger): WrittenWeapon[] {
  return [...new Set(loadout)].flatMap((weapon) => {
    const profiles = armamentsOf(sheet).filter((each) => each.weapon === weapon);
    for (const each of profiles) {
      const ability = unplayedAbilityOf(each);
      const fault = `${sheet.name}: ${titleOf(each)} has ${ability}, which Disembark does not play.`;
      if (ability && firing) refuse(["datasheet"], `${fault} Write its "weapons", or "wargear: {${weapon}: 0}".`);
      if (ability) ledger.note(`${fault} It is left out.`);
      else ledger.fact(`${sheet.name}: ${titleOf(each)}`, inWords(each.numbers), sourceOf(sheet, ["weapons"], weapon));
    }
    const played = profiles.filter((each) => !unplayedAbilityOf(each));
    return writtenWeapons(played, loadout.filter((each) => each === weapon).length, ledger);
  });
}

/** The models with the wargear that the file gives them. Refuses an item that the datasheet does not have. */
export function withWargear<Kind extends Model>(
  sheet: Datasheet,
  models: readonly Kind[],
  wargear: Wargear = {},
  ledger: Ledger,
): Kind[] {
  const most = MOST_PER_MODEL * sum(models.map(({ count }) => count));
  const refits = Object.keys(capacityRuleOf(sheet)?.refits ?? {});
  const abilities = abilitiesOf(sheet).map(({ name }) => name.replace(/ \(.*/, ""));
  for (const [name, count] of Object.entries(wargear)) {
    const item =
      wargearNamed(sheet, name) ??
      refuse(
        ["wargear", name],
        `${sheet.name} has no wargear called ${quoted(name)}. ${suggestion(name, wargearNames(sheet))}`,
      );
    if (count > most) refuse(["wargear", name], `The limit is ${MOST_PER_MODEL} for each model.`);
    if (count > 0 && !weaponNameOf(sheet, name) && !hasKeyword([...refits, ...abilities], item)) {
      ledger.note(
        `${sheet.name}: ${item} is not a weapon, and what it does is not played. Write any field that it changes.`,
      );
    }
  }
  for (const caveat of caveatsOf(sheet, takenFrom(wargear))) ledger.note(caveat);
  return equipped(sheet, models, wargear);
}

export function takenFrom(wargear: Wargear = {}): string[] {
  return Object.keys(wargear).filter((name) => wargear[name] > 0);
}
