import type { Dice } from "../../../core/dice/dice.ts";
import { strengthOf } from "../effects/conditions.ts";
import { effectsOn } from "../effects/in-force.ts";
import { end } from "../effects/lasting.ts";
import type { Battle } from "../state/battle.ts";
import type { Unit } from "../state/unit.ts";
import { creditAll, note, type Trial } from "./trial.ts";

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
  const { battle, dice, narrator } = trial;
  const pass = effectsOn(battle, unit, "may").find(({ effect }) => effect.may?.includes("passTests"));
  if (pass) {
    creditAll(trial, [pass.rule.name], "the battle-shock of", unit);
    // A Stratagem is good for one test.
    if (pass.rule.use?.cost !== undefined) end(battle, pass);
    unit.battleShocked = false;
    return;
  }
  let leadership = Infinity;
  for (const { profile } of unit.health.kinds) leadership = Math.min(leadership, profile.leadership ?? Infinity);
  if (leadership === Infinity) {
    note(trial, `${unit.name} was given no leadership, so it took no battle-shock test.`);
    return;
  }
  const changes = effectsOn(battle, unit, "leadership");
  for (const { effect } of changes) leadership -= effect.leadership as number;
  creditAll(
    trial,
    changes.map(({ rule }) => rule.name),
    "the battle-shock of",
    unit,
  );
  unit.battleShocked = dice.for(unit.roster.purposes.battleShock).merged(fails, leadership);
  narrator?.say(
    `${unit.name}: battle-shock test on ${leadership}+: ${dice.faces}. ${unit.battleShocked ? "Failed" : "Passed"}.`,
  );
}
