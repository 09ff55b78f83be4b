import type { z } from "zod";
import type { Path } from "../../../../scenario/bad-input.ts";
import { type Fault, faultsOf, refuseAny, within } from "../../../../scenario/refusal.ts";
import { readValue } from "../../../../scenario/tidy.ts";
import type { Datasheet } from "../datasheet.ts";
import { type Faction, findFaction } from "../factions.ts";
import { findDatasheet } from "../lookup.ts";

/** What names a datasheet in a scenario. */
export interface Named {
  readonly name?: string;
  readonly datasheet?: string;
  readonly faction?: string;
}

export function without<Fields extends object, Key extends string>(
  fields: Fields,
  keys: readonly Key[],
): Omit<Fields, Key> {
  const kept = Object.entries(fields).filter(([key, value]) => value !== undefined && !keys.includes(key as Key));
  return Object.fromEntries(kept) as Omit<Fields, Key>;
}

export function givenKeys(written: object): string[] {
  return Object.keys(without(written, []));
}

/** The data's fields that nothing written overrides. */
export function unwritten<Fields extends object>(data: Fields, written: object): Partial<Fields> {
  return without(data, givenKeys(written)) as Partial<Fields>;
}

/** The data's numbers, which are as a player would write them, read by the scenario's own fields. */
export function typed<Schema extends z.ZodType>(schema: Schema, data: object): z.output<Schema> {
  return readValue(schema, without(data, []));
}

export function factionOf({ faction }: Named): Faction | undefined {
  return faction === undefined ? undefined : within(["faction"], () => findFaction(faction));
}

export function sheetOf(written: Named, faction: Faction | undefined): Datasheet {
  const own = factionOf(written);
  return within(["datasheet"], () => findDatasheet(written.datasheet ?? "", own ?? faction));
}

/** Expands every item of a list, and refuses for all of their faults at once. */
export function expandEach<Item, Result>(
  items: readonly Item[],
  pathOf: (index: number) => Path,
  expand: (item: Item, index: number) => Result,
): Result[] {
  const faults: Fault[] = [];
  const expanded = items.flatMap((item, index) => {
    try {
      return [within(pathOf(index), () => expand(item, index))];
    } catch (error) {
      faults.push(...faultsOf(error));
      return [];
    }
  });
  refuseAny(faults);
  return expanded;
}
