import { around } from "../../../core/geometry/shape.ts";
import { choosePlacement, type ExitPlan } from "../policy/exits.ts";
import { RULINGS } from "../rulings.ts";
import { shapeOfAll } from "../space/distances.ts";
import { boardOfExit } from "../space/getting-out.ts";
import { part } from "../state/parts.ts";
import { NOBODY } from "../state/unit.ts";
import { kill } from "./casualties.ts";
import type { Trial } from "./trial.ts";

/** Sets up the survivors of some units round their transport, and destroys those who have no room. */
export const setUp = part((trial: Trial, plan: ExitPlan): void => {
  const { battle, occasion, narrator, marks } = trial;
  const { transport, leaving, exit } = plan;
  const { layouts, standing, diedOfEngagement } = choosePlacement(battle, occasion.intents, plan);
  if (diedOfEngagement) battle.record(RULINGS.launchDestroyed);
  let alive = 0;
  for (const [i, { unit, distance }] of leaving.entries()) {
    const layout = layouts[i];
    alive += unit.size;
    if (unit.size > 0) {
      narrator?.say(
        `${unit.name}: ${layout.present.length} of ${unit.size} set up within ${distance}" of ${transport.name}.`,
      );
    }
    for (const model of unit.health.kinds) {
      while (unit.health.sizes[model.kind] > layout.sizes[model.kind]) kill(trial, unit, model, "noRoom");
    }
    unit.layout = layout;
    unit.transport = NOBODY;
    if (unit.size > 0) marks?.placed(unit, { kind: "getOut", what: transport.name });
  }
  if (!marks) return;
  const distance = Math.max(...leaving.map((each) => each.distance));
  marks.setUpZone = {
    name: transport.name,
    detail: `Wholly within ${distance}"`,
    shape: around(transport.layout.shape, distance),
  };
  if (standing === alive) return;
  const { obstacles, lastResort } = boardOfExit(exit);
  marks.blocked = [...obstacles, ...(exit.engaging === "none" ? lastResort : []), ...shapeOfAll(layouts)];
});
