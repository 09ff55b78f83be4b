import type { Unit } from "@alpaca-software/40kdc-data";
import type { Point } from "../../../../core/geometry/shape.ts";
import type { UpdateFile, WargearOption } from "../updates/form.ts";

export interface FactionRecord {
  readonly id: string;
  readonly name: string;
  readonly aliases: readonly string[];
  readonly parent?: string;
  readonly keywords: readonly string[];
  /** The names of its army rules. */
  readonly rules: readonly string[];
}

/** Enough of a datasheet to find it. */
export interface UnitRecord {
  readonly id: string;
  readonly name: string;
  readonly aliases?: readonly string[];
  readonly faction: string;
  readonly keywords: readonly string[];
  readonly factionKeywords: readonly string[];
  readonly least: number;
  readonly most: number;
  readonly combatPatrol?: true;
  readonly attachmentRole?: string;
}

/** An army with one of the keywords may include the datasheets. With no `faction`, they may be of any. */
export interface Pact {
  readonly keywords: readonly string[];
  readonly faction?: string;
  readonly units: readonly string[];
}

/** One profile of a weapon, as the hand-written form has it. */
export interface WeaponNumbers {
  readonly range: number | "melee";
  readonly attacks: number | string;
  readonly skill?: number;
  readonly strength: number | string;
  readonly ap: number;
  readonly damage: number | string;
  /** As a datasheet prints them: "Anti-Vehicle 4+", "Lethal Hits: non-Monster/Vehicle". */
  readonly abilities: readonly string[];
}

export interface WeaponRecord {
  readonly id: string;
  readonly name: string;
  readonly type: string;
  readonly profiles: readonly { readonly name: string; readonly numbers: WeaponNumbers }[];
}

export interface AbilityRecord {
  readonly id: string;
  readonly name: string;
}

/** One kind of model in a unit's composition. */
export interface Row {
  readonly name: string;
  readonly min: number;
  readonly max: number;
  readonly is_leader_model?: boolean;
  readonly profile_name?: string | null;
  readonly base_size_mm?: Unit["base_size_mm"];
  readonly default_weapon_ids?: readonly string[];
}

export type Tiers = NonNullable<Unit["points"]>;

/** The rest of a datasheet. */
export interface UnitDetails {
  readonly profiles: Unit["profiles"];
  readonly base: Unit["base_size_mm"];
  readonly points: Tiers;
  /** By the id of each army in which it costs something else. */
  readonly alliedPoints: Readonly<Record<string, Tiers>>;
  readonly weapons: readonly WeaponRecord[];
  readonly abilities: readonly AbilityRecord[];
  readonly options: readonly WargearOption[];
  readonly composition?: { readonly models: readonly Row[]; readonly tiers: readonly (readonly Row[])[] };
  readonly leads: readonly { readonly ids: readonly string[]; readonly keywords: readonly string[] }[];
}

/** A detachment's rules, Stratagems and enhancements, by name. */
export interface DetachmentRules {
  readonly rules: readonly string[];
  readonly stratagems: readonly string[];
  readonly enhancements: readonly { readonly name: string; readonly cost: number; readonly upgrade?: boolean }[];
}

export interface LayoutRecord {
  readonly id: string;
  readonly name: string;
  readonly deployment: string;
}

/** A layout in the hand-written form. */
export interface Battlefield {
  readonly name: string;
  readonly table: { readonly width: number; readonly depth: number };
  readonly terrain: readonly (
    | { wall: Point[]; thickness?: number; light?: true }
    | { impassable: Point[] }
    | { area: Point[] }
  )[];
  readonly objectives: readonly { readonly name: string; readonly area: Point[][] }[];
  /** The two deployment zones. */
  readonly zones: readonly Point[][];
}

/** The records that are read whole. Each is one file. */
export interface Lists {
  readonly factions: readonly FactionRecord[];
  readonly units: readonly UnitRecord[];
  readonly pacts: readonly Pact[];
  /** The names of each unit's weapons, in the order of `units`. */
  readonly weaponNames: readonly (readonly string[])[];
  /** Names by id, old ids included. */
  readonly wargear: Readonly<Record<string, string>>;
  readonly detachments: readonly { readonly id: string; readonly name: string; readonly faction: string }[];
  readonly detachmentRules: Readonly<Record<string, DetachmentRules>>;
  readonly layouts: readonly LayoutRecord[];
  readonly corrections: readonly UpdateFile[];
}

/** All that a scenario can need of the data package. Asked twice, it gives the same object. */
export interface Records {
  list<Name extends keyof Lists>(name: Name): Lists[Name];
  /** By the unit's id. */
  details(faction: string): Readonly<Record<string, UnitDetails>>;
  battlefield(layout: string): Battlefield;
}
