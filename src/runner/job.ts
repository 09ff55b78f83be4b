import type { ScenarioPlay } from "../scenario/scenario.ts";
import { BATCH_SIZE } from "./options.ts";

/** Long enough that messages cost little, short enough that progress moves and a stop is prompt. */
const TASK_MILLISECONDS = 100;
const MOST_GROWTH = 8;
/** The first tasks pay for a play's geometry, so they say little about how fast the rest will go. */
const WARM_UP_TASKS = 3;

/** The worker that first took each play, and so knows its geometry. */
export const homeWorkers: WeakMap<ScenarioPlay, number> = new WeakMap();

/** A range of one play's trials, handed out in tasks. The clock sizes the tasks, and never touches the dice. */
export class Job {
  readonly play: ScenarioPlay;
  private readonly end: number;
  private next: number;
  private answered = 0;
  private counted = 0;
  private spent = 0;
  private millisecondsPerTrial = 0;
  /** How fast the trials went, after so many were counted. */
  private readonly paces: { readonly counted: number; readonly millisecondsPerTrial: number }[] = [];
  /** For each worker that has taken part. */
  private readonly batchesPerTask = new Map<number, number>();

  constructor(play: ScenarioPlay, first: number, end: number) {
    this.play = play;
    this.next = first;
    this.end = end;
  }

  get hasTrialsLeft(): boolean {
    return this.next < this.end;
  }

  /** While four times the trials doubles the pace, a newcomer would mostly learn the same things, in twice the memory. */
  private get isBeingLearnt(): boolean {
    const earlier = this.paces.findLast(({ counted }) => counted <= this.counted / 4);
    const lately = this.paces.slice(-WARM_UP_TASKS).map(({ millisecondsPerTrial }) => millisecondsPerTrial);
    return earlier === undefined || 2 * Math.min(...lately) < earlier.millisecondsPerTrial;
  }

  /** Above 0 when the time left outweighs what it would cost a newcomer to start and learn the geometry. */
  get gainFromHelp(): number {
    if (this.answered < WARM_UP_TASKS || this.isBeingLearnt) return 0;
    const workers = this.batchesPerTask.size;
    const learning = Math.max(0, this.spent - this.counted * this.millisecondsPerTrial) / workers;
    const left = ((this.end - this.next) * this.millisecondsPerTrial) / workers;
    // While a play is still being learnt it keeps speeding up, so the time left is overstated.
    return left / 2 - learning - TASK_MILLISECONDS;
  }

  take(worker: number): { first: number; end: number } {
    if (!homeWorkers.has(this.play)) homeWorkers.set(this.play, worker);
    const batches = this.batchesPerTask.get(worker) ?? 1;
    this.batchesPerTask.set(worker, batches);
    const first = this.next;
    this.next = Math.min(this.end, first + batches * BATCH_SIZE);
    return { first, end: this.next };
  }

  answer(worker: number, trials: number, milliseconds: number): void {
    this.answered++;
    this.counted += trials;
    this.spent += milliseconds;
    this.millisecondsPerTrial = milliseconds / trials;
    this.paces.push({ counted: this.counted, millisecondsPerTrial: this.millisecondsPerTrial });
    const growth = Math.min(MOST_GROWTH, TASK_MILLISECONDS / milliseconds);
    this.batchesPerTask.set(worker, Math.ceil((trials / BATCH_SIZE) * growth));
  }
}
