import type { Metric } from "../../core/game.ts";

/** Measured for each passenger unit, and for them all together. */
export const UNIT_METRICS = [
  { id: "modelsLost", label: "Models lost", kind: "amount", better: "lower", role: "risk" },
  { id: "woundsLost", label: "Wounds lost", kind: "amount", better: "lower" },
  { id: "pointsLost", label: "Points lost", kind: "amount", better: "lower" },
  { id: "wipedOut", label: "Wiped out", kind: "yesNo", better: "lower" },
  { id: "characterLost", label: "Character lost", kind: "yesNo", better: "lower" },
  { id: "chargeMade", label: "Charge made", kind: "yesNo", better: "higher", role: "reward" },
  { id: "chargeAvailable", label: "Charge available", kind: "yesNo", better: "higher" },
  { id: "battleShocked", label: "Battle-shocked", kind: "yesNo", better: "lower" },
  { id: "engaged", label: "Engaged", kind: "yesNo" },
  { id: "aboard", label: "Still aboard", kind: "yesNo" },
  { id: "canShoot", label: "Can shoot", kind: "yesNo", better: "higher" },
  { id: "canAct", label: "Can start an action", kind: "yesNo", better: "higher" },
] as const satisfies readonly Metric[];

const PLAY_METRICS = [
  ...UNIT_METRICS,
  { id: "totalPointsLost", label: "Points lost with transports", kind: "amount", better: "lower", role: "risk" },
  { id: "transportDestroyed", label: "Transport destroyed", kind: "yesNo", better: "lower" },
  { id: "objectivesHeld", label: "Objectives held", kind: "amount", better: "higher", role: "reward" },
  { id: "turns", label: "Turns", kind: "amount", better: "lower", role: "cost", certain: true },
  { id: "commandPoints", label: "Command Points", kind: "amount", better: "lower", role: "cost" },
  { id: "woundsDealt", label: "Wounds dealt", kind: "amount", better: "higher" },
  { id: "modelsKilled", label: "Models killed", kind: "amount", better: "higher" },
  { id: "pointsKilled", label: "Points killed", kind: "amount", better: "higher" },
  { id: "enemyUnitsDestroyed", label: "Enemy units destroyed", kind: "amount", better: "higher" },
  { id: "trade", label: "Trade in points", kind: "amount", better: "higher" },
] as const satisfies readonly Metric[];

export const ENEMY_METRICS = [
  { id: "modelsKilled", label: "Models killed", kind: "amount", better: "higher" },
  { id: "woundsDealt", label: "Wounds dealt", kind: "amount", better: "higher" },
  { id: "destroyed", label: "Destroyed", kind: "yesNo", better: "higher" },
] as const satisfies readonly Metric[];

/**
 * An ending's values are these, then the models lost to each cause, then for each passenger unit its own metrics
 * and its mode, then whether each objective is held, then the metrics of each enemy unit that is more than an obstacle.
 */
export const METRICS: readonly Metric[] = PLAY_METRICS;

export type UnitMetricId = (typeof UNIT_METRICS)[number]["id"];

export type MetricId = (typeof PLAY_METRICS)[number]["id"];
