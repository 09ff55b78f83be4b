import { type Footprint, MILLIMETRES_PER_INCH } from "../../../core/geometry/footprint.ts";
import type { Point } from "../../../core/geometry/shape.ts";
import type { UnitSetup } from "../setup.ts";
import type { Play } from "./scenarios.ts";

export const ENEMY: string = "Enemy";
export const ENEMY_BASE_MM: number = 32;

/** Near one end of the table, to leave room for a long gap. On the centre line, a block would lean toward the enemy. */
const START: Point = [16, 21];
const USUAL_WIDTH = 60;
/** The room that an enemy needs behind its nearest edge. */
const BEHIND = 10;

/** Where a play starts: aboard or on foot, facing along the table. */
export interface Stance {
  /** A play's `with` for it. */
  readonly changes: NonNullable<Play["with"]>;
  /** The point of it that is nearest to the enemy. */
  readonly front: Point;
}

export const ON_FOOT: Stance["changes"] = { transport: null, "passengers.0.at": START };

function lengthOf(footprint: Footprint): number {
  if (footprint.kind === "outline") throw new Error("No datasheet gives its hull as an outline.");
  return footprint.kind === "round" ? footprint.diameter : footprint.length;
}

export function aboard({ models: [{ footprint }] }: UnitSetup): Stance {
  return { changes: { "transport.at": START }, front: [START[0] + lengthOf(footprint) / 2, START[1]] };
}

/** `unit` is as it stands with `ON_FOOT`. */
export function onFoot({ models, start }: UnitSetup): Stance {
  const footprints = models.flatMap(({ count, footprint }) => new Array<Footprint>(count).fill(footprint));
  const edges = ("at" in start ? start.at : []).map(({ x, y }, i): Point => [x + lengthOf(footprints[i]) / 2, y]);
  return { changes: ON_FOOT, front: edges.reduce((a, b) => (b[0] > a[0] ? b : a)) };
}

/** The stance, with an enemy whose middle is so many inches ahead of it. */
export function facing({ changes, front: [x, y] }: Stance, enemy: object, inches: number): Stance["changes"] {
  const at = [x + inches, y].map((each) => Number(each.toFixed(4)));
  const width = Math.ceil((at[0] + BEHIND) / USUAL_WIDTH) * USUAL_WIDTH;
  return {
    ...changes,
    ...(width > USUAL_WIDTH && { table: `${width}x44` }),
    enemies: [{ name: ENEMY, ...enemy, at }],
  };
}

/** The stance, with one enemy model a clear gap ahead of it. */
export function atGap(stance: Stance, gap: number, numbers: object = {}): Stance["changes"] {
  return facing(stance, { base: `${ENEMY_BASE_MM}mm`, ...numbers }, gap + ENEMY_BASE_MM / MILLIMETRES_PER_INCH / 2);
}
