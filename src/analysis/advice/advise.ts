import { stringify } from "yaml";
import { differenceBetween } from "../../core/statistics/estimate.ts";
import type { PlayResult, Result } from "../../core/statistics/result.ts";
import type { WarhammerPlay } from "../../games/warhammer/play.ts";
import { BadOption, checkTrials, checkWholeNumber, DEFAULT_SEED, type RunOptions } from "../../runner/options.ts";
import { runScenario } from "../../runner/run.ts";
import { LIMITS } from "../../scenario/limits.ts";
import { suggestion } from "../../scenario/names.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { type Aim, aimOf, bestFirst, DEFAULT_TURNS, GOALS, type Goal, MOST_TURNS } from "./goals.ts";
import { carriedOn, namedApart } from "./plays.ts";
import { type Position, readPosition, scenarioWith, type WrittenPlay, withPlays } from "./position.ts";
import { type Contender, Search } from "./search.ts";

/** Each trial plays several whole turns, so there are fewer than in a run. */
export const ADVICE_TRIALS: number = 2000;
const MOST_SHOWN = 3;
/** Progress is counted in this many parts, of which the search is the first so many. */
const PARTS = { all: 1000, search: 650 };

export interface AdviceOptions extends Omit<RunOptions, "precision" | "exact"> {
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
}

export interface Advice {
  readonly aim: Aim;
  /** The position with the plays, best first. */
  readonly scenario: Scenario;
  /** The same as a file. With the same seed and trials it gives the same figures. */
  readonly text: string;
  readonly result: Result & { readonly plays: readonly AdvisedPlay[] };
}

function checkOptions({ goal = "trade", turns, trials = ADVICE_TRIALS }: AdviceOptions): void {
  if (!GOALS.includes(goal)) throw new BadOption(`There is no goal called "${goal}". ${suggestion(goal, GOALS)}`);
  if (turns !== undefined) checkWholeNumber("The number of turns", turns, 1, MOST_TURNS);
  if (turns !== undefined && goal !== "trade")
    throw new BadOption(`Only the trade is judged over several turns, not ${goal}.`);
  checkTrials(trials, MOST_SHOWN + 1);
}

/** The best few that really differ: a play that does just the same as a better one, trial for trial, is left out. */
function shownOf(aim: Aim, contenders: readonly Contender[], stayingPut: WrittenPlay): WrittenPlay[] {
  const figures = ({ result: { metrics } }: Contender): string =>
    [aim.metric, "trade", "objectivesHeld", "chargeMade"].map((id) => metrics[id].mean.toFixed(6)).join();
  const distinct = contenders.filter(
    (each, i) => contenders.findIndex((other) => figures(other) === figures(each)) === i,
  );
  return distinct
    .map(({ play }) => play)
    .filter(({ name }) => name !== stayingPut.name)
    .slice(0, MOST_SHOWN);
}

async function ownPlays(position: Position, aim: Aim): Promise<WrittenPlay[]> {
  if (position.plays.length === 0) return [];
  const { points } = await scenarioWith(position, position.plays);
  return position.plays.map((play, i) => carriedOn(play, (points[0].plays[i].play as WarhammerPlay).steps, aim));
}

/** The result with its plays in another order, and each difference taken from the new first. */
function reordered(result: Result, ranked: readonly PlayResult[], plays: readonly WrittenPlay[]): Advice["result"] {
  const fromFirst = (play: PlayResult): PlayResult["difference"] =>
    Object.fromEntries(
      Object.keys(play.metrics).map((id) => [id, differenceBetween(play, ranked[0], id, result.trials)]),
    );
  const advised = ranked.map((play, i) => {
    const { difference: _, ...own } = play;
    return { ...own, ...(i > 0 && { difference: fromFirst(play) }), steps: plays[i].steps };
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
    onHeat: (_, leaders) =>
      onDraft?.(leaders.slice(0, MOST_SHOWN).map(({ play, result }) => ({ ...result, steps: play.steps }))),
  });
  const own = (await ownPlays(position, aim)).slice(0, LIMITS.plays - MOST_SHOWN - 1);
  // Whatever the position lacks for these turns is refused now, before any search.
  await scenarioWith(position, namedApart([...own, search.stayingPut]));

  const found = shownOf(aim, await search.run(), search.stayingPut);
  const isOwn = ({ steps }: WrittenPlay): boolean =>
    own.some((play) => !play.with && JSON.stringify(play.steps) === JSON.stringify(steps));
  const plays = namedApart([...own, ...[search.stayingPut, ...found].filter((play) => !isOwn(play))]);
  const result = await runScenario(await scenarioWith(position, plays), {
    ...options,
    trials,
    onProgress: ({ done, total }) => report(PARTS.search + (done / total) * (PARTS.all - PARTS.search)),
  });
  const ranked = (result.plays as PlayResult[]).toSorted(bestFirst(aim));
  const inOrder = ranked.map(({ name }) => plays.find((play) => play.name === name) as WrittenPlay);
  return {
    aim,
    scenario: await scenarioWith(position, inOrder),
    text: stringify(
      { title: result.title, ...withPlays(position, inOrder) },
      { aliasDuplicateObjects: false, lineWidth: 120 },
    ),
    result: reordered(result, ranked, inOrder),
  };
}
