import type { DiceExpression } from "../../../core/dice/expression.ts";
import { memoised } from "../../../core/memo.ts";
import { cheapest } from "../attacks/allocation.ts";
import { abilitiesAgainst, attackOf, attacksOf, type Circumstances } from "../attacks/attack.ts";
import { NEVER } from "../attacks/dice-rolls.ts";
import { saveNeed } from "../attacks/saves.ts";
import type { Edition } from "../editions.ts";
import { hasBlades } from "../policy/fights.ts";
import { onFiringDeck } from "../policy/shooting.ts";
import { victimOf, WOUND_WORTH } from "../policy/worth.ts";
import { isEngaged } from "../space/distances.ts";
import type { Battle } from "../state/battle.ts";
import { type Health, unhurt } from "../state/health.ts";
import type { Unit } from "../state/unit.ts";
import type { WeaponProfile } from "../weapon.ts";
import { chanceOfRolling, fightWorth, worthLeft } from "./payoff.ts";

/* Rough values, quick enough to rank a hundred spots by. The best few are then worked out properly. */

/** How far behind its lead the rest of a large unit is taken to stand. */
const DEPTH = 1.5;

interface Gun {
  readonly range: number;
  readonly assault: boolean;
  readonly indirect: boolean;
  /** By whether it is steady, in half range and at a target in cover, as the bits 4, 2 and 1. */
  readonly worth: readonly number[];
}

/** Of one kind of model: the sets of weapons that it chooses between, each weapon as its profiles. */
type Guns = readonly (readonly (readonly Gun[])[])[];

function meanOf({ count, sides, plus }: DiceExpression): number {
  return (count * (sides + 1)) / 2 + plus;
}

function chanceOf(need: number, rerolls: boolean): number {
  const once = Math.min(1, (NEVER - need) / 6);
  return rerolls ? once * (2 - once) : once;
}

function roughWorth(edition: Edition, weapon: WeaponProfile, target: Health, how: Circumstances): number {
  const abilities = abilitiesAgainst(weapon, target);
  const attack = attackOf(edition, weapon, abilities, target, how);
  const model = cheapest(target);
  const attacks = attacksOf(weapon, abilities, target, how).reduce((sum, roll) => sum + meanOf(roll), 0);
  const wounding = chanceOf(attack.hitOn, false) * chanceOf(attack.woundOn, attack.rerollWounds === "failed");
  const damage = Math.min(model.wounds, meanOf(attack.damage) + (attack.melta ? meanOf(attack.melta) : 0));
  const unsaved = (saveNeed(attack, model) - 1) / 6;
  return attacks * wounding * unsaved * damage * (model.profile.points / model.wounds + WOUND_WORTH);
}

const gunsAgainst = memoised(
  (edition: Edition, own: Health, target: Health): readonly Guns[] =>
    own.kinds.map(({ profile, kind, isMonsterOrVehicle }) => {
      const setOf = (wanted: (weapon: WeaponProfile) => boolean): Gun[][] =>
        (profile.weapons ?? []).map(({ count, profiles }) =>
          profiles
            .filter((weapon) => weapon.range !== "melee" && wanted(weapon))
            .map((weapon) => ({
              range: weapon.range as number,
              assault: !!weapon.abilities.assault,
              indirect: !!weapon.abilities.indirectFire,
              worth: [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => {
                const how = { steady: bits > 3, halfRange: (bits & 2) > 0, cover: (bits & 1) > 0 };
                return own.sizes[kind] * count * roughWorth(edition, weapon, target, how);
              }),
            })),
        );
      const sets = isMonsterOrVehicle
        ? [setOf(() => true)]
        : [false, true].map((close) => setOf((weapon) => !!weapon.abilities.closeQuarters === close));
      return sets.map((set) => set.filter((profiles) => profiles.length > 0));
    }),
  { weight: 15 },
);

/** How a unit got to where it is. */
export interface Footing {
  readonly advanced: boolean;
  readonly steady: boolean;
  readonly mayCharge: boolean;
}

function shotsWorth(kinds: readonly Guns[], { advanced, steady }: Footing, gap: number, clarity: number): number {
  let total = 0;
  for (const sets of kinds) {
    let best = 0;
    for (const set of sets) {
      let sum = 0;
      for (const profiles of set) {
        let most = 0;
        for (const { range, assault, indirect, worth } of profiles) {
          if (gap > range || (advanced && !assault) || (clarity === 0 && !indirect)) continue;
          const place = 4 * +steady + 2 * +(gap <= range / 2) + +(clarity < 2);
          most = Math.max(most, worth[place] * (clarity === 0 ? 0.3 : 1));
        }
        sum += most;
      }
      best = Math.max(best, sum);
    }
    total += best;
  }
  return total;
}

/** What one unit might do to another, from any gap and with any view. */
export class Matchup {
  readonly target: Unit;
  private readonly guns: readonly Guns[];
  private readonly deck: readonly { readonly guns: readonly Guns[]; readonly share: number }[];
  private readonly isDeep: boolean;
  private readonly most: number;
  private readonly fight: () => number;
  private knownFight: number | undefined;

  constructor(battle: Battle, unit: Unit, target: Unit) {
    const gunsOf = ({ health }: Unit): readonly Guns[] =>
      gunsAgainst(battle.edition, unhurt(health), unhurt(target.health));
    const isOpen = target.health.isMonsterOrVehicle || !isEngaged(battle, target);
    const seats = unit.roster.hold?.firingDeck ?? 0;
    this.target = target;
    this.guns = isOpen ? gunsOf(unit) : [];
    this.deck = (isOpen ? onFiringDeck(battle, unit) : []).map((each) => ({
      guns: gunsOf(each),
      share: Math.min(1, seats / each.size),
    }));
    this.isDeep = unit.size > 3;
    this.most = worthLeft(victimOf(battle, target));
    this.fight = () => (hasBlades(unit) ? Math.max(0, fightWorth(battle, unit, target, true, 0, true)) : 0);
  }

  worth(footing: Footing, gap: number, clarity: number): number {
    let shots = shotsWorth(this.guns, footing, gap, clarity);
    if (this.isDeep) shots = (shots + shotsWorth(this.guns, footing, gap + DEPTH, clarity)) / 2;
    for (const { guns, share } of this.deck) shots += share * shotsWorth(guns, footing, gap, clarity);
    const chance = footing.mayCharge ? chanceOfRolling(Math.ceil(gap - 0.001)) : 0;
    if (chance > 0) this.knownFight ??= this.fight();
    const total = shots + chance * (this.knownFight ?? 0);
    // More than a unit has left is worth little, but still makes its death likelier.
    return total < this.most ? total : this.most + (total - this.most) / 10;
  }
}
