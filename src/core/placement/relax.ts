import type { Footprint, Pose } from "../geometry/footprint.ts";
import type { Part } from "../geometry/shape.ts";
import { type Cover, coverOf } from "./cover.ts";
import type { Ground, Piece, Zone } from "./ground.ts";
import { minimise } from "./minimise.ts";
import { Nearby } from "./nearby.ts";
import { Seating } from "./seating.ts";
import { type Loose, Strain } from "./strain.ts";

/** Where a piece might stand, legal or not. */
export interface Guess {
  readonly index: number;
  pose: Pose;
  /** May it end in the board's last resort? */
  readonly engaged: boolean;
  readonly tether?: Part;
  /** How hard it was being pushed when the layout stuck. */
  pressure?: number;
}

/** What is worked out once for each footprint in each zone. */
interface Base {
  readonly footprint: Footprint;
  readonly zone: Zone | undefined;
  readonly cover: Cover;
  readonly free: Nearby;
  readonly engaged: Nearby;
}

const RADIANS = Math.PI / 180;

/** Pushes overlapping bases about, all together, until they are legal or stuck. */
export class Relaxer {
  /** Roughly, the distances measured so far. Searches stop on this count, never on the clock. */
  effort = 0;
  /** The strain that was left in the last layout. */
  strain = 0;
  private readonly ground: Ground;
  private readonly pieces: readonly Piece[];
  private readonly bases: Base[] = [];

  constructor(ground: Ground, pieces: readonly Piece[]) {
    this.ground = ground;
    this.pieces = pieces;
  }

  coverOf(index: number): Cover {
    return this.baseOf(index).cover;
  }

  /** Gives a legal seating, or leaves the guesses where they stuck, or where they fell behind `toBeat`. */
  relax(guesses: readonly Guess[], toBeat?: number): Seating | undefined {
    const loose = guesses.map(({ index, engaged, tether }): Loose => {
      const base = this.baseOf(index);
      return { piece: this.pieces[index], cover: base.cover, nearby: engaged ? base.engaged : base.free, tether };
    });
    const strain = new Strain(this.ground.board, loose);
    const { facingAt } = strain;
    const at = new Float64Array(strain.size);
    guesses.forEach(({ pose }, i) => {
      at[2 * i] = pose.x;
      at[2 * i + 1] = pose.y;
      if (facingAt[i] > 0) at[facingAt[i]] = pose.facing * RADIANS;
    });
    this.strain = minimise(strain, at, toBeat);
    const discs = loose.reduce((sum, { cover }) => sum + cover.discs.length, 0);
    this.effort += strain.measures * discs * (guesses.length / 2 + 12);
    guesses.forEach((guess, i) => {
      const turned = facingAt[i] > 0 && at[facingAt[i]] !== guess.pose.facing * RADIANS;
      guess.pose = { x: at[2 * i], y: at[2 * i + 1], facing: turned ? at[facingAt[i]] / RADIANS : guess.pose.facing };
      guess.pressure = strain.pressure[i];
    });
    if (!strain.solved) return undefined;
    const seating = new Seating(this.ground, this.pieces);
    for (const { index, pose } of guesses) seating.spots[index] = this.ground.spotFor(this.pieces[index], pose);
    const kept = guesses.every(({ index, engaged }) => engaged || !seating.spots[index]?.engaged);
    return kept && seating.isLegal() ? seating : undefined;
  }

  private baseOf(index: number): Base {
    const { footprint, zone } = this.pieces[index];
    for (const base of this.bases) if (base.footprint === footprint && base.zone === zone) return base;
    const { obstacles, lastResort } = this.ground.board;
    const cover = coverOf(footprint);
    const radius = Math.max(...cover.discs.map((disc) => disc.radius));
    const free = new Nearby([...obstacles, ...lastResort], zone?.hull ?? [], radius);
    this.bases.push({ footprint, zone, cover, free, engaged: new Nearby(obstacles, zone?.hull ?? [], radius) });
    return this.bases[this.bases.length - 1];
  }
}
