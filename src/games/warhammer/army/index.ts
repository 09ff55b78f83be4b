import type { RunOptions } from "../../../runner/run.ts";
import type { ListSource } from "./list/source.ts";
import type { ArmyResult } from "./result.ts";

export type { Plan as ArmyPlan } from "./plan.ts";
export type { ArmyResult };

export interface ArmyOptions extends RunOptions {
  /** An opponent's list, whose units take the place of the standard threats. */
  readonly against?: ListSource;
}

/**
 * Rates every legal ride in an exported army list, given as text or as its file's bytes, and plans who rides in what.
 * The datasheets load only when it is called. Throws `BadInput`.
 */
export async function rateArmyList(list: ListSource, fileName: string, options: ArmyOptions): Promise<ArmyResult> {
  const [{ readArmy }, { rateArmy }, { armyResult }] = await Promise.all([
    import("./army.ts"),
    import("./rating.ts"),
    import("./result.ts"),
  ]);
  const army = readArmy(list, fileName);
  const against = options.against === undefined ? undefined : readArmy(options.against, "The opponent's list");
  return armyResult(await rateArmy(army, { ...options, against }));
}
