import type { Engine } from "../../core/engine.ts";
import { counted } from "../../core/words/text.ts";
import { type Forbidden, loadsFirst, stepwiseEngine, type Table, tidy } from "../stepwise.ts";

export type ArmouredStep =
  | { readonly verb: "embark" | "move"; readonly distance: number }
  | { readonly verb: "disembark" | "limber" | "unlimber" | "destroyed" | "nextTurn" };

export interface ArmouredPlay {
  readonly vehicles: { readonly type: "truck" | "halftrack" | "tank"; readonly count: number; readonly move: number };
  /** Only riders of a truck may lack a quality: they never take the check. */
  readonly infantry: { readonly move: number; readonly quality?: number };
  readonly guns: boolean;
  readonly steps: readonly ArmouredStep[];
}

/** Inches that it costs to get on or off, limber or unlimber. */
const HANDLING = 2;

interface Column {
  readonly play: ArmouredPlay;
  aboard: boolean;
  limbered: boolean;
  destroyed: boolean;
  vehicleMove: number;
  infantryMove: number;
  standsLost: number;
  gunsLost: number;
}

function spend(column: Column, vehicle: number, infantry: number, deed: string, { narrator }: Table): Forbidden {
  if (column.vehicleMove < vehicle) return `the vehicles need ${vehicle}" of movement and have ${column.vehicleMove}"`;
  if (column.infantryMove < infantry)
    return `the infantry need ${infantry}" of movement and have ${column.infantryMove}"`;
  column.vehicleMove = tidy(column.vehicleMove - vehicle);
  column.infantryMove = tidy(column.infantryMove - infantry);
  narrator?.say(`${deed}, leaving the vehicles ${column.vehicleMove}" and the infantry ${column.infantryMove}".`);
}

function setAboard(column: Column, aboard: boolean, walk: number, table: Table): Forbidden {
  if (column.aboard === aboard) return `the infantry are already ${aboard ? "aboard" : "on foot"}`;
  const deed = `The infantry ${walk > 0 ? `walk ${walk}" and ` : ""}get ${aboard ? "on" : "off"}`;
  const forbidden = spend(column, HANDLING, tidy(walk + HANDLING), deed, table);
  if (!forbidden) column.aboard = aboard;
  return forbidden;
}

function setLimbered(column: Column, limbered: boolean, table: Table): Forbidden {
  const state = limbered ? "limbered" : "unlimbered";
  if (!column.play.guns) return "there are no guns";
  if (column.limbered === limbered) return `the guns are already ${state}`;
  const forbidden = spend(column, HANDLING, 0, `The guns are ${state}`, table);
  if (!forbidden) column.limbered = limbered;
  return forbidden;
}

function survivorsOfWreck({ vehicles, infantry: { quality } }: ArmouredPlay, table: Table): number {
  if (vehicles.type === "truck" || quality === undefined) return 0;
  table.ruling("A Quality Check is one D6, passed on the stand's quality or more.");
  const passed = table.dice.successes(vehicles.count, quality);
  table.narrator?.say(`Quality Checks on ${quality}+: ${table.dice.faces}.`);
  return passed;
}

function destroy(column: Column, table: Table): Forbidden {
  const { type, count } = column.play.vehicles;
  if (column.aboard) column.standsLost = count - survivorsOfWreck(column.play, table);
  if (column.limbered) column.gunsLost = count;
  if (column.limbered && type !== "truck") table.ruling(`A gun is lost with the ${type} that tows it.`);
  column.destroyed = true;
  const lost = `${counted(column.standsLost, "stand")} and ${counted(column.gunsLost, "gun")}`;
  table.narrator?.say(`${counted(count, type)} destroyed, and ${lost} lost.`);
  return undefined;
}

function nextTurn(column: Column, { narrator }: Table): Forbidden {
  column.vehicleMove = column.play.vehicles.move;
  column.infantryMove = column.play.infantry.move;
  narrator?.say("A new turn: everyone has their whole move again.");
  return undefined;
}

export const armouredStandsEngine: Engine<ArmouredPlay> = stepwiseEngine<ArmouredPlay, Column>({
  begin: (play) => ({
    play,
    aboard: !loadsFirst(play, "embark", "disembark", "destroyed"),
    limbered: play.guns && !loadsFirst(play, "limber", "unlimber", "destroyed"),
    destroyed: false,
    vehicleMove: play.vehicles.move,
    infantryMove: play.infantry.move,
    standsLost: 0,
    gunsLost: 0,
  }),
  take(step, column, table) {
    if (step.verb === "nextTurn") return nextTurn(column, table);
    if (column.destroyed) return "the vehicles have been destroyed";
    switch (step.verb) {
      case "embark":
        return setAboard(column, true, step.distance, table);
      case "disembark":
        return setAboard(column, false, 0, table);
      case "limber":
      case "unlimber":
        return setLimbered(column, step.verb === "limber", table);
      case "move":
        return spend(column, step.distance, 0, `The vehicles drive ${step.distance}"`, table);
      case "destroyed":
        return destroy(column, table);
    }
  },
  end: ({ play, destroyed, standsLost, gunsLost, vehicleMove, infantryMove }) => ({
    values: [standsLost, gunsLost, destroyed ? 0 : vehicleMove, standsLost === play.vehicles.count ? 0 : infantryMove],
    harm: standsLost + gunsLost,
  }),
});
