import type { Battle } from "../table/battle.ts";
import { battleShockTest } from "../table/command.ts";
import { Turn, type Unit } from "../table/unit.ts";

/** The share that is left of its starting models, or for a lone model of its wounds. */
function strengthOf(unit: Unit): number {
  const { startingCount, models } = unit.roster;
  if (startingCount > 1) return unit.size / startingCount;
  return models[0].wounds === Infinity ? 1 : unit.wounds[0] / models[0].wounds;
}

/** On to your next Command phase (08.03). A unit that is off the table takes no test. */
export function nextTurn(battle: Battle): void {
  const { battleShock } = battle.edition;
  battle.round++;
  battle.narrator?.say(`Round ${battle.round}.`);
  for (const unit of battle.units) {
    unit.turn = new Turn();
    unit.battleShocked &&= battleShock?.lastsUntilPassed ?? false;
    if (!battleShock || !unit.isOnTable) continue;
    const strength = strengthOf(unit);
    if (unit.battleShocked || strength < 0.5 || (strength === 0.5 && battleShock.testsAtHalf))
      battleShockTest(battle, unit);
  }
  battle.conclude(undefined, undefined);
}
