import type { Dice } from "../../../core/dice/dice.ts";
import { strengthOf } from "../effects/conditions.ts";
import { effectsOn, may } from "../effects/in-force.ts";
import { end } from "../effects/lasting.ts";
import type { Battle } from "../state/battle.ts";
import type { Unit } from "../state/unit.ts";
import { creditAll, note, type Trial } from "./trial.ts";

/** 08.03: whether a unit tests in its owner's Command phase. */
export function mustTest({ edition: { battleShock } }: Battle, unit: Unit): boolean {
  if (!battleShock || !unit.isAlive || unit.roster.isObstacle) return false;
  if (!unit.isOnTable && !battleShock.testsOffTheTable) return false;
  const strength = strengthOf(unit);
  return unit.battleShocked || strength < 0.5 || (strength === 0.5 && battleShock.testsAtHalf);
}

function fails(dice: Dice, count: number, leadership: number, mayReroll: boolean): boolean {
  return dice.total(count) < leadership && (!mayReroll || dice.total(count) < leadership);
}

/** 2D6, passing on the unit's best Leadership or more. Undefined if it was given none. */
export function failsTest(trial: Trial, unit: Unit, test: "battle-shock" | "Leadership"): boolean | undefined {
  const { battle, dice, narrator } = trial;
  let leadership = Infinity;
  for (const { profile } of unit.health.kinds) leadership = Math.min(leadership, profile.leadership ?? Infinity);
  if (leadership === Infinity) {
    note(trial, `${unit.name} was given no leadership, so it took no ${test} test.`);
    return undefined;
  }
  const changes = effectsOn(battle, unit, "leadership");
  for (const { effect } of changes) leadership -= effect.leadership as number;
  const reroll = may(battle, unit, "rerollTests");
  const third = test === "battle-shock" ? may(battle, unit, "testOnThreeDice") : undefined;
  const names = [...changes.map(({ rule }) => rule.name), reroll ?? [], third ?? []].flat();
  creditAll(trial, names, `the ${test} of`, unit);
  const failed = dice.for(unit.roster.purposes.battleShock).merged(fails, third ? 3 : 2, leadership, Boolean(reroll));
  narrator?.say(`${unit.name}: ${test} test on ${leadership}+: ${dice.faces}. ${failed ? "Failed" : "Passed"}.`);
  return failed;
}

export function battleShockTest(trial: Trial, unit: Unit): void {
  const { battle } = trial;
  const pass = effectsOn(battle, unit, "may").find(({ effect }) => effect.may?.includes("passTests"));
  if (pass) {
    creditAll(trial, [pass.rule.name], "the battle-shock of", unit);
    // A Stratagem is good for one test.
    if (pass.rule.use?.cost !== undefined) end(battle, pass);
    unit.battleShocked = false;
    return;
  }
  unit.battleShocked = failsTest(trial, unit, "battle-shock") ?? unit.battleShocked;
}
