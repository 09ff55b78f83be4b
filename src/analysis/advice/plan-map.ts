import type { MapLine, MapPlot, MapRole, MapShape } from "../../core/figure.ts";
import { type Box, centreOf, type Point } from "../../core/geometry/shape.ts";
import type { Deed, Placing, Scene } from "../../core/story.ts";
import { framed } from "../../games/warhammer/figures/crop.ts";
import { paints, ROLES } from "../../games/warhammer/figures/roles.ts";
import { boundsOfShapes } from "../../report/charts/labels.ts";
import { chargeGap, inches, inchesMoved, parkingOf } from "./measurements.ts";

const { transport, passenger, character, gotOut, enemy, friend, move, shot, ...ground } = ROLES;

const PLAN_ROLES: Readonly<Record<string, MapRole>> = {
  transport,
  passenger,
  character,
  start: { ...ROLES.casualty, name: "Starts here" },
  gotOut: { ...gotOut, name: "Gets out here" },
  enemy,
  friend,
  move,
  charge: { name: "Charge", kind: "arrow", ...paints(["#c1121f"], ["#ff7b72"]) },
  shot,
  tape: { name: "From the edge", kind: "arrow", ...paints(["rgba(0,114,178,0.5)"], ["rgba(86,180,233,0.55)"]) },
  ...ground,
};

/** About how much wider than tall a map is drawn, and the inches that it shows beyond the table. */
const ASPECT = 1.6;
const RIM = 0.5;

const YOURS: readonly string[] = ["transport", "passenger", "character", "friend"];

function along(way: readonly Point[]): Pick<MapLine, "from" | "via" | "to"> {
  return { from: way[0], via: way.slice(1, -1), to: way[way.length - 1] };
}

/** Widens a crop toward the table, so that the room to spare in a picture does not show the floor. */
function filled(box: Box, { width }: Scene): Box {
  const across = Math.min(width + 2 * RIM, Math.max(box.right - box.left, ASPECT * (box.top - box.bottom)));
  const left = Math.min(Math.max(-RIM, centreOf(box)[0] - across / 2), width + RIM - across);
  return { ...box, left, right: left + across };
}

/** The table after your moves, with where each unit came from. The deeds are one turn's, with their scenes. */
export function planMap(start: Scene, deeds: readonly Deed[]): MapPlot {
  const placings = deeds.filter((deed): deed is Placing => "outlines" in deed);
  const ends = new Map(placings.map((placing) => [placing.unit, placing]));
  const hasLeft = ({ role, name = "" }: MapShape): boolean => YOURS.includes(role) && ends.has(name);
  const roleOf = (unit: string): string =>
    start.shapes.find((shape) => shape.name === unit && hasLeft(shape))?.role.replace("character", "passenger") ??
    (placings.some((each) => each.unit === unit && each.kind === "getOut") ? "passenger" : "transport");
  const drawn = ({ unit, outlines = [] }: Placing, role: string): MapShape[] =>
    outlines.map((outline) => ({ role, outline, name: unit }));
  const shapes: MapShape[] = [
    ...start.shapes.map((shape) => (hasLeft(shape) ? { ...shape, role: "start" } : shape)),
    ...placings.flatMap((each) =>
      each.kind === "getOut" && ends.get(each.unit) !== each ? drawn(each, "gotOut") : [],
    ),
    ...[...ends.values()].flatMap((end) => drawn(end, roleOf(end.unit))),
  ];
  const middleOf = (name: string): Point[] => {
    const bases = shapes.filter((shape) => shape.name === name && [...YOURS, "enemy"].includes(shape.role));
    return bases.length > 0 ? [centreOf(boundsOfShapes(bases))] : [];
  };
  const arrows = deeds.flatMap((deed): MapLine[] => {
    const { unit: name } = deed;
    if (deed.kind === "move" && deed.way)
      return [{ role: "move", ...along(deed.way), name, detail: deed.what, label: inches(inchesMoved(deed)) }];
    if (deed.kind === "charge" && deed.way)
      return [{ role: "charge", ...along(deed.way), name, label: `${chargeGap(deed.gap)}: ${deed.needs}+` }];
    const way = deed.kind === "shoot" ? [name, deed.target].flatMap(middleOf) : [];
    return way.length === 2 ? [{ role: "shot", ...along(way), name }] : [];
  });
  const tapes = [...ends.values()]
    .filter(({ unit }) => roleOf(unit) === "transport")
    .flatMap((end) => parkingOf(end, start)?.edges ?? [])
    .map(({ from, to, gap }): MapLine => ({ role: "tape", from, to, label: inches(gap) }));
  const scene = { ...start, shapes, lines: [...arrows, ...tapes] };
  const pieces = shapes.filter(({ role }) => PLAN_ROLES[role].kind === "piece");
  const ways = scene.lines.map(({ from, via = [], to }) => ({ outline: [from, ...via, to] }));
  return { kind: "map", scene, box: filled(framed(scene, [...pieces, ...ways]), start), roles: PLAN_ROLES };
}
