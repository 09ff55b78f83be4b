import { isWithin } from "../../../core/geometry/distance.ts";
import { interned, listOf, memoised } from "../../../core/memo.ts";
import { fold } from "../../../scenario/names.ts";
import type { Battle } from "../state/battle.ts";
import type { Unit } from "../state/unit.ts";
import { isBetween, passes, standpointOf } from "./conditions.ts";
import { isOfKind } from "./keywords.ts";
import { type Lasting, lastingOf, momentOf } from "./lasting.ts";
import { type Held, rulebookOf, type Source } from "./rulebook.ts";
import type { Ban, Change, Licence } from "./vocabulary.ts";

/** An effect that holds for a unit now. */
export interface InForce extends Source {
  /** The kinds of model that it touches, if not all. */
  readonly kinds?: readonly number[];
  /** What its `per` comes to. */
  readonly times: number;
}

const NONE: readonly never[] = [];

const inForce = interned(
  (source: Source, kinds: InForce["kinds"], times: number): InForce => ({ ...source, kinds, times }),
  2,
);

const granting = memoised((sources: readonly Source[], licence: Licence): boolean =>
  sources.some(({ effect }) => effect.may?.includes(licence)),
);

const changing = memoised((sources: readonly Lasting[], change: Change): readonly Lasting[] =>
  sources.filter(({ effect }) => effect[change] !== undefined),
);

/** A model's ability ends when the last model that has it dies. */
export function isAlive({ bearers }: Held, unit: Unit): boolean {
  return bearers ? unit.kinds.some(({ kind }) => bearers.includes(kind)) : unit.isAlive;
}

/** Whether an effect is meant for a unit, if its conditions hold. */
export function isAimedAt(battle: Battle, { rule, effect, owner, picked }: Source, unit: Unit): boolean {
  const own = battle.units[owner];
  const isFriend = own.roster.side === unit.roster.side;
  switch (effect.to ?? "unit") {
    case "transport":
      return own.transport === unit.id;
    case "passengers":
      return unit.transport === owner || unit.turn.leftFrom === owner;
    case "picked":
      return picked === unit.id;
    case "friends":
      return isFriend;
    case "enemies":
      return !isFriend;
    default:
      if (!(rule.use ?? rule.on)?.army) return own === unit;
      return isFriend && rulebookOf(battle).held[unit.id].some((held) => held.rule.name === rule.name);
  }
}

/** Whether an effect touches a unit, as things stand. `other` is who it attacks or charges, or is attacked or charged by. */
export function touches(battle: Battle, source: Source, unit: Unit, other: Unit | undefined): boolean {
  if (!isAimedAt(battle, source, unit)) return false;
  const { effect, bearers, picked } = source;
  if (effect.behind && !(other && isBetween(battle.units[source.owner].layout, unit.layout, other.layout)))
    return false;
  if (!effect.if && !effect.who && !effect.against) return true;
  const owner = battle.units[source.owner];
  const from = standpointOf(owner, bearers, picked);
  if (effect.if && !passes(battle, effect.if, owner, from)) return false;
  if (effect.who && !passes(battle, effect.who, unit, from)) return false;
  return (
    !effect.against ||
    (other !== undefined && passes(battle, effect.against, other, standpointOf(unit, undefined, picked)))
  );
}

function countOf(battle: Battle, { effect: { per }, owner: id }: Source, unit: Unit): number {
  const owner = battle.units[id];
  const modelsIn = ({ health }: Unit): number =>
    health.kinds
      .filter(({ profile }) => !per?.keywords || isOfKind(per.keywords, profile.keywords))
      .reduce((sum, { kind }) => sum + health.sizes[kind], 0);
  const { layout } = owner;
  switch (per?.count) {
    case "aboard":
      return battle.passengersOf(owner).reduce((sum, each) => sum + modelsIn(each), 0);
    case "models":
      return modelsIn(owner);
    case "fighting":
      return layout.present.filter(
        (model) =>
          (!per.keywords || isOfKind(per.keywords, layout.roster.models[model].profile.keywords)) &&
          isWithin(layout.spotOf(model).shape, unit.layout.shape, battle.edition.engagementRange),
      ).length;
    case "wounds":
      return owner.health.wounds.reduce((sum, left) => sum + left, 0);
    case "chargers":
      return battle.units.filter(({ turn, roster }) => turn.charged && roster.side === owner.roster.side).length;
    default:
      return Math.max(...owner.health.kinds.map(({ profile }) => profile.toughness ?? 0));
  }
}

export function timesOf(battle: Battle, source: Source, unit: Unit): number {
  const { per } = source.effect;
  return per ? Math.min(per.most ?? Infinity, Math.floor(countOf(battle, source, unit) / (per.every ?? 1))) : 1;
}

function kindsTouched({ effect: { to, only }, bearers }: Source, unit: Unit): readonly number[] | undefined {
  const isPart = (to === "bearer" || to === "others") && bearers;
  if (!only && !isPart) return undefined;
  const kinds = unit.kinds.filter(
    ({ kind, profile }) =>
      (!only || isOfKind(only, [...profile.keywords, fold(profile.name)])) &&
      (!isPart || bearers.includes(kind) === (to === "bearer")),
  );
  return kinds.length === unit.kinds.length ? undefined : listOf(...kinds.map(({ kind }) => kind));
}

/**
 * Every effect that makes one kind of change to a unit now. All the rules ask here. Two copies of a rule count once,
 * unless they are for different models.
 */
export function effectsOn(battle: Battle, unit: Unit, change: Change, other?: Unit): readonly InForce[] {
  const standing = rulebookOf(battle).standing[unit.id].get(change) ?? NONE;
  const lasting = battle.lasting.id === 0 ? NONE : changing(lastingOf(battle), change);
  return standing.length + lasting.length > 0 ? gathered(battle, unit, standing, lasting, other) : NONE;
}

function gathered(
  battle: Battle,
  unit: Unit,
  standing: readonly Source[],
  lasting: readonly Lasting[],
  other: Unit | undefined,
): readonly InForce[] {
  const found: InForce[] = [];
  const add = (source: Source): void => {
    if (!touches(battle, source, unit, other)) return;
    const kinds = kindsTouched(source, unit);
    if (kinds?.length === 0 || found.some((each) => each.effect === source.effect && each.kinds === kinds)) return;
    found.push(inForce(source, kinds, timesOf(battle, source, unit)));
  };
  for (const source of standing) if (isAlive(source, battle.units[source.owner])) add(source);
  const now = momentOf(battle);
  for (const source of lasting) if (source.until > now) add(source);
  return found;
}

/** Those that touch every model, as they must to change what the unit as a whole does. */
export function effectsOnAll(battle: Battle, unit: Unit, change: Change, other?: Unit): readonly InForce[] {
  const found = effectsOn(battle, unit, change, other);
  return found.length === 0 ? found : found.filter(({ kinds }) => !kinds);
}

/** The name of a rule that allows a unit something, if any does. */
export function may(battle: Battle, unit: Unit, licence: Licence, other?: Unit): string | undefined {
  const isGranted =
    rulebookOf(battle).licences[unit.id].has(licence) ||
    (battle.lasting.id !== 0 && granting(lastingOf(battle), licence));
  if (!isGranted) return undefined;
  const found = effectsOn(battle, unit, "may", other);
  if (found.length === 0) return undefined;
  const giving = found.filter(({ effect }) => effect.may?.includes(licence));
  const isForAll = unit.kinds.every(({ kind }) => giving.some(({ kinds }) => !kinds || kinds.includes(kind)));
  return isForAll ? giving[0]?.rule.name : undefined;
}

/** Why a rule forbids a unit something, if any does. */
export function banOn(battle: Battle, unit: Unit, ban: Ban): string | undefined {
  const found = effectsOn(battle, unit, "cannot");
  const name = found.length === 0 ? undefined : found.find(({ effect }) => effect.cannot?.includes(ban))?.rule.name;
  return name && `${name} forbids it`;
}

type Amount = "getOutWithin" | "pileIn" | "roundsEarly" | "advanceDie" | "chargeDie";

/** The greatest that any rule gives the whole unit. */
export function greatest(battle: Battle, unit: Unit, change: Amount): number | undefined {
  const found = effectsOnAll(battle, unit, change);
  return found.length === 0 ? undefined : Math.max(...found.map(({ effect }) => effect[change] as number));
}
