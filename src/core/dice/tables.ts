/** A chance so small that exact odds leave it out. Without this a roll that is tried until it passes has no end. */
export const NEGLIGIBLE: number = 1e-18;

/** A draw is a whole number of this many random bits. */
export const DRAW_BITS: number = 30;
const GUIDE_BITS = 6;
/** Results kept over all tables, before they are let go. */
const MOST_KEPT = 500_000;

/** The chance of each result of one roll, from `least` upward. */
export class Table {
  readonly least: number;
  readonly chances: readonly number[];
  /** A draw gives the first result whose ceiling is above it. */
  private readonly ceilings: Int32Array;
  /** Where to start looking, by a draw's first bits. */
  private readonly guide: Int32Array;

  constructor(least: number, weights: readonly number[]) {
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    const counts = (weight: number): boolean => weight >= NEGLIGIBLE * total;
    const first = weights.findIndex(counts);
    this.least = least + first;
    this.chances = weights.slice(first, weights.findLastIndex(counts) + 1).map((weight) => weight / total);
    let below = 0;
    this.ceilings = Int32Array.from(this.chances, (chance) => {
      below += chance;
      return Math.round(below * 2 ** DRAW_BITS);
    });
    this.guide = new Int32Array(1 << GUIDE_BITS);
    for (let part = 0, i = 0; part < this.guide.length; part++) {
      while (this.ceilings[i] <= part << (DRAW_BITS - GUIDE_BITS)) i++;
      this.guide[part] = i;
    }
  }

  /** The result's place among `chances`. A higher draw never gives a lower result. */
  placeOf(draw: number): number {
    let i = this.guide[draw >> (DRAW_BITS - GUIDE_BITS)];
    while (this.ceilings[i] <= draw) i++;
    return i;
  }

  chanceOf(result: number): number {
    return this.chances[result - this.least] ?? 0;
  }
}

/** Tables by the number of dice. These are looked up for every roll, so they are arrays and not memoised functions. */
type Row = (Table | undefined)[];

let totals: Row[] = [];
let facesOf: Row[][] = [];
let events = new Map<number, Row>();
let kept = 0;

function keep(row: Row, count: number, table: Table): Table {
  row[count] = table;
  kept += table.chances.length + (1 << GUIDE_BITS);
  if (kept > MOST_KEPT) [totals, facesOf, events, kept] = [[], [], new Map(), 0];
  return table;
}

/** Works outward from the likeliest result, so that nothing overflows however many dice there are. */
function binomial(count: number, chance: number): Table {
  if (!(chance > 0 && chance < 1)) return new Table(chance >= 1 ? count : 0, [1]);
  const odds = chance / (1 - chance);
  const likeliest = Math.min(count, Math.floor((count + 1) * chance));
  const [down, up]: number[][] = [[], []];
  for (let k = likeliest, weight = 1; k > 0 && weight >= NEGLIGIBLE; k--) {
    weight *= k / (count - k + 1) / odds;
    down.push(weight);
  }
  for (let k = likeliest, weight = 1; k < count && weight >= NEGLIGIBLE; k++) {
    weight *= ((count - k) / (k + 1)) * odds;
    up.push(weight);
  }
  return new Table(likeliest - down.length, [...down.reverse(), 1, ...up]);
}

function sumOf(a: Table, b: Table): Table {
  const weights = new Array<number>(a.chances.length + b.chances.length - 1).fill(0);
  for (let i = 0; i < a.chances.length; i++) {
    for (let j = 0; j < b.chances.length; j++) weights[i + j] += a.chances[i] * b.chances[j];
  }
  return new Table(a.least + b.least, weights);
}

/** The total of one or more dice. */
export function totalTable(count: number, sides: number): Table {
  const known = totals[sides]?.[count];
  if (known !== undefined) return known;
  const half = count >> 1;
  const table =
    count === 1
      ? new Table(1, new Array(sides).fill(1))
      : sumOf(totalTable(half, sides), totalTable(count - half, sides));
  totals[sides] ??= [];
  return keep(totals[sides], count, table);
}

/** How many dice show one of the `wanted` faces, out of the `possible`. */
export function facesTable(count: number, wanted: number, possible: number): Table {
  const known = facesOf[possible]?.[wanted]?.[count];
  if (known !== undefined) return known;
  facesOf[possible] ??= [];
  facesOf[possible][wanted] ??= [];
  return keep(facesOf[possible][wanted], count, binomial(count, wanted / possible));
}

/** How many of some events happen, each with the same chance. */
export function eventsTable(count: number, chance: number): Table {
  const row = events.get(chance) ?? [];
  if (row.length === 0) events.set(chance, row);
  return row[count] ?? keep(row, count, binomial(count, chance));
}
