import type { Metric } from "../../core/game.ts";
import type { PointResult } from "../../core/statistics/result.ts";
import { capitalised, listed, midSentence, namesOf } from "../../core/words/text.ts";
import { type Study, tellingMetrics } from "../study.ts";
import { keysByAxis, pointLabel, type Slice, slicesAlong, slicesLabel } from "../sweep.ts";
import { noCredit } from "./choices.ts";
import { rankingOf } from "./comparison.ts";
import { costsOf, extraSpent, whoSpendsMore } from "./costs.ts";
import { type Beats, firstOfEachRole, isLevel, separates, tieBreakers, weighedMetrics } from "./judge.ts";
import { type Answer, onlyWith, stretchesOf, stretchesText, whereOf } from "./thresholds.ts";
import { type Finding, inALine, someOf, type Words } from "./words.ts";

/* The verdict on a choice of plays across a sweep. Its headline speaks for every point, never for one slice. */

const MOST_SLICES = 4;
const MOST_POINTS = 8;
const MOST_CLAIMS = 4;

/** That some plays lead on a metric, with everywhere that they do. */
interface Claim extends Answer {
  readonly metric: Metric;
  readonly points: readonly PointResult[];
  /** "at 15 inches and beyond", "at 16 of 24 sweep points" */
  readonly where: string;
}

function whereAcross(study: Study, slices: readonly Slice[], wheres: readonly string[], count: number): string {
  const [key, ...others] = keysByAxis(study);
  if (count === study.points.length) return key.isNumeric ? "throughout" : "in every case";
  const counted = `at ${count} of ${study.points.length} sweep points`;
  const distinct = [...new Set(wheres)].filter(Boolean);
  if (distinct.length > 2) return counted;
  const parts = distinct.map((where) => {
    const own = slices.filter((_, i) => wheres[i] === where);
    const label = slicesLabel(key.isNumeric ? others : [key, ...others], own);
    return own.length === slices.length ? where : where === "throughout" ? `with ${label}` : `${where} (${label})`;
  });
  return parts.join(" and ").length > 120 ? counted : parts.join(" and ");
}

/** In the order in which the sweep meets them. */
function claimsOn(study: Study, metric: Metric, beats: Beats): Claim[] {
  const [key] = keysByAxis(study);
  const slices = slicesAlong(study);
  const bySlice = slices.map(({ points }) => stretchesOf(study, points, metric, beats));
  const led = bySlice.flat().filter(({ leaders }) => leaders.length > 0);
  return [...new Set(led.map(({ answer }) => answer))].map((answer) => {
    const own = led.filter((stretch) => stretch.answer === answer);
    const points = own.flatMap((stretch) => stretch.points);
    const wheres = bySlice.map((stretches) =>
      listed(stretches.filter((each) => each.answer === answer).map((each) => whereOf(key, stretches, each))),
    );
    return { ...own[0], metric, points, where: whereAcross(study, slices, wheres, points.length) };
  });
}

function sameLeaders(a: Claim, b: Claim): boolean {
  return namesOf(a.leaders) === namesOf(b.leaders);
}

/** The claims on the first reward and risk, and on any other that puts a different play ahead. */
function claimsOf(study: Study, beats: Beats): Claim[] {
  const decides = (metric: Metric): boolean => study.points.some(({ plays }) => separates(metric, plays, beats));
  const weighed = weighedMetrics(study).filter(decides);
  const metrics = weighed.length > 0 ? weighed : tieBreakers(study).filter(decides);
  const claims: Claim[] = [];
  for (const metric of metrics) {
    const own = claimsOn(study, metric, beats);
    const isNews = own.some((claim) => !claims.some((other) => sameLeaders(claim, other)));
    if (isNews || firstOfEachRole(metrics).includes(metric)) claims.push(...own);
  }
  return claims;
}

/** What a lone leader spends where it leads: "another turn", or "more Command Points" if that varies. */
function spentBy(study: Study, { leaders, points, unearned }: Claim, beats: Beats): string {
  if (leaders.length > 1 || unearned) return "";
  return listed(
    costsOf(study).flatMap((cost) => {
      const extras = points.map(({ plays }) =>
        extraSpent(plays.find(({ name }) => name === leaders[0].name) ?? plays[0], plays, [cost], beats),
      );
      if (new Set(extras).size === 1) return extras[0] || [];
      return `more ${midSentence(cost.label)}${extras.includes("") ? " at some points" : ""}`;
    }),
  );
}

function headlineOf(study: Study, all: readonly Claim[], beats: Beats): string {
  if (all.length === 0) {
    const isSame = !study.points.some(({ plays }) =>
      study.metrics.some((metric) => metric.better && metric.role !== "cost" && !isLevel(study, plays, metric)),
    );
    return `The plays ${isSame ? "come out the same" : "are too close to call"} across the sweep`;
  }
  // Where a play also leads fairly, its other lead is left to the findings.
  const claims = all.filter(
    (claim) =>
      !claim.unearned ||
      !all.some((other) => !other.unearned && other.metric === claim.metric && sameLeaders(claim, other)),
  );
  const widest = claims.toSorted((a, b) => b.points.length - a.points.length).slice(0, MOST_CLAIMS);
  const told = claims.filter((claim) => widest.includes(claim));
  const clauses = told.map((claim) => {
    const spent = told.find((other) => sameLeaders(claim, other)) === claim ? spentBy(study, claim, beats) : "";
    const but = onlyWith(claim) || (spent && `, but spends ${spent}`);
    return `${claim.answer} on ${midSentence(claim.metric.label)} ${claim.where}${but}`;
  });
  const isTraded = told.some((a) =>
    told.some((b) => !sameLeaders(a, b) && a.metric !== b.metric && a.points.some((point) => b.points.includes(point))),
  );
  const start = told.some(({ unearned }) => unearned) ? "No winner: " : isTraded ? "A trade-off: " : "";
  return `${start}${clauses.join("; ")}${told.length < claims.length ? "; other plays lead elsewhere" : ""}`;
}

function spending(study: Study, beats: Beats): { metric: Metric; finding: Finding }[] {
  return costsOf(study).flatMap((metric) => {
    const texts = study.points.map(({ plays }) => whoSpendsMore(metric, plays, beats));
    const first = texts.findIndex((text) => text !== undefined);
    if (first < 0) return [];
    const where = new Set(texts).size > 1 ? `, ${pointLabel(keysByAxis(study), study.points[first])}` : "";
    return [{ metric, finding: { topic: metric.label + where, text: texts[first] ?? "" } }];
  });
}

export function sweepRankingOf(study: Study, beats: Beats): Words {
  const [key] = keysByAxis(study);
  const slices = slicesAlong(study);
  const claims = claimsOf(study, beats);
  const headline = headlineOf(study, claims, beats);
  const claimed = [...new Set(claims.map(({ metric }) => metric))];
  const metrics = claimed.length > 0 ? claimed : tellingMetrics(study).slice(0, 1);
  const spent = spending(study, beats);
  const doubts = claims.flatMap(({ leaders, unearned }) => (unearned ? [noCredit(leaders, unearned)] : [])).slice(0, 1);
  if (!key.isNumeric) {
    const told = [...metrics, ...spent.map(({ metric }) => metric)];
    const findings = someOf(slices, MOST_POINTS, ({ label, points }) => {
      const ranking = rankingOf(study, points[0].plays, beats);
      told.push(...ranking.metrics);
      return {
        topic: capitalised(label),
        text: `${ranking.headline}. ${ranking.findings.slice(0, 1).map(inALine)}`.trim(),
      };
    });
    return { headline, findings: [...findings, ...doubts], metrics: [...new Set(told)] };
  }
  const standings = metrics.flatMap((metric) =>
    someOf(slices, MOST_SLICES, ({ label, points }) => ({
      topic: label ? `${metric.label}, ${label}` : metric.label,
      text: `${stretchesText(key, stretchesOf(study, points, metric, beats)).replace(/^the plays/, "The plays")}.`,
    })),
  );
  return {
    headline,
    findings: [...standings, ...spent.map(({ finding }) => finding), ...doubts],
    metrics: [...metrics, ...spent.map(({ metric }) => metric)],
  };
}
