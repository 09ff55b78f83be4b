import type { Footprint, Pose } from "../geometry/footprint.ts";
import type { Part } from "../geometry/shape.ts";
import { type Cover, coverOf } from "./cover.ts";
import type { Ground, Piece } from "./ground.ts";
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
}

/** What is worked out once for each footprint. */
interface Base {
  readonly footprint: Footprint;
  readonly cover: Cover;
  readonly free: Nearby;
  readonly engaged: Nearby;
}

const RADIANS = Math.PI / 180;

/** Pushes overlapping bases about, all together, until they are legal or stuck. */
export class Relaxer {
  /** Roughly, the distances measured so far. Searches stop on this count, never on the clock. */
  effort = 0;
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

  /** Gives a legal seating, or leaves the guesses where they stuck. */
  relax(guesses: readonly Guess[]): Seating | undefined {
    const loose = guesses.map(({ index, engaged, tether }): Loose => {
      const base = this.baseOf(index);
      return { piece: this.pieces[index], cover: base.cover, nearby: engaged ? base.engaged : base.free, tether };
    });
    const strain = new Strain(this.ground.board, loose);
    const at = new Float64Array(3 * guesses.length);
    guesses.forEach(({ pose }, i) => {
      at.set([pose.x, pose.y, pose.facing * RADIANS], 3 * i);
    });
    minimise(strain, at);
    const discs = loose.reduce((sum, { cover }) => sum + cover.discs.length, 0);
    this.effort += strain.measures * discs * (guesses.length / 2 + 12);
    guesses.forEach((guess, i) => {
      const turned = at[3 * i + 2] !== guess.pose.facing * RADIANS;
      guess.pose = { x: at[3 * i], y: at[3 * i + 1], facing: turned ? at[3 * i + 2] / RADIANS : guess.pose.facing };
    });
    if (!strain.solved) return undefined;
    const seating = new Seating(this.ground, this.pieces);
    for (const { index, pose } of guesses) seating.spots[index] = this.ground.spotFor(this.pieces[index], pose);
    const kept = guesses.every(({ index, engaged }) => engaged || !seating.spots[index]?.engaged);
    return kept && seating.isLegal() ? seating : undefined;
  }

  private baseOf(index: number): Base {
    const { footprint } = this.pieces[index];
    for (const base of this.bases) if (base.footprint === footprint) return base;
    const { obstacles, lastResort } = this.ground.board;
    const cover = coverOf(footprint);
    const radius = Math.max(...cover.discs.map((disc) => disc.radius));
    const free = new Nearby([...obstacles, ...lastResort], radius);
    this.bases.push({ footprint, cover, free, engaged: new Nearby(obstacles, radius) });
    return this.bases[this.bases.length - 1];
  }
}
