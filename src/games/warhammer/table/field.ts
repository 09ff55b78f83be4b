import { shapeOf } from "../../../core/geometry/footprint.ts";
import { polygonShape, wallShape } from "../../../core/geometry/polygon.ts";
import { disc, grown, type Shape } from "../../../core/geometry/shape.ts";
import type { Bystanders, Objective, Setup, Terrain } from "../setup.ts";

/** A unit of enemies or friends as it stands. */
export interface Group {
  readonly unit: Bystanders;
  readonly models: readonly Shape[];
  readonly shape: Shape;
}

/** Everything on the table but your transports and passengers. Only a `place` step makes a new one. */
export interface Field {
  readonly enemies: readonly Group[];
  readonly friends: readonly Group[];
  readonly impassable: Shape;
  readonly walls: Shape;
  readonly objectives: readonly Shape[];
  readonly enemyShape: Shape;
  /** All that a base may not stand on. */
  readonly solid: Shape;
}

export function groupOf(unit: Bystanders): Group {
  const models = unit.at.map((pose) => shapeOf(unit.footprint, pose));
  return { unit, models, shape: models.flat() };
}

export function shapeOfGroups(groups: readonly Group[]): Shape {
  return groups.flatMap(({ shape }) => shape);
}

export function around(shape: Shape, distance: number): Shape {
  return shape.map((part) => grown(part, distance));
}

export function fieldWith(field: Omit<Field, "enemyShape" | "solid">): Field {
  const enemyShape = shapeOfGroups(field.enemies);
  return {
    ...field,
    enemyShape,
    solid: [...enemyShape, ...shapeOfGroups(field.friends), ...field.impassable, ...field.walls],
  };
}

export function terrainShape(piece: Terrain): Shape {
  return piece.kind === "wall" ? wallShape(piece.points, piece.thickness) : polygonShape(piece.corners);
}

function objectiveShape(objective: Objective): Shape {
  return "area" in objective ? polygonShape(objective.area) : [disc(...objective.at, objective.radius)];
}

export function fieldOf({ enemies, friends, terrain, objectives }: Setup): Field {
  return fieldWith({
    enemies: enemies.map(groupOf),
    friends: friends.map(groupOf),
    impassable: terrain.filter(({ kind }) => kind === "impassable").flatMap(terrainShape),
    walls: terrain.filter(({ kind }) => kind === "wall").flatMap(terrainShape),
    objectives: objectives.map(objectiveShape),
  });
}
