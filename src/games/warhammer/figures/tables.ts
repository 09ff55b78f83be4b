import type { Observation, Table } from "../../../core/figure.ts";
import type { Metric } from "../../../core/game.ts";
import type { PlayResult, UnitResult } from "../../../core/statistics/result.ts";
import { metricValue, percent } from "../../../core/words/numbers.ts";
import { capitalised, spelledOut } from "../../../core/words/text.ts";
import { everHappens } from "../../../report/study.ts";

import { ENEMY_METRICS, UNIT_METRICS } from "../metrics.ts";

const MOST_METRICS = 3;

function modesOf({ modes }: UnitResult): string {
  return Object.entries(modes)
    .filter(([, share]) => share > 0)
    .map(([mode, share]) => `${capitalised(spelledOut(mode))} ${percent(share, 1)}`)
    .join(", ");
}

/** Each unit's share of a play's result, and how it got out. */
function unitsTable(plays: readonly PlayResult[], all: readonly Metric[]): Table[] {
  const units = plays.flatMap((play) => (play.units ?? []).map((unit) => ({ play, unit })));
  if (units.length <= plays.length && !units.some(({ unit }) => modesOf(unit))) return [];
  const metrics = all
    .filter((metric) => everHappens(plays, metric))
    .flatMap((metric) => UNIT_METRICS.filter(({ id }) => id === metric.id))
    .slice(0, MOST_METRICS);
  return [
    {
      title: "Unit by unit",
      columns: ["Play", "Unit", "How it got out", ...metrics.map(({ label }) => label)],
      rows: units.map(({ play, unit }) => [
        play.name,
        unit.name,
        modesOf(unit) || "It did not",
        ...metrics.map((metric) => metricValue(metric, unit.metrics[metric.id].mean)),
      ]),
      labels: 3,
    },
  ];
}

/** Each enemy unit that is hurt in some play. */
function enemiesTable(plays: readonly PlayResult[]): Table[] {
  const all = plays.flatMap((play) => (play.enemies ?? []).map((enemy) => ({ play, enemy })));
  const hurt = new Set(all.flatMap(({ enemy }) => (enemy.metrics.woundsDealt.mean > 0 ? enemy.name : [])));
  const rows = all
    .filter(({ enemy }) => hurt.has(enemy.name))
    .map(({ play, enemy }) => [
      play.name,
      enemy.name,
      ...ENEMY_METRICS.map((metric) => metricValue(metric, enemy.metrics[metric.id].mean)),
    ]);
  const columns = ["Play", "Enemy", ...ENEMY_METRICS.map(({ label }) => label)];
  return rows.length > 0 ? [{ title: "Enemy by enemy", columns, rows, labels: 2 }] : [];
}

export function tables(plays: readonly PlayResult[], metrics: readonly Metric[]): Table[] {
  return [...unitsTable(plays, metrics), ...enemiesTable(plays)];
}

export function observations({
  lossesByCause = {},
  objectives = [],
  units = [],
  enemies = [],
}: PlayResult): Observation[] {
  return [
    ...Object.entries(lossesByCause).map(([cause, value]) => ({ metric: `lossesByCause.${cause}`, value })),
    ...objectives.map(({ name, held }) => ({ metric: `objectives.${name}`, value: held })),
    ...[...(units.length > 1 ? units : []), ...enemies].flatMap(({ name, metrics }) =>
      Object.entries(metrics).map(([metric, value]) => ({ unit: name, metric, value })),
    ),
  ];
}
