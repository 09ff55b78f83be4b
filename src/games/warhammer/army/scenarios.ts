import { Document, visit } from "yaml";
import { type Footprint, MILLIMETRES_PER_INCH } from "../../../core/geometry/footprint.ts";
import { resolveScenario } from "../../../scenario/read.ts";
import type { Scenario } from "../../../scenario/scenario.ts";
import { effectsOf, type Licence } from "../effects/vocabulary.ts";
import { warhammer } from "../game.ts";
import type { Setup, UnitSetup } from "../setup.ts";
import type { Ride } from "./rides.ts";

const ENEMY = "Enemy";
const ENEMY_BASE_MM = 32;
/** Just outside engagement range. */
const RING_GAP = 2.01;
/** Bases are spaced along a curve, and the straight line between two is up to 1% shorter. */
const RING_SLACK = 1.012;

const USUAL_ADVANCE = 4;
/** The usual table has room for this in front of any hull. */
const LONGEST_GAP = 28;
/** It puts the enemy where there is room to land in front of them. */
const ARRIVAL_GAP = 12;

export interface Play {
  readonly name: string;
  readonly with?: Readonly<Record<string, unknown>>;
  readonly steps: readonly unknown[];
}

/** A way to get from the transport into a fight in one turn. */
export interface Approach {
  readonly name: string;
  readonly steps: readonly unknown[];
  /** About how far it goes before the charge, if nothing holds it back. */
  readonly reach: number;
}

function perimeterOf(footprint: Footprint): number {
  if (footprint.kind === "round") return Math.PI * footprint.diameter;
  if (footprint.kind === "outline") throw new Error("No datasheet gives its hull as an outline.");
  const { length, width } = footprint;
  if (footprint.kind === "rectangle") return 2 * (length + width);
  // Ramanujan's approximation.
  return (Math.PI / 2) * (3 * (length + width) - Math.sqrt((3 * length + width) * (length + 3 * width)));
}

export const WRECK: Play = { name: "Destroyed", steps: ["destroyed"] };

/** A wreck in open ground, and one inside a ring of as many bases as fit. */
export function wreckPlays(hull: Footprint): Play[] {
  const across = ENEMY_BASE_MM / MILLIMETRES_PER_INCH;
  const count = Math.floor((perimeterOf(hull) + Math.PI * (2 * RING_GAP + across)) / (across * RING_SLACK));
  const ring = { name: ENEMY, base: `${ENEMY_BASE_MM}mm`, ring: { gap: RING_GAP, count } };
  return [WRECK, { name: "Surrounded", with: { enemies: [ring] }, steps: ["destroyed"] }];
}

/** Whether some rule of a unit that needs no `use` may allow something. The play finds out whether it does. */
function allows({ models, rules = [] }: UnitSetup, licence: Licence): boolean {
  const all = [...rules, ...models.flatMap((model) => model.rules ?? [])];
  return all.some((rule) => !rule.use && !rule.if?.under && effectsOf(rule).some(({ may }) => may?.includes(licence)));
}

export function approachesOf({ transports: [transport], passengers: [unit] }: Setup): Approach[] {
  const toward = { toward: ENEMY };
  const onFoot = 3 + Math.min(...unit.models.map(({ move = 0 }) => move));
  const drive = { move: { unit: transport.name, ...toward } };
  return [
    { name: "Get out and move", steps: ["disembark", { move: toward }], reach: onFoot },
    ...(unit.chargeAfter.includes("advance") || allows(unit, "chargeAfterAdvance")
      ? [{ name: "Get out and Advance", steps: ["disembark", { advance: toward }], reach: onFoot + USUAL_ADVANCE }]
      : []),
    ...(transport.hold?.assaultDisembark || allows(unit, "chargeAfterRide") || allows(transport, "chargeAfterRide")
      ? [{ name: "Drive and get out", steps: [drive, "disembark"], reach: 3 + (transport.models[0].move ?? 0) }]
      : []),
  ];
}

function lineAt(gap: number): unknown {
  return { name: ENEMY, base: `${ENEMY_BASE_MM}mm`, line: { gap, count: 5 } };
}

/** The transport stands near one end of the table, to leave room for a long gap. */
export function chargePlay(name: string, steps: readonly unknown[], gap: number): Play {
  const changes = { ...(gap > LONGEST_GAP && { table: "120x44" }), "transport.at": [16, 22], enemies: [lineAt(gap)] };
  return { name, with: changes, steps: [...steps, { charge: ENEMY }] };
}

/** From the second round, any transport may arrive. */
export function arrivalPlay(): Play {
  return {
    name: "Charge on arrival",
    with: { round: 2, "transport.reserves": true, enemies: [lineAt(ARRIVAL_GAP)] },
    steps: [{ ingress: { toward: ENEMY } }, "disembark", { charge: ENEMY }],
  };
}

function written({ name, setup }: Ride, plays: readonly Play[]): Record<string, unknown> {
  return { title: name, ...setup, plays };
}

/** What `run` reads from the ride's `scenarioText`. */
export function rideScenario(ride: Ride, plays: readonly Play[]): Promise<Scenario> {
  return resolveScenario([warhammer], written(ride, plays), ride.name);
}

/** A ride as a scenario file. */
export function scenarioText(ride: Ride, plays: readonly Play[]): string {
  const document = new Document(written(ride, plays), { aliasDuplicateObjects: false });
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
