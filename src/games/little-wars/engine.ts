import type { Engine } from "../../core/engine.ts";
import { counted } from "../../core/words/text.ts";
import { type Forbidden, loadsFirst, stepwiseEngine, type Table, tidy } from "../stepwise.ts";

export type LittleWarsStep =
  | { readonly verb: "embark"; readonly points: number }
  | { readonly verb: "land" }
  | { readonly verb: "wagons"; readonly distance: number; readonly rate: number };

export interface LittleWarsPlay {
  readonly men: number;
  readonly allowance?: number;
  readonly steps: readonly LittleWarsStep[];
}

const MEN_PER_PARTY = 20;
const MOVES_TO_BOARD = 2;
const MOVES_TO_LAND = 1;

interface Unit {
  readonly play: LittleWarsPlay;
  inBoats: boolean;
  moves: number;
}

function spend(unit: Unit, moves: number, deed: string, { narrator }: Table): Forbidden {
  const left = (unit.play.allowance ?? Number.POSITIVE_INFINITY) - unit.moves;
  if (moves > left) return `it takes ${counted(moves, "move")}, and the allowance has ${left} left`;
  unit.moves += moves;
  narrator?.say(`${deed} takes ${counted(moves, "move")}.`);
}

function setInBoats(unit: Unit, inBoats: boolean, points: number, table: Table): Forbidden {
  if (unit.inBoats === inBoats) return `the men are already ${inBoats ? "in the boats" : "ashore"}`;
  const parties = unit.play.men / points / MEN_PER_PARTY;
  if (!Number.isInteger(parties)) table.ruling("A part twenty of men takes as long as a whole twenty.");
  const moves = Math.ceil(parties) * (inBoats ? MOVES_TO_BOARD : MOVES_TO_LAND);
  const deed = `${inBoats ? "Boarding" : "Landing"} ${counted(unit.play.men, "man", "men")} at ${counted(points, "point")}`;
  const forbidden = spend(unit, moves, deed, table);
  if (!forbidden) unit.inBoats = inBoats;
  return forbidden;
}

export const littleWarsEngine: Engine<LittleWarsPlay> = stepwiseEngine<LittleWarsPlay, Unit>({
  begin: (play) => ({ play, inBoats: !loadsFirst(play, "embark", "land"), moves: 0 }),
  take(step, unit, table) {
    switch (step.verb) {
      case "embark":
        return setInBoats(unit, true, step.points, table);
      case "land":
        return setInBoats(unit, false, 1, table);
      case "wagons":
        return spend(unit, Math.ceil(tidy(step.distance / step.rate)), `Going ${step.distance} by wagon`, table);
    }
  },
  end: ({ play, moves }) => ({ values: [moves, (play.allowance ?? moves) - moves], harm: moves }),
});
