import type { RatedRide, Rating } from "./rating.ts";
import { weighed } from "./verdict.ts";

/** What `army --json` prints, and `result.json` holds. */
export interface ArmyResult extends Omit<Rating, "faction" | "rides" | "sources"> {
  readonly format: 1;
  readonly rules: "11e";
  /** The data package's id. */
  readonly faction: string;
  readonly rides: readonly Omit<RatedRide, "scenario">[];
  /** What the plan weighed and what it did not, in sentences. */
  readonly weighed: readonly string[];
}

export function armyResult(whole: Rating): ArmyResult {
  const { sources, ...rating } = whole;
  return {
    format: 1,
    rules: "11e",
    ...rating,
    faction: rating.faction.id,
    rides: rating.rides.map(({ scenario: _, ...ride }) => ride),
    notes: [...rating.notes, ...sources.notes],
    weighed: weighed(whole),
  };
}
