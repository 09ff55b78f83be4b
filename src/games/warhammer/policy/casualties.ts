import { gapBetween, isWithin } from "../../../core/geometry/distance.ts";
import { listOf, memoised } from "../../../core/memo.ts";
import { engagedWith, keepsCoherency, shapeOfAll } from "../space/distances.ts";
import { type Heading, headingOfAll } from "../space/heading.ts";
import type { Battle } from "../state/battle.ts";
import type { Field } from "../state/field.ts";
import { type Layout, withoutBase } from "../state/layout.ts";
import type { Unit } from "../state/unit.ts";
import { anyObjective } from "./exits.ts";
import { headingFor, type Intents } from "./intent.ts";

/** Outweighs any distance on a table. */
const FIRST = 1e4;

/** The bases of a formation, from the one that its owner would miss least. */
const rearFirst = memoised(
  (field: Field, front: Heading | undefined, foes: readonly Layout[], formation: Layout): readonly number[] => {
    const fighting = shapeOfAll(foes);
    const behind = (model: number): number => {
      const { shape } = formation.spotOf(model);
      const isFighting = isWithin(shape, fighting, field.edition.engagementRange);
      if (!front) return model - FIRST * +isFighting;
      // A unit that is only keeping its distance still holds its objective.
      const isHolding = front.way === "away" && field.objectives.some((objective) => isWithin(shape, objective, 0));
      const gap = Math.round(gapBetween(shape, front.shape) * 1e6) / 1e6;
      return (front.way === "away" ? -gap : gap) - FIRST * (2 * +isFighting + +isHolding);
    };
    const ranks = formation.spots.map((spot, model) => (spot ? behind(model) : 0));
    return listOf(...formation.present.toSorted((a, b) => ranks[b] - ranks[a] || b - a));
  },
);

/** The base that is removed for a dead model of some kind: the first in the order whose loss keeps coherency. */
export const chooseBase: (field: Field, order: readonly number[], kind: number, layout: Layout) => number = memoised(
  (field: Field, order: readonly number[], kind: number, layout: Layout): number => {
    const bases = order.filter((model) => layout.has(model) && layout.roster.models[model].kind === kind);
    return bases.find((model) => keepsCoherency(field, withoutBase(layout, model))) ?? bases[0];
  },
);

function frontOf(battle: Battle, intents: Intents, unit: Unit, foes: readonly Layout[]): Heading | undefined {
  const { front, chargedBy = [] } = intents[unit.id];
  const heading = headingFor(battle, front);
  if (heading) return heading;
  if (foes.length > 0) return headingOfAll("toward", ...foes);
  const chargers = chargedBy.flatMap((id) => (battle.units[id].isOnTable ? [battle.units[id].formation] : []));
  if (chargers.length > 0) return headingOfAll("away", ...chargers);
  return battle.field.objectives.length > 0 ? anyObjective(battle.field) : undefined;
}

/**
 * The order in which a unit gives up its bases: those that are not fighting first, and then the farthest from its goal.
 * With no goal, it gives up the nearest to a charge that is coming, or the farthest from the objectives.
 */
export function casualtyOrder(battle: Battle, intents: Intents, unit: Unit): readonly number[] {
  const foes = listOf(...engagedWith(battle, unit).map(({ layout }) => layout));
  return rearFirst(battle.field, frontOf(battle, intents, unit, foes), foes, unit.formation);
}
