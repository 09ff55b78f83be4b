import type { Dice } from "../../../core/dice/dice.ts";
import { rollExpression } from "../../../core/dice/expression.ts";
import { counted } from "../../../core/words/text.ts";
import { firstOf, type Listener, type Pair, pairOf, rollEach, secondOf } from "../attacks/dice-rolls.ts";
import { secure } from "../effects/control.ts";
import type { MortalWounds } from "../effects/form.ts";
import { timesOf } from "../effects/in-force.ts";
import type { Source } from "../effects/rulebook.ts";
import { healthOf } from "../state/health.ts";
import { offTheTable } from "../state/layout.ts";
import type { Unit } from "../state/unit.ts";
import { battleShockTest, failsTest } from "./battle-shock.ts";
import { mortalWounds } from "./casualties.ts";
import { gainCommandPoints } from "./stratagems.ts";
import { credit, type Trial } from "./trial.ts";

/** The mortal wounds that are dealt, and those that backfire. */
function rollMortalWounds(dice: Dice, rule: MortalWounds, times: number, narrator: Listener): Pair {
  const { on = 1, each, most = Infinity, backfires } = rule;
  const count = (rule.dice ?? 1) * times;
  const ones = backfires ? dice.showing(count, 1) : 0;
  const passed = on === 1 ? count : dice.split(count - ones, backfires ? 2 : 1, on);
  if (on > 1) narrator?.say(`${counted(count, "die", "dice")} on ${on}+: ${passed} passed.`);
  const dealt = each ? rollEach(dice, "Mortal wounds", passed, each, narrator) : passed;
  return pairOf(Math.min(most, dealt), Math.min(most, ones));
}

function wound(trial: Trial, source: Source, unit: Unit, rule: MortalWounds): void {
  const { battle, dice, narrator } = trial;
  if (rule.unlessTest && !failsTest(trial, unit, "Leadership")) return;
  const owner = battle.units[source.owner];
  const rolled = dice
    .for(unit.roster.purposes.rule)
    .merged(rollMortalWounds, rule, timesOf(battle, source, unit), narrator);
  const hurt = (victim: Unit, wounds: number): void => {
    if (wounds > 0) narrator?.say(`${victim.name}: ${counted(wounds, "mortal wound")}.`);
    mortalWounds(trial, victim, wounds, victim.roster.side === owner.roster.side ? "hazard" : "attack");
  };
  credit(trial, source.rule.name, "mortal wounds to", unit);
  hurt(unit, firstOf(rolled));
  hurt(owner, secondOf(rolled));
}

/** Wounds go back to the models that have lost some, and nobody comes back to life. */
function heal(trial: Trial, { rule, effect }: Source, unit: Unit): void {
  const { roster, wounds } = unit.health;
  const missing = wounds.map((left, i) => (left > 0 && left < Infinity ? roster.models[i].wounds - left : 0));
  if (!effect.heal || !missing.some(Boolean)) return;
  let left = rollExpression(trial.dice.for(roster.purposes.rule), effect.heal);
  const healed = wounds.map((has, i) => {
    const regained = Math.min(left, missing[i]);
    left -= regained;
    return has + regained;
  });
  const before = unit.health.woundsLost;
  unit.health = healthOf(roster, healed);
  credit(trial, rule.name, "the wounds of", unit);
  trial.narrator?.say(`${unit.name}: regains ${counted(before - unit.health.woundsLost, "wound")}.`);
}

/** Carries out what an effect does to a unit at once. */
export function act(trial: Trial, source: Source, unit: Unit): void {
  const { battle, narrator } = trial;
  const { effect, rule } = source;
  if (effect.mortalWounds && unit.isOnTable) wound(trial, source, unit, effect.mortalWounds);
  heal(trial, source, unit);
  if (effect.battleShock && battle.edition.battleShock && unit.size > 0 && !unit.roster.isObstacle) {
    credit(trial, rule.name, "the battle-shock of", unit);
    if (effect.battleShock === "test") battleShockTest(trial, unit);
    else unit.battleShocked = effect.battleShock === "start";
  }
  if (effect.commandPoints) {
    gainCommandPoints(battle, unit.roster.side, effect.commandPoints);
    narrator?.say(`${unit.name}: gains ${counted(effect.commandPoints, "Command Point")}.`);
  }
  if (effect.secures && secure(battle, unit) > 0) {
    credit(trial, rule.name, "the objectives of", unit);
    narrator?.say(`${unit.name}: secures its objective.`);
  }
  if (effect.toReserves) {
    unit.layout = offTheTable(unit.roster);
    credit(trial, rule.name, "the steps of", unit);
    narrator?.say(`${unit.name}: goes into reserves.`);
  }
}
