import { type Footprint, type Pose, shapeOf } from "../geometry/footprint.ts";
import { centresInside, centresNear } from "../geometry/minkowski.ts";
import { distanceToShape, isInside } from "../geometry/point-distance.ts";
import { type Box, boxPart, extent, grown, type Part, partsIn, type Shape } from "../geometry/shape.ts";
import { type Aim, type Pull, pullOf, scoreAt } from "./aim.ts";
import type { Coherency } from "./coherency.ts";
import { Haloes } from "./halo.ts";
import type { Reach } from "./reach.ts";
import { inAny, isInRegion, type KeepIn, SLACK } from "./region.ts";
import { type Spot, type Standing, spotAt } from "./spot.ts";

/** Everything that stays still while some bases are placed. */
export interface Board {
  readonly table: { readonly width: number; readonly depth: number };
  /** No base may overlap these. Ground that a rule puts out of bounds is here too, already grown by its distance. */
  readonly obstacles: Shape;
  /** Ground that a base may overlap only if it has nowhere else to go. */
  readonly lastResort: Shape;
  readonly coherency: Coherency;
}

/** A base must be wholly within `distance` of the hull or, if it is too wide for that, within `oversize` of it. */
export interface Zone {
  readonly hull: Shape;
  readonly distance: number;
  readonly oversize: number;
}

/** A base to be placed. Setting up limits it by a zone, and moving by a reach. */
export interface Piece {
  /** Pieces with equal bases share one object. */
  readonly footprint: Footprint;
  /** Pieces of one unit must end in coherency. */
  readonly unit: number;
  /** The ways that it may face, best first. Only packing turns it to any other. */
  readonly facings: readonly number[];
  /** The lowest is left out first. */
  readonly worth: number;
  readonly aim: Aim;
  readonly zone?: Zone;
  readonly reach?: Reach;
}

/** The same base in the same zone can stand wherever the other could. */
export function isAlike(a: Piece, b: Piece): boolean {
  return a.footprint === b.footprint && a.zone === b.zone;
}

/** The centres at which a base is on the table. */
export function tableFor(base: Shape, { width, depth }: Board["table"]): Part {
  const [left, bottom] = [extent(base, -1, 0), extent(base, 0, -1)];
  return boxPart({ left, bottom, right: width - extent(base, 1, 0), top: depth - extent(base, 0, 1) });
}

export function isOversize(footprint: Footprint, { distance }: Zone): boolean {
  if (footprint.kind === "outline") return false;
  const width = footprint.kind === "round" ? footprint.diameter : Math.min(footprint.length, footprint.width);
  return width > distance + SLACK;
}

function zoneFor(footprint: Footprint, base: Shape, zone: Zone): Part[] {
  if (isOversize(footprint, zone)) return centresNear(zone.hull, base, zone.oversize);
  return centresInside(
    zone.hull.map((part) => grown(part, zone.distance)),
    base,
  );
}

function isWhollyNear(base: Shape, hull: Part, distance: number): boolean {
  return base.every(({ xs, ys, radius }) => xs.every((x, i) => isInside(hull, x, ys[i], radius - distance)));
}

/** The board as it bears on the centre of one base, at one facing. Much of it is worked out only for a search. */
export class Room {
  /** The first of the pieces that share this room. The others' reaches are not its own. */
  readonly piece: Piece;
  readonly facing: number;
  readonly base: Shape;
  readonly lastResort: readonly Part[];
  readonly pull: Pull;
  readonly haloes: Haloes;
  private readonly board: Board;
  private rules: readonly KeepIn[] | undefined;
  private grownObstacles: readonly Part[] | undefined;
  private other: { readonly aim: Aim; readonly pull: Pull } | undefined;

  constructor(board: Board, piece: Piece, facing: number) {
    this.board = board;
    this.piece = piece;
    this.facing = facing;
    this.base = shapeOf(piece.footprint, { x: 0, y: 0, facing });
    this.lastResort = centresNear(board.lastResort, this.base, 0);
    this.pull = pullOf(piece.aim, this.base);
    this.haloes = new Haloes(this.base, board.coherency);
  }

  get keepIn(): readonly KeepIn[] {
    if (this.rules) return this.rules;
    const { footprint, zone } = this.piece;
    const table = inAny([tableFor(this.base, this.board.table)]);
    this.rules = zone ? [inAny(zoneFor(footprint, this.base, zone)), table] : [table];
    return this.rules;
  }

  get obstacles(): readonly Part[] {
    this.grownObstacles ??= centresNear(this.board.obstacles, this.base, 0);
    return this.grownObstacles;
  }

  /** Whether the base may stand on a spot, whatever its unit does. A packed one may face any way, so no zone is drawn. */
  allows(spot: Standing, reach: Reach | undefined): boolean {
    const { footprint, zone } = this.piece;
    const keepIn = [inAny([tableFor(this.base, this.board.table)])];
    if (zone && isOversize(footprint, zone)) keepIn.push(inAny(zoneFor(footprint, this.base, zone)));
    else if (zone && !zone.hull.some((part) => isWhollyNear(spot.shape, part, zone.distance + SLACK))) return false;
    return isInRegion({ keepIn, keepOut: this.obstacles, reach }, spot.x, spot.y);
  }

  /** Of an aim other than the piece's own. */
  pullFor(aim: Aim): Pull {
    if (this.other?.aim !== aim) this.other = { aim, pull: pullOf(aim, this.base) };
    return this.other.pull;
  }
}

/** A board, with what it means for each base worked out once. */
export class Ground {
  readonly board: Board;
  private readonly rooms: Room[] = [];

  /** Obstacles outside `scene` can be ignored: no base can get to them. */
  constructor({ table, obstacles, lastResort, coherency }: Board, scene: Box) {
    this.board = { table, obstacles: partsIn(obstacles, scene), lastResort: partsIn(lastResort, scene), coherency };
  }

  roomFor(piece: Piece, facing: number): Room {
    for (const room of this.rooms) {
      if (isAlike(room.piece, piece) && room.piece.aim === piece.aim && room.facing === facing) return room;
    }
    const room = new Room(this.board, piece, facing);
    if (piece.facings.includes(facing)) this.rooms.push(room);
    return room;
  }

  /** Scores a pose, without asking whether it is legal. */
  scoreFor(piece: Piece, { x, y, facing }: Pose): number {
    const { footprint, aim } = piece;
    // The usual move needs no room.
    if (footprint.kind === "round" && aim.toward?.length && !aim.centreOn && !aim.hug && !aim.awayFrom)
      return distanceToShape(aim.toward, x, y, footprint.diameter / 2);
    return scoreAt(this.roomFor(piece, facing).pull, x, y);
  }

  spotFor(piece: Piece, pose: Pose): Spot {
    if (this.board.lastResort.length === 0) return spotAt(piece.footprint, pose, this.scoreFor(piece, pose));
    const { lastResort, pull } = this.roomFor(piece, pose.facing);
    const engaged = lastResort.some((part) => isInside(part, pose.x, pose.y, SLACK));
    return spotAt(piece.footprint, pose, scoreAt(pull, pose.x, pose.y), engaged);
  }
}
