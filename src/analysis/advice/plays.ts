import { capitalised, midSentence } from "../../core/words/text.ts";
import { allSteps, type Step } from "../../games/warhammer/play.ts";
import type { UnitSetup } from "../../games/warhammer/setup.ts";
import type { Phase } from "../../games/warhammer/state/battle.ts";
import { isMelee } from "../../games/warhammer/weapon.ts";
import { fold } from "../../scenario/names.ts";
import type { Aim } from "./goals.ts";
import type { Option, RuleUse, WrittenStep } from "./option.ts";
import type { Position, WrittenPlay } from "./position.ts";

/** One option for each group. */
export type Choice = readonly Option[];

export const STAYING_PUT: string = "Stay put";

/** Room is left for a number that tells two like names apart. */
const LONGEST_NAME = 96;

function carries({ models, isObstacle }: UnitSetup, melee: boolean): boolean {
  return !isObstacle && models.some(({ weapons = [] }) => weapons.some((weapon) => isMelee(weapon) === melee));
}

function nameOf(choice: Choice, groups: readonly string[]): string {
  const parts = choice.flatMap(({ words }, i) => {
    if (!words) return [];
    return choice.length > 1 ? [`${groups[i]}: ${words.startsWith("Advance") ? words : midSentence(words)}`] : [words];
  });
  const name = capitalised(parts.join("; ")) || STAYING_PUT;
  return name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1).trimEnd()}…` : name;
}

/** The whole play: your turn as the options have it, with all the shooting and fighting that follows, and then the later turns. */
export function playOf(
  { start: { setup }, hasCombat }: Position,
  aim: Aim,
  groups: readonly string[],
  standing: readonly RuleUse[],
  choice: Choice,
): WrittenPlay {
  const yours = [...setup.transports, ...setup.passengers];
  const isFought = hasCombat && aim.goal !== "charge" && setup.enemies.some(({ isObstacle }) => !isObstacle);
  const shooting: WrittenStep[] = [
    ...choice.flatMap((option) => option.shooting ?? []),
    ...(yours.some((unit) => carries(unit, false)) ? ["shoot"] : []),
    ...setup.friends.filter((unit) => carries(unit, false)).map(({ name }) => ({ shoot: { unit: name } })),
  ];
  const mayFight = [...yours, ...setup.friends, ...setup.enemies].some((unit) => carries(unit, true));
  const uses = [...(isFought ? standing : []), ...choice.flatMap((option) => option.uses ?? [])];
  const using = (when: Phase): WrittenStep[] =>
    uses.flatMap(({ rule, unit, phase }) => (phase === when ? [{ use: { rule, unit } }] : []));
  const steps = [
    ...using("Command"),
    ...choice.flatMap(({ movement }) => movement),
    ...using("Movement"),
    ...using("Shooting"),
    ...(isFought ? shooting : []),
    ...using("Charge"),
    ...choice.flatMap(({ charges }) => charges),
    ...using("Fight"),
    ...(isFought && mayFight ? ["fight"] : []),
    ...aim.laterTurns,
  ];
  return { name: nameOf(choice, groups), steps: steps.length > 0 ? steps : ["stay"] };
}

/** A player's own play, carried on through the later turns that it does not reach, so that it can be ranked fairly. */
export function carriedOn(play: WrittenPlay, steps: readonly Step[], { laterTurns }: Aim): WrittenPlay {
  const verbs = allSteps(steps).map(({ verb }) => verb);
  let [rest, rounds] = [laterTurns, verbs.filter((verb) => verb === "nextTurn").length];
  for (; rounds > 0 && rest.includes("nextTurn"); rounds--) {
    rest = rest.slice(rest.indexOf("nextTurn") + 1);
    if (rest[0] === "bestTurn" && (rounds > 1 || steps.at(-1)?.verb !== "nextTurn")) rest = rest.slice(1);
  }
  if (verbs.lastIndexOf("enemyTurn") > verbs.lastIndexOf("nextTurn") && rest[0] === "enemyTurn") rest = rest.slice(1);
  return { ...play, steps: [...play.steps, ...(rounds > 0 ? [] : rest)] };
}

/** Results are listed by name, so a second "Get out" becomes "Get out (2)". The first of a name keeps it. */
export function namedApart(plays: readonly WrittenPlay[]): WrittenPlay[] {
  const taken = new Set<string>();
  return plays.map((play) => {
    let { name } = play;
    for (let copy = 2; taken.has(fold(name)); copy++) name = `${play.name.slice(0, LONGEST_NAME - 1)} (${copy})`;
    taken.add(fold(name));
    return { ...play, name };
  });
}
