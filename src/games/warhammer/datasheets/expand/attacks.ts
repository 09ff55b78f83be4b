import { oneOf } from "../../../../core/words/text.ts";
import { name as nameField } from "../../../../scenario/fields.ts";
import { quoted, suggestion } from "../../../../scenario/names.ts";
import { refuse, within } from "../../../../scenario/refusal.ts";
import { HARMLESS, MODELLED } from "../data/weapon-abilities.ts";
import type { Datasheet } from "../datasheet.ts";
import type { Faction } from "../factions.ts";
import { datasheetsNamed, findDatasheet, someOf } from "../lookup.ts";
import { inWords } from "../phrases.ts";
import { type Armament, armamentsNamed, titleOf, weaponNames } from "../weapons.ts";
import { hasKeyword, keyOf } from "../words.ts";
import { datasheetNameOf, type Fields, factionOf, isGiven, overrides, read, unwritten, without } from "./fields.ts";
import type { Ledger } from "./ledger.ts";

/** What decides whose weapon is meant, and which of its abilities matter. */
export interface Attack {
  readonly target: { readonly keywords: readonly string[]; readonly models: number; readonly led: boolean };
  readonly cover: boolean;
  readonly enemies: readonly Datasheet[];
  readonly faction?: Faction;
}

function carrierOf(name: string, own: Faction | undefined, { enemies, faction }: Attack): Datasheet {
  const namesakes = own ? [] : datasheetsNamed(name);
  const likeliest =
    namesakes.find((sheet) => enemies.includes(sheet)) ?? namesakes.find((sheet) => sheet.faction.id === faction?.root);
  return likeliest ?? findDatasheet(name, own);
}

/** `datasheet` names the weapon, or else the unit, and then `name` names the weapon. */
function candidatesOf(written: Fields, attack: Attack): Armament[] {
  const [named, own, unit] = [datasheetNameOf(written), factionOf(written), read(written, "unit", nameField)];
  const namesUnit = !unit && armamentsNamed(named).length === 0 && datasheetsNamed(named, own).length > 0;
  const key = namesUnit ? "datasheet" : "unit";
  const carrier = namesUnit || unit ? within([key], () => carrierOf(unit ?? named, own, attack)) : undefined;
  const weapon = namesUnit ? read(written, "name", nameField) : named;
  if (weapon === undefined) refuse([], `Say which weapon with "name": ${someOf(weaponNames(carrier))}.`);
  const all = armamentsNamed(weapon, carrier).filter(({ sheet }) => carrier || !own || sheet.faction.id === own.root);
  if (all.length === 0) {
    const missing = `${carrier?.name ?? own?.name ?? "The data"} has no weapon called ${quoted(weapon)}.`;
    const others = weaponNames(carrier).filter((each) => keyOf(each) !== keyOf(weapon));
    refuse([namesUnit ? "name" : "datasheet"], `${missing} ${suggestion(weapon, others)}`);
  }
  const onTable = all.filter(({ sheet }) => attack.enemies.includes(sheet));
  const inFaction = all.filter(({ sheet }) => sheet.faction.id === attack.faction?.root);
  return [onTable, inFaction].find((some) => some.length > 0) ?? all;
}

function withProfile(candidates: readonly Armament[], written: Fields): readonly Armament[] {
  const profiles = [...new Set(candidates.flatMap(({ profile }) => profile ?? []))];
  const wanted = read(written, "profile", nameField);
  if (!wanted && profiles.length < 2) return candidates;
  const chosen = candidates.filter(({ profile }) => keyOf(profile ?? "standard") === keyOf(wanted ?? "standard"));
  if (chosen.length > 0) return chosen;
  const { weapon } = candidates[0];
  if (wanted) refuse(["profile"], `${weapon} has no profile called ${quoted(wanted)}. ${suggestion(wanted, profiles)}`);
  refuse([], `${weapon} has several profiles. Write "profile": ${oneOf(profiles)}.`);
}

function armamentOf(written: Fields, attack: Attack): Armament {
  const candidates = withProfile(candidatesOf(written, attack), written);
  const variants = candidates.map(({ numbers: { range: _, abilities, ...numbers } }) => {
    const telling = abilities.filter((ability) => !whyIdle(ability, attack));
    return JSON.stringify(unwritten({ ...numbers, abilities: telling.sort() }, written));
  });
  if (new Set(variants).size === 1) return candidates[0];
  const carriers = someOf(candidates.map(({ sheet }) => sheet.name));
  refuse(["datasheet"], `${candidates[0].weapon} has different numbers on different units. Write "unit": ${carriers}.`);
}

/** "Lethal Hits: non-Monster/Vehicle" is `lethal-hits`, against anything but those. */
function partsOf(ability: string): { id: string; name: string; worksOn(keywords: readonly string[]): boolean } {
  const [name, against] = ability.split(": ");
  const id = name
    .toLowerCase()
    .replace(/^anti-.*/, "anti")
    .replace(/ d?\d.*/, "")
    .replaceAll(" ", "-");
  const named = against?.replace(/^non-/, "").split("/");
  const worksOn = (keywords: readonly string[]): boolean =>
    !named || named.some((each) => hasKeyword(keywords, each)) !== against.startsWith("non-");
  return { id, name, worksOn };
}

/** Why the ability changes nothing in this attack. Undefined if it does change something. */
function whyIdle(ability: string, { target, cover }: Attack): string | undefined {
  const { id, worksOn } = partsOf(ability);
  if (!worksOn(target.keywords)) return "It does not work against this target.";
  if (id === "ignores-cover" && !cover) return "The target has no cover.";
  if (id === "precision" && !target.led) return "The target has no leader to pick out.";
  if (id === "cleave" && target.models < 5) return "The target has fewer than five models.";
  return HARMLESS[id];
}

function abilitiesOf(armament: Armament, attack: Attack, ledger: Ledger): string[] {
  const { abilities } = armament.numbers;
  const played = abilities.filter((each) => partsOf(each).id in MODELLED && !whyIdle(each, attack));
  const names = played.map((each) => partsOf(each).name);
  for (const ability of abilities.filter((each) => !played.includes(each))) {
    const fault = `${titleOf(armament)} has ${ability}, which Disembark does not model.`;
    const advice = `To fire it without, write "abilities: [${names.join(", ")}]".`;
    const reason = whyIdle(ability, attack) ?? refuse(["datasheet"], `${fault} ${advice}`);
    ledger.leaveOut(titleOf(armament), ability, reason);
  }
  return names;
}

export function expandWeapon(written: Fields, attack: Attack, ledger: Ledger): Fields {
  if (!isGiven(written.datasheet)) return without(written, ["faction"]);
  const armament = armamentOf(written, attack);
  const { sheet, numbers } = armament;
  const name = titleOf(armament);
  const hunter = numbers.abilities.find((each) => partsOf(each).id === "hunter");
  if (hunter && !partsOf(hunter).worksOn(attack.target.keywords)) {
    refuse(["datasheet"], `${name} may be fired only at a ${someOf(hunter.split(/: |\//).slice(1))}.`);
  }
  const { range: _, ...fired } = numbers;
  const data = {
    name,
    ...fired,
    abilities: overrides(written, "abilities") ? [] : abilitiesOf(armament, attack, ledger),
  };
  const subject = `${name}, as on ${sheet.name} (${sheet.faction.name})`;
  ledger.fact(subject, inWords(unwritten(data, written)));
  ledger.overridden(subject, Object.keys(data), written);
  return { ...unwritten(data, written), ...without(written, ["datasheet", "faction", "unit", "profile"]) };
}
