import { type Ending, eventKey } from "../../../core/engine.ts";
import { memoised } from "../../../core/memo.ts";
import { MODES } from "../editions.ts";
import { holdsOf } from "../effects/control.ts";
import { ENEMY_METRICS, METRICS, type MetricId, UNIT_METRICS, type UnitMetricId } from "../metrics.ts";
import type { Test } from "../play.ts";
import { canShoot } from "../rules/shoot.ts";
import { isEngaged } from "../space/distances.ts";
import type { Battle } from "../state/battle.ts";
import { ask } from "../state/parts.ts";
import { ENEMY, YOU } from "../state/roster.ts";
import type { Tags } from "../state/tags.ts";
import { CAUSES, type Unit } from "../state/unit.ts";
import type { Cast } from "./cast.ts";
import { isChargeAvailable, outlookOf } from "./outlook.ts";

/** An ending in the making. Its values are in the order that `METRICS` describes. */
interface Draft extends Omit<{ -readonly [Key in keyof Ending]: Ending[Key] }, "values" | "kind"> {
  readonly values: number[];
  kind: number;
}

/** Fills in a share of an ending. Each looks at little of the battle, so that it seldom meets anything new. */
export type Measure = (cast: Cast, battle: Battle, ending: Draft) => void;

/** A metric's place among the play's values, and among a unit's. */
const AT = Object.fromEntries(METRICS.map(({ id }, place) => [id, place])) as Readonly<Record<MetricId, number>>;

/** Where the values of one of the listed passengers start. Its mode comes last. */
function placeOfPassengers(index: number): number {
  return METRICS.length + CAUSES.length + index * (UNIT_METRICS.length + 1);
}

function placeOfObjectives(cast: Cast): number {
  return placeOfPassengers(cast.listed("passengers").length);
}

/** Drops the noise that adding decimals leaves, so that equal amounts are tallied as equal. */
function tidy(amount: number): number {
  return Math.round(amount * 1e6) / 1e6 + 0;
}

function isDestroyed({ health }: Unit): boolean {
  return health.size === 0 && health.modelsLost > 0;
}

/** What the enemy has lost less what you have, in points. */
export function tradeOf({ units }: Battle): number {
  let trade = 0;
  for (const { roster, health } of units) trade += roster.side === ENEMY ? health.worthLost : -health.worthLost;
  return tidy(trade);
}

function writeLosses({ health }: Unit, values: number[], start: number): void {
  values[start + AT.modelsLost] = health.modelsLost;
  values[start + AT.woundsLost] = health.woundsLost;
  values[start + AT.pointsLost] = tidy(health.pointsLost);
  values[start + AT.wipedOut] = +(health.size === 0);
  values[start + AT.characterLost] = +health.characterLost;
}

/** One of the passengers' values, added up over them all. */
function totalOf(cast: Cast, values: readonly number[], place: number): number {
  let total = 0;
  for (let i = 0; i < cast.listed("passengers").length; i++) total += values[placeOfPassengers(i) + place];
  return total;
}

/** Amounts add up over the passengers, and a yes from any is a yes; but all must be dead to be wiped out. */
const losses: Measure = (cast, battle, ending) => {
  const { values } = ending;
  const passengers = cast.listed("passengers");
  for (const [i, id] of passengers.entries()) writeLosses(battle.units[id], values, placeOfPassengers(i));
  const pointsLost = totalOf(cast, values, AT.pointsLost);
  values[AT.modelsLost] = totalOf(cast, values, AT.modelsLost);
  values[AT.woundsLost] = totalOf(cast, values, AT.woundsLost);
  values[AT.pointsLost] = tidy(pointsLost);
  values[AT.wipedOut] = +(passengers.length > 0 && totalOf(cast, values, AT.wipedOut) === passengers.length);
  values[AT.characterLost] = +(totalOf(cast, values, AT.characterLost) > 0);

  let [wrecked, transportPoints, woundsDealt, modelsKilled, pointsKilled, unitsDestroyed] = [0, 0, 0, 0, 0, 0];
  for (const unit of battle.units) {
    if (unit.roster.list === "transports") {
      wrecked |= +(unit.health.modelsLost > 0);
      transportPoints += unit.health.pointsLost;
    } else if (unit.roster.side === ENEMY) {
      woundsDealt += unit.health.woundsLost;
      modelsKilled += unit.health.modelsLost;
      pointsKilled += unit.health.pointsLost;
      unitsDestroyed += +isDestroyed(unit);
    }
  }
  values[AT.transportDestroyed] = wrecked;
  values[AT.totalPointsLost] = tidy(transportPoints + pointsLost);
  values[AT.woundsDealt] = woundsDealt;
  values[AT.modelsKilled] = modelsKilled;
  values[AT.pointsKilled] = tidy(pointsKilled);
  values[AT.enemyUnitsDestroyed] = unitsDestroyed;
  values[AT.trade] = tradeOf(battle);

  let place = placeOfObjectives(cast) + battle.field.objectives.length;
  for (const id of cast.foes) {
    const unit = battle.units[id];
    values[place++] = unit.health.modelsLost;
    values[place++] = unit.health.woundsLost;
    values[place++] = +isDestroyed(unit);
  }

  // Points matter most, then models, wounds, a wreck and a charge not made.
  const points = woundsDealt > 0 ? -values[AT.trade] : values[AT.totalPointsLost];
  const setbacks = 4 * Math.min(2499, values[AT.woundsLost]) + 2 * wrecked;
  ending.harm += (Math.round(points) * 1e3 + values[AT.modelsLost]) * 1e4 + setbacks;
  ending.kind += 2 * wrecked;
};

const causes: Measure = (_cast, { losses }, ending) => {
  for (const [cause, lost] of losses.entries()) ending.values[METRICS.length + cause] = lost;
  if (losses[CAUSES.indexOf("noRoom")] > 0) ending.example = "noRoom";
};

const STANDING = [
  "chargeMade",
  "chargeAvailable",
  "battleShocked",
  "engaged",
  "aboard",
  "canShoot",
  "canAct",
] as const satisfies readonly UnitMetricId[];
const STANDING_AT: readonly number[] = STANDING.map((id) => AT[id]);

/** 16.01 */
function canAct(unit: Unit, engaged: boolean): boolean {
  const { turn } = unit;
  if (engaged || !unit.isOnTable || unit.battleShocked || turn.move === "advance" || turn.move === "fallBack")
    return false;
  return unit.kinds.some(({ profile }) => profile.oc > 0);
}

/** In the order of `STANDING`. */
function standingOf(battle: Battle, unit: Unit): readonly boolean[] {
  const engaged = ask(isEngaged, battle, unit);
  return [
    unit.chargeMade,
    isChargeAvailable(battle, unit),
    unit.isAlive && unit.battleShocked,
    engaged,
    unit.isAboard,
    canShoot(battle, unit, engaged),
    canAct(unit, engaged),
  ];
}

const standing: Measure = (cast, battle, ending) => {
  const { values } = ending;
  for (const [i, id] of cast.listed("passengers").entries()) {
    const [unit, start] = [battle.units[id], placeOfPassengers(i)];
    const answers = ask(standingOf, battle, unit);
    for (let j = 0; j < answers.length; j++) values[start + STANDING_AT[j]] = +answers[j];
    values[start + UNIT_METRICS.length] = unit.mode ? MODES.indexOf(unit.mode) : -1;
  }
  for (const place of STANDING_AT) values[place] = +(totalOf(cast, values, place) > 0);
  // A play in which only a transport charges is asking about that charge.
  if (!cast.passengersCharge && cast.listed("transports").some((id) => battle.units[id].chargeMade))
    values[AT.chargeMade] = 1;
  values[AT.turns] = 1 + battle.round - cast.setup.round;
  values[AT.commandPoints] = battle.pointsSpent;
  ending.harm += 1 - values[AT.chargeMade];
  ending.kind += values[AT.chargeMade] + 4 * values[AT.aboard];
};

const objectives: Measure = (cast, battle, ending) => {
  let [place, held] = [placeOfObjectives(cast), 0];
  for (const lead of holdsOf(battle, YOU)) {
    ending.values[place++] = +(lead > 0);
    held += +(lead > 0);
  }
  ending.values[AT.objectivesHeld] = held;
  ending.kind += 8 * held;
};

const withOutlook = memoised(({ all }: Tags, value: number | string): readonly string[] => [
  ...all,
  eventKey({ kind: "detail", name: "charge", value }),
]);

const events: Measure = (_cast, battle, ending) => {
  const outlook = outlookOf(
    battle,
    battle.units.filter(({ roster }) => roster.list === "passengers"),
  );
  ending.events = outlook === undefined ? battle.events.all : withOutlook(battle.events, outlook);
};

export const MEASURES: readonly Measure[] = [losses, causes, standing, objectives, events];

const NO_EVENTS: readonly string[] = [];

/** A value that none of the measures gives is NaN. */
export function endingOf(cast: Cast, battle: Battle, measures: readonly Measure[] = MEASURES): Ending {
  const size = placeOfObjectives(cast) + battle.field.objectives.length + cast.foes.length * ENEMY_METRICS.length;
  const values: number[] = [];
  while (values.length < size) values.push(Number.NaN);
  const ending: Draft = { values, events: NO_EVENTS, harm: 0, kind: 0, example: undefined };
  for (const measure of measures) measure(cast, battle, ending);
  return ending;
}

/** Whether the test of an `if` holds, for the play so far. */
export function holds(cast: Cast, battle: Battle, { metric, unit: ref, not }: Test): boolean {
  const place = AT[metric as MetricId];
  const isOfStanding = STANDING_AT.includes(place);
  if (!ref) return endingOf(cast, battle, [isOfStanding ? standing : losses]).values[place] > 0 !== not;
  const unit = battle.units[cast.idOf(ref)];
  if (isOfStanding) return standingOf(battle, unit)[STANDING_AT.indexOf(place)] !== not;
  if (metric === "transportDestroyed")
    return (unit.roster.list === "passengers" ? unit.mode === "emergency" : isDestroyed(unit)) !== not;
  const values: number[] = [];
  writeLosses(unit, values, 0);
  return values[place] > 0 !== not;
}
