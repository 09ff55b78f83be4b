import type { MapLabel, MapLine, MapPlot, MapShape } from "../../core/figure.ts";
import { type Box, centreOf, type Point } from "../../core/geometry/shape.ts";
import { shortened } from "../../core/words/text.ts";
import { arrowOutlines, betweenPieces, pointAlong } from "./arrows.ts";
import { boundsOfShapes, boxAround, meet, spotFor } from "./labels.ts";
import { fitted, textWidth, wrapped } from "./text.ts";
import { SMALL_SIZE } from "./theme.ts";

/** One thing to fill. */
export interface Patch {
  readonly role: string;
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

const knownLines = new WeakMap<MapPlot, MapLine[]>();

function arrowLinesOf(plot: MapPlot): MapLine[] {
  const { roles, scene } = plot;
  const pieces = scene.shapes.filter(({ role }) => roles[role].kind === "piece" && roles[role].isNamed);
  const lines = knownLines.get(plot) ?? (scene.lines ?? []).map((line) => betweenPieces(line, pieces));
  knownLines.set(plot, lines);
  return lines;
}

export function shapesIn({ scene }: MapPlot, view: Box): MapShape[] {
  return scene.shapes.filter((shape) => meet(view, boundsOfShapes([shape])));
}

/** What there is to fill within the view, from the bottom layer up. `pixels` is the number to an inch. */
export function patchesOf(plot: MapPlot, view: Box, pixels: number): Patch[] {
  const { roles } = plot;
  const nameOf = ({ role, name, detail }: MapShape | MapLine): string =>
    [name, detail].flatMap((word) => (word ? shortened(word) : [])).join(": ") || roles[role].name;
  const patches: Patch[] = [];
  for (const shape of shapesIn(plot, view)) {
    const { role, outline } = shape;
    const isZone = roles[role].kind === "zone";
    const zone = isZone ? patches.find((patch) => patch.role === role) : undefined;
    if (zone) zone.rings.push(ringOf(outline));
    else patches.push({ role, name: isZone ? roles[role].name : nameOf(shape), rings: [ringOf(outline)] });
  }
  const arrows = arrowLinesOf(plot).map((line) => ({
    role: line.role,
    name: nameOf(line),
    rings: arrowOutlines(line, pixels, roles[line.role].isDashed).map(ringOf),
  }));
  return [...patches, ...arrows.filter(({ rings }) => rings.length > 0)];
}

/** The roles that are drawn, in the legend's order. */
export function rolesOf({ roles }: Pick<MapPlot, "roles">, drawn: readonly { readonly role: string }[]): string[] {
  return Object.keys(roles).filter((role) => drawn.some((each) => each.role === role));
}

function linesOf(
  { at: [x, y], text, side, width }: MapLabel,
  pixels: number,
): { label: string; x: number; y: number }[] {
  const lines = wrapped(text, width * pixels, SMALL_SIZE, 3);
  const first = side === "above" ? lines.length - 0.3 : -0.7;
  return lines.map((label, i) => ({ label, x, y: y + ((first - i) * (SMALL_SIZE + 3)) / pixels }));
}

/** Where along a line its label is tried, in turn. */
const LABEL_PLACES = [0.5, 0.35, 0.65, 0.2, 0.8];

/** Labels each line that has one, and names each unit beside its models where that hides nothing. */
export function namesOnMap(
  plot: MapPlot,
  view: Box,
  pixels: number,
  reserved: Box,
): { label: string; x: number; y: number }[] {
  const shapes = shapesIn(plot, view);
  const isPiece = ({ role }: MapShape): boolean => plot.roles[role].kind === "piece";
  const taken = [reserved, ...shapes.filter(isPiece).map((shape) => boundsOfShapes([shape]))];
  const named = rolesOf(plot, shapes).flatMap((role) =>
    plot.roles[role].isNamed ? shapes.filter((shape) => shape.role === role) : [],
  );
  const sizeOf = (label: string): [number, number] => [
    (textWidth(label, SMALL_SIZE) + 8) / pixels,
    (SMALL_SIZE + 6) / pixels,
  ];
  const labels = (plot.scene.lines ?? []).flatMap(({ label, ...line }) => {
    if (!label) return [];
    const [width, height] = sizeOf(label);
    const places = LABEL_PLACES.map((share) => boxAround(pointAlong(line, share), 6 / pixels, 6 / pixels));
    const isSideways = Math.abs(line.to[1] - line.from[1]) > Math.abs(line.to[0] - line.from[0]);
    const spot =
      places.map((beside) => spotFor({ beside, width, height, isSideways }, view, taken)).find(Boolean) ??
      boxAround(centreOf(places[0]), width, height);
    taken.push(spot);
    const [x, y] = centreOf(spot);
    return [{ label, x, y }];
  });
  const names = [...new Set(named.flatMap(({ name }) => name || []))].flatMap((name) => {
    const own = named.filter((shape) => shape.name === name);
    const beside = boundsOfShapes(own);
    const label = fitted(name, 150, SMALL_SIZE);
    const [width, height] = sizeOf(label);
    const inside = boxAround(centreOf(beside), width, height);
    const isEmpty = isPiece(own[0]) ? own.length === 1 : !taken.some((box) => meet(box, inside));
    const spot =
      isEmpty && width < beside.right - beside.left ? inside : spotFor({ beside, width, height }, view, taken);
    if (!spot) return [];
    taken.push(spot);
    const [x, y] = centreOf(spot);
    return [{ label, x, y }];
  });
  return [...labels, ...names, ...(plot.labels ?? []).flatMap((label) => linesOf(label, pixels))];
}

/** A round number of inches for the grid and the scale bar. */
export function gridStep(pixels: number): number {
  return [1, 3, 6, 12, 24, 48].find((inches) => inches * pixels >= 14) ?? Math.ceil(14 / pixels);
}
