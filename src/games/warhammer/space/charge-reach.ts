import { gapBetween, TOLERANCE } from "../../../core/geometry/distance.ts";
import { memoised } from "../../../core/memo.ts";
import type { Field } from "../state/field.ts";
import type { Layout } from "../state/layout.ts";
import { gapOf } from "./distances.ts";
import { nearestParts } from "./heading.ts";
import { type March, marchEnd } from "./march.ts";
import type { Surroundings } from "./surroundings.ts";

/** No target may be farther away than this (11.02). */
export const CHARGE_RANGE: number = 12;

/** The least that a charge can be. */
export interface ShortestCharge {
  /** The lowest 2D6 that succeeds. */
  readonly needed: number;
  /** One legal end of the move on that roll. */
  readonly layout: Layout;
}

export function chargeDistance({ edition }: Field, roll: number, bonus: number): number {
  return Math.min(roll + bonus, edition.charge.most);
}

/** The distance that a gap calls for when nothing is in the way. */
export function inchesFor({ edition }: Field, gap: number): number {
  return gap - (edition.charge.needsFullGap ? 0 : edition.engagementRange) - TOLERANCE;
}

/** The named targets that a charge of some distance may take. */
export function targetsWithin(field: Field, targets: readonly Layout[], from: Layout, distance: number): Layout[] {
  return targets.filter((target) => {
    const gap = gapBetween(from.shape, target.shape);
    return gap < CHARGE_RANGE + TOLERANCE && inchesFor(field, gap) <= distance;
  });
}

export function chargeMarch(
  surroundings: Surroundings,
  targets: readonly Layout[],
  distance: number,
  from: Layout,
  friends: readonly Layout[],
  isStraight: boolean = false,
): March {
  return {
    surroundings,
    from,
    friends,
    aim: { toward: nearestParts(targets[0].shape, from) },
    gaitOf: () => "roundEnemies",
    allowance: () => distance,
    mayEngage: targets,
    purpose: { oneWithin: surroundings.field.edition.engagementRange },
    isStraight,
  };
}

/** 11.04: the lowest roll on which a unit can end coherent, engaged with the first target, and with no enemy but targets. */
export const shortestCharge: (
  surroundings: Surroundings,
  targets: readonly Layout[],
  bonus: number,
  from: Layout,
  friends: readonly Layout[],
  isStraight: boolean,
) => ShortestCharge | undefined = memoised(
  (
    surroundings: Surroundings,
    targets: readonly Layout[],
    bonus: number,
    from: Layout,
    friends: readonly Layout[],
    isStraight: boolean,
  ) => {
    const { field } = surroundings;
    const least = inchesFor(field, gapOf(targets[0], from));
    const on = (needed: number): ShortestCharge | undefined => {
      const distance = chargeDistance(field, needed, bonus);
      const taken =
        targets.length > 1 ? [targets[0], ...targetsWithin(field, targets.slice(1), from, distance)] : targets;
      const layout = marchEnd(chargeMarch(surroundings, taken, distance, from, friends, isStraight));
      return layout && { needed, layout };
    };
    let failed = 2;
    while (failed <= 12 && chargeDistance(field, failed, bonus) < least) failed++;
    const direct = failed <= 12 ? on(failed) : undefined;
    if (direct || failed >= 12) return direct;
    // Something is in the way. A search that fails is slow, so halve the rolls that are left.
    let found = on(12);
    while (found && found.needed > failed + 1) {
      const middle = (failed + found.needed) >> 1;
      const shorter = on(middle);
      if (shorter) found = shorter;
      else failed = middle;
    }
    return found;
  },
);
