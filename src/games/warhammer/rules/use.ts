import { memoised } from "../../../core/memo.ts";
import { oneOf } from "../../../core/words/text.ts";
import { passes } from "../effects/conditions.ts";
import type { Effect, Rule, Use } from "../effects/form.ts";
import { isAlive, touches } from "../effects/in-force.ts";
import { lastingOf, momentOf } from "../effects/lasting.ts";
import { type Held, rulebookOf, type Source } from "../effects/rulebook.ts";
import { effectsOf } from "../effects/vocabulary.ts";
import { kindsInWords, testInWords } from "../effects/words.ts";
import { inPickingOrder } from "../policy/picks.ts";
import type { Battle, Phase } from "../state/battle.ts";
import type { Unit } from "../state/unit.ts";
import { takeTheRest, whyItCannotTake } from "./granted.ts";
import { costOn, payFor, type Stratagem, whyItCannotUse } from "./stratagems.ts";
import type { Forbidden, Trial } from "./trial.ts";
import { activate, isUsedUp, pickable, standpointFor } from "./triggers.ts";

/** How a player would have a rule used. What is left out is chosen for them. */
export interface UseOrder {
  /** The unit to pick. */
  readonly target?: Unit;
  /** For a rule of several phases. */
  readonly phase?: Phase;
  /** It answers a written attack or move, which stands for the enemy's turn whenever the play puts it. */
  readonly answers?: boolean;
}

function hasBegun({ units, isMovementOver, fightStep }: Battle, phase: Phase): boolean {
  if (phase === "Shooting") return units.some(({ turn }) => turn.shot);
  if (phase === "Charge") return units.some(({ turn }) => turn.declaredCharge);
  if (phase === "Fight") return fightStep !== "pileIn";
  return isMovementOver || units.some(({ turn }) => turn.move || turn.gotOut || turn.declaredCharge);
}

/** A turn's steps start in its Movement phase, so the Command phase is open until someone acts. */
function isOpen(battle: Battle, phase: Phase, at: Use["at"]): boolean {
  if (phase === "Command") return !battle.isPast("Movement") && !hasBegun(battle, phase);
  if (phase === "Movement" && !at) return !battle.isMovementOver;
  if (battle.isPast(phase)) return false;
  if (at) return at === "end" || !hasBegun(battle, phase);
  return phase !== "Fight" || battle.fightStep !== "over";
}

function phaseOf(battle: Battle, { phase: phases, at }: Use, order: UseOrder): Phase | undefined {
  if (!phases) return battle.phase;
  const open = phases.filter((phase) => isOpen(battle, phase, at));
  return open.find((phase) => phase === order.phase) ?? open[0];
}

function isAnswer({ turn }: Use, { answers }: UseOrder): boolean {
  return Boolean(answers) && turn === "enemy";
}

function stratagemOf({ name, of, use }: Rule): Stratagem | undefined {
  return use?.cost === undefined ? undefined : { name: of ?? name, cost: use.cost };
}

function whyNotNow(battle: Battle, unit: Unit, use: Use, order: UseOrder): Forbidden {
  if (isAnswer(use, order)) return undefined;
  if (use.turn && (battle.active === unit.roster.side) !== (use.turn === "own")) {
    return `it is for ${use.turn === "own" ? "its own" : "the other"} player's turn`;
  }
  if (phaseOf(battle, use, order)) return undefined;
  return `it is for ${use.at ? `the ${use.at} of ` : ""}the ${oneOf(use.phase ?? [])} phase, which is past`;
}

function whyNotAgain(battle: Battle, unit: Unit, rule: Rule, { once, among, army }: Use): Forbidden {
  if (isUsedUp(battle, unit, rule)) return `it may be used only once a ${once ?? "phase"}`;
  const rivals = lastingOf(battle).filter(
    (each) =>
      each.rule.of === rule.of &&
      each.until > momentOf(battle) &&
      (army ? battle.units[each.owner].roster.side === unit.roster.side : each.owner === unit.id),
  );
  const names = [...new Set(rivals.map((each) => each.rule.name))];
  return among !== undefined && names.length >= among ? `${oneOf(names)} is in force already` : undefined;
}

/** Why nobody could take the first step that a rule grants. */
function whyItGrantsNothing(battle: Battle, user: Unit, held: Held, picked: Unit | undefined): Forbidden {
  const grants = effectsOf(held.rule).filter(({ grant }) => grant);
  const sources = grants.map((effect): Source => ({ ...held, effect, owner: user.id, picked: picked?.id }));
  const reasons = battle.units.flatMap((unit) => {
    const first = sources.find((source) => touches(battle, source, unit, undefined));
    return first ? [whyItCannotTake(battle, first, unit)] : [];
  });
  if (grants.length === 0 || reasons.includes(undefined)) return undefined;
  return reasons[0] ?? "there is nobody for it to work on";
}

/** The units that could be picked, or for a rule that picks none a list of nothing; or why the rule cannot be used. */
function declare(
  battle: Battle,
  unit: Unit,
  rule: Rule,
  order: UseOrder,
): { held: Held; picks: (Unit | undefined)[] } | string {
  const held = rulebookOf(battle).held[unit.id].find((each) => each.rule.name === rule.name && each.rule.use);
  const use = held?.rule.use;
  if (!held || !use) return rule.for ? `it is for ${kindsInWords(rule.for)} units` : "it does not have that rule";
  if (!isAlive(held, unit)) return unit.size > 0 ? "the model that had it is dead" : "it has been destroyed";
  const stratagem = stratagemOf(held.rule);
  const forbidden =
    (use.offTable || use.army ? undefined : unit.absence) ??
    whyNotNow(battle, unit, use, order) ??
    (stratagem && whyItCannotUse(battle, stratagem, phaseOf(battle, use, order) ?? battle.phase, unit)) ??
    whyNotAgain(battle, unit, held.rule, use);
  if (forbidden) return forbidden;
  if (use.if && !passes(battle, use.if, unit, standpointFor(battle, unit, held))) {
    return `it needs a unit that is ${testInWords(use.if)}`;
  }
  const legal = use.pick ? pickable(battle, unit, held, use.pick) : [undefined];
  const named = use.pick && order.target ? legal.filter((each) => each === order.target) : legal;
  if (use.pick && named.length === 0) {
    return `${order.target ? `${order.target.name} is not` : `no ${use.pick.side} is`} ${testInWords(use.pick) || "left"}`;
  }
  const reasons = named.map((picked) => whyItGrantsNothing(battle, unit, held, picked));
  return reasons.includes(undefined) ? { held, picks: named.filter((_, i) => !reasons[i]) } : (reasons[0] as string);
}

/** Why a unit cannot use a Stratagem or an ability now, or in a phase of this turn that is still to come. */
export function whyItCannotUseRule(battle: Battle, unit: Unit, rule: Rule, order: UseOrder = {}): Forbidden {
  const declared = declare(battle, unit, rule, order);
  return typeof declared === "string" ? declared : undefined;
}

function goOnTo(battle: Battle, phase: Phase, at: Use["at"]): void {
  if (phase === "Command") return;
  if (!battle.isPast(phase)) battle.phase = phase;
  if (phase === "Shooting" || phase === "Fight" || at === "end") battle.isMovementOver = true;
  if (phase === "Fight" && at === "end") battle.fightStep = "over";
}

/**
 * Uses a rule, pays for it, and takes the turn on to its phase. A step that it grants is taken at once, unless the play
 * has such a step to come, or it is a move that needs a goal: for that, see `grantsOf` and `takeGranted`.
 */
export function useRule(trial: Trial, unit: Unit, rule: Rule, order: UseOrder = {}): Forbidden {
  const { battle, occasion, narrator } = trial;
  const declared = declare(battle, unit, rule, order);
  if (typeof declared === "string") return declared;
  const { held, picks } = declared;
  const use = held.rule.use as Use;
  const [picked] = use.pick ? inPickingOrder(battle, occasion.intents, unit, picks as Unit[]) : [];
  const phase = phaseOf(battle, use, order) ?? battle.phase;
  const stratagem = stratagemOf(held.rule);
  if (!isAnswer(use, order)) goOnTo(battle, phase, use.at);
  if (stratagem) payFor(trial, stratagem, phase, unit);
  trial.marks?.used(unit, rule.name, picked);
  if (!stratagem || picked)
    narrator?.say(`${unit.name}: uses ${rule.name}${picked ? ` on ${picked.name}` : ""}.`.replace("!.", "!"));
  activate(trial, unit, held, use.once ?? (stratagem ? undefined : "phase"), picked);
  takeTheRest(trial);
  return undefined;
}

/** The broad kinds of thing that a rule may change. */
export type Concern = "attacksMade" | "attacksTaken" | "moving" | "gettingOut" | "gettingIn" | "charging" | "other";

function concernsOf(effect: Effect): Concern[] {
  const { to, made, taken, grant, may = [] } = effect;
  const step = grant?.step;
  const allows = (pattern: RegExp): boolean => may.some((licence) => pattern.test(licence));
  // What is done to an enemy's attacks is done to those that the user's side takes.
  const [own, theirs] = to === "enemies" ? [taken, made] : [made, taken];
  const concerns: Record<Exclude<Concern, "other">, unknown> = {
    attacksMade: own || effect.mortalWounds || step === "shoot" || allows(/^(shoot|fight)/),
    attacksTaken: theirs,
    moving:
      effect.move ||
      effect.advance ||
      effect.advanceDie ||
      allows(/^(rerollAdvance|cross)/) ||
      /^(move|scout|surge|ingress)$/.test(step ?? ""),
    gettingOut: effect.getOutWithin || step === "disembark" || allows(/^getOut|AfterRide|AfterShock/),
    gettingIn: step === "embark" || grant?.boards,
    charging: effect.charge || effect.enemyCharge || effect.chargeDie || step === "charge" || allows(/charge/i),
  };
  return (Object.keys(concerns) as Exclude<Concern, "other">[]).filter((concern) => concerns[concern]);
}

export const concernsOfRule: (rule: Rule) => readonly Concern[] = memoised((rule: Rule) => {
  const concerns = [...new Set(effectsOf(rule).flatMap(concernsOf))];
  return concerns.length > 0 ? concerns : ["other"];
});

/** A rule that a unit could use and pay for. */
export interface Usable {
  readonly rule: Rule;
  /** In Command Points, after any discount. */
  readonly cost: number;
  /** The first phase of this turn in which it could be used. Using it takes the turn on to there. */
  readonly phase: Phase;
  readonly at?: "start" | "end";
  readonly concerns: readonly Concern[];
}

/** Those that need something that is not tracked, such as a token, are left out. With `phase`, only that phase's. */
export function usableRules(
  battle: Battle,
  unit: Unit,
  phase?: Phase,
  held: readonly Held[] = rulebookOf(battle).held[unit.id],
): Usable[] {
  return held.flatMap(({ rule }): Usable[] => {
    const { use } = rule;
    const when = use && !use.needs && phaseOf(battle, use, { phase });
    if (!when || when !== (phase ?? when) || whyItCannotUseRule(battle, unit, rule, { phase })) return [];
    const stratagem = stratagemOf(rule);
    const cost = stratagem ? costOn(battle, stratagem, unit) : 0;
    return [{ rule, cost, phase: when, at: use.at, concerns: concernsOfRule(rule) }];
  });
}
