import type { Metric } from "../../core/game.ts";
import type { PlayResult, Result } from "../../core/statistics/result.ts";
import { amount, percent } from "../../core/words/numbers.ts";
import { type Happening, notesOf, rulingsOf, skippedSteps } from "../../report/remarks.ts";
import { everHappens, provenanceOf, type Study, studyOf, tellingMetrics } from "../../report/study.ts";
import { firstRows, playsTable, type Table } from "../../report/tables.ts";
import { addsToFindings, type Verdict, verdictOf } from "../../report/verdict.ts";
import type { Scenario } from "../../scenario/scenario.ts";

const MOST_ROWS = 60;
const MOST_COLUMNS = 3;

/** The report's words and numbers for one result, small enough to pass to the page on every move. */
export interface Summary extends Pick<Verdict, "headline" | "sentence" | "findings"> {
  readonly showsSentence: boolean;
  readonly trials: number;
  readonly provenance: readonly string[];
  /** With a sweep they have no figures. */
  readonly plays: readonly PlaySummary[];
  /** What each sweep point sets; empty without a sweep. */
  readonly points: readonly string[];
  readonly table: Table;
  readonly tableNote?: string;
  readonly skipped: readonly Happening[];
  readonly remarks: readonly Happening[];
  readonly sources: Scenario["sources"];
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
  const { mean } = play.metrics[metric.id];
  const isShare = metric.kind === "yesNo";
  const most = isShare ? 1 : Math.max(...plays.map(({ metrics }) => metrics[metric.id].mean));
  const text = isShare ? percent(mean) : amount(mean);
  return { label: metric.label, text, role: metric.role, fill: most > 0 ? mean / most : 0 };
}

/** The first reward and the first risk that are in play. A charge that is tried keeps its place even at 0%. */
function leadingMetrics(study: Study): Metric[] {
  const { plays, metrics } = study;
  const isInPlay = (metric: Metric): boolean =>
    everHappens(plays, metric) || (metric.id === "chargeMade" && plays.some(({ charge }) => charge));
  const leads = ["reward", "risk"].flatMap(
    (role) => metrics.find((each) => each.role === role && isInPlay(each)) ?? [],
  );
  return [...new Set([...leads, ...tellingMetrics(study)])].slice(0, 2);
}

export function summaryOf(scenario: Scenario, result: Result): Summary {
  const study = studyOf(scenario, result);
  const verdict = verdictOf(scenario, result);
  const { headline, sentence, findings } = verdict;
  const leads = result.points ? [] : leadingMetrics(study);
  const { table, note } = firstRows(playsTable(study, verdict, MOST_COLUMNS), MOST_ROWS, "Result as CSV");
  return {
    headline,
    sentence,
    findings,
    showsSentence: addsToFindings(result),
    trials: result.trials,
    provenance: provenanceOf(study),
    plays: study.points[0].plays.map((play) => ({
      name: play.name,
      figures: leads.map((metric) => figureOf(metric, play, study)),
    })),
    points: (result.points ?? []).map(({ values }) =>
      Object.entries(values)
        .map(([path, value]) => `${path}: ${typeof value === "object" ? JSON.stringify(value) : value}`)
        .join(", "),
    ),
    table,
    tableNote: note,
    skipped: skippedSteps(study).slice(0, MOST_ROWS),
    remarks: [...notesOf(study), ...rulingsOf(study)].slice(0, MOST_ROWS),
    sources: scenario.sources,
  };
}
