import { gapBetween } from "../../../core/geometry/distance.ts";
import { isCoherent } from "../../../core/placement/coherency.ts";
import type { Battle, Cause } from "./battle.ts";
import { frontOf, goalKey, landmarkShape } from "./goals.ts";
import type { Unit } from "./unit.ts";

const CAUSE_WORDS: Readonly<Record<Cause, string>> = {
  hazard: "a hazard",
  noRoom: "lack of room",
  explosion: "the explosion",
  attack: "enemy fire",
};

/** Of models that are worth the same: the farthest from the front whose loss keeps the unit coherent. */
function rearmost(battle: Battle, unit: Unit, equals: readonly number[]): number {
  const { layout } = unit;
  if (!unit.isOnTable || equals.length === 1) return equals[equals.length - 1];
  const goal = frontOf(battle, unit);
  const front = goal ? landmarkShape(battle, goal.landmark) : battle.field.objectives.flat();
  const behind = (model: number): number =>
    front.length === 0 ? model : gapBetween(layout.spotOf(model).shape, front) * (goal?.away ? -1 : 1);
  const ranked = equals.map((model) => ({ model, behind: behind(model) })).sort((a, b) => b.behind - a.behind);
  const keepsCoherency = ({ model }: { model: number }): boolean =>
    isCoherent(
      layout.living.filter((other) => other !== model).map((other) => layout.spotOf(other)),
      battle.edition.coherency,
    );
  return (ranked.find(keepsCoherency) ?? ranked[0]).model;
}

/** The model that its owner would give up, where the rules leave the choice free. */
export function cheapest(battle: Battle, unit: Unit): number {
  const { layout, models } = unit;
  if (layout.living.length === 1) return layout.living[0];
  const goal = frontOf(battle, unit);
  return battle.memory.recall(["cheapest", battle.field, goal, goalKey(battle, goal), layout], () => {
    const least = Math.min(...layout.living.map((model) => models[model].worth));
    return rearmost(
      battle,
      unit,
      layout.living.filter((model) => models[model].worth === least),
    );
  });
}

/** 06.02: a wounded non-character, else any non-character, else a wounded character, else any character. */
export function nextToBeHurt(battle: Battle, unit: Unit): number {
  const { models, wounds } = unit;
  const { living } = unit.layout;
  let wounded = -1;
  let injured = 0;
  let hasBodyguard = false;
  for (const model of living) {
    hasBodyguard ||= !models[model].profile.character;
    if (wounds[model] === models[model].wounds) continue;
    injured++;
    if (wounded < 0 || models[model].worth < models[wounded].worth) wounded = model;
  }
  if (wounded < 0 || (hasBodyguard && models[wounded].profile.character)) return cheapest(battle, unit);
  if (injured === 1) return wounded;
  const equals = living.filter((model) => models[model] === models[wounded] && wounds[model] < models[model].wounds);
  const fewest = Math.min(...equals.map((model) => wounds[model]));
  return rearmost(
    battle,
    unit,
    equals.filter((model) => wounds[model] === fewest),
  );
}

/** Counts a passenger model as dead. The caller takes it out of the layout. */
export function mourn(battle: Battle, unit: Unit, model: number, cause: Cause): void {
  const { name } = unit.models[model].profile;
  const place = unit.layout.places[model];
  unit.wounds[model] = 0;
  battle.losses[cause]++;
  battle.narrator?.say(`${unit.name}: ${name} is lost to ${CAUSE_WORDS[cause]}.`);
  if (typeof place === "string") return;
  battle.marks?.casualties.push({
    name: unit.name,
    detail: `${name}, lost to ${CAUSE_WORDS[cause]}`,
    footprint: unit.models[model].footprint,
    at: place,
  });
}

export function kill(battle: Battle, unit: Unit, model: number, cause: Cause): void {
  // A transport stays on the table until its wreck has been played out.
  if (unit.roster.transport) {
    unit.wounds[model] = 0;
    return;
  }
  const { layout } = unit;
  mourn(battle, unit, model, cause);
  unit.layout = battle.memory.recall(["without", layout, model], () =>
    battle.layoutFor(unit, layout.places.with(model, "dead")),
  );
  if (unit.size === 0) unit.carrier = undefined;
}
