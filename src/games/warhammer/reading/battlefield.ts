import type { Point, Shape } from "../../../core/geometry/shape.ts";
import type { Path } from "../../../scenario/bad-input.ts";
import { figure } from "../../../scenario/limits.ts";
import { refuse, within } from "../../../scenario/refusal.ts";
import type { Objective, Setup, Terrain } from "../setup.ts";
import { OBJECTIVE_RADIUS } from "../setup.ts";
import { terrainShape } from "../state/field.ts";
import { checkLimit } from "./limits.ts";
import { checkUnique, defaultName } from "./lookup.ts";
import type { WrittenSetup } from "./setup-keys.ts";
import { pathOf, polygonOf } from "./shapes.ts";

const WALL_THICKNESS = 0.5;

export function tableOf({ width = 60, depth = 44, ...zones }: WrittenSetup["table"] = {}): Setup["table"] {
  const zone = (key: keyof typeof zones): Point[] | undefined =>
    zones[key] && within(["table", key], () => polygonOf(zones[key] ?? []));
  return { width, depth, ownZone: zone("ownZone"), enemyZone: zone("enemyZone") };
}

export function tableInWords({ width, depth }: Setup["table"]): string {
  return `the table, which is ${figure(width)}" by ${figure(depth)}"`;
}

export function pointInWords(x: number, y: number): string {
  return `[${Number(x.toFixed(2))}, ${Number(y.toFixed(2))}]`;
}

export function checkOnTable([x, y]: Point, table: Setup["table"], path: Path): void {
  if (x < 0 || y < 0 || x > table.width || y > table.depth) {
    refuse(path, `${pointInWords(x, y)} is off ${tableInWords(table)}.`);
  }
}

const resolvedTerrain = new WeakMap<object, Terrain[]>();

export function terrainOf(written: WrittenSetup["terrain"] = []): Terrain[] {
  const known = resolvedTerrain.get(written);
  if (known) return known;
  const corners = written.reduce(
    (sum, { wall, impassable, area }) => sum + (wall ?? impassable ?? area ?? []).length,
    0,
  );
  checkLimit(["terrain"], corners, "terrain corners");
  const terrain = written.map(({ wall, thickness = WALL_THICKNESS, light = false, ...ground }, index): Terrain => {
    const path = ["terrain", index];
    if (wall) return { kind: "wall", points: within([...path, "wall"], () => pathOf(wall)), thickness, light };
    const kind = ground.area ? "area" : "impassable";
    const corners = ground[kind] ?? refuse(path, 'A piece of terrain needs "wall", "area" or "impassable".');
    return { kind, corners: within([...path, kind], () => polygonOf(corners)) };
  });
  resolvedTerrain.set(written, terrain);
  return terrain;
}

const solidShapes = new WeakMap<Terrain, Shape>();

/** The part of a piece of terrain that no model may stand on. */
export function solidShape(piece: Terrain): Shape {
  const shape = solidShapes.get(piece) ?? (piece.kind === "area" ? [] : terrainShape(piece));
  solidShapes.set(piece, shape);
  return shape;
}

export function objectivesOf(written: WrittenSetup["objectives"] = []): Objective[] {
  const objectives = written.map(({ at, area, radius = OBJECTIVE_RADIUS, ...rest }, index): Objective => {
    const name = rest.name ?? defaultName("Objective", index, written);
    if (area) return { name, areas: within(["objectives", index, "area"], () => area.map(polygonOf)) };
    return at ? { name, at, radius } : refuse(["objectives", index], `${name} needs "at" or "area".`);
  });
  checkUnique(objectives.map(({ name }, index) => ({ name, path: ["objectives", index] })));
  return objectives;
}
