import { dataset, type TerrainLayout } from "@alpaca-software/40kdc-data";
import simplify from "simplify-js";
import type { Point } from "../../../../core/geometry/shape.ts";
import type { Battlefield } from "./forms.ts";

/** The data traces an area's ragged edge with hundreds of corners. Those kept stay this near to it, in inches. */
const AREA_TOLERANCE = 0.05;
const HAIRLINE = 0.01;
const ROLES: Readonly<Record<string, string>> = { center: "Centre", home: "Home", expansion: "Expansion" };

type Corners = readonly { readonly x: number; readonly y: number }[];
type Piece = ReturnType<typeof dataset.resolveTerrain>[number];

/** The data's y runs down from the top of the table. */
function pointsOf(corners: Corners, depth: number): Point[] {
  return corners.map(({ x, y }) => [Number(x.toFixed(3)), Number((depth - y).toFixed(3))]);
}

function outlineOf({ vertices }: Piece, depth: number): Point[] {
  return pointsOf(simplify(vertices, AREA_TOLERANCE, true), depth);
}

/** An area hides what is behind it only if something stands in it. A feature's id starts with its area's. */
function areasOf(pieces: readonly Piece[], depth: number): Battlefield["terrain"] {
  return pieces
    .filter((area) => area.piece_type === "area" && pieces.some(({ id }) => id?.startsWith(`${area.id}-`)))
    .map((area) => ({ area: outlineOf(area, depth) }));
}

function zonesOf({ deployment_pattern_id }: TerrainLayout, depth: number): Battlefield["zones"] {
  return (dataset.deploymentPatterns.get(deployment_pattern_id ?? "")?.zones ?? []).map(({ shape, position }) => {
    const corners =
      shape.type === "polygon"
        ? shape.points
        : [
            { x: 0, y: 0 },
            { x: shape.width, y: 0 },
            { x: shape.width, y: shape.height },
            { x: 0, y: shape.height },
          ];
    return pointsOf(
      corners.map(({ x, y }) => ({ x: x + position.x, y: y + position.y })),
      depth,
    );
  });
}

function terrainOf(layout: TerrainLayout, piece: Piece, depth: number): Battlefield["terrain"] {
  if (piece.piece_type !== "feature" || piece.floor > 0) return [];
  const weight = piece.terrain_category === "light" ? { light: true as const } : {};
  if (piece.walls) {
    return piece.walls.map(({ points, thickness }) => ({ wall: pointsOf(points, depth), thickness, ...weight }));
  }
  const corners = pointsOf(piece.vertices, depth);
  const solid = layout.pieces?.some(({ id, template }) => id === piece.id && template === "impassable-wall");
  return [solid ? { impassable: corners } : { wall: [...corners, corners[0]], thickness: HAIRLINE, ...weight }];
}

/** "left", for an area that lies mostly to the left of the table's middle. */
function sideOf(area: readonly Point[], { width, depth }: Battlefield["table"]): string {
  const middle = (axis: number): number =>
    (Math.min(...area.map((p) => p[axis])) + Math.max(...area.map((p) => p[axis]))) / 2;
  const [dx, dy] = [middle(0) - width / 2, middle(1) - depth / 2];
  if (Math.hypot(dx, dy) < 1) return "";
  if (Math.abs(dx) >= Math.abs(dy)) return dx < 0 ? " left" : " right";
  return dy < 0 ? " bottom" : " top";
}

/** Two linked areas touch, and make one objective: their union. */
function objectivesOf(
  layout: TerrainLayout,
  pieces: readonly Piece[],
  table: Battlefield["table"],
): Battlefield["objectives"] {
  const marked = (layout.pieces ?? []).filter((piece) => piece.is_objective);
  return [...new Set(marked.map((piece) => piece.link_group ?? piece.id))].map((group) => {
    const parts = marked.filter((piece) => (piece.link_group ?? piece.id) === group);
    const area = pieces
      .filter(({ id, piece_type }) => piece_type === "area" && parts.some((part) => part.id === id))
      .map((piece) => outlineOf(piece, table.depth));
    return { name: `${ROLES[parts[0].objective_role ?? ""] ?? "Objective"}${sideOf(area.flat(), table)}`, area };
  });
}

export function battlefieldOf(id: string): Battlefield {
  const layout = dataset.terrainLayouts.get(id) as TerrainLayout;
  const table = { width: layout.board?.width ?? 60, depth: layout.board?.height ?? 44 };
  const pieces = dataset.resolveTerrain(layout);
  const terrain = [
    ...pieces.flatMap((piece) => terrainOf(layout, piece, table.depth)),
    ...areasOf(pieces, table.depth),
  ];
  return {
    name: layout.name,
    table,
    terrain,
    objectives: objectivesOf(layout, pieces, table),
    zones: zonesOf(layout, table.depth),
  };
}
