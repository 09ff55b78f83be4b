import { centresNear } from "../geometry/minkowski.ts";
import { middleOf, type Part, type Point, type Shape } from "../geometry/shape.ts";
import { type Aim, pullOf, scoreAt } from "./aim.ts";
import { bestSpot } from "./best-spot.ts";
import { type Coherency, isCoherent, linksOf, neighboursNeeded } from "./coherency.ts";
import type { Ground, Piece } from "./ground.ts";
import { inAny, isInRegion, type KeepIn, SLACK } from "./region.ts";
import { baseGap, type Spot } from "./spot.ts";

/** A change of score that is worth moving a model for. */
export const GAIN: number = 1e-4;

export interface Wish {
  /** May it stand in the board's last resort? */
  readonly engaged?: boolean;
  /** In place of the piece's own. */
  readonly aim?: Aim;
  /** How many models its unit will end with, if more are to come. */
  readonly unitSize?: number;
  /** Whether it may stand out of coherency, for others to link up later. */
  readonly unlinked?: boolean;
  /** Shapes that its base must touch, every one. */
  readonly touching?: readonly Shape[];
}

/** Where a newcomer must stand to leave its mates and itself coherent. */
function coherencyRules(mates: readonly Spot[], base: Shape, coherency: Coherency, unitSize: number): KeepIn[] {
  if (mates.length === 0) return [];
  const { group, neighbours } = linksOf(mates, coherency);
  const needed = Math.min(neighboursNeeded(coherency, unitSize), mates.length);
  const links = mates.map(({ shape }) => centresNear(shape, base, coherency.link));
  const rules: KeepIn[] = [];
  if (needed > 1) rules.push({ parts: links.flat(), count: needed });
  mates.forEach(({ shape }, i) => {
    if (group[i] === i) {
      const parts: Part[] = [];
      for (let j = i; j < mates.length; j++) if (group[j] === i) parts.push(...links[j]);
      rules.push(inAny(parts));
    }
    if (needed > 1 && neighbours[i] < needed) rules.push(inAny(links[i]));
    if (coherency.span < Infinity) rules.push(inAny(centresNear(shape, base, coherency.span)));
  });
  return rules;
}

function unitsOf(pieces: readonly Piece[]): number[][] {
  const units: number[][] = [];
  pieces.forEach(({ unit }, index) => {
    while (units.length <= unit) units.push([]);
    units[unit].push(index);
  });
  return units;
}

/** Some bases, of which some have spots so far. */
export class Seating {
  readonly ground: Ground;
  readonly pieces: readonly Piece[];
  readonly spots: (Spot | undefined)[];

  /** The pieces of each unit. */
  readonly units: readonly (readonly number[])[];

  constructor(
    ground: Ground,
    pieces: readonly Piece[],
    spots?: readonly (Spot | undefined)[],
    units: readonly (readonly number[])[] = unitsOf(pieces),
  ) {
    this.units = units;
    this.ground = ground;
    this.pieces = pieces;
    this.spots = pieces.map((_, i) => spots?.[i]);
  }

  copy(): Seating {
    return new Seating(this.ground, this.pieces, this.spots, this.units);
  }

  /** The pieces that have spots. */
  seated(): number[] {
    const seated: number[] = [];
    for (let i = 0; i < this.spots.length; i++) if (this.spots[i]) seated.push(i);
    return seated;
  }

  engagedCount(): number {
    return this.spots.filter((spot) => spot?.engaged).length;
  }

  spotsOf(unit: number, except: number = -1): Spot[] {
    const spots: Spot[] = [];
    for (const i of this.units[unit]) {
      const spot = this.spots[i];
      if (spot && i !== except) spots.push(spot);
    }
    return spots;
  }

  /** The best legal spot for a piece while all the others stay where they are. */
  find(index: number, wish: Wish = {}): Spot | undefined {
    const piece = this.pieces[index];
    const { reach, zone } = piece;
    const mates = this.spotsOf(piece.unit, index);
    const others: Part[] = [];
    for (let i = 0; i < this.spots.length; i++) if (i !== index) others.push(...(this.spots[i]?.shape ?? []));
    const { width, depth } = this.ground.board.table;
    const near = reach ?? mates[0];
    const anchor: Point = near ? [near.x, near.y] : zone ? middleOf(zone.hull[0]) : [width / 2, depth / 2];
    let best: Spot | undefined;
    let bestScore = Infinity;
    for (const facing of piece.facings) {
      const room = this.ground.roomFor(piece, facing);
      const keepIn = (reach ? [inAny([reach.bound])] : []).concat(
        room.keepIn,
        (wish.touching ?? []).map((shape) => inAny(centresNear(shape, room.base, 0))),
        coherencyRules(
          wish.unlinked ? [] : mates,
          room.base,
          this.ground.board.coherency,
          wish.unitSize ?? mates.length + 1,
        ),
      );
      const keepOut = room.obstacles.concat(wish.engaged ? [] : room.lastResort, centresNear(others, room.base, 0));
      const pull = wish.aim ? pullOf(wish.aim, room.base) : room.pull;
      const at = bestSpot({ keepIn, keepOut, reach }, pull, anchor);
      const score = at ? scoreAt(pull, at[0], at[1]) : Infinity;
      if (!at || score > bestScore - GAIN) continue;
      best = this.ground.spotFor(piece, { x: at[0], y: at[1], facing }, room);
      bestScore = score;
    }
    return best;
  }

  /** Gives a piece its best spot, and says whether there was one. */
  seat(index: number, wish?: Wish): boolean {
    const spot = this.find(index, wish);
    if (spot) this.spots[index] = spot;
    return spot !== undefined;
  }

  /** Moves models one at a time to better spots, until none gains or the passes run out. */
  settle(passes: number): this {
    const scoreOf = (i: number): number => this.spots[i]?.score ?? 0;
    for (let pass = 0, gained = true; pass < passes && gained; pass++) {
      gained = false;
      for (const index of this.seated().sort((a, b) => scoreOf(a) - scoreOf(b))) {
        const spot = this.find(index, { engaged: this.spots[index]?.engaged });
        if (!spot || spot.score > scoreOf(index) - GAIN) continue;
        this.spots[index] = spot;
        gained = true;
      }
    }
    return this;
  }

  isCoherent(unit: number): boolean {
    return isCoherent(this.spotsOf(unit), this.ground.board.coherency);
  }

  /** Whether every spot is allowed, the last resort included, and every unit is coherent. */
  isLegal(): boolean {
    const stands = (spot: Spot | undefined, i: number): boolean => {
      if (!spot) return true;
      const { keepIn, obstacles } = this.ground.roomFor(this.pieces[i], spot.facing);
      if (!isInRegion({ keepIn, keepOut: obstacles, reach: this.pieces[i].reach }, spot.x, spot.y)) return false;
      return this.spots.every((other, j) => j >= i || !other || baseGap(spot, other) > -SLACK);
    };
    return this.spots.every(stands) && this.units.every((_, unit) => this.isCoherent(unit));
  }
}
