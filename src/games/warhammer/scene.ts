import { outlineAt } from "../../core/geometry/footprint.ts";
import { isInside } from "../../core/geometry/point-distance.ts";
import { outlineOf } from "../../core/geometry/polygon.ts";
import { boxAround, boxesMeet, boxPart, type Part, type Point, type Shape } from "../../core/geometry/shape.ts";
import type { Scene, SceneRole, SceneShape } from "../../core/story.ts";
import type { Battle } from "./table/battle.ts";
import { around, type Group } from "./table/field.ts";
import type { Mark } from "./table/marks.ts";
import type { Unit } from "./table/unit.ts";

const GRID = 0.08;

function drawn(role: SceneRole, outline: readonly Point[], name?: string, detail?: string): SceneShape {
  return {
    role,
    outline: outline.map(([x, y]) => [Math.round(x * 1000) / 1000, Math.round(y * 1000) / 1000]),
    name,
    detail,
  };
}

function shapesOf(role: SceneRole, shape: Shape, name?: string, detail?: string): SceneShape[] {
  return shape.map((part) => drawn(role, outlineOf(part), name, detail));
}

function marked(role: SceneRole, marks: readonly Mark[] = []): SceneShape[] {
  return marks.map(({ footprint, at, name, detail }) => drawn(role, outlineAt(footprint, at), name, detail));
}

function groups(role: SceneRole, side: readonly Group[]): SceneShape[] {
  return side.flatMap(({ unit }) => unit.at.map((at) => drawn(role, outlineAt(unit.footprint, at), unit.name)));
}

/** What is left of a zone, as thin strips. */
function freeGround(zone: Shape, blocked: Shape, table: { width: number; depth: number }): Part[] {
  const box = boxAround(zone, 0);
  const [left, right] = [Math.max(0, box.left), Math.min(table.width, box.right)];
  const step = Math.max(GRID, (right - left) / 250);
  const strips: Part[] = [];
  for (let bottom = Math.max(0, box.bottom); bottom + step <= Math.min(table.depth, box.top); bottom += step) {
    const top = bottom + step;
    const near = blocked.filter((part) => boxesMeet(part, { left, right, bottom, top }));
    let start: number | undefined;
    for (let x = left; x < right + step; x += step) {
      const holds = (part: Part): boolean => isInside(part, x + step / 2, bottom + step / 2, 0);
      const isFree = x < right && zone.some(holds) && !near.some(holds);
      if (!isFree && start !== undefined) strips.push(boxPart({ left: start, right: x, bottom, top }));
      start = isFree ? (start ?? x) : undefined;
    }
  }
  return strips;
}

function unitShapes({ name, layout, models, wounds, isOnTable, roster }: Unit): SceneShape[] {
  return (isOnTable ? layout.living : []).map((i) => {
    const { profile, wounds: most } = models[i];
    const role = roster.transport ? "transport" : profile.character ? "character" : "passenger";
    const detail = most === Infinity ? profile.name : `${profile.name}, ${wounds[i]} of ${most} wounds`;
    return drawn(role, outlineAt(profile.footprint, layout.spotOf(i)), name, detail);
  });
}

/** The table as it stands, to be drawn. */
export function sceneOf({ field, setup, edition, marks, units }: Battle): Scene {
  const { width, depth } = setup.table;
  const zone = marks?.setUpZone;
  const shapes = [
    ...setup.objectives.map((each, i) =>
      drawn("objective", "area" in each ? each.area : outlineOf(field.objectives[i][0]), each.name),
    ),
    ...(zone ? shapesOf("setUpZone", zone.shape, zone.name, zone.detail) : []),
    ...field.enemies.flatMap(({ unit, shape }) =>
      shapesOf("engagementRange", around(shape, edition.engagementRange), unit.name),
    ),
    ...shapesOf("freeGround", zone && marks.blocked ? freeGround(zone.shape, marks.blocked, setup.table) : []),
    ...setup.terrain.flatMap((piece): SceneShape[] =>
      piece.kind === "impassable" ? [{ role: "impassable", outline: piece.corners }] : [],
    ),
    ...shapesOf("wall", field.walls),
    ...marked("wreck", marks?.wrecks),
    ...marked("casualty", marks?.casualties),
    ...groups("friend", field.friends),
    ...groups("enemy", field.enemies),
    ...units.flatMap(unitShapes),
  ];
  return { width, depth, shapes };
}
