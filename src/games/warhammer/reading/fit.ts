import { gapBetween, isOnTable, overlaps } from "../../../core/geometry/distance.ts";
import type { Pose } from "../../../core/geometry/footprint.ts";
import { extent, type Shape } from "../../../core/geometry/shape.ts";
import type { Path } from "../../../scenario/bad-input.ts";
import { refuse } from "../../../scenario/refusal.ts";
import { loadProblem } from "../capacity.ts";
import { isSameUnit, startingPoses, startingShapes, unitsOf } from "../models.ts";
import type { Setup, Terrain } from "../setup.ts";
import { unitPath } from "./arrange.ts";
import { checkOnTable, pointInWords, solidShape, tableInWords } from "./battlefield.ts";
import type { WrittenSetup } from "./setup-keys.ts";

/** A hull or a base on the table. */
interface Body {
  readonly name: string;
  readonly path: Path;
  readonly pose: Pose;
  readonly shape: Shape;
}

function bodiesOf(setup: Setup, written: WrittenSetup): Body[] {
  return unitsOf(setup, ["transports", "passengers", "enemies", "friends"]).flatMap(({ list, index, unit }) => {
    const path = unitPath(written, { list, index });
    const { line, ring } = ((list === "enemies" || list === "friends") && written[list]?.[index]) || {};
    const formation = line || ring ? [...path, line ? "line" : "ring"] : undefined;
    const shapes = startingShapes(unit);
    return startingPoses(unit).map((pose, i) => ({
      name: unit.name,
      path: formation ?? (list === "transports" ? [...path, "at"] : [...path, "at", i]),
      pose,
      shape: shapes[i],
    }));
  });
}

function inWords({ name, pose }: Body): string {
  return `${name} at ${pointInWords(pose.x, pose.y)}`;
}

function refuseOverlap(mover: Body, what: string, shape: Shape): never {
  const depth = Number((-gapBetween(mover.shape, shape)).toPrecision(2));
  refuse(mover.path, `${inWords(mover)} overlaps ${what} by ${depth}".`);
}

/** Sweeps from left to right, so that a thousand models are not tried against each other in turn. */
function checkApart(bodies: readonly Body[]): void {
  const spans = bodies
    .map(({ shape }, index) => ({ index, left: -extent(shape, -1, 0), right: extent(shape, 1, 0) }))
    .sort((a, b) => a.left - b.left);
  spans.forEach(({ index, right }, i) => {
    for (let j = i + 1; j < spans.length && spans[j].left < right; j++) {
      const first = bodies[Math.min(index, spans[j].index)];
      const second = bodies[Math.max(index, spans[j].index)];
      if (!overlaps(first.shape, second.shape)) continue;
      if (first.path !== second.path) refuseOverlap(second, inWords(first), first.shape);
      const count = bodies.filter(({ path }) => path === first.path).length;
      refuse(first.path, `The ${count} models of ${first.name} overlap. Use fewer, or change the gap or the arc.`);
    }
  });
}

function checkClearOf(piece: Terrain, bodies: readonly Body[]): void {
  const shape = solidShape(piece);
  const standing = bodies.find((each) => overlaps(each.shape, shape));
  if (standing) refuseOverlap(standing, piece.kind === "wall" ? "a wall" : "impassable ground", shape);
}

function checkLoads(setup: Setup, written: WrittenSetup): void {
  const units = unitsOf(setup);
  for (const transport of units) {
    const { name, hold } = transport.unit;
    if (!hold) continue;
    const aboard = units.filter(({ unit: { start } }) => "aboard" in start && isSameUnit(start.aboard, transport));
    if (aboard.length === 0) continue;
    if (hold.capacity.length === 0) refuse(unitPath(written, transport), `${name} needs "capacity".`);
    const problem = (count: number): string | undefined =>
      loadProblem(
        { name, ...hold },
        aboard.slice(0, count).map(({ unit }) => unit),
      );
    if (problem(aboard.length) === undefined) continue;
    refuse(unitPath(written, aboard.find((_, i) => problem(i + 1)) ?? aboard[0]), `${problem(aboard.length)}.`);
  }
}

/** Refuses a load that its transport cannot take, and anything that overlaps or leaves the table. */
export function checkFit(setup: Setup, written: WrittenSetup): void {
  checkLoads(setup, written);
  const bodies = bodiesOf(setup, written);
  const off = bodies.find(({ shape }) => !isOnTable(shape, setup.table));
  if (off) refuse(off.path, `${inWords(off)} is not wholly on ${tableInWords(setup.table)}.`);
  checkApart(bodies);
  for (const piece of setup.terrain) checkClearOf(piece, bodies);
  setup.objectives.forEach((objective, index) => {
    if ("at" in objective) checkOnTable(objective.at, setup.table, ["objectives", index, "at"]);
  });
}
