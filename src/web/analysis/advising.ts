import { type AdvisedPlay, advise } from "../../analysis/advice/advise.ts";
import { type Aim, aimOf, type Goal } from "../../analysis/advice/goals.ts";
import { type Plan, planOf } from "../../analysis/advice/plan.ts";
import { type Position, readPosition, scenarioWith } from "../../analysis/advice/position.ts";
import { verdictOfAdvice } from "../../analysis/advice/verdict.ts";
import type { MapPlot } from "../../core/figure.ts";
import type { Metric } from "../../core/game.ts";
import { metricValue } from "../../core/words/numbers.ts";
import { METRICS } from "../../games/warhammer/metrics.ts";
import type { WarhammerPlay } from "../../games/warhammer/play.ts";
import type { Finding } from "../../report/verdict.ts";
import type { RunOptions } from "../../runner/options.ts";
import { replayTrial } from "../../runner/replay.ts";
import { edited } from "../document/draft.ts";
import { FILE_NAME } from "./analyst.ts";

export interface AdviceWanted {
  readonly goal: Goal;
  readonly turns?: number;
}

/** A play that was found. */
export interface Suggestion {
  readonly name: string;
  readonly steps: readonly unknown[];
  /** How well it meets the goal. */
  readonly figure: string;
  /** What to do at the table, with the measurements. */
  readonly orders: readonly string[];
  /** Your turn, as far as the charge rolls. */
  readonly map: MapPlot;
}

export interface Suggestions {
  /** Best first. */
  readonly plays: readonly Suggestion[];
  /** What the figures are of. */
  readonly measure: string;
  /** Absent from a draft, whose figures come from the few trials that picked its plays. */
  readonly trials?: number;
  readonly reasons?: readonly Finding[];
  /** The steps know each unit by these, which differ from the scenario's where it has two of one name. */
  readonly names: Readonly<Record<"enemies" | "friends", readonly string[]>>;
}

/** From one trial, where the advice in the end looks through many for a usual one. */
async function roughPlanOf(position: Position, { name, steps }: AdvisedPlay, options: RunOptions): Promise<Plan> {
  const scenario = await scenarioWith(position, [{ name, steps }]);
  const story = await replayTrial(scenario, { ...options, scenes: true });
  return planOf(scenario.points[0].plays[0].play as WarhammerPlay, story, [story]);
}

/** A draft has no plans. */
async function suggestionsOf(
  position: Position,
  { goal, metric: id }: Aim,
  { plays, plans = [] }: { plays: readonly AdvisedPlay[]; plans?: readonly Plan[] },
  options: RunOptions,
): Promise<Suggestions> {
  const metric = METRICS.find((each) => each.id === id) as Metric;
  const { enemies, friends } = position.start.setup;
  const suggested = plays.map(async (play): Promise<Suggestion> => {
    const { mean } = play.metrics[id];
    const { orders, map } =
      plans.find((plan) => plan.play === play.name) ?? (await roughPlanOf(position, play, options));
    return {
      name: play.name,
      steps: play.steps,
      figure: `${goal === "trade" && mean > 0 ? "+" : ""}${metricValue(metric, mean)}`,
      orders: orders.map(({ unit, text }) => `${unit}: ${text}`),
      map,
    };
  });
  const names = { enemies: enemies.map(({ name }) => name), friends: friends.map(({ name }) => name) };
  return { plays: await Promise.all(suggested), measure: metric.label, names };
}

/** The best plays for the table as it stands, whatever the scenario's own plays are. Drafts are told on the way. */
export async function adviceOn(
  scenario: string,
  wanted: AdviceWanted,
  options: RunOptions,
  onDraft: (draft: Suggestions) => void,
): Promise<Suggestions> {
  const text = edited(scenario, (draft) => {
    for (const key of ["plays", "sweep"]) draft.set([key], undefined);
  });
  const position = await readPosition(text, FILE_NAME, wanted.goal);
  const aim = aimOf(wanted.goal, 1, true);
  let told: Promise<void> = Promise.resolve();
  const advice = await advise(text, FILE_NAME, {
    ...options,
    ...wanted,
    onDraft: (plays) => {
      const drawn = suggestionsOf(position, aim, { plays }, options).catch(() => undefined);
      // Whatever spoils a draft spoils the search too, which then says why.
      told = told.then(() => drawn).then((draft) => draft && onDraft(draft));
    },
  });
  await told;
  const { result, plans } = advice;
  const found = await suggestionsOf(position, aim, { plays: result.plays, plans }, options);
  return { ...found, trials: result.trials, reasons: verdictOfAdvice(advice).findings };
}
