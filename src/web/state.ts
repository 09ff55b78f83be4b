import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { editions } from "../games/warhammer/editions.ts";
import { isSameName, textAt } from "./document/data.ts";
import { type Draft, edited } from "./document/draft.ts";
import { formDataOf } from "./document/form-data.ts";
import { type History, historyOf, recorded, redone, undone } from "./document/history.ts";
import { isSameQuestion, type Question } from "./document/question.ts";
import type { Selection } from "./table/pieces.ts";

export type Tab = "table" | "ride" | "plays" | "odds" | "yaml";

/** The scenario's text is the one source of truth. Forms and the table only read it and edit it. */
export const history: Signal<History<Question>> = signal(historyOf({ text: "", trials: "", seed: "" }));
export const question: ReadonlySignal<Question> = computed(() => history.value.present);
export const text: ReadonlySignal<string> = computed(() => question.value.text);

/** The scenario as plain data; nothing while the forms cannot show it. */
export const data: ReadonlySignal<unknown> = computed(() => formDataOf(text.value));

/** Only Warhammer has forms and a table. Text that cannot be parsed stays whatever it last was. */
let wasWarhammer = true;
export const isWarhammer: ReadonlySignal<boolean> = computed(() => {
  const rules = textAt(data.value, ["rules"]);
  if (data.value) wasWarhammer = rules === undefined || Object.keys(editions).some((id) => isSameName(id, rules));
  return wasWarhammer;
});

export const tab: Signal<Tab> = signal("table");
export const selection: Signal<Selection | undefined> = signal();
/** The play whose steps are open, and whose passengers the table shows. */
export const chosenPlay: Signal<number> = signal(0);
/** Counts the scenarios that have been opened, so that views can start afresh. */
export const openings: Signal<number> = signal(0);
export const notice: Signal<{ readonly text: string; readonly isError?: boolean } | undefined> = signal();

/** Changes that share a `gesture` are undone together. */
export function ask(change: Partial<Question>, gesture?: unknown): void {
  const next = { ...question.value, ...change };
  if (!isSameQuestion(next, question.value)) history.value = recorded(history.value, next, gesture);
}

export function edit(change: (draft: Draft) => void, gesture?: unknown): void {
  if (data.value) ask({ text: edited(text.value, change) }, gesture);
}

/** Puts another scenario in place of this one. Undo brings this one back. */
export function open(next: Question): void {
  batch(() => {
    history.value = openings.value === 0 ? historyOf(next) : recorded(history.value, next);
    openings.value++;
    selection.value = undefined;
    chosenPlay.value = 0;
    if (!isWarhammer.value || !data.value) tab.value = "yaml";
  });
}

export function undo(): void {
  history.value = undone(history.value);
}

export function redo(): void {
  history.value = redone(history.value);
}
