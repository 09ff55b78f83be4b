import { allSteps, type Step, type WarhammerPlay } from "../play.ts";

/** One of your turns, and the enemy's that follows it, as a play writes them. */
export interface Round {
  /** Your decisions. */
  readonly yours: readonly Step[];
  /** All that the enemy does, in your turn or theirs. */
  readonly theirs: readonly Step[];
  /** Whether the enemy does anything in their own turn. */
  readonly isAnswered: boolean;
}

function isTheirs(step: Step): boolean {
  if (step.verb === "place" || step.verb === "shoot") return step.unit?.list === "enemies";
  return step.verb === "attack" || step.verb === "destroyed" || step.verb === "enemyTurn";
}

/** Overwatch is fired in your turn, and a wreck with no chance never happens. */
function answers(step: Step): boolean {
  if (step.verb === "if") return [...step.ifSo, ...step.otherwise].some(answers);
  if (step.verb === "enemyTurn") return step.steps.length > 0;
  if (step.verb === "attack" || step.verb === "shoot") return isTheirs(step) && !step.overwatch;
  return step.verb === "destroyed" ? step.chance > 0 : isTheirs(step);
}

function split(steps: readonly Step[]): Round[] {
  const rounds: Step[][] = [[]];
  for (const step of steps) {
    if (step.verb === "nextTurn") rounds.push([]);
    else rounds[rounds.length - 1].push(step);
  }
  return rounds.map((round) => ({
    yours: round.filter((step) => !isTheirs(step)),
    theirs: round.filter(isTheirs),
    isAnswered: round.some(answers),
  }));
}

const known = new WeakMap<WarhammerPlay, readonly Round[]>();

export function roundsOf(play: WarhammerPlay): readonly Round[] {
  const rounds = known.get(play) ?? split(play.steps);
  known.set(play, rounds);
  return rounds;
}

/** Whether you, or the steps that stand for the enemy, ever use the verb. */
export function writes(play: WarhammerPlay, verb: Step["verb"]): boolean {
  return allSteps(play.steps).some((step) => step.verb === verb);
}
