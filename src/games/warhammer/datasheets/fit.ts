import { sum } from "simple-statistics";
import { loadProblem, type Rider } from "../capacity.ts";
import type { Compartment } from "../setup.ts";
import { keywordsAboard, labelsOf, objectionTo, slotsFor } from "./berths.ts";
import { attachedUnit, type Member } from "./unit.ts";
import type { CapacityRule } from "./updates/form.ts";

/** Where the room is counted in units, so are `slots` and `capacity`. */
export interface Fit {
  readonly slots: number;
  /** Of the holds that take any of the unit's models. */
  readonly capacity: number;
  /** Why it cannot ride, as a sentence with no full stop. */
  readonly problem?: string;
}

function seatedModels(rule: CapacityRule, members: readonly Member[]): Rider["models"] {
  return attachedUnit(members)
    .flat()
    .map(({ name, count, slots, rider }) => ({
      name,
      count,
      slots: slots ?? slotsFor(rule, rider),
      keywords: keywordsAboard(rule, rider).labels,
    }));
}

function holdsOf({ holds }: CapacityRule): Compartment[] {
  return holds.map((hold) => ({ keywords: labelsOf([hold]), except: [], models: hold.slots, units: hold.units }));
}

const ANYONE = { keywords: [], except: [] };

/** Whether units that can each ride in a transport can all do so at once. */
export function canShare(rule: CapacityRule, units: readonly (readonly Member[])[]): boolean {
  const riders = units.map((members) => ({ name: members[0].sheet.name, models: seatedModels(rule, members) }));
  return loadProblem({ name: "It", capacity: holdsOf(rule), carries: ANYONE }, riders) === undefined;
}

/** Whether a unit and its leaders can ride in an empty transport. */
export function fitOf(name: string, rule: CapacityRule, members: readonly Member[]): Fit {
  const riders = attachedUnit(members).flat();
  const [models, holds] = [seatedModels(rule, members), holdsOf(rule)];
  const used = holds.filter((hold) =>
    models.some(({ keywords }) => keywords.some((each) => hold.keywords.includes(each))),
  );
  const slots = rule.holds[0].units ? 1 : sum(models.map((model) => model.count * model.slots));
  const capacity = sum(used.map((hold) => hold.models ?? hold.units ?? 0));
  const objection = riders.map(({ rider }) => objectionTo(rule, rider)).find(Boolean);
  if (objection) return { slots, capacity, problem: `${name} ${objection}` };
  if (slots > capacity) return { slots, capacity, problem: `It takes ${slots} slots, and ${name} has ${capacity}` };
  const transport = { name, capacity: holds, carries: ANYONE };
  return { slots, capacity, problem: loadProblem(transport, [{ name: members[0].sheet.name, models }]) };
}
