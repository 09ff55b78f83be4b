import { may } from "../effects/in-force.ts";
import { advanceChange, moveChange } from "../effects/movement.ts";
import { LEVEL } from "../policy/best.ts";
import { foesOf, hasBlades } from "../policy/fights.ts";
import { DISEMBARK_DISTANCE, paceOf } from "../policy/moves.ts";
import { victimOf } from "../policy/worth.ts";
import { whyItCannotCharge } from "../rules/charge.ts";
import { modeFrom, whyItCannotGetOut } from "../rules/disembark.ts";
import { STEADY_MOVE, whyItCannotMove } from "../rules/move.ts";
import { isEngaged, isWithinOf } from "../space/distances.ts";
import { leadFirst } from "../space/lining-up.ts";
import type { Battle } from "../state/battle.ts";
import { offTheTable } from "../state/layout.ts";
import type { Side } from "../state/roster.ts";
import { NOBODY, type Turn, type Unit } from "../state/unit.ts";
import { type Idea, Scout, strikingRange } from "./ideas.ts";
import { imagine, type Manoeuvre, type Order } from "./orders.ts";
import { groundWorth, OBJECTIVE_WORTH, payoffOf, worthLeft } from "./payoff.ts";
import { licenceToCharge } from "./rule-use.ts";
import type { Footing } from "./sketch.ts";

const ROLLS = [1, 2, 3, 4, 5, 6];
const BEST_ROLL = 6;
/** How many ideas are worked out properly, at most. */
const MOST_TRIED = 3;
/** An idea that comes to less than this share of its rough worth has disappointed, and the next is tried. */
const AS_HOPED = 0.85;
/** How many enemies an arrival is tried beside. */
const LANDINGS = 3;

/** A manoeuvre, and the points' worth that it should gain this turn. */
export interface Plan {
  readonly manoeuvre: Manoeuvre;
  readonly worth: number;
}

function lostBy({ units }: Battle, side: Side): number {
  return units.reduce((sum, { roster, health }) => sum + (roster.side === side ? health.worthLost : 0), 0);
}

/** A manoeuvre worked out properly: what its units then stand to gain, less what it costs them. */
function tried(battle: Battle, manoeuvre: Manoeuvre, roll?: number): (Plan & { after: Battle }) | undefined {
  const after = imagine(battle, manoeuvre, roll);
  if (!after) return undefined;
  const { side } = battle.units[manoeuvre[0].unit].roster;
  const payoff = [...new Set(manoeuvre.map(({ unit }) => unit))].reduce(
    (sum, id) => sum + payoffOf(after, after.units[id], true),
    0,
  );
  const ground = groundWorth(after, side) - groundWorth(battle, side);
  return { manoeuvre, after, worth: payoff + ground - (lostBy(after, side) - lostBy(battle, side)) };
}

export function staying(battle: Battle, unit: Unit): Plan {
  return { manoeuvre: [{ verb: "stay", unit: unit.id }], worth: payoffOf(battle, unit, true) };
}

/** What the rules, and those that it could use, would let a unit do if its turn had gone so. */
function footingOf(battle: Battle, unit: Unit, done: Partial<Turn>, steady: boolean = false): Footing {
  const supposed = battle.copy();
  const self = supposed.units[unit.id];
  Object.assign(self.turn, done);
  if (unit.isAboard) {
    // Only what it has done counts here, so it may stand where its transport does.
    const transport = supposed.units[unit.transport];
    self.layout = transport.layout;
    self.transport = NOBODY;
    if (done.gotOut !== "tactical") transport.turn.move ??= done.gotOut === "shock" ? "advance" : "move";
  }
  const mayCharge =
    hasBlades(unit) && (!whyItCannotCharge(supposed, self) || licenceToCharge(supposed, self) !== undefined);
  const advanced = done.move === "advance" && !may(supposed, self, "shootAfterAdvance");
  return { advanced, steady: steady && !unit.turn.gotOut, mayCharge };
}

/** A unit's Move, as the rules in force change it. */
export function paceNow(battle: Battle, unit: Unit): number {
  const pace = paceOf(unit.roster);
  return pace > 0 ? Math.max(0, pace + moveChange(battle, unit).bonus) : 0;
}

export function advanceBonusOf(battle: Battle, unit: Unit): number {
  return unit.roster.advanceBonus + advanceChange(battle, unit).bonus;
}

function hasHeavy({ health }: Unit): boolean {
  return health.kinds.some(({ profile }) =>
    profile.weapons?.some(({ profiles }) => profiles.some((each) => each.abilities.heavy)),
  );
}

function bestOf(ideas: readonly Idea[]): number {
  return ideas.reduce((most, { worth }) => Math.max(most, worth), 0);
}

/** Up to each target, to the station with the best view, or onto an objective. */
function ideasFor(scout: Scout, footing: Footing, distance: number, known: number): Idea[] {
  const straight = scout.straightOn(footing, distance);
  const others = [
    scout.bestStation(footing, distance, Math.max(known, bestOf(straight))),
    scout.ontoObjective(footing, distance),
  ];
  return [...straight, ...others.filter((idea) => idea !== undefined)];
}

/** The best few of some rough plans, worked out properly for as long as one might beat the best so far. */
function settled(battle: Battle, known: Plan, hoped: number, rough: readonly Plan[], roll?: number): Plan {
  const levelOf = (worth: number, hope: number): number => (worth < AS_HOPED * hope ? worth : hope);
  let [best, level, tries] = [known, levelOf(known.worth, hoped), MOST_TRIED];
  for (const { manoeuvre, worth: hope } of rough.toSorted((a, b) => Math.round((b.worth - a.worth) / LEVEL))) {
    if (hope <= level + LEVEL || tries-- === 0) break;
    const plan = tried(battle, manoeuvre, roll);
    if (plan && plan.worth > best.worth + LEVEL) [best, level] = [plan, levelOf(plan.worth, hope)];
  }
  return best;
}

function going(unit: Unit, verb: Order["verb"], ideas: readonly Idea[], most?: number): Plan[] {
  return ideas.map(({ to, worth }) => ({ manoeuvre: [{ ...to, verb, unit: unit.id, most }], worth }));
}

/** Where a unit Advances to, once the roll and its bonuses add `extra`. If nothing gains anything, it goes nowhere. */
export function bestAdvance(battle: Battle, unit: Unit, extra: number): Plan {
  const distance = paceNow(battle, unit) + extra;
  const roll = extra - advanceBonusOf(battle, unit);
  const [scout, footing] = [new Scout(battle, unit, unit, distance), footingOf(battle, unit, { move: "advance" })];
  const still = tried(battle, [{ verb: "advance", unit: unit.id }], roll) as Plan;
  const hoped = scout.here(footing);
  return settled(battle, still, hoped, going(unit, "advance", ideasFor(scout, footing, distance, hoped)), roll);
}

/** An Advance is worth the mean of what each roll would let the unit do. `known` is what it must beat. */
function advanceWorth(scout: Scout, footing: Footing, pace: number, known: number): number {
  const at = (roll: number, withStations: boolean): number =>
    bestOf(
      withStations
        ? ideasFor(scout, footing, pace + roll, known)
        : [...scout.straightOn(footing, pace + roll), ...[scout.ontoObjective(footing, pace + roll) ?? []].flat()],
    );
  // Stations are looked at only if going straight will not do.
  const withStations = at(BEST_ROLL, false) <= known + LEVEL;
  if (withStations && at(BEST_ROLL, true) <= known * 1.2 + LEVEL) return 0;
  return ROLLS.reduce((sum, roll) => sum + at(roll, withStations), 0) / ROLLS.length;
}

/** A free unit's rough plans, and what it would roughly gain by staying. */
function roughPlans(battle: Battle, unit: Unit): { scout: Scout; still: number; plans: Plan[] } {
  const pace = whyItCannotMove(battle, unit) ? 0 : paceNow(battle, unit);
  const scout = new Scout(battle, unit, unit, pace + BEST_ROLL);
  const steady = footingOf(battle, unit, {}, true);
  const still = scout.here(steady);
  if (pace === 0) return { scout, still, plans: [] };
  const creeps = pace > STEADY_MOVE && hasHeavy(unit) ? ideasFor(scout, steady, STEADY_MOVE, still) : [];
  const walks = ideasFor(
    scout,
    pace > STEADY_MOVE ? { ...steady, steady: false } : steady,
    pace,
    Math.max(still, bestOf(creeps)),
  );
  return { scout, still, plans: [...going(unit, "move", creeps, STEADY_MOVE), ...going(unit, "move", walks)] };
}

function roughWorth(battle: Battle, unit: Unit): number {
  if (!unit.isInPlay || isEngaged(battle, unit)) return 0;
  const { still, plans } = roughPlans(battle, unit);
  return Math.max(still, ...plans.map(({ worth }) => worth));
}

function bestWhenFree(battle: Battle, unit: Unit): Plan {
  const { scout, still, plans } = roughPlans(battle, unit);
  const hoped = Math.max(still, ...plans.map(({ worth }) => worth));
  const mayMove = !whyItCannotMove(battle, unit) && paceNow(battle, unit) > 0;
  const worth = mayMove
    ? advanceWorth(
        scout,
        footingOf(battle, unit, { move: "advance" }),
        paceNow(battle, unit) + advanceBonusOf(battle, unit),
        hoped,
      )
    : 0;
  if (worth > hoped + LEVEL) return { manoeuvre: [{ verb: "advance", unit: unit.id }], worth };
  return settled(battle, staying(battle, unit), still, plans);
}

export function mayActAfterFallingBack(battle: Battle, unit: Unit): boolean {
  return Boolean(may(battle, unit, "shootAfterFallBack") ?? may(battle, unit, "chargeAfterFallBack"));
}

/** Falling back gives up the unit's own turn, but leaves its foes open to its friends' guns. */
function bestWhenEngaged(battle: Battle, unit: Unit): Plan {
  const still = staying(battle, unit);
  const foes = foesOf(battle, unit);
  const most = foes.reduce((sum, foe) => sum + worthLeft(victimOf(battle, foe)), 0);
  const gone = battle.copy();
  gone.units[unit.id].layout = offTheTable(unit.roster);
  let opened = 0;
  for (const friend of battle.units) {
    if (friend === unit || friend.roster.side !== unit.roster.side || !friend.isInPlay) continue;
    const reach = paceNow(battle, friend) + strikingRange(battle, friend);
    if (!foes.some(({ layout }) => isWithinOf(friend.layout, layout, reach))) continue;
    opened += roughWorth(gone, gone.units[friend.id]) - roughWorth(battle, friend);
  }
  opened = Math.min(most, opened);
  const mightPay = opened > still.worth + LEVEL || mayActAfterFallingBack(battle, unit);
  if (!mightPay || paceNow(battle, unit) === 0) return still;
  const leaving = tried(battle, [{ verb: "fallBack", unit: unit.id, where: "out of the fight" }]);
  return leaving && leaving.worth + opened > still.worth + LEVEL
    ? { ...leaving, worth: leaving.worth + opened }
    : still;
}

function bestArrival(battle: Battle, unit: Unit): Plan {
  const enemies = battle.enemiesOf(unit).filter(({ isInPlay }) => isInPlay);
  enemies.sort((a, b) => worthLeft(victimOf(battle, b)) - worthLeft(victimOf(battle, a)));
  let best = staying(battle, unit);
  for (const { id, name } of enemies.slice(0, LANDINGS)) {
    const plan = tried(battle, [
      { verb: "ingress", unit: unit.id, goal: { unit: id, away: false }, where: `near ${name}` },
    ]);
    if (!plan) continue;
    const { after, manoeuvre } = plan;
    const worth = after
      .passengersOf(after.units[unit.id])
      .reduce((sum, each) => sum + bestForPassengers(after, each).worth, plan.worth);
    if (worth > best.worth + LEVEL) best = { manoeuvre, worth };
  }
  return best;
}

/** The ways for passengers to get out before their transport moves, or after it has. They choose their own move later. */
function walkOuts(battle: Battle, unit: Unit, transport: Unit, scout: Scout): Plan[] {
  const mode = modeFrom(battle, transport);
  const walker = unit.roster.models[leadFirst(unit.health, false)[0]];
  const arrived = transport.turn.move === "ingress";
  const paces =
    mode === "tactical" ? [{ roll: 0 }, { roll: 3.5, move: "advance" as const }] : [{ roll: -paceNow(battle, unit) }];
  const ideas: Idea[] = [];
  for (const { roll, move } of paces) {
    const [footing, pace] = [footingOf(battle, unit, { gotOut: mode, arrived, move }), paceNow(battle, unit) + roll];
    ideas.push(...scout.straightOn(footing, pace, DISEMBARK_DISTANCE, walker));
    const round = move
      ? undefined
      : scout.bestStation(footing, pace + DISEMBARK_DISTANCE + 1, bestOf(ideas), 0, walker);
    ideas.push(
      ...[round, scout.ontoObjective(footing, pace, DISEMBARK_DISTANCE, walker)].filter((idea) => idea !== undefined),
    );
  }
  return going(unit, "disembark", ideas);
}

/** A drive, or by a hull that allows it an Advance, and then the way out. */
function drivesFor(battle: Battle, unit: Unit, transport: Unit, scout: Scout, known: number): Plan[] {
  const { assaultDisembark, shockDisembark } = transport.roster.hold ?? {};
  const ways = [
    { verb: "move", gotOut: assaultDisembark ? "assault" : "rapid", roll: 0 } as const,
    ...(shockDisembark ? [{ verb: "advance", gotOut: "shock", roll: 3 } as const] : []),
  ];
  return ways.flatMap(({ verb, gotOut, roll }) => {
    const [footing, pace] = [footingOf(battle, unit, { gotOut }), paceNow(battle, transport) + roll];
    const straight = scout.straightOn(footing, pace, DISEMBARK_DISTANCE);
    // A station is a place for a known distance, which an Advance is not.
    const others =
      roll > 0
        ? []
        : [
            scout.bestStation(footing, pace, Math.max(known, bestOf(straight)), DISEMBARK_DISTANCE),
            scout.ontoObjective(footing, pace, DISEMBARK_DISTANCE),
          ];
    return [...straight, ...others.filter((idea) => idea !== undefined)].map(({ to, worth, target }): Plan => {
      const goal = target === undefined ? to.goal : { unit: target, away: false };
      return {
        worth,
        manoeuvre: [
          { ...to, verb, unit: transport.id, unloads: unit.id },
          { verb: "disembark", unit: unit.id, goal, charges: target },
        ],
      };
    });
  });
}

/** Passengers get out if they gain more that way than by a Firing Deck. The worth is what getting out adds. */
function bestForPassengers(battle: Battle, unit: Unit): Plan {
  const transport = battle.units[unit.transport];
  const aboard: Plan = { manoeuvre: [{ verb: "stay", unit: unit.id }], worth: 0 };
  if (whyItCannotGetOut(battle, unit)) return aboard;
  const drive = whyItCannotMove(battle, transport) || isEngaged(battle, transport) ? 0 : paceNow(battle, transport);
  const scout = new Scout(
    battle,
    unit,
    transport,
    DISEMBARK_DISTANCE + Math.max(drive, paceNow(battle, unit)) + BEST_ROLL,
  );
  const walking = walkOuts(battle, unit, transport, scout);
  const plans = [
    ...walking,
    ...(drive > 0 ? drivesFor(battle, unit, transport, scout, Math.max(0, ...walking.map(({ worth }) => worth))) : []),
  ];
  const emptied = battle.copy();
  emptied.units[unit.id].turn.shot = true;
  const deck =
    transport.roster.hold?.firingDeck && plans.length > 0
      ? roughWorth(battle, transport) - roughWorth(emptied, emptied.units[transport.id])
      : 0;
  plans.sort((a, b) => Math.round((b.worth - a.worth) / LEVEL));
  for (const { manoeuvre, worth } of plans.slice(0, MOST_TRIED)) {
    if (worth <= deck + OBJECTIVE_WORTH / 10) break;
    const after = imagine(battle, manoeuvre);
    if (after && after.units[unit.id].mode !== "combat") return { manoeuvre, worth: worth - deck };
  }
  return aboard;
}

/** What a unit should do in its Movement phase, to gain the most in this turn. */
export function bestForUnit(battle: Battle, unit: Unit): Plan {
  if (unit.isAboard) return bestForPassengers(battle, unit);
  if (!unit.isOnTable) return bestArrival(battle, unit);
  if (!isEngaged(battle, unit)) return bestWhenFree(battle, unit);
  return whyItCannotMove(battle, unit) ? staying(battle, unit) : bestWhenEngaged(battle, unit);
}
