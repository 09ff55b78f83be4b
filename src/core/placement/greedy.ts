import type { Aim } from "./aim.ts";
import type { Ground, Piece } from "./ground.ts";
import { Seating } from "./seating.ts";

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

/** Gives each piece in order the best spot that is left. One that finds none is passed over. */
export function seatInOrder(
  ground: Ground,
  pieces: readonly Piece[],
  order: readonly number[],
  engaged: boolean,
  firstAim?: Aim,
): Seating {
  const seating = new Seating(ground, pieces);
  const leads = new Map<number, Aim | undefined>();
  let stuck: Piece[] = [];
  for (const index of order) {
    const piece = pieces[index];
    const { hug } = piece.aim;
    if (stuck.some(({ unit, footprint }) => unit === piece.unit && footprint === piece.footprint)) continue;
    const unitSize = order.reduce((size, other) => size + Number(pieces[other].unit === piece.unit), 0);
    const aim = leads.has(piece.unit) ? leads.get(piece.unit) : firstAim;
    const seated =
      seating.seat(index, { aim, unitSize }) || (engaged && seating.seat(index, { aim, unitSize, engaged }));
    // A new mate can bring new ground within coherency.
    stuck = seated ? stuck.filter(({ unit }) => unit !== piece.unit) : [...stuck, piece];
    const spot = seating.spots[index];
    // Round a hull the rest close up on the first, so that no gap is left too small to use.
    if (spot && !leads.has(piece.unit)) leads.set(piece.unit, hug && { hug, centreOn: [spot.x, spot.y] });
  }
  return trimToCoherent(seating);
}
