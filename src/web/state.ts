import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { editions } from "../games/warhammer/editions.ts";
import { isSameName, textAt } from "./document/data.ts";
import { type Draft, edited } from "./document/draft.ts";
import { formDataOf } from "./document/form-data.ts";
import { type History, historyOf, recorded, redone, undone } from "./document/history.ts";
import { isSameQuestion, type Question } from "./document/question.ts";
import { type Selection, writtenPaths } from "./table/pieces.ts";

export type Tab = "table" | "ride" | "plays" | "odds" | "yaml";

/** The scenario's text is the one source of truth. Forms and the table only read it and edit it. */
export const history: Signal<History<Question>> = signal(historyOf({ text: "", trials: "", seed: "" }));
export const question: ReadonlySignal<Question> = computed(() => history.value.present);
export const text: ReadonlySignal<string> = computed(() => question.value.text);

/** The scenario as plain data; nothing while the forms cannot show it. */
export const data: ReadonlySignal<unknown> = computed(() => formDataOf(text.value));

/** All that advice and maps depend on: the scenario but for its plays. */
export const position: ReadonlySignal<string> = computed(() =>
  JSON.stringify([{ ...(data.value ?? { text: text.value }), title: 0, plays: 0, sweep: 0 }, question.value.seed]),
);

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
/** What the table is being used for. It can be changed only in the set-up. */
export const mode: Signal<"setUp" | "trial" | "advice"> = signal("setUp");
/** Counts the scenarios that have been opened, so that views can start afresh. */
export const openings: Signal<number> = signal(0);

export interface Notice {
  readonly text: string;
  readonly isError?: boolean;
  readonly offer?: { readonly label: string; take(): void };
}

export const notice: Signal<Notice | undefined> = signal();

/** Changes that share a `gesture` are undone together. */
export function ask(change: Partial<Question>, gesture?: unknown): void {
  const next = { ...question.value, ...change };
  if (!isSameQuestion(next, question.value)) history.value = recorded(history.value, next, gesture);
}

/** Each change of a gesture is made to the text as it was before the first, so that half a word leaves no mark. */
export function edit(change: (draft: Draft) => void, gesture?: unknown): void {
  const { past, gesture: last } = history.value;
  const before = gesture !== undefined && gesture === last ? past[past.length - 1].text : text.value;
  if (data.value) batch(() => ask({ text: edited(before, change) }, gesture));
}

/** Puts another scenario in place of this one. */
export function open(next: Question): void {
  batch(() => {
    history.value = historyOf({ ...next });
    openings.value++;
    selection.value = undefined;
    notice.value = undefined;
    mode.value = "setUp";
    chosenPlay.value = 0;
    if (!isWarhammer.value || !data.value) tab.value = "yaml";
  });
}

/** The selection is a place in a list, so it lasts only while the list keeps its length. */
function travel(to: History<Question>): void {
  const length = (): number => (selection.value ? writtenPaths(data.value, selection.value.list).length : 0);
  batch(() => {
    const before = length();
    history.value = to;
    if (length() !== before) selection.value = undefined;
  });
}

export function undo(): void {
  travel(undone(history.value));
}

export function redo(): void {
  travel(redone(history.value));
}
