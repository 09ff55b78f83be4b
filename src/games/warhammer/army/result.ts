import type { RatedRide, Rating } from "./rating.ts";

/** What `army --json` prints, and `result.json` holds. */
export interface ArmyResult extends Omit<Rating, "faction" | "rides" | "sources"> {
  readonly format: 1;
  readonly rules: "11e";
  /** The data package's id. */
  readonly faction: string;
  readonly rides: readonly Omit<RatedRide, "scenario">[];
}

export function armyResult({ sources, ...rating }: Rating): ArmyResult {
  return {
    format: 1,
    rules: "11e",
    ...rating,
    faction: rating.faction.id,
    rides: rating.rides.map(({ scenario: _, ...ride }) => ride),
    notes: [...rating.notes, ...sources.notes],
  };
}
