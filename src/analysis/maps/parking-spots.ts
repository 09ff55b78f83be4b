import { isOnTable, overlaps, TOLERANCE } from "../../core/geometry/distance.ts";
import { shapeOf } from "../../core/geometry/footprint.ts";
import { degreesOf, type Point } from "../../core/geometry/shape.ts";
import { inchesToDrive } from "../../core/placement/drive.ts";
import { paceOf } from "../../games/warhammer/policy/moves.ts";
import { driveOf } from "../../games/warhammer/space/march.ts";
import { surroundingsOf } from "../../games/warhammer/space/surroundings.ts";
import type { Battle } from "../../games/warhammer/state/battle.ts";
import type { Unit } from "../../games/warhammer/state/unit.ts";
import { breathe } from "./position.ts";
import { spotsRound } from "./survey.ts";

const FACING_STEP = 15;
/** Turns from facing the enemy, the least first. */
const TURNS = [0, 15, -15, 30, -30, 45, -45, 60, -60, 75, -75, 90];
/** Of the facings at which the hull fits, so many are tried for a way there. */
const MOST_FACINGS = 4;
const SPOTS_A_BREATH = 40;

/** Somewhere that a hull can end its move. */
export interface ParkingSpot {
  readonly at: Point;
  readonly facing: number;
  /** The least Advance roll that gets it there; 0 for a Normal move. */
  readonly roll: number;
}

/** Toward the enemy's models, the nearer counting for more. */
function bearingOfEnemy(battle: Battle, transport: Unit, [x, y]: Point): number {
  let [across, along] = [0, 0];
  for (const { layout, roster } of battle.enemiesOf(transport).filter(({ isInPlay }) => isInPlay)) {
    for (const model of layout.present) {
      const [dx, dy] = [layout.spotOf(model).x - x, layout.spotOf(model).y - y];
      const weight = (roster.models[model].profile.points || 1) / Math.max(1, dx * dx + dy * dy);
      across += weight * dx;
      along += weight * dy;
    }
  }
  return FACING_STEP * Math.round(degreesOf(across, along) / FACING_STEP);
}

/**
 * Every whole inch that a transport's centre can drive to. At each it turns to hide as well as it can: out of the
 * terrain areas, which would not hide it, and with its narrow end to the enemy.
 */
export async function parkingSpots(battle: Battle, transport: Unit, signal?: AbortSignal): Promise<ParkingSpot[]> {
  const { roster, layout } = transport;
  const pace = paceOf(roster);
  const longest = pace + Math.max(0, 6 + roster.advanceBonus);
  const friends = battle.units.filter((unit) => unit !== transport && unit.roster.side === roster.side);
  const drive = driveOf({
    surroundings: surroundingsOf(battle, transport, longest),
    from: layout,
    friends: friends.map((unit) => unit.layout),
    aim: {},
    gaitOf: () => "normal",
    allowance: () => longest,
  });
  const inchesTo = inchesToDrive(drive);
  const { board, footprint, from } = drive;
  const found: ParkingSpot[] = [];
  for (const [i, at] of spotsRound([from.x, from.y], longest, board.table).entries()) {
    if (i % SPOTS_A_BREATH === 0) await breathe(signal);
    const [x, y] = at;
    const bearing = bearingOfEnemy(battle, transport, at);
    const facings = roster.turns ? TURNS.map((turn) => (bearing + turn + 720) % 360) : [from.facing];
    const fitting = facings
      .map((facing) => ({ facing, shape: shapeOf(footprint, { x, y, facing }) }))
      .filter(({ shape }) => isOnTable(shape, board.table) && !overlaps(shape, board.obstacles))
      .map(({ facing, shape }) => ({ facing, isInArea: battle.field.areas.some((area) => overlaps(shape, area)) }))
      .sort((a, b) => +a.isInArea - +b.isInArea);
    const rollFor = (inches: number): number =>
      inches < pace + TOLERANCE ? 0 : Math.max(1, Math.ceil(inches - TOLERANCE - pace - roster.advanceBonus));
    const least = rollFor(Math.hypot(x - from.x, y - from.y));
    let best: ParkingSpot | undefined;
    for (const { facing } of fitting.slice(0, MOST_FACINGS)) {
      const roll = rollFor(inchesTo({ x, y, facing }));
      if (roll < (best?.roll ?? Infinity)) best = { at, facing, roll };
      if (roll === least) break;
    }
    if (best) found.push(best);
  }
  return found;
}
