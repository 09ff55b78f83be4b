import type { Result } from "../core/statistics/result.ts";
import type { Story } from "../core/story.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { featuredPoint, studyOf } from "./study.ts";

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

export function storiesWanted(scenario: Scenario, result: Result): StoryWanted[] {
  const study = studyOf(scenario, result);
  const point = featuredPoint(study);
  return study.points[point].plays
    .slice(0, MOST_PLAYS_DRAWN)
    .flatMap(({ name, examples }) =>
      [...new Set(Object.values(examples))].map((trial) => ({ point, play: name, trial })),
    );
}
