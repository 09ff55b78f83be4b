import type { PlayResult } from "../../core/statistics/result.ts";
import type { MetricId } from "../../games/warhammer/metrics.ts";

export const GOALS = ["trade", "charge", "survive", "objective"] as const;
export type Goal = (typeof GOALS)[number];

export const DEFAULT_TURNS: number = 2;
export const MOST_TURNS: number = 3;

/** What the best play is best at. */
export interface Aim {
  readonly goal: Goal;
  readonly metric: MetricId;
  /** 1 if more of the metric is better, and -1 if less is. */
  readonly sign: 1 | -1;
  /** How much a point of trade counts beside it, to part plays that it leaves level. */
  readonly tradeWeight: number;
  /** What is played after your first turn. */
  readonly laterTurns: readonly string[];
}

const ROUND = ["enemyTurn", "nextTurn", "bestTurn"];

/** Where the enemy's turn cannot be played, or there is no enemy, it is left out. */
export function aimOf(goal: Goal, turns: number, hasReply: boolean): Aim {
  const rounds = Array.from({ length: turns - 1 }, () => ROUND).flat();
  const aims: Record<Goal, Omit<Aim, "goal">> = {
    trade: { metric: "trade", sign: 1, tradeWeight: 0, laterTurns: turns === 1 ? ["enemyTurn"] : rounds },
    charge: { metric: "chargeMade", sign: 1, tradeWeight: 0, laterTurns: [] },
    survive: { metric: "totalPointsLost", sign: -1, tradeWeight: 0.1, laterTurns: ["enemyTurn"] },
    objective: { metric: "objectivesHeld", sign: 1, tradeWeight: 0.001, laterTurns: ["enemyTurn", "nextTurn"] },
  };
  const { laterTurns, ...aim } = aims[goal];
  return { ...aim, goal, laterTurns: laterTurns.filter((step) => hasReply || step !== "enemyTurn") };
}

/** Higher is better. */
export function scoreOf({ metric, sign, tradeWeight }: Aim, { metrics }: PlayResult): number {
  return sign * metrics[metric].mean + tradeWeight * metrics.trade.mean;
}

/** By the goal alone; then by the trade, and by the Command Points saved. */
export function bestFirst({ metric, sign }: Aim): (a: PlayResult, b: PlayResult) => number {
  const ahead = (a: PlayResult, b: PlayResult, id: string): number =>
    Math.round((a.metrics[id].mean - b.metrics[id].mean) * 1e9);
  return (a, b) => sign * ahead(b, a, metric) || ahead(b, a, "trade") || ahead(a, b, "commandPoints");
}
