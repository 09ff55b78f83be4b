import { Document, visit } from "yaml";
import { type Footprint, MILLIMETRES_PER_INCH } from "../../../core/geometry/footprint.ts";
import type { Setup } from "../setup.ts";
import type { Ride } from "./rides.ts";

const ENEMY = "Enemy";
const ENEMY_BASE_MM = 32;
/** Just outside engagement range. */
const RING_GAP = 2.01;
/** Bases are spaced along a curve, and the straight line between two is up to 1% shorter. */
const RING_SLACK = 1.012;

export interface Play {
  readonly name: string;
  readonly with?: Readonly<Record<string, unknown>>;
  readonly steps: readonly unknown[];
}

/** A way to get from the transport into a fight in one turn. */
export interface Approach {
  readonly name: string;
  readonly steps: readonly unknown[];
  /** How far it goes before any dice, if nothing holds it back. */
  readonly reach: number;
  readonly advance?: boolean;
}

function perimeterOf(footprint: Footprint): number {
  if (footprint.kind === "round") return Math.PI * footprint.diameter;
  if (footprint.kind === "outline") throw new Error("No datasheet gives its hull as an outline.");
  const { length, width } = footprint;
  if (footprint.kind === "rectangle") return 2 * (length + width);
  // Ramanujan's approximation.
  return (Math.PI / 2) * (3 * (length + width) - Math.sqrt((3 * length + width) * (length + 3 * width)));
}

/** A wreck in open ground, and one inside a ring of as many bases as fit. */
export function wreckPlays(hull: Footprint): Play[] {
  const across = ENEMY_BASE_MM / MILLIMETRES_PER_INCH;
  const count = Math.floor((perimeterOf(hull) + Math.PI * (2 * RING_GAP + across)) / (across * RING_SLACK));
  const ring = { name: ENEMY, base: `${ENEMY_BASE_MM}mm`, ring: { gap: RING_GAP, count } };
  return [
    { name: "Destroyed", steps: ["destroyed"] },
    { name: "Surrounded", with: { enemies: [ring] }, steps: ["destroyed"] },
  ];
}

export function approachesOf({ transports: [transport], passengers: [unit] }: Setup): Approach[] {
  const toward = { toward: ENEMY };
  const onFoot = 3 + Math.min(...unit.models.map(({ move = 0 }) => move));
  const drive = { move: { unit: transport.name, ...toward } };
  return [
    { name: "Get out and move", steps: ["disembark", { move: toward }], reach: onFoot },
    ...(unit.chargeAfter.includes("advance")
      ? [{ name: "Get out and Advance", steps: ["disembark", { advance: toward }], reach: onFoot, advance: true }]
      : []),
    ...(transport.hold?.assaultDisembark
      ? [{ name: "Drive and get out", steps: [drive, "disembark"], reach: 3 + (transport.models[0].move ?? 0) }]
      : []),
  ];
}

/** The transport stands near one end of the table, to leave room for a long gap. */
export function chargePlay(name: string, steps: readonly unknown[], gap: number, dice?: Ride["chargeDice"]): Play {
  const charge = { target: ENEMY, ...(dice?.reroll && { reroll: "free" }), ...(dice?.bonus && { bonus: dice.bonus }) };
  const line = { name: ENEMY, base: `${ENEMY_BASE_MM}mm`, line: { gap, count: 5 } };
  return { name, with: { "transport.at": [16, 22], enemies: [line] }, steps: [...steps, { charge }] };
}

/** A ride as a scenario file. */
export function scenarioText({ name, setup }: Ride, plays: readonly Play[]): string {
  const document = new Document({ title: name, ...setup, plays }, { aliasDuplicateObjects: false });
  document.commentBefore =
    ' Edit this, then run it with "disembark run FILE". A field written beside a datasheet overrides the data.';
  visit(document, {
    Pair(_, { key, value }) {
      if (/^(steps|enemies|leaders|wargear|transport\.at)$/.test(String(key)))
        Object.assign(value as object, { flow: true });
    },
  });
  return document.toString({ lineWidth: 120, flowCollectionPadding: false });
}
