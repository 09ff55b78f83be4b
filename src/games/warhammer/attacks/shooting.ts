import { TOLERANCE } from "../../../core/geometry/distance.ts";
import { interned, listOf, memoised } from "../../../core/memo.ts";
import type { Modifiers } from "../effects/modifiers.ts";
import { matches } from "../keywords.ts";
import { LONE_OPERATIVE_RANGE, type Sighting, sightingsOf } from "../space/sight.ts";
import type { Field } from "../state/field.ts";
import type { Health } from "../state/health.ts";
import type { Layout } from "../state/layout.ts";
import type { Model } from "../state/roster.ts";
import type { Tags } from "../state/tags.ts";
import { isMelee, type Weapon, type WeaponProfile } from "../weapon.ts";
import { type Circumstances, keywordsOf } from "./attack.ts";
import { anyHas, armedWith, DECK, leastOf, modifiersFor } from "./modified.ts";
import { type Arm, type Arms, armOf, type Rank, ranksOf, type Use, usesOf } from "./use.ts";

const TOWERING_RANGE = 12;
const CONVERSION_RANGE = 12;

/** What a unit's turn so far means for its shooting (10.04 to 10.07). */
export interface Stance {
  readonly advanced: boolean;
  readonly engaged: boolean;
  /** Not set up this turn, and no model has moved more than 3". */
  readonly steady: boolean;
  readonly stationary: boolean;
  readonly overwatch: boolean;
}

export const stanceOf: (
  advanced: boolean,
  engaged: boolean,
  steady: boolean,
  stationary: boolean,
  overwatch: boolean,
) => Stance = interned((advanced, engaged, steady, stationary, overwatch) => ({
  advanced,
  engaged,
  steady,
  stationary,
  overwatch,
}));

/** A unit as something to shoot at. */
export interface Target {
  readonly layout: Layout;
  readonly health: Health;
  readonly engagedWith: "nobody" | "the firer" | "another";
  /** False if it has given itself away by shooting. */
  readonly mayHide: boolean;
  /** Whether a friend of the firer can see it, for Indirect Fire. */
  readonly spotted: boolean;
  readonly modifiers: Modifiers;
}

export const targetOf: (
  engagedWith: Target["engagedWith"],
  mayHide: boolean,
  spotted: boolean,
  modifiers: Modifiers,
  health: Health,
  layout: Layout,
) => Target = interned((engagedWith, mayHide, spotted, modifiers, health, layout) => ({
  modifiers,
  layout,
  health,
  engagedWith,
  mayHide,
  spotted,
}));

/** Why a weapon cannot fire. A unit that cannot shoot at all gives the reason of the weapon that came nearest. */
const REASONS = [
  "it has no ranged weapon left to fire",
  "it Advanced, and has no Assault weapon",
  "it is engaged, and can fire only Close-quarters weapons at those it is engaged with",
  "the target is engaged",
  "its weapons cannot be used on that target",
  "the target is out of range",
  "it cannot see the target",
] as const;
type Reason = (typeof REASONS)[number];

/** Why a unit's move or position stops a model from firing a weapon at all. */
export function whyItCannotFire(stance: Stance, bearer: Model, { abilities }: WeaponProfile): Reason | undefined {
  if (stance.advanced && (stance.engaged || !abilities.assault)) return "it Advanced, and has no Assault weapon";
  if (stance.engaged && !abilities.closeQuarters && !bearer.isMonsterOrVehicle) return REASONS[2];
  return undefined;
}

function whyNotAt(stance: Stance, bearer: Model, weapon: WeaponProfile, target: Target): Reason | undefined {
  const { engagedWith, health } = target;
  if (stance.engaged && !bearer.isMonsterOrVehicle && engagedWith !== "the firer") return REASONS[2];
  if (engagedWith === "another" && !health.isMonsterOrVehicle && !anyHas(target.modifiers, "exposed"))
    return "the target is engaged";
  if (engagedWith !== "nobody" && weapon.abilities.blast) return "the target is engaged";
  return weapon.hunts && !matches(weapon.hunts, keywordsOf(health)) ? REASONS[4] : undefined;
}

/** The model that a weapon is fired from: its bearer, or the transport whose Firing Deck that is on. */
interface Firer {
  readonly stance: Stance;
  readonly model: Model;
  readonly isDamaged: boolean;
}

/** The values are the key, which is far quicker than `byContent`. */
const shared = interned((..._values: unknown[]): { how?: Circumstances } => ({}), 2);

function circumstancesOf(firer: Firer, weapon: WeaponProfile, target: Target, sighting: Sighting): Circumstances {
  const { stance, model, isDamaged } = firer;
  const isWithin = (distance: number): boolean => sighting.gap < distance + TOLERANCE;
  const isCloseQuarters = target.engagedWith === "the firer" && weapon.abilities.closeQuarters;
  const inMelee = target.engagedWith === "the firer" ? 1 : +stance.engaged + +(target.engagedWith === "another");
  const how: Circumstances = {
    cover: sighting.cover || !sighting.sees,
    halfRange: isWithin((weapon.range as number) / 2),
    longRange: !isWithin(CONVERSION_RANGE),
    skillModifier: model.profile.keywords.includes("towering") && isWithin(TOWERING_RANGE) ? -1 : 0,
    hitPenalty: (isCloseQuarters ? 0 : inMelee) + Number(isDamaged),
    engagedPenalty: isCloseQuarters ? 0 : +stance.engaged,
    missesBelow: sighting.sees ? undefined : stance.stationary && target.spotted ? 4 : 6,
    overwatch: stance.overwatch,
    steady: stance.steady && !stance.engaged && !stance.overwatch,
    mayDeclineLethalHits: true,
  };
  const box = shared(...Object.values(how));
  box.how ??= how;
  return box.how;
}

function whyItIsOutOfSight(
  { stance }: Firer,
  weapon: WeaponProfile,
  target: Target,
  sighting: Sighting,
): Reason | undefined {
  if (sighting.gap >= (weapon.range as number) + TOLERANCE) return "the target is out of range";
  const own = target.health.allHave("loneOperative") ? LONE_OPERATIVE_RANGE : Infinity;
  const whole = target.modifiers.filter(({ targets }) => !targets);
  const isAlone = sighting.gap >= leastOf(whole, "seenWithin", own) + TOLERANCE;
  const mayLob = weapon.abilities.indirectFire && !stance.engaged && !stance.advanced && !stance.overwatch;
  return isAlone || !(sighting.sees || mayLob) ? "it cannot see the target" : undefined;
}

export function isDamaged({ wounds }: Health, { profile }: Model, index: number): boolean {
  return wounds[index] <= (profile.damaged ?? 0);
}

/** All that a unit could fire, and if that is nothing, why. */
export interface Guns {
  readonly ranks: readonly Rank[];
  /** Those aboard, of whom the Firing Deck takes some. Each fires one weapon. */
  readonly deck: readonly Rank[];
  readonly reason: string;
}

/** 04.02 and 10: each model measures its own range and sight. */
export const gunsOf: (
  field: Field,
  stance: Stance,
  spent: Tags,
  passengers: readonly Health[],
  targets: readonly Target[],
  health: Health,
  layout: Layout,
) => Guns = memoised(
  (field, stance, spent, passengers, targets, health, layout): Guns => {
    let nearest = 0;
    const waysToFire = (index: number, bearer: Model, weapon: Weapon, profiles: readonly WeaponProfile[]): Use[] => {
      const model = layout.roster.models[index];
      const firer: Firer = { stance, model, isDamaged: isDamaged(health, model, health.lastOf(model)) };
      const spends = `${bearer.kind} ${weapon.name}`;
      return profiles.flatMap((plain) =>
        targets.flatMap((target, place) => {
          const modifiers = modifiersFor(target.modifiers, bearer === model ? model.kind : DECK, plain);
          const profile = armedWith(modifiers, plain);
          if (profile.abilities.oneShot && spent.all.includes(spends)) return [];
          const sighting = (): Sighting => sightingsOf(field, layout, target.layout, target.mayHide)[index];
          const reason =
            whyItCannotFire(stance, model, profile) ??
            whyNotAt(stance, model, profile, target) ??
            whyItIsOutOfSight(firer, profile, target, sighting());
          if (reason) nearest = Math.max(nearest, REASONS.indexOf(reason));
          if (reason) return [];
          const how = circumstancesOf(firer, profile, target, sighting());
          return usesOf(
            field.edition,
            plain,
            modifiers,
            spends,
            how,
            listOf(...sighting().characters),
            place,
            target.health,
          );
        }),
      );
    };
    const ranged = ({ profile }: Model): Weapon[] => (profile.weapons ?? []).filter((weapon) => !isMelee(weapon));
    const setOf = (index: number, wanted: (profile: WeaponProfile) => boolean): Arm[] => {
      const model = layout.roster.models[index];
      return ranged(model)
        .flatMap((weapon) => {
          const uses = waysToFire(index, model, weapon, weapon.profiles.filter(wanted));
          const own = modifiersFor(targets[0].modifiers, model.kind, weapon.profiles[0]);
          if (!anyHas(own, "everyTarget")) return [armOf(weapon.count, ...uses)];
          return targets.map((_, place) => armOf(weapon.count, ...uses.filter(({ target }) => target === place)));
        })
        .filter(({ uses }) => uses.length > 0);
    };
    const armsOf = (index: number): Arms => {
      // A model that is not a monster or a vehicle fires its Close-quarters weapons or its others.
      const sets = layout.roster.models[index].isMonsterOrVehicle
        ? [setOf(index, () => true)]
        : [false, true].map((close) => setOf(index, ({ abilities }) => !!abilities.closeQuarters === close));
      return listOf(...sets.filter((set) => set.length > 0).map((set) => listOf(...set)));
    };
    const onDeck = passengers.flatMap(({ kinds, sizes }) =>
      kinds.flatMap((bearer) => {
        const usable = (weapon: Weapon): WeaponProfile[] =>
          weapon.profiles.filter(({ abilities }) => !abilities.oneShot);
        const uses = ranged(bearer).flatMap((weapon) => waysToFire(0, bearer, weapon, usable(weapon)));
        return uses.length > 0 ? new Array<Arms>(sizes[bearer.kind]).fill(listOf(listOf(armOf(1, ...uses)))) : [];
      }),
    );
    return { ranks: ranksOf(layout.present.map(armsOf)), deck: ranksOf(onDeck), reason: REASONS[nearest] };
  },
  { weight: 3 },
);
