import { type Box, boxAround, boxesMeet } from "../geometry/shape.ts";
import { HUG_WEIGHT } from "./aim.ts";
import { trimToCoherent } from "./greedy.ts";
import { isAlike, isOversize, type Piece } from "./ground.ts";
import type { Seating } from "./seating.ts";
import { baseGap, type Spot } from "./spot.ts";

interface Vacancy {
  readonly spot: Spot;
  readonly left: Piece;
}

/** Higher is worse: any engaged spot is worse than any clear one. */
function badness(spot: Spot | undefined): number {
  return spot ? spot.score + (spot.engaged ? 1e9 : 0) : 1e12;
}

/** Moves a piece to a spot, or off the table, unless that leaves its unit out of coherency. */
function tryMove(seating: Seating, index: number, spot: Spot | undefined): boolean {
  const before = seating.spots[index];
  seating.spots[index] = spot;
  if (seating.isCoherent(seating.pieces[index].unit)) return true;
  seating.spots[index] = before;
  return false;
}

/** Gives up the worst spots that a unit has for one kind of base, and shares the rest among its survivors. */
function shrink(seating: Seating, kind: readonly number[], alive: readonly boolean[], vacancies: Vacancy[]): void {
  const { spots, pieces } = seating;
  const survivors = kind.filter((i) => alive[i]).sort((a, b) => pieces[b].worth - pieces[a].worth);
  const worstFirst = kind.filter((i) => spots[i]).sort((a, b) => badness(spots[b]) - badness(spots[a]));
  while (worstFirst.length > survivors.length) {
    const before = worstFirst.map((i) => spots[i] as Spot);
    const at = Math.max(
      0,
      worstFirst.findIndex((i) => tryMove(seating, i, undefined)),
    );
    const [index] = worstFirst.splice(at, 1);
    spots[index] = undefined;
    vacancies.push({ spot: before[at], left: pieces[index] });
  }
  const bestFirst = worstFirst.map((i) => spots[i]).reverse();
  for (const index of kind) spots[index] = undefined;
  survivors.forEach((index, rank) => {
    spots[index] = bestFirst[rank];
  });
}

/** A smaller round base can stand on the middle of a larger one's spot. */
function canTake(piece: Piece, { left }: Vacancy): boolean {
  if (isAlike(piece, left)) return true;
  const [own, theirs] = [piece.footprint, left.footprint];
  const isSmaller = own.kind === "round" && theirs.kind === "round" && own.diameter < theirs.diameter;
  return isSmaller && piece.zone === left.zone && !!left.zone && !isOversize(theirs, left.zone);
}

/** Those with no spot, then those with the worst, step into better ones that the dead have left. */
function closeRanks(seating: Seating, alive: readonly boolean[], vacancies: Vacancy[]): void {
  const { spots, pieces, units, ground } = seating;
  const ranks = spots.map(badness);
  const worstFirst = [...pieces.keys()]
    .filter((i) => alive[i])
    .sort((a, b) => ranks[b] - ranks[a] || pieces[b].worth - pieces[a].worth);
  vacancies.sort((a, b) => badness(a.spot) - badness(b.spot));
  const surroundings = units.map((_, unit) => surroundingsOf(seating, unit));
  for (const index of worstFirst) {
    const piece = pieces[index];
    const worthMoving = ranks[index] - 0.1 * HUG_WEIGHT;
    for (let i = 0; i < vacancies.length && badness(vacancies[i].spot) < worthMoving; i++) {
      const { spot, left } = vacancies[i];
      const near = surroundings[piece.unit];
      if ((near && !boxesMeet(near, spot.shape[0])) || !canTake(piece, vacancies[i])) continue;
      const mates = seating.spotsOf(piece.unit, index);
      if (mates.length > 0 && mates.every((mate) => baseGap(mate, spot) > ground.board.coherency.link)) continue;
      if (!tryMove(seating, index, isAlike(piece, left) ? spot : ground.spotFor(piece, spot))) continue;
      vacancies.splice(i, 1);
      surroundings[piece.unit] = surroundingsOf(seating, piece.unit);
      break;
    }
  }
}

/** A box that any base in coherency with the unit must touch; undefined if none of the unit stands. */
function surroundingsOf(seating: Seating, unit: number): Box | undefined {
  const parts = seating.spotsOf(unit).map(({ shape }) => shape[0]);
  return parts.length > 0 ? boxAround(parts, seating.ground.board.coherency.link) : undefined;
}

/** The pieces of each unit that could change places with each other. */
export function kindsOf(pieces: readonly Piece[]): number[][] {
  const kinds: number[][] = [];
  pieces.forEach((piece, index) => {
    const kind = kinds.find(([first]) => pieces[first].unit === piece.unit && isAlike(pieces[first], piece));
    if (kind) kind.push(index);
    else kinds.push([index]);
  });
  return kinds;
}

/** A legal seating for some survivors that uses only the spots of the whole load's, so it needs no search. */
export function thinOut(whole: Seating, kinds: readonly (readonly number[])[], alive: readonly boolean[]): Seating {
  const seating = whole.copy();
  const vacancies: Vacancy[] = [];
  for (const kind of kinds) shrink(seating, kind, alive, vacancies);
  closeRanks(trimToCoherent(seating), alive, vacancies);
  return seating;
}
