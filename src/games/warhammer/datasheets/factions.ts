import { quoted, suggestion } from "../../../scenario/names.ts";
import { refuse } from "../../../scenario/refusal.ts";
import { records } from "./records/stored.ts";
import { stemsOf } from "./words.ts";

/** What players call factions, beside the data's own names. */
export const NICKNAMES: Readonly<Record<string, readonly string[]>> = {
  "adepta-sororitas": ["Sisters of Battle", "Sisters", "Sororitas"],
  "adeptus-astartes": ["Marines", "Astartes"],
  "adeptus-custodes": ["Custodes"],
  "adeptus-mechanicus": ["AdMech", "Mechanicus"],
  aeldari: ["Eldar", "Craftworlds", "Asuryani", "Harlequins", "Ynnari"],
  "astra-militarum": ["Imperial Guard", "Guard"],
  "chaos-daemons": ["Daemons", "Legiones Daemonica"],
  "chaos-space-marines": ["CSM", "Heretic Astartes"],
  drukhari: ["Dark Eldar"],
  "genestealer-cults": ["GSC"],
  "leagues-of-votann": ["Votann"],
  "tau-empire": ["Tau"],
};

export interface Faction {
  readonly id: string;
  /** As players say it: "Space Marines". */
  readonly name: string;
  /** The faction that holds its datasheets: a chapter's parent, or else itself. */
  readonly root: string;
  readonly keywords: readonly string[];
}

export const FACTIONS: readonly Faction[] = records.list("factions").map((raw) => ({
  id: raw.id,
  name: raw.aliases[0] ?? raw.name,
  root: raw.parent ?? raw.id,
  keywords: raw.keywords,
}));

const byName = new Map(
  records
    .list("factions")
    .flatMap((raw, index) =>
      [raw.id, raw.name, ...raw.aliases, ...(NICKNAMES[raw.id] ?? [])].map((name): [string, Faction] => [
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
