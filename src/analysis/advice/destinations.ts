import { gapBetween } from "../../core/geometry/distance.ts";
import { centreOf, type Point } from "../../core/geometry/shape.ts";
import type { Standing } from "../../core/placement/spot.ts";
import { best } from "../../games/warhammer/policy/best.ts";
import type { Goal as Destination } from "../../games/warhammer/policy/intent.ts";
import { paceOf } from "../../games/warhammer/policy/moves.ts";
import { rangeOf } from "../../games/warhammer/policy/shooting.ts";
import type { Cast } from "../../games/warhammer/script/cast.ts";
import { gapOf, shapeOfAll } from "../../games/warhammer/space/distances.ts";
import { ontoPoint } from "../../games/warhammer/space/heading.ts";
import { sightingAt } from "../../games/warhammer/space/sight.ts";
import type { Battle } from "../../games/warhammer/state/battle.ts";
import type { Unit } from "../../games/warhammer/state/unit.ts";
import { targetsWithin } from "../../games/warhammer/tactics/ideas.ts";
import { imagine } from "../../games/warhammer/tactics/orders.ts";
import { clarityOf } from "../../games/warhammer/tactics/stations.ts";
import type { Document } from "../../scenario/document.ts";
import type { Goal } from "./goals.ts";
import { inchesBetween, placeOf } from "./places.ts";
import { firingSpots, type Spot, spotsAround, tellingSpots } from "./spots.ts";

const MOST_SPOTS = { hull: 11, advancing: 3, onFoot: 4 };
const MOST_OBJECTIVES = 3;
/** How far a spot is nudged, and how near to it a move must end to count as getting there. */
export const NUDGE: number = 1;

/** Somewhere to go: as a step writes it, as the engine knows it, and in words. */
export interface Place {
  readonly written: Document;
  readonly goal: Destination;
  readonly facing?: number;
  readonly words: string;
  /** What makes two places the same idea. */
  readonly idea: string;
  readonly enemy?: Unit;
  readonly spot?: Spot;
}

/** Finds the few places that are worth sending a unit to. */
export class Destinations {
  private readonly cast: Cast;
  private readonly goal: Goal;
  private readonly spots = new Map<string, Place[]>();

  constructor(cast: Cast, goal: Goal) {
    this.cast = cast;
    this.goal = goal;
  }

  private toward(enemy: Unit): Place {
    const { name, id } = enemy;
    return { written: { toward: name }, goal: { unit: id, away: false }, words: `toward ${name}`, idea: name, enemy };
  }

  enemies(battle: Battle, unit: Unit): Place[] {
    const all = battle.enemiesOf(unit);
    if (!unit.isOnTable) return all.slice(0, 6).map((enemy) => this.toward(enemy));
    const nearest = all.sort((a, b) => gapOf(a.layout, unit.layout) - gapOf(b.layout, unit.layout));
    const targets = this.goal === "charge" ? nearest.slice(0, 6) : targetsWithin(battle, unit, Infinity);
    return targets.map((enemy) => this.toward(enemy));
  }

  objectives(unit: Unit, distance: number): Place[] {
    const { field, setup } = this.cast;
    const gaps = field.objectives.map((objective) => (unit.isOnTable ? gapBetween(unit.layout.shape, objective) : 0));
    return [...gaps.keys()]
      .filter((index) => this.goal !== "charge" && gaps[index] <= distance)
      .sort((a, b) => gaps[a] - gaps[b])
      .slice(0, MOST_OBJECTIVES)
      .map((index) => {
        const { name } = setup.objectives[index];
        return {
          written: { toward: name },
          goal: this.cast.goalOf({ list: "objectives", index }, false),
          words: `toward ${name}`,
          idea: name,
        };
      });
  }

  atPoint(at: Point, facing: number | undefined, words: string, idea: string): Place {
    return { written: { to: at, facing }, goal: ontoPoint(...at), facing, words, idea };
  }

  /** Spots that are safe, or safe for how far forward they are. */
  shelters(battle: Battle, unit: Unit, verb: "move" | "advance"): Place[] {
    const key = `${unit.id} ${verb}`;
    if (this.goal === "charge" || this.spots.has(key)) return this.spots.get(key) ?? [];
    const pace = paceOf(unit.roster);
    const from = centreOf(unit.layout.box);
    const distanceTo = ({ at }: Spot): number => Math.hypot(at[0] - from[0], at[1] - from[1]);
    // An Advance is planned on a middling roll.
    const spots = spotsAround(battle, unit, verb === "move" ? pace : pace + 3).filter(
      (spot) => distanceTo(spot) > (verb === "move" ? 1 : pace),
    );
    const canReach = ({ at, facing }: Spot): boolean => {
      const end = imagine(battle, [{ verb, unit: unit.id, goal: ontoPoint(...at), facing }])?.units[unit.id].layout;
      return (
        end?.present.some(
          (model) => Math.hypot(end.spotOf(model).x - at[0], end.spotOf(model).y - at[1]) < NUDGE / 2,
        ) ?? false
      );
    };
    const most = verb === "advance" ? MOST_SPOTS.advancing : unit.roster.hold ? MOST_SPOTS.hull : MOST_SPOTS.onFoot;
    const gapNow = gapBetween(unit.layout.shape, shapeOfAll(battle.enemiesOf(unit).map(({ layout }) => layout)));
    const places = tellingSpots(battle, spots, most, canReach).map((spot) => {
      const where = placeOf(this.cast, spot, gapNow);
      const words = unit.roster.hold ? `${inchesBetween(from, spot.at)} ${where}` : where;
      return {
        ...this.atPoint(spot.at, spot.facing, words, where.replace(/ to \[.*|^onto |^out of sight on /g, "")),
        spot,
      };
    });
    this.spots.set(key, places);
    return places;
  }

  /** Spots with a better view of an enemy than going straight at it gives. */
  views(battle: Battle, unit: Unit, { enemy, goal }: Place): Place[] {
    const after = enemy && this.goal !== "charge" && imagine(battle, [{ verb: "move", unit: unit.id, goal }]);
    if (!after || rangeOf(battle, unit) < 0) return [];
    const { layout, seenFor } = battle.units[enemy.id];
    const clarity = (eye: Standing): number => clarityOf(sightingAt(battle.field, eye, layout, seenFor === 0));
    const straight = after.units[unit.id].layout;
    const known = Math.min(...straight.present.map((model) => clarity(straight.spotOf(model))));
    const spots = known === 2 ? [] : firingSpots(battle, unit, rangeOf(battle, unit), layout);
    const spot = best(spots, clarity) as Standing | undefined;
    if (!spot || clarity(spot) <= known) return [];
    const at: Point = [Math.round(spot.x * 10) / 10, Math.round(spot.y * 10) / 10];
    return [this.atPoint(at, undefined, `into sight of ${enemy.name}`, enemy.name)];
  }
}
