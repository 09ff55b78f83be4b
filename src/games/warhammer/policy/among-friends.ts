import { TOLERANCE } from "../../../core/geometry/distance.ts";
import { boxesMeet } from "../../../core/geometry/shape.ts";
import { listOf, memoised } from "../../../core/memo.ts";
import { gapOf, keepsCoherency, nearestFirst } from "../space/distances.ts";
import type { Heading } from "../space/heading.ts";
import type { Surroundings } from "../space/surroundings.ts";
import type { Battle } from "../state/battle.ts";
import { type Layout, thinned } from "../state/layout.ts";
import type { Unit } from "../state/unit.ts";

export const NO_FRIENDS: readonly Layout[] = listOf();

interface Planned {
  readonly layout: Layout;
}

type Planner<Plan> = (from: Layout, friends: readonly Layout[]) => Plan | undefined;

function planned<Plan extends Planned>(
  { units }: Battle,
  unit: Unit,
  reserved: readonly Layout[],
  plan: Planner<Plan>,
  seen: (layout: Layout) => Layout,
): Plan | undefined {
  for (let friends = reserved; ; ) {
    const found = plan(seen(unit.layout), friends);
    if (!found) return undefined;
    const end = found.layout;
    const under = units.find((other) => {
      if (other === unit || other.roster.side !== unit.roster.side) return false;
      const layout = seen(other.layout);
      return boxesMeet(end.box, layout.box) && !friends.includes(layout) && gapOf(layout, end) < -TOLERANCE;
    });
    if (!under) return found;
    friends = listOf(...friends, seen(under.layout));
  }
}

const asItIs = (layout: Layout): Layout => layout;
const withItsDead = (layout: Layout): Layout => layout.formation;

/**
 * Works out a move as if the side's other units were not there, and again round each one that it would end on. So the
 * answer is remembered under only the units that mattered. `reserved` ground is kept free in any case.
 */
export function amongFriends<Plan extends Planned>(
  battle: Battle,
  unit: Unit,
  plan: Planner<Plan>,
  reserved: readonly Layout[] = NO_FRIENDS,
): Plan | undefined {
  return planned(battle, unit, reserved, plan, asItIs);
}

/** The dead must not have held the unit back: by being slower, or by lying where the enemy now stands. */
const canMoveWhole = memoised(({ field, enemies }: Surroundings, { formation, sizes, roster }: Layout): boolean => {
  const paces = roster.kinds.map(({ profile, flies, crossesWalls }) => `${profile.move} ${flies} ${crossesWalls}`);
  const isMissed = (pace: string, kind: number): boolean =>
    formation.sizes[kind] > 0 && !paces.some((other, i) => other === pace && sizes[i] > 0);
  const range = field.edition.engagementRange + TOLERANCE;
  return !paces.some(isMissed) && enemies.every((enemy) => gapOf(enemy, formation) >= range);
});

const leadOf = memoised(({ shape }: Heading, layout: Layout): number => nearestFirst(layout, shape)[0]);

/**
 * `amongFriends`, for a move toward something. Casualties come from the rear, so the survivors can usually take the
 * places that they would have had in the whole formation, and one answer serves however many died.
 */
export function inFormation<Plan extends Planned>(
  battle: Battle,
  unit: Unit,
  surroundings: Surroundings,
  heading: Heading,
  plan: Planner<Plan>,
  reserved: readonly Layout[] = NO_FRIENDS,
): Plan | undefined {
  const { layout } = unit;
  const isWhole = layout === layout.formation;
  if (heading.way !== "away" && (isWhole || canMoveWhole(surroundings, layout))) {
    const whole = planned(battle, unit, reserved, plan, withItsDead);
    if (whole && isWhole) return whole;
    if (whole && layout.spots[leadOf(heading, whole.layout)]) {
      const survivors = thinned(whole.layout, layout.pattern);
      if (keepsCoherency(battle.field, survivors)) return { ...whole, layout: survivors };
    }
  }
  return amongFriends(battle, unit, plan, reserved);
}
