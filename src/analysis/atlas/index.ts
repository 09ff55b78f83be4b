import type { AtlasOptions, AtlasResult, Entry } from "./atlas.ts";

export type { AtlasOptions, AtlasResult };

/** Rates every legal ride in the data, or a faction's. The datasheets load only when it is called. Throws `BadOption`. */
export async function rateAtlas(options: AtlasOptions): Promise<AtlasResult> {
  const { atlasLoads, atlasOf, rateLoads } = await import("./atlas.ts");
  const loads = atlasLoads(options.faction);
  const entries: Entry[] = [];
  await rateLoads(loads, options, (entry) => entries.push(entry));
  return atlasOf(loads, entries, options).result;
}
