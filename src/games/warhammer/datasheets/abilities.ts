import type { AbilityView } from "@alpaca-software/40kdc-data";
import { GRANTS, type Grant, TRAITS, type Trait } from "./data/abilities.ts";
import type { Datasheet } from "./datasheet.ts";
import { hasKeyword } from "./words.ts";

/** An ability that could change an answer, with its effect or the reason why it has none. */
export type Ruled<Effect> = { readonly name: string } & (
  | { readonly effect: Effect; readonly reason?: undefined }
  | { readonly effect?: undefined; readonly reason: string }
);

/** The unit that a datasheet's models are part of. */
export interface Company {
  readonly attached: boolean;
  readonly keywords: readonly string[];
}

/** The parts of the data's ability language that Feel No Pain uses. */
interface Clause {
  readonly type?: string;
  readonly target?: string;
  readonly modifier?: { readonly threshold?: number; readonly scope?: string };
  readonly steps?: readonly Clause[];
  readonly effect?: Clause;
  readonly condition?: Clause;
  readonly operator?: string;
  readonly operands?: readonly Clause[];
  readonly parameters?: { readonly keyword?: string };
}

const SITUATIONAL = "It depends on wargear, a choice or the moment.";
const UNATTACHED = "It needs an attached leader.";
const BEARS_ON_A_RIDE = /invulnerable-save|charge-after|"roll":"(charge|advance)"|"stat":"M"/;

/** Undefined when it turns on something that a scenario does not know. */
function holds({ type, operator, operands = [], parameters }: Clause, company: Company): boolean | undefined {
  if (type === "is-attached" || type === "model-is-leader") return company.attached;
  if (type === "unit-has-keyword") return hasKeyword(company.keywords, parameters?.keyword ?? "");
  const parts = operands.map((operand) => holds(operand, company));
  if (parts.includes(undefined)) return undefined;
  if (operator === "not") return !parts[0];
  return operator === "and" ? parts.every(Boolean) : undefined;
}

function feelNoPainIn(clause: Clause, company: Company): Clause | undefined {
  if (clause.type === "feel-no-pain") return clause;
  if (clause.condition && !holds(clause.condition, company)) return undefined;
  const inner = clause.steps ?? (clause.effect ? [clause.effect] : []);
  return inner.map((each) => feelNoPainIn(each, company)).find(Boolean);
}

function feelNoPainOf({ raw }: AbilityView, company: Company): Grant | string {
  const always = raw.behavior === "passive" && !raw.usage && !raw.trigger && !raw.scope.range.startsWith("aura");
  const clause = always ? feelNoPainIn(raw.effect as Clause, company) : undefined;
  if (!clause)
    return always && feelNoPainIn(raw.effect as Clause, { ...company, attached: true }) ? UNATTACHED : SITUATIONAL;
  const { threshold, scope = "all" } = clause.modifier ?? {};
  if (scope === "psychic") return 'The data has it against psychic attacks only. If not, write "feelNoPainMortal".';
  // The core ability says "unit", but a leader and a bodyguard do not share it.
  const to = clause.target === "unit" && !raw.ability_id.startsWith("feel-no-pain") ? "unit" : "own";
  return scope.includes("mortal") ? { to, feelNoPainMortal: threshold } : { to, feelNoPain: threshold };
}

function ruled<Effect>(name: string, ruling: Effect | string): Ruled<Effect> {
  return typeof ruling === "string" ? { name, reason: ruling } : { name, effect: ruling };
}

function grantOf(sheet: Datasheet, ability: AbilityView, company: Company): Grant | string | undefined {
  const ruling = GRANTS[`${sheet.faction.id}/${ability.id}`] ?? GRANTS[ability.id];
  if (typeof ruling === "object" && !company.attached && (ruling.attached || typeof ruling.to === "object")) {
    return UNATTACHED;
  }
  if (ruling) return ruling;
  const effect = JSON.stringify(ability.raw.effect);
  if (effect.includes('"feel-no-pain"')) return feelNoPainOf(ability, company);
  return BEARS_ON_A_RIDE.test(effect) ? SITUATIONAL : undefined;
}

/** The abilities of a passenger that bear on its losses or its charge. */
export function grantsOf(sheet: Datasheet, company: Company): Ruled<Grant>[] {
  return sheet.view.abilities.flatMap((ability) => {
    const ruling = grantOf(sheet, ability, company);
    return ruling ? [ruled(ability.name, ruling)] : [];
  });
}

export type TransportEffect = Trait & Pick<Grant, "feelNoPain"> & { readonly deadlyDemise?: string };

/** The amount is in the id alone: `deadly-demise-d6-2` is D6+2. */
function coreEffectOf({ id }: AbilityView): TransportEffect | undefined {
  const [, dice, plus] = /^deadly-demise-(\d*d\d|\d+)(?:-(?:plus-)?(\d+))?/.exec(id) ?? [];
  if (dice) return { deadlyDemise: `${dice.toUpperCase()}${plus ? `+${plus}` : ""}` };
  const [, need] = /^feel-no-pain-(\d)/.exec(id) ?? [];
  return need ? { feelNoPain: Number(need) } : undefined;
}

/** Every ability that the data lists for a transport. */
export function traitsOf(sheet: Datasheet): Ruled<TransportEffect>[] {
  return sheet.view.abilities.map((ability) => {
    const ruling = TRAITS[`${sheet.faction.id}/${ability.id}`] ?? TRAITS[ability.id] ?? coreEffectOf(ability);
    return ruled(ability.name, ruling ?? "It is not modelled.");
  });
}

/** All that a transport's abilities give it. */
export function effectsOf(sheet: Datasheet): TransportEffect {
  return Object.assign({}, ...traitsOf(sheet).map(({ effect }) => effect));
}
