import type { Dice } from "../../core/dice/dice.ts";
import type { Engine, Narrator } from "../../core/engine.ts";
import { type Forbidden, stepwiseEngine, type Table } from "../stepwise.ts";

export type HailStep =
  | { readonly verb: "load"; readonly distance: number; readonly lineOfSight: boolean }
  | { readonly verb: "unload" }
  | { readonly verb: "return"; readonly nearestEnemy?: number; readonly lineOfSight: boolean }
  | { readonly verb: "destroyed"; readonly hardCover: boolean };

export interface HailPlay {
  readonly transports: number;
  readonly capacity: number;
  readonly teams: number;
  readonly towedGuns: number;
  readonly firePoints: number;
  readonly steps: readonly HailStep[];
}

const LOADING_RANGE = 4;
const WATCHED_RANGE = 16;
const READY_ON = 4;

interface Platoon {
  readonly firePoints: number;
  aboard: boolean;
  transport: "on the table" | "in the rear" | "destroyed";
  killed: number;
  suppressed: number;
  ready: number;
}

function load(platoon: Platoon, distance: number, lineOfSight: boolean, { narrator }: Table): Forbidden {
  if (platoon.aboard) return "the teams are already aboard";
  if (distance > LOADING_RANGE) return `the teams are more than ${LOADING_RANGE}" from the transport`;
  if (!lineOfSight) return "the teams have no line of sight to the transport";
  platoon.aboard = true;
  narrator?.say("The teams load.");
}

function unload(platoon: Platoon, { narrator }: Table): Forbidden {
  if (!platoon.aboard) return "the teams are not aboard";
  platoon.aboard = false;
  platoon.transport = "in the rear";
  narrator?.say("The teams unload with a Move order, and the transport is Called to the Rear.");
}

function comeBack(platoon: Platoon, nearestEnemy: number, lineOfSight: boolean, { narrator }: Table): Forbidden {
  if (lineOfSight && nearestEnemy <= WATCHED_RANGE) return `an enemy is within ${WATCHED_RANGE}" and in sight`;
  platoon.transport = "on the table";
  narrator?.say(`The transport returns within ${LOADING_RANGE}" of its unit.`);
}

/** Teams are counted in one number: so many killed, times this, and so many suppressed. */
const KILLED = 1000;

function receiveFire(dice: Dice, firePoints: number, hardCover: boolean, narrator?: Narrator): number {
  const rolls = Array.from({ length: firePoints }, () => dice.total(1));
  const worst = Math.min(...rolls);
  const result = worst >= READY_ON ? "ready" : worst > (hardCover ? 1 : 2) ? "suppressed" : "killed";
  narrator?.say(`A team rolls ${rolls.join(" ")} and is ${result}.`);
  return { ready: 0, suppressed: 1, killed: KILLED }[result];
}

function bailOut(dice: Dice, teams: number, firePoints: number, hardCover: boolean, narrator?: Narrator): number {
  if (teams === 0) return 0;
  const earlier = dice.merged(bailOut, teams - 1, firePoints, hardCover, narrator);
  return earlier + dice.merged(receiveFire, firePoints, hardCover, narrator);
}

function destroy(platoon: Platoon, hardCover: boolean, table: Table): Forbidden {
  platoon.transport = "destroyed";
  if (!platoon.aboard) return void table.narrator?.say("The transport is destroyed with nobody aboard.");
  table.narrator?.say(`The transport is destroyed. Its teams are ${hardCover ? "" : "not "}in hard cover.`);
  const harmed = table.dice.merged(bailOut, platoon.ready, platoon.firePoints, hardCover, table.narrator);
  platoon.aboard = false;
  platoon.killed = Math.floor(harmed / KILLED);
  platoon.suppressed = harmed % KILLED;
  platoon.ready -= platoon.killed + platoon.suppressed;
}

export const hailOfFireEngine: Engine<HailPlay> = stepwiseEngine<HailPlay, Platoon>({
  begin: ({ teams, towedGuns, firePoints, steps }) => ({
    firePoints,
    aboard: steps[0]?.verb !== "load",
    transport: "on the table",
    killed: 0,
    suppressed: 0,
    ready: teams + towedGuns,
  }),
  take(step, platoon, table) {
    const needed = step.verb === "return" ? "in the rear" : "on the table";
    if (platoon.transport !== needed) return `the transport is ${platoon.transport}`;
    switch (step.verb) {
      case "load":
        return load(platoon, step.distance, step.lineOfSight, table);
      case "unload":
        return unload(platoon, table);
      case "return":
        return comeBack(platoon, step.nearestEnemy ?? Number.POSITIVE_INFINITY, step.lineOfSight, table);
      case "destroyed":
        return destroy(platoon, step.hardCover, table);
    }
  },
  end: ({ killed, suppressed, ready, transport }) => ({
    values: [killed, suppressed, ready, Number(transport === "on the table")],
    harm: killed + suppressed / (killed + suppressed + ready + 1),
  }),
});
