import type { Unearned } from "../../core/game.ts";
import type { PlayResult } from "../../core/statistics/result.ts";
import { listed, namesOf } from "../../core/words/text.ts";
import { comparisonOf, type Study } from "../study.ts";
import type { Finding } from "./words.ts";

/** What keeps two plays, by their places in the file, from being a choice at most points of the sweep. */
function whyNoChoice(study: Study, a: number, b: number): string | undefined {
  const reasons = study.points.flatMap(({ plays }) => comparisonOf(study, plays[a], plays[b]).noChoice ?? []);
  return reasons.length * 2 > study.points.length ? reasons[0] : undefined;
}

/**
 * The sets of plays that a player could choose among, as places in the file. A play may be in several, and one that
 * is no alternative to any other is in none.
 */
export function choicesOf(study: Study): number[][] {
  const places = study.points[0].plays.map((_, place) => place);
  const choices: number[][] = [];
  for (const first of places) {
    if (choices.some((choice) => choice.includes(first))) continue;
    const choice = [first];
    for (const place of places) {
      if (place !== first && choice.every((member) => !whyNoChoice(study, member, place))) choice.push(place);
    }
    if (choice.length > 1) choices.push(choice.sort((a, b) => a - b));
  }
  return choices;
}

/** Says why the plays at `places` are not ranked against those of a choice. */
export function notRanked(study: Study, places: readonly number[], choice: readonly number[]): Finding {
  const { plays } = study.points[0];
  const reasons = places.map((place) => choice.map((member) => whyNoChoice(study, member, place)));
  const others = choice.filter((_, i) => reasons.some((each) => each[i]));
  const names = (some: readonly number[]): string => namesOf(some.map((place) => plays[place]));
  const what = listed([...new Set(reasons.flat())].filter((reason) => reason !== undefined));
  const differ = places.length > 1 ? "differ" : "differs";
  return {
    topic: "Not ranked",
    text: `${names(places)} ${differ} from ${names(others)} in ${what}, which no player chooses.`,
  };
}

/** A lead that may come from something left unplayed, and the first rival that it is held over. */
export interface UnearnedLead extends Unearned {
  readonly over: PlayResult;
}

/** A lead is earned if any of those who share it holds it fairly over every rival. */
export function unearnedLead(
  study: Study,
  leaders: readonly PlayResult[],
  rivals: readonly PlayResult[],
): UnearnedLead | undefined {
  const leads = leaders.map((leader) =>
    rivals
      .flatMap((over) => {
        const { unearned } = comparisonOf(study, leader, over);
        return unearned ? [{ ...unearned, over }] : [];
      })
      .at(0),
  );
  return leads.every(Boolean) ? leads[0] : undefined;
}

export function noCredit(leaders: readonly PlayResult[], { condition, advice }: Unearned): Finding {
  const gets = leaders.length > 1 ? "get" : "gets";
  return { topic: "Left unplayed", text: `${namesOf(leaders)} ${gets} no credit for a lead ${condition}. ${advice}` };
}
