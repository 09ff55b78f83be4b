import { factions } from "@alpaca-software/40kdc-data";
import { quoted, suggestion } from "../../../scenario/names.ts";
import { refuse } from "../../../scenario/refusal.ts";
import { FACTION_NICKNAMES } from "./data/corrections.ts";
import { stemsOf } from "./words.ts";

export interface Faction {
  readonly id: string;
  /** As players say it: "Space Marines". */
  readonly name: string;
  /** The faction that holds its datasheets: a chapter's parent, or else itself. */
  readonly root: string;
  readonly keywords: readonly string[];
}

export const FACTIONS: readonly Faction[] = factions.all.map(({ raw }) => ({
  id: raw.id,
  name: raw.aliases?.[0] ?? raw.name,
  root: raw.parent_faction_id ?? raw.id,
  keywords: raw.keywords ?? [],
}));

const byName = new Map(
  factions.all.flatMap(({ raw }, index) =>
    [raw.id, raw.name, ...(raw.aliases ?? []), ...(FACTION_NICKNAMES[raw.id] ?? [])].map((name): [string, Faction] => [
      stemsOf(name).join(""),
      FACTIONS[index],
    ]),
  ),
);

export function factionNamed(name: string): Faction | undefined {
  return byName.get(stemsOf(name).join(""));
}

export function findFaction(name: string): Faction {
  const names = FACTIONS.map((faction) => faction.name);
  return factionNamed(name) ?? refuse([], `No faction is called ${quoted(name)}. ${suggestion(name, names)}`);
}
