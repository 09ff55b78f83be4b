import type { Metric } from "../../core/game.ts";
import type { PlayResult, PointResult } from "../../core/statistics/result.ts";
import { capitalised, listed, midSentence, namesOf } from "../../core/words/text.ts";
import { differs, type Study, tellingMetrics } from "../study.ts";
import { keysByAxis, pointLabel, type Slice, type SweptKey, slicesAlong, slicesLabel, valueAt } from "../sweep.ts";
import { type Beats, firstOfEachRole, separates, tieBreakers, weighedMetrics } from "./judge.ts";
import { labelFor } from "./thresholds.ts";
import { clauseOf, someOf, valueIn, type Words } from "./words.ts";

/* What a sweep does to each play, for plays that are not ranked against each other. */

const MOST_FINDINGS = 8;

/** One play along the swept number, with any other keys fixed. */
interface Line {
  readonly slice: Slice;
  readonly plays: readonly PlayResult[];
}

type Course = "rises" | "falls" | "varies" | "stays";

function subjectOf({ label, kind }: Metric): string {
  return kind === "yesNo" ? midSentence(label) : `the mean of ${midSentence(label)}`;
}

function ascending(metric: Metric, plays: readonly PlayResult[]): PlayResult[] {
  return plays.toSorted((a, b) => a.metrics[metric.id].mean - b.metrics[metric.id].mean);
}

/** "1.55", or "0.59–1.67". */
function bandOf(metric: Metric, plays: readonly PlayResult[]): string {
  const ranked = ascending(metric, plays);
  return [...new Set([ranked[0], ranked[ranked.length - 1]].map((play) => valueIn(play, metric)))].join("–");
}

/** It rises only if no value is clearly below an earlier one, and likewise for a fall. */
function courseOf(metric: Metric, { plays }: Line, beats: Beats): Course {
  const everGoes = (better: Metric["better"]): boolean => {
    const toward = { ...metric, better };
    const sign = better === "higher" ? 1 : -1;
    let start = plays[0];
    return plays.some((play) => {
      if (sign * (play.metrics[metric.id].mean - start.metrics[metric.id].mean) < 0) start = play;
      return beats(play, start, toward);
    });
  };
  const [up, down] = [everGoes("higher"), everGoes("lower")];
  return up ? (down ? "varies" : "rises") : down ? "falls" : "stays";
}

/** "from 0 at 2 inches to 1.42 at 4 inches or more". Values that repeat at either end are named where they start. */
function endsText(key: SweptKey, metric: Metric, lines: readonly Line[]): string {
  const { points } = lines[0].slice;
  const columns = points.map((_, i) =>
    bandOf(
      metric,
      lines.map(({ plays }) => plays[i]),
    ),
  );
  const last = columns.length - 1;
  const from = Math.max(0, columns.findIndex((text) => text !== columns[0]) - 1);
  const to = columns.findLastIndex((text) => text !== columns[last]) + 1 || last;
  const start = `${columns[from]} at ${labelFor(key)}${valueAt(key, points[from])}${from > 0 ? " or less" : ""}`;
  return `from ${start} to ${columns[to]} at ${valueAt(key, points[to])}${to < last ? " or more" : ""}`;
}

function courseText(key: SweptKey, metric: Metric, course: Course, lines: readonly Line[]): string {
  const plays = lines.flatMap((line) => line.plays);
  if (course === "stays") return `stays at ${bandOf(metric, plays)}`;
  if (course !== "varies") return `${course} ${endsText(key, metric, lines)}`;
  return `rises and falls, within ${bandOf(metric, plays)}`;
}

/** Where a chance passes one half, between the nearest points whose intervals are clear of it. */
function evenOdds(key: SweptKey, { id, kind }: Metric, { slice, plays }: Line): string {
  if (kind !== "yesNo") return "";
  const sides = plays.flatMap(({ metrics: { [id]: value } }, i) =>
    value.low > 0.5 || value.high < 0.5 ? [{ point: slice.points[i], isAbove: value.low > 0.5 }] : [],
  );
  const turns = sides.flatMap((side, i) => (i > 0 && side.isAbove !== sides[i - 1].isAbove ? [i] : []));
  if (turns.length !== 1) return "";
  const [before, after] = [sides[turns[0] - 1], sides[turns[0]]];
  const where = before.isAbove ? `up to ${valueAt(key, before.point)}` : `from ${valueAt(key, after.point)}`;
  return `, and is better than even ${where}`;
}

/** The first reward and risk that the sweep moves, or failing those whatever says most. */
function movedMetrics(study: Study, byPlay: readonly (readonly PlayResult[])[], beats: Beats): Metric[] {
  const moves = (metric: Metric): boolean => byPlay.some((plays) => separates(metric, plays, beats));
  const choices = [
    firstOfEachRole(weighedMetrics(study).filter(moves)),
    tieBreakers(study).filter(moves).slice(0, 1),
    firstOfEachRole(weighedMetrics(study).filter((metric) => differs(study.plays, metric))),
  ];
  return choices.find((metrics) => metrics.length > 0) ?? tellingMetrics(study).slice(0, 1);
}

function hasRivals({ scenario }: Study): boolean {
  return scenario.points[0].plays.length > 1;
}

function alongANumber(study: Study, metrics: readonly Metric[], beats: Beats): Words {
  const [key, ...others] = keysByAxis(study);
  const slices = slicesAlong(study);
  const byPlay = study.points[0].plays.map((_, place) =>
    slices.map((slice): Line => ({ slice, plays: slice.points.map(({ plays }) => plays[place]) })),
  );
  const lines = byPlay.flat();
  const nameOf = ({ plays }: Line): string => (hasRivals(study) ? namesOf([plays[0]]) : "");
  const whichOf = (some: readonly Line[]): string => {
    const whole = byPlay.filter((own) => own.every((line) => some.includes(line)));
    if (hasRivals(study) && whole.length * slices.length === some.length)
      return ` in ${namesOf(whole.map(([{ plays }]) => plays[0]))}`;
    if (some.length === lines.length) return "";
    const own = some.map(({ slice }) => slice);
    return byPlay.length === 1 ? ` (${slicesLabel(others, own)})` : ` in ${some.length} of ${lines.length} cases`;
  };
  const clauses = metrics.map((metric) => {
    const courses = lines.map((line) => courseOf(metric, line, beats));
    const parts = (["falls", "rises", "varies", "stays"] as const).flatMap((course) => {
      const some = lines.filter((_, i) => courses[i] === course);
      return some.length > 0 ? [courseText(key, metric, course, some) + whichOf(some)] : [];
    });
    return `${subjectOf(metric)} ${parts.join(", and ")}`;
  });
  const findings = metrics.flatMap((metric) =>
    someOf(lines, MOST_FINDINGS / metrics.length, (line) => ({
      topic: [metric.label, nameOf(line), line.slice.label].filter(Boolean).join(", "),
      text: `${capitalised(courseText(key, metric, courseOf(metric, line, beats), [line]))}${evenOdds(key, metric, line)}.`,
    })),
  );
  return { headline: capitalised(clauses.join("; ")), findings, metrics };
}

/** With no number to run along, such as editions alone. */
function acrossCases(study: Study, metrics: readonly Metric[], beats: Beats): Words {
  const labelOf = (point: PointResult): string => pointLabel(keysByAxis(study), point);
  const clauses = metrics.flatMap((metric) => {
    const ranges = study.points[0].plays.flatMap((first, place) => {
      const plays = study.points.map((point) => point.plays[place]);
      if (!separates(metric, plays, beats)) return [];
      const ranked = ascending(metric, plays);
      const ends = plays.length > 2 ? [ranked[0], ranked[ranked.length - 1]] : plays;
      const [from, to] = ends.map((end) => {
        const alike = study.points.filter((point) => valueIn(point.plays[place], metric) === valueIn(end, metric));
        return `${valueIn(end, metric)} (${listed(alike.map(labelOf), 3)})`;
      });
      return [`from ${from} to ${to}${hasRivals(study) ? ` in ${namesOf([first])}` : ""}`];
    });
    return ranges.length > 0 ? [`${subjectOf(metric)} goes ${listed(ranges, 3)}`] : [];
  });
  const findings = someOf(study.points, MOST_FINDINGS, (point) => {
    const told = point.plays.map((play) =>
      hasRivals(study)
        ? clauseOf(study, play, point.plays)
        : capitalised(study.game.summarise(play, point.plays, study.metrics)),
    );
    return { topic: capitalised(labelOf(point)), text: `${told.slice(0, MOST_FINDINGS).join("; ")}.` };
  });
  const none = `The sweep makes no ${study.result.exact ? "" : "clear "}difference to ${listed(metrics.map(({ label }) => midSentence(label)))}`;
  return { headline: capitalised(clauses.join("; ")) || none, findings, metrics };
}

export function trendsOf(study: Study, beats: Beats): Words {
  const byPlay = study.points[0].plays.map((_, place) => study.points.map(({ plays }) => plays[place]));
  const metrics = movedMetrics(study, byPlay, beats);
  return keysByAxis(study)[0].isNumeric ? alongANumber(study, metrics, beats) : acrossCases(study, metrics, beats);
}
