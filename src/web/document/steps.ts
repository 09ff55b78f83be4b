import { isMapping } from "../../scenario/document.ts";
import { isSameName, itemsAt, listAt, type Mapping, type Path, textAt, valueAt } from "./data.ts";
import type { Draft } from "./draft.ts";

/** A step in its long form, however it was written: `stay`, `{charge: Guard}` or `{move: {toward: Guard}}`. */
export interface WrittenStep {
  readonly verb: string;
  readonly options: Mapping;
}

/** The option that `verb: VALUE` gives. */
const SHORTHANDS = {
  charge: "target",
  shoot: "target",
  use: "rule",
  destroyed: "transport",
  disembark: "unit",
  embark: "unit",
  stay: "unit",
};

export function stepOf(written: unknown): WrittenStep {
  if (!isMapping(written)) return { verb: String(written), options: {} };
  if (valueAt(written, ["if"]) !== undefined) return { verb: "if", options: written };
  if (valueAt(written, ["enemyTurn"]) !== undefined)
    return { verb: "enemyTurn", options: { steps: valueAt(written, ["enemyTurn"]) } };
  const [verb = "", options] = Object.entries(written)[0] ?? [];
  if (isMapping(options)) return { verb, options };
  const key = textAt(SHORTHANDS, [verb]);
  return { verb, options: key && options != null ? { [key]: options } : {} };
}

/** The shortest way to write a step. */
export function shortForm({ verb, options }: WrittenStep): unknown {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  if (given.length === 0) return verb;
  const key = textAt(SHORTHANDS, [verb]);
  const isShort = given.length === 1 && (key === "target" || key === "rule") && isSameName(given[0][0], key);
  return { [verb]: isShort ? given[0][1] : Object.fromEntries(given) };
}

/** Sets one of a step's options, or with `undefined` removes it. */
export function setOption(draft: Draft, path: Path, key: string, value: unknown): void {
  const { verb, options } = stepOf(valueAt(draft.data, path));
  const others = Object.fromEntries(Object.entries(options).filter(([written]) => !isSameName(written, key)));
  const step = shortForm({ verb, options: { ...others, [key]: value } });
  const staysLong = [valueAt(draft.data, path), step].every((form) => isMapping(valueAt(form, [verb])));
  if (staysLong) draft.set([...path, verb, key], value);
  else draft.set(path, step);
}

/** Every step of every play, with those inside others. */
export function stepPaths(data: unknown): Path[] {
  const within = (list: Path): Path[] =>
    itemsAt(data, list).flatMap((step) => [
      step,
      ...["then", "else", "enemyTurn"].flatMap((key) => within([...step, key])),
    ]);
  return itemsAt(data, ["plays"]).flatMap((play) => within([...play, "steps"]));
}

/** What a Warhammer scenario with no `plays` runs. */
const UNWRITTEN_PLAYS = [
  { name: "Destroyed", steps: ["destroyed"] },
  { name: "Destroyed, then your turn", steps: ["destroyed", "nextTurn"] },
];

/** The scenario with its plays spelled out, for the play builder to show. */
export function withPlays(data: unknown): unknown {
  return isMapping(data) && valueAt(data, ["plays"]) === undefined ? { ...data, plays: UNWRITTEN_PLAYS } : data;
}

export function spellOutPlays(draft: Draft): void {
  if (valueAt(draft.data, ["plays"]) !== undefined) return;
  for (const play of listAt(withPlays(draft.data), ["plays"])) draft.append(["plays"], play);
}
