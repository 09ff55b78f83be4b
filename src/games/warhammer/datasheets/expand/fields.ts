import { isMapping } from "../../../../scenario/document.ts";
import { type Field, name as nameField } from "../../../../scenario/fields.ts";
import { fold } from "../../../../scenario/names.ts";
import { within } from "../../../../scenario/refusal.ts";
import { readValue } from "../../../../scenario/tidy.ts";
import type { Datasheet } from "../datasheet.ts";
import { type Faction, findFaction } from "../factions.ts";
import { findDatasheet } from "../lookup.ts";

/** One mapping of a tidy scenario. Its keys are in their usual spelling, and its values are as typed. */
export type Fields = Readonly<Record<string, unknown>>;

/** A play that removes any other field gets the data's value back, since a unit cannot do without one. */
const REMOVABLE =
  /^(invulnerable|feelNoPain(Mortal)?|chargeAfter|(charge|advance)(Reroll|Bonus)|hover|carries|deadlyDemise|(assault|shock)Disembark|deepStrike|arrivesFrom|abilities)$/;

export function isGiven(value: unknown): boolean {
  return value !== undefined && value !== null;
}

export function mappings(value: unknown): Fields[] {
  return Array.isArray(value) ? value.filter(isMapping) : [];
}

/** Also drops the nulls that a play's `with` leaves. */
export function without(fields: Fields, keys: readonly string[]): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([key, value]) => isGiven(value) && !keys.includes(key)));
}

export function overrides(written: Fields, key: string): boolean {
  return isGiven(written[key]) || (written[key] === null && REMOVABLE.test(key));
}

/** The data's fields that nothing written overrides. */
export function unwritten(data: Fields, written: Fields): Fields {
  return without(
    data,
    Object.keys(written).filter((key) => overrides(written, key)),
  );
}

export function read<T>(written: Fields, key: string, field: Field<T>): T | undefined {
  return isGiven(written[key]) ? within([key], () => readValue(field, written[key])) : undefined;
}

export function texts(value: unknown): string[] {
  return isGiven(value) ? [value].flat().map(String) : [];
}

export function factionOf(written: Fields): Faction | undefined {
  const name = read(written, "faction", nameField);
  return name === undefined ? undefined : within(["faction"], () => findFaction(name));
}

export function datasheetNameOf(written: Fields): string {
  return read(written, "datasheet", nameField) ?? "";
}

export function sheetOf(written: Fields, faction: Faction | undefined): Datasheet {
  const [name, own] = [datasheetNameOf(written), factionOf(written)];
  return within(["datasheet"], () => findDatasheet(name, own ?? faction));
}

/** An entry with no name takes its datasheet's, as written, and repeats are numbered: "Boyz", "Boyz 2". */
export function namesOf(entries: readonly Fields[]): string[] {
  const taken = new Set(entries.flatMap(({ name }) => texts(name).map(fold)));
  return entries.map(({ name, datasheet }) => {
    if (isGiven(name) || !isGiven(datasheet)) return String(name ?? "");
    let free = String(datasheet);
    for (let copy = 2; taken.has(fold(free)); copy++) free = `${datasheet} ${copy}`;
    taken.add(fold(free));
    return free;
  });
}
