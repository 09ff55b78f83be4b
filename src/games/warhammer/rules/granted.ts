import { rollExpression } from "../../../core/dice/expression.ts";
import { isWithin } from "../../../core/geometry/distance.ts";
import { polygonShape } from "../../../core/geometry/polygon.ts";
import { listOf } from "../../../core/memo.ts";
import { passes, standpointOf } from "../effects/conditions.ts";
import type { Grant } from "../effects/form.ts";
import { effectsOn } from "../effects/in-force.ts";
import { end } from "../effects/lasting.ts";
import { asItMoves, chargeBonusOf, moveChange, scoutsOf } from "../effects/movement.ts";
import type { Source } from "../effects/rulebook.ts";
import { type GrantedStep, STEP_WORDS } from "../effects/vocabulary.ts";
import { best } from "../policy/best.ts";
import { planCharge } from "../policy/charges.ts";
import { planExit, thoseWhoFit } from "../policy/exits.ts";
import { chooseMove, DISEMBARK_DISTANCE, EMBARK_DISTANCE, type MoveOrder } from "../policy/moves.ts";
import { chooseShots, type Onslaught } from "../policy/shooting.ts";
import { chooseSurge } from "../policy/surges.ts";
import { gapOf, isEngaged } from "../space/distances.ts";
import type { Battle } from "../state/battle.ts";
import { ENEMY } from "../state/roster.ts";
import type { Unit } from "../state/unit.ts";
import { charge, NO_WAY_THROUGH, whyItIsNoTarget } from "./charge.ts";
import { leave, modeFrom } from "./disembark.ts";
import { board, whyItCannotBoard } from "./embark.ts";
import { retreat } from "./fall-back.ts";
import { arrive, whyItCannotArrive } from "./ingress.ts";
import { goTo, whyItHasNoGoal } from "./move.ts";
import { setUp } from "./setting-up.ts";
import { shoot } from "./shoot.ts";
import { conclude, credit, type Forbidden, type Trial } from "./trial.ts";
import { setOff } from "./triggers.ts";

/** A Scouts move ends more than this far from every enemy (24.32). */
const SCOUTS_GAP = 8;
const ALONG_AN_EDGE = listOf(0, 90);
const ITS_ATTACKER = { is: ["attacker" as const] };

/** How a player would have a granted step taken. What is left out is chosen for them. */
export interface GrantedOrder extends MoveOrder {
  /** Of a shot or a charge, or the transport to get into. */
  readonly target?: Unit;
  readonly facings?: readonly number[];
}

/** The step of a play that makes each granted one. */
export const VERB_OF = {
  move: "move",
  scout: "move",
  surge: "move",
  disembark: "disembark",
  embark: "embark",
  shoot: "shoot",
  charge: "charge",
  ingress: "ingress",
} as const satisfies Record<GrantedStep, string>;

function grantIn({ effect }: Source): Grant {
  return effect.grant as Grant;
}

/** What rules have granted a unit, in the order in which they grant it. */
export function grantsOf(battle: Battle, unit: Unit): readonly Source[] {
  if (battle.lasting.id === 0) return [];
  const grants = effectsOn(battle, unit, "grant");
  return grants.filter((source) => unit.isAboard || grantIn(source).step !== "disembark");
}

/** Of a rule's own unit and the one that it picked, the one that is not taking the step. */
function partnerOf(battle: Battle, source: Source, unit: Unit): Unit | undefined {
  const { owner, picked } = source;
  const partner = battle.units[owner === unit.id ? (picked ?? -1) : owner];
  if (grantIn(source).step !== "embark" || partner?.roster.hold) return partner;
  const transports = battle.units.filter(({ roster }) => roster.hold && roster.side === unit.roster.side);
  return best(transports, ({ layout }) => -Math.min(1e3, gapOf(layout, unit.layout)));
}

function whyItCannotScout(battle: Battle, unit: Unit): Forbidden {
  const { ownZone, enemyZone } = battle.field.table;
  if (scoutsOf(battle, unit) === 0)
    return "it does not have Scouts, and nor does everyone aboard a dedicated transport";
  if (battle.round > 1) return 'Scouts move before round 1, so the scenario needs "round: 1"';
  const zone = unit.roster.side === ENEMY ? enemyZone : ownZone;
  return zone && !isWithin(unit.layout.shape, polygonShape(zone), 0) ? "it is not in its deployment zone" : undefined;
}

/** Why a unit could not take a step that a rule would grant it, as far as can be told before any dice. */
export function whyItCannotTake(battle: Battle, source: Source, unit: Unit, target?: Unit): Forbidden {
  const { step, inches, wholly, engaged, again, boards } = grantIn(source);
  const partner = target ?? partnerOf(battle, source, unit);
  if (step === "ingress") return whyItCannotArrive(battle, unit);
  if (step === "disembark") {
    if (!unit.isAboard) return "it is not aboard";
    if (unit.turn.embarked) return "it got in this turn";
    return battle.units[unit.transport].isOnTable ? undefined : "its transport is in reserves";
  }
  if (unit.absence) return unit.absence;
  if (step === "shoot") return undefined;
  if (!engaged && isEngaged(battle, unit)) return "it is engaged";
  if (step === "scout") return whyItCannotScout(battle, unit);
  if (step === "surge") return unit.battleShocked ? "it is battle-shocked" : undefined;
  if (step === "charge") return partner ? whyItIsNoTarget(unit, partner) : "it has no target";
  if (step === "move" && !boards) return undefined;
  if (!partner?.roster.hold) return "it has no transport to get into";
  if (!again && (unit.turn.gotOut || unit.turn.move === "ingress")) return "it was set up this turn";
  return whyItCannotBoard(battle, unit, partner, boards ? Infinity : (inches?.plus ?? EMBARK_DISTANCE), wholly);
}

function distanceOf({ battle, dice, narrator }: Trial, source: Source, unit: Unit): number | undefined {
  const { step, inches } = grantIn(source);
  if (!inches) return step === "scout" ? scoutsOf(battle, unit) : undefined;
  const distance = rollExpression(dice.for(unit.roster.purposes.advance), inches);
  narrator?.say(`${unit.name}: may go ${distance}"${inches.count > 0 ? ` (rolled ${dice.faces})` : ""}.`);
  return distance;
}

function walk(trial: Trial, source: Source, unit: Unit, given: GrantedOrder): Forbidden {
  const { battle, occasion } = trial;
  const { step, boards } = grantIn(source);
  const transport = boards ? partnerOf(battle, source, unit) : undefined;
  const order = transport ? { goal: { unit: transport.id, away: false } } : given;
  if (isEngaged(battle, unit)) return retreat(trial, unit, order, false);
  const distance = distanceOf(trial, source, unit);
  const slowest = Math.min(...unit.health.kinds.map(({ profile }) => profile.move ?? 0));
  const extra = distance === undefined ? moveChange(battle, unit).bonus : distance - slowest;
  const limited = { ...order, most: distance === undefined ? order.most : Math.min(distance, order.most ?? distance) };
  const intents = transport ? occasion.intents.with(unit.id, { boards: true }) : occasion.intents;
  const seen = asItMoves(battle, unit, step === "scout" ? SCOUTS_GAP : undefined);
  const layout = order.goal && chooseMove(seen, intents, unit, limited, extra, []);
  if (layout) goTo(trial, unit, layout, source.rule.name);
  return undefined;
}

/** A move that must end in a transport is not made at all unless it can. */
function walkAboard(trial: Trial, source: Source, unit: Unit, transport: Unit): Forbidden {
  const before = unit.layout;
  const forbidden = walk(trial, source, unit, {}) ?? unit.absence ?? whyItCannotBoard(trial.battle, unit, transport);
  if (!forbidden) board(trial, unit, transport);
  else if (unit.layout.pattern === before.pattern) unit.layout = before;
  return forbidden;
}

/** Those who get out to surge or to shoot back do so on the enemy's side. */
function facingTheEnemy(trial: Trial, unit: Unit): Trial {
  const { battle, occasion } = trial;
  const { layout } = battle.units[unit.transport];
  const enemy = best(battle.enemiesOf(unit), (each) => -gapOf(each.layout, layout));
  if (!enemy || !grantsOf(battle, unit).some((source) => /surge|shoot/.test(grantIn(source).step))) return trial;
  const intents = occasion.intents.with(unit.id, {
    ...occasion.intents[unit.id],
    goal: { unit: enemy.id, away: false },
  });
  return { ...trial, occasion: { ...occasion, intents } };
}

function getOut(trial: Trial, source: Source, unit: Unit): Forbidden {
  const { battle, occasion } = trial;
  const { inches, engaged } = grantIn(source);
  const transport = battle.units[unit.transport];
  const distance = inches?.plus ?? DISEMBARK_DISTANCE;
  const rules = { engaging: engaged ? "any" : "none", hugsHull: false } as const;
  const leaving = thoseWhoFit(battle, occasion.intents, transport, [unit], distance, rules);
  if (leaving.length === 0) return `there is no room for the whole unit within ${distance}"`;
  const plan = planExit(battle, occasion.intents, transport, leaving, rules);
  const isOwnMove = battle.active === unit.roster.side && source.rule.use?.turn !== "enemy";
  leave(trial, transport, unit, (isOwnMove ? modeFrom(battle, transport, unit) : undefined) ?? "rapid");
  setUp(trial, plan);
  setOff(trial, "gotOut", unit);
  return undefined;
}

/** Shots in answer to an attack may go only at the attacker. */
function shootBack(trial: Trial, source: Source, unit: Unit, named: Unit | undefined): Forbidden {
  const { battle } = trial;
  const picked = partnerOf(battle, source, unit);
  const enemies = battle.enemiesOf(unit).filter(({ isInPlay }) => isInPlay);
  const from = standpointOf(battle.units[source.owner]);
  const due = enemies.filter((enemy) => enemy === picked || passes(battle, ITS_ATTACKER, enemy, from));
  const targets = (due.length > 0 ? due : enemies).filter((enemy) => enemy === (named ?? enemy));
  const shots: Onslaught | string =
    targets.length > 0 ? chooseShots(battle, unit, targets, false) : "it has no target that the rule allows";
  if (typeof shots === "string") return shots;
  const { shot } = unit.turn;
  shoot(trial, shots);
  unit.turn.shot = shot;
  return undefined;
}

function chargeIn(trial: Trial, source: Source, unit: Unit, target: Unit): Forbidden {
  const { battle } = trial;
  const { pick } = source.rule.use ?? {};
  if (pick && !passes(battle, pick, target, standpointOf(unit))) return "the rule does not let it charge that unit";
  const plan = planCharge(asItMoves(battle, unit), unit, [target], chargeBonusOf(battle, unit, target));
  const most = grantIn(source).inches?.plus;
  if (!plan || plan.needed > (most ?? Infinity)) return NO_WAY_THROUGH;
  charge(trial, unit, target, plan, { bonus: 0, endsPlay: false, most });
  return undefined;
}

function take(trial: Trial, source: Source, unit: Unit, order: GrantedOrder): Forbidden {
  const { battle, occasion } = trial;
  const { step, boards } = grantIn(source);
  const partner = (order.target ?? partnerOf(battle, source, unit)) as Unit;
  switch (step) {
    case "move":
    case "scout":
      return boards ? walkAboard(trial, source, unit, partner) : walk(trial, source, unit, order);
    case "surge": {
      const layout = chooseSurge(battle, unit, distanceOf(trial, source, unit) ?? 0);
      if (layout) goTo(trial, unit, layout, "Surge");
      return undefined;
    }
    case "disembark":
      return getOut(facingTheEnemy(trial, unit), source, unit);
    case "embark":
      board(trial, unit, partner);
      return undefined;
    case "shoot":
      return shootBack(trial, source, unit, order.target);
    case "charge":
      return chargeIn(trial, source, unit, partner);
    case "ingress":
      return arrive(trial, unit, order.goal ?? occasion.intents[unit.id].goal, order.facings ?? ALONG_AN_EDGE);
  }
}

/** Takes a step that a rule has granted. It does not use up the unit's own move, shooting or charge. */
export function takeGranted(trial: Trial, source: Source, unit: Unit, order: GrantedOrder = {}): Forbidden {
  const { battle, narrator } = trial;
  const { step } = grantIn(source);
  const forbidden = whyItCannotTake(battle, source, unit, order.target) ?? whyItHasNoGoal(battle, order.goal);
  // Others may get out by the same rule.
  if (step !== "disembark") end(battle, source);
  if (forbidden) return forbidden;
  narrator?.say(`${unit.name}: may ${STEP_WORDS[step]}, by ${source.rule.name}.`);
  credit(trial, source.rule.name, "the steps of", unit);
  return take(trial, source, unit, order);
}

/**
 * Takes the granted steps that the play has no later step for, as a careful player would. A move with nowhere to go is
 * left untaken.
 */
export function takeTheRest(trial: Trial): void {
  const { battle, occasion } = trial;
  for (const unit of battle.lasting.id === 0 ? [] : battle.units) {
    for (const source of grantsOf(battle, unit)) {
      const { step, boards, optional } = grantIn(source);
      const isAimless = optional || step === "scout" || (step === "move" && !boards);
      if (isAimless || occasion.intents[unit.id].takes?.includes(VERB_OF[step])) break;
      const forbidden = takeGranted(trial, source, unit);
      conclude(trial, unit, forbidden);
      if (forbidden) break;
    }
  }
}
