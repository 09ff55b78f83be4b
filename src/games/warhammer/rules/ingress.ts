import { amongFriends } from "../policy/among-friends.ts";
import { type Goal, headingFor } from "../policy/intent.ts";
import { barredOnArrival, landing } from "../space/arrival.ts";
import type { Unit } from "../state/unit.ts";
import { markMoved, whyItIsNotTimeToMove } from "./move.ts";
import type { Forbidden, Trial } from "./trial.ts";

/** 20.04: a transport arrives from reserves, as near as it may to its goal, at the best of some facings. */
export function ingress(
  { battle, narrator, marks }: Trial,
  unit: Unit,
  goal: Goal,
  facings: readonly number[],
): Forbidden {
  const { roster } = unit;
  if (unit.isOnTable || unit.size === 0) return unit.absence ?? "it is not in reserves";
  if (battle.round < roster.arrivesFrom) return `it cannot arrive before round ${roster.arrivesFrom}`;
  const tooLate = whyItIsNotTimeToMove(battle);
  if (tooLate) return tooLate;
  const [barred, heading] = [barredOnArrival(battle, unit), headingFor(battle, goal)];
  const plan = amongFriends(battle, unit, (_, friends) =>
    landing(battle.field, roster, facings, barred, heading, friends),
  );
  if (!plan) return "there is nowhere that it may arrive";
  unit.layout = plan.layout;
  markMoved(battle, unit, "ingress");
  const { x, y } = plan.layout.spotOf(0);
  narrator?.say(
    `${unit.name}: arrives at [${marks
      ?.asWritten([x, y])
      .map((each) => each.toFixed(2))
      .join(", ")}].`,
  );
  return undefined;
}
