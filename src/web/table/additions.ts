import { isOnTable, overlaps } from "../../core/geometry/distance.ts";
import { type Footprint, MILLIMETRES_PER_INCH, type Pose, shapeOf } from "../../core/geometry/footprint.ts";
import { type Formation, formationPoses } from "../../core/geometry/formation.ts";
import type { Point } from "../../core/geometry/shape.ts";
import { startingPoses, startingShapes } from "../../games/warhammer/models.ts";
import type { Setup, UnitRef } from "../../games/warhammer/setup.ts";
import { OBJECTIVE_RADIUS } from "../../games/warhammer/setup.ts";
import type { Mapping, Path } from "../document/data.ts";
import type { Draft } from "../document/draft.ts";
import { type Named, namedIn } from "../document/names.ts";
import { addNamed } from "../document/units.ts";
import { centreOfUnit, FORMATIONS, hullOf, stationOf, writePoses, writeResized } from "./moves.ts";
import { freePose, obstacles, snapped } from "./room.ts";
import { regroup } from "./sizes.ts";

/** Of a wall or an area that is put down with a tap, in inches. */
const USUAL_SIZE = 6;
const NEW_BASE_MM = 32;
const NEW_BASE: Footprint = { kind: "round", diameter: NEW_BASE_MM / MILLIMETRES_PER_INCH };

/** The spot nearest to `near` where a base stands clear of everything. */
export function freeSpot(setup: Setup, [x, y]: Point, footprint: Footprint = NEW_BASE): Point {
  const pose = freePose(setup, obstacles(setup), footprint, { x, y, facing: 0 });
  return [pose.x, pose.y];
}

function addBases(draft: Draft, name: string, where: Mapping): number {
  return addNamed(draft, "enemies", { name, base: `${NEW_BASE_MM}mm`, ...where });
}

/** A whole enemy unit, in a block round a point. Gives its position in the list. */
export function addUnit(draft: Draft, setup: Setup, fields: Mapping, at: Point): number {
  return addNamed(draft, "enemies", { ...fields, at: snapped(at, setup) });
}

/** One more enemy model, in the given unit or else in a new one. */
export function addModel(draft: Draft, setup: Setup, near: Point, unit?: number): Named {
  const index = unit ?? addBases(draft, "Enemy", { at: [freeSpot(setup, near)] });
  if (unit !== undefined) {
    const [x, y] = freeSpot(setup, near, setup.enemies[unit].models[0].footprint);
    writeResized(draft, ["enemies", unit], setup.enemies[unit], { add: { x, y, facing: 0 } });
  }
  return namedIn(draft.data, "enemies")[index];
}

export function firstHull({ transports: [first] }: Setup): { footprint: Footprint; at: Pose } | undefined {
  return first && hullOf(first);
}

/** What a new line or ring may be, best first: the usual threat, then whatever there is room for. */
function* candidates(kind: Formation["kind"], facing: number): Generator<Formation> {
  for (const count of kind === "line" ? [5, 3] : [10, 8, 6]) {
    for (const gap of kind === "line" ? [9, 7, 11, 5] : [2.5, 4, 5.5]) {
      for (const turn of kind === "line" ? [0, 90, 270, 180, 45, 315, 135, 225] : [0, 18]) {
        yield { kind, gap, count, bearing: (facing + turn) % 360 };
      }
    }
  }
}

export function addFormation(draft: Draft, setup: Setup, kind: Formation["kind"]): number {
  const hull = firstHull(setup) as { footprint: Footprint; at: Pose };
  const taken = obstacles(setup);
  const fits = (formation: Formation): boolean =>
    formationPoses(formation, hull, { footprint: NEW_BASE, facing: 0 })
      .map((pose) => shapeOf(NEW_BASE, pose))
      .every((base) => isOnTable(base, setup.table) && !overlaps(base, taken));
  const options = [...candidates(kind, hull.at.facing)];
  const { gap, count, bearing } = options.find(fits) ?? options[0];
  return addBases(draft, kind === "line" ? "Screen" : "Ring", { [kind]: { gap, count, bearing } });
}

/** Rewrites a unit as a line, a ring or single models, at the gap and bearing where it now stands. */
export function arrange(draft: Draft, setup: Setup, unit: Path, kind?: Formation["kind"]): void {
  const standing = setup[unit[0] as "enemies" | "friends"][Number(unit[1])];
  const [at, bases] = [startingPoses(standing), startingShapes(standing)];
  if (at.length === 0) return;
  const hull = firstHull(setup);
  if (!kind || !hull) {
    writePoses(draft, unit, at);
    return;
  }
  const gap = Math.min(...bases.map((base) => stationOf(base, hull).gap));
  for (const key of [...FORMATIONS, "at"]) draft.set([...unit, key], undefined);
  draft.set([...unit, kind], { gap, count: at.length, bearing: stationOf(bases.flat(), hull).bearing });
}

/** Puts an enemy or a friend in a transport of its own list or, with none, on the table beside the one that it was in. */
export function putAboard(draft: Draft, setup: Setup, { list, index }: UnitRef, ride?: string): void {
  const [unit, { start }] = [[list, index], setup[list][index]];
  regroup(draft, unit);
  for (const key of FORMATIONS) draft.set([...unit, key], undefined);
  const hull = "aboard" in start ? centreOfUnit(setup[start.aboard.list][start.aboard.index]) : undefined;
  draft.set([...unit, "in"], ride);
  draft.set(
    [...unit, "at"],
    ride === undefined ? freeSpot(setup, hull ?? [setup.table.width / 2, setup.table.depth / 2]) : undefined,
  );
}

function isTap([x1, y1]: Point, [x2, y2]: Point): boolean {
  return Math.hypot(x2 - x1, y2 - y1) < 0.5;
}

export function addWall(draft: Draft, setup: Setup, from: Point, to: Point, light: boolean): number {
  const ends: Point[] = isTap(from, to)
    ? [-1, 1].map((way) => [from[0] + (way * USUAL_SIZE) / 2, from[1]])
    : [from, to];
  return draft.append(["terrain"], { wall: ends.map((end) => snapped(end, setup)), ...(light && { light }) });
}

export function rectangle([x1, y1]: Point, [x2, y2]: Point): Point[] {
  return [
    [x1, y1],
    [x2, y1],
    [x2, y2],
    [x1, y2],
  ];
}

export function addArea(draft: Draft, setup: Setup, from: Point, to: Point): number {
  // A side that was not dragged out is of the usual size.
  const [[x1, x2], [y1, y2]] = [0, 1].map((axis) =>
    Math.abs(to[axis] - from[axis]) < 0.5
      ? [from[axis] - USUAL_SIZE / 2, from[axis] + USUAL_SIZE / 2]
      : [from[axis], to[axis]],
  );
  return draft.append(["terrain"], { area: rectangle(snapped([x1, y1], setup), snapped([x2, y2], setup)) });
}

export function addObjective(draft: Draft, setup: Setup, at: Point): number {
  return addNamed(draft, "objectives", { name: "Objective", at: snapped(at, setup), radius: OBJECTIVE_RADIUS });
}
