import { isMapping } from "../../scenario/document.ts";
import { isSameName, isYes, itemsAt, type Path, pathKey, textAt, valueAt } from "./data.ts";
import { everyNamed, type Named } from "./names.ts";
import { stepOf, stepPaths, type WrittenStep } from "./steps.ts";

/** The options of a step whose value is a name. */
const NAMING = ["unit", "transport", "toward", "awayFrom", "target"];

/** A place where a unit or an objective is named. */
export interface Reference {
  readonly to: Named;
  /** The step that it is part of, if any. */
  readonly step?: Path;
  /** Where it is written: an option of that step, which may be in its short form, or else a path. */
  readonly at: string | Path;
}

/** Both sides may have a unit of one name. This says which the reader would look for first. */
function meansAnEnemy({ verb, options }: WrittenStep, key: string, isEnemyTurn: boolean): boolean {
  if (isSameName(verb, "place")) return key === "unit";
  if (isSameName(verb, "attack") || isSameName(verb, "destroyed")) return false;
  const enemyActs = isEnemyTurn !== isYes(valueAt(options, ["overwatch"]));
  return key === "unit" || key === "transport" ? enemyActs : !enemyActs;
}

/** Where a test, or one inside it, names a unit. */
function testedUnits(data: unknown, test: Path): Path[] {
  if (!isMapping(valueAt(data, test))) return [];
  return [[...test, "unit"], ...["is", "not"].flatMap((key) => testedUnits(data, [...test, key]))];
}

function anchorsAt(holder: Path): Path[] {
  return [
    [...holder, "line", "transport"],
    [...holder, "ring", "transport"],
  ];
}

/** Every reference in the steps and the units, in the order written. */
export function referencesIn(data: unknown): Reference[] {
  const everyone = everyNamed(data);
  const meant = (name: unknown, isEnemy: boolean): Named[] => {
    const namesakes = name === undefined ? [] : everyone.filter((each) => isSameName(each.name, name));
    return [...namesakes.filter(({ list }) => (list === "enemies") === isEnemy), ...namesakes].slice(0, 1);
  };
  const written = (at: Path, isEnemy: boolean, step?: Path): Reference[] =>
    meant(textAt(data, at), isEnemy).map((to) => ({ to, step, at }));
  const inSteps = stepPaths(data).flatMap((path) => {
    const step = stepOf(valueAt(data, path));
    const inOption = (key: string): Reference[] =>
      [valueAt(step.options, [key])]
        .flat()
        .flatMap((name) => meant(name, meansAnEnemy(step, key, path.includes("enemyTurn"))))
        .map((to) => ({ to, step: path, at: key }));
    const deeper = [...testedUnits(data, [...path, "if"]), ...anchorsAt([...path, step.verb])];
    return [...NAMING.flatMap(inOption), ...deeper.flatMap((at) => written(at, false, path))];
  });
  const inUnits = everyone.flatMap(({ list, path }) => [
    ...written([...path, "in"], list === "enemies"),
    ...[[...path, "transport"], ...anchorsAt(path)].flatMap((at) => written(at, false)),
  ]);
  return [...inSteps, ...inUnits];
}

export function referencesTo(data: unknown, path: Path): Reference[] {
  return referencesIn(data).filter(({ to }) => pathKey(to.path) === pathKey(path));
}

/** A key of the sweep or of a play's `with`, such as `enemies.Screen.line.gap`, and where it is written. */
export interface Change {
  readonly at: Path;
  readonly keys: readonly string[];
}

/** Those that reach into an item of a list, whether by its name or by its position. */
export function changesTo(
  data: unknown,
  { list, index, name }: Omit<Named, "path" | "list"> & { list: string },
): Change[] {
  const holders: Path[] = [["sweep"], ...itemsAt(data, ["plays"]).map((play) => [...play, "with"])];
  return holders
    .flatMap((holder) => {
      const changes = valueAt(data, holder);
      return Object.keys(isMapping(changes) ? changes : {}).map((key) => ({
        at: [...holder, key],
        keys: key.split("."),
      }));
    })
    .filter(({ keys }) => isSameName(keys[0], list) && (isSameName(keys[1], name) || keys[1] === String(index)));
}

/** Whether a sweep or a play changes something in this unit, so that the way it is written must stay. */
export function isVaried(data: unknown, unit: Path): boolean {
  return everyNamed(data).some((each) => pathKey(each.path) === pathKey(unit) && changesTo(data, each).length > 0);
}

/** The enemy that a play is about: the first that it charges, or else shoots at, or else names at all. */
export function quarryOf(data: unknown, play: number): Named | undefined {
  const named = referencesIn(data).filter(({ to, step }) => to.list === "enemies" && step?.[1] === play);
  const by = (verb: string): Reference | undefined =>
    named.find(({ step = [], at }) => at === "target" && isSameName(stepOf(valueAt(data, step)).verb, verb));
  return (by("charge") ?? by("shoot") ?? named[0])?.to;
}
