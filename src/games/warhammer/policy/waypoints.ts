import { heading as direction } from "../../../core/geometry/shape.ts";
import type { Layout } from "../state/layout.ts";
import { LEVEL } from "./best.ts";

/** Where a player might send a model, and for a hull which way round. */
export interface Waypoint {
  readonly x: number;
  readonly y: number;
  readonly facing?: number;
}

/** Where a model got to, and how good that is. Lower is better. */
export interface Outcome {
  readonly end: Layout;
  readonly cost: number;
}

/** Inches between the best end so far and the waypoints that are tried round it. */
const STEPS = [2, 1, 0.5, 0.25, 0.1];
const DEGREES_AN_INCH = 12;

/** The best few are each improved on, if they are this far apart. */
const STARTS = 3;
const APART = 2;

/** In a cost, a pip of the roll outweighs any inches. */
export const PIP: number = 1e4;

/** How many ends that looked good for one model are tried with its whole unit. */
const MOST_TRIES = 12;

export function rollOf(cost: number): number {
  return Math.round(cost / PIP);
}

/** Ends that are level to a thousandth of an inch keep their order. */
export function bestFirst(outcomes: readonly Outcome[]): Outcome[] {
  return outcomes.toSorted((a, b) => Math.round(a.cost * 1e3) - Math.round(b.cost * 1e3));
}

/** The rest of a unit can hold its lead back. So the lead's best ends are tried in full, until no other could do better. */
export function confirmed(
  leads: readonly Outcome[],
  inFull: (lead: Outcome) => Outcome | undefined,
): Outcome | undefined {
  let best: Outcome | undefined;
  const tried: Required<Waypoint>[] = [];
  for (const lead of bestFirst(leads)) {
    if (tried.length === MOST_TRIES || (best && rollOf(best.cost) <= rollOf(lead.cost))) break;
    const spot = spotOf(lead);
    const isAlike = ({ x, y, facing }: Required<Waypoint>): boolean =>
      Math.hypot(x - spot.x, y - spot.y, (facing - spot.facing) / DEGREES_AN_INCH) < 0.3;
    if (tried.some(isAlike)) continue;
    tried.push(spot);
    const outcome = inFull(lead);
    if (outcome && (!best || rollOf(outcome.cost) < rollOf(best.cost))) best = outcome;
  }
  return best;
}

export function ringRound({ x, y }: Waypoint, radius: number, count: number, turn: number = 0): Waypoint[] {
  return Array.from({ length: count }, (_, i) => {
    const [dx, dy] = direction((360 * (i + turn)) / count);
    return { x: x + radius * dx, y: y + radius * dy };
  });
}

function spotOf({ end }: Outcome): Required<Waypoint> {
  return end.spotOf(end.present[0]);
}

/**
 * Searches for the best end of one model's move, from some rough ones, by trying waypoints ever closer round the best.
 * `tryOut` is told the end that it is meant to better. The search stops at any that `willDo`, and gives all that it tried.
 */
export function refine(
  rough: readonly Outcome[],
  tryOut: (waypoint: Waypoint, from: Outcome) => Outcome | undefined,
  mayTurn: boolean,
  willDo: (cost: number) => boolean,
): Outcome[] {
  const tried = [...rough];
  const starts: Outcome[] = [];
  for (const outcome of rough.toSorted((a, b) => a.cost - b.cost)) {
    const { x, y } = spotOf(outcome);
    const isNew = starts.every((other) => Math.hypot(spotOf(other).x - x, spotOf(other).y - y) > APART);
    if (isNew && starts.length < STARTS) starts.push(outcome);
  }
  const found: Outcome[] = [];
  for (let best of starts) {
    for (const [round, step] of STEPS.entries()) {
      // After the first steps, only an end that might yet be the best is worth going on with.
      if (willDo(best.cost) || (round > 1 && found.some(({ cost }) => cost < best.cost))) break;
      const { x, y, facing } = spotOf(best);
      const moved = ringRound({ x, y }, step, 6, round / 2).map((each) => (mayTurn ? { ...each, facing } : each));
      const turned = (mayTurn ? [-1, 1] : []).map((way) => ({ x, y, facing: facing + way * step * DEGREES_AN_INCH }));
      for (const waypoint of [...moved, ...turned]) {
        const outcome = tryOut(waypoint, best);
        if (outcome) tried.push(outcome);
        if (outcome && outcome.cost < best.cost - LEVEL) best = outcome;
      }
    }
    found.push(best);
    if (willDo(best.cost)) break;
  }
  return tried;
}
