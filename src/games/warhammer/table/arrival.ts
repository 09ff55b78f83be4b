import { polygonShape } from "../../../core/geometry/polygon.ts";
import { boxPart, type Shape } from "../../../core/geometry/shape.ts";
import { JUST_BEYOND } from "../editions.ts";
import type { Battle } from "./battle.ts";
import { around } from "./field.ts";
import type { Unit } from "./unit.ts";

const EDGE_DEPTH = 6;
const ENEMY_ZONE_OPENS = 3;

/** 20.04: the ground that a transport from reserves, and those who then get out of it, must keep off. */
export function barredOnArrival({ setup, field, edition, round }: Battle, { roster }: Unit): Shape {
  const barred = [...around(field.enemyShape, edition.arrivalGap + JUST_BEYOND)];
  if (roster.transport?.deepStrike) return barred;
  const { width, depth, enemyZone } = setup.table;
  if (Math.min(width, depth) > 2 * EDGE_DEPTH) {
    barred.push(boxPart({ left: EDGE_DEPTH, right: width - EDGE_DEPTH, bottom: EDGE_DEPTH, top: depth - EDGE_DEPTH }));
  }
  return enemyZone && round < ENEMY_ZONE_OPENS ? [...barred, ...polygonShape(enemyZone)] : barred;
}
