import { proxy, type Remote, wrap } from "comlink";
import type { Question } from "../document/question.ts";
import type { News } from "./analyst.ts";
import type { Services } from "./analyst.worker.ts";

/** A worker that takes no message for this long is lost in a scenario that has since been changed. */
const STUCK_MS = 8000;

/** These need nothing that a worker was told before, so another can answer them. */
const LOOK_UPS: readonly (keyof Services)[] = ["setupOf", "views", "options", "loadout", "readList"];

interface Call {
  readonly name: keyof Services;
  readonly given: readonly unknown[];
  /** Once only, since it may be what the worker was stuck in. */
  readonly mayRepeat: boolean;
  resolve(outcome: unknown): void;
  reject(reason: Error): void;
}

/** The analyst's worker, which is replaced if it gets stuck. No call is left waiting on one that has gone. */
export class Connection {
  private readonly hear: (news: News) => void;
  private readonly onFailure: () => void;
  private readonly unanswered: Set<Call> = new Set();
  private current: { readonly worker: Worker; readonly services: Remote<Services>; readonly started: Promise<void> };
  private question?: Question;

  constructor(hear: (news: News) => void, onFailure: () => void) {
    this.hear = hear;
    this.onFailure = onFailure;
    this.current = this.start();
  }

  async ask(question: Question): Promise<void> {
    const asked = this.current;
    this.question = question;
    const taken = asked.services.ask(question);
    await asked.started;
    const watchdog = setTimeout(() => asked === this.current && this.restart(), STUCK_MS);
    await taken;
    clearTimeout(watchdog);
  }

  call(name: keyof Services, given: readonly unknown[]): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.send({ name, given, mayRepeat: LOOK_UPS.includes(name), resolve, reject });
    });
  }

  private send(call: Call): void {
    const serve = this.current.services[call.name] as (...given: unknown[]) => Promise<unknown>;
    this.unanswered.add(call);
    serve(...call.given)
      .then(call.resolve, call.reject)
      .finally(() => this.unanswered.delete(call));
  }

  private start(): Connection["current"] {
    const worker = new Worker(new URL("./analyst.worker.ts", import.meta.url), { type: "module" });
    const services = wrap<Services>(worker);
    worker.addEventListener("error", this.onFailure);
    return { worker, services, started: services.listen(proxy(this.hear)) };
  }

  private restart(): void {
    const lost = [...this.unanswered];
    this.unanswered.clear();
    this.current.worker.terminate();
    this.current = this.start();
    void this.ask(this.question as Question);
    for (const call of lost) {
      if (call.mayRepeat) this.send({ ...call, mayRepeat: false });
      else if (call.name === "stop") call.resolve(undefined);
      else call.reject(new Error("The simulator had to start afresh. Try again."));
    }
  }
}
