import { type Box, centreOf, type Point } from "../../core/geometry/shape.ts";
import type { Cell } from "./result.ts";

/** The first grid is no coarser than this, unless even that has too many spots. */
const USUAL_STRIDE = 2;

export interface Survey<Answer> {
  /** Whole inches. */
  readonly spots: readonly Point[];
  /** The most that are played. */
  readonly budget: number;
  /** Answers that differ by no more than this are alike. */
  readonly tolerance: number;
  valueIn(answer: Answer): number;
  /** Gives nothing for a spot that proves to be out of reach. `played` were asked for before these. */
  play(spots: readonly Point[], played: number): Promise<readonly (Answer | undefined)[]>;
}

/** Every whole inch of a table that lies within a distance of a point. */
export function spotsRound([x, y]: Point, distance: number, table: { width: number; depth: number }): Point[] {
  const spots: Point[] = [];
  for (let row = Math.max(1, Math.ceil(y - distance)); row <= y + distance && row < table.depth; row++) {
    for (let file = Math.max(1, Math.ceil(x - distance)); file <= x + distance && file < table.width; file++) {
      if (Math.hypot(file - x, row - y) <= distance) spots.push([file, row]);
    }
  }
  return spots;
}

export function squareAt([x, y]: Point, side: number = 1): Box {
  return { left: x - side / 2, right: x + side / 2, bottom: y - side / 2, top: y + side / 2 };
}

function joined(boxes: readonly Box[], [start, end, low, high]: readonly (keyof Box)[]): Box[] {
  const runs: Box[] = [];
  for (const box of boxes.toSorted((a, b) => a[low] - b[low] || a[high] - b[high] || a[start] - b[start])) {
    const last = runs.at(-1);
    const goesOn = last && last[low] === box[low] && last[high] === box[high] && last[end] === box[start];
    if (goesOn) runs[runs.length - 1] = { ...last, [end]: box[end] };
    else runs.push(box);
  }
  return runs;
}

/** The same ground, in fewer boxes. */
export function merged(boxes: readonly Box[]): Box[] {
  return joined(joined(boxes, ["left", "right", "bottom", "top"]), ["bottom", "top", "left", "right"]);
}

/** Each quarter of a spot's square goes to the nearest spot that was played, so that no edge leans one way. */
function cellsOf<Answer>(
  spots: readonly Point[],
  answers: ReadonlyMap<Point, Answer>,
  valueAt: (spot: Point) => number,
): Cell<Answer>[] {
  const played = spots.filter((spot) => answers.has(spot));
  const ground = new Map(played.map((spot) => [spot, [] as Box[]]));
  for (const spot of played.length > 0 ? spots : []) {
    const quarters = [-0.25, 0.25].flatMap((dx) =>
      [-0.25, 0.25].map((dy) => squareAt([spot[0] + dx, spot[1] + dy], 0.5)),
    );
    for (const quarter of quarters) {
      const [x, y] = centreOf(quarter);
      const far = (other: Point): number => (other[0] - x) ** 2 + (other[1] - y) ** 2;
      const unlike = (other: Point): number => Math.abs(valueAt(other) - valueAt(spot));
      const nearer = (a: Point, b: Point): Point => ((far(b) - far(a) || unlike(b) - unlike(a)) < 0 ? b : a);
      const owner = answers.has(spot) ? spot : played.reduce(nearer);
      ground.get(owner)?.push(quarter);
    }
  }
  return [...ground].map(([at, boxes]) => ({ at, ...(answers.get(at) as Answer), covers: merged(boxes) }));
}

/**
 * Plays a coarse grid, and then halves it, down to an inch, wherever the neighbours disagree. The sharpest changes come
 * first, for as long as the budget lasts.
 */
export async function survey<Answer>({
  spots,
  budget,
  tolerance,
  valueIn,
  play,
}: Survey<Answer>): Promise<Cell<Answer>[]> {
  const onGrid = (stride: number): Point[] => spots.filter(([x, y]) => x % stride === 0 && y % stride === 0);
  let first = USUAL_STRIDE;
  while (onGrid(first).length > budget * 0.7) first *= 2;
  const answers = new Map<Point, Answer>();
  const unreached = new Set<Point>();
  /** Played, or taken from the neighbours. */
  const values = new Map<string, number>();
  const valuesRound = ([x, y]: Point, stride: number, steps: number): number[] => {
    const offsets = Array.from({ length: 2 * steps + 1 }, (_, i) => (i - steps) * stride);
    return offsets.flatMap((dx) => offsets.flatMap((dy) => values.get(`${x + dx},${y + dy}`) ?? []));
  };
  for (let stride = first; stride >= 1; stride /= 2) {
    const open = onGrid(stride)
      .filter((spot) => !values.has(String(spot)) && !unreached.has(spot))
      .map((spot) => {
        const near = valuesRound(spot, stride, 1);
        // One neighbour cannot disagree with itself, so a spot on an edge looks farther.
        const asked = near.length === 1 ? valuesRound(spot, stride, 3) : near;
        return { spot, near, doubt: asked.length < 2 ? Number.MAX_VALUE : Math.max(...asked) - Math.min(...asked) };
      });
    const played = answers.size + unreached.size;
    const doubtful = open.filter(({ doubt }) => doubt > tolerance).sort((a, b) => b.doubt - a.doubt);
    const chosen = doubtful.slice(0, budget - played).map(({ spot }) => spot);
    for (const { spot, near } of open) {
      if (near.length > 0) values.set(String(spot), near.reduce((sum, value) => sum + value) / near.length);
    }
    for (const [i, answer] of (await play(chosen, played)).entries()) {
      if (answer === undefined) {
        unreached.add(chosen[i]);
        values.delete(String(chosen[i]));
      } else {
        answers.set(chosen[i], answer);
        values.set(String(chosen[i]), valueIn(answer));
      }
    }
  }
  return cellsOf(
    spots.filter((spot) => values.has(String(spot))),
    answers,
    (spot) => values.get(String(spot)) as number,
  );
}
