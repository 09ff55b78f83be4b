import { type Path, textAt, valueAt } from "./data.ts";
import { everyNamed } from "./names.ts";

/** What a scenario says of one side's army. Its faction is the one named, or else the one that has its datasheets. */
export interface ArmyClues {
  readonly faction?: string;
  readonly datasheets: readonly string[];
}

export function armyIn(data: unknown, isEnemy: boolean): ArmyClues {
  const units = everyNamed(data).filter(({ list }) => (list === "enemies") === isEnemy);
  const written = (key: string): string[] => units.flatMap(({ path }) => textAt(data, [...path, key]) ?? []);
  const stated = isEnemy ? undefined : textAt(data, ["faction"]);
  return { faction: stated ?? written("faction")[0], datasheets: written("datasheet") };
}

/** Where a unit's or a leader's datasheet is looked up. */
export function armyOfUnit(data: unknown, at: Path): ArmyClues {
  const army = armyIn(data, at[0] === "enemies");
  const own = [at, at.slice(0, 2)].map((path) => textAt(data, [...path, "faction"])).find(Boolean);
  return { ...army, faction: own ?? army.faction };
}

/** The enemy's detachment stands on one of its units. Nothing if there is none for it to stand on. */
export function detachmentPath(data: unknown, isEnemy: boolean): Path | undefined {
  if (!isEnemy) return ["detachment"];
  const enemies = everyNamed(data).filter(({ list }) => list === "enemies");
  const having = (key: string): Path | undefined => enemies.find(({ path }) => valueAt(data, [...path, key]))?.path;
  const bearer = having("detachment") ?? having("datasheet") ?? having("toughness");
  return bearer && [...bearer, "detachment"];
}

export function detachmentsIn(data: unknown, isEnemy: boolean): string[] {
  const at = detachmentPath(data, isEnemy);
  return at ? [valueAt(data, at) ?? []].flat().map(String) : [];
}
