import type { Metric } from "../core/game.ts";
import type { PlayResult, Result } from "../core/statistics/result.ts";
import { counted, namesOf } from "../core/words/text.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { differs, everHappens, narrowedTo, type Study, studyOf } from "./study.ts";
import { choicesOf, notRanked } from "./verdict/choices.ts";
import { rankingOf } from "./verdict/comparison.ts";
import { contrastOf } from "./verdict/contrast.ts";
import { type Beats, frontRunners, judgeOf, type Outcome, separates, weighedMetrics } from "./verdict/judge.ts";
import { sweepRankingOf } from "./verdict/sweep-verdict.ts";
import { trendsOf } from "./verdict/trends.ts";
import { clauseOf, inALine, joined, type Words } from "./verdict/words.ts";

export type { Finding } from "./verdict/words.ts";

/** The answer in words. All of it is plain text, and may hold names from the scenario. */
export interface Verdict extends Words {
  /** To paste into a chat: "Charge now makes the charge 28% of the time and loses nothing; …" */
  readonly sentence: string;
  /** How the plays of the first choice compare; absent with a sweep, or if none is ranked. */
  readonly outcome?: Outcome;
  /** The first reward and the first risk that tell the plays apart, or failing that the first that ever happen. */
  readonly reward?: Metric;
  readonly risk?: Metric;
}

const MOST_IN_A_SENTENCE = 5;
const MOST_CHOICES = 4;

function leadOf(study: Study, role: Metric["role"], beats: Beats): Metric | undefined {
  const metrics = weighedMetrics(study).filter((metric) => metric.role === role);
  return (
    metrics.find((metric) => study.points.some(({ plays }) => separates(metric, plays, beats))) ??
    metrics.find((metric) => differs(study.plays, metric)) ??
    metrics.find((metric) => everHappens(study.plays, metric))
  );
}

function sentenceOf(study: Study, first: readonly PlayResult[]): string {
  const { plays } = study;
  const told = [...new Set([...first, ...plays])].slice(0, MOST_IN_A_SENTENCE);
  const clauses = plays.filter((play) => told.includes(play)).map((play) => clauseOf(study, play, plays));
  const rest = plays.length > told.length ? ` (${counted(plays.length - told.length, "more play")} not listed)` : "";
  return `${clauses.join("; ")}${rest}.`;
}

function ranked(study: Study, choice: readonly number[], beats: Beats): Words & Pick<Verdict, "outcome"> {
  const own = narrowedTo(study, choice);
  if (!study.result.points) return rankingOf(own, own.plays, beats);
  const words = sweepRankingOf(own, beats);
  if (own.plays.length === study.plays.length) return words;
  return { ...words, headline: `${words.headline} (of ${namesOf(own.points[0].plays)})` };
}

function described(study: Study, places: readonly number[], beats: Beats): Words {
  const own = narrowedTo(study, places);
  if (study.result.points) return trendsOf(own, beats);
  if (places.length > 1) return contrastOf(own, own.plays, beats);
  return {
    headline: clauseOf(study, own.plays[0], own.plays),
    findings: [],
    metrics: study.metrics.filter(({ tell }) => tell),
  };
}

/** Ranks the plays that are a choice, and says of the others only what differs. */
function wordsOf(study: Study, beats: Beats): Words & Pick<Verdict, "outcome"> {
  const places = study.points[0].plays.map((_, place) => place);
  const all = choicesOf(study);
  if (all.length === 0) {
    const words = described(study, places, beats);
    return places.length > 1
      ? { ...words, findings: [...words.findings, notRanked(study, places.slice(1), [0])] }
      : words;
  }
  const choices = all.slice(0, MOST_CHOICES);
  const rankings = choices.map((choice) => ranked(study, choice, beats));
  const [[base]] = choices;
  const apart = places.filter((place) => !choices[0].includes(place));
  if (apart.length === 0) return rankings[0];

  const { headline, findings, metrics } = joined(rankings);
  const unranked = apart.filter((place) => !choices.some((choice) => choice.includes(place)));
  const why = notRanked(study, apart, choices[0]);
  const rest =
    unranked.length > 0 ? described(study, study.result.points ? unranked : [base, ...unranked], beats) : undefined;
  return {
    headline,
    findings: [...findings, rest ? { ...why, text: `${why.text} ${rest.headline}.` } : why],
    metrics: [...new Set([...metrics, ...(rest?.metrics ?? [])])],
    outcome: rankings[0].outcome,
  };
}

/** Its metrics are the study's own objects. */
export function verdictOn(study: Study): Verdict {
  const beats = judgeOf(study);
  const words = wordsOf(study, beats);
  const sentence = study.result.points
    ? words.findings.map(inALine).join(" ")
    : sentenceOf(study, words.outcome ? frontRunners(words.outcome) : []);
  return { ...words, sentence, reward: leadOf(study, "reward", beats), risk: leadOf(study, "risk", beats) };
}

export function verdictOf(scenario: Scenario, result: Result): Verdict {
  return verdictOn(studyOf(scenario, result));
}
