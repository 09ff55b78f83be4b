import { listOf, memoised } from "../../../core/memo.ts";
import type { Battle } from "../state/battle.ts";
import { byContent } from "../state/by-content.ts";
import type { Roster } from "../state/roster.ts";
import { CORE_RULES } from "./core-rules.ts";
import type { Effect, Rule } from "./form.ts";
import { areOfKind, isOfKind } from "./keywords.ts";
import { ACTS, CHANGES, type Change, effectsOf, type Licence, MOMENTS, type Moment } from "./vocabulary.ts";

/** A rule as one unit has it. */
export interface Held {
  readonly rule: Rule;
  /** The kinds of model whose ability it is. It ends when they are dead. With none it is the whole unit's. */
  readonly bearers?: readonly number[];
}

/** One effect of a unit's rule. */
export interface Source extends Held {
  readonly effect: Effect;
  readonly owner: number;
  /** Only for a rule that was used or set off: the unit that was picked, if any, and its place in the state. */
  readonly picked?: number;
  readonly tag?: string;
}

/** The rules of a battle's units, sorted once by what they change. */
export interface Rulebook {
  /** For each unit. The core rules come last. */
  readonly held: readonly (readonly Held[])[];
  /** For each unit: the effects that need no use and no trigger, and could be meant for it. */
  readonly standing: readonly ReadonlyMap<Change, readonly Source[]>[];
  /** For each unit: all that any of those may allow. */
  readonly licences: readonly ReadonlySet<Licence>[];
  /** The rules that each moment sets off. */
  readonly triggered: Partial<Record<Moment, readonly (Held & { readonly owner: number })[]>>;
  /** Whether any rule asks who shot at, hit or destroyed whom. */
  readonly watchesAttacks: boolean;
  /** Whether a charge sets off a rule whose doings could turn on just where the chargers end. */
  readonly mindsChargeMoves: boolean;
}

/** Whether a unit that starts with these keywords is one that the rule is for. */
export function isFor({ for: kinds }: Rule, keywords: readonly string[]): boolean {
  return (!kinds?.keywords || isOfKind(kinds.keywords, keywords)) && !isOfKind(kinds?.except ?? [], keywords);
}

const heldBy = memoised(({ kinds, rules = [], isObstacle }: Roster): readonly Held[] => {
  if (isObstacle) return [];
  const ofModels = new Map<Rule, number[]>();
  for (const { profile, kind } of kinds) {
    for (const rule of (profile.rules ?? []).map(byContent)) ofModels.set(rule, [...(ofModels.get(rule) ?? []), kind]);
  }
  const keywords = kinds.flatMap(({ profile }) => profile.keywords);
  return [
    ...[...ofModels].map(([rule, bearers]) => ({ rule, bearers: listOf(...bearers) })),
    ...[...rules.map(byContent), ...CORE_RULES].map((rule) => ({ rule })),
  ].filter(({ rule }) => isFor(rule, keywords));
});

function couldReach({ effect: { to }, owner }: Source, rosters: readonly Roster[], id: number): boolean {
  const isFriend = rosters[owner].side === rosters[id].side;
  if (to === "enemies") return !isFriend;
  return to === "friends" || to === "transport" || to === "passengers" ? isFriend : owner === id;
}

function byChange(sources: readonly Source[]): Map<Change, Source[]> {
  const all = CHANGES.map((change) => [change, sources.filter(({ effect }) => effect[change] !== undefined)] as const);
  return new Map(all.filter(([, some]) => some.length > 0));
}

/** Whether any unit that an effect could reach has the keywords that it asks for. */
function couldTouchAnyone(source: Source, rosters: readonly Roster[]): boolean {
  const { who, to } = source.effect;
  const wanted = who?.or ? undefined : who?.keywords;
  return (
    !wanted ||
    rosters.some(({ kinds }, id) => (to !== "enemies" || couldReach(source, rosters, id)) && areOfKind(wanted, kinds))
  );
}

/** An effect that only lasts is tested when it is asked about, as a standing one is. */
function mindsItsPlace({ rule, owner }: Held & { readonly owner: number }, rosters: readonly Roster[]): boolean {
  if (rule.on?.pick || rule.on?.about || rule.on?.if) return true;
  return effectsOf(rule).some(
    (effect) => ACTS.some((key) => effect[key]) && couldTouchAnyone({ rule, effect, owner }, rosters),
  );
}

function compiled(rosters: readonly Roster[]): Rulebook {
  const held = rosters.map(heldBy);
  const sources = held.flatMap((rules, owner) =>
    rules
      .filter(({ rule }) => !rule.use && !rule.on)
      .flatMap((each) => effectsOf(each.rule).map((effect): Source => ({ ...each, effect, owner }))),
  );
  const reaching = rosters.map((_, id) => sources.filter((source) => couldReach(source, rosters, id)));
  const owned = held.flatMap((rules, owner) => rules.map((each) => ({ ...each, owner })));
  const triggered = MOMENTS.map((moment) => [moment, owned.filter(({ rule }) => rule.on?.when.includes(moment))]);
  return {
    held,
    standing: reaching.map(byChange),
    licences: reaching.map((some) => new Set(some.flatMap(({ effect }) => effect.may ?? []))),
    triggered: Object.fromEntries(triggered.filter(([, some]) => some.length > 0)),
    mindsChargeMoves: owned.some((each) => each.rule.on?.when.includes("charged") && mindsItsPlace(each, rosters)),
    watchesAttacks: /"(hit|wasHit|shotAt|attacker|killed)"[,\]]|"hitWith"/.test(
      JSON.stringify(owned.filter(({ rule }) => !CORE_RULES.includes(rule))),
    ),
  };
}

const rulebooks = new WeakMap<readonly Roster[], Rulebook>();

/** Each trial asks dozens of times, for the same one. */
let last: { readonly rosters: readonly Roster[]; readonly rulebook: Rulebook } | undefined;

export function rulebookOf({ rosters }: Battle): Rulebook {
  if (last?.rosters === rosters) return last.rulebook;
  const rulebook = rulebooks.get(rosters) ?? compiled(rosters);
  rulebooks.set(rosters, rulebook);
  last = { rosters, rulebook };
  return rulebook;
}
