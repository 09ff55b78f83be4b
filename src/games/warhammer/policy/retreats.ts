import { moveChange } from "../effects/movement.ts";
import { enemiesWithin } from "../space/distances.ts";
import { headingOfAll } from "../space/heading.ts";
import { type Retreat, type RetreatRoute, retreatOf } from "../space/retreat.ts";
import { surroundingsOf } from "../space/surroundings.ts";
import type { Battle } from "../state/battle.ts";
import type { Unit } from "../state/unit.ts";
import { amongFriends } from "./among-friends.ts";
import { headingFor } from "./intent.ts";
import { limitsOf, type MoveOrder, paceOf } from "./moves.ts";

/** Enemies farther off than a retreat and this have no bearing on which way is away. */
const OUT_OF_MIND = 12;

/** Where a unit falls back to by some route: to its goal, or with none, away from the enemy. */
export function chooseRetreat(battle: Battle, unit: Unit, order: MoveOrder, route: RetreatRoute): Retreat | undefined {
  const extra = moveChange(battle, unit).bonus;
  const pace = paceOf(unit.roster) + extra;
  const heading =
    headingFor(battle, order.goal) ??
    headingOfAll("away", ...enemiesWithin(battle, unit, 2 * pace + OUT_OF_MIND).map(({ layout }) => layout));
  const surroundings = surroundingsOf(battle, unit, pace);
  const limits = limitsOf(order.most, order.facing, extra);
  return amongFriends(battle, unit, (from, friends) => retreatOf(surroundings, limits, heading, route, from, friends));
}
