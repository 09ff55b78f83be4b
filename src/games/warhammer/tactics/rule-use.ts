import { memoised } from "../../../core/memo.ts";
import { type Held, rulebookOf } from "../effects/rulebook.ts";
import { LEVEL } from "../policy/best.ts";
import { whyItCannotCharge } from "../rules/charge.ts";
import type { Trial } from "../rules/trial.ts";
import { concernsOfRule, type Usable, usableRules, useRule } from "../rules/use.ts";
import type { Battle, Phase } from "../state/battle.ts";
import type { Side } from "../state/roster.ts";
import type { Unit } from "../state/unit.ts";
import { supposing } from "./orders.ts";

/** A Command Point is kept for a re-roll unless a Stratagem gains at least this many points' worth for it. */
const POINT_WORTH = 1;

/** Played turns spend only the Command Points that a scenario says a side has. */
export function hasPoints({ commandPoints }: Battle, side: Side): boolean {
  return commandPoints[side] > 0 && commandPoints[side] < Infinity;
}

/** Those that are worth asking about. A licence to charge is wanted once units move, too late for the Command phase. */
const candidatesOf = memoised((held: readonly Held[], mayPay: boolean, isForCharge: boolean): readonly Held[] =>
  held.filter(
    ({ rule }) =>
      rule.use &&
      (mayPay || !rule.use.cost) &&
      (!isForCharge ||
        (concernsOfRule(rule).includes("charging") &&
          rule.use.at !== "end" &&
          !rule.use.phase?.every((phase) => phase === "Command"))),
  ),
);

function openTo(battle: Battle, unit: Unit, phase: Phase | undefined, isForCharge: boolean): Usable[] {
  const held = candidatesOf(rulebookOf(battle).held[unit.id], hasPoints(battle, unit.roster.side), isForCharge);
  return held.length > 0 ? usableRules(battle, unit, phase, held) : [];
}

/** The battle as it would be after a unit has used a rule, on the likeliest dice. */
export function afterUsing(battle: Battle, unit: Unit, { rule, phase }: Usable): Battle | undefined {
  const trial = supposing(battle);
  return useRule(trial, trial.battle.units[unit.id], rule, { phase }) ? undefined : trial.battle;
}

/** A rule that would let a unit charge, where what it has done this turn bars that. */
export function licenceToCharge(battle: Battle, unit: Unit): Usable | undefined {
  return openTo(battle, unit, undefined, true).find((usable) => {
    const after = afterUsing(battle, unit, usable);
    return after && !whyItCannotCharge(after, after.units[unit.id]);
  });
}

function tradeFor({ units }: Battle, side: Side): number {
  return units.reduce((sum, { roster, health }) => sum + (roster.side === side ? -1 : 1) * health.worthLost, 0);
}

/** A moment at which some units of one side may use rules. */
export interface Opening {
  readonly units: readonly Unit[];
  readonly phase: Phase;
  readonly wanted?: (usable: Usable) => boolean;
  /** What their side stands to gain from here on, as far as their rules could change that. */
  outlook(battle: Battle): number;
}

/** Each rule that is open to some units, with who would use it. One for the whole army counts once. */
export function rulesOpenToAll(
  battle: Battle,
  units: readonly Unit[],
  phase?: Phase,
): { unit: Unit; usable: Usable }[] {
  const all = units.flatMap((unit) => openTo(battle, unit, phase, false).map((usable) => ({ unit, usable })));
  return all.filter(
    ({ usable: { rule } }, i) => !rule.use?.army || all.findIndex(({ usable }) => usable.rule.name === rule.name) === i,
  );
}

/** Uses the rule that gains the most for what it costs, again and again while any gains anything. */
export function useWhatPays(trial: Trial, { units, phase, wanted = ({ at }) => at !== "end", outlook }: Opening): void {
  const { battle } = trial;
  const worthOf = (state: Battle): number => outlook(state) + tradeFor(state, units[0].roster.side);
  for (;;) {
    const options = rulesOpenToAll(battle, units, phase).filter(({ usable }) => wanted(usable));
    let [best, most] = [-1, options.length > 0 ? worthOf(battle) : 0];
    for (const [i, { unit, usable }] of options.entries()) {
      const after = afterUsing(battle, unit, usable);
      const worth = after ? worthOf(after) - POINT_WORTH * usable.cost : -Infinity;
      if (worth > most + LEVEL) [best, most] = [i, worth];
    }
    if (best < 0 || useRule(trial, options[best].unit, options[best].usable.rule, { phase })) return;
  }
}
