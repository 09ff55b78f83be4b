import { isOnTable, isWithin, overlaps } from "../../core/geometry/distance.ts";
import { type Footprint, type Pose, shapeOf } from "../../core/geometry/footprint.ts";
import { boxAround, heading, type Part, type Point, type Shape } from "../../core/geometry/shape.ts";
import { footprintsOf, startingPoses, startingShapes, unitsOf } from "../../games/warhammer/models.ts";
import type { Setup } from "../../games/warhammer/setup.ts";
import type { Draft } from "../document/draft.ts";
import { rounded } from "./measure.ts";
import { formationOf, pointOf, shiftWithin, writePoses } from "./moves.ts";
import { isOpenGround, type List, piecesOf, writtenPaths } from "./pieces.ts";

const SPOTS_TRIED = 4000;
const GOLDEN_ANGLE = 137.5;

/** To a tenth of an inch, and on the table. */
export function snapped([x, y]: Point, { table }: Setup): Point {
  const within = (at: number, most: number): number => rounded(Math.min(most, Math.max(0, at)), 1);
  return [within(x, table.width), within(y, table.depth)];
}

function partsOf(setup: Setup, isWanted: (list: List) => boolean = () => true): Part[] {
  return piecesOf(setup, undefined).flatMap((piece) =>
    isWanted(piece.list) && !isOpenGround(piece) ? piece.shapes.flat() : [],
  );
}

export function obstacles(setup: Setup): Shape {
  return partsOf(setup);
}

/** The pose nearest to `near` that is clear of `taken`, found along a spiral. */
export function freePose(setup: Setup, taken: Shape, footprint: Footprint, near: Pose): Pose {
  for (let turn = 0; turn < SPOTS_TRIED; turn++) {
    const [dx, dy] = heading(turn * GOLDEN_ANGLE).map((part) => part * 0.2 * Math.sqrt(turn));
    const [x, y] = snapped([near.x + dx, near.y + dy], setup);
    const base = shapeOf(footprint, { ...near, x, y });
    if (isOnTable(base, setup.table) && !isWithin(base, taken, 0.02)) return { ...near, x, y };
  }
  return near;
}

/**
 * Carries the units over to other ground. Each keeps its place from the table's middle, as far as the edges allow, and
 * a model that would then overlap something goes to the nearest free spot. Says whether any had to give way.
 */
export function carryOver(draft: Draft, setup: Setup, { table, terrain }: Pick<Setup, "table" | "terrain">): boolean {
  const ground = { ...setup, table, terrain };
  const centring: Point = [(table.width - setup.table.width) / 2, (table.depth - setup.table.depth) / 2];
  const taken = partsOf(ground, (list) => list === "terrain");
  const units = unitsOf(setup)
    .filter(({ unit }) => startingPoses(unit).length > 0)
    .map(({ list, index, unit }) => {
      const [dx, dy] = shiftWithin(boxAround(startingShapes(unit).flat(), 0), ground, centring);
      const before = startingPoses(unit);
      const poses = before.map((pose) => ({ ...pose, x: pose.x + dx, y: pose.y + dy }));
      return { list, index, before, poses, bases: footprintsOf(unit) };
    });
  // Those that fit claim their ground first, so that none is pushed out by one that has to move.
  const misfits = units.flatMap(({ poses, bases }) =>
    poses.flatMap((pose, model) => {
      const base = shapeOf(bases[model], pose);
      if (!isOnTable(base, table) || overlaps(base, taken)) return [{ poses, model, footprint: bases[model] }];
      taken.push(...base);
      return [];
    }),
  );
  for (const { poses, model, footprint } of misfits) {
    poses[model] = freePose(ground, taken, footprint, poses[model]);
    taken.push(...shapeOf(footprint, poses[model]));
  }
  const { data } = draft;
  const moved = units.filter(({ before, poses }) =>
    poses.some(({ x, y }, i) => x !== before[i].x || y !== before[i].y),
  );
  for (const unit of units) {
    const path = writtenPaths(data, unit.list)[unit.index];
    // A line or a ring would follow a hull that has moved.
    const follows = formationOf(data, path) && moved.some(({ list }) => list === "transports");
    if (!moved.includes(unit) && !follows) continue;
    if (unit.list === "transports") draft.set([...path, "at"], pointOf(unit.poses[0]));
    else writePoses(draft, path, unit.poses);
  }
  for (const [index, objective] of setup.objectives.entries()) {
    if (!("at" in objective) || centring.every((shift) => shift === 0) || !writtenPaths(data, "objectives")[index])
      continue;
    draft.set(
      ["objectives", index, "at"],
      snapped([objective.at[0] + centring[0], objective.at[1] + centring[1]], ground),
    );
  }
  return misfits.length > 0;
}
