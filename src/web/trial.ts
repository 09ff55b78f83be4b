import { computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { answer, freshness, services } from "./analysis/client.ts";
import type { Frame, Telling, TrialWanted } from "./analysis/telling.ts";
import { isSameQuestion, type Question } from "./document/question.ts";
import { chosenPlay, openings, question } from "./state.ts";

/** The trial that is being stepped through, if one is. */
export const trial: Signal<Omit<TrialWanted, "play"> | undefined> = signal();
export const frameNumber: Signal<number> = signal(0);

const told: Signal<{ question: Question; telling?: Telling; problem?: string } | undefined> = signal();

/** The trial that is being stepped through, or else a typical one, if it is of the scenario as it now stands. */
export const telling: ReadonlySignal<Telling | undefined> = computed(() =>
  isSameQuestion(told.value?.question, question.value) ? told.value?.telling : undefined,
);

export const trialProblem: ReadonlySignal<string | undefined> = computed(() => told.value?.problem);

export const frame: ReadonlySignal<Frame | undefined> = computed(() => {
  const frames = trial.value && telling.value?.frames;
  return frames?.[Math.min(frameNumber.value, frames.length - 1)];
});

effect(() => {
  const asked = answer.value?.question;
  if (!asked || freshness.value === "stale") return;
  let isWanted = true;
  services()
    .tell({ point: 0, trial: "typical", ...trial.value, play: chosenPlay.value })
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
  void openings.value;
  trial.value = undefined;
});
