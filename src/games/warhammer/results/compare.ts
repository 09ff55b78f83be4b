import { deepEqual } from "fast-equals";
import type { Comparison, Unearned } from "../../../core/game.ts";
import { counted } from "../../../core/words/text.ts";
import type { WarhammerPlay } from "../play.ts";
import type { Setup } from "../setup.ts";
import { type Round, roundsOf, uses, youTake } from "./turns.ts";

/** What has already befallen a unit, which its player did not choose. */
const CONDITION = ["woundsLeft", "battleShocked"];

function sameBut(ignored: readonly string[], a: unknown, b: unknown): boolean {
  const text = (value: unknown): string =>
    JSON.stringify(value, (key, part) => (ignored.includes(key) ? undefined : part));
  return a === b || text(a) === text(b);
}

function army({ transports, passengers, friends }: Setup): unknown {
  return [transports, passengers, friends];
}

function sameArmy(a: Setup, b: Setup): boolean {
  return a === b || deepEqual(army(a), army(b));
}

function whatTheTablesDifferIn(a: Setup, b: Setup): string | undefined {
  if (a === b) return undefined;
  if (a.round !== b.round) return "the battle round";
  if (!deepEqual([a.table, a.terrain, a.objectives], [b.table, b.terrain, b.objectives])) return "the battlefield";
  // A line or a ring is measured from the hull, so another hull moves it.
  if (!sameBut(sameArmy(a, b) ? [] : ["at"], a.enemies, b.enemies)) return "the enemy that is faced";
  return !sameArmy(a, b) && sameBut(CONDITION, army(a), army(b)) ? "the harm already taken" : undefined;
}

/** Whether the two write the same steps for one side in each of the first `count` rounds. */
function sameSteps(side: "yours" | "theirs", a: WarhammerPlay, b: WarhammerPlay, count: number = Infinity): boolean {
  const [first, second] = [roundsOf(a), roundsOf(b)];
  const length = Math.min(count, Math.max(first.length, second.length));
  return Array.from({ length }).every((_, i) => deepEqual(first[i]?.[side] ?? [], second[i]?.[side] ?? []));
}

function answered(rounds: readonly Round[]): number {
  return rounds.filter(({ isAnswered }) => isAnswered).length;
}

/** The play meets more of the enemy's turns than its rival does, and not because it takes longer. */
function facesMore(play: WarhammerPlay, rival: WarhammerPlay): boolean {
  const [own, others] = [roundsOf(play), roundsOf(rival)];
  return answered(own) > answered(others) && own.length <= others.length;
}

/** "What if I am wrecked first?" is a question, where "What if I drive up, and am wrecked for it?" is a plan. */
function opensWithAWreck({ steps: [first] }: WarhammerPlay): boolean {
  return first?.verb === "destroyed" && first.chance === 1;
}

function whatTheyDifferIn(a: WarhammerPlay, b: WarhammerPlay): string | undefined {
  if (a.rules !== b.rules) return "the rules played";
  const table = whatTheTablesDifferIn(a.setup, b.setup);
  if (table) return table;
  const isOneWrecked = uses(a.steps, "destroyed") !== uses(b.steps, "destroyed");
  const enemy = isOneWrecked ? "whether the transport is wrecked" : "what the enemy does";
  if (sameArmy(a.setup, b.setup) && sameSteps("yours", a, b)) {
    if (!sameSteps("theirs", a, b)) return enemy;
    const [first, second] = [a, b].map((play) => roundsOf(play).map(({ isFought }) => isFought));
    return deepEqual(first, second) ? undefined : "when the result is read";
  }
  if (isOneWrecked && (opensWithAWreck(a) || opensWithAWreck(b))) return enemy;
  return facesMore(a, b) || facesMore(b, a) ? enemy : undefined;
}

/** The older editions have no steps for shooting and fighting. */
function hasCombat({ rules }: WarhammerPlay): boolean {
  return rules.startsWith("11e");
}

/** An idle turn favours neither play while the two have done the same, and both sit through it. */
function idleTurns(play: WarhammerPlay, rival: WarhammerPlay): Unearned | undefined {
  if (play.setup.enemies.length === 0) return undefined;
  const isShared = (round: number): boolean =>
    round < roundsOf(rival).length - 1 &&
    !roundsOf(rival)[round].isAnswered &&
    sameArmy(play.setup, rival.setup) &&
    sameSteps("yours", play, rival, round + 1);
  const idle = roundsOf(play)
    .slice(0, -1)
    .filter(({ isAnswered }, round) => !isAnswered && !isShared(round)).length;
  if (idle === 0) return undefined;
  return {
    condition: `with the enemy standing idle for ${idle === 1 ? "a turn" : `${idle} turns`}`,
    advice: `No opponent would. Write what they do before nextTurn, with ${hasCombat(play) ? "enemyTurn" : "attack, place"} or destroyed.`,
  };
}

/** Falling back has its price in the numbers, and staying has none until the fight is played. */
function unplayedFight(play: WarhammerPlay, rival: WarhammerPlay): Unearned | undefined {
  const [last] = roundsOf(play).slice(-1);
  if (!youTake(rival, "fallBack") || youTake(play, "fallBack") || last.isAnswered || last.isFought) return undefined;
  return {
    condition: "with the fight that it stays in left unplayed",
    advice: hasCombat(play) ? "End each play with fight." : "End it with the enemy's blows, as an attack.",
  };
}

function pointsOf({ transports, passengers }: Setup): number {
  const models = [...transports, ...passengers].flatMap((unit) => unit.models);
  return Math.round(models.reduce((sum, { count, points }) => sum + count * points, 0));
}

export function compare(play: WarhammerPlay, rival: WarhammerPlay): Comparison {
  const noChoice = whatTheyDifferIn(play, rival);
  if (noChoice) return { noChoice };
  const dearer = pointsOf(play.setup) - pointsOf(rival.setup);
  return {
    unearned: idleTurns(play, rival) ?? unplayedFight(play, rival),
    price: dearer > 0 ? `costs ${counted(dearer, "more point")}` : undefined,
  };
}
