import { interned, listOf, memoised } from "../../../core/memo.ts";
import { CHARGE_RANGE } from "../space/charge-reach.ts";
import { DISEMBARK_DISTANCE } from "../space/getting-out.ts";
import { aimOf, type Heading, ontoPoint } from "../space/heading.ts";
import type { March } from "../space/march.ts";
import type { MoveLimits } from "../space/retreat.ts";
import { type Surroundings, surroundingsOf } from "../space/surroundings.ts";
import type { Battle } from "../state/battle.ts";
import { unhurt } from "../state/health.ts";
import type { Layout } from "../state/layout.ts";
import type { Roster } from "../state/roster.ts";
import type { Unit } from "../state/unit.ts";
import { type Errand, type Follower, inFormation } from "./among-friends.ts";
import { approach } from "./approach.ts";
import { driveEnd, type Sequel } from "./driving.ts";
import { type Goal, headingFor, type Intents } from "./intent.ts";

/** How near every model must be to get in. */
export const EMBARK_DISTANCE: number = 3;
export { DISEMBARK_DISTANCE };

/** A move as its player gives it. With no goal a unit stays put, or a hull turns on the spot. */
export interface MoveOrder extends MoveLimits {
  readonly goal?: Goal;
  /** Where it ends, if its player has worked that out already. */
  readonly end?: Layout;
}

const sequelWith = interned(
  (
    targets: Sequel["targets"],
    boards: boolean,
    unloading: Sequel["unloading"],
    theirHeading: Sequel["theirHeading"],
  ): Sequel => ({ targets, boards, unloading, theirHeading }),
);

function targetsOf({ units }: Battle, ids: readonly number[] | undefined, heading: Heading): Sequel["targets"] {
  const targets: Layout[] = [];
  for (const id of ids ?? []) if (units[id].isOnTable) targets.push(units[id].layout);
  // A move toward one thing is not bent toward a charge on another.
  return targets.some(({ shape }) => shape === heading.shape) ? listOf(...targets) : undefined;
}

function sequelOf(battle: Battle, intents: Intents, unit: Unit, heading: Heading): Sequel {
  const { charges, boards = false, unloads = [] } = intents[unit.id];
  for (const id of unloads) {
    const passengers = battle.units[id];
    const theirs = passengers.transport === unit.id ? headingFor(battle, intents[id].goal) : undefined;
    if (!theirs || theirs.way === "away") continue;
    return sequelWith(targetsOf(battle, intents[id].charges, theirs), false, unhurt(passengers.health), theirs);
  }
  return sequelWith(targetsOf(battle, charges, heading), boards, undefined, undefined);
}

const moveEnd = memoised(
  (
    surroundings: Surroundings,
    { most, facing }: MoveLimits,
    heading: Heading,
    sequel: Sequel,
    extra: number,
    from: Layout,
    friends: readonly Layout[],
  ): { readonly layout: Layout } | undefined => {
    const march: March = {
      surroundings,
      from,
      friends,
      most,
      facing,
      aim: aimOf(heading, from),
      gaitOf: () => "normal",
      allowance: ({ profile }) => (profile.move ?? 0) + extra,
      purpose: sequel.boards ? { allWithin: EMBARK_DISTANCE } : undefined,
    };
    const isHull = from.roster.turns || from.roster.hold;
    const layout = isHull ? driveEnd(march, heading, sequel) : approach(march, heading, sequel.targets);
    return layout && { layout };
  },
);

const moveErrand = interned(
  (
    surroundings: Surroundings,
    heading: Heading,
    sequel: Sequel,
    most: number | undefined,
    facing: number | undefined,
    extra: number,
  ): Errand<{ readonly layout: Layout }> => ({
    surroundings,
    heading,
    nearEnough: 0,
    plan: (from, friends) => moveEnd(surroundings, limitsOf(most, facing), heading, sequel, extra, from, friends),
  }),
  3,
);

export const limitsOf: (most: number | undefined, facing: number | undefined, extra?: number) => MoveLimits = interned(
  (most, facing, extra) => ({
    most,
    facing,
    extra,
  }),
);

export function paceOf({ kinds }: Roster): number {
  let pace = 0;
  for (const { profile } of kinds) pace = Math.max(pace, profile.move ?? 0);
  return pace;
}

/** Where a hull stands, for a move that only turns it. */
function onTheSpot({ layout }: Unit): Heading {
  const { x, y } = layout.spotOf(layout.present[0]);
  return ontoPoint(x, y);
}

/**
 * Where a unit ends a Normal move or an Advance that adds `extra`; nothing if no end is legal. It leaves room beside
 * its lead for the lead of each unit that is `following` it to the same goal.
 */
export function chooseMove(
  battle: Battle,
  intents: Intents,
  unit: Unit,
  order: MoveOrder,
  extra: number,
  following: readonly Follower[],
): Layout | undefined {
  if (order.end) return order.end;
  const heading = headingFor(battle, order.goal) ?? onTheSpot(unit);
  const sequel = sequelOf(battle, intents, unit, heading);
  const { unloading, targets } = sequel;
  const afterOut = unloading && DISEMBARK_DISTANCE + CHARGE_RANGE + (targets ? 0 : paceOf(unloading.roster));
  const beyond = afterOut ?? (targets ? CHARGE_RANGE : 0);
  const surroundings = surroundingsOf(battle, unit, paceOf(unit.roster) + extra + beyond);
  const errand = moveErrand(surroundings, heading, sequel, order.most, order.facing, extra);
  return (inFormation(battle, unit, errand, following) ?? inFormation(battle, unit, errand))?.layout;
}
