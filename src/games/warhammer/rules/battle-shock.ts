import type { Dice } from "../../../core/dice/dice.ts";
import type { Battle } from "../state/battle.ts";
import type { Unit } from "../state/unit.ts";
import { note, type Trial } from "./trial.ts";

/** The share that is left of its starting models, or for a lone model of its wounds. */
function strengthOf({ roster: { startingCount, models }, health }: Unit): number {
  if (startingCount > 1) return health.size / startingCount;
  return models[0].wounds === Infinity ? 1 : health.wounds[0] / models[0].wounds;
}

/** 08.03: whether a unit tests in its owner's Command phase. */
export function mustTest({ edition: { battleShock } }: Battle, unit: Unit): boolean {
  if (!battleShock || unit.size === 0 || unit.roster.isObstacle) return false;
  if (!unit.isOnTable && !battleShock.testsOffTheTable) return false;
  const strength = strengthOf(unit);
  return unit.battleShocked || strength < 0.5 || (strength === 0.5 && battleShock.testsAtHalf);
}

function fails(dice: Dice, leadership: number): boolean {
  return dice.total(2) < leadership;
}

/** 2D6, passing on the unit's best Leadership or more. */
export function battleShockTest(trial: Trial, unit: Unit): void {
  const { dice, narrator } = trial;
  let leadership = Infinity;
  for (const { profile } of unit.health.kinds) leadership = Math.min(leadership, profile.leadership ?? Infinity);
  if (leadership === Infinity) {
    note(trial, `${unit.name} was given no leadership, so it took no battle-shock test.`);
    return;
  }
  unit.battleShocked = dice.for(unit.roster.purposes.battleShock).merged(fails, leadership);
  narrator?.say(
    `${unit.name}: battle-shock test on ${leadership}+: ${dice.faces}. ${unit.battleShocked ? "Failed" : "Passed"}.`,
  );
}
