import type { ModelView, TableView } from "../../core/story.ts";
import { sceneOf } from "./scene.ts";
import type { Battle } from "./table/battle.ts";
import type { Unit } from "./table/unit.ts";

/** A millionth of an inch is finer than any rule, and keeps rounding noise out of a replay. */
function rounded(value: number): number {
  return Math.round(value * 1e6) / 1e6 + 0;
}

function modelsOf({ layout, models, wounds, isOnTable }: Unit): Omit<ModelView, "unit">[] {
  return (isOnTable ? layout.living : []).map((model) => {
    const { x, y, facing } = layout.spotOf(model);
    return {
      name: models[model].profile.name,
      at: [rounded(x), rounded(y)],
      ...(models[model].footprint.kind === "round" ? {} : { facing: rounded(facing) }),
      ...(wounds[model] === Infinity ? {} : { wounds: wounds[model] }),
    };
  });
}

/** The table as a replay tells it, at the end of a step. */
export function viewOf(battle: Battle): TableView {
  const { marks } = battle;
  const view: TableView = {
    models: battle.passengers.flatMap((unit) => modelsOf(unit).map((model) => ({ unit: unit.name, ...model }))),
    transports: battle.transports.flatMap(modelsOf),
    ...(marks ? { scene: sceneOf(battle) } : {}),
  };
  if (marks) marks.blocked = undefined;
  return view;
}
