import { listed, oneOf } from "../../../core/words/text.ts";
import type { Path } from "../../../scenario/bad-input.ts";
import { called, fold, quoted, suggestion } from "../../../scenario/names.ts";
import { refuse } from "../../../scenario/refusal.ts";

const KINDS = {
  transports: "a transport",
  passengers: "a passenger unit",
  enemies: "an enemy unit",
  friends: "a unit of friends",
  objectives: "an objective",
} as const;

export type Side = keyof typeof KINDS;
export type Roster = Partial<Record<Side, readonly { readonly name: string }[]>>;

function everyone<S extends Side>(roster: Roster, sides: readonly S[]): { side: S; index: number; name: string }[] {
  return sides.flatMap((side) => (roster[side] ?? []).map(({ name }, index) => ({ side, index, name })));
}

/** The one thing on these sides that has the name. */
export function lookUp<S extends Side>(
  roster: Roster,
  sides: readonly S[],
  name: string,
  path: Path,
): { side: S; index: number } {
  const candidates = everyone(roster, sides);
  const found = called(name, candidates, (each) => each.name);
  if (found.length === 1) return { side: found[0].side, index: found[0].index };
  if (found.length > 1) {
    const meanings = found.slice(0, 2).map(({ side }) => KINDS[side]);
    const both = meanings[0] === meanings[1] ? "two units" : listed(meanings);
    refuse(path, `${quoted(name)} is the name of ${both}. Give them different names.`);
  }
  const needed = oneOf(sides.map((side) => KINDS[side]));
  const [other] = called(name, everyone(roster, Object.keys(KINDS) as Side[]), (each) => each.name);
  const fault = other ? `is ${KINDS[other.side]}, and this needs ${needed}` : `is not the name of ${needed}`;
  refuse(
    path,
    `${quoted(name)} ${fault}. ${suggestion(
      name,
      candidates.map((each) => each.name),
    )}`,
  );
}

/** The transport with the name, or else the first. */
export function transportIndex(roster: Roster, name: string | undefined, path: Path): number {
  if (name !== undefined) return lookUp(roster, ["transports"], name, path).index;
  return roster.transports?.length ? 0 : refuse(path, "This needs a transport, and there is none.");
}

/** "Unit" for the only one, otherwise "Unit 2". */
export function defaultName(word: string, index: number, all: readonly unknown[]): string {
  return all.length > 1 ? `${word} ${index + 1}` : word;
}

/** Results are listed by name, so no two of these may share one. */
export function checkUnique(named: readonly { readonly name: string; readonly path: Path }[]): void {
  const seen = new Set<string>();
  for (const { name, path } of named) {
    if (seen.has(fold(name))) refuse([...path, "name"], `${quoted(name)} is already taken. Give each its own name.`);
    seen.add(fold(name));
  }
}
