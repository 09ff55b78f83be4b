import QuickLRU from "quick-lru";
import { Document, visit } from "yaml";
import { type Footprint, MILLIMETRES_PER_INCH } from "../../../core/geometry/footprint.ts";
import { resolveScenario } from "../../../scenario/read.ts";
import type { Scenario } from "../../../scenario/scenario.ts";
import { ownUpdates } from "../datasheets/updates/own.ts";
import { warhammer } from "../game.ts";
import type { Ride, RideSetup } from "./rides.ts";
import { atGap, ENEMY, ENEMY_BASE_MM, type Stance } from "./stances.ts";

/** Just outside engagement range. */
const RING_GAP = 2.01;
/** Bases are spaced along a curve, and the straight line between two is up to 1% shorter. */
const RING_SLACK = 1.012;
/** It puts the enemy where there is room to land in front of them. */
const ARRIVAL_GAP = 12;
/** The nearest to an enemy that a unit may arrive. */
const RESERVES_GAP = 8.01;

export interface Play {
  readonly name: string;
  readonly with?: Readonly<Record<string, unknown>>;
  readonly steps: readonly unknown[];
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

/** From the second round, any transport may arrive. */
export function arrivalPlay(): Play {
  const line = { name: ENEMY, base: `${ENEMY_BASE_MM}mm`, line: { gap: ARRIVAL_GAP, count: 5 } };
  return {
    name: "Charge on arrival",
    with: { round: 2, "transport.reserves": true, enemies: [line] },
    steps: [{ ingress: { toward: ENEMY } }, "disembark", { charge: ENEMY }],
  };
}

/** The unit stands where it would have arrived by itself. */
export function reservesPlay(onFoot: Stance): Play {
  return { name: "From reserves: charge", with: atGap(onFoot, RESERVES_GAP), steps: [{ charge: ENEMY }] };
}

/** What `run` reads from the ride's `scenarioText`. */
export function rideScenario(setup: RideSetup, plays: readonly Play[]): Promise<Scenario> {
  return resolveScenario([warhammer], { ...setup, plays }, "ride");
}

function yamlOf(value: object, comment?: string): string {
  const document = new Document(value, { aliasDuplicateObjects: false });
  if (comment) document.commentBefore = comment;
  visit(document, {
    Pair(_, { key, value }) {
      if (/^(steps|enemies|leaders|wargear|detachment|.*\.at)$/.test(String(key)))
        Object.assign(value as object, { flow: true });
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}

/** Rides have most of their plays in common. */
const playTexts = new QuickLRU<string, string>({ maxSize: 1000 });

function playText(play: Play): string {
  const key = JSON.stringify(play);
  if (!playTexts.has(key)) playTexts.set(key, yamlOf([play]).replace(/^(?=.)/gm, "  "));
  return playTexts.get(key) as string;
}

/** A ride as a scenario file. `sampling` gives the options for the plays that are named, which are not exact. */
export function scenarioText(
  { name, setup }: Pick<Ride, "name" | "setup">,
  plays: readonly Play[],
  sampling?: { readonly plays: readonly string[]; readonly options: string },
): string {
  const updates = ownUpdates();
  const comment = [
    ' Run this with "disembark run FILE --exact". A field written beside a datasheet overrides the data.',
    ...(sampling?.plays.length
      ? [` These plays were rated with "${sampling.options}" instead: ${sampling.plays.join("; ")}.`]
      : []),
  ];
  return `${yamlOf({ title: name, ...setup, ...(updates.length > 0 && { updates }) }, comment.join("\n"))}plays:\n${plays.map(playText).join("")}`;
}
