import { isWithin } from "../../../core/geometry/distance.ts";
import { leadsOf, objectivesUnder } from "../space/objectives.ts";
import type { Battle } from "../state/battle.ts";
import { otherSide, type Side, YOU } from "../state/roster.ts";
import { tagsWhere, withTag } from "../state/tags.ts";
import type { Unit } from "../state/unit.ts";
import { effectsOn } from "./in-force.ts";

/** For each objective, how far a side's Objective Control is ahead, with what rules add to it. */
function leadsByRules(battle: Battle, side: Side): number[] {
  const leads = leadsOf(battle, side);
  for (const unit of leads.length > 0 ? battle.units : []) {
    const found = unit.battleShocked ? [] : effectsOn(battle, unit, "oc");
    if (found.length === 0) continue;
    const { layout, roster } = unit;
    for (const objective of objectivesUnder(battle.field, layout)) {
      for (const model of layout.present) {
        if (!isWithin(layout.spotOf(model).shape, battle.field.objectives[objective], 0)) continue;
        const { kind, profile } = roster.models[model];
        const own = found.filter(({ kinds }) => !kinds || kinds.includes(kind));
        const added = own.reduce((sum, { effect, times }) => sum + (effect.oc as number) * times, 0);
        leads[objective] += (roster.side === side ? 1 : -1) * Math.max(-profile.oc, added);
      }
    }
  }
  return leads;
}

/** Above 0 for each objective that a side holds. One that is secured stays held until the enemy is ahead on it (14.03). */
export function holdsOf(battle: Battle, side: Side): number[] {
  const leads = leadsByRules(battle, side);
  const { all } = battle.secured;
  if (all.length === 0) return leads;
  return leads.map((lead, i) => lead || +all.includes(`${side} ${i}`) - +all.includes(`${otherSide(side)} ${i}`));
}

/** Secures the objectives that a unit's side holds, and that it or its transport is in range of. Gives how many. */
export function secure(battle: Battle, unit: Unit): number {
  const { side } = unit.roster;
  const { layout } = unit.isAboard ? battle.units[unit.transport] : unit;
  const leads = holdsOf(battle, side);
  const held = objectivesUnder(battle.field, layout).filter((i) => leads[i] > 0);
  for (const i of held) battle.secured = withTag(battle.secured, `${side} ${i}`);
  return held.length;
}

export function loseOverrunObjectives(battle: Battle): void {
  if (battle.secured.id === 0) return;
  const leads = leadsByRules(battle, YOU);
  battle.secured = tagsWhere(battle.secured, (tag) => {
    const [side, i] = tag.split(" ").map(Number);
    return (side === YOU ? leads[i] : -leads[i]) >= 0;
  });
}
