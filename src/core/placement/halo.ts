import { centresNear } from "../geometry/minkowski.ts";
import { simplified } from "../geometry/polygon.ts";
import { around, type Part, type Shape } from "../geometry/shape.ts";
import type { Coherency } from "./coherency.ts";
import { inAny, type KeepIn } from "./region.ts";
import type { Spot } from "./spot.ts";

/** The centres at which a newcomer overlaps a seated model, is linked to it, and is within the unit's span of it. */
export interface Halo {
  readonly spot: Spot;
  readonly overlap: readonly Part[];
  readonly link: readonly Part[];
  readonly span?: KeepIn;
}

/** Two ovals keep up to a quarter of a millimetre to spare, which takes three quarters of the corners off a halo. */
const SPARE = 0.01;
const MANY_CORNERS = 32;

/** The haloes for one base. Each piece's is kept until it moves, since most stand still while many others are seated. */
export class Haloes {
  private readonly base: Shape;
  private readonly coherency: Coherency;
  private readonly known: (Halo | undefined)[] = [];

  constructor(base: Shape, coherency: Coherency) {
    this.base = base;
    this.coherency = coherency;
  }

  of(index: number, spot: Spot): Halo {
    const known = this.known[index];
    if (known?.spot === spot) return known;
    const { link, span } = this.coherency;
    const exact = centresNear(spot.shape, this.base, 0);
    const isRough =
      this.base[0].xs.length > 1 && spot.radius === 0 && exact.every(({ xs }) => xs.length > MANY_CORNERS);
    const inner = isRough ? exact.map((part) => simplified(part, SPARE)) : exact;
    const halo = {
      spot,
      overlap: isRough ? around(inner, SPARE) : exact,
      link: around(inner, link),
      span: span < Infinity ? inAny(around(inner, span)) : undefined,
    };
    this.known[index] = halo;
    return halo;
  }
}
