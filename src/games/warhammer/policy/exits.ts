import { heading as direction, type Shape } from "../../../core/geometry/shape.ts";
import { interned, listOf } from "../../../core/memo.ts";
import { gapOf, isEngaged, isWithinOf } from "../space/distances.ts";
import {
  allFit,
  type Exit,
  exitOf,
  isAsGood,
  type Leaver,
  leaverOf,
  type Placement,
  placementOf,
} from "../space/getting-out.ts";
import { type Heading, headingOfAll, ontoPoint } from "../space/heading.ts";
import { surroundingsOf } from "../space/surroundings.ts";
import type { Battle } from "../state/battle.ts";
import type { Field } from "../state/field.ts";
import { unhurt } from "../state/health.ts";
import { type Layout, offTheTable } from "../state/layout.ts";
import type { Unit } from "../state/unit.ts";
import { headingFor, type Intents } from "./intent.ts";
import { chooseRetreat } from "./retreats.ts";

/** A base too wide for the set-up zone sticks out of it, so what is this far beyond may be in the way. */
const OVERHANG = 8;

/** Enemies this much farther off than the nearest have no bearing on which way is away. */
const OUT_OF_MIND = 12;

/** Far enough that going toward a point is going in its direction. */
const FAR = 99;

/** The rules under which some units are set up round a hull. */
export interface ExitRules extends Pick<Exit, "engaging" | "hugsHull"> {
  readonly barred?: Shape;
}

/** A unit, and how far from the hull it may stand. */
export interface Leaving {
  readonly unit: Unit;
  readonly distance: number;
}

/** A plan for setting up some units together, made for everyone aboard before any dice are rolled. */
export interface ExitPlan {
  readonly transport: Unit;
  readonly leaving: readonly Leaving[];
  readonly exit: Exit;
  readonly leavers: readonly Leaver[];
}

export const anyObjective: (field: Field) => Heading = interned(
  ({ objectives }: Field): Heading => ({
    // In an order that does not depend on how they are listed.
    shape: objectives.flat().sort((a, b) => a.left - b.left || a.bottom - b.bottom),
    way: "toward",
  }),
);

function sideOf({ layout }: Unit, degrees: number): Heading {
  const { x, y, facing } = layout.spotOf(0);
  const [dx, dy] = direction(facing + degrees);
  return ontoPoint(x + FAR * dx, y + FAR * dy);
}

/** With no goal: away from the enemy, onto an objective, or out of the back. */
function safestSide(battle: Battle, transport: Unit): Heading {
  const enemies = battle.enemiesOf(transport).map(({ layout }) => layout);
  const nearest = Math.min(...enemies.map((enemy) => gapOf(enemy, transport.layout)));
  const near = enemies.filter((enemy) => isWithinOf(transport.layout, enemy, nearest + OUT_OF_MIND));
  if (near.length > 0) return headingOfAll("away", ...near);
  return battle.field.objectives.length > 0 ? anyObjective(battle.field) : sideOf(transport, 180);
}

export function planExit(
  battle: Battle,
  intents: Intents,
  transport: Unit,
  leaving: readonly Leaving[],
  { engaging, hugsHull, barred }: ExitRules,
): ExitPlan {
  const reach = Math.max(...leaving.map(({ distance }) => distance)) + OVERHANG;
  const friends = battle.units
    .filter((unit) => unit !== transport && unit.roster.side === transport.roster.side)
    .flatMap(({ layout }) => (isWithinOf(transport.layout, layout, reach) ? [layout] : []));
  const surroundings = surroundingsOf(battle, transport, reach);
  const leavers = leaving.map(({ unit, distance }) =>
    leaverOf(unhurt(unit.health), distance, headingFor(battle, intents[unit.id].goal) ?? safestSide(battle, transport)),
  );
  const exitAmong = (layouts: readonly Layout[]): Exit =>
    exitOf(surroundings, transport.layout, engaging, hugsHull, barred, listOf(...layouts));
  const plan = { transport, leaving, leavers: listOf(...leavers) };
  const formations = friends.map(({ formation }) => formation);
  // One answer serves however many of its friends have died, so long as the gaps that they left are of no use.
  if (friends.some((layout, i) => layout !== formations[i])) {
    const [exit, open] = [exitAmong(formations), exitAmong(friends.filter((layout, i) => layout === formations[i]))];
    if (isAsGood(exit, open, plan.leavers)) return { ...plan, exit };
  }
  return { ...plan, exit: exitAmong(friends) };
}

function pointsOf({ health }: Unit): number {
  return health.kinds.reduce((sum, { profile, kind }) => sum + profile.points * health.sizes[kind], 0);
}

/** Those of the units that fit whole within the distance, together. Where not all do, the dearest and largest go first. */
export function thoseWhoFit(
  battle: Battle,
  intents: Intents,
  transport: Unit,
  units: readonly Unit[],
  distance: number,
  rules: ExitRules,
): Leaving[] {
  const fit = (leaving: readonly Leaving[]): boolean => {
    const { exit, leavers } = planExit(battle, intents, transport, leaving, rules);
    return allFit(exit, leavers);
  };
  const everyone = units.map((unit) => ({ unit, distance }));
  if (units.length === 0 || fit(everyone)) return everyone;
  everyone.sort((a, b) => pointsOf(b.unit) - pointsOf(a.unit) || b.unit.size - a.unit.size);
  const fitting: Leaving[] = [];
  if (units.length > 1) for (const each of everyone) if (fit([...fitting, each])) fitting.push(each);
  return fitting;
}

/** 2 for each unit that means to fall back and could retreat in good order, and 1 for each that could only escape. */
function waysOut(battle: Battle, intents: Intents, { transport, leaving }: ExitPlan, { layouts }: Placement): number {
  const after = battle.copy();
  after.units[transport.id].layout = offTheTable(transport.roster);
  for (const [i, { unit }] of leaving.entries()) after.units[unit.id].layout = layouts[i];
  let ways = 0;
  for (const unit of leaving.map((each) => after.units[each.unit.id])) {
    const isFree = !intents[unit.id].fallsBack || !isEngaged(after, unit);
    if (isFree || chooseRetreat(after, unit, {}, "roundEnemies")) ways += 2;
    else if (chooseRetreat(after, unit, {}, "overEnemies")) ways += 1;
  }
  return ways;
}

/** Where the survivors stand. Those who are left engaged and mean to fall back pick a side that they can leave from. */
export function choosePlacement(battle: Battle, intents: Intents, plan: ExitPlan): Placement {
  const { transport, leaving, exit, leavers } = plan;
  const survivors = listOf(...leaving.map(({ unit }) => unhurt(unit.health)));
  let chosen = placementOf(exit, leavers, survivors);
  if (chosen.engaged === 0 || !leaving.some(({ unit }) => intents[unit.id].fallsBack)) return chosen;
  let most = waysOut(battle, intents, plan, chosen);
  // Having the fewest engaged can string a unit out into a dead end, so it may also gather first.
  const { surroundings, hull, engaging, hugsHull, barred, friends } = exit;
  const gathering = engaging === "any" ? [exitOf(surroundings, hull, "any, at first", hugsHull, barred, friends)] : [];
  for (const each of [exit, ...gathering]) {
    for (let degrees = 0; degrees < 360 && most < 2 * leaving.length; degrees += 45) {
      const turned = leavers.map(({ health, distance }) => leaverOf(health, distance, sideOf(transport, degrees)));
      const other = placementOf(each, listOf(...turned), survivors);
      const ways = other.standing < chosen.standing ? 0 : waysOut(battle, intents, plan, other);
      if (ways > most) [chosen, most] = [other, ways];
    }
  }
  return chosen;
}
