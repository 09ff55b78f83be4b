import { listOf, memoised } from "../../../core/memo.ts";
import {
  CHARGE_RANGE,
  chargeDistance,
  chargeMarch,
  type ShortestCharge,
  shortestCharge,
  targetsWithin,
} from "../space/charge-reach.ts";
import { closedIn } from "../space/closing-in.ts";
import { headingOf } from "../space/heading.ts";
import { type Surroundings, surroundingsOf } from "../space/surroundings.ts";
import type { Battle } from "../state/battle.ts";
import type { Layout } from "../state/layout.ts";
import type { Unit } from "../state/unit.ts";
import { amongFriends, inFormation } from "./among-friends.ts";
import { roomForLeads } from "./moves.ts";

/** Each model that can end this near a target must (11.04). */
const CLOSE = 1;

export interface ChargePlan extends ShortestCharge {
  readonly surroundings: Surroundings;
  readonly targets: readonly Layout[];
  readonly bonus: number;
  /** Ground that is left for the units that will charge next. */
  readonly reserved: readonly Layout[];
}

/** The roll that a unit needs, if any will do. It leaves room for the units `following` it, if that costs it nothing. */
export function planCharge(
  battle: Battle,
  unit: Unit,
  named: readonly Unit[],
  bonus: number,
  following: readonly Layout[] = [],
): ChargePlan | undefined {
  const surroundings = surroundingsOf(battle, unit, Math.max(CHARGE_RANGE, chargeDistance(battle.field, 12, bonus)));
  const targets = listOf(...named.map(({ layout }) => layout));
  const heading = headingOf(targets[0].shape, "toward");
  const plan = (from: Layout, friends: readonly Layout[]): ShortestCharge | undefined =>
    shortestCharge(surroundings, targets, bonus, from, friends);
  const reserved = roomForLeads(unit.layout, following, heading, plan);
  const selfish = inFormation(battle, unit, surroundings, heading, plan);
  const kind =
    selfish && reserved.length > 0 ? inFormation(battle, unit, surroundings, heading, plan, reserved) : undefined;
  if (kind && kind.needed === selfish?.needed)
    return { needed: kind.needed, layout: kind.layout, surroundings, targets, bonus, reserved };
  return (
    selfish && { needed: selfish.needed, layout: selfish.layout, surroundings, targets, bonus, reserved: listOf() }
  );
}

const chargeEnd = memoised(
  (
    surroundings: Surroundings,
    named: readonly Layout[],
    distance: number,
    from: Layout,
    friends: readonly Layout[],
  ) => {
    const others = targetsWithin(surroundings.field, named.slice(1), from, distance);
    const march = chargeMarch(surroundings, [named[0], ...others], distance, from, friends);
    // As many of the targets as it can, and the first for certain.
    let taken = [named[0]];
    let layout = closedIn(march, { near: CLOSE, mustEngage: taken });
    for (const other of layout ? others : []) {
      const wider = closedIn(march, { near: CLOSE, mustEngage: [...taken, other] });
      if (wider) [layout, taken] = [wider, [...taken, other]];
    }
    return layout && { layout };
  },
);

/** Where a charge that has rolled well enough ends, with as many models in the fight as can be. */
export function chooseChargeMove(battle: Battle, unit: Unit, plan: ChargePlan, roll: number): Layout {
  const { surroundings, targets, bonus, reserved } = plan;
  const distance = chargeDistance(battle.field, roll, bonus);
  const found = amongFriends(
    battle,
    unit,
    (from, friends) => chargeEnd(surroundings, targets, distance, from, friends),
    reserved,
  );
  return (found ?? plan).layout;
}
