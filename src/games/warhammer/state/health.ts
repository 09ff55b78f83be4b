import { interned, listOf } from "../../../core/memo.ts";
import { newId } from "./ids.ts";
import type { Model, Roster } from "./roster.ts";

/** In place of wounds, for a model that a `place` step has left off the table. It is not a loss. */
export const LEFT_OFF: number = -1;

/**
 * The wounds that each of a unit's models has left. Within a kind the last is hurt first, and which base that is gets
 * decided when it is removed. It never changes, so it can be a key.
 */
export class Health {
  readonly #id = newId();
  readonly roster: Roster;
  readonly wounds: readonly number[];
  /** How many models are alive: in all, and of each kind. */
  readonly size: number = 0;
  readonly sizes: readonly number[];
  /** The kinds that have a model alive. */
  readonly kinds: readonly Model[];
  readonly modelsLost: number = 0;
  readonly woundsLost: number = 0;
  /** Of the dead alone. */
  readonly pointsLost: number = 0;
  /** With each model counted by the share of its full wounds that it has lost. */
  readonly worthLost: number = 0;
  readonly characterLost: boolean = false;

  constructor(roster: Roster, wounds: readonly number[]) {
    const sizes = roster.kinds.map(() => 0);
    for (const [i, { profile, kind, startingWounds, wounds: full }] of roster.models.entries()) {
      if (wounds[i] === LEFT_OFF) continue;
      if (full < Infinity) {
        this.woundsLost += startingWounds - wounds[i];
        this.worthLost += (profile.points * (startingWounds - wounds[i])) / full;
      } else if (wounds[i] === 0) this.worthLost += profile.points;
      if (wounds[i] > 0) {
        this.size++;
        sizes[kind]++;
      } else {
        this.modelsLost++;
        this.pointsLost += profile.points;
        this.characterLost ||= profile.character;
      }
    }
    this.roster = roster;
    this.wounds = wounds;
    this.sizes = sizes;
    this.kinds = listOf(...roster.kinds.filter(({ kind }) => sizes[kind] > 0));
  }

  get id(): number {
    return this.#id;
  }

  allHave(ability: "fightsFirst" | "stealth" | "loneOperative"): boolean {
    return this.kinds.every(({ profile }) => profile[ability]);
  }

  get isMonsterOrVehicle(): boolean {
    return this.kinds.some((model) => model.isMonsterOrVehicle);
  }

  /** The living model of a kind that is hurt next. */
  lastOf(kind: Model): number {
    return this.wounds.findLastIndex((left, i) => left > 0 && this.roster.models[i] === kind);
  }
}

const healthFor = interned((roster: Roster, wounds: string) => new Health(roster, wounds.split(",").map(Number)), 5);

export function healthOf(roster: Roster, wounds: readonly number[]): Health {
  return healthFor(roster, wounds.join());
}

/** After one model has lost some wounds. Any excess is lost. */
export const hurt: (health: Health, model: number, wounds: number) => Health = interned(
  ({ roster, wounds }: Health, model: number, lost: number) =>
    healthOf(roster, wounds.with(model, lost >= wounds[model] ? 0 : wounds[model] - lost)),
);

/** After a model of a kind has been destroyed outright. */
export function without(health: Health, kind: Model): Health {
  return hurt(health, health.lastOf(kind), Infinity);
}

/** The same models alive, with no wounds lost: a better key where only the head count matters. */
export const unhurt: (health: Health) => Health = interned(({ roster, wounds }: Health) =>
  healthOf(
    roster,
    wounds.map((left, i) => (left > 0 ? roster.models[i].startingWounds : left)),
  ),
);

/** A unit with leaders uses its bodyguard's Toughness, and the highest if those differ. */
export function toughnessesOf({ kinds }: Health): number[] {
  const bodyguard = kinds.filter(({ profile }) => !profile.character);
  return (bodyguard.length > 0 ? bodyguard : kinds).map(({ profile }) => profile.toughness ?? 0);
}
