import type { Metric } from "../../core/game.ts";
import { differenceBetween } from "../../core/statistics/estimate.ts";
import type { PlayResult } from "../../core/statistics/result.ts";
import { amount, chance } from "../../core/words/numbers.ts";
import { capitalised, counted, listed, shortened } from "../../core/words/text.ts";
import { METRICS } from "../../games/warhammer/metrics.ts";
import { allSteps, type WarhammerPlay } from "../../games/warhammer/play.ts";
import { comparisonOf, type Study, studyOf } from "../../report/study.ts";
import { hasTooFewTrials, judgeOf } from "../../report/verdict/judge.ts";
import type { Finding, Verdict } from "../../report/verdict.ts";
import type { Advice, AdvisedPlay } from "./advise.ts";
import type { Aim, Goal } from "./goals.ts";
import { holding, mainExchanges, points, rollsNeeded, whyWorse } from "./reasons.ts";

/** Besides the best, and staying put. */
const MOST_TOLD = 5;

/** The headline when the best play never gets what the goal asks for. */
const HOPELESS: Partial<Record<Goal, string>> = {
  charge: "No play was found that makes a charge this turn",
  objective: "No play was found that holds an objective",
};

/** The run as a report sees it, with the goal's metric first and always shown. */
export function studyOfAdvice({ scenario, result, aim }: Advice): Study {
  const study = studyOf(scenario, result);
  const metric = [...study.metrics, ...METRICS].find(({ id }) => id === aim.metric) as Metric;
  const others = study.metrics.filter(({ id }) => id !== aim.metric);
  return { ...study, metrics: [{ ...metric, role: metric.role ?? "reward", isSought: true }, ...others] };
}

/** "41 points ahead" */
export function standingOf({ goal, metric }: Aim, { metrics }: PlayResult): string {
  const { mean } = metrics[metric];
  switch (goal) {
    case "trade":
      return mean === 0 ? "even on points" : `${points(mean)} ${mean > 0 ? "ahead" : "behind"}`;
    case "charge":
      return mean === 0 ? "no charge made" : `a ${chance(metrics[metric])} charge`.replace(/^a (?=8|1[18]\D)/, "an ");
    case "survive":
      return mean === 0 ? "no points lost" : `${points(mean)} lost`;
    case "objective":
      return `${amount(mean)} ${mean === 1 ? "objective" : "objectives"} held`;
  }
}

function goalWords({ goal, laterTurns }: Aim): string {
  const rounds = laterTurns.filter((step) => step === "bestTurn").length;
  const when = [
    "after this turn and the enemy's reply",
    "at the end of your next turn",
    "after two more of your turns",
  ];
  return {
    trade: `Points taken less points lost, on average, ${when[rounds]}. A wounded model counts by its share.`,
    charge: "The chance of making a charge this turn.",
    survive: "The points of your dead passengers and transports, on average, after the enemy's turn.",
    objective: "The objectives that you hold, on average, as your next turn starts.",
  }[goal];
}

/** What the best play gets its figure from. */
function whatItDoes(play: AdvisedPlay, { goal }: Aim): string[] {
  const spent = play.metrics.commandPoints.mean;
  const cost = spent > 0 ? [`spends ${amount(spent)} Command ${spent === 1 ? "Point" : "Points"}`] : [];
  const needs = rollsNeeded(play);
  const held = (play.objectives ?? []).filter(({ held }) => held.mean > 0);
  if (goal === "charge") return [...(needs ? [`needs ${needs}`] : []), ...cost];
  return [...(goal === "objective" ? held.map(holding) : mainExchanges(play, goal)), ...cost];
}

/** Why one of the player's own plays is not tried as the others are; nothing if it is. */
function whyUnlike(study: Study, play: AdvisedPlay, stayingPut: AdvisedPlay): string | undefined {
  const [own, usual] = [play, stayingPut].map((each) => study.written.get(each) as WarhammerPlay);
  const { noChoice, unearned } = comparisonOf(study, play, stayingPut);
  const isMoved = own.rules !== usual.rules || JSON.stringify(own.setup) !== JSON.stringify(usual.setup);
  if (noChoice && isMoved) return `It differs in ${noChoice}, which is not yours to choose.`;
  if (unearned) return `That is ${unearned.condition}.`;
  const isScripted = allSteps(own.steps).some(
    (step) => step.verb === "enemyTurn" && !step.steps.some(({ verb }) => verb === "bestTurn"),
  );
  return isScripted ? "The enemy does only what you wrote for it, and may have a better reply." : undefined;
}

export function verdictOnAdvice(advice: Advice, study: Study): Verdict {
  const { aim, result } = advice;
  const [metric] = study.metrics;
  const beats = judgeOf({ ...study, metrics: [metric] });
  const stayingPut = result.plays.find(({ name }) => name === advice.stayingPut) as AdvisedPlay;
  const unlike = new Map(result.plays.map((play) => [play, play !== stayingPut && whyUnlike(study, play, stayingPut)]));
  const [best, ...rivals] = result.plays.filter((play) => !unlike.get(play));
  const level = rivals.filter((play) => !beats(best, play, metric));
  const nameOf = (play: PlayResult): string => (play === stayingPut ? "staying put" : `“${shortened(play.name, 100)}”`);

  const told = (play: AdvisedPlay): string => {
    const standing = standingOf(aim, play);
    if (unlike.get(play)) return `${standing}. ${unlike.get(play)}`;
    if (!level.includes(play)) {
      const reason = whyWorse(play, best, aim.goal);
      return `${standing}${reason ? `, because it ${reason}` : ""}.`;
    }
    const { mean } = differenceBetween(best, play, metric.id, result.trials);
    if (Math.abs(mean) > 1e-9)
      return `${standing}, which is level with the best${result.exact ? "" : " within the noise"}.`;
    const trade = study.metrics.find(({ id }) => id === "trade");
    const isDearer = trade && beats(best, play, trade);
    const cost = best.metrics.trade.mean - play.metrics.trade.mean;
    return `${standing}, which is level with the best${isDearer ? `, but it trades ${points(cost)} worse` : ""}.`;
  };
  const topicOf = (play: AdvisedPlay): string => {
    if (play === stayingPut) return "Staying put";
    return unlike.get(play) ? "Not comparable" : level.includes(play) ? "Level" : "Worse";
  };
  const others = result.plays.filter((play) => play !== best);
  const shown = others.filter((play, i) => i < MOST_TOLD || play === stayingPut);
  const does = whatItDoes(best, aim);
  const findings: Finding[] = [
    ...(does.length > 0
      ? [
          {
            topic: "Why",
            text: `${aim.laterTurns.includes("bestTurn") ? "With the turns that follow, it" : "It"} ${does.some((each) => each.includes(" and ")) ? does.join(", and ") : listed(does)}.`,
          },
        ]
      : []),
    ...shown.map((play) => ({
      topic: topicOf(play),
      text: play === stayingPut ? capitalised(told(play)) : `${nameOf(play)}: ${told(play)}`,
    })),
    ...(shown.length < others.length
      ? [{ topic: "Not listed", text: `${counted(others.length - shown.length, "more play")}, in the table.` }]
      : []),
    ...(others.length === 0 ? [{ topic: "Other plays", text: "The search found none that is better." }] : []),
    { topic: "The goal", text: goalWords(aim) },
    ...(hasTooFewTrials(study) ? [{ topic: "Too few trials", text: "No play can be told from another." }] : []),
  ];

  const lead = `${shortened(best.name, 100)}: ${standingOf(aim, best)}`;
  const ties =
    level.length > 1 && !level.includes(stayingPut) ? [counted(level.length, "other play")] : level.map(nameOf);
  const beaten = rivals.filter((play) => !level.includes(play));
  // The play that the player had in mind is the one that they will ask about.
  const runnerUp = beaten.find(({ name }) => advice.own.includes(name)) ?? beaten[0];
  const beside = [...new Set([runnerUp, stayingPut])].filter((play) => beaten.includes(play));
  const tie = level.includes(stayingPut) ? "staying put" : ties[0];
  const hopeless = best.metrics[metric.id].mean === 0 && HOPELESS[aim.goal];
  const headline = hopeless || (tie ? `${lead}, level with ${tie}` : lead);
  const clauses = beside.map(
    (play) => `${capitalised(nameOf(play))}: ${play === runnerUp ? told(play) : `${standingOf(aim, play)}.`}`,
  );
  return {
    headline,
    sentence: [`${headline}.`, ...clauses].join(" "),
    findings,
    metrics: [metric],
    outcome: level.length > 0 ? { kind: "tie", plays: [best, ...level] } : { kind: "winner", play: best },
  };
}

/** The advice in a player's words, judged by its goal alone. */
export function verdictOfAdvice(advice: Advice): Verdict {
  return verdictOnAdvice(advice, studyOfAdvice(advice));
}
