import { effectsOn } from "../effects/in-force.ts";
import type { Reroll } from "../play.ts";
import { RULINGS } from "../rulings.ts";
import type { Battle, Phase } from "../state/battle.ts";
import { type Side, YOU } from "../state/roster.ts";
import { withTag } from "../state/tags.ts";
import type { Unit } from "../state/unit.ts";
import type { Forbidden, Trial } from "./trial.ts";
import { setOff } from "./triggers.ts";

export interface Stratagem {
  readonly name: string;
  readonly cost: number;
}

const COMMAND_REROLL: Stratagem = { name: "Command Re-roll", cost: 1 };
const ALREADY_USED = "it has already been used in this phase";

/** What a Stratagem costs on a unit. */
export function costOn(battle: Battle, { name, cost }: Stratagem, unit: Unit): number {
  const times = effectsOn(battle, unit, "costTimes")[0]?.effect.costTimes ?? 1;
  const isCheaper = effectsOn(battle, unit, "discount").some(({ effect }) => effect.discount?.includes(name));
  return Math.max(0, cost * times - +isCheaper);
}

/** 15.01: each once a phase, one on a unit in a phase, and none on a battle-shocked unit. */
export function whyItCannotUse(battle: Battle, stratagem: Stratagem, phase: Phase, unit: Unit): Forbidden {
  const [{ name }, cost] = [stratagem, costOn(battle, stratagem, unit)];
  const { side } = unit.roster;
  const { all } = battle.stratagems;
  if (unit.battleShocked) return "it is battle-shocked";
  if (all.includes(`${phase} ${side} ${name}`)) return ALREADY_USED;
  if (all.includes(`${phase} on ${unit.id}`)) return "another Stratagem has been used on it in this phase";
  return battle.commandPoints[side] < cost ? "there are not enough Command Points" : undefined;
}

export function gainCommandPoints(battle: Battle, side: Side, points: number): void {
  const [yours, theirs] = battle.commandPoints;
  battle.commandPoints = side === YOU ? [yours + points, theirs] : [yours, theirs + points];
}

export function payFor(trial: Trial, stratagem: Stratagem, phase: Phase, unit: Unit): void {
  const { battle, narrator } = trial;
  const [{ name }, cost] = [stratagem, costOn(battle, stratagem, unit)];
  const { side } = unit.roster;
  battle.stratagems = withTag(withTag(battle.stratagems, `${phase} ${side} ${name}`), `${phase} on ${unit.id}`);
  gainCommandPoints(battle, side, -cost);
  if (side === YOU) battle.pointsSpent += cost;
  narrator?.say(`${unit.name}: ${name}, for ${cost} Command Point${cost === 1 ? "" : "s"}.`);
  setOff(trial, "stratagem", unit);
}

/** Whether the unit gets the re-roll that its player asks for. It pays for a Command Re-roll. */
export function takeReroll(trial: Trial, unit: Unit, reroll: Reroll | undefined, phase: Phase): boolean {
  if (reroll !== "command") return reroll === "free";
  const forbidden = whyItCannotUse(trial.battle, COMMAND_REROLL, phase, unit);
  if (forbidden === ALREADY_USED) trial.battle.record(RULINGS.oneCommandReroll);
  if (forbidden) trial.narrator?.say(`${unit.name}: no Command Re-roll, because ${forbidden}.`);
  else payFor(trial, COMMAND_REROLL, phase, unit);
  return !forbidden;
}
