import type { Shape } from "../../../core/geometry/shape.ts";
import type { Aim } from "../../../core/placement/aim.ts";
import type { Board, Piece, Zone } from "../../../core/placement/ground.ts";
import { SetUp } from "../../../core/placement/set-up.ts";
import type { Spot } from "../../../core/placement/spot.ts";
import { JUST_BEYOND } from "../editions.ts";
import { barredOnArrival } from "./arrival.ts";
import type { Battle } from "./battle.ts";
import { mourn } from "./casualties.ts";
import { around, shapeOfGroups } from "./field.ts";
import { goalKey, nextGoal } from "./goals.ts";
import type { Layout } from "./layout.ts";
import { aimOf, dealt, facingsFor, leadFirst } from "./lining-up.ts";
import type { Unit } from "./unit.ts";

/** A base too wide for the set-up distance goes within this of the hull. */
const OVERSIZE_DISTANCE = 1;

/** A model needs the room nearest the hull more than any of a unit that may stand farther out. */
const NEAR_UNIT_WORTH = 1e8;

const PLAN_WEIGHT = 500;

/** The rules under which some units are set up round a hull. */
export interface Exit {
  /** Which enemies a model may stand engaged with, if it has nowhere else. */
  readonly engaging: "none" | "the transport's" | "any";
  /** Whether they must stand as close to the hull as they fit. */
  readonly hugsHull: boolean;
  /** Whether the limits on a transport that has just arrived bind them too. */
  readonly limitedByArrival: boolean;
}

export interface Rider {
  readonly unit: Unit;
  readonly distance: number;
}

interface Outcome {
  /** One for each rider. Those with no room are dead in it. */
  readonly layouts: readonly Layout[];
  /** Whether one of those could have stood, if it might have been engaged. */
  readonly diedOfEngagement: boolean;
}

function boardFor(battle: Battle, transport: Unit, exit: Exit, inTheWay: readonly Layout[]): Board {
  const { field, edition } = battle;
  const gaps = battle.enemyGaps(transport);
  const mayEngage = (enemy: number): boolean =>
    exit.engaging !== "the transport's" || battle.isInEngagementRange(gaps[enemy]);
  const ranges = (allowed: boolean): Shape =>
    around(
      shapeOfGroups(field.enemies.filter((_, i) => mayEngage(i) === allowed)),
      edition.engagementRange + JUST_BEYOND,
    );
  const barred = exit.limitedByArrival ? barredOnArrival(battle, transport) : [];
  return {
    table: battle.setup.table,
    obstacles: [...inTheWay.flatMap(({ shape }) => shape), ...ranges(false), ...barred, ...field.solid],
    lastResort: ranges(true),
    coherency: edition.coherency,
  };
}

/** A plan for setting up some units together, made for everyone aboard before any dice are rolled. */
export class GettingOut {
  private readonly board: Board;
  /** Whether engagement range was closed to them. */
  private readonly isStrict: boolean;
  private readonly search: SetUp;
  /** Whose model each piece is. */
  private readonly seats: { readonly rider: number; readonly model: number }[] = [];

  constructor(battle: Battle, transport: Unit, riders: readonly Rider[], exit: Exit, inTheWay: readonly Layout[]) {
    const hull = transport.layout.spotOf(0);
    const distances = [...new Set(riders.map(({ distance }) => distance))].sort((a, b) => a - b);
    const zones = distances.map((distance): Zone => ({ hull: hull.shape, distance, oversize: OVERSIZE_DISTANCE }));
    const pieces = riders.flatMap(({ unit, distance }, rider) => {
      const aim: Aim = { ...aimOf(battle, unit, hull), hug: exit.hugsHull ? hull.shape : undefined };
      const zone = zones[distances.indexOf(distance)];
      const { models } = unit;
      return leadFirst(unit, exit.hugsHull).map((model): Piece & { zone: Zone } => {
        const { footprint, worth } = models[model];
        const priority = distance < distances[distances.length - 1] ? NEAR_UNIT_WORTH : 0;
        this.seats.push({ rider, model });
        return {
          footprint,
          unit: rider,
          facings: facingsFor(footprint, aim, hull),
          worth: worth + priority,
          aim,
          zone,
        };
      });
    });
    this.board = boardFor(battle, transport, exit, inTheWay);
    this.isStrict = exit.engaging === "none";
    this.search = new SetUp(this.board, pieces, !this.isStrict);
  }

  fitsEveryone(): boolean {
    return this.search.fitsEveryone();
  }

  /** Where each rider's survivors stand. */
  outcome(battle: Battle, riders: readonly Rider[]): Outcome {
    const keys: unknown[] = ["standing", this];
    for (const { unit } of riders) keys.push(unit.layout);
    return battle.memory.recall(keys, () => {
      const alive = this.seats.map(({ rider, model }) => riders[rider].unit.layout.places[model] !== "dead");
      const spots = riders.map((): (Spot | undefined)[] => []);
      const found = this.search.spots(alive);
      found.forEach((spot, i) => {
        spots[this.seats[i].rider][this.seats[i].model] = spot;
      });
      return {
        layouts: riders.map(({ unit }, rider) => battle.layoutFor(unit, dealt(unit, spots[rider]))),
        diedOfEngagement: this.isStrict && battle.edition.wreck.wasAmended && this.search.hasLastResort(alive, found),
      };
    });
  }

  /** Sets the survivors up, and destroys those who have no room. */
  place(battle: Battle, transport: Unit, riders: readonly Rider[]): void {
    const { layouts } = this.outcome(battle, riders);
    const { marks, narrator } = battle;
    const lostBefore = battle.losses.noRoom;
    riders.forEach(({ unit, distance }, i) => {
      const layout = layouts[i];
      if (unit.size > 0)
        narrator?.say(
          `${unit.name}: ${layout.living.length} of ${unit.size} set up within ${distance}" of ${transport.name}.`,
        );
      for (const model of unit.layout.living) if (layout.places[model] === "dead") mourn(battle, unit, model, "noRoom");
      unit.layout = layout;
      unit.carrier = undefined;
    });
    if (!marks) return;
    const distance = Math.max(...riders.map((rider) => rider.distance));
    const shape = around(transport.layout.shape, distance);
    marks.setUpZone = { name: transport.name, detail: `Wholly within ${distance}"`, shape };
    if (battle.losses.noRoom > lostBefore)
      marks.blocked = [
        ...this.board.obstacles,
        ...(this.isStrict ? this.board.lastResort : []),
        ...layouts.flatMap((each) => each.shape),
      ];
  }
}

export function planExit(battle: Battle, transport: Unit, riders: readonly Rider[], exit: Exit): GettingOut {
  const reach = Math.max(...riders.map(({ distance }) => distance));
  const inTheWay = [transport.layout];
  for (const { layout, isOnTable } of battle.units) {
    // A base too wide for the zone sticks out of it, so look a good way beyond.
    if (isOnTable && layout !== transport.layout && battle.gap(transport.layout, layout) < reach + 8)
      inTheWay.push(layout);
  }
  const keys: unknown[] = ["exit", battle.step, battle.field, exit.engaging, exit.hugsHull, exit.limitedByArrival];
  for (const { unit, distance } of riders) keys.push(unit.layout, distance, goalKey(battle, nextGoal(battle, unit)));
  for (const layout of inTheWay) keys.push(layout);
  return battle.exits.recall(keys, () => new GettingOut(battle, transport, riders, exit, inTheWay), PLAN_WEIGHT);
}

/** Those of the units that fit whole within the distance, together. Where not all do, the first listed go first. */
export function thoseWhoFit(
  battle: Battle,
  transport: Unit,
  units: readonly Unit[],
  distance: number,
  exit: Exit,
): Rider[] {
  const allFit = (riders: readonly Rider[]): boolean => planExit(battle, transport, riders, exit).fitsEveryone();
  const everyone = units.map((unit) => ({ unit, distance }));
  if (units.length === 0 || allFit(everyone)) return everyone;
  const fitting: Rider[] = [];
  if (units.length > 1) for (const rider of everyone) if (allFit([...fitting, rider])) fitting.push(rider);
  return fitting;
}
