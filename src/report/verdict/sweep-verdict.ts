import type { Metric } from "../../core/game.ts";
import type { PlayResult } from "../../core/statistics/result.ts";
import { metricValue } from "../../core/words/numbers.ts";
import { capitalised, counted, listed, midSentence } from "../../core/words/text.ts";
import { differs, type Study, tellingMetrics } from "../study.ts";
import { keysByAxis, pointLabel, type Slice, type SweptKey, slicesBy, sortedAlong } from "../sweep.ts";
import type { Finding, Verdict } from "../verdict.ts";
import { headlineOf } from "./comparison.ts";
import { extraSpent, whoSpendsMore } from "./costs.ts";
import { type Beats, outcomeOf, standingOn } from "./judge.ts";
import { stretchesOf, stretchesText, stretchText, trendText } from "./thresholds.ts";

type Words = Pick<Verdict, "headline" | "sentence" | "findings">;

const MOST_SLICES = 4;
const MOST_POINTS = 8;

/** At most `most` items, evenly spaced from the first to the last. */
function spread<Item>(items: readonly Item[], most: number): readonly Item[] {
  if (items.length <= most) return items;
  return Array.from({ length: most }, (_, i) => items[Math.round((i * (items.length - 1)) / (most - 1))]);
}

function topicOf(metric: Metric, slice: Slice): string {
  return slice.label ? `${metric.label}, ${slice.label}` : metric.label;
}

function under(slice: Slice): string {
  return slice.label && ` (${slice.label})`;
}

function subjectOf({ label, kind }: Metric): string {
  return kind === "yesNo" ? label : `The mean of ${midSentence(label)}`;
}

function sentenceOf(findings: readonly Finding[]): string {
  return findings.map(({ topic, text }) => `${topic}: ${text}`).join(" ");
}

function trendWords(key: SweptKey, slices: readonly Slice[], metrics: readonly Metric[], beats: Beats): Words {
  const trend = (metric: Metric, slice: Slice): string => trendText(key, slice.points, metric, beats);
  const findings = metrics.flatMap((metric) =>
    slices.map((slice) => ({ topic: topicOf(metric, slice), text: `${capitalised(trend(metric, slice))}.` })),
  );
  const [lead] = metrics;
  const slice = slices.find((slice) => !trend(lead, slice).startsWith("stays")) ?? slices[0];
  const headline = `${subjectOf(lead)} ${trend(lead, slice).replace(/, and is better than even.*/, "")}${under(slice)}`;
  return { headline, sentence: sentenceOf(findings), findings };
}

function thresholdHeadline(
  study: Study,
  key: SweptKey,
  slice: Slice,
  metrics: readonly Metric[],
  beats: Beats,
): string {
  for (const metric of metrics) {
    const stretches = stretchesOf(slice.points, metric, beats);
    const last =
      stretches.findLast(({ leaders }) => leaders.length === 1) ??
      stretches.findLast(({ leaders }) => leaders.length > 0);
    if (!last) continue;
    const costs = study.metrics.filter((other) => other.role === "cost" && other !== metric);
    const spent = last.leaders.length === 1 ? extraSpent(last.leaders[0], last.from.plays, costs, beats) : "";
    const onMetric = { ...last, answer: `${last.answer} on ${midSentence(metric.label)}` };
    const text = stretchText(key, stretches.with(stretches.indexOf(last), onMetric), onMetric);
    const rivals = (other: Metric): readonly PlayResult[] => standingOn(other, last.from.plays, beats).leaders;
    const price = metrics.find((other) => other.better && !rivals(other).some((play) => last.leaders.includes(play)));
    const loss = price ? `is worse on ${midSentence(price.label)}` : "";
    const but = listed([loss, spent && `spends ${spent}`].filter(Boolean));
    return `${text}${under(slice)}${but && last.leaders.length === 1 ? `, but ${but}` : ""}`;
  }
  return `The plays are too close to call across the sweep${under(slice)}`;
}

function thresholdWords(
  study: Study,
  key: SweptKey,
  slices: readonly Slice[],
  metrics: readonly Metric[],
  beats: Beats,
): Words {
  const open = metrics.filter((metric) => study.points.some(({ plays }) => differs(plays, metric)));
  const standings = (open.length > 0 ? open : metrics).flatMap((metric) =>
    slices.map((slice) => {
      const text = stretchesText(key, stretchesOf(slice.points, metric, beats));
      return { topic: topicOf(metric, slice), text: `${text.replace(/^the plays/, "The plays")}.` };
    }),
  );
  const costs = study.metrics.filter((metric) => metric.role === "cost" && !metrics.includes(metric));
  const spending = costs.flatMap((metric) => {
    const texts = study.points.map(({ plays }) => whoSpendsMore(metric, plays, beats));
    const first = texts.findIndex((text) => text !== undefined);
    if (first < 0) return [];
    const where = new Set(texts).size > 1 ? `, ${pointLabel(keysByAxis(study), study.points[first])}` : "";
    return [{ topic: metric.label + where, text: texts[first] ?? "" }];
  });
  const findings = [...standings, ...spending];
  return {
    headline: thresholdHeadline(study, key, slices[0], metrics, beats),
    sentence: sentenceOf(findings),
    findings,
  };
}

/** With no number to run along, each point gets its own verdict. */
function pointWords(study: Study, slices: readonly Slice[], lead: Metric, beats: Beats): Words {
  const isLone = study.points[0].plays.length === 1;
  const answerAt = ({ points: [{ plays }] }: Slice): string =>
    isLone
      ? capitalised(study.game.summarise(plays[0], plays))
      : headlineOf(study, outcomeOf(study, plays, beats), plays, beats);
  const findings = slices.map((slice) => ({ topic: capitalised(slice.label), text: `${answerAt(slice)}.` }));
  const sentence = sentenceOf(findings);
  if (isLone) return { headline: rangeHeadline(study, lead, beats), sentence, findings };
  const isUnanimous =
    slices.length > 1 && slices.length === study.points.length && new Set(findings.map(({ text }) => text)).size === 1;
  const headline = isUnanimous ? `${answerAt(slices[0])}, in every case` : `${answerAt(slices[0])}${under(slices[0])}`;
  return { headline, sentence, findings };
}

function rangeHeadline(study: Study, metric: Metric, beats: Beats): string {
  const { leaders, beaten } = standingOn({ ...metric, better: "lower" }, study.plays, beats);
  const most = beaten.at(-1);
  if (!most) return `The sweep makes no clear difference to ${midSentence(metric.label)}`;
  const [from, to] = [leaders[0], most].map((play) => {
    const point = study.points[study.plays.indexOf(play)];
    return `${metricValue(metric, play.metrics[metric.id].mean)} (${pointLabel(keysByAxis(study), point)})`;
  });
  return `${subjectOf(metric)} ranges from ${from} to ${to}`;
}

/** `leads` are the leading reward and risk, where they say anything. */
export function sweepWords(study: Study, leads: readonly Metric[], beats: Beats): Words {
  const [key, ...others] = keysByAxis(study);
  const metrics = leads.length > 0 ? leads : tellingMetrics(study).slice(0, 1);
  const all = slicesBy(key.isNumeric ? others : [key, ...others], study.points);
  const slices = spread(all, key.isNumeric ? MOST_SLICES : MOST_POINTS).map((slice) => ({
    ...slice,
    points: sortedAlong(key, slice.points),
  }));
  let words: Words;
  if (!key.isNumeric) words = pointWords(study, slices, metrics[0], beats);
  else if (study.points[0].plays.length === 1 || (!metrics[0].better && metrics[0].role !== "cost"))
    words = trendWords(key, slices, metrics, beats);
  else words = thresholdWords(study, key, slices, metrics, beats);
  if (all.length === slices.length) return words;
  const rest = {
    topic: "Not listed",
    text: `${counted(all.length - slices.length, "more combination")} of the swept values.`,
  };
  return { ...words, findings: [...words.findings, rest] };
}
