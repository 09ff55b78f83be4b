import { listOf, memoised } from "../../../core/memo.ts";
import { chargeMarch } from "../space/charge-reach.ts";
import { closedIn } from "../space/closing-in.ts";
import { gapOf } from "../space/distances.ts";
import { marchEnd } from "../space/march.ts";
import { type Surroundings, surroundingsOf } from "../space/surroundings.ts";
import type { Battle } from "../state/battle.ts";
import type { Layout } from "../state/layout.ts";
import type { Unit } from "../state/unit.ts";
import { amongFriends } from "./among-friends.ts";
import { best } from "./best.ts";

const surgeEnd = memoised(
  (surroundings: Surroundings, target: Layout, distance: number, from: Layout, friends: readonly Layout[]) => {
    const march = chargeMarch(surroundings, listOf(target), distance, from, friends);
    const near = surroundings.field.edition.engagementRange;
    const layout = closedIn(march, { near, mustEngage: [target] }) ?? marchEnd({ ...march, purpose: undefined });
    return layout && { layout };
  },
);

/** 21.02: a surge ends as near as it can to the closest enemy, and engaged with no other. */
export function chooseSurge(battle: Battle, unit: Unit, distance: number): Layout | undefined {
  const target = best(battle.enemiesOf(unit), ({ layout }) => -gapOf(layout, unit.layout));
  if (!target) return undefined;
  const surroundings = surroundingsOf(battle, unit, distance);
  return amongFriends(battle, unit, (from, friends) => surgeEnd(surroundings, target.layout, distance, from, friends))
    ?.layout;
}
