import type { Figure, MapLabel, MapRole, MapShape } from "../../../core/figure.ts";
import { type Footprint, shapeOf } from "../../../core/geometry/footprint.ts";
import { heading, type Point } from "../../../core/geometry/shape.ts";
import { listed } from "../../../core/words/text.ts";
import { ROLES } from "../figures/roles.ts";
import type { ScoredRide } from "./rating.ts";

/** More than this would be too small to read. */
export const MOST_RINGS: number = 6;
const MOST_ACROSS = 3;
const MARGIN = 2;
const RING_STEPS = 120;
/** Open ground round the rings, so that no table edge is in view. */
const SURROUND = 100;

const RING_ROLES: Readonly<Record<string, MapRole>> = {
  transport: { ...ROLES.transport, isNamed: undefined },
  mostly: {
    name: "Charge made 80% of the time",
    kind: "ground",
    light: { fill: "rgba(213,94,0,0.3)", stroke: "#b04e00" },
    dark: { fill: "rgba(240,133,58,0.3)", stroke: "#f0853a" },
  },
  half: {
    name: "Charge made 50% of the time",
    kind: "ground",
    isDashed: true,
    light: { fill: "rgba(230,159,0,0.2)", stroke: "#b04e00" },
    dark: { fill: "rgba(240,190,80,0.14)", stroke: "#f0be50" },
  },
};

/** Its length and its width. */
function extentOf(hull: Footprint): number[] {
  const outline = ringRound(hull, [0, 0], 0);
  return [0, 1].map((axis) => 2 * Math.max(...outline.map((point) => point[axis])));
}

/** Every point that is so far from the hull. */
function ringRound(hull: Footprint, [x, y]: Point, gap: number): Point[] {
  const [{ xs, ys, radius }] = shapeOf(hull, { x, y, facing: 0 });
  return Array.from({ length: RING_STEPS }, (_, step) => {
    const [dx, dy] = heading(((step + 0.5) * 360) / RING_STEPS);
    const along = xs.map((each, i) => each * dx + ys[i] * dy);
    const corner = along.indexOf(Math.max(...along));
    return [xs[corner] + (radius + gap) * dx, ys[corner] + (radius + gap) * dy];
  });
}

export function estimatesIn(rides: readonly ScoredRide[]): string {
  const names = [...new Set(rides.flatMap(({ transport, isHullEstimated }) => (isHullEstimated ? transport : [])))];
  return names.length > 0 ? ` Hull size estimated: ${listed(names, MOST_RINGS)}.` : "";
}

/** Each ride's hull with its two charge ranges round it, side by side at one scale. None if no ride can charge. */
export function ringFigure(all: readonly ScoredRide[], title?: string): Figure[] {
  const rides = all.flatMap((ride) => (ride.charge ? { ...ride, charge: ride.charge } : [])).slice(0, MOST_RINGS);
  if (rides.length === 0) return [];
  const cell = Math.max(...rides.map(({ hull, charge }) => extentOf(hull)[0] + 2 * (charge.half.gap + MARGIN)));
  const across = rides.length === 4 ? 2 : Math.min(MOST_ACROSS, rides.length);
  const [width, depth] = [across * cell, Math.ceil(rides.length / across) * cell];
  const centreOf = (i: number): Point => [
    SURROUND + ((i % across) + 0.5) * cell,
    SURROUND + depth - (Math.floor(i / across) + 0.5) * cell,
  ];
  const shapes = rides.flatMap(({ name, hull, charge }, i): MapShape[] => [
    ...(["half", "mostly"] as const).map((role) => ({
      role,
      name,
      detail: `${charge[role].gap} inches`,
      outline: ringRound(hull, centreOf(i), charge[role].gap),
    })),
    { role: "transport", name, outline: ringRound(hull, centreOf(i), 0) },
  ]);
  const labels = rides.flatMap(({ load, transport, hull, charge: { half, mostly } }, i): MapLabel[] => {
    const [x, y] = centreOf(i);
    const [, side] = extentOf(hull);
    return [
      { at: [x, y + side / 2], text: `${load} in ${transport}`, side: "above", width: 0.7 * cell },
      { at: [x, y - side / 2], text: `50%: ${half.gap}" · 80%: ${mostly.gap}"`, side: "below", width: cell },
    ];
  });
  return [
    {
      id: "threat-rings",
      title: title ?? (rides.length > 1 ? "Charge threat, to scale" : `Charge threat of ${rides[0].name}`),
      caption: `How far from the hull an enemy is charged this turn, across open ground, with no Command Points.${estimatesIn(rides)}`,
      plot: {
        kind: "map",
        scene: { width: width + 2 * SURROUND, depth: depth + 2 * SURROUND, shapes },
        box: { left: SURROUND, right: SURROUND + width, bottom: SURROUND, top: SURROUND + depth },
        roles: RING_ROLES,
        labels,
      },
    },
  ];
}
