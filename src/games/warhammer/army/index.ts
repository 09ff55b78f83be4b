import type { RunOptions } from "../../../runner/run.ts";
import type { ListSource } from "./list/source.ts";
import { type ArmyResult, armyResult } from "./result.ts";

export type { ArmyResult };

/** Rates every legal ride in an exported army list, given as text or as its file's bytes. The datasheets load only when it is called. Throws `BadInput`. */
export async function rateArmyList(list: ListSource, fileName: string, options: RunOptions): Promise<ArmyResult> {
  const [{ readArmy }, { rateArmy }] = await Promise.all([import("./army.ts"), import("./rating.ts")]);
  return armyResult(await rateArmy(readArmy(list, fileName), options));
}
