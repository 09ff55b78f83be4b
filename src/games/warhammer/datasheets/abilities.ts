import type { AbilityView } from "@alpaca-software/40kdc-data";
import type { Datasheet } from "./datasheet.ts";
import { GRANTS, TRAITS } from "./known-abilities.ts";
import { inWords } from "./phrases.ts";
import { CORE_ABILITIES, type CoreAbilities, type Grant, type Trait } from "./updates/form.ts";
import { byName, overlaid } from "./updates/updates.ts";
import { hasKeyword, keyOf } from "./words.ts";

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
  const to = clause.target === "unit" ? "unit" : "own";
  return scope.includes("mortal") ? { to, feelNoPainMortal: threshold } : { to, feelNoPain: threshold };
}

function ruled<Effect>(name: string, ruling: Effect | string): Ruled<Effect> {
  return typeof ruling === "string" ? { name, reason: ruling } : { name, effect: ruling };
}

const FLAGS: Readonly<Record<string, keyof CoreAbilities>> = {
  "deep-strike": "deepStrike",
  "fights-first": "fightsFirst",
  hover: "hover",
  "lone-operative": "loneOperative",
  stealth: "stealth",
};

/** The amount is in the id alone: `deadly-demise-d6-2` is D6+2. */
function coreAbilityOf({ id }: AbilityView): CoreAbilities | undefined {
  const [, dice, plus] = /^deadly-demise-(\d*d\d|\d+)(?:-(?:plus-)?(\d+))?/.exec(id) ?? [];
  if (dice) return { deadlyDemise: `${dice.toUpperCase()}${plus ? `+${plus}` : ""}` };
  const [, name, amount] = /^(feel-no-pain|firing-deck)-(\d+)/.exec(id) ?? [];
  if (name) return { [name === "firing-deck" ? "firingDeck" : "feelNoPain"]: Number(amount) };
  return id in FLAGS ? { [FLAGS[id]]: true } : undefined;
}

/** The core abilities that it has, as the fields of the hand-written form. */
export function coreAbilitiesOf({ view, updates }: Datasheet): CoreAbilities {
  const listed: CoreAbilities = Object.assign({}, ...view.abilities.map(coreAbilityOf));
  const all = updates.reduce((core, { changes }) => overlaid(core, changes, CORE_ABILITIES), listed);
  return Object.fromEntries(Object.entries(all).filter(([, value]) => value !== false));
}

/** One of a datasheet's own abilities: as the package has it, or as an update does. */
export interface NamedAbility {
  readonly name: string;
  readonly view?: AbilityView;
  readonly effect?: Grant | Trait;
}

/** Every ability but the core ones. */
export function namedAbilitiesOf({ view, updates }: Datasheet): NamedAbility[] {
  const changed = byName(updates.map(({ changes }) => changes.abilities));
  const kept = view.abilities.filter((each) => !coreAbilityOf(each) && !changed.has(keyOf(each.name)));
  return [
    ...kept.map((each) => ({ name: each.name, view: each })),
    ...[...changed.values()].flatMap(([name, effect]) =>
      effect ? [effect === true ? { name } : { name, effect }] : [],
    ),
  ];
}

function grantOf(sheet: Datasheet, { view, effect }: NamedAbility, company: Company): Grant | string | undefined {
  const own = effect && "to" in effect ? effect : undefined;
  const ruling = view ? (GRANTS[`${sheet.faction.id}/${view.id}`] ?? GRANTS[view.id]) : own;
  if (typeof ruling === "object" && !company.attached && (ruling.attached || typeof ruling.to === "object")) {
    return UNATTACHED;
  }
  if (ruling || !view) return ruling;
  const clauses = JSON.stringify(view.raw.effect);
  if (clauses.includes('"feel-no-pain"')) return feelNoPainOf(view, company);
  return BEARS_ON_A_RIDE.test(clauses) ? SITUATIONAL : undefined;
}

/** The abilities of a unit that bear on its losses or its charge. */
export function grantsOf(sheet: Datasheet, company: Company): Ruled<Grant>[] {
  const { feelNoPain } = coreAbilitiesOf(sheet);
  const named = namedAbilitiesOf(sheet).flatMap((ability) => {
    const ruling = grantOf(sheet, ability, company);
    return ruling ? [ruled(ability.name, ruling)] : [];
  });
  // A leader and a bodyguard do not share the core ability.
  return feelNoPain ? [{ name: inWords({ feelNoPain }), effect: { to: "own", feelNoPain } }, ...named] : named;
}

export type TransportEffect = Trait & CoreAbilities;

/** Every ability of a transport. */
export function traitsOf(sheet: Datasheet): Ruled<TransportEffect>[] {
  const core = Object.entries(coreAbilitiesOf(sheet)).map(([key, value]) => ({ [key]: value }));
  const named = namedAbilitiesOf(sheet).map(({ name, view, effect }) => {
    const own = effect && !("to" in effect) ? effect : undefined;
    const ruling = view ? (TRAITS[`${sheet.faction.id}/${view.id}`] ?? TRAITS[view.id]) : own;
    return ruled<TransportEffect>(name, ruling ?? "It is not modelled.");
  });
  return [...core.map((effect) => ruled<TransportEffect>(inWords(effect), effect)), ...named];
}

/** All that a transport's abilities give it. */
export function effectsOf(sheet: Datasheet): TransportEffect {
  return Object.assign({}, ...traitsOf(sheet).map(({ effect }) => effect));
}
