import type { Metric, Played } from "../../../core/game.ts";
import { METRICS } from "../metrics.ts";
import type { WarhammerPlay } from "../play.ts";

/** One unit's charge is enough for these, which their usual labels do not say. */
const WITH_SEVERAL_UNITS: Readonly<Record<string, string>> = {
  chargeMade: "Charge made by any unit",
  chargeAvailable: "Charge available to any unit",
};

/** The metrics as a report on these plays names and weighs them. */
export function metricsFor(plays: readonly Played<WarhammerPlay>[]): readonly Metric[] {
  if (plays.every(({ play }) => play.setup.passengers.length < 2)) return METRICS;
  return METRICS.map((metric) => ({ ...metric, label: WITH_SEVERAL_UNITS[metric.id] ?? metric.label }));
}
