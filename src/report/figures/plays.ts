import type { Metric } from "../../core/game.ts";
import type { PlayResult } from "../../core/statistics/result.ts";
import { exact } from "../../core/words/numbers.ts";
import { capitalised, midSentence, namesOf, spelledOut } from "../../core/words/text.ts";
import type { Figure, Measure } from "../charts/figure.ts";
import { MOST_LINES } from "../charts/lines.ts";
import { differs, everHappens, isUncertain, type Study, tellingMetrics } from "../study.ts";
import type { Outcome } from "../verdict/judge.ts";
import type { Verdict } from "../verdict.ts";
import { chargeFigures } from "./charges.ts";
import { barsPerPlay, howToRead, idOf, shareOfTrials, WHISKERS } from "./parts.ts";

const MOST_OTHER_METRICS = 4;

function casualties({ plays }: Study, total: Metric): Figure {
  const causes = Object.keys(plays[0].lossesByCause ?? {});
  const met = causes.filter((cause) => plays.some((play) => play.lossesByCause?.[cause]));
  const partsOf = ({ lossesByCause }: PlayResult): number[] => causes.map((cause) => lossesByCause?.[cause] ?? 0);
  return {
    id: "casualties",
    title: "Expected casualties, by cause",
    caption: "Mean per trial. Whiskers are 95% intervals on the total.",
    plot: {
      kind: "bars",
      measure: total,
      legend: causes.map((cause) => (met.includes(cause) ? capitalised(spelledOut(cause)) : undefined)),
      groups: barsPerPlay(plays, (play) => [{ value: play.metrics[total.id], parts: partsOf(play) }]),
    },
  };
}

/** Every whole number up to the worst case when those are few, or else the values that occurred. */
function lossSteps(plays: readonly PlayResult[], { id }: Metric): number[] {
  const seen = [...new Set(plays.flatMap((play) => (play.metrics[id].distribution ?? []).map(({ value }) => value)))];
  const most = seen.reduce((a, b) => Math.max(a, b));
  if (most <= 250 && seen.every(Number.isInteger)) return Array.from({ length: most }, (_, i) => i + 1);
  return seen.filter((value) => value > 0).sort((a, b) => a - b);
}

function atLeast(study: Study, metric: Metric): Figure[] {
  const plays = study.plays.filter((play) => everHappens([play], metric));
  const spared = study.plays.filter((play) => !plays.includes(play));
  const steps = lossSteps(plays, metric);
  if (steps.length < 2) return [];
  const chances = plays.map(({ metrics }) =>
    steps.map((step) =>
      (metrics[metric.id].distribution ?? []).reduce((sum, { value, share }) => sum + (value >= step ? share : 0), 0),
    ),
  );
  const measure: Measure = { label: "Chance of at least this many", kind: "yesNo", role: "risk" };
  const lines = plays.map(({ name }, i) => ({
    label: name,
    points: steps.map((x, step) => ({ x, value: chances[i][step] })),
  }));
  const rows = { title: "Play", labels: plays.map(({ name }) => name) };
  return [
    {
      id: "at-least",
      title: `The chance of at least N ${midSentence(metric.label)}${plays.length === 1 && spared.length > 0 ? `: ${namesOf(plays)}` : ""}`,
      caption: `Share of trials that reach each number or more.${spared.length > 0 ? ` None in ${namesOf(spared)}.` : ""}`,
      plot:
        plays.length <= MOST_LINES
          ? { kind: "lines", measure, along: metric.label, lines }
          : {
              kind: "heat",
              measure,
              rows,
              columns: { title: metric.label, labels: steps.map(exact) },
              cells: chances,
              most: 1,
            },
    },
  ];
}

function objectives({ plays }: Study): Figure[] {
  const all = plays.flatMap((play) => play.objectives ?? []);
  const everHeld = new Set(all.filter(({ held }) => held.mean > 0).map(({ name }) => name));
  const isShown = ({ name }: { name: string }): boolean => everHeld.size === 0 || everHeld.has(name);
  const groups = barsPerPlay(plays, (play) =>
    (play.objectives ?? []).filter(isShown).map(({ name, held }) => ({ tag: name, value: held })),
  );
  if (groups.length === 0) return [];
  const caption = `Share of trials that end with your side holding it. ${WHISKERS}${all.every(isShown) ? "" : " The others are never held."}`;
  return [
    {
      id: "objectives",
      title: "Objectives held",
      caption,
      plot: { kind: "bars", measure: shareOfTrials("reward"), groups },
    },
  ];
}

export function tradeOff(plays: readonly PlayResult[], outcome?: Outcome): Figure[] {
  if (outcome?.kind !== "tradeOff") return [];
  const [y, x] = outcome.sides.map(({ metric }) => metric);
  const corner = `${y.better === "higher" ? "top" : "bottom"} ${x.better === "higher" ? "right" : "left"}`;
  // Where labels would collide the earlier keeps its own, so the leaders go first.
  const points = [...new Set([...outcome.sides.map((side) => side.plays[0]), ...plays])].map(({ name, metrics }) => ({
    label: name,
    x: metrics[x.id],
    y: metrics[y.id],
  }));
  const title = x.role === y.role ? "The trade-off" : "Risk against reward";
  return [
    {
      id: "trade-off",
      title,
      caption: `Each dot is a play${plays.length > MOST_LINES ? ", named where there is room" : ""}. The ${corner} is best.`,
      plot: { kind: "scatter", x, y, points },
    },
  ];
}

export function metricBars(plays: readonly PlayResult[], metric: Metric): Figure {
  const groups = barsPerPlay(plays, (play) => [{ value: play.metrics[metric.id] }]);
  const caption = isUncertain(plays, metric) ? `${howToRead(metric)} ${WHISKERS}` : "The same in every trial.";
  return { id: idOf(metric), title: metric.label, caption, plot: { kind: "bars", measure: metric, groups } };
}

/** Charts that compare the plays of a run with no sweep. Those that would say nothing are left out. */
export function playFigures(study: Study, verdict: Verdict): Figure[] {
  const { plays, metrics } = study;
  // The result format ties these metrics to its optional parts.
  const total = metrics.find(
    (metric) => metric.id === "modelsLost" && plays[0].lossesByCause && everHappens(plays, metric),
  );
  const charges = chargeFigures(study);
  const loss =
    total ?? metrics.find((metric) => metric.role === "risk" && metric.kind === "amount" && isUncertain(plays, metric));
  const charted = [
    total?.id,
    ...(charges.length > 0 ? ["chargeAvailable", "chargeMade"] : []),
    ...(plays.some((play) => play.objectives?.length) ? ["objectivesHeld"] : []),
  ];
  const telling = tellingMetrics(study).filter(({ id }) => !charted.includes(id));
  const saying = telling.filter((metric) => differs(plays, metric) || isUncertain(plays, metric));
  const own = [...tradeOff(plays, verdict.outcome), ...(total ? [casualties(study, total)] : [])];
  const parts = [...charges, ...objectives(study)];
  const tail = loss && isUncertain(plays, loss) ? atLeast(study, loss) : [];
  // A result with charts of its own gets only those others that the verdict turns on.
  const isDetailed = plays[0].lossesByCause !== undefined;
  const named = verdict.metrics.filter(({ id }) => !charted.includes(id));
  const unnamed = isDetailed ? [] : (saying.length > 0 ? saying : telling.slice(0, 1)).slice(0, MOST_OTHER_METRICS);
  const others = [...new Set([...unnamed, ...named])];
  const bars = others.map((metric) => metricBars(plays, metric));
  return isDetailed ? [...own, ...tail, ...parts, ...bars] : [...own, ...bars, ...tail];
}
