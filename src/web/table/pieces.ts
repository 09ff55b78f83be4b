import { type Footprint, type Pose, shapeOf } from "../../core/geometry/footprint.ts";
import { distanceToShape } from "../../core/geometry/point-distance.ts";
import { outlineOf, polygonShape, wallShape } from "../../core/geometry/polygon.ts";
import { disc, heading, type Point, type Shape } from "../../core/geometry/shape.ts";
import type { SceneRole } from "../../core/story.ts";
import type { Objective, PassengerUnit, Setup, Terrain } from "../../games/warhammer/setup.ts";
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

function unit(name: string, role: SceneRole, poses: readonly Pose[], baseOf: (model: number) => Footprint): Look {
  const shapes = poses.map((pose, model) => shapeOf(baseOf(model), pose));
  return { name, role, shapes, outlines: poses.flatMap((pose, model) => outlinesOf(baseOf(model), pose)) };
}

/** One for each model. */
export function basesOf({ models }: PassengerUnit): Footprint[] {
  return models.flatMap(({ count, footprint }) => Array(count).fill(footprint));
}

function onFoot(passengers: PassengerUnit): Look {
  const { name, start } = passengers;
  const bases = basesOf(passengers);
  return unit(name, "passenger", "at" in start ? start.at : [], (model) => bases[model]);
}

function area(name: string, role: SceneRole, corners: readonly Point[]): Look {
  return { name, role, shapes: [polygonShape(corners)], outlines: [corners] };
}

function rounded(name: string, role: SceneRole, shape: Shape): Look {
  return { name, role, shapes: [shape], outlines: shape.map(outlineOf) };
}

function terrain(feature: Terrain): Look {
  return feature.kind === "wall"
    ? rounded("Wall", "wall", wallShape(feature.points, feature.thickness))
    : area("Impassable ground", "impassable", feature.corners);
}

function objective(marker: Objective): Look {
  return "area" in marker
    ? area(marker.name, "objective", marker.area)
    : rounded(marker.name, "objective", [disc(...marker.at, marker.radius)]);
}

export function piecesOf(setup: Setup, data: unknown): Piece[] {
  const looks: Record<List, Look[]> = {
    objectives: setup.objectives.map(objective),
    terrain: setup.terrain.map(terrain),
    transports: setup.transports.map(({ name, profile, at }) =>
      unit(name, "transport", at ? [at] : [], () => profile.footprint),
    ),
    friends: setup.friends.map(({ name, footprint, at }) => unit(name, "friend", at, () => footprint)),
    enemies: setup.enemies.map(({ name, footprint, at }) => unit(name, "enemy", at, () => footprint)),
    passengers: setup.passengers.map(onFoot),
  };
  return LISTS.flatMap((list) => {
    const paths = writtenPaths(data, list);
    return looks[list].map((look, index) => ({ ...look, list, index, path: paths[index] }));
  }).filter(({ shapes }) => shapes.length > 0);
}

/** The movable model nearest to a point, if one is within `slack`. An objective gives way to what stands on it. */
export function touchedAt(pieces: readonly Piece[], [x, y]: Point, slack: number): Selection | undefined {
  const near = pieces
    .filter(({ path }) => path)
    .flatMap(({ list, index, shapes }) =>
      shapes.map((shape, model) => ({ list, index, model, gap: distanceToShape(shape, x, y) })),
    )
    .filter(({ gap }) => gap <= slack);
  const rank = ({ list, gap }: (typeof near)[number]): number => (list === "objectives" ? 2 * slack : gap);
  return near.sort((a, b) => rank(a) - rank(b))[0];
}
