import { type Signal, signal } from "@preact/signals";
import { proxy } from "comlink";
import { pressEnded } from "../press.ts";
import type { Watcher } from "./analyst.worker.ts";
import { services } from "./client.ts";

export interface Progress<Outcome> {
  readonly state: "running" | "done" | "stopped" | "failed";
  readonly share: number;
  /** Until it is done, a draft. */
  readonly outcome?: Outcome;
  readonly problem?: string;
}

let newest: object | undefined;

/** Work that takes seconds, such as a search, as the page sees it. Starting any stops the one before. */
export class LongWork<Outcome> {
  readonly progress: Signal<Progress<Outcome> | undefined> = signal();
  private run?: object;

  start(work: (watcher: Watcher<Outcome>) => Promise<Outcome | undefined>): void {
    const run = {};
    const note = (change: Partial<Progress<Outcome>>): void => {
      const before = this.progress.peek();
      if (this.run === run && before?.state === "running") this.progress.value = { ...before, ...change };
    };
    this.run = run;
    newest = run;
    this.progress.value = { state: "running", share: 0 };
    const watcher: Watcher<Outcome> = (news) =>
      void pressEnded().then(() => note("draft" in news ? { outcome: news.draft } : news));
    work(proxy(watcher)).then(
      (outcome) => note(outcome ? { state: "done", outcome } : { state: "stopped" }),
      ({ message }: Error) => note({ state: "failed", problem: message, outcome: undefined }),
    );
  }

  /** What it has found so far is kept. */
  stop(): void {
    const before = this.progress.peek();
    if (before?.state !== "running") return;
    this.progress.value = { ...before, state: "stopped" };
    if (newest === this.run) void services().stop();
  }

  clear(): void {
    this.stop();
    this.progress.value = undefined;
  }
}
