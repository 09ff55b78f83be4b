import type { Metric } from "../../../core/game.ts";
import { meanOf, metricResult, shareEstimate } from "../../../core/statistics/estimate.ts";
import type { PlayDetails, UnitResult } from "../../../core/statistics/result.ts";
import { type Counts, eventShares, type Tally } from "../../../core/statistics/tally.ts";
import { MODES } from "../editions.ts";
import { ENEMY_METRICS, METRICS, UNIT_METRICS } from "../metrics.ts";
import type { WarhammerPlay } from "../play.ts";
import { CAUSES } from "../state/unit.ts";

function resultsOf(metrics: readonly Metric[], values: readonly Counts[]): UnitResult["metrics"] {
  return Object.fromEntries(metrics.map((metric, i) => [metric.id, metricResult(values[i], metric)]));
}

function unitResult(name: string, values: readonly Counts[], trials: number): UnitResult {
  const modes = MODES.map((mode, i): [string, number] => [mode, (values[UNIT_METRICS.length].get(i) ?? 0) / trials]);
  return {
    name,
    metrics: resultsOf(UNIT_METRICS, values),
    modes: Object.fromEntries(modes.filter(([, share]) => share > 0)),
  };
}

function chargeOf(tally: Tally): PlayDetails["charge"] {
  const outlooks = eventShares(tally).flatMap(({ event, share }) =>
    event.kind === "detail" && event.name === "charge" ? [{ value: event.value, share }] : [],
  );
  if (outlooks.length === 0) return undefined;
  const needed = outlooks.flatMap(({ value, share }) => (typeof value === "number" ? [{ roll: value, share }] : []));
  const blocked = outlooks.flatMap(({ value, share }) => (typeof value === "string" ? [{ reason: value, share }] : []));
  return { needed: needed.sort((a, b) => a.roll - b.roll), blocked: blocked.sort((a, b) => b.share - a.share) };
}

function rulesOf(tally: Tally): NonNullable<PlayDetails["rules"]> {
  return eventShares(tally).flatMap(({ event, share }) => {
    if (event.kind !== "detail" || event.name !== "rule") return [];
    const [name, changed] = String(event.value).split("\n");
    return [{ name, changed, share }];
  });
}

/** Reads the values that follow the metrics in an ending. */
export function details({ setup }: WarhammerPlay, tally: Tally): PlayDetails {
  const { trials } = tally;
  const values = tally.values.slice(METRICS.length);
  const causes = values.splice(0, CAUSES.length);
  const units = setup.passengers.map(({ name }) => unitResult(name, values.splice(0, UNIT_METRICS.length + 1), trials));
  const objectives = setup.objectives.map(({ name }, i) => ({
    name,
    held: shareEstimate(values[i].get(1) ?? 0, trials),
  }));
  values.splice(0, objectives.length);
  const enemies = setup.enemies
    .filter(({ isObstacle }) => !isObstacle)
    .map(({ name }) => ({ name, metrics: resultsOf(ENEMY_METRICS, values.splice(0, ENEMY_METRICS.length)) }));
  const [charge, rules] = [chargeOf(tally), rulesOf(tally)];
  return {
    lossesByCause: Object.fromEntries(CAUSES.map((cause, i) => [cause, meanOf(causes[i])])),
    units,
    ...(enemies.length > 0 ? { enemies } : {}),
    ...(charge ? { charge } : {}),
    ...(rules.length > 0 ? { rules } : {}),
    ...(objectives.length > 0 ? { objectives } : {}),
  };
}
