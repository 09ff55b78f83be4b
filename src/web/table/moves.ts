import { mean } from "simple-statistics";
import { gapBetween, isOnTable } from "../../core/geometry/distance.ts";
import { type Footprint, type Pose, shapeOf } from "../../core/geometry/footprint.ts";
import { type Formation, formationPoses } from "../../core/geometry/formation.ts";
import { type Box, boxAround, degreesOf, heading, type Point, type Shape } from "../../core/geometry/shape.ts";
import { footprintsOf, startingPoses, startingShapes } from "../../games/warhammer/models.ts";
import type { Setup, UnitRef, UnitSetup } from "../../games/warhammer/setup.ts";
import { numberIn } from "../../scenario/fields.ts";
import { isSameName, itemsAt, listAt, type Path, textAt, valueAt } from "../document/data.ts";
import type { Draft } from "../document/draft.ts";
import { isVaried } from "../document/references.ts";
import { rescale } from "../document/units.ts";
import { rounded } from "./measure.ts";
import type { List, Piece } from "./pieces.ts";

/** A change to one piece: how to write it, and how to show it until the changed text has been read. */
export interface Move {
  write(draft: Draft): void;
  show(setup: Setup): Setup;
}

/** A piece in the hand, with the table and the scenario as they were when it was picked up. */
export interface Grip {
  readonly setup: Setup;
  readonly data: unknown;
  readonly piece: Piece & { readonly path: Path };
  /** The model of a unit, or the corner of a wall or an area, that is held. */
  readonly part: number;
  /** Whether that part moves by itself. */
  readonly alone: boolean;
}

export const FORMATIONS = ["line", "ring"] as const;

export function formationOf(data: unknown, unit: Path): Formation["kind"] | undefined {
  return FORMATIONS.find((kind) => valueAt(data, [...unit, kind]) !== undefined);
}

/** Thousandths, so that a gap of a whole number of inches still measures true. */
export function pointOf({ x, y }: Pose): Point {
  return [rounded(x, 3), rounded(y, 3)];
}

/** Writes a unit model by model, in place of any line or ring. */
export function writePoses(draft: Draft, unit: Path, poses: readonly Pose[]): void {
  const { data } = draft;
  // One point would stand for as many models as the datasheet has.
  if (poses.length === 1 && valueAt(data, [...unit, "datasheet"])) draft.set([...unit, "count"], 1);
  draft.set([...unit, "at"], poses.map(pointOf));
  for (const key of FORMATIONS) draft.set([...unit, key], undefined);
}

/** The same, when a model has been added or taken away. A unit that lists its models gains or loses one of that kind. */
export function writeResized(
  draft: Draft,
  path: Path,
  unit: UnitSetup,
  change: { add: Pose } | { remove: number },
): void {
  const { data } = draft;
  const before = startingPoses(unit);
  const [by, model] = "add" in change ? [1, 0] : [-1, change.remove];
  const countOf = (at: Path): number => numberIn(valueAt(data, [...at, "count"])) ?? 1;
  const kinds = itemsAt(data, [...path, "models"]).flatMap((at) => new Array<Path>(countOf(at)).fill(at));
  const leaders = itemsAt(data, [...path, "leaders"]);
  const own = numberIn(valueAt(data, [...path, "count"])) ?? before.length - leaders.length;
  if (kinds[model]) draft.set([...kinds[model], "count"], countOf(kinds[model]) + by);
  else if (model >= own) draft.set(leaders[Math.min(model - own, leaders.length - 1)], undefined);
  else {
    rescale(draft, path, own, own + by);
    if (valueAt(data, [...path, "count"]) !== undefined) draft.set([...path, "count"], own + by);
  }
  const isPlain = unit.models.length === 1;
  const after =
    "add" in change ? before.toSpliced(isPlain ? before.length : 0, 0, change.add) : before.toSpliced(model, 1);
  writePoses(draft, path, after);
}

/** The middle of some models, and the way that they face. */
export function pivotOf(poses: readonly Pose[]): Pose {
  return { x: mean(poses.map(({ x }) => x)), y: mean(poses.map(({ y }) => y)), facing: poses[0].facing };
}

export function centreOfUnit(unit: UnitSetup): Point | undefined {
  const poses = startingPoses(unit);
  return poses.length > 0 ? pointOf(pivotOf(poses)) : undefined;
}

export function hullOf(transport: UnitSetup): { footprint: Footprint; at: Pose } | undefined {
  const [at] = startingPoses(transport);
  return at && { footprint: transport.models[0].footprint, at };
}

function replacing<Name extends List>(list: Name, index: number, change: Partial<Setup[Name][number]>): Move["show"] {
  return (setup) => ({ ...setup, [list]: setup[list].map((item, i) => (i === index ? { ...item, ...change } : item)) });
}

function standingAt({ list, index }: UnitRef, at: readonly Pose[]): Move["show"] {
  return replacing(list, index, { start: { at } });
}

/** A line or a ring is measured from the hull, so it is pinned to the table before the hull leaves. */
function pinFormations(draft: Draft, { setup, data }: Grip): void {
  for (const list of ["enemies", "friends"] as const) {
    itemsAt(data, [list]).forEach((unit, index) => {
      if (formationOf(data, unit) && !isVaried(data, unit)) writePoses(draft, unit, startingPoses(setup[list][index]));
    });
  }
}

function hullPlaced(grip: Grip, change: Partial<Pose>): Move {
  const { index, path } = grip.piece;
  const at = { ...startingPoses(grip.setup.transports[index])[0], ...change };
  return {
    write: (draft) => {
      pinFormations(draft, grip);
      if (change.facing === undefined) draft.set([...path, "at"], pointOf(at));
      else draft.set([...path, "facing"], at.facing);
    },
    show: standingAt({ list: "transports", index }, [at]),
  };
}

function wholeDegrees(degrees: number): number {
  return ((Math.round(degrees) % 360) + 360) % 360;
}

/** A unit turned as a block about its middle, and kept on the table. */
export function turned(grip: Grip, degrees: number): Move {
  const { list, index, path } = grip.piece as Grip["piece"] & UnitRef;
  const unit = grip.setup[list][index];
  const pivot = pivotOf(startingPoses(unit));
  const facing = wholeDegrees(pivot.facing + degrees);
  if (list === "transports") return hullPlaced(grip, { facing });
  const [cos, sin] = heading(degrees);
  const swung = startingPoses(unit).map(({ x, y }): Pose => {
    const [across, up] = [x - pivot.x, y - pivot.y];
    return { x: pivot.x + cos * across - sin * up, y: pivot.y + sin * across + cos * up, facing };
  });
  const [dx, dy] = shiftWithin(
    boxAround(startingShapes({ ...unit, start: { at: swung } }).flat(), 0),
    grip.setup,
    [0, 0],
  );
  const at = swung.map((pose) => ({ ...pose, x: pose.x + dx, y: pose.y + dy }));
  return {
    write: (draft) => {
      writePoses(draft, path, at);
      draft.set([...path, "facing"], facing);
    },
    show: standingAt({ list, index }, at),
  };
}

/** The gap and bearing from a hull at which a base stands. */
export function stationOf(base: Shape, hull: { footprint: Footprint; at: Pose }): { gap: number; bearing: number } {
  const { left, right, bottom, top } = boxAround(base, 0);
  return {
    gap: Math.max(0, rounded(gapBetween(shapeOf(hull.footprint, hull.at), base), 1)),
    bearing: wholeDegrees(degreesOf((left + right) / 2 - hull.at.x, (bottom + top) / 2 - hull.at.y)),
  };
}

/** A line or a ring stays one: it swings round the hull, and its gap follows the hand. */
function formationMoved(grip: Grip, list: UnitRef["list"], kind: Formation["kind"], [dx, dy]: Point): Move {
  const { setup, data, piece } = grip;
  const written = [...piece.path, kind];
  const named = textAt(data, [...written, "transport"]);
  const transport = setup.transports.find(({ name }) => isSameName(name, named)) ?? setup.transports[0];
  const hull = hullOf(transport) as { footprint: Footprint; at: Pose };
  const unit = setup[list][piece.index];
  const [at, footprints] = [startingPoses(unit), footprintsOf(unit)];
  const footprint = footprints[grip.part];
  const [first, last] = [at[0], at[at.length - 1]];
  const held = kind === "ring" ? at[grip.part] : { ...first, x: (first.x + last.x) / 2, y: (first.y + last.y) / 2 };
  const before = stationOf(shapeOf(footprint, held), hull);
  const after = stationOf(shapeOf(footprint, { ...held, x: held.x + dx, y: held.y + dy }), hull);
  const number = (key: string): number | undefined => {
    const value = Number.parseFloat(textAt(data, [...written, key]) ?? "");
    return Number.isNaN(value) ? undefined : value;
  };
  const bearing = wholeDegrees((number("bearing") ?? hull.at.facing) + after.bearing - before.bearing);
  const formation: Formation = { kind, gap: after.gap, bearing, count: at.length, arc: number("arc") };
  const poses = formationPoses(formation, hull, { footprint: footprints, facing: first.facing });
  const isOff = poses.some((pose, model) => !isOnTable(shapeOf(footprints[model], pose), setup.table));
  // It goes as far toward the hand as the table's edge allows.
  if (isOff && Math.hypot(dx, dy) > 0.05) return formationMoved(grip, list, kind, [dx * 0.9, dy * 0.9]);
  return {
    write: (draft) => {
      draft.set([...written, "gap"], after.gap);
      draft.set([...written, "bearing"], bearing);
    },
    show: standingAt({ list, index: piece.index }, poses),
  };
}

/** As much of a shift, in tenths of an inch, as keeps a box on the table. */
export function shiftWithin({ left, right, bottom, top }: Box, { table }: Setup, [dx, dy]: Point): Point {
  const within = (shift: number, low: number, high: number): number =>
    Math.min(Math.floor(high * 10), Math.max(Math.ceil(low * 10), Math.round(shift * 10))) / 10;
  return [within(dx, -left, table.width - right), within(dy, -bottom, table.depth - top)];
}

/** The corners of a wall or an area, and the key that they are written under. */
export function cornersOf(
  setup: Setup,
  { list, index }: Piece,
): { key: string; corners: readonly Point[] } | undefined {
  const item = list === "terrain" || list === "objectives" ? setup[list][index] : undefined;
  if (item && "points" in item) return { key: "wall", corners: item.points };
  if (item && "corners" in item) return { key: item.kind, corners: item.corners };
  return item && "areas" in item && item.areas.length === 1 ? { key: "area", corners: item.areas[0] } : undefined;
}

function groundMoved({ setup, piece, part, alone }: Grip, [dx, dy]: Point): Move {
  const { list, index, path } = piece;
  const shifted = ([x, y]: Point): Point => [rounded(x + dx, 3), rounded(y + dy, 3)];
  const move = (key: string, value: unknown, change: object): Move => ({
    write: (draft) => draft.set([...path, key], value),
    show: replacing(list, index, change),
  });
  const outline = cornersOf(setup, piece);
  if (outline) {
    const corners = outline.corners.map((corner, i) => (alone && i !== part ? corner : shifted(corner)));
    const change = outline.key === "wall" ? { points: corners } : { corners };
    return move(outline.key, corners, list === "objectives" ? { areas: [corners] } : change);
  }
  const objective = setup.objectives[index];
  if ("at" in objective) return move("at", shifted(objective.at), { at: shifted(objective.at) });
  const areas = objective.areas.map((corners) => corners.map(shifted));
  return move("area", areas, { areas });
}

/** What must stay on the table: the models that move, a corner, or the middle of an objective. */
function boxInHand({ setup, piece, part, alone }: Grip): Box {
  const corner = alone ? cornersOf(setup, piece)?.corners[part] : undefined;
  if (corner) return { left: corner[0], right: corner[0], bottom: corner[1], top: corner[1] };
  const box = boxAround(alone ? piece.shapes[part] : piece.shapes.flat(), 0);
  if (piece.list !== "objectives") return box;
  return boxAround(piece.shapes.flat(), -Math.min(box.right - box.left, box.top - box.bottom) / 2);
}

/** The piece carried some inches from where it was picked up. If `isExact`, a line or a ring goes just that way too. */
export function carried(grip: Grip, by: Point, isExact: boolean = false): Move {
  const { setup, data, piece, part, alone } = grip;
  const { list, index, path } = piece;
  const [dx, dy] = shiftWithin(boxInHand(grip), setup, by);
  const shifted = (poses: readonly Pose[]): Pose[] =>
    poses.map((pose, i) => (alone && i !== part ? pose : { ...pose, x: pose.x + dx, y: pose.y + dy }));
  if (list === "terrain" || list === "objectives") return groundMoved(grip, [dx, dy]);
  const at = shifted(startingPoses(setup[list][index]));
  if (list === "transports") return hullPlaced(grip, { x: at[0].x, y: at[0].y });
  const show = standingAt({ list, index }, at);
  const kind = formationOf(data, path);
  if (kind && !alone && (!isExact || isVaried(data, path))) return formationMoved(grip, list, kind, by);
  const [x, y, ...more] = listAt(data, [...path, "at"])
    .flat()
    .map((each) => numberIn(each));
  // A unit that is given one point keeps it, and so goes on standing clear of whatever it is dragged over.
  const isBlock = !alone && more.length === 0 && x !== undefined && y !== undefined;
  if (isBlock)
    return { write: (draft) => draft.set([...path, "at"], pointOf({ x: x + dx, y: y + dy, facing: 0 })), show };
  return { write: (draft) => writePoses(draft, path, at), show };
}
