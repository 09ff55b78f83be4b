import type { Engine, Machine, Narrator } from "../../core/engine.ts";
import type { Scene } from "../../core/story.ts";
import type { WarhammerPlay } from "./play.ts";
import { Marks } from "./replay/marks.ts";
import { sceneOf } from "./replay/scene.ts";
import { viewOf } from "./replay/view.ts";
import { AGAIN } from "./script/action.ts";
import { Cast } from "./script/cast.ts";
import { compile } from "./script/compile.ts";
import { inPartsOf } from "./script/in-parts.ts";
import { lanesOf } from "./script/lanes.ts";
import { endingOf } from "./script/measure.ts";
import type { Battle } from "./state/battle.ts";
import { standardWayRound } from "./state/mirror.ts";

function machineOf(written: WarhammerPlay): Machine<Battle> {
  const { play, mirror } = standardWayRound(written);
  const cast = new Cast(play);
  const lines = compile(cast, play.steps);
  const marksFor = new WeakMap<Narrator, Marks>();
  return {
    initial: () => cast.start.copy(),
    isOver: ({ at }) => at === lines.length,
    copy: (battle) => battle.copy(),
    describe: (battle, into) => battle.describe(into),
    measure: (battle) => endingOf(cast, battle),
    inParts: inPartsOf(cast, play.steps, lines),
    laneOf: lanesOf(cast, play.steps),
    step(battle, dice, narrator) {
      const { occasion, action } = lines[battle.at];
      if (narrator && !marksFor.has(narrator)) marksFor.set(narrator, new Marks(mirror, narrator.wantsScenes));
      const marks = narrator && marksFor.get(narrator);
      const next = action({ battle, occasion, dice, narrator, marks }) ?? battle.at + 1;
      if (next !== AGAIN) battle.at = next;
      if (!narrator || lines[battle.at]?.occasion.step === occasion.step) return;
      const stage = { setup: written.setup, listed: cast.listed.bind(cast), mirror, marks: marks as Marks };
      narrator.endStep(play.steps[occasion.step].verb, viewOf(battle, stage, narrator.wantsScenes));
    },
  };
}

/** The table before the first step. */
export function openingScene(written: WarhammerPlay): Scene {
  const { play, mirror } = standardWayRound(written);
  const cast = new Cast(play);
  return sceneOf(cast.start, { setup: written.setup, listed: (list) => cast.listed(list), mirror });
}

export const warhammerEngine: Engine<WarhammerPlay> = { start: machineOf };
