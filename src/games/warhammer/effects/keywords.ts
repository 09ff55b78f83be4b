import { memoised } from "../../../core/memo.ts";
import { fold } from "../../../scenario/names.ts";
import type { Health } from "../state/health.ts";

/** Keywords as a rule writes them: any one of the list, of which each may be several joined by +. */
export type Kinds = readonly string[];

const partsOf = memoised((kind: string): string[] => kind.split("+").map(fold));

/** `keywords` are folded. */
export function isOfKind(kinds: Kinds, keywords: readonly string[]): boolean {
  return kinds.some((kind) => partsOf(kind).every((part) => keywords.includes(part)));
}

/** A unit has the keywords of all its living models. A wreck keeps those that it had. */
export const hasKind: (kinds: Kinds, health: Health) => boolean = memoised((kinds: Kinds, health: Health) =>
  isOfKind(
    kinds,
    (health.size > 0 ? health.kinds : health.roster.kinds).flatMap(({ profile }) => profile.keywords),
  ),
);

/** "Twin autocannon" is named by "autocannon", and a profile by its weapon. */
export function isNamed(names: readonly string[], weapon: string): boolean {
  return names.some((name) => fold(weapon).includes(fold(name)));
}
