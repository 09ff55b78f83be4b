import { linksOf } from "../../../core/placement/coherency.ts";
import { loseOverrunObjectives } from "../effects/control.ts";
import { forgetThePast } from "../effects/lasting.ts";
import { keepsCoherency } from "../space/distances.ts";
import { withoutBase } from "../state/layout.ts";
import { part } from "../state/parts.ts";
import { ENEMY, otherSide, type Side, YOU } from "../state/roster.ts";
import { NO_TAGS } from "../state/tags.ts";
import { Turn, type Unit } from "../state/unit.ts";
import { battleShockTest, mustTest } from "./battle-shock.ts";
import { kill } from "./casualties.ts";
import { gainCommandPoints } from "./stratagems.ts";
import type { Trial } from "./trial.ts";
import { setOff } from "./triggers.ts";

/** 03.03: a unit that casualties have broken up loses models until it is coherent. It keeps its dearest group. */
const removeStragglers = part((trial: Trial, unit: Unit): void => {
  const { field } = trial.battle;
  const cause = unit.turn.brokenBy;
  while (cause && !keepsCoherency(field, unit.layout)) {
    const { present, roster } = unit.layout;
    const { group } = linksOf(unit.layout.bases, field.edition.coherency);
    const worthOf = (i: number): number =>
      present.reduce((sum, model, j) => sum + (group[j] === group[i] ? 1 + roster.models[model].price : 0), 0);
    const base = present[[...present.keys()].reduce((least, i) => (worthOf(i) < worthOf(least) ? i : least))];
    trial.narrator?.say(`${unit.name}: out of coherency as the turn ends.`);
    unit.layout = withoutBase(unit.layout, base);
    kill(trial, unit, roster.models[base], cause);
  }
});

export function endTurn(trial: Trial): void {
  const { battle } = trial;
  if (battle.edition.removesStragglers)
    for (const unit of battle.units) if (unit.turn.brokenBy) removeStragglers(trial, unit);
  loseOverrunObjectives(battle);
}

/** The other player's turn begins, and each gains a Command Point. */
function passTurn(trial: Trial): void {
  const { battle, narrator, marks } = trial;
  endTurn(trial);
  battle.active = otherSide(battle.active);
  battle.phase = "Movement";
  battle.isMovementOver = false;
  battle.fightStep = "pileIn";
  battle.stratagems = NO_TAGS;
  gainCommandPoints(battle, YOU, 1);
  gainCommandPoints(battle, ENEMY, 1);
  for (const unit of battle.units) {
    unit.turn = new Turn();
    unit.seenFor = Math.max(0, unit.seenFor - 1);
  }
  if (marks) marks.lines = [];
  if (battle.active === YOU) narrator?.say(`Round ${battle.round + 1}.`);
  if (battle.active === YOU) battle.round++;
  forgetThePast(battle);
}

const testIfDue = part((trial: Trial, unit: Unit): void => {
  unit.battleShocked &&= trial.battle.edition.battleShock?.lastsUntilPassed ?? false;
  if (mustTest(trial.battle, unit)) battleShockTest(trial, unit);
});

/** 08: the active player's units test for battle-shock. */
function commandPhase(trial: Trial): void {
  const { battle } = trial;
  for (const unit of battle.units) if (unit.roster.side === battle.active) testIfDue(trial, unit);
  for (const unit of battle.units) if (unit.roster.side === battle.active) setOff(trial, "command", unit);
}

/** On to a side's next turn, through its Command phase. If the other's turn comes between, nothing happens in it. */
export function beginTurn(trial: Trial, side: Side, beforeTests?: () => void): void {
  if (trial.battle.active === side) passTurn(trial);
  passTurn(trial);
  if (side === ENEMY) trial.narrator?.say("The enemy's turn.");
  beforeTests?.();
  commandPhase(trial);
}
