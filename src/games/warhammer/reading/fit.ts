import { gapBetween, isOnTable, overlaps } from "../../../core/geometry/distance.ts";
import { type Footprint, type Pose, shapeOf } from "../../../core/geometry/footprint.ts";
import { extent, type Shape } from "../../../core/geometry/shape.ts";
import type { Path } from "../../../scenario/bad-input.ts";
import { refuse } from "../../../scenario/refusal.ts";
import { loadProblem } from "../capacity.ts";
import type { Setup, Terrain } from "../setup.ts";
import { terrainShape } from "../table/field.ts";
import { transportPath } from "./arrange.ts";
import { checkOnTable, pointInWords, tableInWords } from "./battlefield.ts";
import type { WrittenSetup } from "./setup-keys.ts";

/** A hull or a base on the table. */
interface Body {
  readonly name: string;
  readonly path: Path;
  readonly pose: Pose;
  readonly shape: Shape;
}

function body(name: string, path: Path, footprint: Footprint, pose: Pose): Body {
  return { name, path, pose, shape: shapeOf(footprint, pose) };
}

function bodiesOf(setup: Setup, written: WrittenSetup): Body[] {
  const hulls = setup.transports.flatMap(({ name, profile, at }, index) =>
    at ? [body(name, [...transportPath(written, index), "at"], profile.footprint, at)] : [],
  );
  const onFoot = setup.passengers.flatMap(({ name, models, start }, index) => {
    if (!("at" in start)) return [];
    const bases = models.flatMap(({ count, footprint }) => new Array<Footprint>(count).fill(footprint));
    return start.at.map((pose, i) => body(name, ["passengers", index, "at", i], bases[i], pose));
  });
  const others = (["enemies", "friends"] as const).flatMap((side) =>
    setup[side].flatMap(({ name, footprint, at }, index) => {
      const { line, ring } = written[side]?.[index] ?? {};
      const formation = line || ring ? [side, index, line ? "line" : "ring"] : undefined;
      return at.map((pose, i) => body(name, formation ?? [side, index, "at", i], footprint, pose));
    }),
  );
  return [...hulls, ...onFoot, ...others];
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

const terrainShapes = new WeakMap<Terrain, Shape>();

function checkClearOf(piece: Terrain, bodies: readonly Body[]): void {
  const shape = terrainShapes.get(piece) ?? terrainShape(piece);
  terrainShapes.set(piece, shape);
  const standing = bodies.find((each) => overlaps(each.shape, shape));
  if (standing) refuseOverlap(standing, piece.kind === "wall" ? "a wall" : "impassable ground", shape);
}

function checkLoads({ transports, passengers }: Setup, written: WrittenSetup): void {
  transports.forEach((transport, index) => {
    const path = transportPath(written, index);
    const aboard = passengers.filter(({ start }) => "aboard" in start && start.aboard === index);
    if (aboard.length === 0) return;
    if (transport.capacity.length === 0) refuse(path, `${transport.name} needs "capacity".`);
    if (loadProblem(transport, aboard) === undefined) return;
    const last = aboard.find((_, i) => loadProblem(transport, aboard.slice(0, i + 1))) ?? aboard[0];
    refuse(["passengers", passengers.indexOf(last)], `${loadProblem(transport, aboard)}.`);
  });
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
