import type { InputTable } from "../core/game.ts";
import type { Sources } from "./scenario.ts";

function distinct<T>(items: readonly T[]): T[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}

/** Gathers what several plays or sweep points looked up, saying each thing once. */
export function mergeSources(all: readonly Sources[]): Sources {
  const tables = new Map<string, InputTable>();
  for (const table of distinct(all.flatMap((sources) => sources.tables))) {
    const key = JSON.stringify([table.title, table.columns]);
    tables.set(key, { ...table, rows: distinct([...(tables.get(key)?.rows ?? []), ...table.rows]) });
  }
  return {
    versions: Object.fromEntries(all.flatMap(({ versions }) => Object.entries(versions))),
    tables: [...tables.values()],
    notes: distinct(all.flatMap(({ notes }) => notes)),
    estimates: distinct(all.flatMap(({ estimates = [] }) => estimates)),
  };
}
