import type { Point } from "../../../core/geometry/shape.ts";
import type { Path } from "../../../scenario/bad-input.ts";
import { figure } from "../../../scenario/limits.ts";
import { refuse, within } from "../../../scenario/refusal.ts";
import type { Objective, Setup, Terrain } from "../setup.ts";
import { OBJECTIVE_RADIUS } from "../setup.ts";
import { checkLimit } from "./limits.ts";
import { checkUnique, defaultName } from "./lookup.ts";
import type { WrittenSetup } from "./setup-keys.ts";
import { pathOf, polygonOf } from "./shapes.ts";

const WALL_THICKNESS = 0.5;

export function tableOf({ width = 60, depth = 44, enemyZone }: WrittenSetup["table"] = {}): Setup["table"] {
  return { width, depth, enemyZone: enemyZone && within(["table", "enemyZone"], () => polygonOf(enemyZone)) };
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
  const corners = written.reduce((sum, { wall, impassable }) => sum + (wall ?? impassable ?? []).length, 0);
  checkLimit(["terrain"], corners, "terrain corners");
  const terrain = written.map(({ impassable, wall, thickness = WALL_THICKNESS }, index): Terrain => {
    const path = ["terrain", index];
    if (wall) return { kind: "wall", points: within([...path, "wall"], () => pathOf(wall)), thickness };
    if (!impassable) refuse(path, 'A piece of terrain needs "wall" or "impassable".');
    return { kind: "impassable", corners: within([...path, "impassable"], () => polygonOf(impassable)) };
  });
  resolvedTerrain.set(written, terrain);
  return terrain;
}

export function objectivesOf(written: WrittenSetup["objectives"] = []): Objective[] {
  const objectives = written.map(({ at, area, radius = OBJECTIVE_RADIUS, ...rest }, index): Objective => {
    const name = rest.name ?? defaultName("Objective", index, written);
    if (area) return { name, area: within(["objectives", index, "area"], () => polygonOf(area.flat())) };
    return at ? { name, at, radius } : refuse(["objectives", index], `${name} needs "at" or "area".`);
  });
  checkUnique(objectives.map(({ name }, index) => ({ name, path: ["objectives", index] })));
  return objectives;
}
