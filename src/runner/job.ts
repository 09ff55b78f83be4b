import type { ScenarioPlay } from "../scenario/scenario.ts";
import type { Range } from "./lanes.ts";
import { BATCH_SIZE } from "./options.ts";

/** Long enough that messages cost little, short enough that progress moves and a stop is prompt. */
const TASK_MILLISECONDS = 100;
const MOST_GROWTH = 8;
/** The first tasks pay for a play's geometry, so they say little about how fast the rest will go. */
const WARM_UP_TASKS = 3;
/** In a play with lanes, a second worker has its own geometry to learn, and so need not wait to see if it pays. */
const LANE_WORKERS = 2;
const LEAST_LANE_TRIALS = 10 * BATCH_SIZE;

/** The worker that first took each play, and so knows its geometry. */
export const homeWorkers: WeakMap<ScenarioPlay, number> = new WeakMap();

/** The trials that a worker is to go through, and how many batches it takes at a time. */
interface Stretch {
  next: number;
  end: number;
  batches: number;
}

/** A range of one play's trials, handed out in tasks. The clock sizes the tasks, and never touches the dice. */
export class Job {
  readonly play: ScenarioPlay;
  private readonly range: Range;
  private readonly hasLanes: boolean;
  private left: number;
  private answered = 0;
  private counted = 0;
  private spent = 0;
  private millisecondsPerTrial = 0;
  /** How fast the trials went, after so many were counted. */
  private readonly paces: { readonly counted: number; readonly millisecondsPerTrial: number }[] = [];
  /** For each worker that has taken part. */
  private readonly stretches = new Map<number, Stretch>();

  constructor(play: ScenarioPlay, range: Range, hasLanes: boolean) {
    this.play = play;
    this.range = range;
    this.hasLanes = hasLanes;
    this.left = range.end - range.first;
  }

  get hasTrialsLeft(): boolean {
    return this.left > 0;
  }

  /** While four times the trials doubles the pace, a newcomer would mostly learn the same things, in twice the memory. */
  private get isBeingLearnt(): boolean {
    const earlier = this.paces.findLast(({ counted }) => counted <= this.counted / 4);
    const lately = this.paces.slice(-WARM_UP_TASKS).map(({ millisecondsPerTrial }) => millisecondsPerTrial);
    return earlier === undefined || 2 * Math.min(...lately) < earlier.millisecondsPerTrial;
  }

  /** Above 0 when the time left outweighs what it would cost a newcomer to start and learn the geometry. */
  get gainFromHelp(): number {
    const workers = this.stretches.size;
    if (this.hasLanes && workers < LANE_WORKERS && this.left >= LEAST_LANE_TRIALS) return TASK_MILLISECONDS;
    if (this.answered < WARM_UP_TASKS || this.isBeingLearnt) return 0;
    const learning = Math.max(0, this.spent - this.counted * this.millisecondsPerTrial) / workers;
    const left = (this.left * this.millisecondsPerTrial) / workers;
    // While a play is still being learnt it keeps speeding up, so the time left is overstated.
    return left / 2 - learning - TASK_MILLISECONDS;
  }

  take(worker: number): Range {
    if (!homeWorkers.has(this.play)) homeWorkers.set(this.play, worker);
    const own = this.stretches.get(worker) ?? { next: 0, end: 0, batches: 1 };
    if (own.next === own.end) this.refill(own);
    this.stretches.set(worker, own);
    const first = own.next;
    own.next = Math.min(own.end, first + own.batches * BATCH_SIZE);
    this.left -= own.next - first;
    return { first, end: own.next };
  }

  answer(worker: number, trials: number, milliseconds: number): void {
    this.answered++;
    this.counted += trials;
    this.spent += milliseconds;
    this.millisecondsPerTrial = milliseconds / trials;
    this.paces.push({ counted: this.counted, millisecondsPerTrial: this.millisecondsPerTrial });
    const growth = Math.min(MOST_GROWTH, TASK_MILLISECONDS / milliseconds);
    (this.stretches.get(worker) as Stretch).batches = Math.ceil((trials / BATCH_SIZE) * growth);
  }

  /** The first worker gets all the trials. One that has none takes the far half of the longest stretch. */
  private refill(own: Stretch): void {
    const [longest] = [...this.stretches.values()].sort((a, b) => b.end - b.next - (a.end - a.next));
    own.end = longest ? longest.end : this.range.end;
    if (longest) longest.end = longest.next + Math.floor((longest.end - longest.next) / 2 / BATCH_SIZE) * BATCH_SIZE;
    own.next = longest ? longest.end : this.range.first;
  }
}
