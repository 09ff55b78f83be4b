import { oneOf } from "../../../../core/words/text.ts";
import { quoted, suggestion } from "../../../../scenario/names.ts";
import { refuse, within } from "../../../../scenario/refusal.ts";
import { type WrittenWeapon, weapon as weaponKeys } from "../../reading/weapon-keys.ts";
import { type Datasheet, sourceOf } from "../datasheet.ts";
import type { Faction } from "../factions.ts";
import { datasheetsNamed, findDatasheet, someOf } from "../lookup.ts";
import { inWords } from "../phrases.ts";
import { type Armament, armamentsNamed, titleOf, weaponNames } from "../weapons.ts";
import { keyOf } from "../words.ts";
import { playedNumbers, ROLLED_STRENGTH, unplayedAbilityOf, writtenWeapons } from "./arms.ts";
import { expandEach, factionOf, typed, unwritten, without } from "./fields.ts";
import type { Ledger } from "./ledger.ts";

/** Whose weapon a name most likely means: one of these units', or else this faction's. */
export interface Owners {
  readonly sheets: readonly Datasheet[];
  readonly faction?: Faction;
}

const LOOK_UP_KEYS = ["datasheet", "faction", "unit", "profile"] as const;

/** In an `attack` step the scenario says who attacks whom, so namesakes that differ only in these are alike. */
const OF_WHO_ATTACKS =
  /^(Assault|Pistol|Close-quarters|Extra Attacks|One Shot|Hazardous|Heavy|Lance|Indirect Fire|Psychic)$/;

/** An `attack` step has no attacker on the table, so these never hold in one. */
const NEEDS_AN_ATTACKER: Readonly<Record<string, string>> = {
  Heavy: 'The shooter is taken to have moved. If not, write "hitModifier: 1".',
  Lance: 'The attacker is taken not to have charged. If it did, write "woundModifier: 1".',
  "Indirect Fire": "The target is taken to be in sight.",
};

function carrierOf(name: string, own: Faction | undefined, { sheets, faction }: Owners): Datasheet {
  const namesakes = own ? [] : datasheetsNamed(name);
  const likeliest =
    namesakes.find((sheet) => sheets.includes(sheet)) ?? namesakes.find((sheet) => sheet.faction.id === faction?.root);
  return likeliest ?? findDatasheet(name, own);
}

/** `datasheet` names the weapon, or else the unit, and then `name` names the weapon. */
function candidatesOf(written: WrittenWeapon, owners: Owners): Armament[] {
  const { datasheet: named = "", unit } = written;
  const own = factionOf(written);
  const namesUnit = !unit && armamentsNamed(named).length === 0 && datasheetsNamed(named, own).length > 0;
  const key = namesUnit ? "datasheet" : "unit";
  const carrier = namesUnit || unit ? within([key], () => carrierOf(unit ?? named, own, owners)) : undefined;
  const weapon = namesUnit ? written.name : named;
  if (weapon === undefined) refuse([], `Say which weapon with "name": ${someOf(weaponNames(carrier))}.`);
  const all = armamentsNamed(weapon, carrier).filter(({ sheet }) => carrier || !own || sheet.faction.id === own.root);
  if (all.length === 0) {
    const missing = `${carrier?.name ?? own?.name ?? "The data"} has no weapon called ${quoted(weapon)}.`;
    const others = weaponNames(carrier).filter((each) => keyOf(each) !== keyOf(weapon));
    refuse([namesUnit ? "name" : "datasheet"], `${missing} ${suggestion(weapon, others)}`);
  }
  const onTable = all.filter(({ sheet }) => owners.sheets.includes(sheet));
  const inFaction = all.filter(({ sheet }) => sheet.faction.id === owners.faction?.root);
  const likeliest = [onTable, inFaction].find((some) => some.length > 0) ?? all;
  const current = likeliest.filter(({ sheet }) => !sheet.dropped);
  return current.length > 0 ? current : likeliest;
}

function withProfile(candidates: readonly Armament[], wanted: string | undefined): readonly Armament[] {
  const profiles = [...new Set(candidates.flatMap(({ profile }) => profile ?? []))];
  if (!wanted && profiles.length < 2) return candidates;
  const chosen = candidates.filter(({ profile }) => keyOf(profile ?? "standard") === keyOf(wanted ?? "standard"));
  if (chosen.length > 0) return chosen;
  const { weapon } = candidates[0];
  if (wanted) refuse(["profile"], `${weapon} has no profile called ${quoted(wanted)}. ${suggestion(wanted, profiles)}`);
  refuse([], `${weapon} has several profiles. Write "profile": ${oneOf(profiles)}.`);
}

/** The profiles on the first unit that has the weapon. Refuses if the units that have it disagree. */
function agreed(
  candidates: readonly Armament[],
  written: WrittenWeapon,
  telling: (each: Armament) => object,
): Armament[] {
  const sheets = [...new Set(candidates.map(({ sheet }) => sheet))];
  const bySheet = sheets.map((sheet) => candidates.filter((each) => each.sheet === sheet));
  const variants = bySheet.map((own) =>
    own
      .map((each) => inWords(unwritten(telling(each), written)))
      .sort()
      .join(),
  );
  if (new Set(variants).size === 1) return bySheet[0];
  const carriers = someOf(sheets.map(({ name }) => name));
  refuse(["datasheet"], `${candidates[0].weapon} has different numbers on different units. Write "unit": ${carriers}.`);
}

function record(armament: Armament, written: WrittenWeapon, ledger: Ledger): void {
  const { sheet, weapon, numbers } = armament;
  const unplayed = unplayedAbilityOf(armament);
  const isRolled = unplayed === ROLLED_STRENGTH;
  if (unplayed && !written[isRolled ? "strength" : "abilities"]) {
    const advice = isRolled
      ? 'Write its "strength".'
      : `To use it without, write "abilities: [${numbers.abilities.filter((each) => each !== unplayed).join(", ")}]".`;
    refuse(["datasheet"], `${titleOf(armament)} has ${unplayed}, which Disembark does not play. ${advice}`);
  }
  const subject = `${titleOf(armament)}, as on ${sheet.name} (${sheet.faction.name})`;
  ledger.fact(subject, inWords(unwritten(numbers, written)), sourceOf(sheet, ["weapons"], weapon));
  ledger.overridden(subject, Object.keys(numbers), written);
}

/** A weapon of an `attack` step, which has one profile. */
export function attackWeapon(written: WrittenWeapon, owners: Owners, ledger: Ledger): WrittenWeapon {
  if (written.datasheet === undefined) return without(written, ["faction"]);
  const telling = ({ numbers: { range: _, abilities, ...numbers } }: Armament): object => ({
    ...numbers,
    abilities: abilities.filter((each) => !OF_WHO_ATTACKS.test(each)).sort(),
  });
  const [armament] = agreed(withProfile(candidatesOf(written, owners), written.profile), written, telling);
  record(armament, written, ledger);
  const name = titleOf(armament);
  const { abilities, ...numbers } = playedNumbers(armament, ledger);
  const idle = abilities.filter((each) => each in NEEDS_AN_ATTACKER);
  for (const ability of written.abilities ? [] : idle) ledger.leaveOut(name, ability, NEEDS_AN_ATTACKER[ability]);
  const data = { name, ...numbers, abilities: abilities.filter((each) => !idle.includes(each)) };
  return { ...typed(weaponKeys, unwritten(data, written)), ...without(written, LOOK_UP_KEYS) };
}

/** A weapon that a model has, with all its profiles unless one is named. */
function carriedWeapon(written: WrittenWeapon, owners: Owners, ledger: Ledger): WrittenWeapon[] {
  if (written.datasheet === undefined) return [without(written, ["faction"])];
  const all = candidatesOf(written, owners);
  const profiles = agreed(written.profile ? withProfile(all, written.profile) : all, written, ({ numbers }) => ({
    ...numbers,
    abilities: numbers.abilities.toSorted(),
  }));
  for (const each of profiles) record(each, written, ledger);
  const own = without(written, LOOK_UP_KEYS);
  const overridden = without(own, ["name"]);
  return writtenWeapons(profiles, 1, ledger).map((data) => ({
    ...data,
    ...(data.profiles && { profiles: data.profiles.map((profile) => unwritten(profile, overridden)) }),
    ...own,
  }));
}

interface Armed {
  readonly weapons?: readonly WrittenWeapon[];
  readonly models?: readonly Armed[];
  readonly leaders?: readonly Armed[];
}

/** Looks up the weapons that are written by name on a unit, its models and its leaders. */
export function withNamedWeapons<Unit extends Armed>(unit: Unit, owners: Owners, ledger: Ledger): Unit {
  const { weapons, models, leaders } = unit;
  const inner = (key: string, list: readonly Armed[]): object => ({
    [key]: expandEach(
      list,
      (index) => [key, index],
      (each) => withNamedWeapons(each, owners, ledger),
    ),
  });
  return {
    ...unit,
    ...(weapons && {
      weapons: expandEach(
        weapons,
        (index) => ["weapons", index],
        (each) => carriedWeapon(each, owners, ledger),
      ).flat(),
    }),
    ...(models && inner("models", models)),
    ...(leaders && inner("leaders", leaders)),
  };
}
