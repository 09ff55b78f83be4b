import { TOLERANCE } from "../../../core/geometry/distance.ts";
import { shapeOf } from "../../../core/geometry/footprint.ts";
import { centresNear } from "../../../core/geometry/minkowski.ts";
import { around, grown, type Part, type Shape } from "../../../core/geometry/shape.ts";
import { memoised } from "../../../core/memo.ts";
import type { Aim } from "../../../core/placement/aim.ts";
import { Blockers } from "../../../core/placement/corners.ts";
import { type Drive, drives, driveWithin } from "../../../core/placement/drive.ts";
import { type Board, tableFor } from "../../../core/placement/ground.ts";
import { type Mover, moveUnit, type Purpose } from "../../../core/placement/move.ts";
import { Reach, type Way } from "../../../core/placement/reach.ts";
import type { Standing } from "../../../core/placement/spot.ts";
import { JUST_BEYOND } from "../editions.ts";
import { type Layout, layoutOf } from "../state/layout.ts";
import type { Model } from "../state/roster.ts";
import { shapeOfAll } from "./distances.ts";
import type { Surroundings } from "./surroundings.ts";

/** What a path may cross: as on a Normal move or Advance, no enemy, any enemy, or anything at all. */
export type Gait = "normal" | "roundEnemies" | "overEnemies" | "flying";

/** One way that a unit might move. */
export interface March {
  readonly surroundings: Surroundings;
  readonly from: Layout;
  /** Its own side's units that it must not end on. */
  readonly friends: readonly Layout[];
  readonly aim: Aim;
  readonly gaitOf: (model: number) => Gait;
  /** How far the rules let a model go. */
  readonly allowance: (model: Model) => number;
  /** How far the player wants it to go, at most. */
  readonly most?: number;
  /** The facing that a lone hull must end at. */
  readonly facing?: number;
  /** The enemies that it may end engaged with. */
  readonly mayEngage?: readonly Layout[];
  readonly purpose?: Purpose;
  /** A hull with a purpose looks for no way round things. */
  readonly isStraight?: boolean;
}

const NOBODY: readonly Layout[] = [];

const isSame = (): boolean => true;

const blockedBy = memoised(
  ({ field, enemies }: Surroundings, model: Model, gait: Gait): Shape => {
    if (gait === "flying") return [];
    const terrain = model.crossesWalls ? field.impassable : [...field.impassable, ...field.walls];
    if (gait === "overEnemies" || field.edition.move.crossesModels) return terrain;
    if (gait === "roundEnemies") return [...terrain, ...shapeOfAll(enemies)];
    const { move, engagementRange } = field.edition;
    const stridesOver = move.vehiclesCrossModels && model.isMonsterOrVehicle;
    const inTheWay = enemies.flatMap((enemy) =>
      enemy.present.flatMap((i) =>
        stridesOver && !enemy.roster.models[i].isMonsterOrVehicle ? [] : enemy.spotOf(i).shape,
      ),
    );
    return [...terrain, ...around(inTheWay, move.passesEngagementRange ? 0 : engagementRange + 2 * TOLERANCE)];
  },
  { weight: 10 },
);

/** What stops one model's centre. It fills in its corners as they are asked for, so two cannot be compared. */
export const blockersFor: (surroundings: Surroundings, model: Model, gait: Gait, facing: number) => Blockers = memoised(
  (surroundings: Surroundings, model: Model, gait: Gait, facing: number) => {
    const base = shapeOf(model.footprint, { x: 0, y: 0, facing });
    const parts = centresNear(blockedBy(surroundings, model, gait), base, 0);
    return new Blockers(parts, tableFor(base, surroundings.field.table));
  },
  { weight: ({ parts }) => 5 + 2 * parts.length, same: isSame },
);

/** How far a model will go, and what flying would take off that, if it can fly. */
function limitsOf(
  { surroundings, allowance, most = Infinity }: March,
  model: Model,
): { limit: number; flying?: number } {
  const allowed = Math.max(0, allowance(model));
  const limit = Math.min(allowed, most);
  const cost = model.profile.hover ? 0 : surroundings.field.edition.move.flyCost;
  return { limit, flying: model.flies ? Math.max(0, limit - (allowed - cost)) : undefined };
}

function waysOf(march: March, model: Model, gait: Gait, facing: number): Way[] {
  const { flying } = limitsOf(march, model);
  const walking = { blockers: blockersFor(march.surroundings, model, gait, facing), cost: 0 };
  if (flying === undefined) return [walking];
  return [{ blockers: blockersFor(march.surroundings, model, "flying", facing), cost: flying }, walking];
}

export function reachOf(march: March, index: number, gait: Gait = march.gaitOf(index)): Reach {
  const model = march.from.roster.models[index];
  const { x, y, facing, radius } = march.from.spotOf(index);
  return new Reach(x, y, limitsOf(march, model).limit, waysOf(march, model, gait, radius > 0 ? 0 : facing));
}

function addParts(parts: Part[], shape: Shape, margin: number): void {
  for (let i = 0; i < shape.length; i++) parts.push(grown(shape[i], margin));
}

/** The ground that no model may end the march on. */
export function boardOf({ surroundings, friends, mayEngage = NOBODY }: March): Board {
  const { field, enemies } = surroundings;
  const { engagementRange, coherency } = field.edition;
  const obstacles: Part[] = [];
  for (const enemy of enemies)
    if (!mayEngage.includes(enemy)) addParts(obstacles, enemy.shape, engagementRange + JUST_BEYOND);
  for (const { shape } of mayEngage) addParts(obstacles, shape, 0);
  addParts(obstacles, field.solid, 0);
  for (const { shape } of friends) addParts(obstacles, shape, 0);
  return { table: field.table, obstacles, lastResort: [], coherency };
}

export function moversOf(march: March): Mover[] {
  const { from, aim } = march;
  const { roster, present } = from;
  const movers: Mover[] = [];
  // Models of a kind come together, and mostly go the same ways.
  let last: { model: Model; gait: Gait; facing: number; limit: number; ways: Way[]; facings: number[] } | undefined;
  for (let i = 0; i < present.length; i++) {
    const model = roster.models[present[i]];
    const gait = march.gaitOf(present[i]);
    const { x, y, facing, radius } = from.spotOf(present[i]);
    if (last?.model !== model || last.gait !== gait || last.facing !== facing) {
      const ways = waysOf(march, model, gait, radius > 0 ? 0 : facing);
      const facings = [radius > 0 && !roster.hold ? 0 : (march.facing ?? facing)];
      last = { model, gait, facing, limit: limitsOf(march, model).limit, ways, facings };
    }
    const reach = new Reach(x, y, last.limit, last.ways);
    movers.push({ footprint: model.footprint, unit: 0, facings: last.facings, worth: model.worth, aim, reach });
  }
  return movers;
}

/** The layout in which each model that was present stands on the spot in its place. */
export function movedTo({ roster, spots, present }: Layout, ends: readonly Standing[]): Layout {
  const moved = spots.slice();
  for (let i = 0; i < present.length; i++) moved[present[i]] = ends[i];
  return layoutOf(roster, moved);
}

export function driveOf(march: March): Drive {
  const { surroundings, from, aim, facing } = march;
  const [model] = from.roster.models;
  const { limit, flying } = limitsOf(march, model);
  const driving = { obstacles: blockedBy(surroundings, model, march.gaitOf(0)), cost: 0 };
  const ways =
    flying === undefined ? [driving] : [{ obstacles: blockedBy(surroundings, model, "flying"), cost: flying }, driving];
  return { board: boardOf(march), footprint: model.footprint, from: from.spotOf(0), limit, ways, aim, facing };
}

/** Where the unit could end the march, the best by its aim first. A lone hull has several, since it may turn. */
export function marchEnds(march: March): Layout[] {
  const { from, purpose } = march;
  if (from.roster.turns) {
    const gap = purpose?.oneWithin;
    const ends = gap === undefined ? drives(driveOf(march)) : [driveWithin(driveOf(march), gap, march.isStraight)];
    return ends.flatMap((spot) => (spot ? [movedTo(from, [spot])] : []));
  }
  const spots = moveUnit(boardOf(march), moversOf(march), purpose);
  return spots ? [movedTo(from, spots)] : [];
}

export function marchEnd(march: March): Layout | undefined {
  return marchEnds(march)[0];
}
