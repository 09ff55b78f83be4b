import type { Shape } from "../../../core/geometry/shape.ts";
import type { MoveStep } from "../play.ts";
import type { Battle } from "../table/battle.ts";
import { cheapest, kill } from "../table/casualties.ts";
import { battleShockTest } from "../table/command.ts";
import { goalKey, goalOf, nearestParts } from "../table/goals.ts";
import type { Layout } from "../table/layout.ts";
import { type Gait, type March, marchEnd, planAmongFriends, reachOf } from "../table/marching.ts";
import type { Unit } from "../table/unit.ts";
import { canBeHurt, hazardRolls, rollFailures } from "../table/wounds.ts";
import { wreckTheFallen } from "./destroyed.ts";
import { goTo, marchFor, whyItCannotMove, whyItHasNoGoal } from "./move.ts";

interface Retreat {
  readonly layout: Layout;
  /** How many models cross an enemy on the way, where the edition rolls for them. */
  readonly crossing: number;
}

function retreatMarch(battle: Battle, unit: Unit, step: MoveStep): March {
  const march = marchFor(battle, unit, step, 0);
  return goalOf(step)
    ? march
    : { ...march, aim: { awayFrom: nearestParts(battle.field.enemyShape, unit.layout.shape) } };
}

/** Where only those who cross an enemy roll, it pays to send as few as possible across. */
function withFewestCrossing(battle: Battle, unit: Unit, march: March, inTheWay: Shape): Layout | undefined {
  const { living } = unit.layout;
  const crossers = new Set(living);
  const gaitOf = (model: number): Gait => (crossers.has(model) ? "overEnemies" : "roundEnemies");
  let best = marchEnd(battle, unit, { ...march, gaitOf }, inTheWay);
  for (const model of best ? living : []) {
    crossers.delete(model);
    const layout = marchEnd(battle, unit, { ...march, gaitOf }, inTheWay);
    if (layout) best = layout;
    else crossers.add(model);
  }
  return best;
}

/** Round the enemy, over them, or over them with as few models as will do. */
type Route = "roundEnemies" | "overEnemies" | "fewestOver";

function planRetreat(battle: Battle, unit: Unit, step: MoveStep, route: Route): Retreat | undefined {
  return planAmongFriends(battle, unit, [route, goalKey(battle, goalOf(step))], (inTheWay) => {
    const march = retreatMarch(battle, unit, step);
    const layout =
      route === "fewestOver"
        ? withFewestCrossing(battle, unit, march, inTheWay)
        : marchEnd(battle, unit, { ...march, gaitOf: () => route }, inTheWay);
    if (!layout) return undefined;
    const crosses = (model: number): boolean => {
      const { x, y } = layout.spotOf(model);
      return !reachOf(battle, unit, model, march, "roundEnemies").includes(x, y);
    };
    const counts = route !== "roundEnemies" && battle.edition.desperateEscape === "killRolls";
    return { layout, crossing: counts ? layout.living.filter(crosses).length : 0 };
  });
}

/** Hazard rolls first, then the survivors move, then a battle-shock test. */
function escapeByHazard(battle: Battle, unit: Unit, step: MoveStep, planned: Retreat): void {
  hazardRolls(battle, unit);
  if (!canBeHurt(unit)) return;
  const asPlanned = (): Layout =>
    battle.layoutFor(
      unit,
      unit.layout.places.map((place, model) => (place === "dead" ? place : planned.layout.places[model])),
    );
  goTo(battle, unit, planRetreat(battle, unit, step, "overEnemies")?.layout ?? asPlanned());
  if (!unit.battleShocked) battleShockTest(battle, unit);
}

/** A D6 for each model that crosses an enemy, or for all if shocked. Each 1 or 2 kills a model. */
function escapeByKillRolls(battle: Battle, unit: Unit, planned: Retreat): void {
  const failed = rollFailures(
    battle,
    `${unit.name}: Desperate Escape`,
    unit.battleShocked ? unit.size : planned.crossing,
    2,
  );
  // A transport that fails is wrecked where it stood.
  if (!unit.roster.transport || failed === 0) goTo(battle, unit, planned.layout);
  for (let i = 0; i < failed; i++) kill(battle, unit, cheapest(battle, unit), "hazard");
}

function fallBackOne(battle: Battle, unit: Unit, step: MoveStep): string | undefined {
  const forbidden =
    whyItCannotMove(unit) ?? (battle.isEngaged(unit) ? whyItHasNoGoal(battle, step) : "it is not engaged");
  if (forbidden) return forbidden;
  const { desperateEscape } = battle.edition;
  const mustEscape = desperateEscape !== undefined && (unit.battleShocked || step.desperate);
  const ordered = mustEscape ? undefined : planRetreat(battle, unit, step, "roundEnemies");
  const route = desperateEscape === "killRolls" && !mustEscape ? "fewestOver" : "overEnemies";
  const planned = ordered ?? (desperateEscape && planRetreat(battle, unit, step, route));
  if (!planned) return "it has no way out of engagement range";
  unit.turn.move = "fallBack";
  unit.turn.movedAt = battle.step;
  battle.narrator?.say(`${unit.name}: ${ordered ? "Ordered Retreat" : "Desperate Escape"}.`);
  if (ordered) goTo(battle, unit, ordered.layout);
  else if (desperateEscape === "hazardRolls") escapeByHazard(battle, unit, step, planned);
  else escapeByKillRolls(battle, unit, planned);
  wreckTheFallen(battle);
  return undefined;
}

/** An Ordered Retreat if there is a way out that crosses no enemy; otherwise a Desperate Escape. */
export function fallBack(battle: Battle, step: MoveStep): void {
  for (const unit of battle.unitsFor(step.unit)) battle.conclude(unit, fallBackOne(battle, unit, step));
}
