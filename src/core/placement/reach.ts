import { type Curve, curvesOf } from "../geometry/curve.ts";
import { disc, type Part } from "../geometry/shape.ts";
import type { Blockers } from "./corners.ts";
import { Paths } from "./paths.ts";
import { SLACK } from "./region.ts";

/** One way of getting about, such as walking or flying: what stops it, and the inches that it costs to use. */
export interface Way {
  readonly blockers: Blockers;
  readonly cost: number;
}

/** Everywhere that one model's centre can get to in a move. */
export class Reach {
  readonly x: number;
  readonly y: number;
  /** What it could reach if nothing were in the way. */
  readonly bound: Part;
  private readonly ways: readonly { paths: Paths; limit: number }[];
  private edge: Curve[] | undefined;

  constructor(x: number, y: number, limit: number, ways: readonly Way[]) {
    this.x = x;
    this.y = y;
    this.bound = disc(x, y, limit);
    this.ways = ways
      .filter(({ cost }) => cost <= limit)
      .map(({ blockers, cost }) => ({ paths: new Paths(blockers, x, y, limit - cost + SLACK), limit: limit - cost }));
  }

  includes(x: number, y: number): boolean {
    return this.ways.some(({ paths }) => paths.legTo(x, y) !== undefined);
  }

  /** A disc that holds the point, and that near the point follows the edge of reach. */
  tetherNear(x: number, y: number): Part {
    for (const { paths, limit } of this.ways) {
      const leg = paths.legTo(x, y);
      if (leg) return disc(leg.x, leg.y, limit - leg.before);
    }
    return this.bound;
  }

  /** Curves that include the whole edge of reach, where it falls short of the bound. */
  frontier(): readonly Curve[] {
    this.edge ??= this.ways.flatMap(({ paths, limit }) => [
      ...curvesOf(disc(this.x, this.y, limit)),
      ...paths.frontier(limit),
      ...paths.near.flatMap(curvesOf),
    ]);
    return this.edge;
  }
}
