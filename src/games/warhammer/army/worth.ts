import { sum } from "simple-statistics";
import type { Ride } from "./rides.ts";
import type { Kills, Scorecard } from "./scorecard.ts";
import { STANDARD_TARGETS } from "./standards.ts";

/** How far off the unit's target starts, in inches. */
export const DISTANCE: number = 30;
/** The turns whose kills are counted. */
export const TURNS: number = 3;
/** Dear things draw more fire: one attack each round for so many points. */
export const POINTS_PER_ATTACK: number = 400;
/** The enemy has the first turn half of the time. */
const OPENING_FIRE = 0.5;
const MEAN_ADVANCE = 3.5;
/** An arrival is more than this far from the enemy. */
const ARRIVAL_GAP = 8;

export type Role = "charge" | "guns";

/** What a transport does for one unit, in points, by the sums in docs/army-lists.md. */
export interface Worth {
  /** How the unit does best from the transport. */
  readonly role: Role;
  /** What it kills in a turn in that role, as a mean over the standard targets. */
  readonly strike: number;
  /** The longer threat range in that role, and the longer move before it. */
  readonly inches: number;
  /** The passengers' points saved from one attack. */
  readonly saved: number;
  /** How the unit does best with no transport. */
  readonly otherwise: "on foot" | "from reserves";
  /** Over that. It may be negative. */
  readonly gain: number;
  /** What the transport's own guns kill while it lasts. */
  readonly ownGuns: number;
}

/** One way of getting to the enemy. */
interface Journey {
  readonly role: Role;
  /** Before the unit strikes. */
  readonly turns: number;
  /** Of fire taken by then. */
  readonly rounds: number;
  /** The share of its points that each kills. */
  readonly loss: number;
  readonly isArrival?: boolean;
}

/** A unit that charges shoots first. */
export function killed({ points, shooting, melee }: Kills, role: Role): number {
  return Math.min(points, (shooting?.points ?? 0) + (role === "charge" ? (melee?.points ?? 0) : 0));
}

function strikeOf({ kills }: Scorecard, role: Role): number {
  return sum(kills.map((each) => killed(each, role))) / STANDARD_TARGETS.length;
}

type Ranges = Pick<Scorecard, "charge" | "guns">;

function rangeIn({ charge, guns }: Ranges, role: Role): number | undefined {
  return role === "charge" ? charge?.half.gap : guns?.gap;
}

function marches(ranges: Ranges, move: number, loss: number): Journey[] {
  return (["charge", "guns"] as const).map((role) => {
    const turns = Math.max(0, DISTANCE - (rangeIn(ranges, role) ?? 0)) / (move + MEAN_ADVANCE);
    return { role, turns, rounds: OPENING_FIRE + turns, loss };
  });
}

/** A failed charge costs a turn, in the open. */
function arrivals(round: number, chance: number, { onFoot }: Scorecard, loss: number): Journey[] {
  const canShoot = (onFoot.guns?.gap ?? 0) - onFoot.move > ARRIVAL_GAP;
  return [chance, Number(canShoot)].map((strikes, i) => ({
    role: i === 0 ? "charge" : "guns",
    turns: round - strikes,
    rounds: 1 - strikes,
    loss,
    isArrival: true,
  }));
}

/** The share that is lost in a round by something that costs so many points, if one attack takes `share`. */
function inARound(share: number, points: number): number {
  const [attacks, each] = [points / POINTS_PER_ATTACK, Math.min(1, share)];
  // A part of an attack is the chance of a whole one.
  return 1 - (1 - each) ** Math.floor(attacks) * (1 - (attacks % 1) * each);
}

export function worthOf(card: Scorecard, { points, transportPoints }: Pick<Ride, "points" | "transportPoints">): Worth {
  const { onFoot, fromReserves, transportMove, landsFrom, wrecked } = card;
  const exposed = inARound(card.lostOnFoot / (points || 1), points);
  const aboard = inARound(card.lostAboard / (points || 1), points + transportPoints);
  const scoreOf = ({ role, turns, rounds, loss }: Journey): number =>
    (1 - loss) ** rounds * (points + strikeOf(card, role) * Math.max(0, TURNS - turns));
  const best = (journeys: readonly Journey[]): Journey => journeys.reduce((a, b) => (scoreOf(b) > scoreOf(a) ? b : a));
  const alone = best([
    ...marches(onFoot, onFoot.move, exposed),
    ...(fromReserves.deepStrike ? arrivals(2, fromReserves.charge, card, exposed) : []),
  ]);
  const riding = best([
    ...(transportMove > 0 ? marches(card, transportMove, aboard) : marches(card, onFoot.move, exposed)),
    ...(landsFrom ? arrivals(landsFrom, card.chargeOnArrival ?? 0, card, exposed) : []),
  ]);
  const lasts = (rounds: number, cargo: number): number => (1 - inARound(wrecked, transportPoints + cargo)) ** rounds;
  const volley = sum(card.kills.map(({ transportGuns }) => transportGuns?.points ?? 0)) / STANDARD_TARGETS.length;
  const { role } = riding;
  const further = (rangeIn(card, role) ?? 0) - (rangeIn(onFoot, role) ?? 0);
  return {
    role,
    strike: strikeOf(card, role),
    inches: further + Math.max(0, transportMove - onFoot.move),
    saved: card.lostOnFoot - card.lostAboard,
    otherwise: alone.isArrival ? "from reserves" : "on foot",
    // A wreck on the way leaves the unit to walk the rest.
    gain: Math.round((scoreOf(riding) - scoreOf(alone)) * (riding.isArrival ? 1 : lasts(riding.rounds / 2, points))),
    ownGuns: Math.round(volley * sum(Array.from({ length: TURNS }, (_, turn) => lasts(OPENING_FIRE + turn, 0)))),
  };
}
