import { computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { MapPlot } from "../core/figure.ts";
import { ROLES } from "../games/warhammer/figures/roles.ts";
import { suggestion } from "./advice.ts";
import { answer, freshness, services } from "./analysis/client.ts";
import type { Frame, Telling, TrialWanted } from "./analysis/telling.ts";
import { isSameQuestion, type Question } from "./document/question.ts";
import { chosenPlay, mode, question } from "./state.ts";

const TYPICAL = { point: 0, trial: "typical" } as const;

/** Which trial is stepped through. */
export const trial: Signal<Omit<TrialWanted, "play">> = signal(TYPICAL);
export const frameNumber: Signal<number> = signal(0);

const told: Signal<{ question: Question; telling?: Telling; problem?: string } | undefined> = signal();

/** The trial that is being stepped through, or else a typical one, if it is of the scenario as it now stands. */
export const telling: ReadonlySignal<Telling | undefined> = computed(() =>
  isSameQuestion(told.value?.question, question.value) ? told.value?.telling : undefined,
);

export const trialProblem: ReadonlySignal<string | undefined> = computed(() => told.value?.problem);

export const lastFrame: ReadonlySignal<number> = computed(() => (telling.value?.frames.length ?? 1) - 1);

export const frame: ReadonlySignal<Frame | undefined> = computed(() =>
  mode.value === "trial" ? telling.value?.frames[Math.min(frameNumber.value, lastFrame.value)] : undefined,
);

export type Picture = Pick<MapPlot, "scene" | "roles">;

/** What the table shows in place of the set-up: a step of a trial, or a play that is advised. */
export const picture: ReadonlySignal<Picture | undefined> = computed(() =>
  frame.value?.scene ? { scene: frame.value.scene, roles: ROLES } : suggestion.value?.map,
);

export function stepBy(steps: number): void {
  frameNumber.value = Math.max(0, Math.min(lastFrame.value, Math.min(frameNumber.value, lastFrame.value) + steps));
}

effect(() => {
  const asked = answer.value?.question;
  if (!asked || freshness.value === "stale") return;
  let isWanted = true;
  services()
    .tell({ ...trial.value, play: chosenPlay.value })
    .then(
      (telling) => ({ telling }),
      ({ message }: Error) => ({ problem: message }),
    )
    .then((outcome) => {
      if (isWanted) told.value = { question: asked, ...outcome };
    });
  return () => {
    isWanted = false;
  };
});

effect(() => {
  if (mode.value !== "trial") trial.value = TYPICAL;
});
