import { type Footprint, placed, shapeOf } from "../geometry/footprint.ts";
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

/** Most models face one of a few ways, and share a drawing. */
const MOST_DRAWN = 8;

/** The haloes for one base. Each piece's is kept until it moves, since most stand still while many others are seated. */
export class Haloes {
  private readonly base: Shape;
  private readonly coherency: Coherency;
  private readonly known: (Halo | undefined)[] = [];
  private readonly drawn: { footprint: Footprint; facing: number; shape: Shape | undefined }[] = [];

  constructor(base: Shape, coherency: Coherency) {
    this.base = base;
    this.coherency = coherency;
  }

  of(index: number, footprint: Footprint, spot: Spot): Halo {
    const known = this.known[index];
    if (known?.spot === spot) return known;
    const { link, span } = this.coherency;
    const rough = this.base[0].xs.length > 1 && spot.radius === 0 ? this.roughly(footprint, spot) : undefined;
    const inner = rough ?? centresNear(spot.shape, this.base, 0);
    const halo = {
      spot,
      overlap: rough ? around(inner, SPARE) : inner,
      link: around(inner, link),
      span: span < Infinity ? inAny(around(inner, span)) : undefined,
    };
    this.known[index] = halo;
    return halo;
  }

  /** The centres that touch a model, drawn with fewer corners, if they have many. */
  private roughly(footprint: Footprint, { x, y, facing }: Spot): Shape | undefined {
    let drawn = this.drawn.find((each) => each.footprint === footprint && each.facing === facing);
    if (!drawn) {
      const exact = centresNear(shapeOf(footprint, { x: 0, y: 0, facing }), this.base, 0);
      const isRough = exact.every(({ xs }) => xs.length > MANY_CORNERS);
      drawn = { footprint, facing, shape: isRough ? exact.map((part) => simplified(part, SPARE)) : undefined };
      if (this.drawn.unshift(drawn) > MOST_DRAWN) this.drawn.pop();
    }
    return drawn.shape && placed(drawn.shape, { x, y, facing: 0 });
  }
}
