import { isOnTable, overlaps } from "../../core/geometry/distance.ts";
import { type Footprint, MILLIMETRES_PER_INCH, type Pose, shapeOf } from "../../core/geometry/footprint.ts";
import { type Formation, formationPoses } from "../../core/geometry/formation.ts";
import type { Point } from "../../core/geometry/shape.ts";
import { startingPoses, startingShapes } from "../../games/warhammer/models.ts";
import type { Setup } from "../../games/warhammer/setup.ts";
import { OBJECTIVE_RADIUS } from "../../games/warhammer/setup.ts";
import { listAt, nameAt, type Path, unusedName } from "../document/data.ts";
import type { Draft } from "../document/draft.ts";
import { allNames, missingTarget, namesIn, redirectSteps } from "../document/references.ts";
import { FORMATIONS, hullOf, stationOf, writePoses, writeResized } from "./moves.ts";
import { freePose, obstacles, snapped } from "./room.ts";

const NEW_BASE_MM = 32;
const NEW_BASE: Footprint = { kind: "round", diameter: NEW_BASE_MM / MILLIMETRES_PER_INCH };

/** The spot nearest to `near` where a base stands clear of everything. */
export function freeSpot(setup: Setup, [x, y]: Point, footprint: Footprint = NEW_BASE): Point {
  const pose = freePose(setup, obstacles(setup), footprint, { x, y, facing: 0 });
  return [pose.x, pose.y];
}

function addEnemy(draft: Draft, name: string, where: object): number {
  const { data } = draft;
  const unit = { name: missingTarget(data) ?? unusedName(name, allNames(data)), base: `${NEW_BASE_MM}mm`, ...where };
  return draft.append(["enemies"], unit);
}

/** One more enemy model, in the given unit or else in a new one. Gives the unit's position in the list. */
export function addModel(draft: Draft, setup: Setup, near: Point, unit?: number): number {
  if (unit === undefined) return addEnemy(draft, "Enemy", { at: [freeSpot(setup, near)] });
  const enemy = setup.enemies[unit];
  const [x, y] = freeSpot(setup, near, enemy.models[0].footprint);
  writeResized(draft, ["enemies", unit], enemy, { add: { x, y, facing: 0 } });
  return unit;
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
  return addEnemy(draft, kind === "line" ? "Screen" : "Ring", { [kind]: { gap, count, bearing } });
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

export function addWall(draft: Draft, from: Point, to: Point): number {
  return draft.append(["terrain"], { wall: [snapped(from), snapped(to)] });
}

export function addObjective(draft: Draft, at: Point): number {
  const name = unusedName("Objective", allNames(draft.data));
  return draft.append(["objectives"], { name, at: snapped(at), radius: OBJECTIVE_RADIUS });
}

/** Removes an item of a list. Steps that named it go to the first that is left, whose name is then given. */
export function removeItem(draft: Draft, path: Path): string | undefined {
  const name = nameAt(draft.data, path);
  const list = String(path[0]);
  draft.set(listAt(draft.data, [list]).length === 1 ? [list] : path, undefined);
  const [heir] = namesIn(draft.data, list);
  return name !== undefined && heir !== undefined && redirectSteps(draft, name, heir) ? heir : undefined;
}
