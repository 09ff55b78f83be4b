import { greatest } from "../effects/in-force.ts";
import { amongFriends } from "../policy/among-friends.ts";
import { type Goal, headingFor } from "../policy/intent.ts";
import { barredOnArrival, landing } from "../space/arrival.ts";
import type { Battle } from "../state/battle.ts";
import type { Unit } from "../state/unit.ts";
import { markMoved, whyItIsNotTimeToMove } from "./move.ts";
import type { Forbidden, Trial } from "./trial.ts";

function roundFor(battle: Battle, unit: Unit): number {
  return battle.round + (greatest(battle, unit, "roundsEarly") ?? 0);
}

export function whyItCannotArrive(battle: Battle, unit: Unit): Forbidden {
  const { arrivesFrom } = unit.roster;
  if (unit.isOnTable || unit.size === 0) return unit.absence ?? "it is not in reserves";
  return roundFor(battle, unit) < arrivesFrom ? `it cannot arrive before round ${arrivesFrom}` : undefined;
}

/** 20.04: a transport arrives from reserves, as near as it may to its goal, at the best of some facings. */
export function ingress(trial: Trial, unit: Unit, goal: Goal, facings: readonly number[]): Forbidden {
  const { battle } = trial;
  return whyItCannotArrive(battle, unit) ?? whyItIsNotTimeToMove(battle) ?? arrive(trial, unit, goal, facings);
}

export function arrive(
  { battle, narrator, marks }: Trial,
  unit: Unit,
  goal: Goal | undefined,
  facings: readonly number[],
): Forbidden {
  const { roster } = unit;
  const asIf = battle.copy();
  asIf.round = roundFor(battle, unit);
  const [barred, heading] = [barredOnArrival(asIf, unit), headingFor(battle, goal)];
  const plan = amongFriends(battle, unit, (_, friends) =>
    landing(battle.field, roster, facings, barred, heading, friends),
  );
  if (!plan) return "there is nowhere that it may arrive";
  unit.layout = plan.layout;
  markMoved(battle, unit, "ingress");
  marks?.placed(unit, { kind: "arrive" });
  const { x, y } = plan.layout.spotOf(0);
  narrator?.say(
    `${unit.name}: arrives at [${marks
      ?.asWritten([x, y])
      .map((each) => each.toFixed(2))
      .join(", ")}].`,
  );
  return undefined;
}
