import type { Metric } from "../../core/game.ts";
import type { PlayResult } from "../../core/statistics/result.ts";
import { listed, midSentence, namesOf } from "../../core/words/text.ts";
import { comparisonOf, differs, everHappens, isUncertain, type Study } from "../study.ts";
import { noCredit, type UnearnedLead, unearnedLead } from "./choices.ts";
import { costsOf, extraSpent, whoSpendsMore } from "./costs.ts";
import {
  type Beats,
  frontRunners,
  hasTooFewTrials,
  isLevel,
  type Outcome,
  outcomeOf,
  separates,
  standingOn,
  tieBreakers,
  tiedPlays,
  weighedMetrics,
} from "./judge.ts";
import { namedAre, spanOf, valueIn, type Words } from "./words.ts";

/* The verdict on plays that a player could choose among. */

/** The plays that are being ranked, and how. */
interface Contest {
  readonly study: Study;
  readonly plays: readonly PlayResult[];
  readonly beats: Beats;
}

/** Who is ahead on a metric. */
interface Lead {
  readonly metric: Metric;
  readonly leaders: readonly PlayResult[];
  readonly unearned?: UnearnedLead;
}

function tieHeadline({ study, plays, beats }: Contest, tied: readonly PlayResult[]): string {
  if (hasTooFewTrials(study)) return "Too few trials to compare the plays";
  const isSame = [...weighedMetrics(study), ...tieBreakers(study)].every((metric) => isLevel(study, tied, metric));
  const tie = `${namesOf(tied)} ${isSame ? "come out the same" : "are too close to call"}`;
  const ahead = tied.length < plays.length ? `, ahead of ${namesOf(plays.filter((play) => !tied.includes(play)))}` : "";
  const dearer = tied
    .map((play) => ({ play, spent: extraSpent(play, tied, costsOf(study), beats) }))
    .find(({ spent }) => spent);
  return `${tie}${ahead}${dearer ? `, but ${namesOf([dearer.play])} spends ${dearer.spent}` : ""}`;
}

/** "Level on models lost, at 2; otherwise ", when it took lesser metrics to separate the plays. */
function afterATie({ study, plays, beats }: Contest): string {
  const metric = weighedMetrics(study).find((metric) => everHappens(plays, metric));
  if (!metric || tiedPlays(study, plays, beats).length < plays.length) return "";
  const tie = isLevel(study, plays, metric) ? "Level" : "Too close to call";
  return `${tie} on ${midSentence(metric.label)}, at ${spanOf(metric, plays)}; otherwise `;
}

/** "spends another turn and costs 145 more points than Rhino", or "" for a play that pays nothing extra. */
function priceOf({ study, plays, beats }: Contest, play: PlayResult): string {
  const spent = extraSpent(play, plays, costsOf(study), beats);
  const [price] = plays.flatMap((rival) => {
    const { price } = comparisonOf(study, play, rival);
    return price ? [plays.length > 2 ? `${price} than ${namesOf([rival])}` : price] : [];
  });
  return listed([spent && `spends ${spent}`, price].filter(Boolean));
}

function headlineOf(contest: Contest, outcome: Outcome): string {
  if (outcome.kind === "tie") return tieHeadline(contest, outcome.plays);
  const { study, plays } = contest;
  const start = afterATie(contest);
  if (outcome.kind === "winner") {
    const price = priceOf(contest, outcome.play);
    const isOfSome = plays.length < study.scenario.points[0].plays.length;
    const rivals = namesOf(plays.filter((play) => play !== outcome.play));
    const place = isOfSome ? `better than ${rivals}` : plays.length > 2 ? "best" : "better";
    return `${start}${namesOf([outcome.play])} comes out ${place}${price && `, but ${price}`}`;
  }
  const [gain, loss] = outcome.sides.map(({ metric, plays: leaders }) => {
    const price = leaders.length === 1 ? priceOf(contest, leaders[0]) : "";
    return `${namedAre(leaders)} better on ${midSentence(metric.label)}${price && ` but ${price}`}`;
  });
  return `${start ? `${start}a` : "A"} trade-off: ${gain}; ${loss}`;
}

/** ". It kills 4.1 Intercessors", where the game has words for its leading metric. */
function gistOf({ metrics }: Study, outcome: Outcome): string {
  const [play] = frontRunners(outcome);
  const told = metrics[0].tell?.(play);
  return told ? `. ${outcome.kind === "winner" ? "It" : namesOf([play])} ${told}` : "";
}

/** The leads that an outcome rests on. */
function leadsOf({ study, plays, beats }: Contest, outcome: Outcome): Lead[] {
  const metrics = [...weighedMetrics(study), ...tieBreakers(study)];
  const leadOn = (metric: Metric, leaders: readonly PlayResult[]): Lead => {
    const behind = standingOn(metric, plays, beats).beaten.filter((play) => beats(leaders[0], play, metric));
    return { metric, leaders, unearned: unearnedLead(study, leaders, behind) };
  };
  if (outcome.kind === "tradeOff") return outcome.sides.map(({ metric, plays: leaders }) => leadOn(metric, leaders));
  const leaders = frontRunners(outcome);
  // Against each rival, the first metric that tells them apart is the one that decides.
  const deciding = plays.flatMap((rival) => metrics.find((metric) => beats(leaders[0], rival, metric)) ?? []);
  return metrics.filter((metric) => deciding.includes(metric)).map((metric) => leadOn(metric, leaders));
}

/** A condition that both sides of a trade-off share is said once. */
function leadsText(leads: readonly Lead[]): string {
  const conditions = leads.map(({ unearned }) => unearned?.condition);
  const isShared = leads.length > 1 && new Set(conditions).size === 1;
  const clauses = leads.map(({ metric, leaders, unearned }) => {
    if (!unearned) return `${namedAre(leaders)} better on ${midSentence(metric.label)}`;
    const ahead = `${namedAre(leaders)} ahead on ${midSentence(metric.label)}`;
    const values = `${spanOf(metric, leaders)} against ${valueIn(unearned.over, metric)} for ${namesOf([unearned.over])}`;
    return isShared ? ahead : `${ahead}, ${values}, but only ${unearned.condition}`;
  });
  return isShared ? `${clauses.join(", and ")}, but only ${conditions[0]}` : clauses.join("; ");
}

function standingText({ study, plays, beats }: Contest, metric: Metric): string {
  const { leaders, beaten } = standingOn(metric, plays, beats);
  const span = spanOf(metric, leaders);
  const tie = isLevel(study, leaders, metric) ? "level" : "too close to call";
  if (beaten.length === 0) return `The plays are ${tie}, at ${span}.`;
  const against = `against ${valueIn(beaten[0], metric)} for ${namesOf([beaten[0]])}`;
  if (leaders.length > 1) return `${namesOf(leaders)} are ${tie} at ${span}, ${against}.`;
  const place = unearnedLead(study, leaders, beaten) ? "ahead" : plays.length > 2 ? "best" : "better";
  return `${namesOf(leaders)} is ${place}: ${span} ${against}.`;
}

/** The standing on the first two rewards and risks that differ, on whatever decided, and on every cost. */
function standings(contest: Contest, leads: readonly Lead[]): Omit<Words, "headline"> {
  const { study, plays, beats } = contest;
  const open = weighedMetrics(study).filter((metric) => differs(plays, metric) || isUncertain(plays, metric));
  const decided = open.filter((metric) => separates(metric, plays, beats));
  const leading = (metrics: readonly Metric[], count: number): Metric[] =>
    ["reward", "risk"].flatMap((role) => metrics.filter((metric) => metric.role === role).slice(0, count));
  const told = new Set([...leading(open, 1), ...leading(decided, 2), ...leads.map(({ metric }) => metric)]);
  const tied = tiedPlays(study, plays, beats);
  const texts = [
    ...open.filter((metric) => told.has(metric)).map((metric) => ({ metric, text: standingText(contest, metric) })),
    ...tieBreakers(study)
      .filter((metric) => tied.length > 0 && separates(metric, tied, beats))
      .filter((metric, i) => i < 2 || told.has(metric))
      .map((metric) => ({ metric, text: standingText({ ...contest, plays: tied }, metric) })),
    ...costsOf(study).flatMap((metric) => {
      const text = whoSpendsMore(metric, plays, beats);
      return text ? [{ metric, text }] : [];
    }),
  ];
  return {
    findings: texts.map(({ metric, text }) => ({ topic: metric.label, text })),
    metrics: texts.map(({ metric }) => metric),
  };
}

/** It has no outcome when the numbers rest on something that was left unplayed. */
export function rankingOf(study: Study, plays: readonly PlayResult[], beats: Beats): Words & { outcome?: Outcome } {
  const contest = { study, plays, beats };
  const outcome = outcomeOf(study, plays, beats);
  const leads = leadsOf(contest, outcome);
  const { findings, metrics: named } = standings(contest, leads);
  const metrics = [...new Set([...study.metrics.filter(({ tell }) => tell), ...named])];
  const doubted = leads.find(({ unearned }) => unearned);
  if (!doubted?.unearned)
    return { headline: headlineOf(contest, outcome) + gistOf(study, outcome), findings, metrics, outcome };

  const others = plays.filter((play) => !doubted.leaders.includes(play));
  const rest = others.length > 1 ? rankingOf(study, others, beats) : undefined;
  return {
    headline: `No winner: ${leadsText(outcome.kind === "tradeOff" ? leads : [doubted])}`,
    findings: [
      ...findings,
      noCredit(doubted.leaders, doubted.unearned),
      ...(rest?.outcome ? [{ topic: "Of the others", text: `${rest.headline}.` }] : []),
    ],
    metrics: [...new Set([...metrics, ...(rest?.outcome ? rest.metrics : [])])],
  };
}
