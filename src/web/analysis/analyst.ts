import type { Result } from "../../core/statistics/result.ts";
import { readScenario } from "../../games/index.ts";
import { readSetup } from "../../games/warhammer/reading/sketch.ts";
import type { Setup } from "../../games/warhammer/setup.ts";
import { BadOption, DEFAULT_SEED, DEFAULT_TRIALS } from "../../runner/options.ts";
import { checkRun, runScenario } from "../../runner/run.ts";
import { BadInput, type Problem } from "../../scenario/bad-input.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { isSameQuestion, type Question } from "../document/question.ts";
import type { BrowserPool } from "./browser-pool.ts";
import { type Summary, summaryOf } from "./summary.ts";

const FILE_NAME = "scenario.yaml";

/** Enough for a first idea. They are the first trials of the full run, which finds its workers warm. */
const FIRST_TRIALS = 200;

/** A first answer that is overtaken may still finish in this long, so that the odds keep moving during a drag. */
const GRACE_MS = 80;

/** The full run waits this long for the hand to come to rest. */
const REST_MS = 150;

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

function problemsIn(error: unknown): readonly Problem[] {
  if (error instanceof BadInput) return error.problems;
  const message = error instanceof Error ? error.message : String(error);
  return [{ file: FILE_NAME, path: error instanceof BadOption ? ["trials"] : [], message }];
}

function trialsOf({ trials }: Question): number {
  const count = trials.trim() === "" ? DEFAULT_TRIALS : Number(trials.replace(/[\s_]|,(?=\d{3})/g, ""));
  if (Number.isNaN(count)) throw new BadOption("The number of trials must be a whole number, such as 100000.");
  return count;
}

/** The table, if it can be drawn. When it cannot, reading the whole scenario says why. */
export function setupOf(text: string): Promise<Setup | undefined> {
  return readSetup(text, FILE_NAME).catch(() => undefined);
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

  constructor(pool: BrowserPool, tell: (news: News) => void) {
    this.pool = pool;
    this.tell = tell;
  }

  ask(question: Question): void {
    const { running, waiting } = this;
    this.waiting = question;
    if (!running?.isFirstPass) this.next();
    else if (!waiting) setTimeout(() => this.running === running && this.next(), GRACE_MS);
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
      const known = isSameQuestion(this.latest?.question, question) ? (this.latest?.result.trials ?? 0) : 0;
      if (known === 0 && trials > FIRST_TRIALS) {
        await this.run(attempt, scenario, FIRST_TRIALS);
        attempt.isFirstPass = false;
        if (!this.waiting) await pause(REST_MS);
      }
      if (known < trials && !this.waiting) await this.run(attempt, scenario, trials);
    } catch (error) {
      if (!signal.aborted) this.tell({ kind: "reading", question, setup, problems: problemsIn(error) });
    }
    if (signal.aborted) return;
    this.running = undefined;
    this.next();
  }

  private async run({ question, control }: Attempt, scenario: Scenario, trials: number): Promise<void> {
    const isFinal = trials === trialsOf(question);
    let told = 0;
    const result = await runScenario(scenario, {
      pool: this.pool,
      trials,
      seed: question.seed || DEFAULT_SEED,
      signal: control.signal,
      onProgress: ({ done, total }) => {
        if (done / total < told + 0.02) return;
        told = done / total;
        this.tell({ kind: "progress", share: told });
      },
    });
    this.latest = { question, scenario, result };
    this.tell({ kind: "answer", question, isFinal, summary: summaryOf(scenario, result) });
  }
}
