import type { Metric } from "../../core/game.ts";
import type { Result } from "../../core/statistics/result.ts";
import { amount, chance } from "../../core/words/numbers.ts";
import type { Report } from "../../report/blocks.ts";
import { type Extent, reportOf } from "../../report/contents.ts";
import { everHappens, type Study, studyOf, tellingMetrics } from "../../report/study.ts";
import type { Scenario } from "../../scenario/scenario.ts";

const PANEL: Extent = { depth: "numbers", rows: 60, metrics: 3, remarks: 60, rest: "Result as CSV" };

/** The report's words and numbers for one result, small enough to pass to the page on every move. */
export interface Summary {
  readonly report: Report;
  readonly trials: number;
  readonly plays: readonly PlaySummary[];
  /** What each sweep point sets; empty without a sweep. */
  readonly points: readonly string[];
}

export interface PlaySummary {
  readonly name: string;
  readonly figures: readonly Figure[];
}

export interface Figure {
  readonly label: string;
  readonly text: string;
  readonly role: Metric["role"];
  /** How much of a bar it fills. */
  readonly fill: number;
}

/** Over a sweep, it runs from the least to the most. */
function figureOf(metric: Metric, index: number, { plays, points }: Study): Figure {
  const values = points
    .flatMap((point) => point.plays[index]?.metrics[metric.id] ?? [])
    .sort((a, b) => a.mean - b.mean);
  const ends = [values[0], values[values.length - 1]];
  const isShare = metric.kind === "yesNo";
  const most = isShare ? 1 : plays.reduce((top, { metrics }) => Math.max(top, metrics[metric.id].mean), 0);
  const text = [...new Set(ends.map((value) => (isShare ? chance(value) : amount(value.mean))))].join(" to ");
  return { label: metric.label, text, role: metric.role, fill: ends[1].mean > 0 ? ends[1].mean / most : 0 };
}

/** The first reward and the first risk that are in play. One that is tried for keeps its place even at 0%. */
function leadingMetrics(study: Study): Metric[] {
  const { plays, metrics } = study;
  const leads = ["reward", "risk"].flatMap(
    (role) => metrics.find((each) => each.role === role && (each.isSought || everHappens(plays, each))) ?? [],
  );
  return [...new Set([...leads, ...tellingMetrics(study)])].slice(0, 2);
}

export function summaryOf(scenario: Scenario, result: Result): Summary {
  const study = studyOf(scenario, result);
  const leads = leadingMetrics(study);
  return {
    report: reportOf({ scenario, result }, PANEL),
    trials: result.trials,
    plays: study.points[0].plays.map((play, index) => ({
      name: play.name,
      figures: leads.map((metric) => figureOf(metric, index, study)),
    })),
    points: (result.points ?? []).map(({ values }) =>
      Object.entries(values)
        .map(([path, value]) => `${path}: ${typeof value === "object" ? JSON.stringify(value) : value}`)
        .join(", "),
    ),
  };
}
