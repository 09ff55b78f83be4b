import { centresNear } from "../geometry/minkowski.ts";
import { middleOf, type Part, type Point, type Shape } from "../geometry/shape.ts";
import { type Aim, ANCHOR_WEIGHT, scoreAt } from "./aim.ts";
import { bestAmongDiscs } from "./among-discs.ts";
import { bestSpot } from "./best-spot.ts";
import { type Company, isCoherent, type Links, linksOf, neighboursNeeded } from "./coherency.ts";
import type { Ground, Piece, Room } from "./ground.ts";
import type { Halo } from "./halo.ts";
import { inAny, type KeepIn, type Region, SLACK } from "./region.ts";
import { areWithin, type Spot, type Standing } from "./spot.ts";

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
  /** Whether its mates are known to be one group. */
  readonly isJoined?: boolean;
  /** Spots that score no better than this need not be looked for. */
  readonly toBeat?: number;
  /** Shapes that its base must touch, every one. */
  readonly touching?: readonly Shape[];
}

/** More than the anchor adds to any score on a table. */
const ANCHOR_SWAY = 200 * ANCHOR_WEIGHT;

const NO_WISH: Wish = {};

/** Where a newcomer must stand to leave its mates and itself coherent. */
function addCoherencyRules(rules: KeepIn[], mates: readonly Halo[], links: Links | undefined, needed: number): void {
  if (needed > 1) rules.push({ parts: mates.flatMap(({ link }) => link), count: needed });
  for (let i = 0; i < mates.length; i++) {
    if ((links?.group[i] ?? 0) === i) {
      const parts: Part[] = [];
      for (let j = i; j < mates.length; j++) if (!links || links.group[j] === i) parts.push(...mates[j].link);
      rules.push(inAny(parts));
    }
    if (links && needed > 1 && links.neighbours[i] < needed) rules.push(inAny(mates[i].link));
    const { span } = mates[i];
    if (span) rules.push(span);
  }
}

function unitsOf(pieces: readonly Piece[]): number[][] {
  const units: number[][] = [];
  for (let index = 0; index < pieces.length; index++) {
    const { unit } = pieces[index];
    while (units.length <= unit) units.push([]);
    units[unit].push(index);
  }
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
    this.spots = [];
    for (let i = 0; i < pieces.length; i++) this.spots.push(spots?.[i]);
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
    const members = this.units[unit];
    for (let i = 0; i < members.length; i++) {
      const spot = this.spots[members[i]];
      if (spot && members[i] !== except) spots.push(spot);
    }
    return spots;
  }

  /** The best legal spot for a piece while all the others stay where they are. */
  find(index: number, wish: Wish = NO_WISH): Spot | undefined {
    const { coherency } = this.ground.board;
    const mates = this.spotsOf(this.pieces[index].unit, index);
    const unitSize = wish.unitSize ?? mates.length + 1;
    const needed = wish.unlinked ? 0 : Math.min(mates.length, neighboursNeeded(coherency, unitSize));
    const links = needed > (wish.isJoined ? 1 : 0) ? linksOf(mates, coherency) : undefined;
    const company = { mates, needed, links };
    const quick = this.amongDiscs(index, company, wish);
    return quick === undefined ? this.amongAnything(index, company, wish) : (quick ?? undefined);
  }

  private amongDiscs(index: number, { mates, needed, links }: Company, wish: Wish): Spot | null | undefined {
    const piece = this.pieces[index];
    const { footprint, reach, facings } = piece;
    const { board } = this.ground;
    if (!reach || piece.zone || footprint.kind !== "round" || this.units.length > 1 || board.lastResort.length > 0)
      return undefined;
    for (let i = 0; i < mates.length; i++) if (mates[i].radius === 0) return undefined;
    const at = bestAmongDiscs({
      board,
      radius: footprint.diameter / 2,
      reach,
      aim: wish.aim ?? piece.aim,
      mates,
      needed,
      links,
      touching: wish.touching,
    });
    return at && this.ground.spotFor(piece, { x: at[0], y: at[1], facing: facings[0] });
  }

  private amongAnything(index: number, company: Company, wish: Wish): Spot | undefined {
    const piece = this.pieces[index];
    const anchor = this.anchorFor(piece, company.mates[0]);
    let best: Spot | undefined;
    let bestScore = wish.toBeat ?? Infinity;
    for (let i = 0; i < piece.facings.length; i++) {
      const facing = piece.facings[i];
      const room = this.ground.roomFor(piece, facing);
      const pull = wish.aim ? room.pullFor(wish.aim) : room.pull;
      const at = bestSpot(this.regionFor(index, room, wish, company), pull, anchor, bestScore + ANCHOR_SWAY);
      const score = at ? scoreAt(pull, at[0], at[1]) : Infinity;
      if (!at || score > bestScore - GAIN) continue;
      best = this.ground.spotFor(piece, { x: at[0], y: at[1], facing });
      bestScore = score;
    }
    return best;
  }

  /** The point that settles a choice between equal spots. */
  private anchorFor({ reach, zone }: Piece, mate: Standing | undefined): Point {
    if (reach) return [reach.x, reach.y];
    if (mate) return [mate.x, mate.y];
    const { width, depth } = this.ground.board.table;
    return zone ? middleOf(zone.hull[0]) : [width / 2, depth / 2];
  }

  private regionFor(index: number, room: Room, wish: Wish, { needed, links }: Company): Region {
    const { reach, unit } = this.pieces[index];
    const keepIn = reach ? [inAny([reach.bound])].concat(room.keepIn) : room.keepIn.slice();
    if (wish.touching) for (const shape of wish.touching) keepIn.push(inAny(centresNear(shape, room.base, 0)));
    const keepOut = wish.engaged ? room.obstacles.slice() : room.obstacles.concat(room.lastResort);
    const mates: Halo[] = [];
    for (let each = 0; each < this.units.length; each++) {
      const members = this.units[each];
      for (let i = 0; i < members.length; i++) {
        const spot = this.spots[members[i]];
        if (!spot || members[i] === index) continue;
        const halo = room.haloes.of(members[i], this.pieces[members[i]].footprint, spot);
        for (let k = 0; k < halo.overlap.length; k++) keepOut.push(halo.overlap[k]);
        if (each === unit) mates.push(halo);
      }
    }
    if (needed > 0) addCoherencyRules(keepIn, mates, links, needed);
    return { keepIn, keepOut, reach };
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
        const spot = this.find(index, { engaged: this.spots[index]?.engaged, toBeat: scoreOf(index) });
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
      if (!this.ground.roomFor(this.pieces[i], spot.facing).allows(spot, this.pieces[i].reach)) return false;
      return this.spots.every((other, j) => j >= i || !other || !areWithin(spot, other, -SLACK));
    };
    return this.spots.every(stands) && this.units.every((_, unit) => this.isCoherent(unit));
  }
}
