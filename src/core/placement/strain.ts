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

const NOWHERE = new Float64Array();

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
  private readonly inner: number[] = [];
  private readonly outer: number[] = [];
  /** For each base, the one that it was joined to in its unit's last spanning tree. */
  private readonly parent: number[] = [];
  private at: Float64Array = NOWHERE;
  private gradient: Float64Array = NOWHERE;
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
      const unit = units.get(piece.unit) ?? [];
      units.set(piece.unit, unit);
      this.parent.push(unit.at(-1) ?? i);
      unit.push(i);
      for (const { along, across, radius } of cover.discs) this.discs.push(along, across, radius);
      this.firstDisc.push(this.discs.length);
      this.inner.push(cover.inner);
      this.outer.push(cover.outer);
    });
    this.units = [...units.values()];
    this.size = size;
    this.pressure = new Float64Array(bases.length);
  }

  measure(at: Float64Array, gradient: Float64Array): number {
    const { outer, units, pressure } = this;
    this.at = at;
    this.gradient = gradient;
    for (let i = 0; i < gradient.length; i++) gradient[i] = 0;
    for (let i = 0; i < pressure.length; i++) pressure[i] = 0;
    this.total = 0;
    this.worst = 0;
    this.measures++;
    for (let i = 0; i < outer.length; i++) {
      if (this.facingAt[i] > 0) this.turn(i);
      this.againstBoard(i);
      const x = at[2 * i];
      const y = at[2 * i + 1];
      for (let j = 0; j < i; j++) {
        const dx = x - at[2 * j];
        const dy = y - at[2 * j + 1];
        const most = outer[i] + outer[j] + HAIR;
        if (dx * dx + dy * dy < most * most) this.againstBase(i, j);
      }
    }
    for (let u = 0; u < units.length; u++) if (units[u].length > 1) this.keepTogether(units[u]);
    this.solved = this.worst < SOLVED;
    return this.total;
  }

  private turn(i: number): void {
    const cos = Math.cos(this.at[this.facingAt[i]]);
    const sin = Math.sin(this.at[this.facingAt[i]]);
    const { discs } = this.bases[i].cover;
    for (let k = 0; k < discs.length; k++) {
      const { along, across } = discs[k];
      this.discs[this.firstDisc[i] + 3 * k] = cos * along - sin * across;
      this.discs[this.firstDisc[i] + 3 * k + 1] = sin * along + cos * across;
    }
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
    const { at, discs } = this;
    const { piece, cover, nearby, tether } = this.bases[i];
    const { zone } = piece;
    const { width, depth } = this.board.table;
    const oversize = this.oversize[i];
    const centreX = at[2 * i];
    const centreY = at[2 * i + 1];
    if (zone && oversize) this.keepNear(i, -1, zone.hull, centreX, centreY, zone.oversize + cover.inner);
    if (tether) this.keepNear(i, -1, [tether], centreX, centreY, 0);
    const mayLeaveTable = Math.min(centreX, centreY, width - centreX, depth - centreY) < cover.outer + 2 * HAIR;
    for (let disc = this.firstDisc[i]; disc < this.firstDisc[i + 1]; disc += 3) {
      const x = centreX + discs[disc];
      const y = centreY + discs[disc + 1];
      const radius = discs[disc + 2];
      const cell = nearby.at(x, y);
      if (zone && !oversize && cell.fromHull + radius > zone.distance - HAIR)
        this.keepNear(i, disc, zone.hull, x, y, zone.distance - radius);
      if (mayLeaveTable) {
        this.push(i, disc, this.broken(x + radius - width) - this.broken(radius - x), 1, 0);
        this.push(i, disc, this.broken(y + radius - depth) - this.broken(radius - y), 0, 1);
      }
      const { parts } = cell;
      for (let k = 0; k < parts.length; k++) {
        const { xs, ys, radius: own } = parts[k];
        const most = own + radius + 2 * HAIR;
        const isClear = xs.length === 1 && (x - xs[0]) * (x - xs[0]) + (y - ys[0]) * (y - ys[0]) > most * most;
        if (!isClear) this.pushOff(i, disc, parts[k]);
      }
    }
  }

  private pushOff(i: number, disc: number, part: Part): void {
    const { at, discs } = this;
    const distance = distanceTo(part, at[2 * i] + discs[disc], at[2 * i + 1] + discs[disc + 1]);
    this.push(i, disc, -this.broken(discs[disc + 2] - distance), outward[0], outward[1]);
  }

  private againstBase(i: number, j: number): void {
    const { at, discs, firstDisc } = this;
    const apartX = at[2 * i] - at[2 * j];
    const apartY = at[2 * i + 1] - at[2 * j + 1];
    const first = firstDisc[j];
    const last = firstDisc[j + 1] - 3;
    const half = last > first ? length(discs[last], discs[last + 1]) : 0;
    for (let a = firstDisc[i]; a < firstDisc[i + 1]; a += 3) {
      let from = first;
      let to = last;
      if (last > first) {
        // An oval's discs are evenly spaced along a line, and only a few of them can be near one of the other's.
        const x = (apartX + discs[a]) / half;
        const y = (apartY + discs[a + 1]) / half;
        const aside = x * discs[last + 1] - y * discs[last];
        const clear = discs[a + 2] + this.inner[j] + PROUD + HAIR;
        if (aside * aside > clear * clear) continue;
        const along = x * discs[last] + y * discs[last + 1] + half;
        const spread = Math.sqrt(clear * clear - aside * aside) + HAIR;
        const perInch = (last - first) / (6 * half);
        from = Math.max(first, first + 3 * Math.ceil((along - spread) * perInch)) | 0;
        to = Math.min(last, first + 3 * Math.floor((along + spread) * perInch)) | 0;
      }
      for (let b = from; b <= to; b += 3) {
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

  /** Between two bases, as far as their coherency goes. */
  private gap(i: number, j: number): number {
    const { at, inner } = this;
    const apart = length(at[2 * i] - at[2 * j], at[2 * i + 1] - at[2 * j + 1]);
    return apart - inner[Math.max(i, j)] - inner[Math.min(i, j)];
  }

  private drawTogether(i: number, j: number, most: number): void {
    const tooFarBy = this.gap(i, j) - most;
    if (tooFarBy <= -HAIR) return;
    const dx = this.at[2 * i] - this.at[2 * j];
    const dy = this.at[2 * i + 1] - this.at[2 * j + 1];
    const rate = this.broken(tooFarBy) / length(dx, dy);
    this.push(i, -1, rate, dx, dy);
    this.push(j, -1, -rate, dx, dy);
  }

  private keepTogether(unit: readonly number[]): void {
    const { at, inner, parent } = this;
    const { coherency } = this.board;
    const { span, link } = coherency;
    let isJoined = true;
    for (let a = 1; a < unit.length; a++) {
      const i = unit[a];
      isJoined &&= this.gap(i, parent[i]) - link <= -HAIR;
      for (let b = 0; b < a && span < Infinity; b++) {
        const j = unit[b];
        const dx = at[2 * i] - at[2 * j];
        const dy = at[2 * i + 1] - at[2 * j + 1];
        const most = span + inner[i] + inner[j] - 2 * HAIR;
        if (dx * dx + dy * dy > most * most) this.drawTogether(i, j, span);
      }
    }
    // If the last tree still holds, so does the shortest.
    if (!isJoined) this.keepLinked(unit);
    if (neighboursNeeded(coherency, unit.length) > 1) this.keepSecondNeighbours(unit);
  }

  /** The links of the unit's shortest spanning tree are the ones that must hold. */
  private keepLinked(unit: readonly number[]): void {
    const { parent } = this;
    const waiting = unit.slice(1);
    const nearest = waiting.map(() => Infinity);
    for (let last = unit[0], count = waiting.length; count > 0; count--) {
      let next = 0;
      for (let a = 0; a < count; a++) {
        const gap = this.gap(last, waiting[a]);
        if (gap < nearest[a]) {
          nearest[a] = gap;
          parent[waiting[a]] = last;
        }
        if (nearest[a] < nearest[next]) next = a;
      }
      last = waiting[next];
      for (let a = next + 1; a < count; a++) {
        waiting[a - 1] = waiting[a];
        nearest[a - 1] = nearest[a];
      }
      this.drawTogether(last, parent[last], this.board.coherency.link);
    }
  }

  private keepSecondNeighbours(unit: readonly number[]): void {
    const { link } = this.board.coherency;
    for (let a = 0; a < unit.length; a++) {
      let first = a;
      let second = a;
      let firstGap = Infinity;
      let secondGap = Infinity;
      for (let b = 0; b < unit.length && secondGap - link > -HAIR; b++) {
        const gap = a === b ? Infinity : this.gap(unit[a], unit[b]);
        if (gap >= secondGap) continue;
        second = gap < firstGap ? first : b;
        secondGap = Math.max(gap, firstGap);
        if (gap < firstGap) first = b;
        firstGap = Math.min(gap, firstGap);
      }
      this.drawTogether(unit[a], unit[second], link);
    }
  }
}
