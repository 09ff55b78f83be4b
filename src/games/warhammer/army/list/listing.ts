/** A line under a unit's first: one of its models, some wargear, or a remark. */
export interface Detail {
  readonly text: string;
  /** A line belongs to the nearest one above it that is less deep. */
  readonly depth: number;
  /** Only a roster says this outright. */
  readonly isModel?: boolean;
}

/** Another unit that an entry says it is attached to, or led by. */
export interface Link {
  readonly name: string;
  /** Which of several units of that name, counting from 1. */
  readonly ordinal?: number;
}

/** One unit as the list writes it. */
export interface Entry {
  readonly name: string;
  readonly count?: number;
  readonly points?: number;
  readonly line?: number;
  /** The wargear that follows the points on the same line. */
  inline?: string;
  readonly details: Detail[];
  readonly links: Link[];
  enhancement?: string;
  role?: "leader" | "bodyguard";
  /** Entries with the same number are one attached unit. */
  group?: number;
  /** Entries with the same number stand under a heading that the player named, and may be an attached unit. */
  readonly heading?: number;
}

export type Language = "French" | "German";

/** A list as it is written, before any name is looked up. */
export interface Listing {
  readonly title?: string;
  readonly factions: readonly string[];
  readonly detachments: readonly string[];
  /** The battle's points limit. */
  readonly limit?: number;
  /** What the list says that its units cost. */
  readonly total?: { readonly points: number; readonly line?: number };
  /** Absent for English. */
  readonly language?: Language;
  readonly entries: readonly Entry[];
}
