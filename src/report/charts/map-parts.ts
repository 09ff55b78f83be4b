import type { Point } from "../../core/geometry/shape.ts";
import { type Box, centreOf } from "../../core/geometry/shape.ts";
import { shortened } from "../../core/words/text.ts";
import { boundsOfShapes } from "./crop.ts";
import type { MapPlot, MapRole, MapShape } from "./figure.ts";
import { boxAround, meet, spotFor } from "./labels.ts";
import { fitted, textWidth } from "./text.ts";
import { SMALL_SIZE } from "./theme.ts";

/** In the legend's order. */
export const ROLE_NAMES: Readonly<Record<MapRole, string>> = {
  transport: "Transport",
  wreck: "Wreck",
  passenger: "Passenger",
  character: "Character",
  casualty: "Casualty",
  gotOut: "Got out here",
  enemy: "Enemy",
  friend: "Friend",
  setUpZone: "Set-up zone",
  engagementRange: "Engagement range",
  freeGround: "Free ground left",
  objective: "Objective",
  impassable: "Impassable",
  wall: "Wall",
  lightWall: "Light wall",
  area: "Terrain area",
  deploymentZone: "Deployment zone",
};

/** Shapes of these roles overlap, and are filled once between them. */
const AREAS: readonly MapRole[] = ["setUpZone", "engagementRange", "freeGround", "impassable", "wall", "lightWall"];
/** Names may be written over these. */
const GROUND: readonly MapRole[] = ["objective", "area", "deploymentZone"];
const NAMED: readonly MapRole[] = ["transport", "wreck", "enemy", "passenger", "objective", "friend"];

/** One thing to fill. */
export interface Patch {
  readonly role: MapRole;
  readonly name: string;
  /** Closed, and all wound the same way, so that where they overlap they do not cancel out. */
  readonly rings: Point[][];
}

/** A page draws each map at several widths and in both themes. */
const knownRings = new WeakMap<readonly Point[], Point[]>();

function ringOf(outline: readonly Point[]): Point[] {
  const known = knownRings.get(outline);
  if (known) return known;
  const ring = [...outline, outline[0]].map(
    ([x, y]): Point => [Math.round(x * 1000) / 1000, Math.round(y * 1000) / 1000],
  );
  const area = outline.reduce((sum, [x, y], i) => sum + x * ring[i + 1][1] - y * ring[i + 1][0], 0);
  knownRings.set(outline, area < 0 ? ring.reverse() : ring);
  return ring;
}

export function shapesIn({ scene }: MapPlot, view: Box): MapShape[] {
  return scene.shapes.filter((shape) => meet(view, boundsOfShapes([shape])));
}

export function patchesOf(shapes: readonly MapShape[]): Patch[] {
  const patches: Patch[] = [];
  for (const { role, outline, name, detail } of shapes) {
    const area = AREAS.includes(role) ? patches.find((patch) => patch.role === role) : undefined;
    const words = AREAS.includes(role) ? [] : [name, detail].filter((word) => word !== undefined);
    if (area) area.rings.push(ringOf(outline));
    else
      patches.push({
        role,
        name: words.map((word) => shortened(word)).join(": ") || ROLE_NAMES[role],
        rings: [ringOf(outline)],
      });
  }
  return patches;
}

export function rolesOf(shapes: readonly MapShape[]): MapRole[] {
  return (Object.keys(ROLE_NAMES) as MapRole[]).filter((role) => shapes.some((shape) => shape.role === role));
}

/** Names each unit beside its models, where that hides nothing. `pixels` is the number to an inch. */
export function namesOnMap(
  shapes: readonly MapShape[],
  view: Box,
  pixels: number,
  reserved: Box,
): { label: string; x: number; y: number }[] {
  const isSolid = ({ role }: MapShape): boolean => !GROUND.includes(role) && !AREAS.includes(role);
  const taken = [reserved, ...shapes.filter(isSolid).map((shape) => boundsOfShapes([shape]))];
  return NAMED.flatMap((role) => {
    const own = shapes.filter((shape) => shape.role === role || (role === "passenger" && shape.role === "character"));
    return [...new Set(own.map(({ name }) => name ?? ""))].filter(Boolean).flatMap((name) => {
      const beside = boundsOfShapes(own.filter((shape) => shape.name === name));
      const label = fitted(name, 150, SMALL_SIZE);
      const [width, height] = [(textWidth(label, SMALL_SIZE) + 8) / pixels, (SMALL_SIZE + 6) / pixels];
      const inside = boxAround(centreOf(beside), width, height);
      const isEmpty =
        role === "objective" ? !taken.some((box) => meet(box, inside)) : role === "transport" || role === "wreck";
      const spot =
        isEmpty && width < beside.right - beside.left ? inside : spotFor({ beside, width, height }, view, taken);
      if (!spot) return [];
      taken.push(spot);
      const [x, y] = centreOf(spot);
      return [{ label, x, y }];
    });
  });
}

/** A round number of inches for the grid and the scale bar. */
export function gridStep(pixels: number): number {
  return [1, 3, 6, 12, 24, 48].find((inches) => inches * pixels >= 14) ?? Math.ceil(14 / pixels);
}
