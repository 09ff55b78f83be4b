import { gapBetween } from "../../../core/geometry/distance.ts";
import { degreesOf, disc } from "../../../core/geometry/shape.ts";
import { listOf } from "../../../core/memo.ts";
import { wayLeft } from "../../../core/placement/drive.ts";
import { JUST_BEYOND } from "../editions.ts";
import { gapOf, isWithinOf } from "../space/distances.ts";
import {
  allFit,
  DISEMBARK_DISTANCE,
  type Exit,
  exitOf,
  type Leaver,
  leaverOf,
  placementOf,
} from "../space/getting-out.ts";
import { aimOf, type Heading } from "../space/heading.ts";
import { leadFirst } from "../space/lining-up.ts";
import { driveOf, type March, marchEnd, marchEnds } from "../space/march.ts";
import { type Health, healthOf } from "../state/health.ts";
import type { Layout } from "../state/layout.ts";
import { approach, chargeCost, rollInTheOpen, walkLeft } from "./approach.ts";
import { best } from "./best.ts";
import { bestFirst, confirmed, type Outcome, refine, ringRound, rollOf, type Waypoint } from "./waypoints.ts";

/** Passengers who lose less than this to what is in their way are not hindered. */
const HINDRANCE = 0.05;

/** How many directions and facings are tried for a hull whose passengers are hindered. */
const DIRECTIONS = 32;
const FACINGS = 9;

/** What a move is for. */
export interface Sequel {
  /** Who the unit then charges, or its passengers do. */
  readonly targets: readonly Layout[] | undefined;
  readonly boards: boolean;
  /** The passengers who then get out, and where they are making for. */
  readonly unloading: Health | undefined;
  readonly theirHeading: Heading | undefined;
}

/** The best end of a lone hull's move for going on toward its heading. */
function driveOn(march: March): Layout | undefined {
  const ends = marchEnds(march);
  if (march.aim.awayFrom || ends.length < 2) return ends[0];
  const journey = driveOf(march);
  // Within the hull's own length the way left says little, and the straight gap decides.
  const { box } = march.from;
  const slack = Math.max(box.right - box.left, box.top - box.bottom) / 2;
  return ends.find((end) => {
    const most = Math.min(1000, wayLeft(journey, end.spotOf(0))) - slack;
    return !ends.some((other) => other !== end && wayLeft(journey, other.spotOf(0), most) <= most);
  });
}

/** How well a hull's passengers would do from each end of its move, judged by their lead. */
class Unloading {
  private readonly march: March;
  private readonly health: Health;
  private readonly lead: Health;
  private readonly heading: Heading;
  /** If they are making for an enemy, they are taken to charge it. */
  private readonly targets: readonly Layout[] | undefined;
  /** How far they move between getting out and charging. */
  private readonly pace: number;

  constructor(march: March, health: Health, heading: Heading, targets: Sequel["targets"]) {
    const [first] = leadFirst(health, false);
    const enemy = march.surroundings.enemies.find(({ shape }) => shape === heading.shape);
    this.march = march;
    this.health = health;
    this.lead = healthOf(
      health.roster,
      health.wounds.map((left, i) => (i === first ? left : 0)),
    );
    this.heading = heading;
    this.targets = targets ?? (enemy && listOf(enemy));
    this.pace = targets ? 0 : (health.roster.models[first].profile.move ?? 0);
  }

  /** The best of some ends at which there is room for them all. With `mayRoam`, others are tried if those are poor. */
  best(ends: readonly Layout[], mayRoam: boolean): Layout | undefined {
    if (ends.length === 0 || (ends.length === 1 && !mayRoam)) return ends[0];
    const known = ends.map((end) => ({ end, cost: this.costOf(end) }));
    const usual = confirmed(known, (outcome) => this.withEveryone(outcome));
    if (!mayRoam || (usual && !this.isHindered(ends[0], usual))) return (usual ?? bestFirst(known)[0]).end;
    const other = confirmed(this.roam(known), (outcome) => this.withEveryone(outcome));
    return (bestFirst([usual ?? [], other ?? []].flat())[0] ?? bestFirst(known)[0]).end;
  }

  private withEveryone({ end, cost }: Outcome): Outcome | undefined {
    if (!allFit(this.exitAt(end), this.leaving(this.health))) return undefined;
    return { end, cost: this.targets && rollOf(cost) <= 12 ? this.costOf(end, this.health) : cost };
  }

  private exitAt(hull: Layout): Exit {
    return exitOf(this.march.surroundings, hull, "none", false, undefined, this.march.friends);
  }

  private leaving(who: Health): readonly Leaver[] {
    return listOf(leaverOf(who, DISEMBARK_DISTANCE, this.heading));
  }

  private costOf(hull: Layout, who: Health = this.lead): number {
    const { march, heading, targets, pace } = this;
    const { surroundings, friends, gaitOf } = march;
    const [from] = placementOf(this.exitAt(hull), this.leaving(who), listOf(who)).layouts;
    if (from.present.length === 0) return Number.MAX_VALUE;
    if (!targets) return walkLeft(surroundings, heading, from);
    const aim = aimOf(heading, from);
    const walk: March = { surroundings, from, friends: [...friends, hull], aim, gaitOf, allowance: () => pace };
    return chargeCost(surroundings, targets, (pace > 0 ? approach(walk, heading, targets) : undefined) ?? from);
  }

  /** The roll that they would need if nothing came between the target and a hull at some gap. */
  private rollFrom(gap: number): number {
    return rollInTheOpen(this.march.surroundings, gap - DISEMBARK_DISTANCE - this.pace);
  }

  /** The hull's nearest end is the best unless something is in their way, or a screen has held it off. */
  private isHindered(nearest: Layout, { cost }: Outcome): boolean {
    const { targets, march } = this;
    if (!targets || rollOf(cost) <= this.leastRoll()) return false;
    const { enemies, field } = march.surroundings;
    const isScreen = (enemy: Layout): boolean =>
      enemy !== targets[0] && isWithinOf(nearest, enemy, field.edition.engagementRange + HINDRANCE);
    return rollOf(cost) > this.rollFrom(gapOf(targets[0], nearest)) || enemies.some(isScreen);
  }

  /** No end gives a lower roll than this. */
  private leastRoll(): number {
    const { surroundings, from } = this.march;
    const { x, y, shape } = from.spotOf(0);
    const corners = shape.flatMap(({ xs, ys, radius }) => xs.map((px, i) => Math.hypot(px - x, ys[i] - y) + radius));
    const gap = gapBetween([disc(x, y, Math.max(...corners))], this.heading.shape) - driveOf(this.march).limit;
    const { engagementRange } = surroundings.field.edition;
    return Math.max(this.rollFrom(gap), rollInTheOpen(surroundings, engagementRange + JUST_BEYOND));
  }

  private roam(known: readonly Outcome[]): Outcome[] {
    const { march } = this;
    const { from, facing: fixed } = march;
    const mayTurn = fixed === undefined && from.roster.turns;
    let toBeat = Math.min(...known.map(({ cost }) => rollOf(cost)));
    const outcomeOf = (end: Layout | undefined): Outcome | undefined => {
      if (!end || this.rollFrom(gapBetween(end.shape, this.heading.shape)) > Math.min(12, toBeat)) return undefined;
      const cost = this.costOf(end);
      toBeat = Math.min(toBeat, rollOf(cost));
      return { end, cost };
    };
    const send = ({ x, y, facing = fixed }: Waypoint): Outcome | undefined =>
      outcomeOf(marchEnd({ ...march, facing, aim: { centreOn: [x, y] } }));
    const start = from.spotOf(0);
    const isAhead = ({ x, y }: Waypoint): boolean =>
      gapBetween([disc(x, y, 0)], this.heading.shape) < gapBetween([disc(start.x, start.y, 0)], this.heading.shape);
    const lengthwise = ({ x, y }: Waypoint): Waypoint => ({
      x,
      y,
      facing: mayTurn ? degreesOf(x - start.x, y - start.y) : fixed,
    });
    const facings = Array.from({ length: mayTurn ? FACINGS : 0 }, (_, i) => (180 * i) / FACINGS);
    const rough = [
      ...known,
      ...ringRound(start, driveOf(march).limit, DIRECTIONS).filter(isAhead).map(lengthwise).map(send),
      ...facings.map((facing) => outcomeOf(marchEnd({ ...march, facing }))),
    ].filter((outcome) => outcome !== undefined);
    const least = this.leastRoll();
    return refine(rough, send, mayTurn, (cost) => rollOf(cost) <= least);
  }
}

/** Where a lone hull ends a move: where it, or those who then get out, are best placed for what they do next. */
export function driveEnd(
  march: March,
  heading: Heading,
  { targets, unloading, theirHeading }: Sequel,
): Layout | undefined {
  const passengers = unloading && theirHeading && new Unloading(march, unloading, theirHeading, targets);
  if (passengers && theirHeading === heading) return passengers.best(marchEnds(march), true);
  if (targets && !passengers) return best(marchEnds(march), (end) => -chargeCost(march.surroundings, targets, end));
  const end = driveOn(march);
  if (!end || !passengers || heading.way !== "onto" || march.facing !== undefined) return end;
  // It has been told where to stop, but may still turn there to suit its passengers.
  const turned = marchEnds({ ...march, from: end, most: 0, aim: aimOf(theirHeading, end) });
  return passengers.best([end, ...turned], false);
}
