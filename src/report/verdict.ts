import type { Metric } from "../core/game.ts";
import type { PlayResult, Result } from "../core/statistics/result.ts";
import { counted, namesOf } from "../core/words/text.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { differs, everHappens, type Study, studyOf } from "./study.ts";
import { findingsOf, headlineOf } from "./verdict/comparison.ts";
import {
  type Beats,
  judgeOf,
  type Outcome,
  outcomeOf,
  standingOn,
  tieBreakers,
  weighedMetrics,
} from "./verdict/judge.ts";
import { sweepWords } from "./verdict/sweep-verdict.ts";

/** The answer in words. All of it is plain text, and may hold names from the scenario. */
export interface Verdict {
  /** "Drive first comes out better, but spends another turn" */
  readonly headline: string;
  /** To paste into a chat: "Charge now makes the charge 28% of the time and loses nothing; …" */
  readonly sentence: string;
  /** Who is better on what, by how much, and at what cost. */
  readonly findings: readonly Finding[];
  /** How the plays compare; absent with one play or a sweep. */
  readonly outcome?: Outcome;
  /** The first reward and the first risk that tell the plays apart, or failing that the first that ever happen. */
  readonly reward?: Metric;
  readonly risk?: Metric;
}

export interface Finding {
  /** "Charge made" */
  readonly topic: string;
  /** "Drive first is better: 72.2% against 27.8% for Charge now." */
  readonly text: string;
}

const MOST_IN_A_SENTENCE = 5;

function separates({ points }: Study, metric: Metric, beats: Beats): boolean {
  return points.some(({ plays }) => standingOn(metric, plays, beats).beaten.length > 0);
}

function leadOf(study: Study, role: Metric["role"], beats: Beats): Metric | undefined {
  const metrics = weighedMetrics(study).filter((metric) => metric.role === role);
  return (
    metrics.find((metric) => separates(study, metric, beats)) ??
    metrics.find((metric) => differs(study.plays, metric)) ??
    metrics.find((metric) => everHappens(study.plays, metric))
  );
}

function frontRunners(outcome: Outcome): readonly PlayResult[] {
  if (outcome.kind === "tradeOff") return outcome.sides.map(({ plays }) => plays[0]);
  return outcome.kind === "winner" ? [outcome.play] : outcome.plays;
}

function clauseOf({ game, plays }: Study, play: PlayResult): string {
  return `${namesOf([play])} ${game.summarise(play, plays)}`;
}

function sentenceOf(study: Study, outcome?: Outcome): string {
  const { plays } = study;
  const told = [...new Set([...(outcome ? frontRunners(outcome) : []), ...plays])].slice(0, MOST_IN_A_SENTENCE);
  const clauses = plays.filter((play) => told.includes(play)).map((play) => clauseOf(study, play));
  const rest = plays.length > told.length ? ` (${counted(plays.length - told.length, "more play")} not listed)` : "";
  return `${clauses.join("; ")}${rest}.`;
}

/** The plays of a file that gives none are one event seen at several moments, so there is no choice to make. */
function hasDefaultPlays({ game, plays }: Study): boolean {
  const defaults = game.reader.defaultPlays ?? [];
  return defaults.length === plays.length && defaults.every(({ name }, i) => name === plays[i].name);
}

export function verdictOf(scenario: Scenario, result: Result): Verdict {
  const study = studyOf(scenario, result);
  const beats = judgeOf(study);
  const [reward, risk] = [leadOf(study, "reward", beats), leadOf(study, "risk", beats)];
  const { plays } = study;
  if (result.points) {
    const leads = [reward, risk].filter((metric) => metric !== undefined).filter((metric) => differs(plays, metric));
    const decides = (metric: Metric): boolean => separates(study, metric, beats);
    const tieBreaker = leads.some(decides) ? [] : tieBreakers(study).filter(decides).slice(0, 1);
    return { ...sweepWords(study, [...leads, ...tieBreaker], beats), reward, risk };
  }
  if (plays.length === 1) {
    const sentence = sentenceOf(study);
    return { headline: sentence.slice(0, -1), sentence, findings: [], reward, risk };
  }
  const outcome = outcomeOf(study, plays, beats);
  const headline = hasDefaultPlays(study) ? clauseOf(study, plays[0]) : headlineOf(study, outcome, plays, beats);
  const findings = findingsOf(study, outcome, plays, beats);
  return { headline, sentence: sentenceOf(study, outcome), findings, outcome, reward, risk };
}

/** Whether the sentence says anything that the headline and the findings do not. */
export function addsToFindings({ outcome }: Verdict): boolean {
  return outcome !== undefined;
}
