import { batch, computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { AdviceWanted, Suggestion, Suggestions } from "./analysis/advising.ts";
import { services } from "./analysis/client.ts";
import { LongWork } from "./analysis/long-work.ts";
import { itemsAt, textAt, unusedName } from "./document/data.ts";
import { edited } from "./document/draft.ts";
import { namedIn } from "./document/names.ts";
import { ask, chosenPlay, mode, notice, position, question, text } from "./state.ts";

/** As many as the advice's own figures have. A played turn is too slow for the usual number. */
const TRIALS_OF_PLAYED_TURNS = "2000";

export const search: LongWork<Suggestions> = new LongWork();
export const wanted: Signal<AdviceWanted> = signal({ goal: "trade" });
/** The name of the play that the player asked to see. */
export const looking: Signal<string | undefined> = signal();

/** The play that is drawn on the table: the best so far, unless another was asked for. */
export const suggestion: ReadonlySignal<Suggestion | undefined> = computed(() => {
  const plays = mode.value === "advice" ? search.progress.value?.outcome?.plays : undefined;
  return plays?.find(({ name }) => name === looking.value) ?? plays?.[0];
});

let sought: string | undefined;

// Advice that was finished is kept for as long as the position stands, so that a second play can be taken from it.
effect(() => {
  if (mode.value !== "advice") return;
  const subject = JSON.stringify([position.peek(), wanted.value]);
  if (subject === sought && search.progress.peek()?.state === "done") return;
  sought = subject;
  looking.value = undefined;
  search.start((watcher) => services().advise(question.peek(), wanted.peek(), watcher));
  return () => search.stop();
});

// A change is made to see its odds, which would otherwise wait for the search.
effect(() => {
  void question.value;
  if (mode.peek() === "advice") mode.value = "setUp";
});

/** Adds a play that was found to the scenario's own. */
export function adopt({ name: wantedName, steps }: Suggestion, { names }: Suggestions): void {
  batch(() => {
    const written = edited(text.value, (draft) => {
      const { data } = draft;
      for (const { list, index, path, name } of [...namedIn(data, "enemies"), ...namedIn(data, "friends")]) {
        const known = names[list as keyof typeof names][index];
        if (known !== name) draft.set([...path, "name"], known);
      }
      const taken = itemsAt(data, ["plays"]).map((play) => textAt(data, [...play, "name"]));
      chosenPlay.value = draft.append(["plays"], { name: unusedName(wantedName, taken), steps });
    });
    const isSlow = question.value.trials === "" && steps.some((step) => step === "enemyTurn" || step === "bestTurn");
    mode.value = "setUp";
    ask({ text: written, ...(isSlow && { trials: TRIALS_OF_PLAYED_TURNS }) });
    notice.value = {
      text: `Added to your plays.${isSlow ? " Played turns are slow, so each play now has 2,000 trials." : ""}`,
    };
  });
}
