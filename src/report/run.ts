import type { PointResult, Result } from "../core/statistics/result.ts";
import type { Story } from "../core/story.ts";
import type { Scenario } from "../scenario/scenario.ts";

/** Everything that a report is made from. */
export interface Run {
  readonly scenario: Scenario;
  readonly result: Result;
  /** The trials that `storiesWanted` names, replayed with scenes. Those left out are not drawn. */
  readonly stories: readonly Story[];
  /** The command line that gives the same result. */
  readonly command: string;
}

/** Options for `replayTrial`. */
export interface StoryWanted {
  readonly point: number;
  readonly play: string;
  readonly trial: number;
}

/** Each map costs a replay and a screenful, so only the first plays get them. */
export const MOST_PLAYS_DRAWN: number = 12;

/** A run with no sweep is one point. */
export function pointsOf(result: Result): readonly PointResult[] {
  return result.points ?? [{ values: {}, plays: result.plays ?? [] }];
}

/** The sweep point whose maps and inputs are shown: where most die for lack of room, or else the middle one. */
export function featuredPoint(result: Result): number {
  const cramped = pointsOf(result).map(({ plays }) =>
    plays.reduce((sum, play) => sum + (play.lossesByCause?.noRoom ?? 0), 0),
  );
  const most = Math.max(...cramped);
  return most > 0 ? cramped.indexOf(most) : Math.floor((cramped.length - 1) / 2);
}

export function storiesWanted(result: Result): StoryWanted[] {
  const point = featuredPoint(result);
  return pointsOf(result)
    [point].plays.slice(0, MOST_PLAYS_DRAWN)
    .flatMap(({ name, examples }) =>
      [...new Set(Object.values(examples))].map((trial) => ({ point, play: name, trial })),
    );
}
