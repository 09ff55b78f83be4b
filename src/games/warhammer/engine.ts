import type { Engine, Machine, Narrator, PlayInParts } from "../../core/engine.ts";
import type { Watcher } from "../../core/parts.ts";
import type { Scene } from "../../core/story.ts";
import { allSteps, type Step, type WarhammerPlay } from "./play.ts";
import { Marks } from "./replay/marks.ts";
import { sceneOf } from "./replay/scene.ts";
import { viewOf } from "./replay/view.ts";
import { AGAIN } from "./script/action.ts";
import { Cast } from "./script/cast.ts";
import { type Compiled, compile } from "./script/compile.ts";
import { lanesOf } from "./script/lanes.ts";
import { endingOf, MEASURES } from "./script/measure.ts";
import type { Battle } from "./state/battle.ts";
import { standardWayRound } from "./state/mirror.ts";
import { watched } from "./state/watched.ts";

/** Each of these looks at the whole table before it does anything, so no part of it would come up twice. */
const WHOLE_TABLE: readonly Step["verb"][] = ["shoot", "fight", "bestTurn"];

function inParts(cast: Cast, lines: readonly Compiled[], watcher: Watcher): PlayInParts {
  const battle = watched(cast.start, watcher);
  const { dice } = watcher;
  const trials = lines.map(({ occasion }) => ({ battle, occasion, dice, narrator: undefined, marks: undefined }));
  return {
    play() {
      for (let at = 0; at < lines.length; ) {
        const next = (watcher.call(lines[at].action, [trials[at]]) as number | undefined) ?? at + 1;
        if (next !== AGAIN) at = next;
        battle.at = at;
      }
    },
    measures: MEASURES.map((measure) => () => endingOf(cast, battle, [measure])),
  };
}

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
    inParts: allSteps(play.steps).some(({ verb }) => WHOLE_TABLE.includes(verb))
      ? undefined
      : (watcher) => inParts(cast, lines, watcher),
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
