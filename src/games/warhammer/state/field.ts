import { polygonShape, wallShape } from "../../../core/geometry/polygon.ts";
import { disc, type Shape } from "../../../core/geometry/shape.ts";
import { interned } from "../../../core/memo.ts";
import { type Edition, editions } from "../editions.ts";
import type { EditionId } from "../play.ts";
import type { Objective, Setup, Terrain } from "../setup.ts";
import { byContent } from "./by-content.ts";

/** What never changes in a play: the edition, the table and what is built on it. */
export interface Field {
  readonly edition: Edition;
  readonly table: Setup["table"];
  readonly impassable: Shape;
  /** Dense walls. */
  readonly walls: Shape;
  readonly lightWalls: Shape;
  /** All that a base may not stand on. */
  readonly solid: Shape;
  readonly areas: readonly Shape[];
  readonly objectives: readonly Shape[];
}

export function terrainShape(piece: Terrain): Shape {
  return piece.kind === "wall" ? wallShape(piece.points, piece.thickness) : polygonShape(piece.corners);
}

function objectiveShape(objective: Objective): Shape {
  return "areas" in objective ? objective.areas.flatMap(polygonShape) : [disc(...objective.at, objective.radius)];
}

type Ground = Pick<Setup, "table" | "terrain" | "objectives">;

const fieldFor = interned((rules: EditionId, { table, terrain, objectives }: Ground): Field => {
  const shapes = (wanted: (piece: Terrain) => boolean): Shape[] => terrain.filter(wanted).map(terrainShape);
  const impassable = shapes(({ kind }) => kind === "impassable").flat();
  const walls = shapes((piece) => piece.kind === "wall" && !piece.light).flat();
  const lightWalls = shapes((piece) => piece.kind === "wall" && piece.light).flat();
  return {
    edition: editions[rules],
    table,
    impassable,
    walls,
    lightWalls,
    solid: [...impassable, ...walls, ...lightWalls],
    areas: shapes(({ kind }) => kind === "area"),
    objectives: objectives.map(objectiveShape),
  };
}, 500);

/** Plays on the same table share one field, and so what is known about it. */
export function fieldOf(rules: EditionId, { table, terrain, objectives }: Ground): Field {
  return fieldFor(rules, byContent({ table, terrain, objectives }));
}
