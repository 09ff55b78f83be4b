import type { Result } from "../../core/statistics/result.ts";
import { readScenario } from "../../games/index.ts";
import { readSetup } from "../../games/warhammer/reading/sketch.ts";
import type { Setup } from "../../games/warhammer/setup.ts";
import { BadOption, DEFAULT_SEED, DEFAULT_TRIALS, type RunOptions } from "../../runner/options.ts";
import { checkRun, runScenario } from "../../runner/run.ts";
import { BadInput, type Problem } from "../../scenario/bad-input.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { isSameQuestion, type Question, wholeNumberIn } from "../document/question.ts";
import type { BrowserPool } from "./browser-pool.ts";
import { type Summary, summaryOf } from "./summary.ts";

export const FILE_NAME: string = "scenario.yaml";

/** Enough for a first idea. They are the first trials of the full run, which finds its workers warm. */
const FIRST_TRIALS = 200;

/** A first answer that is overtaken may still finish in this long, so that the odds keep moving during a drag. */
const GRACE_MS = 80;

/** The full run waits this long for the hand to come to rest. */
const REST_MS = 150;

/** Where a first answer takes this long, a better one is given for each tenfold of trials on the way to the full one. */
const SLOW_MS = 600;

export interface Reading {
  readonly question: Question;
  /** Present whenever the table can be drawn, even with problems such as an overlap. */
  readonly setup?: Setup;
  readonly problems: readonly Problem[];
}

export interface Answer {
  readonly question: Question;
  readonly isFinal: boolean;
  readonly summary: Summary;
}

export type News =
  | ({ readonly kind: "reading" } & Reading)
  | ({ readonly kind: "answer" } & Answer)
  | { readonly kind: "progress"; readonly share: number };

/** The work on one question. */
interface Attempt {
  readonly question: Question;
  readonly control: AbortController;
  isFirstPass: boolean;
}

export function problemsIn(error: unknown): readonly Problem[] {
  if (error instanceof BadInput) return error.problems;
  const message = error instanceof Error ? error.message : String(error);
  return [{ file: FILE_NAME, path: error instanceof BadOption ? ["trials"] : [], message }];
}

function trialsOf({ trials }: Question): number {
  const count = trials.trim() === "" ? DEFAULT_TRIALS : wholeNumberIn(trials);
  if (count === undefined) throw new BadOption("The number of trials must be a whole number, such as 100000.");
  return count;
}

/** The table, if it can be drawn. When it cannot, reading the whole scenario says why. */
export function setupOf(text: string): Promise<Setup | undefined> {
  return readSetup(text, FILE_NAME).catch(() => undefined);
}

function everyFiftieth(tell: (share: number) => void): RunOptions["onProgress"] {
  let told = 0;
  return ({ done, total }) => {
    if (done / total < told + 0.02) return;
    told = done / total;
    tell(told);
  };
}

function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Answers the latest question, roughly and then in full, and drops work on those that came before it. */
export class Analyst {
  /** What the last answer was made from. */
  latest?: { readonly question: Question; readonly scenario: Scenario; readonly result: Result };
  private readonly pool: BrowserPool;
  private readonly tell: (news: News) => void;
  private waiting?: Question;
  private running?: Attempt;
  private otherWork?: AbortController;

  constructor(pool: BrowserPool, tell: (news: News) => void) {
    this.pool = pool;
    this.tell = tell;
  }

  ask(question: Question): void {
    const { running, waiting } = this;
    this.waiting = question;
    if (this.otherWork) this.stopAside();
    else if (!running?.isFirstPass) this.next();
    else if (!waiting) setTimeout(() => this.running === running && this.next(), GRACE_MS);
  }

  /** Gives the workers over to other work, and answers again once it ends. Gives nothing if that work is stopped. */
  async aside<Outcome>(
    seed: string,
    onShare: (share: number) => void,
    work: (options: RunOptions) => Promise<Outcome>,
  ): Promise<Outcome | undefined> {
    const control = new AbortController();
    const { signal } = control;
    const overtaken = this.otherWork ?? this.running?.control;
    overtaken?.abort();
    if (overtaken) this.pool.abandon();
    this.waiting ??= this.running?.question;
    this.running = undefined;
    this.otherWork = control;
    try {
      return await work({ pool: this.pool, seed: seed || DEFAULT_SEED, signal, onProgress: everyFiftieth(onShare) });
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    } finally {
      if (this.otherWork === control) this.stopAside();
    }
  }

  stopAside(): void {
    if (!this.otherWork) return;
    this.otherWork.abort();
    this.otherWork = undefined;
    this.pool.abandon();
    this.next();
  }

  private next(): void {
    const { waiting: question, running: overtaken } = this;
    overtaken?.control.abort();
    if (overtaken) this.pool.abandon();
    this.waiting = undefined;
    this.running = question && { question, control: new AbortController(), isFirstPass: true };
    if (this.running) void this.answer(this.running);
  }

  private async answer(attempt: Attempt): Promise<void> {
    const { question } = attempt;
    const { signal } = attempt.control;
    const setup = await setupOf(question.text);
    try {
      const scenario = await readScenario(question.text, FILE_NAME);
      const trials = trialsOf(question);
      checkRun(scenario, { trials });
      signal.throwIfAborted();
      this.tell({ kind: "reading", question, setup, problems: [] });
      // An undo after a mistake comes back to a question whose answer the page still has.
      let known = isSameQuestion(this.latest?.question, question) ? (this.latest?.result.trials ?? 0) : 0;
      let isSlow = false;
      while (known < trials && (known === 0 || !this.waiting)) {
        const started = performance.now();
        attempt.isFirstPass = known === 0;
        known = Math.min(trials, known === 0 ? FIRST_TRIALS : isSlow ? known * 10 : trials);
        await this.run(attempt, scenario, known);
        isSlow = performance.now() - started > SLOW_MS;
        if (!attempt.isFirstPass || known === trials) continue;
        attempt.isFirstPass = false;
        if (!this.waiting) await pause(REST_MS);
      }
    } catch (error) {
      if (!signal.aborted) this.tell({ kind: "reading", question, setup, problems: problemsIn(error) });
    }
    if (signal.aborted) return;
    this.running = undefined;
    this.next();
  }

  private async run({ question, control }: Attempt, scenario: Scenario, trials: number): Promise<void> {
    const isFinal = trials === trialsOf(question);
    const result = await runScenario(scenario, {
      pool: this.pool,
      trials,
      seed: question.seed || DEFAULT_SEED,
      signal: control.signal,
      onProgress: everyFiftieth((share) => this.tell({ kind: "progress", share })),
    });
    this.latest = { question, scenario, result };
    this.tell({ kind: "answer", question, isFinal, summary: summaryOf(scenario, result) });
  }
}
