import { type Ending, eventKey } from "../../../core/engine.ts";
import { interned } from "../../../core/memo.ts";
import { MODES } from "../editions.ts";
import { ENEMY_METRICS, METRICS, type MetricId, UNIT_METRICS, type UnitMetricId } from "../metrics.ts";
import type { Test } from "../play.ts";
import { canShoot } from "../rules/shoot.ts";
import { isEngaged } from "../space/distances.ts";
import { leadsOf } from "../space/objectives.ts";
import type { Battle } from "../state/battle.ts";
import { ENEMY, YOU } from "../state/roster.ts";
import { CAUSES, type Unit } from "../state/unit.ts";
import type { Cast } from "./cast.ts";
import { isChargeAvailable, outlookOf } from "./outlook.ts";

/** Drops the noise that adding decimals leaves, so that equal amounts are tallied as equal. */
function tidy(amount: number): number {
  return Math.round(amount * 1e6) / 1e6 + 0;
}

/** 16.01 */
function canAct(unit: Unit, engaged: boolean): boolean {
  const { isOnTable, battleShocked, turn, health } = unit;
  const hasControl = health.kinds.some(({ profile }) => profile.oc > 0);
  return isOnTable && !battleShocked && !engaged && hasControl && turn.move !== "advance" && turn.move !== "fallBack";
}

type UnitMetrics = Record<UnitMetricId, number>;

function metricsOfUnit(battle: Battle, unit: Unit): UnitMetrics {
  const { health } = unit;
  const engaged = isEngaged(battle, unit);
  return {
    modelsLost: health.modelsLost,
    woundsLost: health.woundsLost,
    pointsLost: tidy(health.pointsLost),
    wipedOut: +(health.size === 0),
    characterLost: +health.characterLost,
    chargeMade: +unit.chargeMade,
    chargeAvailable: +isChargeAvailable(battle, unit),
    battleShocked: +(health.size > 0 && unit.battleShocked),
    engaged: +engaged,
    aboard: +unit.isAboard,
    canShoot: +canShoot(battle, unit),
    canAct: +canAct(unit, engaged),
  };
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

/** Amounts add up over the passengers, and a yes from any is a yes; but all must be dead to be wiped out. */
function metricsOf(
  cast: Cast,
  battle: Battle,
  each: readonly UnitMetrics[],
  leads: readonly number[],
): Record<MetricId, number> {
  const sum = (of: (metrics: UnitMetrics) => number): number => each.reduce((total, metrics) => total + of(metrics), 0);
  const any = (of: (metrics: UnitMetrics) => number): number => Math.min(1, sum(of));
  let [wrecks, wreckPoints, transportCharged, woundsDealt, modelsKilled, pointsKilled, unitsKilled] = [
    0,
    0,
    false,
    0,
    0,
    0,
    0,
  ];
  for (const unit of battle.units) {
    const { roster, health } = unit;
    if (roster.list === "transports") {
      wrecks += health.modelsLost;
      wreckPoints += health.pointsLost;
      transportCharged ||= unit.chargeMade;
    } else if (roster.side === ENEMY) {
      woundsDealt += health.woundsLost;
      modelsKilled += health.modelsLost;
      pointsKilled += health.pointsLost;
      unitsKilled += +isDestroyed(unit);
    }
  }
  const pointsLost = sum((unit) => unit.pointsLost);
  return {
    modelsLost: sum((unit) => unit.modelsLost),
    woundsLost: sum((unit) => unit.woundsLost),
    pointsLost: tidy(pointsLost),
    wipedOut: +(each.length > 0 && each.every((unit) => unit.wipedOut)),
    characterLost: any((unit) => unit.characterLost),
    chargeMade: transportCharged ? 1 : any((unit) => unit.chargeMade),
    chargeAvailable: any((unit) => unit.chargeAvailable),
    battleShocked: any((unit) => unit.battleShocked),
    engaged: any((unit) => unit.engaged),
    aboard: any((unit) => unit.aboard),
    canShoot: any((unit) => unit.canShoot),
    canAct: any((unit) => unit.canAct),
    totalPointsLost: tidy(pointsLost + wreckPoints),
    transportDestroyed: Math.min(1, wrecks),
    objectivesHeld: leads.filter((lead) => lead > 0).length,
    turns: 1 + battle.round - cast.setup.round,
    commandPoints: battle.pointsSpent,
    woundsDealt,
    modelsKilled,
    pointsKilled: tidy(pointsKilled),
    enemyUnitsDestroyed: unitsKilled,
    trade: tradeOf(battle),
  };
}

function passengersOf(cast: Cast, { units }: Battle): Unit[] {
  return cast.listed("passengers").map((id) => units[id]);
}

/** Whether the test of an `if` holds, for the play so far. */
export function holds(cast: Cast, battle: Battle, { metric, unit: ref, not }: Test): boolean {
  const unit = ref && battle.units[cast.idOf(ref)];
  const metrics: Record<string, number> = unit
    ? {
        ...metricsOfUnit(battle, unit),
        transportDestroyed: +(unit.roster.list === "passengers" ? unit.mode === "emergency" : isDestroyed(unit)),
      }
    : metricsOf(
        cast,
        battle,
        passengersOf(cast, battle).map((each) => metricsOfUnit(battle, each)),
        [],
      );
  return metrics[metric] > 0 !== not;
}

const outlookEvent = interned((value: number | string) => ({
  key: eventKey({ kind: "detail", name: "charge", value }),
}));

/** Points matter most, then models, wounds, a wreck and a charge not made. */
function harmOf(metrics: Record<MetricId, number>): number {
  const points = metrics.woundsDealt > 0 ? -metrics.trade : metrics.totalPointsLost;
  const setbacks = 4 * Math.min(2499, metrics.woundsLost) + 2 * metrics.transportDestroyed + 1 - metrics.chargeMade;
  return (Math.round(points) * 1e3 + metrics.modelsLost) * 1e4 + setbacks;
}

/** The values are in the order that `METRICS` describes. */
export function endingOf(cast: Cast, battle: Battle): Ending {
  const passengers = passengersOf(cast, battle);
  const each = passengers.map((unit) => metricsOfUnit(battle, unit));
  const leads = leadsOf(battle, YOU);
  const metrics = metricsOf(cast, battle, each, leads);
  const values = METRICS.map(({ id }) => metrics[id as MetricId]);
  for (const lost of battle.losses) values.push(lost);
  for (const [i, { mode }] of passengers.entries()) {
    for (const { id } of UNIT_METRICS) values.push(each[i][id]);
    values.push(mode ? MODES.indexOf(mode) : -1);
  }
  for (const lead of leads) values.push(+(lead > 0));
  for (const id of cast.listed("enemies")) {
    const unit = battle.units[id];
    if (unit.roster.isObstacle) continue;
    const own = {
      modelsKilled: unit.health.modelsLost,
      woundsDealt: unit.health.woundsLost,
      destroyed: +isDestroyed(unit),
    };
    for (const metric of ENEMY_METRICS) values.push(own[metric.id]);
  }
  const outlook = outlookOf(
    battle,
    battle.units.filter(({ roster }) => roster.list === "passengers"),
  );
  const { chargeMade, transportDestroyed, objectivesHeld, aboard } = metrics;
  return {
    values,
    events: outlook === undefined ? battle.events.all : [...battle.events.all, outlookEvent(outlook).key],
    harm: harmOf(metrics),
    kind: chargeMade + 2 * transportDestroyed + 4 * aboard + 8 * objectivesHeld,
    example: battle.losses[CAUSES.indexOf("noRoom")] > 0 ? "noRoom" : undefined,
  };
}
