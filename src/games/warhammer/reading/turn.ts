import type { Path } from "../../../scenario/bad-input.ts";
import { refuse } from "../../../scenario/refusal.ts";
import { isSameUnit, unitsOf } from "../models.ts";
import type { Landmark } from "../play.ts";
import type { Setup, UnitRef, UnitSetup } from "../setup.ts";
import { lookUp, YOURS, yourTransport } from "./lookup.ts";

/** How a step names who takes it. */
export interface Who {
  readonly unit?: string;
  readonly transport?: string;
}

/** What a step's names mean when one side takes it. */
export class Turn {
  readonly setup: Setup;
  readonly isEnemy: boolean;

  constructor(setup: Setup, isEnemy: boolean) {
    this.setup = setup;
    this.isEnemy = isEnemy;
  }

  get other(): Turn {
    return new Turn(this.setup, !this.isEnemy);
  }

  /** Every unit of this side. */
  get units(): UnitRef[] {
    return unitsOf(this.setup, this.isEnemy ? ["enemies"] : YOURS).map(({ list, index }) => ({ list, index }));
  }

  /** Those that a step with no `unit` is for. */
  get usual(): UnitRef[] {
    return this.units.filter((ref) => (this.isEnemy ? !this.at(ref).isObstacle : ref.list === "passengers"));
  }

  at({ list, index }: UnitRef): UnitSetup {
    return this.setup[list][index];
  }

  /** A unit of this side, obstacles included. */
  named(name: string, path: Path): UnitRef {
    if (this.isEnemy) return lookUp(this.setup, ["enemies"], name, path);
    return lookUp(this.setup, ["transports", "passengers"], name, path, ["friends"]);
  }

  /** A unit of this side that is more than an obstacle. */
  full(name: string, path: Path, to: string): UnitRef {
    const ref = this.named(name, path);
    const { name: own, isObstacle } = this.at(ref);
    return isObstacle ? refuse(path, `${own} needs "toughness" to ${to}. With none it is an obstacle.`) : ref;
  }

  /** This side's transport with the name, or else its first. */
  transport(name: string | undefined, path: Path): UnitRef {
    if (name === undefined) {
      if (!this.isEnemy) return yourTransport(this.setup, name, path);
      const first = this.units.find((ref) => this.at(ref).hold);
      return first ?? refuse(path, 'This needs an enemy transport, with "capacity", and there is none.');
    }
    const ref = this.isEnemy
      ? this.full(name, path, "be a transport")
      : lookUp(this.setup, ["transports"], name, path, ["friends"]);
    return this.at(ref).hold
      ? ref
      : refuse(path, `${this.at(ref).name} needs "capacity" and "toughness" to be a transport.`);
  }

  /** The unit that a step names as its `unit` or its `transport`, if any. */
  actor({ unit, transport }: Who): UnitRef | undefined {
    const vehicle = transport === undefined ? undefined : this.transport(transport, ["transport"]);
    const named = unit === undefined ? undefined : this.full(unit, ["unit"], "take a step");
    if (vehicle && named && this.at(named).hold && !isSameUnit(named, vehicle)) {
      refuse(["unit"], '"unit" and "transport" name different transports.');
    }
    return named ?? vehicle;
  }

  /** The same, for a step that needs somebody to take it. */
  someActor(who: Who): UnitRef | undefined {
    const actor = this.actor(who);
    if (actor || this.usual.length > 0) return actor;
    const all = this.isEnemy ? 'the enemy units that have "toughness"' : "the passengers";
    refuse([], `With no "unit", this step is for ${all}, and there are none.`);
  }

  /** A step may leave out which unit of this side it is about when there is just one. */
  only(key: string): UnitRef {
    const [first, second] = this.units;
    if (!first) refuse([], "This step needs an enemy, and there is none.");
    return second
      ? refuse([], `This needs "${key}", to say which ${this.isEnemy ? "enemy" : "unit of yours"}.`)
      : first;
  }

  landmark(name: string, path: Path): Landmark {
    return this.isEnemy
      ? lookUp(this.setup, [...YOURS, "objectives"], name, path, ["enemies"])
      : lookUp(this.setup, ["enemies", "transports", "objectives"], name, path, ["passengers", "friends"]);
  }
}
