import type { Dice } from "../../../core/dice/dice.ts";
import { advanceChange } from "../effects/movement.ts";
import type { Step } from "../play.ts";
import { REROLLS_ADVANCE_TO } from "../rules/move.ts";
import type { Cast } from "./cast.ts";
import { linesOf } from "./lines.ts";

/** More would leave too few trials in a lane to share anything. */
const MOST_ROLLS = 3;

/** Sorts trials by what their first Advances will roll, since those decide where everything then stands. It may guess. */
export function lanesOf(cast: Cast, steps: readonly Step[]): ((dice: Dice) => number) | undefined {
  const { start } = cast;
  const rolls = linesOf(steps)
    .flatMap(({ instruction: step, side }) =>
      step.verb === "advance" ? cast.actors(step.unit, side).map((id) => ({ step, unit: start.units[id] })) : [],
    )
    .slice(0, MOST_ROLLS)
    .map(({ step, unit }) => ({
      purpose: unit.roster.purposes.advance,
      mayReroll: step.reroll !== undefined || unit.roster.advanceReroll || advanceChange(start, unit).reroll,
    }));
  if (rolls.length === 0) return undefined;
  return (dice) => {
    let lane = 0;
    for (const { purpose, mayReroll } of rolls) {
      const first = dice.for(purpose).total(1);
      lane = 6 * lane + 6 - (mayReroll && first <= REROLLS_ADVANCE_TO ? dice.total(1) : first);
    }
    return lane;
  };
}
