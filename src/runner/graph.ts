import { NO_PURPOSE } from "../core/dice/dice.ts";
import type { Count, SeededDice } from "../core/dice/seeded.ts";
import { type Ending, type Machine, playOn } from "../core/engine.ts";
import type { Counter } from "../core/statistics/counter.ts";
import { GraphNode, ResumedDice } from "./graph-nodes.ts";
import { StateIndex } from "./state-index.ts";

/** These sizes are rough. A state is judged by the length of its description. */
export const MOST_GRAPH_BYTES: number = 20e6;
const NODE_BYTES = 280;
const BYTES_PER_NUMBER = 24;

/** Once it holds this many states, the graph grows only from those that trials come back to. */
const EAGER_STATES = 1000;
/** How often a step may disappoint before its record is held against it. */
const PATIENCE = 2000;

/** A graph is not paying if it has played more steps than this, and one for every so many trials. */
const FREE_MISSES = 400;
const TRIALS_PER_MISS = 16;

/** How the graph has fared at one step of the trials. */
interface StepRecord {
  /** Times that the dice fell a new way. */
  misses: number;
  /** Times that the state after it was then looked for, and not found. */
  searches: number;
  strangers: number;
}

/**
 * Remembers which roll follows each run of results within a step, and in which state the step then ends. Equal states
 * are one node, so paths merge. A trial rolls the same dice as without it, but the rules run only where the way is new.
 */
export class Graph<State> {
  bytes = 0;
  isPaying = true;
  private readonly machine: Machine<State>;
  private readonly dice: SeededDice;
  private readonly resumed: ResumedDice;
  private readonly states: StateIndex<State, GraphNode>;
  private readonly records: StepRecord[] = [];
  private readonly reachedEnds: GraphNode[] = [];
  private start: GraphNode;
  private trials = 0;
  private misses = 0;
  /** Stands for the end of a trial that left the graph. */
  private readonly elsewhere = new GraphNode();

  constructor(machine: Machine<State>, dice: SeededDice) {
    this.machine = machine;
    this.dice = dice;
    this.resumed = new ResumedDice(dice);
    this.states = new StateIndex(machine);
    this.start = this.nodeOf(machine.initial(), 0);
  }

  /** Plays a trial and counts it. Call `settle` before finishing the counter. */
  play(trial: number, counter: Counter): Ending {
    const { dice } = this;
    dice.startTrial(trial);
    this.trials++;
    // Here and below, a link to a state is moved on to what follows it, so that steps with no dice cost nothing.
    if (this.start.first !== undefined) this.start = this.start.first;
    let at = this.start;
    while (at.ending === undefined) {
      let outcome: unknown;
      let next: GraphNode | undefined;
      if (at.table !== undefined) {
        const place = at.table.placeOf(dice.draw(at.count as Count));
        outcome = place;
        next = (at.next as GraphNode[])[place];
      } else if (at.call !== undefined) {
        outcome = at.call.roll(dice.for(at.call.purpose), ...at.call.args);
        next = at.call.next.get(outcome);
      } else next = at.first;
      if (next === undefined) next = this.explore(at, outcome);
      else if (next.first !== undefined) {
        next = next.first;
        at.link(outcome, next);
      }
      at = next;
    }
    if (at === this.elsewhere) counter.add(at.ending, 1, trial);
    else if (at.reached++ === 0) {
      at.firstTrial = trial;
      this.reachedEnds.push(at);
    } else if (trial < at.firstTrial) at.firstTrial = trial;
    return at.ending;
  }

  /** Counts the trials that ended in a remembered state. */
  settle(counter: Counter): void {
    for (const end of this.reachedEnds.splice(0)) {
      counter.add(end.ending as Ending, end.reached, end.firstTrial);
      end.reached = 0;
    }
  }

  /** Plays the step in which the dice fell a new way. Gives the state that it leads to, or the trial's end. */
  private explore(last: GraphNode, outcome: unknown): GraphNode {
    const { machine, resumed, states } = this;
    const from = resumed.resume(last, outcome);
    this.records[from.steps] ??= { misses: 0, searches: 0, strangers: 0 };
    const record = this.records[from.steps];
    this.isPaying = ++this.misses < FREE_MISSES + this.trials / TRIALS_PER_MISS;
    const hasRoom = this.bytes < MOST_GRAPH_BYTES;
    const adding = ++record.misses < PATIENCE + this.trials / 2 && hasRoom;
    // A step with too many ways to fall may still lead to few states.
    const searching = adding || record.strangers < record.searches / 2;
    if (adding) resumed.startAdding();
    const state = machine.copy(from.state as State);
    machine.step(state, resumed.for(NO_PURPOSE));
    if (!searching) return this.leave(state);

    if (adding) this.bytes += resumed.fresh * NODE_BYTES;
    record.searches++;
    const known = states.find(state);
    if (!known) record.strangers++;
    if (!known && !hasRoom) return this.leave(state);
    const next = known ?? this.nodeOf(state, from.steps + 1);
    if (!known) states.add(next);
    if (adding) resumed.last.link(resumed.outcome, next);
    const staying = known || next.ending || resumed.old + resumed.fresh === 0 || states.size < EAGER_STATES;
    return staying ? next : this.leave(machine.copy(state));
  }

  private nodeOf(state: State, steps: number): GraphNode {
    const node = new GraphNode();
    node.steps = steps;
    if (this.machine.isOver(state)) node.ending = this.machine.measure(state);
    else node.state = state;
    this.bytes += 2 * NODE_BYTES + this.states.description.length * BYTES_PER_NUMBER;
    return node;
  }

  /** Plays the rest of the trial directly, with no copying or hashing. */
  private leave(state: State): GraphNode {
    this.elsewhere.ending = playOn(this.machine, state, this.dice);
    return this.elsewhere;
  }
}
