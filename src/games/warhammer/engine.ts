import type { Ending, Engine, Machine } from "../../core/engine.ts";
import { memoMode } from "../../core/memo.ts";
import { endingOf } from "./ending.ts";
import type { Step, WarhammerPlay } from "./play.ts";
import { attack } from "./steps/attack.ts";
import { charge, judgeChargeAtEnd } from "./steps/charge.ts";
import { destroyed } from "./steps/destroyed.ts";
import { disembark } from "./steps/disembark.ts";
import { embark } from "./steps/embark.ts";
import { fallBack } from "./steps/fall-back.ts";
import { ingress } from "./steps/ingress.ts";
import { move, stay } from "./steps/move.ts";
import { nextTurn } from "./steps/next-turn.ts";
import { place } from "./steps/place.ts";
import { Battle, stageOf } from "./table/battle.ts";
import { viewOf } from "./view.ts";

type Player<Verb extends Step["verb"]> = (battle: Battle, step: Step & { verb: Verb }) => void;

const STEPS: { readonly [Verb in Step["verb"]]: Player<Verb> } = {
  disembark,
  move,
  advance: move,
  fallBack,
  stay,
  ingress,
  embark,
  charge,
  destroyed,
  place,
  attack,
  nextTurn,
};

/** A whole trial is one step. */
export const warhammerEngine: Engine<WarhammerPlay> = {
  start(play): Machine<{ ending?: Ending }> {
    const stage = stageOf(play, memoMode() !== "off");
    const events: string[] = [];
    return {
      initial: () => ({}),
      isOver: ({ ending }) => ending !== undefined,
      copy: (state) => ({ ...state }),
      measure: ({ ending }) => ending as Ending,
      describe({ ending }, into) {
        into.push(...(ending?.values ?? []));
        for (const event of ending?.events ?? []) {
          into.push(events.includes(event) ? events.indexOf(event) : events.push(event) - 1);
        }
      },
      step(state, dice, narrator) {
        stage.memory.makeRoom();
        stage.exits.makeRoom();
        const battle = new Battle(stage, dice, narrator);
        for (const step of play.steps) {
          (STEPS[step.verb] as Player<Step["verb"]>)(battle, step);
          narrator?.endStep(step.verb, viewOf(battle));
          battle.step++;
        }
        if (stage.lastCharge < 0) judgeChargeAtEnd(battle);
        state.ending = endingOf(battle);
      },
    };
  },
};
