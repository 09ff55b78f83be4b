import type { Metric } from "../../../core/game.ts";
import type { PlayResult } from "../../../core/statistics/result.ts";
import { amount, chance } from "../../../core/words/numbers.ts";
import { listed } from "../../../core/words/text.ts";
import { meanWith, onAverage } from "../../words.ts";

function chargeClause({ metrics, units = [] }: PlayResult, all: readonly PlayResult[]): string | undefined {
  const { chargeMade, chargeAvailable } = metrics;
  const makes = units.length > 1 ? "makes a charge with at least one unit" : "makes the charge";
  if (chargeMade.mean === 1) return `always ${makes}`;
  if (chargeMade.mean > 0) return `${makes} ${chance(chargeMade)} of the time`;
  if (!all.some((play) => play.metrics.chargeMade.mean > 0)) return undefined;
  return chargeAvailable.mean === 0 ? "cannot charge" : "makes no charge";
}

function objectiveClause({ objectives = [], metrics }: PlayResult, all: readonly PlayResult[]): string | undefined {
  if (objectives.length === 0) return undefined;
  // A tournament layout brings objectives that the question may have nothing to do with.
  if (objectives.length > 1 && all.every((play) => play.metrics.objectivesHeld.mean === 0)) return undefined;
  if (objectives.length > 1) return `holds ${amount(metrics.objectivesHeld.mean)} of ${objectives.length} objectives`;
  const [{ name, held }] = objectives;
  if (held.mean === 0 || held.mean === 1) return `${held.mean === 0 ? "does not hold" : "holds"} ${name}`;
  return `holds ${name} ${chance(held)} of the time`;
}

function lossClause(play: PlayResult): string {
  const { modelsLost, woundsLost, pointsLost, transportDestroyed } = play.metrics;
  const points = pointsLost.mean > 0 ? ` (${meanWith(play, "pointsLost", "point")})` : "";
  if (modelsLost.mean > 0)
    return `loses ${meanWith(play, "modelsLost", "model")}${points}${onAverage(play, "modelsLost")}`;
  if (woundsLost.mean > 0)
    return `loses ${meanWith(play, "woundsLost", "wound")}${onAverage(play, "woundsLost")}, but no model`;
  return transportDestroyed.mean > 0 ? "loses no passengers" : "loses nothing";
}

/** "makes the charge 28% of the time and loses nothing". Any trade comes first, and holds the losses. */
export function summarise(play: PlayResult, all: readonly PlayResult[], metrics: readonly Metric[]): string {
  const [first] = metrics;
  const payoff = first.tell ? [first.tell(play)] : [];
  const gains = [chargeClause(play, all), objectiveClause(play, all)].filter((clause) => clause !== undefined);
  if (first.id === "trade") return listed([...payoff, ...gains]);
  return listed([...payoff, ...gains, lossClause(play)]);
}
