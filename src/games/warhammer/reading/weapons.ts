import type { DiceExpression } from "../../../core/dice/expression.ts";
import { fold } from "../../../scenario/names.ts";
import { refuse, within } from "../../../scenario/refusal.ts";
import { ABILITY_NAMES } from "../ability-names.ts";
import { type Ability, checkListedOnce, combined } from "../effects/weapon-abilities.ts";
import type { Weapon, WeaponProfile } from "../weapon.ts";
import { checkNoDatasheetKeys } from "./common-keys.ts";
import type { WrittenWeapon } from "./weapon-keys.ts";

/** An `attack` step says nothing of who makes it, or from where. */
const UNKNOWN_IN_AN_ATTACK: Readonly<Partial<Record<Ability["key"], string>>> = {
  heavy: "whether the attacker moved. Where it applies, give the attack hitModifier: 1",
  lance: "whether the attacker charged. Where it applies, give the attack woundModifier: 1",
  conversion: "how far away the attacker is. Leave it off, or give the weapon to an enemy unit and let that shoot",
};

function checkAbilities(abilities: readonly Ability[] = [], inAnAttack: boolean): void {
  checkListedOnce(abilities);
  abilities.forEach(({ key }, index) => {
    const unknown = inAnAttack && UNKNOWN_IN_AN_ATTACK[key];
    if (unknown && key !== "hunter") {
      refuse(["abilities", index], `An attack cannot use "${ABILITY_NAMES[key]}", since it does not know ${unknown}.`);
    }
  });
}

function profileOf(name: string, written: WrittenWeapon, inAnAttack: boolean): WeaponProfile {
  const { ap = 0, skill, range = inAnAttack ? 0 : undefined } = written;
  const given = <T>(key: string, value: T | null | undefined): T => value ?? refuse([], `${name} needs "${key}".`);
  const abilities = combined(written.abilities ?? []);
  return {
    name,
    range: range ?? refuse([], `${name} needs "range": a number of inches, or melee.`),
    attacks: given("attacks", written.attacks),
    skill: abilities.abilities.torrent ? (skill ?? undefined) : given("skill", skill),
    strength: given("strength", written.strength),
    ap: Math.abs(ap),
    damage: given("damage", written.damage),
    ...abilities,
  };
}

/** One that both shoots and strikes is two weapons. */
function weaponsOf(written: WrittenWeapon, inAnAttack: boolean): Weapon[] {
  checkNoDatasheetKeys(written, ["profile", "unit"]);
  checkAbilities(written.abilities, inAnAttack);
  const { name = "Weapon", count = 1 } = written;
  const profiles = written.profiles?.map(({ name: own, abilities = [], ...numbers }, index, all) =>
    within(["profiles", index], () => {
      checkAbilities(abilities, inAnAttack);
      const label = own ?? (all.length > 1 ? `profile ${index + 1}` : name);
      const merged = { ...written, ...numbers, abilities: [...(written.abilities ?? []), ...abilities] };
      return profileOf(fold(label).startsWith(fold(name)) ? label : `${name} (${label})`, merged, inAnAttack);
    }),
  ) ?? [profileOf(name, written, inAnAttack)];
  const kinds = [false, true].map((isMelee) => profiles.filter(({ range }) => (range === "melee") === isMelee));
  const weapons = kinds.filter((some) => some.length > 0).map((some) => ({ name, count, profiles: some }));
  if (inAnAttack && weapons.length > 1)
    refuse(["profiles"], "In an attack, a weapon's profiles are all melee or all ranged.");
  return weapons;
}

function listOf(written: readonly WrittenWeapon[], inAnAttack: boolean): Weapon[] {
  return written.flatMap((weapon, index) => within(["weapons", index], () => weaponsOf(weapon, inAnAttack)));
}

export function attackWeapons(written: readonly WrittenWeapon[]): Weapon[] {
  return listOf(written, true);
}

const carried = new WeakMap<readonly WrittenWeapon[], readonly Weapon[]>();

/** A model's weapons. The models of a unit, and the points of a sweep, share one list. */
export function carriedWeapons(written: readonly WrittenWeapon[] | undefined): readonly Weapon[] | undefined {
  if (!written) return undefined;
  const weapons = carried.get(written) ?? listOf(written, false).filter(({ count }) => count > 0);
  carried.set(written, weapons);
  return weapons;
}

function highest({ count, sides, plus }: DiceExpression = { count: 0, sides: 6, plus: 0 }): number {
  return Math.max(0, count * sides + plus);
}

/** The most attacks that a weapon can make on so many models, with the extra hits to be expected from them. */
export function mostAttacks({ count, profiles }: Weapon, models: number): number {
  const each = profiles.map(({ attacks, abilities, against = [] }) => {
    const all = against.reduce((so, some) => Object.assign(so, some.abilities), { ...abilities });
    const { rapidFire, blast = 0, cleave = 0, sustainedHits } = all;
    const rolled = count * (highest(attacks) + highest(rapidFire) + (blast + cleave) * Math.floor(models / 5));
    return rolled + Math.ceil((rolled * highest(sustainedHits)) / 6);
  });
  return Math.max(...each);
}
