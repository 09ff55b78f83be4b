import { type Footprint, type Pose, shapeOf } from "../geometry/footprint.ts";
import { centresInside, centresNear } from "../geometry/minkowski.ts";
import { isInside } from "../geometry/point-distance.ts";
import { type Box, boxesMeet, boxPart, extent, grown, type Part, type Shape } from "../geometry/shape.ts";
import { type Aim, type Pull, pullOf, scoreAt } from "./aim.ts";
import type { Coherency } from "./coherency.ts";
import { Haloes } from "./halo.ts";
import type { Reach } from "./reach.ts";
import { inAny, type KeepIn, SLACK } from "./region.ts";
import { type Spot, spotAt } from "./spot.ts";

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

/** The board as it bears on the centre of one base, at one facing. */
export interface Room {
  readonly base: Shape;
  readonly keepIn: readonly KeepIn[];
  readonly obstacles: readonly Part[];
  readonly lastResort: readonly Part[];
  readonly pull: Pull;
  /** Of an aim other than the piece's own. */
  pullFor(aim: Aim): Pull;
  readonly haloes: Haloes;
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

/** A board, with what it means for each base worked out once. */
export class Ground {
  readonly board: Board;
  private readonly rooms: { piece: Piece; facing: number; room: Room }[] = [];

  /** Obstacles outside `scene` can be ignored: no base can get to them. */
  constructor(board: Board, scene: Box) {
    const near = (shape: Shape): Shape => shape.filter((part) => boxesMeet(part, scene));
    this.board = { ...board, obstacles: near(board.obstacles), lastResort: near(board.lastResort) };
  }

  roomFor(piece: Piece, facing: number): Room {
    const { footprint, zone, aim, facings } = piece;
    for (const known of this.rooms) {
      if (isAlike(known.piece, piece) && known.piece.aim === aim && known.facing === facing) return known.room;
    }
    const base = shapeOf(footprint, { x: 0, y: 0, facing });
    const table = inAny([tableFor(base, this.board.table)]);
    let last: { aim: Aim; pull: Pull } | undefined;
    const room: Room = {
      base,
      keepIn: zone ? [inAny(zoneFor(footprint, base, zone)), table] : [table],
      obstacles: centresNear(this.board.obstacles, base, 0),
      lastResort: centresNear(this.board.lastResort, base, 0),
      pull: pullOf(aim, base),
      pullFor: (other) => {
        if (last?.aim !== other) last = { aim: other, pull: pullOf(other, base) };
        return last.pull;
      },
      haloes: new Haloes(base, this.board.coherency),
    };
    if (facings.includes(facing)) this.rooms.push({ piece, facing, room });
    return room;
  }

  /** Scores a pose, without asking whether it is legal. */
  spotFor(piece: Piece, pose: Pose, room: Room = this.roomFor(piece, pose.facing)): Spot {
    const engaged = room.lastResort.some((part) => isInside(part, pose.x, pose.y, SLACK));
    return spotAt(piece.footprint, pose, scoreAt(room.pull, pose.x, pose.y), engaged);
  }
}
