import { ruleKey } from "../../reading/use.ts";
import { namedAbilitiesOf, removedAbilitiesOf } from "../abilities.ts";
import type { Datasheet } from "../datasheet.ts";
import type { Faction } from "../factions.ts";
import { records } from "../records/stored.ts";
import type { UpdateFile } from "../updates/form.ts";
import { ownUpdates } from "../updates/own.ts";
import type { Keys } from "../updates/rule-form.ts";
import { type Listing, listingsFor, partsFor, partsOf, ruleFrom } from "./catalogue.ts";
import { type NamedRule, unknownRule } from "./named.ts";

/** A chapter's rule is for its own datasheets, and for the shared ones in its army. */
function isFor({ faction }: Listing, sheet: Datasheet | undefined, army: Faction): boolean {
  if (!faction || faction.id === faction.root) return true;
  return faction.id === army.id || (sheet?.view.factionKeywords.includes(faction.name) ?? false);
}

/** A faction's army rules. With a datasheet, those that it has. */
export function armyRulesOf(army: Faction, sheet?: Datasheet): NamedRule[] {
  const names = records.list("factions").find(({ id }) => id === army.id)?.rules ?? [];
  const rules = new Map<string, NamedRule>();
  for (const name of names) rules.set(ruleKey(name), unknownRule(name, "army rule"));
  for (const listing of listingsFor(army)) {
    if (listing.kind !== "army rule" || !isFor(listing, sheet, army)) continue;
    const parts = sheet ? partsFor(listing, sheet.name, true) : partsOf(listing);
    if (parts.length > 0) rules.set(listing.key, ruleFrom(listing, parts));
    else rules.delete(listing.key);
  }
  return [...rules.values()];
}

/** The army whose rules a datasheet goes by: the one that it is in, unless it is an ally there. */
export function armyFor(sheet: Datasheet, army: Faction | undefined): Faction {
  return army?.root === sheet.faction.root ? army : sheet.faction;
}

function listAbilities(sheet: Datasheet, own: Faction): NamedRule[] {
  const listings = listingsFor(own).filter((listing) => isFor(listing, sheet, own));
  const ofArmy = listings.filter(({ kind }) => kind === "army rule").map(({ key }) => key);
  const gone = [...removedAbilitiesOf(sheet), ...armyRulesOf(own).map(({ name }) => name)].map(ruleKey);
  const listed = namedAbilitiesOf(sheet).filter((name) => ![...ofArmy, ...gone].includes(ruleKey(name)));
  const rules = new Map(listed.map((name) => [ruleKey(name), unknownRule(name, "ability")]));
  for (const listing of listings) {
    if (listing.kind !== "ability" || gone.includes(listing.key)) continue;
    const parts = partsFor(listing, sheet.name, rules.has(listing.key));
    if (parts.length > 0) rules.set(listing.key, ruleFrom(listing, parts));
    else if (listing.written === null) rules.delete(listing.key);
  }
  return [...rules.values()];
}

const abilities = new WeakMap<readonly UpdateFile[], Map<Datasheet, Map<Faction, readonly NamedRule[]>>>();

/** Every ability of a datasheet but its army's rules, and the core ones that the hand-written form has a key for. */
export function abilitiesOf(sheet: Datasheet, army: Faction = sheet.faction): readonly NamedRule[] {
  const own = armyFor(sheet, army);
  const bySheet = abilities.get(ownUpdates()) ?? new Map<Datasheet, Map<Faction, readonly NamedRule[]>>();
  const byArmy = bySheet.get(sheet) ?? new Map<Faction, readonly NamedRule[]>();
  const rules = byArmy.get(own) ?? listAbilities(sheet, own);
  abilities.set(ownUpdates(), bySheet.set(sheet, byArmy.set(own, rules)));
  return rules;
}

/** All that some rules give a transport in the keys of the hand-written form. */
export function keysOf(rules: readonly NamedRule[]): Keys {
  return Object.assign({}, ...rules.map(({ keys }) => keys));
}
