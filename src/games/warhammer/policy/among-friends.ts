import { TOLERANCE } from "../../../core/geometry/distance.ts";
import { listOf, memoised } from "../../../core/memo.ts";
import { gapOf, gapsTo, isCoherentOn, overlap } from "../space/distances.ts";
import type { Heading } from "../space/heading.ts";
import type { Surroundings } from "../space/surroundings.ts";
import type { Battle } from "../state/battle.ts";
import type { Field } from "../state/field.ts";
import { alone, type Layout, thinned } from "../state/layout.ts";
import { ask } from "../state/parts.ts";
import type { Model, Roster } from "../state/roster.ts";
import type { Unit } from "../state/unit.ts";

export const NO_FRIENDS: readonly Layout[] = listOf();

interface Planned {
  readonly layout: Layout;
}

/** A unit that will move next, or where it will then start from. */
export type Follower = Pick<Layout, "formation">;

export const NO_FOLLOWERS: readonly never[] = [];

/** Where a unit would end from some start, among some friends. */
export type Planner<Plan> = (from: Layout, friends: readonly Layout[]) => Plan | undefined;

/**
 * Works out a move as if no friends were there, and again round each one that it would end on. So the answer is
 * remembered under only those that mattered.
 */
export function clearOf<Plan extends Planned>(
  plan: Planner<Plan>,
  from: Layout,
  others: readonly Layout[],
): Plan | undefined {
  for (let friends = NO_FRIENDS; ; ) {
    const found = plan(from, friends);
    if (!found) return undefined;
    const end = found.layout;
    const under = others.find((other) => !friends.includes(other) && overlap(other, end));
    if (!under) return found;
    friends = listOf(...friends, under);
  }
}

function isFriendOf(unit: Unit, other: Unit): boolean {
  return other !== unit && other.roster.side === unit.roster.side && other.isOnTable;
}

/** A move that ends clear of the side's other units, and of any ground that is `reserved`. */
export function amongFriends<Plan extends Planned>(
  { units }: Battle,
  unit: Unit,
  plan: Planner<Plan>,
  reserved: readonly Layout[] = NO_FRIENDS,
): Plan | undefined {
  const others = units.filter((other) => isFriendOf(unit, other)).map(({ layout }) => layout);
  return clearOf(plan, unit.layout, [...reserved, ...others]);
}

/** A move that is asked about again and again. Equal ones are one object, so that it can be a key. */
export interface Errand<Plan> {
  readonly surroundings: Surroundings;
  readonly heading: Heading;
  /** A gap to the heading that is as good as any less. */
  readonly nearEnough: number;
  readonly plan: Planner<Plan>;
}

/** Whether the dead include all who moved in some way, and so might have set the pace. */
const lostAPace = memoised(({ models }: Roster, before: string, after: string): boolean => {
  const paceOf = ({ profile, flies, crossesWalls }: Model): string => `${profile.move} ${flies} ${crossesWalls}`;
  const paces = (pattern: string): number => new Set([...pattern].map((i) => paceOf(models[i.charCodeAt(0)]))).size;
  return paces(after) < paces(before);
});

const leadsIn = memoised(({ shape }: Heading, nearEnough: number, layout: Layout): readonly number[] => {
  const gaps = gapsTo(shape, layout);
  const most = Math.max(nearEnough, Math.min(...gaps)) + TOLERANCE;
  return listOf(...layout.present.filter((model) => gaps[model] < most));
});

/** The move of a whole formation, among its friends' formations, with the models that end nearest the goal. */
const inFull = memoised(
  (errand: Errand<Planned>, formation: Layout, reserved: readonly Layout[], ...others: Layout[]) => {
    const { surroundings, heading, nearEnough, plan } = errand;
    const range = surroundings.field.edition.engagementRange + TOLERANCE;
    // Its dead may lie where the enemy now stands.
    if (surroundings.enemies.some((enemy) => gapOf(enemy, formation) < range)) return undefined;
    const found = clearOf(plan, formation, [...reserved, ...others]);
    return found && { found, leads: leadsIn(heading, nearEnough, found.layout) };
  },
  { weight: 1 },
);

const ofSurvivors = memoised(
  (field: Field, whole: Planned, pattern: string): Planned | undefined => {
    const layout = thinned(whole.layout, pattern);
    return isCoherentOn(field, layout) ? { ...whole, layout } : undefined;
  },
  { weight: 1 },
);

function moveInFull(
  battle: Battle,
  unit: Unit,
  errand: Errand<Planned>,
  following: readonly Follower[],
): ReturnType<typeof inFull> {
  const others: Layout[] = [];
  for (const other of battle.units) if (isFriendOf(unit, other)) others.push(other.formation);
  return inFull(errand, unit.formation, roomForLeads(errand, unit.formation, following), ...others);
}

/**
 * `amongFriends`, for a move toward something, with room for the leads of those `following`. Casualties come from the
 * rear, so the survivors can usually take the places that they would have had in the whole formation, and one answer
 * serves however many died.
 */
export function inFormation<Plan extends Planned>(
  battle: Battle,
  unit: Unit,
  errand: Errand<Plan>,
  following: readonly Follower[] = NO_FOLLOWERS,
): Plan | undefined {
  const { layout, roster } = unit;
  const { formation, pattern } = layout;
  const others = layout.present.length > 1 ? following : NO_FOLLOWERS;
  if (errand.heading.way !== "away" && (layout === formation || !lostAPace(roster, formation.pattern, pattern))) {
    const whole = ask(moveInFull, battle, unit, errand, others);
    if (whole && layout === formation) return whole.found as Plan;
    const found = whole?.leads.some((lead) => layout.has(lead)) && ofSurvivors(battle.field, whole.found, pattern);
    if (found) return found as Plan;
  }
  return amongFriends(battle, unit, errand.plan, roomForLeads(errand, layout, others));
}

function leadTo(heading: Heading, formation: Layout): Layout {
  return alone(formation, leadsIn(heading, 0, formation)[0]);
}

const leadsAhead = memoised(({ heading, plan }: Errand<Planned>, ...formations: Layout[]): readonly Layout[] => {
  let leads = NO_FRIENDS;
  for (const formation of formations) {
    const end = clearOf(plan, leadTo(heading, formation), leads)?.layout;
    if (end) leads = listOf(...leads, end);
    else if (leads.length === 0) return NO_FRIENDS;
  }
  return listOf(...leads.slice(1));
});

/** Where each of the following units' leads would end, if all the leads went first. */
export function roomForLeads(errand: Errand<Planned>, own: Layout, following: readonly Follower[]): readonly Layout[] {
  if (following.length === 0 || own.present.length < 2 || errand.heading.way !== "toward") return NO_FRIENDS;
  return leadsAhead(errand, own.formation, ...following.map(({ formation }) => formation));
}
