import type { Metric } from "../../core/game.ts";
import type { PlayResult, PointResult } from "../../core/statistics/result.ts";
import { metricValue } from "../../core/words/numbers.ts";
import { namesOf } from "../../core/words/text.ts";
import { differs } from "../study.ts";
import { type SweptKey, valueAt } from "../sweep.ts";
import { type Beats, standingOn } from "./judge.ts";

/** Neighbouring sweep points with the same answer. */
export interface Stretch {
  readonly from: PointResult;
  readonly to: PointResult;
  /** "Drive first is better" */
  readonly answer: string;
  /** The plays that beat some other there. */
  readonly leaders: readonly PlayResult[];
}

const MOST_STRETCHES = 5;

/** A bare number needs saying what it is. */
function labelFor({ label, unit }: SweptKey): string {
  return unit ? "" : `${label} `;
}

function answerAt({ plays }: PointResult, metric: Metric, beats: Beats): Pick<Stretch, "answer" | "leaders"> {
  const { leaders, beaten } = standingOn(metric, plays, beats);
  if (beaten.length === 0)
    return { answer: `the plays are ${differs(plays, metric) ? "too close to call" : "level"}`, leaders: [] };
  const names = namesOf(plays.filter((play) => leaders.includes(play)));
  return {
    answer: leaders.length > 1 ? `${names} share the lead` : `${names} is ${plays.length > 2 ? "best" : "better"}`,
    leaders,
  };
}

export function stretchesOf(points: readonly PointResult[], metric: Metric, beats: Beats): Stretch[] {
  const stretches: Stretch[] = [];
  for (const point of points) {
    const next = { from: point, to: point, ...answerAt(point, metric, beats) };
    const last = stretches.at(-1);
    const bothUndecided = last?.leaders.length === 0 && next.leaders.length === 0;
    if (last?.answer === next.answer) stretches[stretches.length - 1] = { ...last, to: point };
    else if (bothUndecided)
      stretches[stretches.length - 1] = { ...last, to: point, answer: "the plays are too close to call" };
    else stretches.push(next);
  }
  return stretches;
}

/** "Drive first is better at 15 inches and beyond". It names only values that were run. */
export function stretchText(key: SweptKey, stretches: readonly Stretch[], stretch: Stretch): string {
  const [from, to] = [valueAt(key, stretch.from), valueAt(key, stretch.to)];
  const of = labelFor(key);
  if (stretches.length === 1) return `${stretch.answer} throughout`;
  if (stretch.from === stretch.to) return `${stretch.answer} at ${of}${from}`;
  if (stretch === stretches[0]) return `${stretch.answer} up to ${of}${to}`;
  if (stretch === stretches.at(-1)) return `${stretch.answer} at ${of}${from} and beyond`;
  return `${stretch.answer} from ${of}${valueAt({ ...key, unit: undefined }, stretch.from)} to ${to}`;
}

export function stretchesText(key: SweptKey, stretches: readonly Stretch[]): string {
  const shown = stretches.length > MOST_STRETCHES ? stretches.filter(({ leaders }) => leaders.length > 0) : stretches;
  const clauses = shown.slice(0, MOST_STRETCHES).map((stretch) => stretchText(key, stretches, stretch));
  const rest = shown.length > MOST_STRETCHES ? "; the lead changes again after that" : "";
  return clauses.join("; ") + (rest || (shown === stretches ? "" : "; elsewhere the plays are too close to call"));
}

/** Where a chance passes one half, between the nearest points whose intervals are clear of it. */
function evenOdds(key: SweptKey, points: readonly PointResult[], id: string): string {
  const sides = points.flatMap((point) => {
    const { low, high } = point.plays[0].metrics[id];
    return low > 0.5 || high < 0.5 ? [{ point, isAbove: low > 0.5 }] : [];
  });
  const turns = sides.flatMap((side, i) => (i > 0 && side.isAbove !== sides[i - 1].isAbove ? [i] : []));
  if (turns.length !== 1) return "";
  const [before, after] = [sides[turns[0] - 1], sides[turns[0]]];
  const where = before.isAbove ? `up to ${valueAt(key, before.point)}` : `from ${valueAt(key, after.point)}`;
  return `, and is better than even ${where}`;
}

/** A lone play along a swept number: "falls from 97.2% at 13 inches to 0% at 21 inches". */
export function trendText(key: SweptKey, points: readonly PointResult[], metric: Metric, beats: Beats): string {
  const meanAt = (point: PointResult): number => point.plays[0].metrics[metric.id].mean;
  const textAt = (point: PointResult): string => metricValue(metric, meanAt(point));
  const between = (from: PointResult, to: PointResult): string =>
    `from ${textAt(from)} at ${labelFor(key)}${valueAt(key, from)} to ${textAt(to)} at ${valueAt(key, to)}`;
  const exceeds = (a: PointResult, b: PointResult): boolean =>
    beats(a.plays[0], b.plays[0], { ...metric, better: "higher" });
  const ranked = points.toSorted((a, b) => meanAt(a) - meanAt(b));
  const [least, most, first, last] = [ranked[0], ranked[ranked.length - 1], points[0], points[points.length - 1]];
  if (meanAt(least) === meanAt(most)) return `stays at ${textAt(first)}`;
  if (!exceeds(most, least)) return `stays within the noise, from ${textAt(least)} to ${textAt(most)}`;
  const odds = metric.kind === "yesNo" ? evenOdds(key, points, metric.id) : "";
  if (!exceeds(most, first) && !exceeds(last, least)) return `falls ${between(first, last)}${odds}`;
  if (!exceeds(most, last) && !exceeds(first, least)) return `rises ${between(first, last)}${odds}`;
  return `ranges ${between(least, most)}${odds}`;
}
