import type { Machine } from "../core/engine.ts";

interface Entry<Value> {
  readonly description: readonly number[];
  readonly value: Value;
  /** Another with the same hash. */
  readonly next: Entry<Value> | undefined;
}

function isSame(a: readonly number[], b: readonly number[]): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

/** A value for each state, where states that are described alike are one. */
export class StateIndex<State, Value> {
  size = 0;
  /** Of the state last looked for. */
  description: number[] = [];
  private hash = 0;
  private readonly machine: Machine<State>;
  private readonly entries = new Map<number, Entry<Value>>();

  constructor(machine: Machine<State>) {
    this.machine = machine;
  }

  find(state: State): Value | undefined {
    const description: number[] = [];
    this.machine.describe(state, description);
    let hash = 0;
    for (let i = 0; i < description.length; i++) {
      // The product brings a fraction into the 32 bits that are kept.
      hash = Math.imul(hash ^ description[i] ^ (description[i] * 4099.7), 0x2c1b3c6d);
      hash ^= hash >>> 15;
    }
    this.description = description;
    this.hash = hash >> 2;
    let entry = this.entries.get(this.hash);
    while (entry !== undefined && !isSame(entry.description, description)) entry = entry.next;
    return entry?.value;
  }

  /** Gives a value to the state that was just looked for and not found. */
  add(value: Value): void {
    this.entries.set(this.hash, { description: this.description.slice(), value, next: this.entries.get(this.hash) });
    this.size++;
  }
}
