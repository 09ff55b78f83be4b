import type { Metric, Played } from "../../../core/game.ts";
import type { PlayResult } from "../../../core/statistics/result.ts";
import { METRICS, type MetricId } from "../metrics.ts";
import type { WarhammerPlay } from "../play.ts";
import { isTraded, killsOf, tradeOf } from "./trade.ts";
import { roundsOf, uses, youTake } from "./turns.ts";

type Plays = readonly Played<WarhammerPlay>[];
type Changes = Partial<Record<MetricId, Partial<Metric>>>;

/** One unit's charge is enough for these, which their usual labels do not say. */
const WITH_SEVERAL_UNITS: Changes = {
  chargeMade: { label: "Charge made by any unit" },
  chargeAvailable: { label: "Charge available to any unit" },
};

/** These come first when the enemy can be hurt. */
const PAYOFF: readonly string[] = ["trade", "modelsKilled", "woundsDealt", "pointsKilled", "enemyUnitsDestroyed"];

/** A charge whose fight is played is worth what it kills, and nothing in itself. */
function fightsEveryCharge(plays: Plays): boolean {
  return plays.every(({ play }) => roundsOf(play).every(({ yours, isFought }) => isFought || !uses(yours, "charge")));
}

function payoffIn(plays: Plays): Changes | undefined {
  const written = new Map(plays.map((played) => [played.result, played]));
  const telling = (words: typeof tradeOf) => (result: PlayResult) => words(written.get(result) ?? plays[0]);
  const chargeMade = { isCounted: fightsEveryCharge(plays) };
  if (isTraded(plays)) {
    return {
      trade: { role: "reward", tell: telling(tradeOf) },
      modelsKilled: { role: "reward", isCounted: true },
      modelsLost: { isCounted: true },
      totalPointsLost: { isCounted: true },
      chargeMade,
    };
  }
  if (!plays.some(({ play }) => youTake(play, "shoot") || uses(play.steps, "fight"))) return undefined;
  return { modelsKilled: { role: "reward", tell: telling(killsOf) }, woundsDealt: { role: "reward" }, chargeMade };
}

/** The metrics as a report on these plays names and weighs them. */
export function metricsFor(plays: Plays): readonly Metric[] {
  const payoff = payoffIn(plays);
  const changes: Readonly<Record<string, Partial<Metric>>>[] = [
    plays.some(({ play }) => play.setup.passengers.length > 1) ? WITH_SEVERAL_UNITS : {},
    {
      chargeMade: {
        isSought: plays.some(({ play, result }) => youTake(play, "charge") || result.metrics.chargeMade.mean > 0),
      },
    },
    payoff ?? {},
  ];
  const placeOf = ({ id }: Metric): number => (payoff && PAYOFF.includes(id) ? PAYOFF.indexOf(id) : PAYOFF.length);
  // Where one side has no points, or nobody fights, the trade would only repeat the losses.
  return METRICS.filter(({ id }) => id !== "trade" || payoff?.trade)
    .map((metric): Metric => Object.assign({}, metric, ...changes.map((each) => each[metric.id])))
    .sort((a, b) => placeOf(a) - placeOf(b));
}
