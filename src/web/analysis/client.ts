import { computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { proxy, type Remote, wrap } from "comlink";
import type { Problem } from "../../scenario/bad-input.ts";
import { isSameQuestion } from "../document/question.ts";
import { question } from "../state.ts";
import type { Answer, News, Reading } from "./analyst.ts";
import type { Services } from "./analyst.worker.ts";

/** A worker that takes no message for this long is lost in a scenario that has since been changed. */
const STUCK_MS = 8000;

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

class Connection {
  private readonly worker = new Worker(new URL("./analyst.worker.ts", import.meta.url), { type: "module" });
  readonly services: Remote<Services> = wrap(this.worker);
  private readonly started = this.services.listen(proxy(hear));

  constructor() {
    this.worker.addEventListener("error", () => {
      const message = "The simulator could not start. Check your connection, and reload the page.";
      hear({ kind: "reading", question: question.value, problems: [{ file: "", path: [], message }] });
    });
  }

  async ask(): Promise<void> {
    const taken = this.services.ask(question.peek());
    await this.started;
    const watchdog = setTimeout(() => this.restart(), STUCK_MS);
    await taken;
    clearTimeout(watchdog);
  }

  private restart(): void {
    if (connection !== this) return;
    this.worker.terminate();
    connection = new Connection();
    void connection.ask();
  }
}

let connection = new Connection();

/** Everything that reads, runs or looks up is done off the page's thread. */
export function services(): Remote<Services> {
  return connection.services;
}

/** From now on, every change to the question is answered. */
export function keepAnswering(): void {
  effect(() => {
    void question.value;
    void connection.ask();
  });
}
