import { isOnTable, isWithin, overlaps, TOLERANCE } from "../../core/geometry/distance.ts";
import { distanceToShape } from "../../core/geometry/point-distance.ts";
import { boxAround, degreesOf, disc, type Shape } from "../../core/geometry/shape.ts";
import { hullOf } from "../../core/placement/hull.ts";
import { JUST_BEYOND } from "../../games/warhammer/editions.ts";
import { chooseChargeMove } from "../../games/warhammer/policy/charges.ts";
import { DISEMBARK_DISTANCE, paceOf } from "../../games/warhammer/policy/moves.ts";
import { declareCharge } from "../../games/warhammer/rules/charge.ts";
import { CHARGE_RANGE, chargeDistance, chargeMarch } from "../../games/warhammer/space/charge-reach.ts";
import { gapOf, isEngaged, shapeOfAll } from "../../games/warhammer/space/distances.ts";
import type { March } from "../../games/warhammer/space/march.ts";
import { surroundingsOf } from "../../games/warhammer/space/surroundings.ts";
import type { Battle } from "../../games/warhammer/state/battle.ts";
import { type Layout, offTheTable } from "../../games/warhammer/state/layout.ts";
import { ENEMY } from "../../games/warhammer/state/roster.ts";
import type { Unit } from "../../games/warhammer/state/unit.ts";
import { imagine } from "../../games/warhammer/tactics/orders.ts";
import { type Arc, chargeRound, ringRound } from "../../games/warhammer/tactics/wrap.ts";

/** So many of the nearest enemy units take part. */
const MOST_UNITS = 5;
/** Inches between the places at which the ground round the hull is tried. */
const GRID = 0.5;
/** Ground near enough to get out on by choice counts this many times over. */
const NEAR_WORTH = 3;
/** Ground in engagement range keeps this share of its worth, so that covering it with a base is worth a little more. */
const ENGAGED_WORTH = 0.2;
/** The share of the coherency distance that a ring leaves between its bases. */
const SPREAD = 0.85;

interface Foothold {
  readonly x: number;
  readonly y: number;
  readonly worth: number;
}

export function zoneOf({ edition: { wreck } }: Battle): number {
  return (wreck.second ?? wreck.first).distance;
}

function withLayout(battle: Battle, { id }: Unit, layout: Layout): Battle {
  const after = battle.copy();
  after.units[id].layout = layout;
  return after;
}

/** Moves the enemy's units, one after another, to leave a transport's passengers the least ground to stand on. */
export class WrapSearch {
  /** As the enemy's Movement phase begins. */
  private readonly start: Battle;
  private readonly transport: Unit;
  /** Of the passengers' smallest base. */
  private readonly radius: number;
  private readonly footholds: readonly Foothold[];
  /** The farthest first: they can reach only the near side, and the nearer ones then go round. */
  private readonly wrappers: readonly number[];
  private readonly moved: Battle;

  constructor(start: Battle, transport: Unit) {
    const bases = start.passengersOf(transport).flatMap(({ roster }) => roster.kinds);
    this.start = start;
    this.transport = transport;
    this.radius = Math.min(...bases.map(({ footprint }) => hullOf(footprint).inner));
    this.footholds = this.footholdsRound();
    const gapFrom = (unit: Unit): number =>
      gapOf((unit.isAboard ? start.units[unit.transport] : unit).layout, transport.layout) -
      (unit.isAboard ? DISEMBARK_DISTANCE : 0) -
      paceOf(unit.roster);
    this.wrappers = start.units
      .filter((unit) => WrapSearch.canMove(unit) && !isEngaged(start, unit) && gapFrom(unit) <= CHARGE_RANGE)
      .sort((a, b) => gapFrom(a) - gapFrom(b))
      .slice(0, MOST_UNITS)
      .reverse()
      .map(({ id }) => id);
    this.moved = this.wrappers.reduce((battle, id) => this.move(battle, id), start);
  }

  static canMove(unit: Unit): boolean {
    const { roster } = unit;
    return roster.side === ENEMY && !roster.isObstacle && paceOf(roster) > 0 && !unit.has("aircraft");
  }

  /** The table after the enemy's Normal moves and, with a roll, the charges that it allows. */
  wrapOn(roll: number | undefined): Battle {
    const charged = roll ? this.wrappers.reduce((battle, id) => this.charge(battle, id, roll), this.moved) : this.moved;
    return this.wrappers.reduce((battle, id) => this.withoutIdler(battle, id), charged);
  }

  /** The share of the passengers' ground that has been taken from them since the start. */
  shareTaken(battle: Battle): number {
    return 1 - this.groundLeft(battle) / (this.groundLeft(this.start) || 1);
  }

  private footholdsRound(): Foothold[] {
    const { start, transport, radius } = this;
    const { table, solid } = start.field;
    const hull = transport.layout.shape;
    // A base too wide for the zone still has the ground beside the hull.
    const zone = Math.max(zoneOf(start), 2 * radius + 1);
    const { left, right, bottom, top } = boxAround(hull, zone);
    const friends = start.units.filter(({ roster }) => roster.side !== ENEMY).map(({ layout }) => layout);
    const taken = [...solid, ...shapeOfAll(friends)];
    const footholds: Foothold[] = [];
    for (let y = bottom; y <= top; y += GRID) {
      for (let x = left; x <= right; x += GRID) {
        const [base, farEdge] = [[disc(x, y, radius)], distanceToShape(hull, x, y) + radius];
        if (farEdge > zone || !isOnTable(base, table) || overlaps(base, taken)) continue;
        footholds.push({ x, y, worth: farEdge <= DISEMBARK_DISTANCE ? NEAR_WORTH : 1 });
      }
    }
    return footholds;
  }

  private groundOf(battle: Battle): Foothold[] {
    const range = battle.edition.engagementRange;
    const reach = zoneOf(battle) + 2 * this.radius + range + 1;
    const enemy: Shape = shapeOfAll(battle.enemiesOf(this.transport).map(({ layout }) => layout)).filter((part) =>
      isWithin([part], this.transport.layout.shape, reach),
    );
    return this.footholds.map(({ x, y, worth }) => {
      const gap = distanceToShape(enemy, x, y) - this.radius;
      return { x, y, worth: gap > range ? worth : gap > 0 ? worth * ENGAGED_WORTH : 0 };
    });
  }

  private groundLeft(battle: Battle): number {
    return this.groundOf(battle).reduce((sum, { worth }) => sum + worth, 0);
  }

  /** Of tables that are level, the first. */
  private tightest(battles: readonly Battle[]): Battle {
    const left = battles.map((battle) => this.groundLeft(battle));
    return battles[left.findIndex((ground) => ground < Math.min(...left) + TOLERANCE)];
  }

  /** As much of a ring as a unit can keep coherent: on its own side of the hull, and where most ground is left. */
  private arcsFor(battle: Battle, unit: Unit, gap: number): Arc[] {
    const { layout, size, roster } = unit;
    const hull = this.transport.layout.spotOf(0);
    const { inner, outer } = hullOf(this.transport.roster.models[0].footprint);
    const width = 2 * hullOf(roster.models[0].footprint).outer;
    const round = Math.PI * (inner + outer + 2 * gap + width);
    const arcAt = (space: number): number => Math.min(360, (360 * (size - 1) * (width + space)) / round);
    const bearingOf = (places: readonly Foothold[]): number =>
      degreesOf(
        places.reduce((sum, { x, worth }) => sum + worth * (x - hull.x), 0),
        places.reduce((sum, { y, worth }) => sum + worth * (y - hull.y), 0),
      );
    const own = bearingOf(layout.present.map((model) => ({ ...layout.spotOf(model), worth: 1 })));
    const wide = arcAt(SPREAD * battle.edition.coherency.link);
    const others = withLayout(battle, unit, offTheTable(roster));
    return [
      { bearing: own, arc: wide },
      // A unit that cannot get all the way round, or may not stretch so far, keeps closer together.
      { bearing: own, arc: 0.65 * wide },
      { bearing: bearingOf(this.groundOf(others)), arc: wide },
    ];
  }

  private friendsOf({ units }: Battle, unit: Unit): Layout[] {
    return units.flatMap((other) =>
      other !== unit && other.roster.side === ENEMY && other.isOnTable ? [other.layout] : [],
    );
  }

  private move(before: Battle, id: number): Battle {
    const order = { unit: id, goal: { unit: this.transport.id, away: false }, charges: this.transport.id };
    const battle = before.units[id].isAboard ? imagine(before, [{ ...order, verb: "disembark" }]) : before;
    const straight = battle && imagine(battle, [{ ...order, verb: "move" }]);
    if (!battle || !straight) return before;
    const unit = battle.units[id];
    const hull = this.transport.layout;
    const gap = battle.edition.engagementRange + 2 * JUST_BEYOND;
    const march: March = {
      surroundings: surroundingsOf(battle, unit, paceOf(unit.roster)),
      from: unit.layout,
      friends: this.friendsOf(battle, unit),
      aim: { toward: hull.shape },
      gaitOf: () => "normal",
      allowance: ({ profile }) => profile.move ?? 0,
    };
    const isNear = gapOf(straight.units[id].layout, hull) < zoneOf(battle);
    const rings = (isNear ? this.arcsFor(battle, unit, gap) : []).flatMap(
      (arc) => ringRound(march, hull, gap, arc) ?? [],
    );
    return this.tightest([straight, ...rings.map((layout) => withLayout(straight, unit, layout))]);
  }

  private charge(battle: Battle, id: number, roll: number): Battle {
    const unit = battle.units[id];
    const plan = declareCharge(battle, unit, [battle.units[this.transport.id]], 0);
    if (typeof plan === "string" || plan.needed > roll) return battle;
    const { surroundings, targets, bonus } = plan.errand;
    const distance = chargeDistance(battle.field, roll, bonus);
    const march = chargeMarch(surroundings, targets, distance, unit.layout, this.friendsOf(battle, unit));
    const rings = this.arcsFor(battle, unit, 1).flatMap((arc) => chargeRound(march, targets[0], arc) ?? []);
    const charges = [chooseChargeMove(battle, unit, plan, roll), ...rings].map((layout) => {
      const after = withLayout(battle, unit, layout);
      after.units[id].turn.charged = true;
      return after;
    });
    return this.tightest([battle, ...charges]);
  }

  /** A unit whose move takes no ground is put back, unless another now stands there. */
  private withoutIdler(battle: Battle, id: number): Battle {
    const [unit, { layout, transport }] = [battle.units[id], this.start.units[id]];
    if (overlaps(layout.shape, shapeOfAll(this.friendsOf(battle, unit)))) return battle;
    const back = withLayout(battle, unit, layout);
    back.units[id].transport = transport;
    return this.tightest([back, battle]);
  }
}
