import { crossings, curvesOf, sampleCurve, type Visit } from "../geometry/curve.ts";
import { boxesMeet, type Point } from "../geometry/shape.ts";
import type { Ground, Piece } from "./ground.ts";
import { inAny, isInRegion, type Region, windowOf } from "./region.ts";

const SPACING = 0.35;

/**
 * Centres spread over all the ground where a base could stand alone. They include every corner of that ground,
 * so no pocket is missed, however small.
 */
export function footholds(ground: Ground, piece: Piece, engaged: boolean): Point[] {
  const room = ground.roomFor(piece, piece.facings[0]);
  const { reach } = piece;
  const keepIn = reach ? [inAny([reach.bound]), ...room.keepIn] : room.keepIn;
  const window = windowOf(keepIn);
  const keepOut = room.obstacles.concat(engaged ? [] : room.lastResort).filter((part) => boxesMeet(part, window));
  const region: Region = { keepIn, keepOut, reach };
  const points: Point[] = [];
  const offer: Visit = (x, y) => {
    if (isInRegion(region, x, y)) points.push([x, y]);
  };
  const edges = [...keepIn.flatMap(({ parts }) => parts), ...keepOut]
    .flatMap(curvesOf)
    .filter((curve) => boxesMeet(curve, window));
  edges.forEach((curve, i) => {
    sampleCurve(curve, SPACING, offer);
    for (let j = 0; j < i; j++) crossings(curve, edges[j], offer);
  });
  const step = Math.max(reach ? 2 * SPACING : SPACING, (window.right - window.left + window.top - window.bottom) / 120);
  for (let x = window.left; x < window.right; x += step)
    for (let y = window.bottom; y < window.top; y += step) offer(x, y);
  return points;
}
