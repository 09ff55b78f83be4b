import { type Side, YOU } from "../state/roster.ts";
import { playOn } from "../tactics/turn.ts";
import { type Action, AGAIN } from "./action.ts";
import type { Cast } from "./cast.ts";
import { isChargeAvailable, outlookOf } from "./outlook.ts";

/** What is left of a side's turn. Your charges are reported on as your Charge phase begins. */
export function playedAction(cast: Cast, side: Side, endsPlay: boolean): Action {
  return (trial) => {
    const { battle } = trial;
    const wasShooting = battle.phase === "Shooting";
    const hasMore = playOn(trial, !endsPlay || battle.field.objectives.length > 0);
    if (side === YOU && wasShooting && battle.phase === "Charge") {
      const passengers = cast.actors(undefined, YOU).map((id) => battle.units[id]);
      battle.chargeOutlook = undefined;
      for (const unit of passengers) unit.chargeAvailable = isChargeAvailable(battle, unit);
      battle.chargeOutlook = outlookOf(battle, passengers);
    }
    return hasMore ? AGAIN : undefined;
  };
}
