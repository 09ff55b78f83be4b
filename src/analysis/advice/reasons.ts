import { sum } from "simple-statistics";
import type { Estimate, PlayResult } from "../../core/statistics/result.ts";
import { chance, percent } from "../../core/words/numbers.ts";
import { counted, listed, shortened } from "../../core/words/text.ts";
import type { AdvisedPlay } from "./advise.ts";
import type { Goal } from "./goals.ts";
import type { Loss } from "./losses.ts";

/* Why one play does worse than another, from the figures in their results alone. Each clause follows "it". */

/** A cause is named if it is at least this share of the greatest. */
const WORTH_NAMING = 1 / 3;

export function points(value: number): string {
  const whole = Math.round(Math.abs(value));
  return whole === 0 && value !== 0 ? "under 1 point" : counted(whole, "point");
}

/** A mean of the watched trials, with no more digits than it deserves. */
function roughly(value: number): number {
  return value < 10 ? Math.round(value) : 5 * Math.round(value / 5);
}

function about(value: number): string {
  return roughly(value) === 0 ? "next to nothing" : `about ${points(roughly(value))}`;
}

/** All that you lose to one attacker, or all that one enemy unit loses. */
interface Account {
  readonly isGain: boolean;
  readonly name?: string;
  readonly mean: number;
  readonly margin: number;
  /** Those who lose most of it, or take most of it. */
  readonly others: readonly string[];
}

/** Dying is all that counts toward survival. */
function accountOf({ losses = [] }: AdvisedPlay, goal: Goal, isGain: boolean, name?: string): Account {
  const worth = (loss: Loss): Estimate => (goal === "survive" ? loss.deadPoints : loss.points);
  const own = losses.filter(({ isEnemy, unit, by }) => isEnemy === isGain && (isGain ? unit : by) === name);
  const mean = own.reduce((sum, loss) => sum + worth(loss).mean, 0);
  const others = own
    .filter((loss) => worth(loss).mean > mean / 10)
    .flatMap(({ unit, by }) => (isGain ? by : unit) ?? []);
  return { isGain, name, mean, margin: Math.hypot(...own.map(worth).map(({ low, high }) => (high - low) / 2)), others };
}

function accountsOf(plays: readonly AdvisedPlay[], goal: Goal): [isGain: boolean, name?: string][] {
  const keys = plays
    .flatMap(({ losses = [] }) => losses.filter(({ isEnemy }) => !isEnemy || goal !== "survive"))
    .map(({ isEnemy, unit, by }): [boolean, string?] => [isEnemy, isEnemy ? unit : by]);
  return [...new Map(keys.map((key) => [JSON.stringify(key), key])).values()];
}

function accountText({ isGain, name, mean, others }: Account): string {
  const who = name === undefined ? "other causes" : shortened(name);
  const named = listed(
    others.map((other) => shortened(other)),
    3,
  );
  if (isGain) return `takes ${about(mean)} off ${who}`;
  return `loses ${about(mean)}${named && Math.round(mean) > 0 ? ` of ${named}` : ""} to ${who}`;
}

/** A verb that repeats is said once: "loses about 9 points to A", "about 5 points to B". */
function inOneBreath(clauses: readonly string[]): string[] {
  const verbOf = (clause: string = ""): string => clause.slice(0, clause.indexOf(" ") + 1);
  return clauses.map((clause, i) =>
    verbOf(clause) === verbOf(clauses[i - 1]) ? clause.slice(verbOf(clause).length) : clause,
  );
}

/** The most that a play takes, and the most that it loses. */
export function mainExchanges(play: AdvisedPlay, goal: Goal): string[] {
  const accounts = accountsOf([play], goal)
    .map((key) => accountOf(play, goal, ...key))
    .filter(({ mean }) => mean >= 1)
    .sort((a, b) => b.mean - a.mean);
  return [true, false].flatMap((isGain) => {
    const side = accounts.filter((account) => account.isGain === isGain);
    const main = side.filter(({ mean }) => mean >= side[0].mean * WORTH_NAMING).slice(0, 2);
    return main.length > 0 ? [inOneBreath(main.map(accountText)).join(" and ")] : [];
  });
}

/** The totals of the whole run, where the watched trials point at no one unit. */
function byTotals({ metrics }: PlayResult, best: PlayResult, goal: Goal): string | undefined {
  const [lost, killed] = ["totalPointsLost", "pointsKilled"].map((id) => metrics[id].mean - best.metrics[id].mean);
  if (goal === "survive" || Math.max(lost, -killed) < 1) return undefined;
  return lost > -killed ? `loses ${points(lost)} more in dead models` : `kills ${points(killed)} less`;
}

function byLosses(play: AdvisedPlay, best: AdvisedPlay, goal: Goal): string | undefined {
  const changes = (play.losses && best.losses ? accountsOf([play, best], goal) : [])
    .map((key) => {
      const [here, there] = [play, best].map((each) => accountOf(each, goal, ...key));
      const cost = (here.isGain ? -1 : 1) * (here.mean - there.mean);
      const text = `${accountText(here)} (against ${roughly(there.mean)})`;
      const shows = roughly(here.mean) !== roughly(there.mean);
      return { cost, text, isClear: shows && Math.abs(cost) > Math.hypot(here.margin, there.margin) };
    })
    .filter(({ isClear }) => isClear)
    .sort((a, b) => b.cost - a.cost);
  const [first, last] = [changes[0], changes[changes.length - 1]];
  if (!first || first.cost < 0) return byTotals(play, best, goal);
  const causes = changes.filter(({ cost }) => cost >= first.cost * WORTH_NAMING).slice(0, 2);
  const though = -last.cost >= first.cost * WORTH_NAMING ? `, though it ${last.text}` : "";
  return `${inOneBreath(causes.map(({ text }) => text)).join(" and ")}${though}`;
}

/** "7+", "5+ to 9+"; nothing if no charge is open to it. */
export function rollsNeeded({ charge }: PlayResult): string | undefined {
  const rolls = (charge?.needed ?? []).map(({ roll }) => roll);
  return rolls.length > 0 ? [...new Set([rolls[0], rolls.at(-1)])].map((roll) => `${roll}+`).join(" to ") : undefined;
}

/** The mean roll that a charge needs, where there is one. */
function usualRoll({ charge }: PlayResult): number {
  const needed = charge?.needed ?? [];
  return sum(needed.map(({ roll, share }) => roll * share)) / sum(needed.map(({ share }) => share));
}

function byCharge(play: PlayResult, best: PlayResult): string | undefined {
  const [blocked] = play.charge?.blocked ?? [];
  const [needs, against] = [play, best].map(rollsNeeded);
  if (blocked && !needs) return `cannot charge (${blocked.reason})`;
  if (play.metrics.chargeMade.mean === 0) return "declares no charge";
  if (needs !== against && usualRoll(play) > usualRoll(best)) return `needs ${needs} (against ${against})`;
  if (blocked && !best.charge?.blocked.some(({ share }) => share >= blocked.share))
    return `cannot charge ${percent(blocked.share)} of the time (${blocked.reason})`;
  return play.metrics.commandPoints.mean < best.metrics.commandPoints.mean ? "spends fewer Command Points" : undefined;
}

export function holding({ name, held }: NonNullable<PlayResult["objectives"]>[number]): string {
  if (held.mean === 0 || held.mean === 1) return `${held.mean === 0 ? "never" : "always"} holds ${shortened(name)}`;
  return `holds ${shortened(name)} ${chance(held)} of the time`;
}

function byObjectives({ objectives = [] }: PlayResult, best: PlayResult): string | undefined {
  const [worst] = objectives
    .map((here) => ({ here, there: best.objectives?.find(({ name }) => name === here.name)?.held ?? here.held }))
    .sort((a, b) => a.here.held.mean - a.there.mean - (b.here.held.mean - b.there.mean));
  return worst && `${holding(worst.here)} (against ${percent(worst.there.mean)})`;
}

/** Nothing if the figures do not say. */
export function whyWorse(play: AdvisedPlay, best: AdvisedPlay, goal: Goal): string | undefined {
  if (goal === "charge") return byCharge(play, best);
  return goal === "objective" ? byObjectives(play, best) : byLosses(play, best, goal);
}
