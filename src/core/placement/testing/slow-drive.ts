import FlatQueue from "flatqueue";
import { gapBetween, isOnTable } from "../../geometry/distance.ts";
import { shapeOf } from "../../geometry/footprint.ts";

const STEP = 0.25;
const FACINGS = 24;
const MOVES = [-2, -1, 0, 1, 2].flatMap((i) => [-2, -1, 0, 1, 2].map((j) => [i, j])).filter(([i, j]) => i % 2 || j % 2);

/**
 * Every pose of a lattice that a rectangle reaches by small slides and turns. Each pose is checked with the hull
 * larger all round by `margin`: a positive one finds only real ways, and a negative one misses none.
 */
export function slowDrive({ board, footprint, from, ways: [{ obstacles }] }, limit, margin) {
  const hull = { kind: "rectangle", length: footprint.length + 2 * margin, width: footprint.width + 2 * margin };
  const poseOf = (i, j, k) => ({
    x: from.x + i * STEP,
    y: from.y + j * STEP,
    facing: from.facing + (k * 180) / FACINGS,
  });
  const seen = new Set();
  const reached = [];
  const queue = new FlatQueue();
  for (let at = [0, 0, 0, 0]; at; at = queue.pop()) {
    const [i, j, k, far] = at;
    if (seen.has((i * 1000 + j) * 100 + k)) continue;
    seen.add((i * 1000 + j) * 100 + k);
    const shape = shapeOf(hull, poseOf(i, j, k));
    if (!isOnTable(shape, board.table) || gapBetween(shape, obstacles, 0) < 0) continue;
    reached.push(poseOf(i, j, k));
    for (const turn of [1, FACINGS - 1]) queue.push([i, j, (k + turn) % FACINGS, far], far);
    for (const [di, dj] of MOVES) {
      const next = far + STEP * Math.hypot(di, dj);
      if (next <= limit && !seen.has(((i + di) * 1000 + j + dj) * 100 + k)) queue.push([i + di, j + dj, k, next], next);
    }
  }
  return reached;
}
