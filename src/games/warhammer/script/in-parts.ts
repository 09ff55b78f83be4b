import type { Machine, PlayInParts } from "../../../core/engine.ts";
import type { Watcher } from "../../../core/parts.ts";
import { allSteps, type Step } from "../play.ts";
import { watched } from "../state/watched.ts";
import { AGAIN } from "./action.ts";
import type { Cast } from "./cast.ts";
import type { Compiled } from "./compile.ts";
import { endingOf, MEASURES } from "./measure.ts";

/** Each of these looks at the whole table before it does anything, so no part of it would come up twice. */
const WHOLE_TABLE: readonly Step["verb"][] = ["shoot", "fight", "bestTurn"];
/** Among more, even a small part looks at too many of them to come up twice. */
const MOST_UNITS = 16;

function playOf(cast: Cast, lines: readonly Compiled[], watcher: Watcher): PlayInParts {
  const battle = watched(cast.start, watcher);
  const { dice } = watcher;
  const trials = lines.map(({ occasion }) => ({ battle, occasion, dice, narrator: undefined, marks: undefined }));
  return {
    play(): void {
      for (let at = 0; at < lines.length; ) {
        const next = (watcher.call(lines[at].action, [trials[at]]) as number | undefined) ?? at + 1;
        if (next !== AGAIN) at = next;
        battle.at = at;
      }
    },
    measures: MEASURES.map((measure) => () => endingOf(cast, battle, [measure])),
  };
}

/** A play with each of its lines as a part, if that could pay. */
export function inPartsOf(cast: Cast, steps: readonly Step[], lines: readonly Compiled[]): Machine<never>["inParts"] {
  const mayPay =
    cast.start.units.length <= MOST_UNITS && !allSteps(steps).some(({ verb }) => WHOLE_TABLE.includes(verb));
  return mayPay ? (watcher) => playOf(cast, lines, watcher) : undefined;
}
