import type { Usable } from "../../games/warhammer/rules/use.ts";
import type { Battle } from "../../games/warhammer/state/battle.ts";
import { YOU } from "../../games/warhammer/state/roster.ts";
import type { Unit } from "../../games/warhammer/state/unit.ts";
import { afterUsing, rulesOpenToAll } from "../../games/warhammer/tactics/rule-use.ts";
import type { Option, RuleUse } from "./option.ts";

const MOST_TRIED = 6;
const MOST_OPENINGS = 2;

export function useOf({ name }: Unit, { rule, phase }: Usable): RuleUse {
  return { rule: rule.name, unit: name, phase };
}

export function withRule(option: Option, use: RuleUse): Option {
  const { words, uses = [] } = option;
  if (uses.some(({ rule }) => rule === use.rule)) return option;
  return { ...option, words: words ? `${words}, with ${use.rule}` : `Use ${use.rule}`, uses: [...uses, use] };
}

function isFreeEveryTurn({ cost, rule: { use } }: Usable): boolean {
  return cost === 0 && use?.once !== "battle" && use?.among === undefined;
}

/** What any player would use in their Command phase, whatever the play, since it costs nothing and comes back. */
export function standingUses(battle: Battle): RuleUse[] {
  const yours = battle.units.filter(({ roster }) => roster.side === YOU && !roster.isObstacle);
  return rulesOpenToAll(battle, yours, "Command").flatMap(({ unit, usable }) =>
    isFreeEveryTurn(usable) ? [useOf(unit, usable)] : [],
  );
}

/** The rules of the Command phase that open up other moves or charges, each with the battle once it has been used. */
export function openings(battle: Battle, units: readonly Unit[]): { use: RuleUse; after: Battle }[] {
  return rulesOpenToAll(battle, units, "Command")
    .filter(({ usable }) => usable.concerns.some((concern) => ["moving", "gettingOut", "charging"].includes(concern)))
    .slice(0, MOST_OPENINGS)
    .flatMap(({ unit, usable }) => {
      const after = afterUsing(battle, unit, usable);
      return after ? [{ use: useOf(unit, usable), after }] : [];
    });
}

/** An option with each rule that its units could use: as the turn begins, or once they have moved. */
export function withEachRule(option: Option, before: Battle, after: Battle, units: readonly Unit[]): Option[] {
  const early = rulesOpenToAll(before, units, "Command").filter(({ usable }) => !isFreeEveryTurn(usable));
  const late = rulesOpenToAll(
    after,
    units.map(({ id }) => after.units[id]),
  ).filter(({ usable }) => usable.at !== "end" && usable.phase !== "Command");
  return [...early, ...late]
    .filter(({ usable }) => usable.concerns.some((concern) => concern !== "other" && concern !== "gettingIn"))
    .slice(0, MOST_TRIED)
    .map(({ unit, usable }) => withRule(option, useOf(unit, usable)));
}
