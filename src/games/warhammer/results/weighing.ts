import type { Metric, Played } from "../../../core/game.ts";
import { METRICS } from "../metrics.ts";
import type { WarhammerPlay } from "../play.ts";
import { writes } from "./turns.ts";

/** One unit's charge is enough for these, which their usual labels do not say. */
const WITH_SEVERAL_UNITS: Readonly<Record<string, string>> = {
  chargeMade: "Charge made by any unit",
  chargeAvailable: "Charge available to any unit",
};

/** The metrics as a report on these plays names and weighs them. */
export function metricsFor(plays: readonly Played<WarhammerPlay>[]): readonly Metric[] {
  const hasSeveral = plays.some(({ play }) => play.setup.passengers.length > 1);
  const charges = plays.some(({ play }) => writes(play, "charge"));
  return METRICS.map((metric) => ({
    ...metric,
    label: (hasSeveral && WITH_SEVERAL_UNITS[metric.id]) || metric.label,
    isSought: charges && metric.id === "chargeMade",
  }));
}
