import { defaultName, withNames } from "../../games/warhammer/reading/lookup.ts";
import { isSameName, itemsAt, type Path, pathKey, textAt, transportPaths } from "./data.ts";

/** The lists whose items steps can name, and what the reader calls an item that is given no name. */
const UNNAMED = {
  transports: "Transport",
  passengers: "Unit",
  friends: "Friends",
  enemies: "Enemy",
  objectives: "Objective",
} as const;

export type NamedList = keyof typeof UNNAMED;

/** A unit or an objective. Its name is its identity: it is all that steps know it by. */
export interface Named {
  readonly list: NamedList;
  readonly index: number;
  readonly path: Path;
  readonly name: string;
}

/** With the names that the reader gives them: the second "Boyz" is "Boyz 2". */
export function namedIn(data: unknown, list: NamedList): Named[] {
  const paths = list === "transports" ? transportPaths(data) : itemsAt(data, [list]);
  const written = paths.map((path) => ({
    name: textAt(data, [...path, "name"]),
    datasheet: textAt(data, [...path, "datasheet"]),
  }));
  return withNames(written).map(({ name }, index) => ({
    list,
    index,
    path: paths[index],
    name: name ?? defaultName(UNNAMED[list], index, paths),
  }));
}

export function everyNamed(data: unknown): Named[] {
  return (Object.keys(UNNAMED) as NamedList[]).flatMap((list) => namedIn(data, list));
}

export function namedAt(data: unknown, path: Path): Named | undefined {
  return everyNamed(data).find((each) => pathKey(each.path) === pathKey(path));
}

export function namesIn(data: unknown, list: NamedList): string[] {
  return namedIn(data, list).map(({ name }) => name);
}

/** Every name but that of the item at `except`. */
export function allNames(data: unknown, except: Path = []): string[] {
  return everyNamed(data).flatMap(({ path, name }) => (pathKey(path) === pathKey(except) ? [] : name));
}

/** Why an item cannot take a name, if it cannot. With none, a unit goes back to its datasheet's. */
export function nameProblem(data: unknown, path: Path, name: string | undefined): string | undefined {
  if (name === undefined) return textAt(data, [...path, "datasheet"]) ? undefined : "It needs a name.";
  return allNames(data, path).some((other) => isSameName(other, name)) ? `${name} is already taken.` : undefined;
}
