import type { Figure } from "../core/figure.ts";
import type { Result } from "../core/statistics/result.ts";
import type { Story } from "../core/story.ts";
import type { Scenario } from "../scenario/scenario.ts";
import type { Block } from "./blocks.ts";
import type { ChartChoices } from "./options.ts";
import { featuredPoint, type Study, studyOf } from "./study.ts";
import type { Verdict } from "./verdict.ts";

/** What an analysis puts at the head of a run's report, in place of the usual verdict. */
export interface Preface {
  readonly study: Study;
  readonly verdict: Verdict;
  /** Follows the verdict where there is little room, and `full` on a page. */
  readonly brief: readonly Block[];
  readonly full: readonly Block[];
  /** The pictures in `full`. */
  readonly figures: readonly Figure[];
}

/** Everything that a report is made from. */
export interface Run {
  readonly scenario: Scenario;
  readonly result: Result;
  /** The trials that `storiesWanted` names, replayed with scenes. Those left out are not drawn. */
  readonly stories: readonly Story[];
  /** The command line that gives the same result. */
  readonly command: string;
  readonly preface?: Preface;
  readonly choices?: ChartChoices;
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
