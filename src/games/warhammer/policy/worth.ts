import { interned } from "../../../core/memo.ts";
import { cheapest } from "../attacks/allocation.ts";
import type { Battle } from "../state/battle.ts";
import type { Health } from "../state/health.ts";
import type { Unit } from "../state/unit.ts";

/** What a wound is worth besides its share of the model's points, so that models with no points count too. */
export const WOUND_WORTH: number = 1e-4;

/** A unit as a prize for the attacker. */
export interface Victim {
  readonly health: Health;
  /** What destroying it is worth besides its own points: for a transport, the harm to those aboard. */
  readonly bounty: number;
}

export const victimWith: (bounty: number, health: Health) => Victim = interned((bounty, health) => ({
  health,
  bounty,
}));

/** The mortal wounds for one failed hazard roll (06.03). */
export function hazardWounds({ kinds }: Health): number {
  return kinds.every((model) => model.isMonsterOrVehicle) ? 3 : 1;
}

export function victimOf(battle: Battle, unit: Unit): Victim {
  let bounty = 0;
  for (const { health } of unit.roster.hold ? battle.passengersOf(unit) : []) {
    const { profile, wounds } = cheapest(health);
    bounty += ((health.size * hazardWounds(health)) / 3) * (profile.points / wounds + WOUND_WORTH);
  }
  return victimWith(bounty, unit.health);
}

/** The points' worth that a victim has lost, if it is left like this. */
export function worthOf({ bounty }: Victim, { worthLost, woundsLost, size }: Health): number {
  return worthLost + WOUND_WORTH * woundsLost + (size === 0 ? bounty : 0);
}
