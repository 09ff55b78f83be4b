import { distanceToShape, isInside } from "../geometry/point-distance.ts";
import type { Part, Shape } from "../geometry/shape.ts";

const CELL = 0.25;

/** No point of a cell is farther than this from its middle. */
const CORNER = CELL * Math.SQRT1_2 + 0.01;

/** The grid wraps round after so many cells each way, which is wider than a crowd. */
const SIDE = 64;

/** What matters to a disc whose centre is in one square of the table. */
interface Cell {
  readonly column: number;
  readonly row: number;
  /** The few parts that it could touch. */
  readonly parts: readonly Part[];
  /** The farthest that its centre could be from the hull. */
  readonly fromHull: number;
  /** The one before it that wrapped to the same place. */
  readonly next: Cell | undefined;
}

/** Finds what is near a disc of up to some radius, by a grid that is filled in as it is used. */
export class Nearby {
  private readonly shape: Shape;
  private readonly hull: Shape;
  private readonly radius: number;
  private readonly cells: (Cell | undefined)[] = new Array(SIDE * SIDE).fill(undefined);

  constructor(shape: Shape, hull: Shape, radius: number) {
    this.shape = shape;
    this.hull = hull;
    this.radius = radius;
  }

  at(x: number, y: number): Cell {
    const column = Math.floor(x / CELL) | 0;
    const row = Math.floor(y / CELL) | 0;
    const place = (column & (SIDE - 1)) * SIDE + (row & (SIDE - 1));
    let cell = this.cells[place];
    while (cell !== undefined && (cell.column !== column || cell.row !== row)) cell = cell.next;
    return cell ?? this.fill(column, row, place);
  }

  private fill(column: number, row: number, place: number): Cell {
    const x = (column + 0.5) * CELL;
    const y = (row + 0.5) * CELL;
    const parts = this.shape.filter((part) => isInside(part, x, y, -this.radius - CORNER));
    const cell = { column, row, parts, fromHull: distanceToShape(this.hull, x, y) + CORNER, next: this.cells[place] };
    this.cells[place] = cell;
    return cell;
  }
}
