import type { Band, Figure, MapLine, MapPlot, MapRole, MapScene, MapShape } from "../../core/figure.ts";
import { outlineAt, shapeOf } from "../../core/geometry/footprint.ts";
import { outlineOf } from "../../core/geometry/polygon.ts";
import { around, type Box, boxAround } from "../../core/geometry/shape.ts";
import { percent } from "../../core/words/numbers.ts";
import { capitalised, counted, shortened } from "../../core/words/text.ts";
import { openingScene } from "../../games/warhammer/engine.ts";
import { ROLES } from "../../games/warhammer/figures/roles.ts";
import { footprintsOf, startingPoses } from "../../games/warhammer/models.ts";
import { DISEMBARK_DISTANCE } from "../../games/warhammer/policy/moves.ts";
import type { Setup } from "../../games/warhammer/setup.ts";
import { boundsOfShapes } from "../../report/charts/labels.ts";
import { TARGET_MM } from "./charge.ts";
import { ALIKE } from "./danger.ts";
import type { Maps } from "./maps.ts";
import type { MapName } from "./names.ts";
import type { Subject } from "./position.ts";
import type { Cell, ChargeMap, DangerMap, Told, Wrap, WrapMap } from "./result.ts";
import { merged } from "./survey.ts";
import { costOf, harmInWords, isSameSpot, meansOf, outcomeOf, spotInWords, wrapInWords } from "./verdict.ts";
import { enemiesIn } from "./wrap.ts";

const MARGIN = 2;
const NEARLY = 5;
const RIM = 0.5;
const ASPECT = 1.5;
const NONE = "transparent";

/** From safe to deadly, in the light theme and the dark. Blue through yellow to red survives colour blindness. */
const DANGER_COLOURS = [
  ["#74b3dc", "#2f7fb8"],
  ["#c4e0ee", "#4f7c8c"],
  ["#fbeea8", "#8f8a55"],
  ["#fbc076", "#b98438"],
  ["#ef8660", "#c75a38"],
  ["#c9445a", "#d12f5e"],
];
const ADVANCE_COLOURS = ["#d9d4e6", "#38364d"];
const BAND_WIDTHS = [5, 10, 15, 20, 25, 30, 40, 50, 75, 100, 150, 200, 500];

/** The least chance of each band, and its colours. */
const CHARGE_BANDS = [
  { from: 0, label: "Under 25%", colours: ["#e4dff1", "#302c4a"] },
  { from: 0.25, label: "25–50%", colours: ["#c6bde3", "#463c75"] },
  { from: 0.5, label: "50–75%", colours: ["#9dd3c6", "#1f5650"] },
  { from: 0.75, label: "75–90%", colours: ["#63b9a6", "#227164"] },
  { from: 0.9, label: "90% or more", colours: ["#309a86", "#2a917d"] },
];

function outline(name: string, light: string, dark: string): MapRole {
  return { name, kind: "piece", light: { fill: NONE, stroke: light }, dark: { fill: NONE, stroke: dark } };
}

function filled(role: MapRole, light: string, dark: string): MapRole {
  return { ...role, light: { ...role.light, fill: light }, dark: { ...role.dark, fill: dark } };
}

/** Over painted ground a tint would change the reading, so areas and objectives are only outlined. */
const PAINTED_ROLES: MapPlot["roles"] = {
  ...ROLES,
  transport: filled(ROLES.transport, "rgba(255,255,255,0.55)", "rgba(14,17,22,0.5)"),
  area: { ...outline(ROLES.area.name, "#78643f", "#c8af82"), kind: "ground" },
  objective: { ...outline(ROLES.objective.name, "#00553d", "#7fe0c3"), kind: "ground", isDashed: true },
  safest: { ...outline("Safest spot", "#0b3563", "#ffffff"), isNamed: true, isDashed: true },
  nearZone: filled(
    { ...ROLES.setUpZone, name: `Within ${DISEMBARK_DISTANCE}"` },
    "rgba(86,180,233,0.5)",
    "rgba(86,180,233,0.38)",
  ),
  started: { ...outline("Started here", "rgba(213,94,0,0.8)", "rgba(240,133,58,0.8)"), isDashed: true },
};

/** There is an arrow for each model, so they are paler. */
const WRAP_ROLES: MapPlot["roles"] = {
  ...PAINTED_ROLES,
  move: filled(ROLES.move, "rgba(23,28,38,0.4)", "rgba(238,241,245,0.4)"),
};

function sceneOf({ rules, setup }: Subject, without: readonly string[], changes: Partial<Setup> = {}): MapScene {
  const scene = openingScene({ rules, setup: { ...setup, ...changes }, steps: [] });
  return { ...scene, shapes: scene.shapes.filter(({ role }) => !without.includes(role)) };
}

function boxesOf({ shapes }: Pick<MapScene, "shapes">, ...roles: string[]): Box[] {
  return shapes.filter(({ role }) => roles.includes(role)).map((shape) => boundsOfShapes([shape]));
}

/** From one place to another along a side of the table, stretched to some length without leaving it. */
function stretched(from: number, to: number, least: number, side: number): [number, number] {
  const [start, end] = [from < NEARLY ? -RIM : from, to > side - NEARLY ? side + RIM : to];
  const length = Math.min(side + 2 * RIM, Math.max(end - start, least));
  const first = Math.min(Math.max(-RIM, (start + end - length) / 2), side + RIM - length);
  return [first, first + length];
}

/** Round some things, in about a picture's shape. An edge of the table that is nearly in it is taken in. */
function framed({ width, depth }: MapScene, boxes: readonly Box[]): Box {
  const box = boxAround(boxes, MARGIN);
  const [bottom, top] = stretched(box.bottom, box.top, 0, depth);
  const [left, right] = stretched(box.left, box.right, ASPECT * (top - bottom), width);
  return { left, right, bottom, top };
}

function bandOf(
  label: string,
  [light, dark]: readonly string[],
  cells: readonly Pick<Cell<unknown>, "covers">[],
): Band {
  return { label, light, dark, boxes: merged(cells.flatMap(({ covers }) => covers)) };
}

/** Bands of one round width. Where some spot costs next to nothing, that has a band of its own. */
function dangerEdges(least: number, most: number): number[] {
  const edgesOf = (width: number): number[] => {
    const steps = Array.from({ length: DANGER_COLOURS.length + 1 }, (_, i) => i * width);
    const slight = Math.ceil(width / 5);
    if (least < slight) return [0, slight, ...steps.slice(1, -1)];
    return steps.map((step) => step + width * Math.floor(least / width));
  };
  const widths = [...BAND_WIDTHS, Math.ceil(most / 4)];
  return widths.map(edgesOf).find((edges) => edges[DANGER_COLOURS.length] > most) as number[];
}

function dangerBands({ cells, advance }: DangerMap): Band[] {
  const costs = cells.map(({ cost }) => Math.max(0, cost.mean));
  const most = Math.max(0, ...costs);
  const edges = dangerEdges(Math.min(most, ...costs), most);
  const bands = DANGER_COLOURS.flatMap((colours, i) => {
    const [from, to] = edges.slice(i);
    const within = cells.filter((_, cell) => costs[cell] >= from && costs[cell] < to);
    return from > most ? [] : [bandOf(from === 0 ? `Under ${to}` : `${from}–${to}`, colours, within)];
  });
  return advance.length > 0 ? [...bands, bandOf("Needs an Advance", ADVANCE_COLOURS, advance)] : bands;
}

function dangerFigure(map: Told<DangerMap>, subject: Subject): Figure {
  const { name, models } = subject.setup.transports[subject.transport.index];
  const { safest, staying } = map;
  const table = sceneOf(subject, ["deploymentZone", "engagementRange"]);
  const [x, y] = safest.at;
  const spot: MapShape = {
    role: "safest",
    outline: outlineAt(models[0].footprint, { x, y, facing: safest.facing }),
    name: `${staying.cost.mean - safest.cost.mean < ALIKE ? "As safe" : "Safest"}: ${spotInWords(safest)}`,
  };
  const line: MapLine = { role: "move", from: staying.at, to: safest.at, name };
  const isWorthMarking = !isSameSpot(safest, staying) && map.worst.cost.mean - safest.cost.mean >= 1;
  const scene = isWorthMarking ? { ...table, shapes: [...table.shapes, spot], lines: [line] } : table;
  const bands = dangerBands(map);
  const box = framed(scene, [...bands.flatMap(({ boxes }) => boxes), ...boxesOf(scene, "transport", "enemy")]);
  return {
    id: "danger",
    title: map.headline,
    caption: `What the enemy's played turn costs you, less what it costs them, if the centre of ${shortened(name)} ends its move on each spot with everyone aboard. Staying put ${costOf(staying)}${isWorthMarking ? `, and the marked spot ${costOf(safest)}` : ""}.`,
    plot: { kind: "map", scene, box, roles: PAINTED_ROLES, shading: { title: "Points lost", bands } },
  };
}

function chargeFigure(map: Told<ChargeMap>, subject: Subject): Figure {
  const { enemies } = subject.setup;
  const onTable = enemies.filter(({ start }) => "at" in start);
  const labelled = enemies.map((unit) => {
    const charge = map.enemies[onTable.indexOf(unit)];
    return charge ? { ...unit, name: `${shortened(unit.name, 16)} ${percent(charge.chance)}` } : unit;
  });
  const scene = sceneOf(subject, ["deploymentZone", "engagementRange"], { enemies: labelled });
  const bands = CHARGE_BANDS.map(({ from, label, colours }, i) => {
    const to = CHARGE_BANDS[i + 1]?.from ?? Infinity;
    return bandOf(
      label,
      colours,
      map.cells.filter(({ chance }) => chance > 0 && chance >= from && chance < to),
    );
  }).filter(({ boxes }) => boxes.length > 0);
  const box = framed(scene, [...bands.flatMap(({ boxes }) => boxes), ...boxesOf(scene, "transport", "enemy")]);
  const ways = map.ways.map((way) => way[0].toLowerCase() + way.slice(1)).join(", or ");
  return {
    id: "charge",
    title: map.headline,
    caption: `The chance of charging a lone ${TARGET_MM} mm base centred on each spot, if the passengers ${ways}${map.ways.length > 1 ? ", whichever is best" : ""}.${map.commandReroll ? " It counts a Command Re-roll." : ""} Each enemy has the chance of charging it as it stands.`,
    plot: {
      kind: "map",
      scene,
      box,
      roles: PAINTED_ROLES,
      shading: { title: "Charge made", bands: bands.toReversed() },
    },
  };
}

function wrapPlot({ zone }: WrapMap, wrap: Wrap | undefined, subject: Subject): MapPlot {
  const { setup } = subject;
  const transport = setup.transports[subject.transport.index];
  const hull = shapeOf(transport.models[0].footprint, startingPoses(transport)[0]);
  const zoneOf = (role: string, inches: number): MapShape[] =>
    around(hull, inches).map((part) => ({ role, outline: outlineOf(part) }));
  const zones = [
    ...zoneOf("setUpZone", zone),
    ...(zone > DISEMBARK_DISTANCE ? zoneOf("nearZone", DISEMBARK_DISTANCE) : []),
  ];
  const units = wrap?.units ?? [];
  const started = units.flatMap(({ enemy, name }) => {
    const footprints = footprintsOf(setup.enemies[enemy]);
    const poses = startingPoses(setup.enemies[enemy]);
    return poses.map((pose, i): MapShape => ({ role: "started", outline: outlineAt(footprints[i], pose), name }));
  });
  const lines = units.flatMap(({ name, enemy, charges, models }) => {
    const { start } = setup.enemies[enemy];
    const [ride] = "aboard" in start ? startingPoses(setup.enemies[start.aboard.index]) : [];
    const detail = charges ? "moves and charges" : "moves";
    return models.map(
      ({ from, to }): MapLine => ({ role: "move", from: from ?? [ride.x, ride.y], to: [to.x, to.y], name, detail }),
    );
  });
  const table = sceneOf(subject, ["deploymentZone"], { enemies: enemiesIn(setup, units) });
  const above = table.shapes.findIndex(({ role }) => role !== "area" && role !== "objective");
  const scene = { ...table, shapes: table.shapes.toSpliced(above, 0, ...zones, ...started), lines };
  const ends = lines.map(({ from, to }) => boundsOfShapes([{ outline: [from, to] }]));
  const box = framed(scene, [...boxesOf(scene, "setUpZone", "started", ...(wrap ? [] : ["enemy"])), ...ends]);
  const roles = { ...WRAP_ROLES, setUpZone: { ...ROLES.setUpZone, name: `Set-up zone, ${zone}"` } };
  return { kind: "map", scene, box, roles };
}

function wrapFigures(map: Told<WrapMap>, subject: Subject, transport: string): Figure[] {
  if (map.wraps.length === 0)
    return [{ id: "wrap", title: map.headline, caption: map.sentence, plot: wrapPlot(map, undefined, subject) }];
  return map.wraps.map((wrap, i) => ({
    id: i === 0 ? "wrap" : wrap.roll === undefined ? "wrap-by-move" : "wrap-likely",
    title:
      i === 0
        ? map.headline
        : (harmInWords(wrap, map.unwrapped, transport) ??
          `${capitalised(meansOf(wrap))}, the enemy cannot shut ${shortened(transport)} in`),
    caption: `The worst wrap ${wrapInWords(wrap)}. ${outcomeOf(wrap, map.unwrapped)}`,
    plot: wrapPlot(map, wrap, subject),
  }));
}

/** One map's pictures, if it was painted. */
export function figuresOf({ subject, result }: Maps, name: MapName): Figure[] {
  if (name === "danger") return result.danger ? [dangerFigure(result.danger, subject)] : [];
  if (name === "charge") return result.charge ? [chargeFigure(result.charge, subject)] : [];
  return result.wrap ? wrapFigures(result.wrap, subject, result.transport) : [];
}

/** How a map's numbers were got. */
export function diceOf({ danger, wrap, seed }: Maps["result"], name: MapName): string[] {
  if (name === "charge") return ["exact odds"];
  const trials = counted((name === "danger" ? danger : wrap)?.trials ?? 0, "trial");
  return [`${trials} ${name === "danger" ? "a spot" : "a wreck"}`, `seed ${shortened(seed)}`];
}
