import { figure } from "../../scenario/limits.ts";
import { matches } from "./keywords.ts";
import type { Compartment, Hold, Profile } from "./setup.ts";

type Model = Pick<Profile, "name" | "count" | "slots" | "keywords">;
type NamedHold = Pick<Hold, "carries" | "capacity"> & { readonly name: string };

/** A unit that wants to ride. Each profile's `count` is how many of its kind are alive. */
export interface Rider {
  readonly name: string;
  readonly models: readonly Model[];
}

/** Bounds the search. Loads that real hulls take need a few dozen tries. */
const MOST_TRIES = 200_000;

function anyOf(keywords: readonly string[]): string {
  return keywords.map((keyword) => keyword.toUpperCase()).join(" or ");
}

function counted(count: number, ...words: string[]): string {
  return `${[count, ...words].filter((word) => word !== "").join(" ")}${count === 1 ? "" : "s"}`;
}

/** "10 WARRIOR models and 1 CHARACTER unit" */
export function capacityInWords(capacity: readonly Compartment[]): string {
  const inWords = ({ keywords, except, models, units }: Compartment): string => {
    const limits = [
      ...(units === undefined ? [] : [counted(units, anyOf(keywords), "unit")]),
      ...(models === undefined ? [] : [counted(models, units === undefined ? anyOf(keywords) : "", "model")]),
    ];
    return `${limits.join(" with at most ")}${except.length > 0 ? ` (not ${anyOf(except)})` : ""}`;
  };
  return capacity.map(inWords).join(" and ");
}

function kindProblem({ name, carries, capacity }: NamedHold, unit: Rider, model: Model): string | undefined {
  if (matches(carries, model.keywords) && capacity.some((compartment) => matches(compartment, model.keywords)))
    return undefined;
  const who = model.name === unit.name ? unit.name : `${model.name} (${unit.name})`;
  const barred = carries.except.filter((keyword) => model.keywords.includes(keyword));
  if (barred.length > 0) return `${name} cannot carry ${anyOf(barred)} models, such as ${who}`;
  const taken = matches(carries, model.keywords) ? capacityInWords(capacity) : `${anyOf(carries.keywords)} models`;
  return `${name} carries only ${taken}, so not ${who}`;
}

/**
 * Whether the models can be shared out among the compartments, or undefined if the search gave up.
 * Filling the first that admits each would not do.
 */
function canSeat(capacity: readonly Compartment[], units: readonly Rider[]): boolean | undefined {
  const choices = (model: Model): number[] => capacity.flatMap((each, i) => (matches(each, model.keywords) ? [i] : []));
  const queue = units.flatMap(({ models }, unit) =>
    models.flatMap((model) => new Array(model.count).fill({ unit, slots: model.slots, choices: choices(model) })),
  ) as { unit: number; slots: number; choices: number[] }[];
  const slotsLeft = capacity.map(({ models }) => models ?? Infinity);
  const unitsLeft = capacity.map(({ units }) => units ?? Infinity);
  const tried = new Set<string>();
  /** `entered` has a bit for each compartment that already holds a model of the unit being seated. */
  const seat = (next: number, enteredBefore: number): boolean => {
    if (next === queue.length) return true;
    const { unit, slots, choices } = queue[next];
    const entered = queue[next - 1]?.unit === unit ? enteredBefore : 0;
    const state = `${next} ${entered} ${slotsLeft} ${unitsLeft}`;
    if (tried.has(state) || tried.size > MOST_TRIES) return false;
    tried.add(state);
    return choices.some((i) => {
      const newcomer = entered & (1 << i) ? 0 : 1;
      slotsLeft[i] -= slots;
      unitsLeft[i] -= newcomer;
      const seated = slotsLeft[i] >= 0 && unitsLeft[i] >= 0 && seat(next + 1, entered | (1 << i));
      slotsLeft[i] += slots;
      unitsLeft[i] += newcomer;
      return seated;
    });
  };
  if (seat(0, 0)) return true;
  return tried.size > MOST_TRIES ? undefined : false;
}

/** Why the units cannot all ride in the transport together, as a clause with no full stop; undefined if they can. */
export function loadProblem(transport: NamedHold, units: readonly Rider[]): string | undefined {
  const models = units.flatMap((unit) =>
    unit.models.filter(({ count }) => count > 0).map((model) => ({ unit, model })),
  );
  for (const { unit, model } of models) {
    const problem = kindProblem(transport, unit, model);
    if (problem) return problem;
  }
  const { name, capacity } = transport;
  const slots = models.reduce((sum, { model }) => sum + model.count * model.slots, 0);
  const room = capacity.reduce((sum, compartment) => sum + (compartment.models ?? Infinity), 0);
  const fits = slots <= room && canSeat(capacity, units);
  if (fits) return undefined;
  if (fits === undefined) {
    const tries = figure(MOST_TRIES);
    return `The load may fit ${name}, but the search for seats gave up at its limit of ${tries} tries. Give it fewer compartments`;
  }
  const load = `${units.map((unit) => unit.name).join(" and ")} would take ${counted(slots, "slot")}`;
  return `${name} has room for ${capacityInWords(capacity)}, and ${load}${units.length > 1 ? ` as ${units.length} units` : ""}`;
}
