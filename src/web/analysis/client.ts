import { computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Remote } from "comlink";
import type { Problem } from "../../scenario/bad-input.ts";
import { isSameQuestion } from "../document/question.ts";
import { pressEnded } from "../press.ts";
import { question } from "../state.ts";
import type { Answer, News, Reading } from "./analyst.ts";
import type { Services } from "./analyst.worker.ts";
import { Connection } from "./connection.ts";

/** The latest of each, which may be about an earlier question. */
export const reading: Signal<Reading | undefined> = signal();
export const answer: Signal<Answer | undefined> = signal();
/** The share of the current run that is done. */
export const progress: Signal<number> = signal(0);

export const problems: ReadonlySignal<readonly Problem[]> = computed(() => reading.value?.problems ?? []);

type Freshness = "stale" | "rough" | "final";

export const freshness: ReadonlySignal<Freshness> = computed(() => {
  if (!isSameQuestion(answer.value?.question, question.value) || problems.value.length > 0) return "stale";
  return answer.value?.isFinal ? "final" : "rough";
});

function hear(news: News): void {
  if (news.kind === "reading") reading.value = news;
  if (news.kind === "answer") answer.value = news;
  progress.value = news.kind === "progress" ? news.share : 0;
}

function fail(): void {
  const message = "The simulator could not start. Check your connection, and reload the page.";
  hear({ kind: "reading", question: question.value, problems: [{ file: "", path: [], message }] });
}

const connection = new Connection((news) => void pressEnded().then(() => hear(news)), fail);

const remote = new Proxy({} as Remote<Services>, {
  get:
    (_, name: keyof Services) =>
    (...given: unknown[]) =>
      connection.call(name, given).finally(pressEnded),
});

/** Everything that reads, runs or looks up is done off the page's thread. */
export function services(): Remote<Services> {
  return remote;
}

/** From now on, every change to the question is answered. */
export function keepAnswering(): void {
  effect(() => void connection.ask(question.value));
}
