import { TOLERANCE } from "../../../core/geometry/distance.ts";
import { shapeOf } from "../../../core/geometry/footprint.ts";
import { centresNear } from "../../../core/geometry/minkowski.ts";
import { boxesMeet, type Shape } from "../../../core/geometry/shape.ts";
import type { Aim } from "../../../core/placement/aim.ts";
import { Blockers } from "../../../core/placement/corners.ts";
import { type Board, tableFor } from "../../../core/placement/ground.ts";
import { type Mover, moveUnit, type Purpose } from "../../../core/placement/move.ts";
import { Reach, type Way } from "../../../core/placement/reach.ts";
import { JUST_BEYOND } from "../editions.ts";
import type { Battle } from "./battle.ts";
import { around, type Group, shapeOfGroups } from "./field.ts";
import type { Layout } from "./layout.ts";
import { isMonsterOrVehicle, type Model } from "./roster.ts";
import type { Unit } from "./unit.ts";

/** What a path may cross: as on a Normal move or Advance, no enemy, any enemy, or anything at all. */
export type Gait = "normal" | "roundEnemies" | "overEnemies" | "flying";

/** One way that a unit might move. */
export interface March {
  readonly aim: Aim;
  readonly gaitOf: (model: number) => Gait;
  /** How far the rules let a model go. */
  readonly allowance: (model: Model) => number;
  /** How far the player wants it to go, at most. */
  readonly most?: number;
  readonly facing?: number;
  /** The one enemy unit that it may end engaged with. */
  readonly target?: Group;
  readonly purpose?: Purpose;
}

function blockedBy({ field, edition }: Battle, model: Model, gait: Gait): Shape {
  if (gait === "flying") return [];
  const terrain = model.crossesWalls ? field.impassable : [...field.impassable, ...field.walls];
  if (gait === "overEnemies") return terrain;
  if (gait === "roundEnemies") return [...terrain, ...field.enemyShape];
  const { vehiclesCrossModels, passesEngagementRange } = edition.move;
  const stridesOver = vehiclesCrossModels && model.isMonsterOrVehicle;
  const enemies = shapeOfGroups(field.enemies.filter(({ unit }) => !stridesOver || isMonsterOrVehicle(unit.keywords)));
  return [...terrain, ...around(enemies, passesEngagementRange ? 0 : edition.engagementRange + 2 * TOLERANCE)];
}

function blockersFor(battle: Battle, model: Model, facing: number, gait: Gait): Blockers {
  const find = (): Blockers => {
    const base = shapeOf(model.footprint, { x: 0, y: 0, facing });
    return new Blockers(centresNear(blockedBy(battle, model, gait), base, 0), tableFor(base, battle.setup.table));
  };
  return battle.memory.recall(["blockers", battle.field, model, facing, gait], find, battle.field.solid.length);
}

export function reachOf(battle: Battle, unit: Unit, index: number, march: March, gait: Gait): Reach {
  const model = unit.models[index];
  const from = unit.layout.spotOf(index);
  const allowance = Math.max(0, march.allowance(model));
  const limit = Math.min(allowance, march.most ?? Infinity);
  // A hull that is to turn may do so before it sets off or when it gets there.
  const facings = new Set([from.facing, march.facing ?? from.facing]);
  const ways = [...facings].map((facing): Way => ({ blockers: blockersFor(battle, model, facing, gait), cost: 0 }));
  if (model.flies) {
    const cost = Math.max(0, limit - (allowance - battle.edition.move.flyCost));
    ways.unshift({ blockers: blockersFor(battle, model, from.facing, "flying"), cost });
  }
  return new Reach(from.x, from.y, limit, ways);
}

/** Where the unit would end the march, if it can make it at all. */
export function marchEnd(battle: Battle, unit: Unit, march: March, inTheWay: Shape): Layout | undefined {
  const { field, edition } = battle;
  const { layout } = unit;
  const shunned = battle.memory.recall(["shunned", field, march.target], () => {
    const enemies = shapeOfGroups(field.enemies.filter((enemy) => enemy !== march.target));
    const rest = [...(march.target?.shape ?? []), ...shapeOfGroups(field.friends), ...field.impassable, ...field.walls];
    return [...around(enemies, edition.engagementRange + JUST_BEYOND), ...rest];
  });
  const obstacles = shunned.concat(inTheWay);
  const board: Board = { table: battle.setup.table, obstacles, lastResort: [], coherency: edition.coherency };
  const movers = layout.living.map((index): Mover => {
    const { footprint, worth } = unit.models[index];
    const facings = [
      footprint.kind === "round" && !unit.roster.transport ? 0 : (march.facing ?? layout.spotOf(index).facing),
    ];
    const reach = reachOf(battle, unit, index, march, march.gaitOf(index));
    return { footprint, unit: 0, facings, worth, aim: march.aim, reach };
  });
  const spots = moveUnit(board, movers, march.purpose);
  if (!spots) return undefined;
  const places = [...layout.places];
  layout.living.forEach((model, i) => {
    places[model] = spots[i];
  });
  return battle.layoutFor(unit, places);
}

/**
 * Works out a move as if your other units were not there, and again round each one that it would end on. So the
 * answer is remembered under only the units that mattered. `keys` must fix `plan`, given the step and the field.
 */
export function planAmongFriends<Plan extends { readonly layout: Layout }>(
  battle: Battle,
  unit: Unit,
  keys: readonly [unknown, unknown?],
  plan: (inTheWay: Shape) => Plan | undefined,
): Plan | undefined {
  const known = ["march", battle.step, battle.field, keys[0], keys[1], unit.layout];
  const inTheWay: Layout[] = [];
  const work = (): Plan | undefined => plan(inTheWay.flatMap(({ shape }) => shape));
  for (;;) {
    const found = battle.memory.recall(known, work);
    const under = found && friendUnder(battle, unit, found.layout, inTheWay);
    if (!under) return found;
    inTheWay.push(under);
    known.push(under);
  }
}

function friendUnder(battle: Battle, unit: Unit, end: Layout, avoided: readonly Layout[]): Layout | undefined {
  for (const other of battle.units) {
    const { layout } = other;
    if (other === unit || !boxesMeet(end.box, layout.box) || avoided.includes(layout)) continue;
    if (battle.gap(end, layout) < -TOLERANCE) return layout;
  }
  return undefined;
}
