import { listOf, memoised } from "../../../core/memo.ts";
import type { Health } from "../state/health.ts";
import type { Model } from "../state/roster.ts";

/** A unit's models in the order in which they will take damage. The first that is alive takes it. */
export type Queue = readonly number[];

function isWounded(health: Health, kind: Model): boolean {
  return health.sizes[kind.kind] > 0 && health.wounds[health.lastOf(kind)] < kind.wounds;
}

function queueBy({ roster }: Health, rank: (kind: Model) => readonly number[]): Queue {
  const ranks = roster.kinds.map(rank);
  const inOrder = (a: Model, b: Model): number =>
    ranks[a.kind].map((each, i) => each - ranks[b.kind][i]).find((by) => by !== 0) ?? 0;
  return listOf(...[...roster.models.keys()].sort((a, b) => inOrder(roster.models[a], roster.models[b]) || b - a));
}

/**
 * 06.02: a wounded non-character, else any non-character, else a wounded character, else any character. Where that
 * leaves a choice, the cheapest.
 */
export const woundedFirst: (health: Health) => Queue = memoised((health: Health) =>
  queueBy(health, (kind) => [+kind.profile.character, +!isWounded(health, kind), kind.worth]),
);

function isSameGroup(a: Model, b: Model): boolean {
  if (a.profile.character || b.profile.character) return a === b;
  return (
    a.wounds === b.wounds && a.profile.save === b.profile.save && a.profile.invulnerable === b.profile.invulnerable
  );
}

/**
 * 05.03: each character is a group, and the others are grouped by Wounds and saves. A group with a wounded model is
 * first, and characters are last, but for one that Precision picks out.
 */
export const byGroups: (precision: number | undefined, health: Health) => Queue = memoised(
  (precision: number | undefined, health: Health) =>
    queueBy(health, (kind) => {
      const group = health.roster.kinds.filter((other) => isSameGroup(kind, other));
      return [
        +(kind.kind !== precision),
        +kind.profile.character,
        +!group.some((other) => isWounded(health, other)),
        Math.min(...group.map(({ worth }) => worth)),
        +!isWounded(health, kind),
        kind.worth,
      ];
    }),
);

/** -1 once they are all dead. */
export function nextIn(queue: Queue, { wounds }: Health): number {
  for (let i = 0; i < queue.length; i++) if (wounds[queue[i]] > 0) return queue[i];
  return -1;
}

/** The kind of model that its owner would give up, where the rules leave the choice free. */
export function cheapest({ kinds }: Health): Model {
  return kinds.reduce((least, kind) => (kind.worth < least.worth ? kind : least));
}
