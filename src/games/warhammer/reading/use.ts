import { fold, quoted, suggestion } from "../../../scenario/names.ts";
import { refuse, within } from "../../../scenario/refusal.ts";
import { CORE_RULES, FIRE_OVERWATCH } from "../effects/core-rules.ts";
import type { Rule, WrittenRule } from "../effects/form.ts";
import { isFor } from "../effects/rulebook.ts";
import { ACTS, CHANGES, effectsOf } from "../effects/vocabulary.ts";
import type { UseStep } from "../play.ts";
import { LISTS, type UnitRef, type UnitSetup } from "../setup.ts";
import { lookUp, YOURS } from "./lookup.ts";
import type { Turn } from "./turn.ts";

/** Names of rules match whatever their punctuation and accents: "Waaagh" is "Waaagh!". */
export function ruleKey(name: string): string {
  return fold(name.normalize("NFKD").replace(/\((aura|psychic|upgrade|once)[^)]*\)|[^\p{L}\p{N}]/giu, ""));
}

function check(rule: WrittenRule): void {
  const isTimed = Boolean(rule.use ?? rule.on);
  if (rule.use && !rule.name) refuse([], 'A rule with "use" needs a "name", for the step that uses it.');
  if (!effectsOf(rule as Rule).some((effect) => effect.lasts || [...CHANGES, ...ACTS].some((key) => key in effect))) {
    refuse([], 'This rule changes nothing. Give it a key such as "made", "taken", "charge" or "may".');
  }
  for (const effect of effectsOf(rule as Rule)) {
    const timed = ([...ACTS, "grant", "lasts", "onRoll"] as const).find((key) => key in effect);
    if (timed && !isTimed) refuse([], `${quoted(timed)} needs "use" or "on" beside it, to say when it happens.`);
    const picks = (rule.use ?? rule.on)?.pick ?? rule.on?.about;
    if (effect.to === "picked" && !picks) refuse([], '"to: picked" needs a "pick", under "use" or "on".');
    const { step, inches } = effect.grant ?? {};
    if (inches?.count && /embark|charge/.test(step ?? "")) refuse([], `To ${step}, "inches" must be a number.`);
  }
}

/** The rules that are written on a unit or a model, each with a name. */
export function rulesOf(
  owner: string,
  written: readonly WrittenRule[] | undefined,
  areListed: boolean = true,
): Rule[] | undefined {
  if (!written?.length) return undefined;
  return written.map((rule, index) => {
    within(areListed ? ["effects", index] : [], () => check(rule));
    return { ...rule, name: rule.name ?? `${owner}'s rule${written.length > 1 ? ` ${index + 1}` : ""}` };
  });
}

function allRulesOf({ models, rules = [], isObstacle }: UnitSetup): Rule[] {
  return isObstacle ? [] : [...models.flatMap((model) => model.rules ?? []), ...rules, ...CORE_RULES];
}

export function isOverwatch(name: string): boolean {
  return [FIRE_OVERWATCH, "Overwatch"].some((each) => ruleKey(each) === ruleKey(name));
}

function refuseUnknown(name: string, rules: readonly Rule[], whose: string): never {
  const named = rules.find((rule) => ruleKey(rule.name) === ruleKey(name));
  const options = new Set(
    rules.flatMap(({ of, use, name: own }) => (use && ruleKey(of ?? "") === ruleKey(name) ? own : [])),
  );
  if (options.size > 0) refuse(["rule"], `Name one of ${name}'s options: ${[...options].join(", ")}.`);
  if (named) refuse(["rule"], `${named.name} needs no "use": it works by itself.`);
  const usable = new Set([...rules.flatMap((rule) => (rule.use ? rule.name : [])), FIRE_OVERWATCH]);
  refuse(["rule"], `${quoted(name)} is not a rule that ${whose} can use. ${suggestion(name, [...usable])}`);
}

export function useOf(turn: Turn, written: { rule?: string; unit?: string; target?: string }): UseStep {
  const { setup } = turn;
  const name = written.rule ?? refuse([], 'This needs "rule": the name of a Stratagem or an ability.');
  const [own, other] = turn.isEnemy ? [["enemies"] as const, YOURS] : [YOURS, ["enemies"] as const];
  const unit = written.unit === undefined ? undefined : lookUp(setup, own, written.unit, ["unit"], other);
  const target = written.target === undefined ? undefined : lookUp(setup, other, written.target, ["target"], own);
  const usersAmong = (refs: readonly UnitRef[]): UseStep["users"][number][] =>
    refs.flatMap((ref) => {
      const parts = allRulesOf(turn.at(ref)).filter((each) => each.use && ruleKey(each.name) === ruleKey(name));
      const rule = parts.find((each) => has({ unit: ref, rule: each })) ?? parts[0];
      return rule ? [{ unit: ref, rule }] : [];
    });
  const has = ({ unit: ref, rule }: UseStep["users"][number]): boolean =>
    isFor(
      rule,
      turn.at(ref).models.flatMap(({ keywords }) => keywords),
    );
  const everyone = turn.isEnemy ? [...turn.other.units, ...turn.units] : turn.units;
  // Those whose turn it is come first, unless the rule is for the other player's; and passengers before their ride.
  const rank = ({ unit: { list }, rule }: UseStep["users"][number]): number =>
    LISTS.length * +(turn.isEnemy && (list === "enemies") === (rule.use?.turn === "enemy")) - +(list === "passengers");
  const users = usersAmong(unit ? [unit] : everyone).sort((a, b) => rank(a) - rank(b));
  // A player thinks of a transport's rule as being for the unit aboard.
  const start = unit && turn.at(unit).start;
  const [ride] = start && "aboard" in start && !users.some(has) ? usersAmong([start.aboard]).filter(has) : [];
  if (ride) return { verb: "use", users: [ride], target: ride.rule.use?.pick?.side === "friend" ? unit : target };
  if (users.length === 0) {
    const rules = (unit ? [unit] : everyone).flatMap((ref) => allRulesOf(turn.at(ref)));
    refuseUnknown(name, rules, unit ? turn.at(unit).name : turn.isEnemy ? "any unit" : "any unit of yours");
  }
  if (target && !users[0].rule.use?.pick) refuse(["target"], `${users[0].rule.name} picks no unit.`);
  return { verb: "use", unit, users: users.some(has) ? users.filter(has) : users.slice(0, 1), target };
}
