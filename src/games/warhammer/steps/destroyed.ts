import { formatExpression, rollExpression } from "../../../core/dice/expression.ts";
import { TOLERANCE } from "../../../core/geometry/distance.ts";
import { counted } from "../../../core/words/text.ts";
import type { WreckEvent } from "../editions.ts";
import type { DestroyedStep } from "../play.ts";
import { RULINGS } from "../rulings.ts";
import type { Battle } from "../table/battle.ts";
import { cheapest, kill } from "../table/casualties.ts";
import { type Exit, type GettingOut, planExit, type Rider, thoseWhoFit } from "../table/getting-out.ts";
import type { Unit } from "../table/unit.ts";
import { canBeHurt, hazardRolls, mortalWounds, rollFailures } from "../table/wounds.ts";

const EXPLOSION_RANGE = 6;

interface Wreck {
  readonly transport: Unit;
  readonly units: readonly Unit[];
  /** Made when first needed, which is after any explosion that comes first has cleared the ground. */
  exit?: { readonly riders: readonly Rider[]; readonly plan: GettingOut };
}

function exitOf(battle: Battle, wreck: Wreck): NonNullable<Wreck["exit"]> {
  if (wreck.exit) return wreck.exit;
  const { transport, units } = wreck;
  const { first, second, placesEngaged, hugsHull } = battle.edition.wreck;
  const exit: Exit = { engaging: placesEngaged ? "any" : "none", hugsHull, limitedByArrival: false };
  const near = second && thoseWhoFit(battle, transport, units, first.distance, exit);
  const riders = units.map((unit) => {
    const fits = !near || near.some((rider) => rider.unit === unit);
    return { unit, distance: (fits ? first : second).distance };
  });
  wreck.exit = { riders, plan: planExit(battle, transport, riders, exit) };
  return wreck.exit;
}

function setUp(battle: Battle, wreck: Wreck): void {
  const { riders, plan } = exitOf(battle, wreck);
  if (plan.outcome(battle, riders).diedOfEngagement) battle.record(RULINGS.launchDestroyed);
  plan.place(battle, wreck.transport, riders);
  for (const { unit } of riders) {
    unit.mode = "emergency";
    unit.turn.gotOut = "emergency";
    unit.battleShocked = battle.edition.battleShock !== undefined;
    if (unit.battleShocked && unit.size > 0) battle.narrator?.say(`${unit.name}: battle-shocked.`);
    if (battle.isEngaged(unit)) battle.record(RULINGS.placedEngaged);
  }
}

/** A D6 for each model that was placed. Each failure is a mortal wound. */
function mortalWoundRolls(battle: Battle, wreck: Wreck): void {
  const { first, second } = battle.edition.wreck;
  for (const { unit, distance } of exitOf(battle, wreck).riders) {
    const { failsOn } = distance === second?.distance ? second : first;
    mortalWounds(battle, unit, rollFailures(battle, `${unit.name}: bailing out`, unit.size, failsOn), "hazard");
  }
}

/** One pool of dice for everyone who was placed. Each failure kills a model, from any of the units. */
function killRolls(battle: Battle, { units }: Wreck): void {
  const placed = units.reduce((sum, unit) => sum + unit.size, 0);
  const failed = rollFailures(battle, "Bailing out", placed, battle.edition.wreck.first.failsOn);
  for (let i = 0; i < failed; i++) {
    const offers = units.filter((unit) => unit.size > 0).map((unit) => ({ unit, model: cheapest(battle, unit) }));
    const price = ({ unit, model }: (typeof offers)[number]): number => unit.models[model].price;
    const chosen = offers.reduce((best, offer) => (price(offer) < price(best) ? offer : best));
    kill(battle, chosen.unit, chosen.model, "hazard");
  }
}

/** Deadly Demise (24.08): on a 6, each unit within 6" takes mortal wounds, rolled afresh for each. */
function explosion(battle: Battle, { transport }: Wreck): void {
  const { dice, narrator } = battle;
  const demise = transport.roster.transport?.deadlyDemise;
  if (!demise) return;
  const explodes = dice.successes(1, 6) === 1;
  narrator?.say(
    `Deadly Demise ${formatExpression(demise)}, on a 6: ${dice.faces}. ${explodes ? "It explodes" : "No explosion"}.`,
  );
  if (!explodes) return;
  for (const unit of battle.units) {
    if (!canBeHurt(unit) || battle.gap(transport.layout, unit.layout) >= EXPLOSION_RANGE + TOLERANCE) continue;
    const wounds = rollExpression(dice, demise);
    narrator?.say(
      `${unit.name}: ${counted(wounds, "mortal wound")}${demise.count > 0 ? ` (rolled ${dice.faces})` : ""}.`,
    );
    mortalWounds(battle, unit, wounds, "explosion");
  }
}

const EVENTS: Readonly<Record<WreckEvent, (battle: Battle, wreck: Wreck) => void>> = {
  hazardRolls(battle, wreck) {
    for (const { unit } of exitOf(battle, wreck).riders) hazardRolls(battle, unit);
  },
  setUp,
  mortalWoundRolls,
  killRolls,
  explosion,
};

/** 18.05, in the edition's order. The hull stays in the way until the end. */
function playWreck(battle: Battle, transport: Unit): void {
  const wreck: Wreck = { transport, units: battle.aboard(transport) };
  battle.narrator?.say(`${transport.name} is destroyed.`);
  if (wreck.units.length > 0) battle.record(RULINGS.ownerChooses);
  for (const event of battle.edition.wreck.order) {
    if (event === "explosion" || wreck.units.length > 0) EVENTS[event](battle, wreck);
  }
  battle.marks?.wrecks.push({
    name: transport.name,
    detail: "Wrecked",
    footprint: transport.models[0].footprint,
    at: transport.layout.spotOf(0),
  });
  transport.layout = battle.layoutFor(transport, ["dead"]);
}

/** Wrecks each transport that has lost its last wound, and then any that its explosion finishes off. */
export function wreckTheFallen(battle: Battle): void {
  const isFallen = (transport: Unit): boolean => transport.isOnTable && transport.wounds[0] === 0;
  for (let next = battle.transports.find(isFallen); next; next = battle.transports.find(isFallen))
    playWreck(battle, next);
}

export function destroyed(battle: Battle, step: DestroyedStep): void {
  const transport = battle.transports[step.transport];
  battle.conclude(transport, transport.absence);
  if (!transport.isOnTable) return;
  if (step.chance < 1 && battle.dice.happen(1, step.chance) === 0) {
    battle.narrator?.say(`${transport.name} survives.`);
    return;
  }
  transport.wounds[0] = 0;
  wreckTheFallen(battle);
}
