import { outlineAt } from "../../../core/geometry/footprint.ts";
import { isInside } from "../../../core/geometry/point-distance.ts";
import { outlineOf } from "../../../core/geometry/polygon.ts";
import {
  around,
  boxAround,
  boxesMeet,
  boxPart,
  disc,
  type Part,
  type Point,
  type Shape,
} from "../../../core/geometry/shape.ts";
import type { Scene, SceneRole, SceneShape } from "../../../core/story.ts";
import type { List, Setup } from "../setup.ts";
import type { Battle } from "../state/battle.ts";
import type { Unit } from "../state/unit.ts";
import type { Mark } from "./marks.ts";
import { type Stage, woundsByBase } from "./stage.ts";

const GRID = 0.08;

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

function shapesOf(role: SceneRole, shape: Shape, name?: string, detail?: string): SceneShape[] {
  return shape.map((part) => ({ role, outline: outlineOf(part), name, detail }));
}

function marked(role: SceneRole, marks: readonly Mark[] = []): SceneShape[] {
  return marks.map(({ footprint, at, name, detail }) => ({ role, outline: outlineAt(footprint, at), name, detail }));
}

const ROLES: Readonly<Record<List, SceneRole>> = {
  transports: "transport",
  passengers: "passenger",
  friends: "friend",
  enemies: "enemy",
};

function unitShapes(unit: Unit): SceneShape[] {
  const { name, layout, roster } = unit;
  const wounds = woundsByBase(unit);
  return layout.present.map((i) => {
    const { profile, footprint, wounds: most } = roster.models[i];
    const role = roster.list === "passengers" && profile.character ? "character" : ROLES[roster.list];
    const detail = most === Infinity ? profile.name : `${profile.name}, ${wounds[i]} of ${most} wounds`;
    return {
      role,
      outline: outlineAt(footprint, layout.spotOf(i)),
      name,
      detail: roster.isObstacle ? undefined : detail,
    };
  });
}

/** What the scenario draws on the table. */
function groundOf({ table, terrain, objectives }: Setup): SceneShape[] {
  const zones = [
    { name: "Your deployment zone", outline: table.ownZone },
    { name: "The enemy's deployment zone", outline: table.enemyZone },
  ];
  return [
    ...zones.flatMap(({ name, outline }): SceneShape[] => (outline ? [{ role: "deploymentZone", outline, name }] : [])),
    ...terrain.flatMap((piece): SceneShape[] =>
      piece.kind === "area" ? [{ role: "area", outline: piece.corners }] : [],
    ),
    ...objectives.flatMap((each) => {
      const outlines = "areas" in each ? each.areas : [outlineOf(disc(...each.at, each.radius))];
      return outlines.map((outline): SceneShape => ({ role: "objective", outline, name: each.name }));
    }),
  ];
}

function rounded([x, y]: Point): Point {
  return [Math.round(x * 1000) / 1000, Math.round(y * 1000) / 1000];
}

/** The table as it stands, to be drawn. */
export function sceneOf({ field, units }: Battle, { setup, listed, mirror, marks }: Stage): Scene {
  const { width, depth } = setup.table;
  const zone = marks?.setUpZone;
  const unitsIn = (list: List): Unit[] => listed(list).map((id) => units[id]);
  const asWritten = (shapes: readonly SceneShape[]): SceneShape[] =>
    shapes.map((shape) => ({ ...shape, outline: shape.outline.map(mirror.point) }));
  const shapes = [
    ...groundOf(setup),
    ...asWritten([
      ...(zone ? shapesOf("setUpZone", zone.shape, zone.name, zone.detail) : []),
      ...unitsIn("enemies").flatMap(({ name, layout }) =>
        shapesOf("engagementRange", around(layout.shape, field.edition.engagementRange), name),
      ),
      ...shapesOf("freeGround", zone && marks.blocked ? freeGround(zone.shape, marks.blocked, setup.table) : []),
    ]),
    ...setup.terrain.flatMap((piece): SceneShape[] =>
      piece.kind === "impassable" ? [{ role: "impassable", outline: piece.corners }] : [],
    ),
    ...asWritten([
      ...shapesOf("wall", field.walls),
      ...shapesOf("lightWall", field.lightWalls),
      ...marked("wreck", marks?.wrecks),
      ...marked("casualty", marks?.casualties),
      ...(["friends", "enemies", "transports", "passengers"] as const).flatMap(unitsIn).flatMap(unitShapes),
    ]),
  ];
  const lines = marks?.lines.map((line) => ({
    ...line,
    from: rounded(mirror.point(line.from)),
    to: rounded(mirror.point(line.to)),
    ...(line.via && { via: line.via.map(mirror.point).map(rounded) }),
  }));
  return {
    width,
    depth,
    shapes: shapes.map((shape) => ({ ...shape, outline: shape.outline.map(rounded) })),
    ...(lines?.length && { lines }),
  };
}
