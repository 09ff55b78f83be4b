import type { Engine } from "../../core/engine.ts";
import { counted } from "../../core/words/text.ts";
import { type Forbidden, loadsFirst, stepwiseEngine, type Table, tidy } from "../stepwise.ts";

export type NavalStep =
  | { readonly verb: "embark" | "land" }
  | { readonly verb: "sail" | "wait"; readonly hours: number }
  | { readonly verb: "march"; readonly miles: number };

export interface NavalPlay {
  readonly men: number;
  readonly badWeather: number;
  readonly steps: readonly NavalStep[];
}

const MEN_AN_HOUR = 100;
const MILES_AN_HOUR = 3;
const SEASICK_HOURS = 24;

interface Force {
  readonly play: NavalPlay;
  aboard: boolean;
  /** Ashore, and yet to embark for the first time. */
  awaitingShips: boolean;
  hours: number;
  seasickUntil: number;
}

function spend(force: Force, hours: number, deed: string, { narrator }: Table): Forbidden {
  force.hours += hours;
  narrator?.say(`${deed} takes ${counted(hours, "hour")}.`);
  return undefined;
}

function setAboard(force: Force, aboard: boolean, table: Table): Forbidden {
  if (force.aboard === aboard) return `the troops are already ${aboard ? "aboard" : "ashore"}`;
  force.aboard = aboard;
  force.awaitingShips = false;
  const { men } = force.play;
  return spend(force, men / MEN_AN_HOUR, `${aboard ? "Embarking" : "Landing"} ${counted(men, "man", "men")}`, table);
}

function sail(force: Force, hours: number, table: Table): Forbidden {
  if (force.awaitingShips) return spend(force, hours, "The empty ships' passage", table);
  if (!force.aboard) return "the troops are ashore";
  spend(force, hours, "The passage", table);
  if (table.dice.happen(1, force.play.badWeather) === 0) return void table.narrator?.say("The weather holds.");
  force.seasickUntil = force.hours + SEASICK_HOURS;
  table.ruling(`The ${SEASICK_HOURS} hours at half value count from the end of the passage.`);
  table.narrator?.say(`Bad weather: the troops count at half value for ${SEASICK_HOURS} hours.`);
}

function march(force: Force, miles: number, table: Table): Forbidden {
  if (force.aboard) return "the troops are still aboard";
  return spend(force, miles / MILES_AN_HOUR, `Marching ${counted(miles, "mile")}`, table);
}

export const navalLandingEngine: Engine<NavalPlay> = stepwiseEngine<NavalPlay, Force>({
  begin: (play) => ({
    play,
    aboard: !loadsFirst(play, "embark", "land"),
    awaitingShips: loadsFirst(play, "embark", "land"),
    hours: 0,
    seasickUntil: 0,
  }),
  take(step, force, table) {
    switch (step.verb) {
      case "embark":
      case "land":
        return setAboard(force, step.verb === "embark", table);
      case "sail":
        return sail(force, step.hours, table);
      case "march":
        return march(force, step.miles, table);
      case "wait":
        return spend(force, step.hours, "The wait", table);
    }
  },
  end({ play: { men }, hours, seasickUntil }) {
    const strength = tidy(seasickUntil - hours) > 0 ? men / 2 : men;
    return { values: [tidy(hours), strength], harm: men - strength };
  },
});
