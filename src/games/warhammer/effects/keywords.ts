import { memoised } from "../../../core/memo.ts";
import { fold } from "../../../scenario/names.ts";
import type { Model } from "../state/roster.ts";
import type { Unit } from "../state/unit.ts";

/** Keywords as a rule writes them: any one of the list, of which each may be several joined by +. */
export type Kinds = readonly string[];

const partsOf = memoised((kind: string): string[] => kind.split("+").map(fold));

/** `keywords` are folded. */
export function isOfKind(kinds: Kinds, keywords: readonly string[]): boolean {
  return kinds.some((kind) => partsOf(kind).every((part) => keywords.includes(part)));
}

/** Whether some models have the keywords between them. */
export const areOfKind: (kinds: Kinds, models: readonly Model[]) => boolean = memoised(
  (kinds: Kinds, models: readonly Model[]): boolean =>
    isOfKind(
      kinds,
      models.flatMap(({ profile }) => profile.keywords),
    ),
);

/** A unit has the keywords of all its living models. A wreck keeps those that it had. */
export function hasKind(kinds: Kinds, unit: Unit): boolean {
  return areOfKind(kinds, unit.isAlive ? unit.kinds : unit.roster.kinds);
}

/** "Twin autocannon" is named by "autocannon", and a profile by its weapon. */
export function isNamed(names: readonly string[], weapon: string): boolean {
  return names.some((name) => fold(weapon).includes(fold(name)));
}
