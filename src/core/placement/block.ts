import FlatQueue from "flatqueue";
import { isOnTable, isWithin, overlaps } from "../geometry/distance.ts";
import { type Footprint, type Pose, shapeOf } from "../geometry/footprint.ts";
import { length } from "../geometry/point-distance.ts";
import { extent, heading, type Point, type Shape } from "../geometry/shape.ts";
import { type Coherency, isCoherent, neighboursNeeded } from "./coherency.ts";
import { type Spot, spotAt } from "./spot.ts";

/** Models to be put down together round one point. */
export interface Block {
  /** One for each model. The first stands in the middle, and the rest gather round in order. */
  readonly footprints: readonly Footprint[];
  readonly at: Pose;
  /** Which way to go along each axis, 1 or -1, between places that are equally good. */
  readonly lean: Point;
  readonly coherency: Coherency;
}

/** How far from its point a block may have to start. */
export const BLOCK_REACH: number = 6;

const SPACING = 0.1;
const GRID = 0.1;
const DIRECTIONS = Array.from({ length: 12 }, (_, i) => heading(30 * i));
/** Too small to put a farther place first, and unlike along the two axes, so that no two places tie. */
const NUDGE = [1e-3, 1.3e-4];

let offsets: readonly Point[] | undefined;

/** The points of a fine grid, nearest first. */
function outwards(): readonly Point[] {
  if (offsets) return offsets;
  const most = BLOCK_REACH / GRID;
  const steps = Array.from({ length: 2 * most + 1 }, (_, i) => (i - most) * GRID);
  const away = ([x, y]: Point): number => length(x - NUDGE[0], y - NUDGE[1]);
  offsets = steps
    .flatMap((x) => steps.map((y): Point => [x, y]))
    .filter(([x, y]) => length(x, y) <= BLOCK_REACH)
    .sort((a, b) => away(a) - away(b));
  return offsets;
}

/** Adds each model beside one that is already there, as near to the first as it fits. */
function gathered({ footprints, lean, coherency }: Block, first: Spot, isFree: (base: Shape) => boolean): Spot[] {
  const { facing } = first;
  const middle = [first.x + lean[0] * NUDGE[0], first.y + lean[1] * NUDGE[1]];
  const spots = [first];
  const places = new FlatQueue<Pose>();
  const fits = ({ shape }: Spot): boolean => {
    const near = spots.filter((spot) => isWithin(spot.shape, shape, coherency.link));
    const isLinked = near.length >= Math.min(spots.length, neighboursNeeded(coherency, footprints.length));
    return isLinked && !near.some((spot) => overlaps(spot.shape, shape)) && isFree(shape);
  };
  for (let i = 1; i < footprints.length; i++) {
    const base = shapeOf(footprints[i], { x: 0, y: 0, facing });
    const isNewKind = i === 1 || footprints[i] !== footprints[i - 1];
    if (isNewKind) places.clear();
    for (const spot of isNewKind ? spots : spots.slice(-1)) {
      for (const [dx, dy] of DIRECTIONS) {
        const apart = extent(spot.shape, dx, dy) - (spot.x * dx + spot.y * dy) + SPACING + extent(base, -dx, -dy);
        const [x, y] = [spot.x + apart * dx, spot.y + apart * dy];
        places.push({ x, y, facing }, length(x - middle[0], y - middle[1]));
      }
    }
    while (spots.length === i) {
      const pose = places.pop();
      if (!pose) return spots;
      const spot = spotAt(footprints[i], pose);
      if (fits(spot)) spots.push(spot);
    }
  }
  return spots;
}

/**
 * A compact block on the table and clear of what is taken, or undefined if there is no room for it in coherency. A
 * unit too big to be coherent even in the open is only kept together. Mirroring everything mirrors the block.
 */
export function blockPoses(block: Block, table: { width: number; depth: number }, taken: Shape): Pose[] | undefined {
  const { footprints, at, lean, coherency } = block;
  const open = gathered(block, spotAt(footprints[0], at), () => true);
  const isFree = (base: Shape): boolean => isOnTable(base, table) && !overlaps(base, taken);
  const middle = (axis: "x" | "y"): number => open.reduce((sum, spot) => sum + spot[axis] - at[axis], 0) / open.length;
  const [offX, offY] = [middle("x"), middle("y")];
  const centred = open.map(({ x, y }) => ({ ...at, x: x - offX, y: y - offY }));
  const isWhole = (spots: readonly Pose[]): boolean => spots.length === footprints.length;
  if (isWhole(centred) && centred.every((pose, i) => isFree(shapeOf(footprints[i], pose)))) return centred;

  const mayStraggle = !isCoherent(open, coherency);
  const starts: Pose[] = [];
  for (const [dx, dy] of outwards()) {
    const first = spotAt(footprints[0], { ...at, x: at.x + lean[0] * dx, y: at.y + lean[1] * dy });
    // A start beside one that failed would fail too.
    if (starts.some(({ x, y }) => length(x - first.x, y - first.y) < 0.95) || !isFree(first.shape)) continue;
    const spots = gathered(block, first, isFree);
    if (isWhole(spots) && (mayStraggle || isCoherent(spots, coherency))) {
      return spots.map(({ x, y, facing }) => ({ x, y, facing }));
    }
    if (starts.push(first) >= (mayStraggle ? 2 : 20)) break;
  }
  return undefined;
}
