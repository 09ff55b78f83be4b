import { overlaps } from "../../../core/geometry/distance.ts";
import { type Footprint, type Pose, shapeOf } from "../../../core/geometry/footprint.ts";
import { boxAround, type Point, type Shape } from "../../../core/geometry/shape.ts";
import { BLOCK_REACH, blockPoses } from "../../../core/placement/block.ts";
import type { Coherency } from "../../../core/placement/coherency.ts";
import { refuse } from "../../../scenario/refusal.ts";
import { footprintsOf, isSameUnit, type ListedUnit, startingPoses, startingShapes, unitsOf } from "../models.ts";
import type { Setup, UnitRef } from "../setup.ts";
import { checkOnTable, pointInWords, solidShape } from "./battlefield.ts";

/** The strictest of each edition's, so that a block stands the same in all of them. */
const ANY_EDITION: Coherency = { link: 2, twoNeighboursFrom: 6, span: 9 };

/** Toward the middle of the table, or on its centre line toward what else is there, so that a mirrored board is the same. */
function leanAt(setup: Setup, { list }: UnitRef, at: Point): Point {
  const isFriendly = (other: UnitRef): boolean => (other.list === "enemies") === (list === "enemies");
  const places = (units: readonly ListedUnit[]): Point[] =>
    units.flatMap(({ unit }) => startingPoses(unit).map(({ x, y }): Point => [x, y]));
  const landmarks: readonly (() => readonly Point[])[] = [
    () => [[setup.table.width / 2, setup.table.depth / 2]],
    () => setup.terrain.flatMap((piece) => (piece.kind === "wall" ? piece.points : piece.corners)),
    () => setup.objectives.flatMap((objective) => ("at" in objective ? [objective.at] : objective.areas.flat())),
    () => places(unitsOf(setup).filter(isFriendly)),
    () => places(unitsOf(setup)),
  ];
  const along = (axis: number): number => {
    for (const points of landmarks) {
      const pull = points().reduce((sum, point) => sum + point[axis] - at[axis], 0);
      if (Math.abs(pull) > 1e-3) return Math.sign(pull);
    }
    return 1;
  };
  return [along(0), along(1)];
}

function areaOf(footprint: Footprint): number {
  const { left, right, bottom, top } = boxAround(shapeOf(footprint, { x: 0, y: 0, facing: 0 }), 0);
  return (right - left) * (top - bottom);
}

/**
 * A pose for each of a unit's models, round one point and clear of terrain and of the other units' starting places.
 * The biggest are in the middle, however they are listed. A lone model steps aside only for terrain.
 */
export function blockAt(setup: Setup, ref: UnitRef, at: Pose, unsettled: readonly UnitRef[] = []): Pose[] {
  const unit = setup[ref.list][ref.index];
  checkOnTable([at.x, at.y], setup.table, ["at"]);
  const terrain = setup.terrain.flatMap(solidShape);
  const footprints = footprintsOf(unit);
  if (footprints.length === 1 && !overlaps(shapeOf(footprints[0], at), terrain)) return [at];
  const others: Shape = unitsOf(setup)
    .filter((other) => ![ref, ...unsettled].some((each) => isSameUnit(each, other)))
    .flatMap((other) => startingShapes(other.unit).flat());
  const order = unit.models
    .flatMap(({ name, count, footprint }) => new Array(count).fill({ name, area: areaOf(footprint) }))
    .map((model: { name: string; area: number }, index) => ({ ...model, index }))
    .sort((a, b) => b.area - a.area || a.name.localeCompare(b.name, "en"))
    .map(({ index }) => index);
  const lean = leanAt(setup, ref, [at.x, at.y]);
  const block = { footprints: order.map((index) => footprints[index]), at, lean, coherency: ANY_EDITION };
  const poses = blockPoses(block, setup.table, [...terrain, ...others]);
  if (poses) return footprints.map((_, index) => poses[order.indexOf(index)]);
  const where = `within ${BLOCK_REACH}" of ${pointInWords(at.x, at.y)}`;
  refuse(["at"], `${unit.name} has no room ${where}. Move the point, or give a point for each model.`);
}

/** The order in which units given one point are put down. It does not depend on how they are listed. */
export function inSettlingOrder(setup: Setup, refs: readonly UnitRef[]): UnitRef[] {
  const { width, depth } = setup.table;
  const ranked = refs.map((ref) => {
    const unit = setup[ref.list][ref.index];
    const [{ x, y }] = startingPoses(unit);
    const fromMiddle = Number(Math.hypot(x - width / 2, y - depth / 2).toFixed(6));
    const size = footprintsOf(unit).length;
    return { ref, name: unit.name, keys: [Number(size > 1), Number(ref.list !== "enemies"), -size, fromMiddle] };
  });
  const byKeys = (a: readonly number[], b: readonly number[]): number =>
    a.map((key, i) => key - b[i]).find(Boolean) ?? 0;
  return ranked.sort((a, b) => byKeys(a.keys, b.keys) || a.name.localeCompare(b.name, "en")).map(({ ref }) => ref);
}
