import { type Ending, eventKey } from "../../../core/engine.ts";
import { memoised } from "../../../core/memo.ts";
import { MODES } from "../editions.ts";
import { holdsOf } from "../effects/control.ts";
import type { MetricId, UnitMetricId } from "../metrics.ts";
import type { Test } from "../play.ts";
import { canShoot } from "../rules/shoot.ts";
import { isEngaged } from "../space/distances.ts";
import type { Battle } from "../state/battle.ts";
import { ENEMY, YOU } from "../state/roster.ts";
import type { Tags } from "../state/tags.ts";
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
  const all = {
    modelsLost: 0,
    woundsLost: 0,
    pointsLost: 0,
    wipedOut: +(each.length > 0),
    characterLost: 0,
    chargeMade: 0,
    chargeAvailable: 0,
    battleShocked: 0,
    engaged: 0,
    aboard: 0,
    canShoot: 0,
    canAct: 0,
    totalPointsLost: 0,
    transportDestroyed: 0,
    objectivesHeld: 0,
    turns: 1 + battle.round - cast.setup.round,
    commandPoints: battle.pointsSpent,
    woundsDealt: 0,
    modelsKilled: 0,
    pointsKilled: 0,
    enemyUnitsDestroyed: 0,
    trade: tradeOf(battle),
  };
  for (const unit of each) {
    all.modelsLost += unit.modelsLost;
    all.woundsLost += unit.woundsLost;
    all.pointsLost += unit.pointsLost;
    all.wipedOut &= unit.wipedOut;
    all.characterLost |= unit.characterLost;
    all.chargeMade |= unit.chargeMade;
    all.chargeAvailable |= unit.chargeAvailable;
    all.battleShocked |= unit.battleShocked;
    all.engaged |= unit.engaged;
    all.aboard |= unit.aboard;
    all.canShoot |= unit.canShoot;
    all.canAct |= unit.canAct;
  }
  for (const unit of battle.units) {
    const { roster, health } = unit;
    if (roster.list === "transports") {
      all.transportDestroyed |= +(health.modelsLost > 0);
      all.totalPointsLost += health.pointsLost;
      // A play in which only a transport charges is asking about that charge.
      if (!cast.passengersCharge) all.chargeMade |= +unit.chargeMade;
    } else if (roster.side === ENEMY) {
      all.woundsDealt += health.woundsLost;
      all.modelsKilled += health.modelsLost;
      all.pointsKilled += health.pointsLost;
      all.enemyUnitsDestroyed += +isDestroyed(unit);
    }
  }
  for (const lead of leads) all.objectivesHeld += +(lead > 0);
  all.totalPointsLost = tidy(all.totalPointsLost + all.pointsLost);
  all.pointsLost = tidy(all.pointsLost);
  all.pointsKilled = tidy(all.pointsKilled);
  return all;
}

/** The records here keep the order of the lists in `metrics.ts`: reading them by name would be a third of a trial. */
function append(values: number[], metrics: Readonly<Record<string, number>>): void {
  for (const id in metrics) values.push(metrics[id]);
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

const withOutlook = memoised(({ all }: Tags, value: number | string): readonly string[] => [
  ...all,
  eventKey({ kind: "detail", name: "charge", value }),
]);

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
  const leads = holdsOf(battle, YOU);
  const metrics = metricsOf(cast, battle, each, leads);
  const values: number[] = [];
  append(values, metrics);
  for (const lost of battle.losses) values.push(lost);
  for (let i = 0; i < passengers.length; i++) {
    const { mode } = passengers[i];
    append(values, each[i]);
    values.push(mode ? MODES.indexOf(mode) : -1);
  }
  for (const lead of leads) values.push(+(lead > 0));
  for (const id of cast.listed("enemies")) {
    const unit = battle.units[id];
    if (!unit.roster.isObstacle) values.push(unit.health.modelsLost, unit.health.woundsLost, +isDestroyed(unit));
  }
  const outlook =
    battle.chargeOutlook ??
    outlookOf(
      battle,
      passengers.toSorted((a, b) => a.id - b.id),
    );
  const { chargeMade, transportDestroyed, objectivesHeld, aboard } = metrics;
  return {
    values,
    events: outlook === undefined ? battle.events.all : withOutlook(battle.events, outlook),
    harm: harmOf(metrics),
    kind: chargeMade + 2 * transportDestroyed + 4 * aboard + 8 * objectivesHeld,
    example: battle.losses[CAUSES.indexOf("noRoom")] > 0 ? "noRoom" : undefined,
  };
}
