import { isMapping } from "../../scenario/document.ts";
import { isSameName, itemsAt, nameAt, type Path, textAt, transportPaths, valueAt } from "./data.ts";
import type { Draft } from "./draft.ts";
import { setOption, stepOf, stepPaths } from "./steps.ts";

/** The options of a step whose value is a name. */
const NAMING = ["unit", "transport", "toward", "awayFrom", "target"];

const NAMED_LISTS = ["passengers", "enemies", "friends", "objectives"];

export function namesIn(data: unknown, list: string): string[] {
  const paths = list === "transports" ? transportPaths(data) : itemsAt(data, [list]);
  return paths.flatMap((path) => nameAt(data, path) ?? []);
}

export function allNames(data: unknown): string[] {
  return ["transports", ...NAMED_LISTS].flatMap((list) => namesIn(data, list));
}

/** Each key of the sweep and of the plays' `with`, such as `enemies.Screen.line.gap`, and where it is written. */
function changedPaths(data: unknown): { at: Path; keys: string[] }[] {
  const holders: Path[] = [["sweep"], ...itemsAt(data, ["plays"]).map((play) => [...play, "with"])];
  return holders.flatMap((holder) => {
    const changes = valueAt(data, holder);
    return Object.keys(isMapping(changes) ? changes : {}).map((key) => ({
      at: [...holder, key],
      keys: key.split("."),
    }));
  });
}

/** Whether a sweep or a play changes something in this unit, so that the way it is written must stay. */
export function isVaried(data: unknown, unit: Path): boolean {
  const name = nameAt(data, unit);
  return changedPaths(data).some(({ keys }) => isSameName(keys[0], unit[0]) && isSameName(keys[1], name));
}

/** Where a test, or one inside it, names a unit. */
function testedUnits(data: unknown, test: Path): Path[] {
  if (!isMapping(valueAt(data, test))) return [];
  return [[...test, "unit"], ...["is", "not"].flatMap((key) => testedUnits(data, [...test, key]))];
}

/** Points the steps that name `from` at `to`. Says whether there were any. */
export function redirectSteps(draft: Draft, from: string, to: string): boolean {
  const { data } = draft;
  const isNamed = (name: unknown): boolean => name !== undefined && isSameName(name, from);
  const uses = stepPaths(data).flatMap((path) => {
    const { options } = stepOf(valueAt(data, path));
    return NAMING.flatMap((key) => {
      const value = valueAt(options, [key]);
      if (![value].flat().some(isNamed)) return [];
      const others = Array.isArray(value) && value.filter((name) => isNamed(name) || !isSameName(name, to));
      return { path, key, value: others ? others.map((name) => (isNamed(name) ? to : name)) : to };
    });
  });
  const tested = stepPaths(data)
    .flatMap((path) => testedUnits(data, [...path, "if"]))
    .filter((path) => isNamed(textAt(data, path)));
  for (const { path, key, value } of uses) setOption(draft, path, key, value);
  for (const path of tested) draft.set(path, to);
  return uses.length + tested.length > 0;
}

/** Makes a change that may give a unit another name, and has everything that named it follow. */
export function renaming(draft: Draft, path: Path, change: () => void): void {
  const from = nameAt(draft.data, path);
  change();
  const { data } = draft;
  const to = nameAt(data, path);
  if (from === undefined || to === undefined || from === to) return;
  // While two things share a name there is no telling which of them a step means.
  const names = allNames(data);
  const isShared = names.filter((name) => isSameName(name, to) || isSameName(name, from)).length > 1;
  if (isShared) return;
  redirectSteps(draft, from, to);
  for (const unit of ["passengers", "enemies", "friends"].flatMap((list) => itemsAt(data, [list]))) {
    if (isSameName(textAt(data, [...unit, "in"]), from)) draft.set([...unit, "in"], to);
  }
  for (const { at, keys } of changedPaths(data)) {
    if (isSameName(keys[0], path[0]) && isSameName(keys[1], from)) draft.rekey(at, keys.with(1, to).join("."));
  }
}

/** A name that the plays charge or move toward, and that nothing has: the next enemy takes it. */
export function missingTarget(data: unknown): string | undefined {
  const names = allNames(data);
  return stepPaths(data)
    .map((path) => stepOf(valueAt(data, path)))
    .flatMap(({ verb, options }) => textAt(options, [isSameName(verb, "charge") ? "target" : "toward"]) ?? [])
    .find((target) => !names.some((name) => isSameName(name, target)));
}
