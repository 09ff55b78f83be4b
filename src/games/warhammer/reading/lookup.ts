import { listed, oneOf } from "../../../core/words/text.ts";
import type { Path } from "../../../scenario/bad-input.ts";
import { called, fold, quoted, suggestion } from "../../../scenario/names.ts";
import { refuse } from "../../../scenario/refusal.ts";
import type { UnitRef } from "../setup.ts";

const KINDS = {
  transports: "a transport",
  passengers: "a passenger unit",
  enemies: "an enemy unit",
  friends: "a unit of friends",
  objectives: "an objective",
} as const;

type Kind = keyof typeof KINDS;
export type Named = Partial<Record<Kind, readonly { readonly name: string }[]>>;

export const YOURS = ["transports", "passengers", "friends"] as const;

function everyone<K extends Kind>(named: Named, lists: readonly K[]): { list: K; index: number; name: string }[] {
  return lists.flatMap((list) => (named[list] ?? []).map(({ name }, index) => ({ list, index, name })));
}

/** The one thing in these lists that has the name. The lists of `orElse` count only if none in the others has it. */
export function lookUp<K extends Kind>(
  named: Named,
  lists: readonly K[],
  name: string,
  path: Path,
  orElse: readonly K[] = [],
): { list: K; index: number } {
  const among = <Some extends Kind>(some: readonly Some[]): ReturnType<typeof everyone<Some>> =>
    called(name, everyone(named, some), (each) => each.name);
  const first = among(lists);
  const found = first.length > 0 ? first : among(orElse);
  if (found.length === 1) return { list: found[0].list, index: found[0].index };
  if (found.length > 1) {
    const meanings = found.slice(0, 2).map(({ list }) => KINDS[list]);
    const both = meanings[0] === meanings[1] ? "two units" : listed(meanings);
    refuse(path, `${quoted(name)} is the name of ${both}. Give them different names.`);
  }
  const needed = oneOf(lists.map((list) => KINDS[list]));
  const [other] = among(Object.keys(KINDS) as Kind[]);
  const fault = other ? `is ${KINDS[other.list]}, and this needs ${needed}` : `is not the name of ${needed}`;
  const choices = everyone(named, [...lists, ...orElse]).map((each) => each.name);
  refuse(path, `${quoted(name)} ${fault}. ${suggestion(name, choices)}`);
}

/** Your transport with the name, or else the first. */
export function yourTransport(named: Named, name: string | undefined, path: Path): UnitRef {
  if (name !== undefined) return lookUp(named, ["transports"], name, path);
  if (!named.transports?.length) refuse(path, "This needs a transport, and there is none.");
  return { list: "transports", index: 0 };
}

/** "Unit" for the only one, otherwise "Unit 2". */
export function defaultName(word: string, index: number, all: readonly unknown[]): string {
  return all.length > 1 ? `${word} ${index + 1}` : word;
}

/** An entry with no name takes its datasheet's, as written, and repeats are numbered: "Boyz", "Boyz 2". */
export function withNames<Entry extends { readonly name?: string; readonly datasheet?: string }>(
  entries: readonly Entry[],
): Entry[] {
  const taken = new Set(entries.flatMap(({ name }) => (name === undefined ? [] : [fold(name)])));
  return entries.map((entry) => {
    const { name, datasheet } = entry;
    if (name !== undefined || datasheet === undefined) return entry;
    let free = datasheet;
    for (let copy = 2; taken.has(fold(free)); copy++) free = `${datasheet} ${copy}`;
    taken.add(fold(free));
    return { ...entry, name: free };
  });
}

/** Results are listed by name, so no two of these may share one. */
export function checkUnique(named: readonly { readonly name: string; readonly path: Path }[]): void {
  const seen = new Set<string>();
  for (const { name, path } of named) {
    if (seen.has(fold(name))) refuse([...path, "name"], `${quoted(name)} is already taken. Give each its own name.`);
    seen.add(fold(name));
  }
}
