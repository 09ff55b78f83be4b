import type { Reroll } from "../play.ts";
import { RULINGS } from "../rulings.ts";
import type { Battle } from "./battle.ts";
import type { Unit } from "./unit.ts";

/** Whether the unit gets the re-roll that the play asks for. It pays for a Command Re-roll. */
export function takeReroll(
  battle: Battle,
  unit: Unit,
  reroll: Reroll | undefined,
  phase: "movement" | "charge",
): boolean {
  if (reroll !== "command") return reroll === "free";
  if (unit.battleShocked) {
    battle.narrator?.say(`${unit.name}: battle-shocked, so no Command Re-roll.`);
    return false;
  }
  if (battle.rerolledIn[phase] === battle.round) {
    battle.record(RULINGS.oneCommandReroll);
    battle.narrator?.say(`${unit.name}: the Command Re-roll has already been used in this phase.`);
    return false;
  }
  battle.rerolledIn[phase] = battle.round;
  battle.commandPoints++;
  battle.narrator?.say(`${unit.name}: Command Re-roll, for 1 Command Point.`);
  return true;
}

/** 08.03: 2D6, passing on the unit's best Leadership or more. */
export function battleShockTest(battle: Battle, unit: Unit): void {
  const { dice, narrator } = battle;
  let leadership = Infinity;
  for (const model of unit.layout.living)
    leadership = Math.min(leadership, unit.models[model].profile.leadership ?? Infinity);
  if (leadership === Infinity) {
    battle.note(`${unit.name} was given no leadership, so it took no battle-shock test.`);
    return;
  }
  unit.battleShocked = dice.total(2) < leadership;
  narrator?.say(
    `${unit.name}: battle-shock test on ${leadership}+: ${dice.faces}. ${unit.battleShocked ? "Failed" : "Passed"}.`,
  );
}
