import type { Aim } from "./aim.ts";
import { neighboursNeeded } from "./coherency.ts";
import { type Ground, isAlike, type Piece } from "./ground.ts";
import { Seating } from "./seating.ts";
import type { Spot } from "./spot.ts";

/** Each unit's first piece, then each unit's second, and so on: no unit takes all the best ground. */
export function inTurns(pieces: readonly Piece[], order: readonly number[]): number[] {
  const seen = new Map<number, number>();
  const turns = order.map((index) => {
    const turn = seen.get(pieces[index].unit) ?? 0;
    seen.set(pieces[index].unit, turn + 1);
    return { index, turn };
  });
  return turns.sort((a, b) => a.turn - b.turn).map(({ index }) => index);
}

/** Takes models off until each unit is coherent, keeping as many as it simply can. */
export function trimToCoherent(seating: Seating): Seating {
  const { spots, units } = seating;
  for (const unit of units.keys()) {
    if (seating.isCoherent(unit)) continue;
    const members = units[unit].filter((i) => spots[i]);
    const waiting = members.map((index) => ({ index, spot: spots[index] }));
    for (const index of members) spots[index] = undefined;
    for (let pass = 0; pass < 3; pass++) {
      for (const { index, spot } of waiting) {
        if (spots[index]) continue;
        spots[index] = spot;
        if (!seating.isCoherent(unit)) spots[index] = undefined;
      }
    }
  }
  return seating;
}

/** A spot that was given, or none, and those that were given after it, by the kind of piece that came next. */
export interface Turn {
  readonly spot?: Spot;
  readonly next: Map<number, Turn>;
}

function isTwin(a: Piece, b: Piece): boolean {
  return (
    a.unit === b.unit &&
    isAlike(a, b) &&
    a.aim === b.aim &&
    a.facings.every((each, i) => each === b.facings[i]) &&
    a.facings.length === b.facings.length
  );
}

/**
 * Gives each piece in order the best spot that is left. One that finds none is passed over. Orders that start with the
 * same kinds of piece start with the same spots, so those that share `known` work them out once.
 */
export function seatInOrder(
  ground: Ground,
  pieces: readonly Piece[],
  order: readonly number[],
  { engaged = false, firstAim, known = { next: new Map() } }: { engaged?: boolean; firstAim?: Aim; known?: Turn },
): Seating {
  let turn = known;
  const seating = new Seating(ground, pieces);
  const leads = new Map<number, Aim | undefined>();
  let stuck: Piece[] = [];
  for (const index of order) {
    const piece = pieces[index];
    const { hug } = piece.aim;
    if (stuck.some(({ unit, footprint }) => unit === piece.unit && footprint === piece.footprint)) continue;
    const unitSize = order.reduce((size, other) => size + Number(pieces[other].unit === piece.unit), 0);
    const aim = leads.has(piece.unit) ? leads.get(piece.unit) : firstAim;
    const twin = pieces.findIndex((other) => isTwin(other, piece));
    const kind = 2 * twin + neighboursNeeded(ground.board.coherency, unitSize);
    const wish = { aim, unitSize, isJoined: true };
    const next = turn.next.get(kind) ?? {
      spot: seating.find(index, wish) ?? (engaged ? seating.find(index, { ...wish, engaged }) : undefined),
      next: new Map(),
    };
    turn.next.set(kind, next);
    turn = next;
    const { spot } = turn;
    seating.spots[index] = spot;
    // A new mate can bring new ground within coherency.
    stuck = spot ? stuck.filter(({ unit }) => unit !== piece.unit) : [...stuck, piece];
    // Round a hull the rest close up on the first, so that no gap is left too small to use.
    if (spot && !leads.has(piece.unit)) leads.set(piece.unit, hug && { hug, centreOn: [spot.x, spot.y] });
  }
  return trimToCoherent(seating);
}
