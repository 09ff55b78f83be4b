import { Dice, type Purpose, type Roll } from "../core/dice/dice.ts";
import type { Count, SeededDice } from "../core/dice/seeded.ts";
import type { Table } from "../core/dice/tables.ts";
import type { Ending } from "../core/engine.ts";

/** A `merged` call. */
interface Call {
  readonly roll: Roll<readonly unknown[], unknown>;
  readonly args: readonly unknown[];
  readonly purpose: Purpose;
  readonly next: Map<unknown, GraphNode>;
}

/** A plain roll, a `merged` call, or a state between steps. One class serves all, so that walking them is quick. */
export class GraphNode {
  /** A plain roll's table and purpose, and what followed each result, by its place in the table. */
  table: Table | undefined = undefined;
  count: Count | undefined = undefined;
  next: (GraphNode | undefined)[] | undefined = undefined;
  call: Call | undefined = undefined;
  /** For a roll or a call: the node before it in its step, and how that one fell. */
  parent: GraphNode | undefined = undefined;
  outcome: unknown = undefined;
  /** For a state: how many steps led to it, and what its own step begins with, or else how the trial ends. */
  state: unknown = undefined;
  steps = 0;
  first: GraphNode | undefined = undefined;
  ending: Ending | undefined = undefined;
  /** Trials that ended here and are not yet counted. */
  reached = 0;
  firstTrial = 0;

  link(outcome: unknown, next: GraphNode): void {
    if (this.next) this.next[outcome as number] = next;
    else if (this.call) this.call.next.set(outcome, next);
    else this.first = next;
  }
}

/** Gives a step the outcomes that were already rolled on the way to a node, then rolls on. It may add the new rolls. */
export class ResumedDice extends Dice {
  /** The last node of the path, and how it fell. */
  last: GraphNode = new GraphNode();
  outcome: unknown = undefined;
  /** The rolls and calls of the step: those given again, and new ones. */
  old = 0;
  fresh = 0;
  private adding = false;
  /** Last first. */
  private readonly rolled: unknown[] = [];
  private readonly dice: SeededDice;

  constructor(dice: SeededDice) {
    super();
    this.dice = dice;
  }

  /** Gives the state from which the step must be played again. */
  resume(last: GraphNode, outcome: unknown): GraphNode {
    this.last = last;
    this.outcome = outcome;
    this.fresh = 0;
    this.adding = false;
    let at = last;
    for (let fell = outcome; at.parent !== undefined; at = at.parent) {
      this.rolled.push(fell);
      fell = at.outcome;
    }
    this.old = this.rolled.length;
    return at;
  }

  startAdding(): void {
    this.adding = true;
  }

  override merged<Args extends readonly unknown[], Outcome>(roll: Roll<Args, Outcome>, ...args: Args): Outcome {
    if (this.rolled.length > 0) return this.rolled.pop() as Outcome;
    this.fresh++;
    const outcome = roll(this.dice.for(this.purpose), ...args);
    if (this.adding) this.add(outcome).call = { roll: roll as never, args, purpose: this.purpose, next: new Map() };
    return outcome;
  }

  protected override pick(table: Table): number {
    if (this.rolled.length > 0) return this.rolled.pop() as number;
    this.fresh++;
    const count = this.dice.countOf(this.purpose);
    const place = table.placeOf(this.dice.draw(count));
    if (this.adding) {
      const node = this.add(place);
      node.table = table;
      node.count = count;
      node.next = new Array(table.chances.length).fill(undefined);
    }
    return place;
  }

  private add(outcome: unknown): GraphNode {
    const node = new GraphNode();
    node.parent = this.last;
    node.outcome = this.outcome;
    this.last.link(this.outcome, node);
    this.last = node;
    this.outcome = outcome;
    return node;
  }
}
