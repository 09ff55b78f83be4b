import { boxPart, type Shape } from "../../../core/geometry/shape.ts";
import { Ground, type Piece } from "../../../core/placement/ground.ts";
import { Seating } from "../../../core/placement/seating.ts";
import type { IngressStep } from "../play.ts";
import type { Transport } from "../setup.ts";
import { barredOnArrival } from "../table/arrival.ts";
import type { Battle } from "../table/battle.ts";
import { aimFor, goalKey } from "../table/goals.ts";
import type { Layout } from "../table/layout.ts";
import { planAmongFriends } from "../table/marching.ts";
import type { Unit } from "../table/unit.ts";

function landing(battle: Battle, unit: Unit, step: IngressStep, inTheWay: Shape): { layout: Layout } | undefined {
  const { table } = battle.setup;
  const { facing, deepStrike } = unit.roster.transport as Transport;
  const whole = boxPart({ left: 0, bottom: 0, right: table.width, top: table.depth });
  const aim = aimFor(battle, { landmark: step.toward, away: false }, [whole]) ?? {};
  // A long hull fits within 6" of an edge only when it lies along it.
  const facings = step.facing !== undefined ? [step.facing] : deepStrike ? [facing] : [facing, 0, 90];
  const piece: Piece = { footprint: unit.models[0].footprint, unit: 0, facings, worth: 0, aim };
  const obstacles = [...barredOnArrival(battle, unit), ...battle.field.solid, ...inTheWay];
  const ground = new Ground({ table, obstacles, lastResort: [], coherency: battle.edition.coherency }, whole);
  const spot = new Seating(ground, [piece]).find(0);
  return spot && { layout: battle.layoutFor(unit, [spot]) };
}

function arrive(battle: Battle, unit: Unit, step: IngressStep): string | undefined {
  const { arrivesFrom } = unit.roster.transport as Transport;
  if (unit.isOnTable || unit.size === 0) return unit.absence ?? "it is not in reserves";
  if (battle.round < arrivesFrom) return `it cannot arrive before round ${arrivesFrom}`;
  const goal = goalKey(battle, { landmark: step.toward, away: false });
  const plan = planAmongFriends(battle, unit, [goal], (inTheWay) => landing(battle, unit, step, inTheWay));
  if (!plan) return "there is nowhere that it may arrive";
  unit.layout = plan.layout;
  unit.turn.move = "ingress";
  unit.turn.movedAt = battle.step;
  const { x, y } = plan.layout.spotOf(0);
  battle.narrator?.say(`${unit.name}: arrives at [${x.toFixed(2)}, ${y.toFixed(2)}].`);
  return undefined;
}

/** 20.04: a transport arrives from reserves, as near as it may to where the play wants it. */
export function ingress(battle: Battle, step: IngressStep): void {
  const transport = battle.transports[step.transport];
  battle.conclude(transport, arrive(battle, transport, step));
}
