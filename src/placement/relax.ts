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

const RADIANS = Math.PI / 180;

/** Pushes overlapping bases about, all together, until they are legal or stuck. */
export class Relaxer {
  /** Roughly, the distances measured so far. Searches stop on this count, never on the clock. */
  effort = 0;
  private readonly ground: Ground;
  private readonly pieces: readonly Piece[];
  private readonly bases = new Map<Footprint, { cover: Cover; free: Nearby; engaged: Nearby }>();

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

  private baseOf(index: number): { cover: Cover; free: Nearby; engaged: Nearby } {
    const { footprint } = this.pieces[index];
    let base = this.bases.get(footprint);
    if (!base) {
      const { obstacles, lastResort } = this.ground.board;
      const cover = coverOf(footprint);
      const radius = Math.max(...cover.discs.map((disc) => disc.radius));
      base = { cover, free: new Nearby([...obstacles, ...lastResort], radius), engaged: new Nearby(obstacles, radius) };
      this.bases.set(footprint, base);
    }
    return base;
  }
}
