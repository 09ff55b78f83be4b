import { gapBetween, isWithin, TOLERANCE } from "../../../core/geometry/distance.ts";
import { centreOf, convexPart, disc } from "../../../core/geometry/shape.ts";
import { memoised } from "../../../core/memo.ts";
import { areEngaged, gapOf, isEngaged, isWithinOf } from "../space/distances.ts";
import { leadsOf, objectivesUnder } from "../space/objectives.ts";
import { sightingsOf } from "../space/sight.ts";
import type { Battle } from "../state/battle.ts";
import type { Field } from "../state/field.ts";
import { toughnessesOf } from "../state/health.ts";
import { type Layout, thinned } from "../state/layout.ts";
import { ask } from "../state/parts.ts";
import { NOBODY, type Unit } from "../state/unit.ts";
import type { Test } from "./form.ts";
import { hasKind, isNamed } from "./keywords.ts";
import { lastingOf, momentOf } from "./lasting.ts";
import type { Fact } from "./vocabulary.ts";

const EDGE = 9;
const BIG = ["Monster", "Vehicle"];

/** What a test is judged from. */
export interface Standpoint {
  /** The unit in question. */
  readonly unit: Unit;
  /** Where its models that have the rule stand. */
  readonly layout: Layout;
  readonly picked?: number;
}

const partOf = memoised((bearers: readonly number[], { formation, present, roster }: Layout): Layout => {
  const own = present.filter((model) => bearers.includes(roster.models[model].kind));
  return thinned(formation, String.fromCharCode(...own));
});

/** Most tests never ask where the unit stands, so that is looked up only for those that do. */
class OwnStandpoint implements Standpoint {
  readonly unit: Unit;
  readonly picked: number | undefined;
  private readonly bearers: readonly number[] | undefined;

  constructor(unit: Unit, bearers: readonly number[] | undefined, picked: number | undefined) {
    this.unit = unit;
    this.bearers = bearers;
    this.picked = picked;
  }

  get layout(): Layout {
    const { unit, bearers } = this;
    return bearers && unit.isOnTable ? partOf(bearers, unit.layout) : unit.layout;
  }
}

export function standpointOf(unit: Unit, bearers?: readonly number[], picked?: number): Standpoint {
  return new OwnStandpoint(unit, bearers, picked);
}

export const isWhollyWithin: (distance: number, of: Layout, layout: Layout) => boolean = memoised(
  (distance: number, of: Layout, { shape }: Layout) =>
    shape.length > 0 &&
    shape.every(({ xs, ys, radius }) =>
      xs.every((x, i) => gapBetween([disc(x, ys[i], 0)], of.shape) + radius < distance + TOLERANCE),
    ),
);

/** Whether some models lie across the line from the middle of one unit to the middle of another. */
export const isBetween: (screen: Layout, a: Layout, b: Layout) => boolean = memoised(
  (screen: Layout, a: Layout, b: Layout) =>
    screen !== a &&
    [a, b].every(({ shape }) => shape.length > 0) &&
    isWithin([convexPart([centreOf(a.box), centreOf(b.box)])], screen.shape, 0),
);

const isUnderCover = memoised(({ areas }: Field, layout: Layout): boolean =>
  layout.present.every(
    (i) => layout.roster.models[i].isOnFoot && areas.some((area) => isWithin(layout.spotOf(i).shape, area, 0)),
  ),
);

/** The share that is left of its starting models, or for a lone model of its wounds. */
export function strengthOf({ roster: { startingCount, models }, health }: Unit): number {
  if (startingCount > 1) return health.size / startingCount;
  return models[0].wounds === Infinity ? 1 : health.wounds[0] / models[0].wounds;
}

/** The weapons that have hit a unit in this phase, and an empty name for each unit that shot at it. */
function blowsOn({ phase }: Battle, { turn }: Unit, attacker?: Unit): string[] {
  return turn.blows.all.flatMap((tag) => {
    const [when, by, weapon] = tag.split("\n");
    return when === phase && (!attacker || Number(by) === attacker.id) ? [weapon] : [];
  });
}

function isNearEdge({ field: { table } }: Battle, { layout: { box }, isOnTable }: Unit): boolean {
  return isOnTable && Math.min(box.right, box.top, table.width - box.left, table.depth - box.bottom) <= EDGE;
}

function isClosest(battle: Battle, unit: Unit, from: Unit): boolean {
  const gap = gapOf(unit.layout, from.layout) - TOLERANCE;
  return battle.enemiesOf(from).every(({ layout, isInPlay }) => !isInPlay || gapOf(layout, from.layout) >= gap);
}

/** A nearer enemy counts only if it could be the target: it is engaged with the attacker, or may be shot at. */
function isClosestTarget(battle: Battle, unit: Unit, from: Standpoint): boolean {
  const gap = gapOf(unit.layout, from.unit.layout) - TOLERANCE;
  const isTarget = (other: Unit): boolean =>
    areEngaged(battle, other, from.unit) ||
    ((hasKind(BIG, other) || !isEngaged(battle, other)) && isVisible(battle, other, from));
  return !battle
    .enemiesOf(from.unit)
    .some((other) => other.isInPlay && gapOf(other.layout, from.unit.layout) < gap && isTarget(other));
}

function toughnessOf({ health }: Unit): number {
  return Math.max(...toughnessesOf(health));
}

function isVisible({ field }: Battle, unit: Unit, { layout }: Standpoint): boolean {
  const sightings = unit.isOnTable ? sightingsOf(field, layout, unit.layout, unit.seenFor === 0) : undefined;
  return layout.present.some((model) => sightings?.[model].sees);
}

function isOnObjective({ field }: Battle, { layout }: Unit): boolean {
  return objectivesUnder(field, layout).length > 0;
}

const FACTS: Readonly<Record<Fact, (battle: Battle, unit: Unit, from: Standpoint) => boolean>> = {
  aboard: (_, unit) => unit.isAboard,
  inReserves: (_, unit) => unit.size > 0 && !unit.isOnTable && !unit.isAboard,
  loaded: (battle, unit) => battle.passengersOf(unit).length > 0,
  led: (_, { kinds }) => new Set(kinds.map(({ profile }) => profile.character)).size > 1,
  engaged: (battle, unit) => ask(isEngaged, battle, unit),
  battleShocked: (_, unit) => unit.battleShocked,
  belowStrength: (_, unit) => strengthOf(unit) < 1,
  atHalf: (_, unit) => strengthOf(unit) <= 0.5,
  belowHalf: (_, unit) => strengthOf(unit) < 0.5,
  hidden: ({ field }, unit) => unit.isOnTable && unit.seenFor === 0 && isUnderCover(field, unit.layout),
  onObjective: (battle, unit) => ask(isOnObjective, battle, unit),
  holding: (battle, { layout, roster }) =>
    objectivesUnder(battle.field, layout).some((i) => leadsOf(battle, roster.side)[i] > 0),
  contesting: (battle, { layout, roster }) =>
    objectivesUnder(battle.field, layout).some((i) => leadsOf(battle, roster.side)[i] >= 0),
  nearEdge: isNearEdge,
  deepStriker: (_, { roster }) => roster.deepStrike,
  gotOut: (_, { turn }) => turn.gotOut !== undefined,
  rode: (_, { turn }) => (turn.gotOut === "rapid" || turn.gotOut === "assault") && !turn.arrived,
  rodeFast: (_, { turn }) => turn.gotOut === "shock",
  bailedOut: (_, { turn }) => turn.gotOut === "emergency",
  arrived: (_, { turn }) => turn.move === "ingress" || turn.arrived,
  setUp: (_, { turn }) => turn.move === "ingress" || turn.gotOut !== undefined,
  moved: (_, { turn }) => turn.move !== undefined,
  stationary: (_, { turn }) => !turn.gotOut && (turn.move ?? "stay") === "stay",
  advanced: (_, { turn }) => turn.move === "advance",
  fellBack: (_, { turn }) => turn.move === "fallBack",
  shot: (_, { turn }) => turn.shot,
  declaredCharge: (_, { turn }) => turn.declaredCharge,
  charged: (_, { turn }) => turn.charged,
  fought: (_, { turn }) => turn.fought,
  killed: (battle, unit) => battle.units.some((other) => other.size === 0 && blowsOn(battle, other, unit).length > 0),
  shotAt: (battle, unit) => blowsOn(battle, unit).length > 0,
  wasHit: (battle, unit) => blowsOn(battle, unit).some(Boolean),
  itself: (_, unit, from) => unit === from.unit,
  picked: (_, unit, from) => unit.id === from.picked,
  closest: (battle, unit, from) => isClosest(battle, unit, from.unit),
  closestTarget: isClosestTarget,
  tougher: (_, unit, from) => toughnessOf(unit) > toughnessOf(from.unit),
  visible: isVisible,
  inMelee: (battle, unit, from) => ask(areEngaged, battle, unit, from.unit),
  hit: (battle, unit, from) => blowsOn(battle, unit, from.unit).some(Boolean),
  attacker: (battle, unit, from) => blowsOn(battle, from.unit, unit).length > 0,
  passenger: (_, unit, from) => unit.transport === from.unit.id,
  carrier: (_, unit, from) => from.unit.transport === unit.id,
};

/** Whether a rule of this name, or an option of it, lasts on a unit: it was picked, or has the rule that was used. */
function isUnder(battle: Battle, unit: Unit, name: string): boolean {
  const now = momentOf(battle);
  return lastingOf(battle).some(({ rule, effect, until, owner, picked }) => {
    if (until <= now || ![rule.name, rule.of, effect.marks].includes(name)) return false;
    const marksItself = effect.marks === name && !effect.to;
    if (picked !== NOBODY && !marksItself) return picked === unit.id;
    return (rule.use ?? rule.on)?.army ? battle.units[owner].roster.side === unit.roster.side : owner === unit.id;
  });
}

function hasNear(battle: Battle, { side, none, within, wholly, ...test }: Test["near"] & {}, unit: Unit): boolean {
  const from = standpointOf(unit);
  const isNear = (other: Unit): boolean =>
    other !== unit &&
    other.isOnTable &&
    (other.roster.side === unit.roster.side) === (side === "friend") &&
    (within === undefined || isAsNear(within, wholly, other.layout, unit.layout)) &&
    passes(battle, test, other, from);
  return battle.units.some(isNear) !== Boolean(none);
}

function isAsNear(distance: number, wholly: boolean | undefined, of: Layout, layout: Layout): boolean {
  return isWithinOf(layout, of, distance) && (!wholly || isWhollyWithin(distance, of, layout));
}

function passesAll(battle: Battle, test: Test, unit: Unit, from: Standpoint): boolean {
  const { turn } = unit;
  const { carrying, hitWith } = test;
  if (test.keywords && !hasKind(test.keywords, unit)) return false;
  if (test.except && hasKind(test.except, unit)) return false;
  if (test.least !== undefined && unit.size < test.least) return false;
  if (test.most !== undefined && unit.size > test.most) return false;
  if (test.phase && !test.phase.includes(battle.phase)) return false;
  if (test.turn && (battle.active === unit.roster.side) !== (test.turn === "own")) return false;
  if (battle.round < (test.fromRound ?? 0)) return false;
  if (test.within !== undefined && !isAsNear(test.within, test.wholly, from.layout, unit.layout)) return false;
  if (test.beyond !== undefined && isWithinOf(unit.layout, from.layout, test.beyond)) return false;
  if (test.from && (turn.leftFrom === NOBODY || !hasKind(test.from, battle.units[turn.leftFrom]))) return false;
  if (carrying && !battle.passengersOf(unit).some((each) => hasKind(carrying, each))) return false;
  if (hitWith && !blowsOn(battle, unit, from.unit).some((weapon) => isNamed(hitWith, weapon))) return false;
  if (test.notFrom && turn.leftFrom !== NOBODY && hasKind(test.notFrom, battle.units[turn.leftFrom])) return false;
  if (test.inside && !(unit.isAboard && hasKind(test.inside, battle.units[unit.transport]))) return false;
  if (test.notUnder && isUnder(battle, unit, test.notUnder)) return false;
  if (test.under && !isUnder(battle, unit, test.under)) return false;
  if (test.is?.some((fact) => !FACTS[fact](battle, unit, from))) return false;
  if (test.not?.some((fact) => FACTS[fact](battle, unit, from))) return false;
  return !test.near || ask(hasNear, battle, test.near, unit);
}

export function passes(battle: Battle, test: Test, unit: Unit, from: Standpoint): boolean {
  return (
    passesAll(battle, test, unit, from) || (test.or?.some((other) => passesAll(battle, other, unit, from)) ?? false)
  );
}
