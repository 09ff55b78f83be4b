import { memoised } from "../../../core/memo.ts";
import { type Battle, PHASES } from "../state/battle.ts";
import type { Side } from "../state/roster.ts";
import { type Tags, tagsWhere, withTag } from "../state/tags.ts";
import { NOBODY, type Unit } from "../state/unit.ts";
import { type Held, type Rulebook, rulebookOf, type Source } from "./rulebook.ts";
import { type Duration, effectsOf } from "./vocabulary.ts";

const TURN = 8;
const ROUND = 2 * TURN;
const FOREVER = 9999;

/** A number for the current phase that grows as the battle goes on. */
export function momentOf({ round, active, phase }: Battle): number {
  return round * ROUND + active * TURN + PHASES.indexOf(phase);
}

/** The first moment at which something that a side starts now has ended. */
export function endOf(battle: Battle, side: Side, lasts: Duration): number {
  const thisTurn = battle.round * ROUND + battle.active * TURN;
  const nextTurn = thisTurn + (battle.active === side ? ROUND : TURN);
  return {
    phase: momentOf(battle) + 1,
    turn: thisTurn + TURN,
    round: (battle.round + 1) * ROUND,
    twoTurns: thisTurn + ROUND,
    nextTurn,
    nextShooting: nextTurn + PHASES.indexOf("Shooting"),
    battle: FOREVER,
  }[lasts];
}

/** An effect of a rule that was used or set off. */
export interface Lasting extends Source {
  readonly until: number;
  readonly tag: string;
}

const lastingIn = memoised(({ held }: Rulebook, { all }: Tags): readonly Lasting[] =>
  all.map((tag) => {
    const [until, owner, place, part, picked] = tag.split(" ").map(Number);
    const own = held[owner][place];
    return { ...own, effect: effectsOf(own.rule)[part], owner, picked, until, tag };
  }),
);

const NOTHING: readonly Lasting[] = [];

/** Some may have run out: compare `until` with the moment. */
export function lastingOf(battle: Battle): readonly Lasting[] {
  return battle.lasting.id === 0 ? NOTHING : lastingIn(rulebookOf(battle), battle.lasting);
}

/** Puts one effect of a unit's rule in force. */
export function begin(battle: Battle, user: Unit, held: Held, part: number, picked: Unit | undefined): void {
  const { lasts = "phase" } = effectsOf(held.rule)[part];
  const until = endOf(battle, user.roster.side, lasts);
  const place = rulebookOf(battle).held[user.id].findIndex(({ rule }) => rule === held.rule);
  battle.lasting = withTag(battle.lasting, [until, user.id, place, part, picked?.id ?? NOBODY].join(" "));
}

export function end(battle: Battle, { tag }: Source): void {
  battle.lasting = tagsWhere(battle.lasting, (each) => each !== tag);
}

/** Drops what has run out, so that trials which differ only in that become one. Each tag starts with its end. */
export function forgetThePast(battle: Battle): void {
  const now = battle.round * ROUND + battle.active * TURN;
  const lasts = (tag: string): boolean => Number.parseInt(tag, 10) > now;
  battle.lasting = tagsWhere(battle.lasting, lasts);
  battle.used = tagsWhere(battle.used, lasts);
}
