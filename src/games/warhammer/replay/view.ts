import type { ModelView, TableView } from "../../../core/story.ts";
import type { List } from "../setup.ts";
import type { Battle } from "../state/battle.ts";
import type { Unit } from "../state/unit.ts";
import { sceneOf } from "./scene.ts";
import { type Stage, woundsByBase } from "./stage.ts";

/** A millionth of an inch is finer than any rule, and keeps rounding noise out of a replay. */
function rounded(value: number): number {
  return Math.round(value * 1e6) / 1e6 + 0;
}

function modelsOf({ mirror }: Stage, unit: Unit): ModelView[] {
  const wounds = woundsByBase(unit);
  return unit.layout.present.map((model) => {
    const { profile, footprint } = unit.roster.models[model];
    const spot = unit.layout.spotOf(model);
    const [x, y] = mirror.point([spot.x, spot.y]);
    return {
      unit: unit.name,
      name: profile.name,
      at: [rounded(x), rounded(y)],
      ...(footprint.kind === "round" ? {} : { facing: rounded(mirror.angle(spot.facing)) }),
      ...(wounds[model] === Infinity ? {} : { wounds: wounds[model] }),
    };
  });
}

/** The table as a replay tells it, at the end of a step. */
export function viewOf(battle: Battle, stage: Stage, wantsScene: boolean): TableView {
  const inPlay = (list: List): ModelView[] =>
    stage.listed(list).flatMap((id) => (battle.units[id].isInPlay ? modelsOf(stage, battle.units[id]) : []));
  const [enemies, friends] = [inPlay("enemies"), inPlay("friends")];
  stage.marks?.settle(battle);
  const deeds = stage.marks?.deeds.splice(0) ?? [];
  const view: TableView = {
    models: inPlay("passengers"),
    transports: inPlay("transports").map(({ unit: _, ...model }) => model),
    ...(enemies.length > 0 && { enemies }),
    ...(friends.length > 0 && { friends }),
    ...(deeds.length > 0 && { deeds }),
    ...(wantsScene && { scene: sceneOf(battle, stage) }),
  };
  if (stage.marks) stage.marks.blocked = undefined;
  return view;
}
