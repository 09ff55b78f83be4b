import type { Metric } from "../../core/game.ts";
import type { PlayResult, Result } from "../../core/statistics/result.ts";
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
  /** With a sweep they have no figures. */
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

function figureOf(metric: Metric, play: PlayResult, { plays }: Study): Figure {
  const value = play.metrics[metric.id];
  const isShare = metric.kind === "yesNo";
  const most = isShare ? 1 : Math.max(...plays.map(({ metrics }) => metrics[metric.id].mean));
  const text = isShare ? chance(value) : amount(value.mean);
  return { label: metric.label, text, role: metric.role, fill: value.mean > 0 ? value.mean / most : 0 };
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
  const leads = result.points ? [] : leadingMetrics(study);
  return {
    report: reportOf({ scenario, result }, PANEL),
    trials: result.trials,
    plays: study.points[0].plays.map((play) => ({
      name: play.name,
      figures: leads.map((metric) => figureOf(metric, play, study)),
    })),
    points: (result.points ?? []).map(({ values }) =>
      Object.entries(values)
        .map(([path, value]) => `${path}: ${typeof value === "object" ? JSON.stringify(value) : value}`)
        .join(", "),
    ),
  };
}
