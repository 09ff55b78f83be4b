import { NO_PURPOSE } from "../core/dice/dice.ts";
import { everyWay, TooMuchWork, withEffort } from "../core/dice/odds.ts";
import type { Machine } from "../core/engine.ts";
import { Counter } from "../core/statistics/counter.ts";
import type { Tally } from "../core/statistics/tally.ts";
import { MOST_PATHS, MOST_STATES } from "./options.ts";
import { StateIndex } from "./state-index.ts";

interface Reached<State> {
  readonly state: State;
  chance: number;
}

/** Every state that one more step can lead to, with equal ones merged. */
function afterStep<State>(machine: Machine<State>, before: readonly Reached<State>[]): Reached<State>[] {
  const index = new StateIndex<State, Reached<State>>(machine);
  const after: Reached<State>[] = [];
  const found = (state: State, chance: number): void => {
    const known = index.find(state);
    if (known) known.chance += chance;
    else {
      if (after.push({ state, chance }) > MOST_STATES) throw new TooMuchWork();
      index.add(after[after.length - 1]);
    }
  };
  for (const { state, chance } of before) {
    everyWay(
      chance,
      (dice) => {
        const next = machine.copy(state);
        machine.step(next, dice.for(NO_PURPOSE));
        return next;
      },
      found,
    );
  }
  return after;
}

/** A play's endings, with chances in place of counts. Throws `TooMuchWork` past the limits. */
export function exactTally<State>(machine: Machine<State>): Tally {
  return withEffort(MOST_PATHS, () => {
    const counter = new Counter();
    let reached: Reached<State>[] = [{ state: machine.initial(), chance: 1 }];
    while (reached.length > 0) {
      const playing: Reached<State>[] = [];
      for (const each of reached) {
        if (machine.isOver(each.state)) counter.add(machine.measure(each.state), each.chance, 0);
        else playing.push(each);
      }
      reached = afterStep(machine, playing);
    }
    return counter.finish();
  });
}

/** Only a trial that was rolled can be shown. Among those, the exact odds say which is typical. */
export function withExamples(odds: Tally, { harm, examples }: Tally): Tally {
  for (const [kind, ofKind] of harm) {
    for (const [amount, alike] of ofKind) alike.count = odds.harm.get(kind)?.get(amount)?.count ?? 0;
  }
  return { ...odds, harm, examples };
}
