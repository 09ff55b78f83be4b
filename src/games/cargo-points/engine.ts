import type { Engine } from "../../core/engine.ts";
import { counted } from "../../core/words/text.ts";
import { type Forbidden, stepwiseEngine, type Table, tidy } from "../stepwise.ts";

export type CargoStep =
  | { readonly verb: "load"; readonly touching: boolean; readonly movementPosture: boolean }
  | { readonly verb: "dismount" }
  | { readonly verb: "hit"; readonly eliminated: number; readonly suppressed: number };

export interface Stands {
  readonly type: "personnel" | "weapon";
  readonly points: number;
  readonly count: number;
  readonly movement?: number;
}

export interface CargoPlay {
  /** A tank's capacity is its riders'. The overload cost is 0 unless the cargo is over capacity. */
  readonly carrier: { readonly capacity: number; readonly movement: number; readonly overloadCost: number };
  readonly cohesion: number;
  readonly die: number;
  readonly cargo: readonly Stands[];
  readonly steps: readonly CargoStep[];
}

const MOST_POINTS_IN_ONE_TURN = 10;

interface Carrier {
  readonly play: CargoPlay;
  loaded: boolean;
  /** Whether this turn's movement has paid for a load. */
  paid: boolean;
  turns: number;
  eliminated: boolean;
  cargoResult: "eliminated" | "suppressed" | undefined;
}

export function pointsOf(cargo: readonly Stands[]): number {
  return tidy(cargo.reduce((sum, { points, count }) => sum + points * count, 0));
}

function leftAfterLoading(movement: number, weapon: boolean): number {
  return weapon ? 0 : Math.max(0, movement - Math.ceil(movement / 2));
}

function passesCohesion({ cohesion, die }: CargoPlay, { dice, narrator }: Table): boolean {
  const passed = dice.successes(1, cohesion + 1, die) === 0;
  narrator?.say(`Cohesion roll, ${cohesion} or less on a D${die}: ${dice.faces}. ${passed ? "Passed" : "Turn lost"}.`);
  return passed;
}

function load(carrier: Carrier, touching: boolean, movementPosture: boolean, table: Table): Forbidden {
  if (carrier.loaded) return "the cargo is already aboard";
  if (!touching) return "carrier and cargo are not touching";
  if (!movementPosture) return "carrier and cargo are not both in movement posture";
  table.ruling(`One cohesion roll on a D${carrier.play.die} covers the whole load, and is tried again each turn.`);
  if (carrier.paid) carrier.turns++;
  while (!passesCohesion(carrier.play, table)) carrier.turns++;
  const points = pointsOf(carrier.play.cargo);
  if (points > MOST_POINTS_IN_ONE_TURN) carrier.turns++;
  carrier.loaded = true;
  carrier.paid = true;
  table.narrator?.say(`The load of ${counted(points, "point")} is aboard in turn ${carrier.turns}.`);
}

function dismount(carrier: Carrier, { narrator }: Table): Forbidden {
  if (!carrier.loaded) return "the cargo is not aboard";
  carrier.loaded = false;
  narrator?.say("The cargo dismounts, with no roll.");
}

function hit(carrier: Carrier, eliminated: number, suppressed: number, { dice, narrator }: Table): Forbidden {
  carrier.eliminated = dice.happen(1, eliminated) === 1;
  // The two results exclude each other, so suppression takes its share of what elimination leaves.
  const isSuppressed = !carrier.eliminated && dice.happen(1, suppressed / (1 - eliminated)) === 1;
  const result = carrier.eliminated ? "eliminated" : isSuppressed ? "suppressed" : undefined;
  if (carrier.loaded && result) carrier.cargoResult = result;
  narrator?.say(`The carrier is ${result ?? "unharmed"}${carrier.loaded ? ", and so is its cargo" : ""}.`);
  return undefined;
}

function movementLeft({ play: { carrier, cargo }, loaded, paid, eliminated }: Carrier): number {
  if (eliminated) return 0;
  const weapon = cargo.some(({ type }) => type === "weapon");
  const left = paid ? leftAfterLoading(carrier.movement, weapon) : carrier.movement;
  return Math.max(0, tidy(left - (loaded ? carrier.overloadCost : 0)));
}

function cargoMovementLeft({ play, paid, cargoResult }: Carrier): number {
  const left = play.cargo.flatMap(({ type, movement }) => {
    if (movement === undefined) return [];
    return paid ? leftAfterLoading(movement, type === "weapon") : movement;
  });
  return cargoResult === "eliminated" || left.length === 0 ? 0 : tidy(Math.min(...left));
}

export const cargoPointsEngine: Engine<CargoPlay> = stepwiseEngine<CargoPlay, Carrier>({
  begin: (play) => ({
    play,
    loaded: play.steps[0]?.verb !== "load",
    paid: false,
    turns: 1,
    eliminated: false,
    cargoResult: undefined,
  }),
  take(step, carrier, table) {
    if (carrier.eliminated) return "the carrier has been eliminated";
    switch (step.verb) {
      case "load":
        return load(carrier, step.touching, step.movementPosture, table);
      case "dismount":
        return dismount(carrier, table);
      case "hit":
        return hit(carrier, step.eliminated, step.suppressed, table);
    }
  },
  end(carrier) {
    const { play, turns, loaded, cargoResult } = carrier;
    const stands = play.cargo.reduce((sum, { count }) => sum + count, 0);
    const lost = Number(cargoResult === "eliminated");
    const suppressed = Number(cargoResult === "suppressed");
    return {
      values: [
        lost * stands,
        suppressed * stands,
        turns,
        movementLeft(carrier),
        cargoMovementLeft(carrier),
        Number(!loaded),
      ],
      harm: 2 * lost + suppressed - 1 / turns,
    };
  },
});
