import { sum } from "simple-statistics";
import { fold } from "../../../scenario/names.ts";
import { FACTIONS, findFaction } from "../datasheets/factions.ts";
import { allDetachments, type Detachment, rulesOfDetachment } from "../datasheets/rules/detachments.ts";
import type { Effect, Rule } from "../effects/form.ts";
import { isFor } from "../effects/rulebook.ts";
import { effectsOf } from "../effects/vocabulary.ts";
import type { UnitSetup } from "../setup.ts";
import {
  type Approach,
  type Ask,
  type ChargeGap,
  chargeApproaches,
  type Found,
  longestCharge,
  USUAL_ADVANCE,
} from "./reach.ts";

import type { Stance } from "./stances.ts";
import { rulesOf } from "./traits.ts";

/** The most rules that are used for one charge. */
const MOST_USED = 2;
/** For each price, the most promising ways that are played. */
const MOST_TRIED = 2;
const HELPFUL = /^(rerollCharge|rerollAdvance|chargeAfter(Advance|Ride|Shock)|getOutAfterAdvance)$/;

/** A longer charge, by a detachment's rules or by rules that are used. It is the longest at its price. */
export interface Boost extends ChargeGap {
  readonly commandPoints: number;
  /** Absent if it needs none but the list's own. */
  readonly detachment?: string;
  /** The rules that are used. */
  readonly uses: readonly string[];
}

interface Used {
  readonly rule: Rule;
  readonly user: UnitSetup;
}

interface Candidate extends Omit<Boost, keyof ChargeGap> {
  readonly approach: Approach;
}

function helps(rule: Rule): boolean {
  const isHelpful = ({
    move = 0,
    advance = 0,
    charge = 0,
    advanceDie,
    chargeDie,
    getOutWithin,
    may = [],
  }: Effect): boolean =>
    Math.max(move, advance, charge) > 0 ||
    Boolean(advanceDie ?? chargeDie ?? getOutWithin) ||
    may.some((licence) => HELPFUL.test(licence));
  // There is nobody else on the table for a rule to be near.
  const needsCompany = ({ who, against, if: test }: Effect): boolean =>
    Boolean(who?.near ?? against?.near ?? test?.near);
  const isOpen = !rule.use?.needs && rule.use?.turn !== "enemy" && !rule.use?.pick;
  return isOpen && effectsOf(rule).some((effect) => isHelpful(effect) && !needsCompany(effect));
}

/** A chapter's detachment is not for another chapter's units. */
function isOpenTo({ faction }: Detachment, keywords: readonly string[]): boolean {
  const chapters = FACTIONS.filter(({ id, root }) => root === faction.root && id !== root && id !== faction.id);
  return faction.id === faction.root || !chapters.some(({ name }) => keywords.includes(fold(name)));
}

/** Each detachment of the faction that may lengthen some charge, with those of its rules. */
export function helpfulDetachments(faction: string): [Detachment, Rule[]][] {
  const { id, root } = findFaction(faction);
  return allDetachments().flatMap((detachment): [Detachment, Rule[]][] => {
    if (id === root ? detachment.faction.root !== root : ![id, root].includes(detachment.faction.id)) return [];
    const rules = rulesOfDetachment(detachment).flatMap(({ kind, rules }) => (kind === "enhancement" ? [] : rules));
    const helpful = rules.filter((rule) => helps(rule) || (rule.use && rule.marks));
    return helpful.length > 0 ? [[detachment, helpful]] : [];
  });
}

function choices<Item>(items: readonly Item[], most: number): Item[][] {
  if (most === 0) return [[]];
  return [[], ...items.flatMap((item, i) => choices(items.slice(i + 1), most - 1).map((rest) => [item, ...rest]))];
}

/** Each rule is used as late as it can be: the transport's at the start, and the passengers' once they are out. */
function withUses(steps: readonly unknown[], used: readonly Used[]): unknown[] {
  const out = steps.findIndex((step) => step === "disembark" || Object.hasOwn(step as object, "disembark"));
  const placeOf = ({ rule: { use }, user }: Used): number => {
    if (use?.phase && !use.phase.includes("Command") && !use.phase.includes("Movement")) return steps.length;
    if (user.hold) return use?.if?.is?.some((fact) => fact === "moved" || fact === "advanced") ? out : 0;
    return use?.army || use?.offTable || use?.phase?.includes("Command") ? 0 : out + 1;
  };
  const usesAt = (place: number): unknown[] =>
    used
      .filter((each) => placeOf(each) === place)
      .map(({ rule, user }) => ({ use: rule.use?.army ? rule.name : { rule: rule.name, unit: user.name } }));
  return [...steps.flatMap((step, place) => [...usesAt(place), step]), ...usesAt(steps.length)];
}

/** About how many inches some rules add to an approach. */
function inchesFrom(added: readonly Used[], { mover, advances }: Approach): number {
  const inchesOf = (effect: Effect, user: UnitSetup): number => {
    const {
      move = 0,
      advance = 0,
      advanceDie = USUAL_ADVANCE,
      charge = 0,
      chargeDie,
      getOutWithin = 3,
      may = [],
    } = effect;
    const isPassengers = !user.hold || effect.to === "passengers";
    const running = advance + advanceDie - USUAL_ADVANCE + Number(may.includes("rerollAdvance")) / 2;
    const moving = isPassengers === (mover === "passengers") ? move + (advances ? running : 0) : 0;
    const charging = charge + (chargeDie ? chargeDie - USUAL_ADVANCE : 0) + Number(may.includes("rerollCharge"));
    return moving + (isPassengers ? charging + getOutWithin - 3 : 0);
  };
  return sum(added.flatMap(({ rule, user }) => effectsOf(rule).map((effect) => inchesOf(effect, user))));
}

/** A rule as it works for one unit: with the effects that wait for it to be used, and without those for other kinds. */
function asItWorks(rule: Rule, user: UnitSetup): Rule {
  const keywords = user.models.flatMap((model) => model.keywords);
  const waiting = rulesOf(user)
    .flatMap(effectsOf)
    .filter(({ if: test }) => rule.use && test?.under !== undefined && [rule.name, rule.marks].includes(test.under));
  const also = [...(rule.also ?? []), ...waiting]
    .filter(({ if: test }) => isFor({ name: rule.name, for: test }, keywords))
    .map((effect) => (waiting.includes(effect) ? { ...effect, if: undefined } : effect));
  return { ...rule, also };
}

/** Every way to charge with one detachment's `extra` rules, or with none. The passengers come first in `riders`. */
function candidatesWith(riders: readonly UnitSetup[], extra: readonly Rule[], detachment?: string): Candidate[] {
  const helpful = (user: UnitSetup, rules: readonly Rule[]): Used[] =>
    rules.map((rule) => ({ rule: asItWorks(rule, user), user })).filter(({ rule }) => helps(rule));
  const brought = riders.flatMap((user) => helpful(user, rulesOf(user, extra)));
  const own = riders.flatMap((user) =>
    helpful(
      user,
      rulesOf(user).filter(({ use }) => use),
    ),
  );
  const usable = [...own, ...brought.filter(({ rule }) => rule.use)];
  const distinct = usable.filter(
    (a, i) => i === usable.findIndex((b) => a.rule.name === b.rule.name && (a.user === b.user || a.rule.use?.army)),
  );
  const isOnceEach = (used: readonly Used[]): boolean =>
    new Set(used.map(({ rule }) => rule.name)).size === used.length;
  return choices(distinct, MOST_USED)
    .filter(isOnceEach)
    .flatMap((used) => {
      const isUsed = (each: Used): boolean =>
        used.some(({ rule, user }) => rule.name === each.rule.name && (user === each.user || rule.use?.army));
      const added = [...own, ...brought].filter((each) => !each.rule.use || isUsed(each));
      if (!added.some((each) => !detachment || brought.includes(each))) return [];
      // To the approaches, a rule in use is one that may hold. Its inches are counted apart.
      const [unit, transport] = riders.map((rider) => {
        const inForce = added.flatMap(({ rule, user }) =>
          user === rider ? { ...rule, use: undefined, if: { is: ["moved" as const] } } : [],
        );
        return { ...rider, rules: [...(rider.rules ?? []), ...inForce] };
      });
      return chargeApproaches(unit, transport).map((approach) => ({
        commandPoints: sum(used.map(({ rule }) => rule.use?.cost ?? 0)),
        ...(detachment && { detachment }),
        uses: used.map(({ rule }) => rule.name),
        approach: {
          ...approach,
          steps: withUses(approach.steps, used),
          reach: approach.reach + inchesFrom(added, approach),
        },
      }));
    });
}

/**
 * The longest charge for each number of Command Points, where it is longer than for fewer. The rules say which are
 * worth playing, and the plays say how far they go. `plain` is the charge with nothing used.
 */
export async function boostsOf(
  ask: Ask,
  stance: Stance,
  [unit, transport]: readonly [UnitSetup, UnitSetup],
  plain: ChargeGap,
  detachments: readonly [Detachment, Rule[]][],
): Promise<Found<Boost>[]> {
  const keywords = [unit, transport].flatMap(({ models }) => models.flatMap((model) => model.keywords));
  const candidates = [
    ...candidatesWith([unit, transport], []),
    ...detachments
      .filter(([detachment]) => isOpenTo(detachment, keywords))
      .flatMap(([{ name }, rules]) => candidatesWith([unit, transport], rules, name)),
  ].sort((a, b) => b.approach.reach - a.approach.reach || a.uses.length - b.uses.length);
  const plainReach = chargeApproaches(unit, transport).find(({ name }) => name === plain.approach)?.reach ?? 0;
  const boosts: Found<Boost>[] = [];
  let [gap, reach] = [plain.gap, plainReach];
  for (const price of [...new Set(candidates.map(({ commandPoints }) => commandPoints))].sort((a, b) => a - b)) {
    const hopeful = candidates.filter((each) => each.commandPoints === price && each.approach.reach > reach);
    for (const { approach, ...how } of hopeful.slice(0, MOST_TRIED)) {
      if (approach.reach <= reach) continue;
      const changes = { ...stance.changes, ...(how.detachment && { detachment: [how.detachment] }) };
      const guess = gap + Math.ceil(approach.reach - reach);
      const found = await longestCharge(ask, { ...stance, changes }, approach, gap, guess, price);
      if (!found) continue;
      if (boosts.at(-1)?.figure.commandPoints === price) boosts.pop();
      boosts.push({ ...found, figure: { ...how, ...found.figure } });
      [gap, reach] = [found.figure.gap, reach + found.figure.gap - gap];
    }
  }
  return boosts;
}
