import { isWithin } from "../../../core/geometry/distance.ts";
import { listOf, memoised } from "../../../core/memo.ts";
import { bladesOf, meleeArmsOf, meleeCircumstances, meleeWeaponsOf } from "../attacks/melee.ts";
import { ranksOf } from "../attacks/use.ts";
import { greatest } from "../effects/in-force.ts";
import { modifiersOf } from "../effects/modifiers.ts";
import { closedIn } from "../space/closing-in.ts";
import { enemiesWithin, engagedWith, gapOf, isWithinOf, shapeOfAll } from "../space/distances.ts";
import { type March, marchEnd } from "../space/march.ts";
import { controlOf } from "../space/objectives.ts";
import { type Surroundings, surroundingsOf } from "../space/surroundings.ts";
import type { Battle } from "../state/battle.ts";
import type { Layout } from "../state/layout.ts";
import type { Unit } from "../state/unit.ts";
import { amongFriends } from "./among-friends.ts";
import { best } from "./best.ts";
import type { Onslaught } from "./shooting.ts";
import { chooseAttacks, meanTaken } from "./weapons.ts";
import { victimOf } from "./worth.ts";

const PILE_IN = 3;
/** An unengaged unit piles in toward an enemy within this. */
const OVERRUN = 5;
/** Bases this near are in contact. */
const CONTACT = 0.01;

export function hasBlades({ health }: Unit): boolean {
  return health.kinds.some((model) => meleeWeaponsOf(model).length > 0);
}

/** The enemies that a unit is engaged with, but for mere obstacles. */
export function foesOf(battle: Battle, unit: Unit): Unit[] {
  return engagedWith(battle, unit).filter(({ roster }) => !roster.isObstacle);
}

function marchOf(
  surroundings: Surroundings,
  toward: March["aim"]["toward"],
  from: Layout,
  friends: readonly Layout[],
  distance: number = PILE_IN,
): March {
  return { surroundings, from, friends, aim: { toward }, gaitOf: () => "roundEnemies", allowance: () => distance };
}

const isAllFighting = memoised(({ field }: Surroundings, foes: readonly Layout[], layout: Layout): boolean => {
  const shape = shapeOfAll(foes);
  return layout.present.every((model) => isWithin(layout.spotOf(model).shape, shape, field.edition.engagementRange));
});

/** 12.03: models in base contact stay put, and none leaves an engagement. */
const pileInEnd = memoised(
  (surroundings: Surroundings, distance: number, foes: readonly Layout[], from: Layout, friends: readonly Layout[]) => {
    const range = surroundings.field.edition.engagementRange;
    const engaged = surroundings.enemies.filter((enemy) => isWithinOf(from, enemy, range));
    const mayEngage = [...new Set([...foes, ...engaged])];
    const within = (model: number, distance: number): number[] =>
      [...mayEngage.keys()].filter((i) => isWithin(from.spotOf(model).shape, mayEngage[i].shape, distance));
    const layout = closedIn(
      { ...marchOf(surroundings, shapeOfAll(foes), from, friends, distance), mayEngage },
      {
        near: 0,
        toClosest: true,
        mustEngage: engaged.length > 0 ? engaged : foes.slice(0, 1),
        fixed: [...from.present.keys()].filter((i) => within(from.present[i], CONTACT).length > 0),
        keepEngaged: from.present.map((model) => within(model, range)),
      },
    );
    return layout && { layout };
  },
);

function closeOn(battle: Battle, unit: Unit, foes: readonly Unit[]): Layout | undefined {
  const distance = greatest(battle, unit, "pileIn") ?? PILE_IN;
  const surroundings = surroundingsOf(battle, unit, distance);
  const layouts = listOf(...foes.map(({ layout }) => layout));
  // A unit whose models can all fight has nothing to gain.
  if (isAllFighting(surroundings, layouts, unit.layout)) return undefined;
  return amongFriends(battle, unit, (from, friends) => pileInEnd(surroundings, distance, layouts, from, friends))
    ?.layout;
}

function nearestEnemies(battle: Battle, unit: Unit, distance: number): Unit[] {
  return enemiesWithin(battle, unit, distance)
    .filter(({ roster }) => !roster.isObstacle)
    .sort((a, b) => gapOf(a.layout, unit.layout) - gapOf(b.layout, unit.layout));
}

/** Where a unit piles in to; nothing if it stays put. */
export function choosePileIn(battle: Battle, unit: Unit): Layout | undefined {
  if (!hasBlades(unit)) return undefined;
  const foes = foesOf(battle, unit);
  if (foes.length > 0) return closeOn(battle, unit, foes);
  for (const enemy of nearestEnemies(battle, unit, OVERRUN)) {
    const end = closeOn(battle, unit, [enemy]);
    if (end) return end;
  }
  return undefined;
}

/** What a unit strikes with, and at whom. */
export function chooseStrikes(battle: Battle, unit: Unit): Onslaught {
  const targets = foesOf(battle, unit);
  const foes = listOf(...targets.map((foe) => listOf(foe.health, foe.layout, modifiersOf(battle, unit, foe))));
  const ranks = bladesOf(battle.field, unit.turn.charged, unit.spent, foes, unit.health, unit.layout);
  const victims = listOf(...targets.map((target) => victimOf(battle, target)));
  return {
    attacker: unit,
    targets,
    victims,
    attacks: chooseAttacks(battle.edition, 0, listOf(), ranks, unit.health, victims),
  };
}

/** The points' worth that a unit takes from another in a round, if all its models get to strike. */
export function meleeWorth(battle: Battle, unit: Unit, target: Unit, charged: boolean): number {
  const { health, spent } = unit;
  const modifiers = listOf(modifiersOf(battle, unit, target));
  const arms = health.kinds.flatMap((model) => {
    const how = meleeCircumstances(health, model, charged);
    const own = meleeArmsOf(battle.field, model, how, spent, modifiers, listOf(target.health), listOf(listOf()));
    return new Array<typeof own>(health.sizes[model.kind]).fill(own);
  });
  const victims = listOf(victimOf(battle, target));
  return meanTaken(chooseAttacks(battle.edition, 0, listOf(), ranksOf(arms), health, victims), victims);
}

/** Of the units that may be picked, the one that would take the most. */
export function chooseFighter(battle: Battle, units: readonly Unit[]): Unit {
  return best(units, (unit) => {
    const { attacks, victims } = chooseStrikes(battle, unit);
    return meanTaken(attacks, victims);
  });
}

const ontoObjective = memoised(
  (surroundings: Surroundings, objective: number, from: Layout, friends: readonly Layout[]) => {
    const march = marchOf(surroundings, surroundings.field.objectives[objective], from, friends);
    const layout = marchEnd({ ...march, purpose: { oneWithin: 0 } });
    return layout && { layout };
  },
);

const objectiveNear = memoised(({ field }: Surroundings, layout: Layout): number =>
  field.objectives.findIndex((objective) => isWithin(layout.shape, objective, PILE_IN)),
);

/**
 * 12.07: where a unit consolidates to; nothing if it stays put. It engages a new enemy only if that cannot strike this
 * phase, and would lose the fight next turn.
 */
export function chooseConsolidation(battle: Battle, unit: Unit): Layout | undefined {
  if (engagedWith(battle, unit).length > 0)
    return foesOf(battle, unit).length > 0 ? choosePileIn(battle, unit) : undefined;
  if (enemiesWithin(battle, unit, PILE_IN).length > 0) {
    const isPrey = (enemy: Unit): boolean =>
      (enemy.turn.fought || !hasBlades(enemy)) &&
      meleeWorth(battle, unit, enemy, false) > meleeWorth(battle, enemy, unit, false);
    const prey = nearestEnemies(battle, unit, PILE_IN).find(isPrey);
    return prey && closeOn(battle, unit, [prey]);
  }
  const surroundings = surroundingsOf(battle, unit, PILE_IN);
  const objective = objectiveNear(surroundings, unit.layout);
  const most = unit.health.kinds.reduce((sum, { kind, profile }) => sum + profile.oc * unit.health.sizes[kind], 0);
  if (objective < 0 || controlOf(battle.field, unit.layout, objective) === most) return undefined;
  return amongFriends(battle, unit, (from, friends) => ontoObjective(surroundings, objective, from, friends))?.layout;
}
