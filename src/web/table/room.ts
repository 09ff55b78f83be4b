import { isOnTable, isWithin, overlaps } from "../../core/geometry/distance.ts";
import { type Footprint, type Pose, shapeOf } from "../../core/geometry/footprint.ts";
import { heading, type Part, type Point, type Shape } from "../../core/geometry/shape.ts";
import { footprintsOf, startingPoses, unitsOf } from "../../games/warhammer/models.ts";
import type { Setup } from "../../games/warhammer/setup.ts";
import type { Draft } from "../document/draft.ts";
import { rounded } from "./measure.ts";
import { formationOf, pointOf, writePoses } from "./moves.ts";
import { isOpenGround, type List, piecesOf, writtenPaths } from "./pieces.ts";

const SPOTS_TRIED = 4000;
const GOLDEN_ANGLE = 137.5;

export function snapped([x, y]: Point): Point {
  return [rounded(x, 1), rounded(y, 1)];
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
export function freePose({ table }: Setup, taken: Shape, footprint: Footprint, near: Pose): Pose {
  for (let turn = 0; turn < SPOTS_TRIED; turn++) {
    const [dx, dy] = heading(turn * GOLDEN_ANGLE).map((part) => part * 0.2 * Math.sqrt(turn));
    const [x, y] = snapped([near.x + dx, near.y + dy]);
    const base = shapeOf(footprint, { ...near, x, y });
    if (isOnTable(base, table) && !isWithin(base, taken, 0.02)) return { ...near, x, y };
  }
  return near;
}

/** Moves every hull and model that overlaps terrain to the nearest free spot. Says whether there were any. */
export function standClear(draft: Draft, setup: Setup): boolean {
  const terrain = partsOf(setup, (list) => list === "terrain");
  const taken = [...terrain, ...obstacles(setup).filter((part) => !overlaps([part], terrain))];
  const cleared = (footprint: Footprint, pose: Pose): Pose => {
    if (!overlaps(shapeOf(footprint, pose), terrain)) return pose;
    const moved = freePose(setup, taken, footprint, pose);
    taken.push(...shapeOf(footprint, moved));
    return moved;
  };
  const { data } = draft;
  const moved = new Set<List>();
  const clear = (list: List, index: number, poses: readonly Pose[], baseOf: (model: number) => Footprint): void => {
    const path = writtenPaths(data, list)[index];
    const after = poses.map((pose, model) => cleared(baseOf(model), pose));
    const hasMoved = after.some((pose, model) => pose !== poses[model]);
    if (hasMoved) moved.add(list);
    // A line or a ring would follow a hull that has moved.
    if (!hasMoved && !(moved.has("transports") && formationOf(data, path))) return;
    if (list === "enemies" || list === "friends") writePoses(draft, path, after);
    else draft.set([...path, "at"], list === "transports" ? pointOf(after[0]) : after.map(pointOf));
  };
  for (const { list, index, unit } of unitsOf(setup, ["transports", "passengers", "enemies", "friends"])) {
    const bases = footprintsOf(unit);
    clear(list, index, startingPoses(unit), (model) => bases[model]);
  }
  return moved.size > 0;
}
