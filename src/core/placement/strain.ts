import { distanceTo, length, outward } from "../geometry/point-distance.ts";
import type { Part, Shape } from "../geometry/shape.ts";
import { neighboursNeeded } from "./coherency.ts";
import { type Cover, PROUD } from "./cover.ts";
import { type Board, isOversize, type Piece } from "./ground.ts";
import type { Slope } from "./minimise.ts";
import type { Nearby } from "./nearby.ts";

/** Every rule is tightened by this, so that a layout is legal well before its strain is quite gone. */
const HAIR = 0.001;
const SOLVED = HAIR + 0.0002;

/** A base that is free to overlap things while it is pushed into place. */
export interface Loose {
  readonly piece: Piece;
  readonly cover: Cover;
  /** The obstacles that apply to it. */
  readonly nearby: Nearby;
  /** A disc that its centre must stay in. */
  readonly tether?: Part;
}

/**
 * The sum of the squares of how far each rule is broken. The numbers are each base's x and y, and then the facings,
 * in radians, of those that are not round.
 */
export class Strain implements Slope {
  solved = false;
  /** How many times it has been measured. */
  measures = 0;
  /** How many numbers there are, and where each base's facing is among them; 0 if it has none. */
  readonly size: number;
  readonly facingAt: number[] = [];
  /** How hard each base was pushed about when it was last measured. */
  readonly pressure: Float64Array;
  private readonly oversize: boolean[] = [];
  private readonly board: Board;
  private readonly bases: readonly Loose[];
  private readonly units: number[][];
  /** The discs of base `i` are those from `firstDisc[i]`, each as its offset from the centre and its radius. */
  private readonly firstDisc: number[] = [0];
  private readonly discs: number[] = [];
  private readonly gaps: number[] = [];
  private readonly nearest: number[] = [];
  private readonly joinedTo: number[] = [];
  private at: Float64Array = new Float64Array();
  private gradient: Float64Array = this.at;
  private total = 0;
  private worst = 0;

  constructor(board: Board, bases: readonly Loose[]) {
    this.board = board;
    this.bases = bases;
    const units = new Map<number, number[]>();
    let size = 2 * bases.length;
    bases.forEach(({ piece, cover }, i) => {
      this.facingAt.push(cover.discs.length > 1 ? size++ : 0);
      this.oversize.push(piece.zone !== undefined && isOversize(piece.footprint, piece.zone));
      units.set(piece.unit, [...(units.get(piece.unit) ?? []), i]);
      for (const { along, across, radius } of cover.discs) this.discs.push(along, across, radius);
      this.firstDisc.push(this.discs.length);
    });
    this.units = [...units.values()];
    this.size = size;
    this.pressure = new Float64Array(bases.length);
  }

  measure(at: Float64Array, gradient: Float64Array): number {
    this.at = at;
    this.gradient = gradient.fill(0);
    this.pressure.fill(0);
    this.total = 0;
    this.worst = 0;
    this.measures++;
    for (let i = 0; i < this.bases.length; i++) {
      if (this.facingAt[i] > 0) this.turn(i);
      this.againstBoard(i);
      for (let j = 0; j < i; j++) this.againstBase(i, j);
    }
    for (const unit of this.units) if (unit.length > 1) this.keepTogether(unit);
    this.solved = this.worst < SOLVED;
    return this.total;
  }

  private turn(i: number): void {
    const [cos, sin] = [Math.cos(this.at[this.facingAt[i]]), Math.sin(this.at[this.facingAt[i]])];
    this.bases[i].cover.discs.forEach(({ along, across }, k) => {
      this.discs[this.firstDisc[i] + 3 * k] = cos * along - sin * across;
      this.discs[this.firstDisc[i] + 3 * k + 1] = sin * along + cos * across;
    });
  }

  /** Counts a rule that is broken by `by`, and gives the force that it exerts. */
  private broken(by: number): number {
    if (by <= -HAIR) return 0;
    this.total += (by + HAIR) ** 2;
    this.worst = Math.max(this.worst, by + HAIR);
    return 2 * (by + HAIR);
  }

  /** The strain grows at this rate as the disc moves along (dx, dy). Disc -1 is the centre. */
  private push(i: number, disc: number, rate: number, dx: number, dy: number): void {
    if (rate === 0) return;
    this.pressure[i] += Math.abs(rate);
    this.gradient[2 * i] += rate * dx;
    this.gradient[2 * i + 1] += rate * dy;
    // A base keeps its facing through a move.
    if (disc >= 0 && this.facingAt[i] > 0 && !this.bases[i].piece.reach)
      this.gradient[this.facingAt[i]] += rate * (this.discs[disc] * dy - this.discs[disc + 1] * dx);
  }

  private keepNear(i: number, disc: number, shape: Shape, x: number, y: number, most: number): void {
    let nearest = shape[0];
    for (let k = 1; k < shape.length; k++)
      if (distanceTo(shape[k], x, y) < distanceTo(nearest, x, y)) nearest = shape[k];
    this.push(i, disc, this.broken(distanceTo(nearest, x, y) - most), outward[0], outward[1]);
  }

  private againstBoard(i: number): void {
    const { piece, cover, nearby, tether } = this.bases[i];
    const { zone } = piece;
    const { width, depth } = this.board.table;
    const oversize = this.oversize[i];
    if (zone && oversize)
      this.keepNear(i, -1, zone.hull, this.at[2 * i], this.at[2 * i + 1], zone.oversize + cover.inner);
    if (tether) this.keepNear(i, -1, [tether], this.at[2 * i], this.at[2 * i + 1], 0);
    for (let disc = this.firstDisc[i]; disc < this.firstDisc[i + 1]; disc += 3) {
      const x = this.at[2 * i] + this.discs[disc];
      const y = this.at[2 * i + 1] + this.discs[disc + 1];
      const radius = this.discs[disc + 2];
      if (zone && !oversize) this.keepNear(i, disc, zone.hull, x, y, zone.distance - radius);
      this.push(i, disc, this.broken(x + radius - width) - this.broken(radius - x), 1, 0);
      this.push(i, disc, this.broken(y + radius - depth) - this.broken(radius - y), 0, 1);
      const parts = nearby.at(x, y);
      for (let k = 0; k < parts.length; k++) {
        this.push(i, disc, -this.broken(radius - distanceTo(parts[k], x, y)), outward[0], outward[1]);
      }
    }
  }

  private againstBase(i: number, j: number): void {
    const { at, discs, firstDisc } = this;
    const apartX = at[2 * i] - at[2 * j];
    const apartY = at[2 * i + 1] - at[2 * j + 1];
    const most = this.bases[i].cover.outer + this.bases[j].cover.outer + HAIR;
    if (apartX * apartX + apartY * apartY >= most * most) return;
    const { inner } = this.bases[j].cover;
    const first = firstDisc[j];
    const last = firstDisc[j + 1] - 3;
    for (let a = firstDisc[i]; a < firstDisc[i + 1]; a += 3) {
      if (last > first) {
        // Most discs of one oval are clear of the whole line that the other's lie along.
        const aside = (apartX + discs[a]) * discs[last + 1] - (apartY + discs[a + 1]) * discs[last];
        const clear = discs[a + 2] + inner + PROUD + HAIR;
        if (aside * aside > clear * clear * (discs[last] ** 2 + discs[last + 1] ** 2)) continue;
      }
      for (let b = first; b <= last; b += 3) {
        const dx = apartX + discs[a] - discs[b] || 1e-9;
        const dy = apartY + discs[a + 1] - discs[b + 1];
        const touching = discs[a + 2] + discs[b + 2];
        if (dx * dx + dy * dy >= (touching + HAIR) * (touching + HAIR)) continue;
        const apart = length(dx, dy);
        const rate = this.broken(touching - apart) / apart;
        this.push(i, a, -rate, dx, dy);
        this.push(j, b, rate, dx, dy);
      }
    }
  }

  private drawTogether(i: number, j: number, tooFarBy: number): void {
    if (tooFarBy <= -HAIR) return;
    const dx = this.at[2 * i] - this.at[2 * j];
    const dy = this.at[2 * i + 1] - this.at[2 * j + 1];
    const rate = this.broken(tooFarBy) / length(dx, dy);
    this.push(i, -1, rate, dx, dy);
    this.push(j, -1, -rate, dx, dy);
  }

  /** The links of the unit's shortest spanning tree are the ones that must hold. */
  private keepTogether(unit: readonly number[]): void {
    const { at, bases, gaps, nearest, joinedTo } = this;
    const { coherency } = this.board;
    const size = unit.length;
    while (gaps.length < size * size) gaps.push(0.5);
    for (let a = 0; a < size; a++) {
      const i = unit[a];
      gaps[a * size + a] = Infinity;
      nearest[a] = Infinity;
      joinedTo[a] = 0;
      for (let b = 0; b < a; b++) {
        const j = unit[b];
        const apart = length(at[2 * i] - at[2 * j], at[2 * i + 1] - at[2 * j + 1]);
        const gap = apart - bases[i].cover.inner - bases[j].cover.inner;
        gaps[a * size + b] = gap;
        gaps[b * size + a] = gap;
        this.drawTogether(i, j, gap - coherency.span);
      }
    }
    for (let last = 0, joined = 1; joined < size; joined++) {
      joinedTo[last] = -1;
      let next = -1;
      for (let a = 0; a < size; a++) {
        if (joinedTo[a] < 0) continue;
        if (gaps[last * size + a] < nearest[a]) {
          nearest[a] = gaps[last * size + a];
          joinedTo[a] = last;
        }
        if (next < 0 || nearest[a] < nearest[next]) next = a;
      }
      this.drawTogether(unit[next], unit[joinedTo[next]], nearest[next] - coherency.link);
      last = next;
    }
    if (neighboursNeeded(coherency, size) > 1) this.keepSecondNeighbours(unit);
  }

  private keepSecondNeighbours(unit: readonly number[]): void {
    const { gaps } = this;
    for (let a = 0; a < unit.length; a++) {
      const row = a * unit.length;
      let first = a;
      let second = a;
      for (let b = 0; b < unit.length; b++) {
        if (gaps[row + b] < gaps[row + first]) {
          second = first;
          first = b;
        } else if (gaps[row + b] < gaps[row + second]) second = b;
      }
      this.drawTogether(unit[a], unit[second], gaps[row + second] - this.board.coherency.link);
    }
  }
}
