import { isInside } from "../geometry/point-distance.ts";
import type { Part, Shape } from "../geometry/shape.ts";

const CELL = 0.5;

/** Finds the few parts that could touch a disc of up to some radius, by a grid that is filled in as it is used. */
export class Nearby {
  private readonly shape: Shape;
  private readonly margin: number;
  private readonly cells = new Map<number, readonly Part[]>();

  constructor(shape: Shape, radius: number) {
    this.shape = shape;
    this.margin = radius + CELL * Math.SQRT1_2 + 0.01;
  }

  at(x: number, y: number): readonly Part[] {
    const column = Math.round(x / CELL) | 0;
    const row = Math.round(y / CELL) | 0;
    const key = column * 16384 + row;
    let parts = this.cells.get(key);
    if (!parts) {
      parts = this.shape.filter((part) => isInside(part, column * CELL, row * CELL, -this.margin));
      this.cells.set(key, parts);
    }
    return parts;
  }
}
