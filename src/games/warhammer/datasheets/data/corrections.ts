export interface ModelCorrection {
  /** The profile that the model really has. */
  readonly profile?: string;
  /** An estimate, where the data gives every model of a mixed unit the same base. */
  readonly base?: string;
  /** Slots in any transport. */
  readonly slots?: number;
  /** Keywords that the data gives the whole unit, and that this model lacks. */
  readonly lacks?: readonly string[];
}

const gravisVeteran: ModelCorrection = { base: "40mm", slots: 2 };

/** By datasheet id, then model name. `*` is every model of the datasheet. */
export const MODEL_CORRECTIONS: Readonly<Record<string, Readonly<Record<string, ModelCorrection>>>> = {
  "aquila-kill-team": { "*": { lacks: ["Gravis"] }, "Gravis Veteran": gravisVeteran },
  "wolf-guard-headtakers": { "Hunting Wolves": { lacks: ["Infantry"] }, "Wolf Guard Headtaker": { lacks: ["Beasts"] } },
  "decimus-kill-team": { "*": { lacks: ["Gravis"] }, "Gravis Veteran": gravisVeteran },
  "cadian-heavy-weapons-squad": { "*": { slots: 2 } },
  "catachan-heavy-weapons-squad": { "*": { slots: 2 } },
  "krieg-heavy-weapons-squad": { "Heavy Weapons Gunner": { slots: 2 } },
  "logan-grimnar": { "*": { slots: 4 } },
  "crusader-squad": { Initiate: { base: "32mm" }, Neophyte: { base: "28.5mm" } },
  "wolf-scouts": { "Wolf Scout": { base: "32mm" }, "Wolf Scout Pack Leader": { base: "32mm" } },
  "talonstrike-kill-team": { "Kill Team Sergeant with Jump Pack": { profile: "Kill Team Intercessor with Jump Pack" } },
  "dark-commune": { Mindwitch: { profile: "Blessed Blade" }, Iconarch: { profile: "Blessed Blade" } },
};

/** Keywords that the data leaves off, by datasheet id. */
export const MISSING_KEYWORDS: Readonly<Record<string, readonly string[]>> = {
  "kayvaan-shrike": ["Character"],
  "librarian-in-terminator-armour": ["Character"],
};

/** A leader with one of these rides in whatever takes its unit. The data says so of only one of them. */
export const RIDE_WITH_UNIT: readonly string[] = ["Inquisitor"];

/** The data gives a flying base a placeholder size. */
export const FLYING_BASES: Readonly<Record<string, string>> = { small: "32mm", large: "60mm" };

/** What players call factions, beside the data's own names. */
export const FACTION_NICKNAMES: Readonly<Record<string, readonly string[]>> = {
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
