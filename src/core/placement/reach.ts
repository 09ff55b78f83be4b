import { curvesOf } from "../geometry/curve.ts";
import { cutsThrough } from "../geometry/distance.ts";
import { length } from "../geometry/point-distance.ts";
import { disc, type Part } from "../geometry/shape.ts";
import { type Blockers, GRAZE } from "./corners.ts";
import { runOf, type Stretch } from "./edge.ts";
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
  /** How far it could go if nothing were in the way. */
  readonly limit: number;
  private readonly ways: readonly Way[];
  private found: readonly { paths: Paths; limit: number }[] | undefined;
  private edge: Stretch[] | undefined;

  constructor(x: number, y: number, limit: number, ways: readonly Way[]) {
    this.x = x;
    this.y = y;
    this.limit = limit;
    this.ways = ways;
  }

  /** What it could reach if nothing were in the way. */
  get bound(): Part {
    return disc(this.x, this.y, this.limit);
  }

  includes(x: number, y: number): boolean {
    const walked = length(x - this.x, y - this.y);
    for (let i = 0; i < this.ways.length; i++) {
      const { blockers, cost } = this.ways[i];
      const isNear = cost <= this.limit && walked <= this.limit - cost + SLACK;
      if (isNear && !cutsThrough(blockers.parts, this.x, this.y, x, y, GRAZE)) return true;
    }
    return this.paths().some(({ paths }) => paths.legTo(x, y) !== undefined);
  }

  /** Most moves are straight, and never ask for these. */
  private paths(): readonly { paths: Paths; limit: number }[] {
    const { x, y, limit } = this;
    this.found ??= this.ways
      .filter(({ cost }) => cost <= limit)
      .map(({ blockers, cost }) => ({ paths: new Paths(blockers, x, y, limit - cost + SLACK), limit: limit - cost }));
    return this.found;
  }

  /** A disc that holds the point, and that near the point follows the edge of reach. */
  tetherNear(x: number, y: number): Part {
    for (const { paths, limit } of this.paths()) {
      const leg = paths.legTo(x, y);
      if (leg) return disc(leg.x, leg.y, limit - leg.before);
    }
    return this.bound;
  }

  /** Curves that include the whole edge of reach, where it falls short of the bound. */
  frontier(): readonly Stretch[] {
    if (this.edge) return this.edge;
    const curves = this.paths().flatMap(({ paths, limit }) => [
      ...curvesOf(disc(this.x, this.y, limit)),
      ...paths.frontier(limit),
      ...paths.near.flatMap(curvesOf),
    ]);
    this.edge = curves.length > 0 ? [runOf(curves)] : [];
    return this.edge;
  }
}
