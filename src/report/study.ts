import type { Comparison, Game, Metric } from "../core/game.ts";
import type { PlayResult, PointResult, Result } from "../core/statistics/result.ts";
import { counted, listed } from "../core/words/text.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { pointLabel, sweptKeys } from "./sweep.ts";

/** A result together with what its game says about it. */
export interface Study {
  readonly scenario: Scenario;
  readonly result: Result;
  readonly game: Game;
  readonly points: readonly PointResult[];
  /** Every play of every point. */
  readonly plays: readonly PlayResult[];
  /** The metrics that every play has. */
  readonly metrics: readonly Metric[];
  /** What the game's engine started from, for each of `plays`. */
  readonly written: ReadonlyMap<PlayResult, unknown>;
}

/** Means of the same fractional values can differ by a rounding error. */
export const ROUNDING: number = 1e-9;

/** A run with no sweep is one point. */
export function pointsOf(result: Result): readonly PointResult[] {
  return result.points ?? [{ values: {}, plays: result.plays ?? [] }];
}

export function studyOf(scenario: Scenario, result: Result): Study {
  const { game } = scenario;
  const points = pointsOf(result);
  const plays = points.flatMap((point) => point.plays);
  const played = points.flatMap((point, at) =>
    point.plays.map((result, i) => ({ result, play: scenario.points[at].plays[i].play })),
  );
  const metrics = (game.metricsFor?.(played) ?? game.metrics).filter(({ id }) =>
    plays.every((play) => id in play.metrics),
  );
  const written = new Map(played.map(({ result, play }) => [result, play]));
  return { scenario, result, game, points, plays, metrics, written };
}

/** The study of only some of the plays, by their places in the file. */
export function narrowedTo(study: Study, places: readonly number[]): Study {
  const points = study.points.map((point) => ({ ...point, plays: places.map((place) => point.plays[place]) }));
  return { ...study, points, plays: points.flatMap((point) => point.plays) };
}

export function comparisonOf({ game, written }: Study, play: PlayResult, rival: PlayResult): Comparison {
  return game.compare?.(written.get(play), written.get(rival)) ?? {};
}

/** The sweep point whose maps and inputs are shown: the one of most interest to the game, or else the middle one. */
export function featuredPoint({ game, points }: Study): number {
  const interest = points.map(({ plays }) =>
    plays.reduce((sum, play) => sum + (game.figures?.interestIn(play) ?? 0), 0),
  );
  const most = Math.max(...interest);
  return most > 0 ? interest.indexOf(most) : Math.floor((points.length - 1) / 2);
}

/** "At one point of the sweep: gap to Screen 14 inches, 11e." Empty without a sweep. */
export function featuredWords(study: Study): string {
  const label = pointLabel(sweptKeys(study), study.points[featuredPoint(study)]);
  return label && `At one point of the sweep: ${label}.`;
}

export function everHappens(plays: readonly PlayResult[], { id }: Metric): boolean {
  return plays.some((play) => play.metrics[id].mean !== 0);
}

export function differs(plays: readonly PlayResult[], { id }: Metric): boolean {
  return plays.some((play) => Math.abs(play.metrics[id].mean - plays[0].metrics[id].mean) > ROUNDING);
}

/** Whether the dice have a say in it. */
export function isUncertain(plays: readonly PlayResult[], { id, kind }: Metric): boolean {
  return plays.some(({ metrics: { [id]: value } }) =>
    kind === "yesNo" ? value.mean > 0 && value.mean < 1 : (value.distribution?.length ?? 1) > 1,
  );
}

/** The metrics that say something, most telling first: rewards and risks in turn, then costs, then the rest. */
export function tellingMetrics({ metrics, plays }: Study): Metric[] {
  const happening = metrics.filter((metric) => metric.isSought || everHappens(plays, metric));
  const varying = happening.filter((metric) => metric.isSought || differs(plays, metric) || isUncertain(plays, metric));
  const rank = (metric: Metric): number => {
    const place = varying.filter(({ role }) => role === metric.role).indexOf(metric);
    if (place < 0) return 3000;
    if (metric.role === undefined) return 2000;
    // A cost explains a lead, so it follows the first reward and the first risk.
    return { reward: place, risk: place + 0.1, cost: 0.2 }[metric.role];
  };
  return (happening.length > 0 ? happening : [...metrics]).sort((a, b) => rank(a) - rank(b));
}

/** "Warhammer 40,000, 11th edition", or every edition that was played. */
function editionsOf({ scenario, game }: Study): string {
  const rules = new Set(scenario.points.flatMap(({ plays }) => plays.map((play) => play.rules)));
  const titles = [...rules].map((id) => game.rules[id] ?? id);
  const shared = titles[0].slice(0, titles[0].lastIndexOf(", ") + 2);
  if (!shared.endsWith(", ") || !titles.every((title) => title.startsWith(shared))) return listed(titles);
  return shared + listed(titles.map((title) => title.slice(shared.length)));
}

/** What a reader needs in order to trust or repeat a number. */
export function provenanceOf(study: Study): string[] {
  const { trials, seed, exact } = study.result;
  if (exact) return [editionsOf(study), "exact odds"];
  return [editionsOf(study), `${counted(trials, "trial")}${study.plays.length > 1 ? " each" : ""}`, `seed ${seed}`];
}

export function whyItStopped({ stopped, trials }: Result): string | undefined {
  if (!stopped) return undefined;
  const points = (share: number): string => `±${Number((share * 100).toPrecision(3))} points`;
  return stopped.reason === "precision"
    ? `Stopped after ${counted(trials, "trial")}, with every chance within ${points(stopped.asked)}.`
    : `Stopped at the ceiling of ${counted(trials, "trial")}, with every chance within ${points(stopped.reached)}, short of the ${points(stopped.asked)} asked for.`;
}
