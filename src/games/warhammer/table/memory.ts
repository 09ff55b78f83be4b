/** About 60 MB. A key counts 1, and what is kept under it adds its own weight. */
const MOST_WEIGHT = 300_000;

interface Entry {
  known: boolean;
  value: unknown;
  next: Map<unknown, Entry> | undefined;
}

function blank(): Entry {
  return { known: false, value: undefined, next: undefined };
}

/** Remembers the answers of pure functions under lists of keys, which are compared by identity. */
export class Memory {
  private readonly enabled: boolean;
  private root = blank();
  private weight = 0;

  constructor(enabled: boolean) {
    this.enabled = enabled;
  }

  /** The keys must fix the answer. The first names the question. */
  recall<Answer>(keys: readonly unknown[], work: () => Answer, weight: number = 0): Answer {
    if (!this.enabled) return work();
    let entry = this.root;
    for (let i = 0; i < keys.length; i++) {
      entry.next ??= new Map();
      let next = entry.next.get(keys[i]);
      if (!next) {
        next = blank();
        entry.next.set(keys[i], next);
        this.weight++;
      }
      entry = next;
    }
    if (!entry.known) {
      entry.value = work();
      entry.known = true;
      this.weight += weight;
    }
    return entry.value as Answer;
  }

  /** Forgets everything once it is full. Call it between trials. */
  makeRoom(): void {
    if (this.weight < MOST_WEIGHT) return;
    this.root = blank();
    this.weight = 0;
  }
}
