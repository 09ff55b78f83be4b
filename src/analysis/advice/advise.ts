import { deepEqual } from "fast-equals";
import { differenceBetween } from "../../core/statistics/estimate.ts";
import type { PlayResult, Result } from "../../core/statistics/result.ts";
import type { WarhammerPlay } from "../../games/warhammer/play.ts";
import { MOST_PLAYS_DRAWN } from "../../report/run.ts";
import { BadOption, checkTrials, checkWholeNumber, DEFAULT_SEED, type RunOptions } from "../../runner/options.ts";
import { checkRun, runScenario } from "../../runner/run.ts";
import { LIMITS } from "../../scenario/limits.ts";
import { suggestion } from "../../scenario/names.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { type Aim, aimOf, bestFirst, DEFAULT_TURNS, GOALS, type Goal, MOST_TURNS } from "./goals.ts";
import type { Loss } from "./losses.ts";
import type { Plan } from "./plan.ts";
import { carriedOn, namedApart } from "./plays.ts";
import { type Position, readPosition, scenarioWith, type WrittenPlay, withPlays } from "./position.ts";
import { type Contender, distinctOf, Search } from "./search.ts";
import { textOf } from "./text.ts";
import { watch } from "./watch.ts";

/** Each trial plays several whole turns, so there are fewer than in a run. */
export const ADVICE_TRIALS: number = 2000;
const MOST_SHOWN = 3;
/** Progress is counted in this many parts, of which the search and the last run take so many. */
const PARTS = { all: 1000, search: 650, run: 300 };

/** `precision` and `exact` are for the figures shown, and do not change the search. */
export interface AdviceOptions extends RunOptions {
  /** `trade` by default. */
  readonly goal?: Goal;
  /** For `trade`: 1 is you and the enemy; 2, the default, adds your next turn; 3 adds another round. */
  readonly turns?: number;
  /** Called as the search firms up, with the best plays so far. Their figures are rough, and flatter them. */
  onDraft?(plays: readonly AdvisedPlay[]): void;
}

export interface AdvisedPlay extends PlayResult {
  /** As a scenario would write them. */
  readonly steps: readonly unknown[];
  /** Who took how much from whom, most first. A draft has none, and nor has a play far down a long list. */
  readonly losses?: readonly Loss[];
}

export interface Advice {
  readonly aim: Aim;
  /** The position with the plays, best first. */
  readonly scenario: Scenario;
  /** The same as a file. With the same seed and trials it gives the same figures. */
  readonly text: string;
  readonly result: Omit<Result, "plays"> & { readonly plays: readonly AdvisedPlay[] };
  /** The name of the play that stays put. */
  readonly stayingPut: string;
  /** The names of the plays that the file gave. */
  readonly own: readonly string[];
  /** This turn's orders and map, for each play that has `losses`. */
  readonly plans: readonly Plan[];
}

function checkOptions({ goal = "trade", turns, trials = ADVICE_TRIALS }: AdviceOptions): void {
  if (!GOALS.includes(goal)) throw new BadOption(`There is no goal called "${goal}". ${suggestion(goal, GOALS)}`);
  if (turns !== undefined) checkWholeNumber("The number of turns", turns, 1, MOST_TURNS);
  if (turns !== undefined && goal !== "trade")
    throw new BadOption(`Only the trade is judged over several turns, not ${goal}.`);
  checkTrials(trials, MOST_SHOWN + 1);
}

/** The best few that really differ. */
function shownOf(aim: Aim, contenders: readonly Contender[], stayingPut: WrittenPlay): WrittenPlay[] {
  return distinctOf(aim, contenders)
    .map(({ play }) => play)
    .filter(({ name }) => name !== stayingPut.name)
    .slice(0, MOST_SHOWN);
}

async function ownPlays(position: Position, aim: Aim): Promise<WrittenPlay[]> {
  if (position.plays.length === 0) return [];
  const { points } = await scenarioWith(position, position.plays);
  return position.plays.map((play, i) => carriedOn(play, (points[0].plays[i].play as WarhammerPlay).steps, aim));
}

function isSame(play: WrittenPlay, found: WrittenPlay): boolean {
  return !play.with && JSON.stringify(play.steps) === JSON.stringify(found.steps);
}

/** The result with its plays in another order, and each difference taken from the new first. */
function reordered(result: Result, ranked: readonly PlayResult[], plays: readonly WrittenPlay[]): Advice["result"] {
  const fromFirst = (play: PlayResult): PlayResult["difference"] =>
    Object.fromEntries(
      Object.keys(play.metrics).map((id) => [id, differenceBetween(play, ranked[0], id, result.trials)]),
    );
  const isPaired = ranked.some(({ spreads }) => spreads);
  const spreadsOf = (a: PlayResult, b: PlayResult): Readonly<Record<string, number>> =>
    a.spreads && Object.hasOwn(a.spreads, b.name) ? a.spreads[b.name] : (b.spreads?.[a.name] ?? {});
  const advised = ranked.map((play, i) => {
    const { difference: _, spreads: __, ...own } = play;
    const spreads = Object.fromEntries(ranked.slice(0, i).map((other) => [other.name, spreadsOf(play, other)]));
    const compared = { ...(isPaired && { spreads }), difference: fromFirst(play) };
    return { ...own, ...(i > 0 && compared), steps: plays[i].steps };
  });
  return { ...result, plays: advised };
}

/** Finds the best plays for a position, and gives their figures from fresh trials. Throws `BadInput` and `BadOption`. */
export async function advise(text: string, fileName: string, options: AdviceOptions): Promise<Advice> {
  checkOptions(options);
  const {
    goal = "trade",
    turns = DEFAULT_TURNS,
    trials = ADVICE_TRIALS,
    seed = DEFAULT_SEED,
    onDraft,
    onProgress,
  } = options;
  const position = await readPosition(text, fileName, goal);
  const aim = aimOf(
    goal,
    turns,
    position.hasCombat && position.start.setup.enemies.some(({ isObstacle }) => !isObstacle),
  );
  const report = (parts: number): void => onProgress?.({ done: Math.round(parts), total: PARTS.all });
  const search = new Search(position, aim, {
    ...options,
    seed: String(seed),
    trials,
    onProgress: (done) => report(done * PARTS.search),
    onHeat:
      onDraft &&
      ((_, leaders) =>
        onDraft(leaders.slice(0, MOST_SHOWN).map(({ play, result }) => ({ ...result, steps: play.steps })))),
  });
  const own = (await ownPlays(position, aim)).slice(0, LIMITS.plays - MOST_SHOWN - 1);
  // Whatever the position lacks for these turns is refused now, before any search.
  // An exact run and one to a precision choose their own number of trials, as they do when the plays are run again.
  const last = { ...options, trials: options.exact || options.precision !== undefined ? options.trials : trials };
  checkRun(await scenarioWith(position, namedApart([...own, search.stayingPut])), last);

  const found = shownOf(aim, await search.run(), search.stayingPut);
  const isOwn = (play: WrittenPlay): boolean => own.some((each) => isSame(each, play));
  const plays = namedApart([...own, ...[search.stayingPut, ...found].filter((play) => !isOwn(play))]);
  const played = await scenarioWith(position, plays);
  const result = await runScenario(played, {
    ...last,
    onProgress: ({ done, total }) => report(PARTS.search + (done / total) * PARTS.run),
  });
  const { name: stayingPut } = plays.find((play) => isSame(play, search.stayingPut)) as WrittenPlay;
  const results = result.plays as PlayResult[];
  // The search may find one of the player's own plays in other words.
  const isRepeat = ({ name, metrics }: PlayResult, i: number): boolean =>
    i >= own.length &&
    name !== stayingPut &&
    results.slice(0, own.length).some((each) => deepEqual(each.metrics, metrics));
  const ranked = results.filter((play, i) => !isRepeat(play, i)).sort(bestFirst(aim));
  const inOrder = ranked.map(({ name }) => plays.find((play) => play.name === name) as WrittenPlay);
  const told = ranked.filter(({ name }, i) => i < MOST_PLAYS_DRAWN || name === stayingPut);
  const watched = await Promise.all(told.map(({ name }) => watch(played, name, result, options)));
  const ordered = reordered(result, ranked, inOrder);
  const lossesOf = (name: string): Pick<AdvisedPlay, "losses"> =>
    Object.fromEntries(watched.filter(({ plan }) => plan.play === name).map(({ losses }) => ["losses", losses]));
  report(PARTS.all);
  return {
    aim,
    stayingPut,
    own: own.map(({ name }) => name),
    plans: watched.map(({ plan }) => plan),
    scenario: await scenarioWith(position, inOrder),
    text: textOf({ title: result.title, ...withPlays(position, inOrder) }),
    result: { ...ordered, plays: ordered.plays.map((play) => ({ ...play, ...lossesOf(play.name) })) },
  };
}
