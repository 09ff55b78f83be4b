import type { Metric, Unearned } from "../../core/game.ts";
import type { PlayResult, PointResult } from "../../core/statistics/result.ts";
import { comparisonOf, type Study } from "../study.ts";
import { type SweptKey, valueAt } from "../sweep.ts";
import { unearnedLead } from "./choices.ts";
import { type Beats, isLevel, standingOn } from "./judge.ts";
import { namedAre } from "./words.ts";

/** Who leads on one metric at one sweep point. */
export interface Answer {
  /** "Drive first is better" */
  readonly answer: string;
  /** The plays that beat some other there. */
  readonly leaders: readonly PlayResult[];
  readonly unearned?: Unearned;
}

/** Neighbouring sweep points with the same answer. */
export interface Stretch extends Answer {
  readonly points: readonly PointResult[];
}

const MOST_STRETCHES = 5;
const TOO_CLOSE = "the plays are too close to call";
const LEVEL = "the plays are level";

/** A bare number needs saying what it is. */
export function labelFor({ label, unit }: SweptKey): string {
  return unit ? "" : `${label} `;
}

function answerAt(study: Study, { plays }: PointResult, metric: Metric, beats: Beats): Answer {
  const { leaders: ranked, beaten } = standingOn(metric, plays, beats);
  if (beaten.length === 0) return { answer: isLevel(study, plays, metric) ? LEVEL : TOO_CLOSE, leaders: [] };
  const leaders = plays.filter((play) => ranked.includes(play));
  const { noChoice } = beaten.map((play) => comparisonOf(study, leaders[0], play)).find((each) => each.noChoice) ?? {};
  if (noChoice) return { answer: `the plays differ in ${noChoice}`, leaders: [] };
  const unearned = unearnedLead(study, leaders, beaten);
  const place = unearned ? "ahead" : leaders.length > 1 ? "joint best" : plays.length > 2 ? "best" : "better";
  return { answer: `${namedAre(leaders)} ${place}`, leaders, unearned };
}

export function stretchesOf(study: Study, points: readonly PointResult[], metric: Metric, beats: Beats): Stretch[] {
  const stretches: (Answer & { answer: string; points: PointResult[] })[] = [];
  for (const point of points) {
    const next = answerAt(study, point, metric, beats);
    const last = stretches.at(-1);
    if (last?.answer === next.answer) last.points.push(point);
    else if (last && [last, next].every(({ answer }) => answer === TOO_CLOSE || answer === LEVEL))
      Object.assign(last, { answer: TOO_CLOSE }).points.push(point);
    else stretches.push({ ...next, points: [point] });
  }
  return stretches;
}

/** "at 15 inches and beyond". It names only values that were run. */
export function whereOf(key: SweptKey, stretches: readonly Stretch[], stretch: Stretch): string {
  if (stretches.length === 1) return "throughout";
  const [first, last] = [stretch.points[0], stretch.points[stretch.points.length - 1]];
  const [from, to, of] = [valueAt(key, first), valueAt(key, last), labelFor(key)];
  if (first === last) return `at ${of}${from}`;
  if (stretch === stretches[0]) return `up to ${of}${to}`;
  if (stretch === stretches.at(-1)) return `at ${of}${from} and beyond`;
  return `from ${of}${valueAt({ ...key, unit: undefined }, first)} to ${to}`;
}

export function onlyWith({ unearned }: Answer): string {
  return unearned ? `, but only ${unearned.condition}` : "";
}

export function stretchesText(key: SweptKey, stretches: readonly Stretch[]): string {
  const shown = stretches.length > MOST_STRETCHES ? stretches.filter(({ leaders }) => leaders.length > 0) : stretches;
  const clauses = shown
    .slice(0, MOST_STRETCHES)
    .map((stretch) => `${stretch.answer} ${whereOf(key, stretches, stretch)}${onlyWith(stretch)}`);
  if (shown.length > MOST_STRETCHES) return `${clauses.join("; ")}; the lead changes again after that`;
  return [...clauses, ...(shown === stretches ? [] : ["elsewhere no play leads"])].join("; ");
}
