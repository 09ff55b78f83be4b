import { type Faction, findFaction } from "../factions.ts";
import { keyOf } from "../words.ts";
import type { Changes, UpdateFile } from "./form.ts";

/** One file's changes to one datasheet. */
export interface Update extends Omit<UpdateFile, "factions" | "rules"> {
  /** As the file has it. A chapter's entry for a datasheet that all chapters share sets only that chapter's price. */
  readonly faction: Faction;
  readonly changes: Changes;
}

/** Gives the updates to a datasheet, in the order in which they apply. */
export type Updates = (sheet: { readonly name: string; readonly faction: Faction }) => readonly Update[];

export function indexUpdates(files: readonly UpdateFile[]): Updates {
  const index = new Map<string, Update[]>();
  const keyFor = (faction: Faction, name: string): string => `${faction.root} ${keyOf(name)}`;
  for (const { factions = {}, rules: _, ...origin } of files) {
    for (const [factionName, sheets] of Object.entries(factions)) {
      const faction = findFaction(factionName);
      for (const [name, changes] of Object.entries(sheets)) {
        const key = keyFor(faction, name);
        index.set(key, [...(index.get(key) ?? []), { ...origin, faction, changes }]);
      }
    }
  }
  return ({ name, faction }) => index.get(keyFor(faction, name)) ?? [];
}

/** The last update that sets the field. */
export function lastToSet(updates: readonly Update[], field: keyof Changes): Update | undefined {
  return updates.findLast(({ changes }) => changes[field] !== undefined);
}

export function latest<Field extends keyof Changes>(updates: readonly Update[], field: Field): Changes[Field] {
  return lastToSet(updates, field)?.changes[field];
}

/** The last word on each name of a field that lists things by name. */
export function byName<Value>(
  lists: readonly (Readonly<Record<string, Value>> | undefined)[],
): Map<string, [string, Value]> {
  return new Map(lists.flatMap((list) => Object.entries(list ?? {})).map((entry) => [keyOf(entry[0]), entry]));
}

/** Lays `changes` over `fields`, for the given keys. A null removes the field. */
export function overlaid<Fields extends object>(fields: Fields, changes: object, keys: readonly string[]): Fields {
  const changed = Object.entries(changes).filter(([key]) => keys.includes(key));
  const entries = Object.entries({ ...fields, ...Object.fromEntries(changed) });
  return Object.fromEntries(entries.filter(([, value]) => value !== null && value !== undefined)) as Fields;
}

export function citation({ source, date }: Pick<Update, "source" | "date">): string {
  return date ? `${source} (${date})` : source;
}
