import { cheapest } from "../attacks/allocation.ts";
import { banOn } from "../effects/in-force.ts";
import { asItMoves } from "../effects/movement.ts";
import type { MoveOrder } from "../policy/moves.ts";
import { chooseRetreat } from "../policy/retreats.ts";
import { isEngaged } from "../space/distances.ts";
import type { Retreat } from "../space/retreat.ts";
import { thinned } from "../state/layout.ts";
import type { Unit } from "../state/unit.ts";
import { battleShockTest } from "./battle-shock.ts";
import { hazardRolls, kill, rollFailures } from "./casualties.ts";
import { goTo, markMoved, whyItCannotMove, whyItHasNoGoal } from "./move.ts";
import type { Forbidden, Trial } from "./trial.ts";
import { wreckTheFallen } from "./wreck.ts";

/** Hazard rolls first, then the survivors move, then a battle-shock test. */
function escapeByHazard(trial: Trial, unit: Unit, order: MoveOrder, planned: Retreat): void {
  hazardRolls(trial, unit);
  if (unit.size === 0) return;
  const end =
    chooseRetreat(trial.battle, unit, order, "overEnemies")?.layout ?? thinned(planned.layout, unit.layout.pattern);
  goTo(trial, unit, end, "Desperate Escape");
  if (!unit.battleShocked) battleShockTest(trial, unit);
}

/** A D6 for each model that crosses an enemy, or for all if shocked. Each 1 or 2 kills a model. */
function escapeByKillRolls(trial: Trial, unit: Unit, planned: Retreat): void {
  const failed = rollFailures(trial, unit, "Desperate Escape", unit.battleShocked ? unit.size : planned.crossing, 2);
  // A transport that fails is wrecked where it stood.
  if (!unit.roster.hold || failed === 0) goTo(trial, unit, planned.layout, "Desperate Escape");
  for (let i = 0; i < failed; i++) kill(trial, unit, cheapest(unit.health), "hazard");
}

export function fallBack(trial: Trial, unit: Unit, order: MoveOrder, desperate: boolean): Forbidden {
  const { battle } = trial;
  const forbidden =
    whyItCannotMove(battle, unit) ??
    (isEngaged(battle, unit) ? whyItHasNoGoal(battle, order.goal) : "it is not engaged");
  return forbidden ?? retreat(trial, unit, order, desperate);
}

/** 09.07: an Ordered Retreat if there is a way out that crosses no enemy; otherwise a Desperate Escape. */
export function retreat(trial: Trial, unit: Unit, order: MoveOrder, desperate: boolean): Forbidden {
  const { narrator } = trial;
  const battle = asItMoves(trial.battle, unit);
  const { desperateEscape } = battle.edition;
  const mustEscape =
    desperateEscape !== undefined && (unit.battleShocked || desperate || banOn(battle, unit, "retreatInOrder"));
  const ordered = mustEscape ? undefined : chooseRetreat(battle, unit, order, "roundEnemies");
  const route = desperateEscape === "killRolls" && !mustEscape ? "fewestOver" : "overEnemies";
  const planned = ordered ?? (desperateEscape && chooseRetreat(battle, unit, order, route));
  if (!planned) return "it has no way out of engagement range";
  markMoved(battle, unit, "fallBack");
  narrator?.say(`${unit.name}: ${ordered ? "Ordered Retreat" : "Desperate Escape"}.`);
  if (ordered) goTo(trial, unit, ordered.layout, "Ordered Retreat");
  else if (desperateEscape === "hazardRolls") escapeByHazard(trial, unit, order, planned);
  else escapeByKillRolls(trial, unit, planned);
  wreckTheFallen(trial);
  return undefined;
}
