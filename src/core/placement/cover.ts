import { type Footprint, shapeOf } from "../geometry/footprint.ts";
import { extent, heading } from "../geometry/shape.ts";

/** A base as a row of discs along its length, which together cover it. Discs are quick to push apart. */
export interface Cover {
  readonly discs: readonly { readonly along: number; readonly across: number; readonly radius: number }[];
  /** The largest disc about the centre that is inside the base, and the smallest that holds the cover. */
  readonly inner: number;
  readonly outer: number;
}

/** How far an oval's cover may stand proud of it: a quarter of a millimetre. */
export const PROUD: number = 0.01;

function ovalCover(length: number, width: number): Cover {
  const [a, b] = [Math.max(length, width) / 2, Math.min(length, width) / 2];
  const focus = Math.sqrt(a * a - b * b);
  const end = (focus * focus) / a;
  const gaps = 2 * Math.ceil(end / Math.sqrt(6 * PROUD * b));
  const discs = Array.from({ length: gaps + 1 }, (_, i) => {
    const at = end * ((2 * i) / gaps - 1);
    const radius = b * Math.sqrt(1 - (at / focus) ** 2) + PROUD;
    return length > width ? { along: at, across: 0, radius } : { along: 0, across: at, radius };
  });
  return { discs, inner: b, outer: a + PROUD };
}

function findCover(footprint: Footprint): Cover {
  if (footprint.kind === "oval" && footprint.length !== footprint.width) {
    return ovalCover(footprint.length, footprint.width);
  }
  const shape = shapeOf(footprint, { x: 0, y: 0, facing: 0 });
  const outer = Math.max(...shape.flatMap(({ xs, ys, radius }) => xs.map((x, i) => Math.hypot(x, ys[i]) + radius)));
  const inner = Math.min(...[0, 90, 180, 270].map((degrees) => extent(shape, ...heading(degrees))));
  return { discs: [{ along: 0, across: 0, radius: outer }], inner, outer };
}

const covers = new WeakMap<Footprint, Cover>();

export function coverOf(footprint: Footprint): Cover {
  let cover = covers.get(footprint);
  if (!cover) {
    cover = findCover(footprint);
    covers.set(footprint, cover);
  }
  return cover;
}
