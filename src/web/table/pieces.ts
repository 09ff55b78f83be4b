import { type Footprint, type Pose, shapeOf } from "../../core/geometry/footprint.ts";
import { distanceToShape } from "../../core/geometry/point-distance.ts";
import { outlineOf, polygonShape, wallShape } from "../../core/geometry/polygon.ts";
import { disc, heading, type Point, type Shape } from "../../core/geometry/shape.ts";
import type { SceneRole } from "../../core/story.ts";
import { footprintsOf, startingPoses, startingShapes } from "../../games/warhammer/models.ts";
import type { Objective, Setup, Terrain, UnitRef, UnitSetup } from "../../games/warhammer/setup.ts";
import { itemsAt, type Path, transportPaths } from "../document/data.ts";

/** From the bottom layer up. */
const LISTS = ["objectives", "terrain", "transports", "friends", "enemies", "passengers"] as const;

export type List = (typeof LISTS)[number];

export interface PieceId {
  readonly list: List;
  readonly index: number;
}

/** Something that stands on the table as the plays start. */
export interface Piece extends PieceId {
  readonly name: string;
  readonly role: SceneRole;
  /** One for each model. */
  readonly shapes: readonly Shape[];
  readonly outlines: readonly (readonly Point[])[];
  /** Where it is written. A layout's terrain and objectives are not, and cannot be moved. */
  readonly path?: Path;
}

/** A piece, and which of its models was touched. */
export interface Selection extends PieceId {
  readonly model: number;
  /** Whether that model, or corner, moves by itself. */
  readonly alone?: boolean;
}

export function isUnit<Id extends PieceId>(id: Id): id is Id & UnitRef {
  return id.list !== "terrain" && id.list !== "objectives";
}

/** A lone round base is the same every way round. */
export function canTurn({ list, shapes }: Piece): boolean {
  return list === "transports" || shapes.flat().length > 1 || shapes[0][0].xs.length > 1;
}

export function isSamePiece(a: PieceId | undefined, b: PieceId): boolean {
  return a?.list === b.list && a.index === b.index;
}

export function writtenPaths(data: unknown, list: List): Path[] {
  return list === "transports" ? transportPaths(data) : itemsAt(data, [list]);
}

/** The piece that a path leads into. */
export function pieceIdOf([key, index]: Path): PieceId | undefined {
  if (key === "transport") return { list: "transports", index: 0 };
  const list = LISTS.find((name) => name === key);
  return list && typeof index === "number" ? { list, index } : undefined;
}

type Look = Pick<Piece, "name" | "role" | "shapes" | "outlines">;

/** A shape with a hollow is made of several parts, whose seams must not be drawn. */
function outlinesOf(footprint: Footprint, pose: Pose): Point[][] {
  if (footprint.kind !== "outline") return shapeOf(footprint, pose).map(outlineOf);
  const [cos, sin] = heading(pose.facing);
  return [footprint.corners.map(([x, y]) => [pose.x + cos * x - sin * y, pose.y + sin * x + cos * y])];
}

function standing(unit: UnitSetup, role: SceneRole): Look {
  const bases = footprintsOf(unit);
  const outlines = startingPoses(unit).flatMap((pose, model) => outlinesOf(bases[model], pose));
  return { name: unit.name, role, shapes: startingShapes(unit), outlines };
}

function area(name: string, role: SceneRole, outlines: readonly (readonly Point[])[]): Look {
  return { name, role, shapes: [outlines.flatMap(polygonShape)], outlines };
}

function rounded(name: string, role: SceneRole, shape: Shape): Look {
  return { name, role, shapes: [shape], outlines: shape.map(outlineOf) };
}

function terrain(feature: Terrain): Look {
  if (feature.kind !== "wall") {
    return area(feature.kind === "area" ? "Terrain area" : "Impassable ground", feature.kind, [feature.corners]);
  }
  const shape = wallShape(feature.points, feature.thickness);
  return feature.light ? rounded("Light wall", "lightWall", shape) : rounded("Wall", "wall", shape);
}

function objective(marker: Objective): Look {
  return "areas" in marker
    ? area(marker.name, "objective", marker.areas)
    : rounded(marker.name, "objective", [disc(...marker.at, marker.radius)]);
}

/** Models stand on objectives and terrain areas. */
export function isOpenGround({ role }: Pick<Piece, "role">): boolean {
  return role === "objective" || role === "area";
}

export function piecesOf(setup: Setup, data: unknown): Piece[] {
  const looks: Record<List, Look[]> = {
    objectives: setup.objectives.map(objective),
    terrain: setup.terrain.map(terrain),
    transports: setup.transports.map((unit) => standing(unit, "transport")),
    friends: setup.friends.map((unit) => standing(unit, "friend")),
    enemies: setup.enemies.map((unit) => standing(unit, "enemy")),
    passengers: setup.passengers.map((unit) => standing(unit, "passenger")),
  };
  return LISTS.flatMap((list) => {
    const paths = writtenPaths(data, list);
    return looks[list].map((look, index) => ({ ...look, list, index, path: paths[index] }));
  })
    .filter(({ shapes }) => shapes.length > 0)
    .sort((a, b) => Number(isOpenGround(b)) - Number(isOpenGround(a)));
}

/** The movable model nearest to a point, if one is within `slack`. Open ground gives way to what stands on it. */
export function touchedAt(pieces: readonly Piece[], [x, y]: Point, slack: number): Selection | undefined {
  const near = pieces
    .filter(({ path }) => path)
    .flatMap(({ list, index, role, shapes }) =>
      shapes.map((shape, model) => ({ list, index, role, model, gap: distanceToShape(shape, x, y) })),
    )
    .filter(({ gap }) => gap <= slack);
  const rank = (each: (typeof near)[number]): number => (isOpenGround(each) ? 2 * slack : each.gap);
  return near.sort((a, b) => rank(a) - rank(b))[0];
}
