import { type DiceExpression, formatExpression, rollExpression } from "../../../core/dice/expression.ts";
import { counted } from "../../../core/words/text.ts";
import { cheapest } from "../attacks/allocation.ts";
import type { WreckEvent } from "../editions.ts";
import { casualtyOrder, chooseBase } from "../policy/casualties.ts";
import { type ExitPlan, type ExitRules, planExit, thoseWhoFit } from "../policy/exits.ts";
import { RULINGS } from "../rulings.ts";
import { isEngaged, isWithinOf } from "../space/distances.ts";
import { alone, type Layout, withoutBase } from "../state/layout.ts";
import { ask, part } from "../state/parts.ts";
import type { Unit } from "../state/unit.ts";
import { hazardRolls, kill, lingers, mortalWounds, rollFailures } from "./casualties.ts";
import { setUp } from "./setting-up.ts";
import { conclude, type Trial } from "./trial.ts";
import { setOff } from "./triggers.ts";

const EXPLOSION_RANGE = 6;

/** A destroyed model that is still on the table. */
interface Wreck {
  readonly unit: Unit;
  readonly base: number;
  readonly passengers: readonly Unit[];
  /** Made when first needed, which is after any explosion that comes first has cleared the ground. */
  plan?: ExitPlan;
}

function planOf({ battle, occasion: { intents } }: Trial, wreck: Wreck): ExitPlan {
  if (wreck.plan) return wreck.plan;
  const { first, second, placesEngaged, hugsHull } = battle.edition.wreck;
  const rules: ExitRules = { engaging: placesEngaged ? "any" : "none", hugsHull };
  const near = second && thoseWhoFit(battle, intents, wreck.unit, wreck.passengers, first.distance, rules);
  const leaving = wreck.passengers.map((unit) => {
    const fits = !near || near.some((each) => each.unit === unit);
    return { unit, distance: (fits ? first : second).distance };
  });
  wreck.plan = ask(planExit, battle, intents, wreck.unit, leaving, rules);
  return wreck.plan;
}

function bailOut(trial: Trial, wreck: Wreck): void {
  const { battle, narrator } = trial;
  setUp(trial, planOf(trial, wreck));
  for (const unit of wreck.passengers) {
    unit.mode = "emergency";
    unit.turn.gotOut = "emergency";
    unit.turn.leftFrom = wreck.unit.id;
    unit.battleShocked = battle.edition.battleShock !== undefined;
    if (unit.battleShocked && unit.isAlive) narrator?.say(`${unit.name}: battle-shocked.`);
    if (ask(isEngaged, battle, unit)) battle.record(RULINGS.placedEngaged);
  }
}

/** A D6 for each model that was placed. Each failure is a mortal wound. */
function mortalWoundRolls(trial: Trial, wreck: Wreck): void {
  const { first, second } = trial.battle.edition.wreck;
  for (const { unit, distance } of planOf(trial, wreck).leaving) {
    const { failsOn } = distance === second?.distance ? second : first;
    mortalWounds(trial, unit, rollFailures(trial, unit, "bailing out", unit.size, failsOn), "hazard");
  }
}

/** One pool of dice for everyone who was placed. Each failure kills a model, from any of the units. */
function killRolls(trial: Trial, { unit: transport, passengers }: Wreck): void {
  const placed = passengers.reduce((sum, unit) => sum + unit.size, 0);
  const price = ({ health }: Unit): number => (health.size > 0 ? cheapest(health).price : Infinity);
  const { failsOn } = trial.battle.edition.wreck.first;
  for (let failed = rollFailures(trial, transport, "bailing out", placed, failsOn); failed > 0; failed--) {
    const unit = passengers.reduce((least, each) => (price(each) < price(least) ? each : least));
    kill(trial, unit, cheapest(unit.health), "hazard");
  }
}

/** Deadly Demise (24.08): on a 6, each unit of either side within 6" takes mortal wounds, rolled afresh for each. */
function explosion(trial: Trial, { unit: wrecked, base }: Wreck): void {
  const { battle, dice, narrator } = trial;
  const demise = wrecked.roster.models[base].profile.deadlyDemise;
  if (!demise) return;
  const explodes = dice.for(wrecked.roster.purposes.explosion).successes(1, 6) === 1;
  narrator?.say(
    `Deadly Demise ${formatExpression(demise)}, on a 6: ${dice.faces}. ${explodes ? "It explodes" : "No explosion"}.`,
  );
  if (!explodes) return;
  const hull = alone(wrecked.layout, base);
  for (const unit of battle.units.filter((each) => ask(isInBlast, each, hull))) blast(trial, unit, demise);
}

function isInBlast(unit: Unit, hull: Layout): boolean {
  return unit.isInPlay && unit.isAlive && isWithinOf(hull, unit.layout, EXPLOSION_RANGE);
}

const blast = part((trial: Trial, unit: Unit, demise: DiceExpression): void => {
  const { dice, narrator } = trial;
  const wounds = rollExpression(dice.for(unit.roster.purposes.blast), demise);
  narrator?.say(
    `${unit.name}: ${counted(wounds, "mortal wound")}${demise.count > 0 ? ` (rolled ${dice.faces})` : ""}.`,
  );
  mortalWounds(trial, unit, wounds, "explosion");
});

const EVENTS: Readonly<Record<WreckEvent, (trial: Trial, wreck: Wreck) => void>> = {
  hazardRolls(trial, wreck) {
    for (const { unit } of planOf(trial, wreck).leaving) hazardRolls(trial, unit);
  },
  setUp: bailOut,
  mortalWoundRolls,
  killRolls,
  explosion,
};

/** 18.05, in the edition's order. The hull stays in the way until the end. */
const playWreck = part((trial: Trial, unit: Unit): void => {
  const { battle, occasion, narrator, marks } = trial;
  const kind = unit.layout.sizes.findIndex((bases, i) => bases > unit.health.sizes[i]);
  const base = chooseBase(battle.field, casualtyOrder(battle, occasion.intents, unit), kind, unit.layout);
  const wreck: Wreck = { unit, base, passengers: battle.passengersOf(unit) };
  if (unit.roster.hold) narrator?.say(`${unit.name} is destroyed.`);
  if (wreck.passengers.length > 0) battle.record(RULINGS.ownerChooses);
  for (const event of battle.edition.wreck.order) {
    if (event === "explosion" || wreck.passengers.length > 0) EVENTS[event](trial, wreck);
  }
  const { footprint } = unit.roster.models[base];
  marks?.wrecks.push({ name: unit.name, detail: "Wrecked", footprint, at: unit.layout.spotOf(base) });
  unit.layout = withoutBase(unit.layout, base);
  for (const passenger of wreck.passengers) setOff(trial, "gotOut", passenger);
});

function mayLinger(unit: Unit): boolean {
  return unit.roster.kinds.some((model) => lingers(unit, model));
}

function isFallen({ layout, health }: Unit): boolean {
  return layout.present.length > health.size;
}

/** Plays out each transport or exploding model that has lost its last wound, and then any that it finishes off. */
export function wreckTheFallen(trial: Trial): void {
  const { units } = trial.battle;
  const nextFallen = (): Unit | undefined =>
    units.find((unit) => mayLinger(unit) && unit.isOnTable && ask(isFallen, unit));
  for (let next = nextFallen(); next; next = nextFallen()) playWreck(trial, next);
}

/** The play says that a transport is destroyed, or that it has some chance to be. */
export function destroy(trial: Trial, transport: Unit, chance: number): void {
  const { dice, narrator } = trial;
  conclude(trial, transport, transport.absence);
  if (!transport.isOnTable) return;
  if (chance < 1 && dice.for(transport.roster.purposes.wreck).happen(1, chance) === 0) {
    narrator?.say(`${transport.name} survives.`);
    return;
  }
  kill(trial, transport, transport.roster.models[0], "attack");
  wreckTheFallen(trial);
}
