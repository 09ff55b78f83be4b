import { isOnTable, overlaps, TOLERANCE } from "../../../core/geometry/distance.ts";
import type { Pose } from "../../../core/geometry/footprint.ts";
import { type Formation, formationPoses } from "../../../core/geometry/formation.ts";
import { length } from "../../../core/geometry/point-distance.ts";
import { boxAround, boxesMeet, type Part } from "../../../core/geometry/shape.ts";
import { listOf, memoised } from "../../../core/memo.ts";
import { type Standing, spotAt } from "../../../core/placement/spot.ts";
import { shapeOfAll } from "../space/distances.ts";
import type { Field } from "../state/field.ts";
import { type Health, healthOf, LEFT_OFF } from "../state/health.ts";
import { type Layout, layoutOf } from "../state/layout.ts";
import type { Roster } from "../state/roster.ts";
import { NOBODY, type Unit } from "../state/unit.ts";
import { STEADY_MOVE } from "./move.ts";
import { type Forbidden, note, type Trial } from "./trial.ts";

/** No base is wider than this. */
const WIDEST_BASE = 40;

export type Whereabouts =
  | { readonly at: readonly Pose[] }
  | { readonly formation: Formation; readonly transport: number; readonly facing: number };

const posesFor = memoised((where: Whereabouts, { kinds }: Roster, hull: Layout | undefined): readonly Pose[] => {
  if ("at" in where) return where.at;
  const { footprint } = (hull as Layout).roster.models[0];
  // The largest base sets the spacing.
  const sizes = kinds.map((kind) => boxAround(spotAt(kind.footprint, { x: 0, y: 0, facing: 0 }).shape, 0).right);
  const model = { footprint: kinds[sizes.indexOf(Math.max(...sizes))].footprint, facing: where.facing };
  return formationPoses(where.formation, { footprint, at: (hull as Layout).spotOf(0) }, model);
});

/** Each model that is not dead takes the next pose that is free, characters first. The rest are left off. */
const placed = memoised((field: Field, poses: readonly Pose[], health: Health, others: readonly Layout[]) => {
  const { roster } = health;
  const taken: Part[] = [...field.solid, ...shapeOfAll(others)];
  const waiting = [...roster.models.keys()].filter((model) => health.wounds[model] !== 0);
  waiting.sort((a, b) => +roster.models[b].profile.character - +roster.models[a].profile.character);
  const spots = roster.models.map((): Standing | undefined => undefined);
  let blocked = 0;
  for (const pose of poses) {
    if (waiting.length === 0) break;
    const spot = spotAt(roster.models[waiting[0]].footprint, pose);
    if (isOnTable(spot.shape, field.table) && !overlaps(spot.shape, taken)) {
      taken.push(...spot.shape);
      spots[waiting.shift() as number] = spot;
    } else blocked++;
  }
  const wounds = health.wounds.map((left, model) => {
    if (!spots[model]) return left === 0 ? 0 : LEFT_OFF;
    return left === LEFT_OFF ? roster.models[model].startingWounds : left;
  });
  return { layout: layoutOf(roster, spots), health: healthOf(roster, wounds), blocked };
});

/** Nobody says which model went where, so one has moved far only if no model stood near its place. */
const hasMovedFar = memoised((from: Layout, to: Layout): boolean =>
  to.spots.some(
    (end) =>
      end && !from.spots.some((start) => start && length(end.x - start.x, end.y - start.y) <= STEADY_MOVE + TOLERANCE),
  ),
);

/** The play says where a unit has moved to. Models that would overlap something, or leave the table, are left off. */
export function place(trial: Trial, unit: Unit, where: Whereabouts): Forbidden {
  const { battle, narrator } = trial;
  const transport = "transport" in where ? battle.units[where.transport] : undefined;
  if (transport && !transport.isOnTable) return `${transport.name} is not on the table`;
  if (unit.health.wounds.every((left) => left === 0)) return `${unit.name} has been destroyed`;
  const poses = posesFor(where, unit.roster, transport?.layout);
  const box = boxAround(
    poses.map(({ x, y }) => ({ left: x, right: x, bottom: y, top: y })),
    WIDEST_BASE / 2,
  );
  const others = battle.units.filter((other) => other !== unit && boxesMeet(box, other.layout.box));
  const { layout, health, blocked } = placed(
    battle.field,
    poses,
    unit.health,
    listOf(...others.map((other) => other.layout)),
  );
  if (health.size === 0 && battle.passengersOf(unit).length > 0) return `there is no room for ${unit.name} there`;
  unit.turn.movedFar ||= hasMovedFar(unit.layout, layout);
  unit.layout = layout;
  unit.health = health;
  unit.transport = NOBODY;
  narrator?.say(`${unit.name}: ${health.size} placed.`);
  if (blocked > 0)
    note(trial, `${blocked} of ${poses.length} models of ${unit.name} had no room to be placed, and were left off.`);
  return undefined;
}
