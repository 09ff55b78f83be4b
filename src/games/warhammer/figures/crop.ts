import type { MapScene, MapShape } from "../../../core/figure.ts";
import { type Box, centreOf } from "../../../core/geometry/shape.ts";
import { boundsOfShapes, boxAround, meet } from "../../../report/charts/labels.ts";
import type { TableRole } from "./roles.ts";

const OURS: readonly TableRole[] = ["transport", "wreck", "passenger", "character", "casualty", "setUpZone"];
const MARGIN = 2.4;
const LEAST_SPAN = 12;
/** Farther than this from our models, an enemy had no part in a trial. */
const NEAR = 13;

function grownBox(box: Box, by: number): Box {
  const span = (size: number): number => Math.max(LEAST_SPAN, size + 2 * by);
  return boxAround(centreOf(box), span(box.right - box.left), span(box.top - box.bottom));
}

function withRole({ shapes }: MapScene, roles: readonly string[]): MapShape[] {
  return shapes.filter(({ role }) => roles.includes(role));
}

export function framed(scene: MapScene, shapes: readonly Pick<MapShape, "outline">[], margin: number = MARGIN): Box {
  const table = { left: -0.5, right: scene.width + 0.5, bottom: -0.5, top: scene.depth + 0.5 };
  if (shapes.length === 0) return table;
  const box = grownBox(boundsOfShapes(shapes), margin);
  return (box.right - box.left) * (box.top - box.bottom) > 0.6 * scene.width * scene.depth ? table : box;
}

/** Every model and objective. */
export function wholeSetUp(scene: MapScene): Box {
  return framed(scene, withRole(scene, [...OURS, "enemy", "friend", "objective"]));
}

/** Our models, the enemies and objectives near them, and both ends of every move and shot. */
export function theAction(scene: MapScene): Box {
  const ours = withRole(scene, OURS);
  if (ours.every(({ role }) => role === "transport")) return wholeSetUp(scene);
  const within = (inches: number, role: TableRole): MapShape[] => {
    const reach = grownBox(boundsOfShapes(ours), inches);
    return withRole(scene, [role]).filter((shape) => meet(reach, boundsOfShapes([shape])));
  };
  const lines = (scene.lines ?? []).map(({ from, to }) => ({ outline: [from, to] }));
  return framed(scene, [...ours, ...lines, ...within(NEAR, "enemy"), ...within(MARGIN, "objective")]);
}

/** Close enough to see the gaps that no base would fit in. */
export function theSetUpZone(scene: MapScene): Box {
  const zone = withRole(scene, ["setUpZone", "freeGround"]);
  return zone.length > 0 ? framed(scene, zone, 0.6) : theAction(scene);
}
