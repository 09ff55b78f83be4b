import { allSteps, type IfStep, type Step, type WarhammerPlay } from "../play.ts";

/** One of your turns, and the enemy's that follows it, as a play writes them. */
export interface Round {
  /** Your decisions. */
  readonly yours: readonly Step[];
  /** All that the enemy does, in your turn or theirs. */
  readonly theirs: readonly Step[];
  /** Whether the enemy does anything in their own turn. */
  readonly isAnswered: boolean;
  /** Whether a Fight phase is played, which nobody decides. */
  readonly isFought: boolean;
}

const EMPTY: Round = { yours: [], theirs: [], isAnswered: false, isFought: false };

function merged(first: Round = EMPTY, second: Round = EMPTY): Round {
  return {
    yours: [...first.yours, ...second.yours],
    theirs: [...first.theirs, ...second.theirs],
    isAnswered: first.isAnswered || second.isAnswered,
    isFought: first.isFought || second.isFought,
  };
}

function isTheirs(step: Step, isTheirTurn: boolean): boolean {
  if (step.verb === "shoot" && step.overwatch) return step.unit?.list === "enemies";
  if (step.verb === "place") return step.unit.list === "enemies";
  return isTheirTurn || step.verb === "attack" || step.verb === "destroyed";
}

/** Overwatch is fired in your turn, and a wreck with no chance never happens. */
function answers(step: Step): boolean {
  if (step.verb === "attack" || step.verb === "shoot") return !step.overwatch;
  return step.verb === "destroyed" ? step.chance > 0 : step.verb !== "stay";
}

/** Both branches, round by round. Each side's steps are kept under the test. */
function branches(step: IfStep, isTheirTurn: boolean): Round[] {
  const [ifSo, otherwise] = [step.ifSo, step.otherwise].map((steps) => split(steps, isTheirTurn));
  return Array.from({ length: Math.max(ifSo.length, otherwise.length) }, (_, i) => {
    const both = merged(ifSo[i], otherwise[i]);
    const tested = (side: "yours" | "theirs"): Step[] =>
      both[side].length > 0 ? [{ ...step, ifSo: ifSo[i]?.[side] ?? [], otherwise: otherwise[i]?.[side] ?? [] }] : [];
    return { ...both, yours: tested("yours"), theirs: tested("theirs") };
  });
}

function roundsIn(step: Step, isTheirTurn: boolean): Round[] {
  switch (step.verb) {
    case "nextTurn":
      return [EMPTY, EMPTY];
    case "enemyTurn":
      return split(step.steps, true);
    case "if":
      return branches(step, isTheirTurn);
    case "bestTurn":
      return [{ ...EMPTY, [isTheirTurn ? "theirs" : "yours"]: [step], isFought: true, isAnswered: isTheirTurn }];
    case "fight":
      return [{ ...EMPTY, isFought: true, isAnswered: isTheirTurn }];
    default:
      return [
        isTheirs(step, isTheirTurn)
          ? { ...EMPTY, theirs: [step], isAnswered: answers(step) }
          : { ...EMPTY, yours: [step] },
      ];
  }
}

function split(steps: readonly Step[], isTheirTurn: boolean): Round[] {
  const rounds = [EMPTY];
  for (const step of steps) {
    const [first, ...later] = roundsIn(step, isTheirTurn);
    rounds.push(merged(rounds.pop(), first), ...later);
  }
  return rounds;
}

const known = new WeakMap<WarhammerPlay, readonly Round[]>();

export function roundsOf(play: WarhammerPlay): readonly Round[] {
  const rounds = known.get(play) ?? split(play.steps, false);
  known.set(play, rounds);
  return rounds;
}

export function uses(steps: readonly Step[], verb: Step["verb"]): boolean {
  const isPlayedToo = verb === "shoot" || verb === "fight";
  return allSteps(steps).some((step) => step.verb === verb || (isPlayedToo && step.verb === "bestTurn"));
}

/** Whether you ever take the step, as against the enemy. */
export function youTake(play: WarhammerPlay, verb: Step["verb"]): boolean {
  return roundsOf(play).some(({ yours }) => uses(yours, verb));
}
