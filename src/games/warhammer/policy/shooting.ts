import { listOf, memoised } from "../../../core/memo.ts";
import { sumOf } from "../attacks/modified.ts";
import { gunsOf, type Stance, stanceOf, type Target, targetOf } from "../attacks/shooting.ts";
import { may } from "../effects/in-force.ts";
import { modifiersOf } from "../effects/modifiers.ts";
import { areEngaged, isEngaged, isWithinOf } from "../space/distances.ts";
import { sightingsOf } from "../space/sight.ts";
import type { Battle } from "../state/battle.ts";
import type { Roster } from "../state/roster.ts";
import type { Unit } from "../state/unit.ts";
import { type Attacks, chooseAttacks } from "./weapons.ts";
import { type Victim, victimOf } from "./worth.ts";

/** A unit's attacks, chosen and ready to roll. */
export interface Onslaught {
  readonly attacker: Unit;
  readonly targets: readonly Unit[];
  readonly victims: readonly Victim[];
  readonly attacks: Attacks;
}

export const gunneryOf: (roster: Roster) => { readonly range: number; readonly lobs: boolean } = memoised(
  ({ kinds }: Roster) => {
    const profiles = kinds.flatMap(({ profile }) => profile.weapons ?? []).flatMap((weapon) => weapon.profiles);
    return {
      range: Math.max(-1, ...profiles.map(({ range }) => (range === "melee" ? -1 : range))),
      lobs: profiles.some(({ abilities }) => abilities.indirectFire),
    };
  },
);

/** Those aboard whose weapons a transport may fire (24.14). */
export function onFiringDeck(battle: Battle, unit: Unit): Unit[] {
  return unit.roster.hold?.firingDeck ? battle.passengersOf(unit).filter(({ turn }) => !turn.shot) : [];
}

/** The longest range of a unit's weapons, with those of its Firing Deck; negative if it has none. */
export function rangeOf(battle: Battle, unit: Unit): number {
  const range = Math.max(...[unit, ...onFiringDeck(battle, unit)].map(({ roster }) => gunneryOf(roster).range));
  return range < 0 ? range : range + sumOf(modifiersOf(battle, unit, undefined), "range", 1);
}

export function stanceFor(
  battle: Battle,
  unit: Unit,
  overwatch: boolean,
  engaged: boolean = isEngaged(battle, unit),
): Stance {
  const { move, gotOut, movedFar } = unit.turn;
  const wasSetUp = gotOut !== undefined || move === "ingress";
  const isStationary = !wasSetUp && (move === undefined || move === "stay");
  const isHurried = move === "advance" && !may(battle, unit, "shootAfterAdvance");
  return stanceOf(isHurried, engaged, !wasSetUp && !movedFar, isStationary, overwatch);
}

export function sees({ field }: Battle, unit: Unit, target: Unit): boolean {
  const sightings = sightingsOf(field, unit.layout, target.layout, target.seenFor === 0);
  return unit.layout.present.some((model) => sightings[model].sees);
}

function targetFor(battle: Battle, firer: Unit, unit: Unit, lobs: boolean): Target {
  const engagedWith = areEngaged(battle, firer, unit) ? "the firer" : isEngaged(battle, unit) ? "another" : "nobody";
  const spotted = lobs && battle.enemiesOf(unit).some((friend) => sees(battle, friend, unit));
  return targetOf(engagedWith, unit.seenFor === 0, spotted, modifiersOf(battle, firer, unit), unit.health, unit.layout);
}

/** What a unit fires at which of some enemies; or why it can fire at none. */
export function chooseShots(
  battle: Battle,
  unit: Unit,
  enemies: readonly Unit[],
  overwatch: boolean,
): Onslaught | string {
  const aboard = overwatch ? [] : onFiringDeck(battle, unit);
  const range = rangeOf(battle, unit);
  const inRange = enemies.filter(({ layout }) => isWithinOf(unit.layout, layout, range));
  // With nobody in range, any one enemy will do to find the reason.
  const targets = inRange.length > 0 ? inRange : enemies.slice(0, 1);
  const lobs = [unit, ...aboard].some(({ roster }) => gunneryOf(roster).lobs);
  const { ranks, deck, reason } = gunsOf(
    battle.field,
    stanceFor(battle, unit, overwatch),
    unit.spent,
    listOf(...aboard.map(({ health }) => health)),
    listOf(...targets.map((target) => targetFor(battle, unit, target, lobs))),
    unit.health,
    unit.layout,
  );
  if (ranks.length === 0 && deck.length === 0) return reason;
  const victims = listOf(...targets.map((target) => victimOf(battle, target)));
  const attacks = chooseAttacks(battle.edition, unit.roster.hold?.firingDeck ?? 0, deck, ranks, unit.health, victims);
  return { attacker: unit, targets, victims, attacks };
}
