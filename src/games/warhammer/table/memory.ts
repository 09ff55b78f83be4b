/** Bounds the memory that a play can take. A key counts 1, and what is kept under it adds its own weight. */
const MOST_WEIGHT = 300_000;

/** Most entries lead to only one other, so the first is kept at hand and the map is seldom made or searched. */
class Entry {
  known = false;
  value: unknown = undefined;
  firstKey: unknown = undefined;
  first: Entry | undefined = undefined;
  others: Map<unknown, Entry> | undefined = undefined;
}

/** Remembers the answers of pure functions under lists of keys, which are compared by identity. */
export class Memory {
  private readonly enabled: boolean;
  private root = new Entry();
  private weight = 0;

  constructor(enabled: boolean) {
    this.enabled = enabled;
  }

  /** The keys must fix the answer. The first names the question. */
  recall<Answer>(keys: readonly unknown[], work: () => Answer, weight: number = 0): Answer {
    if (!this.enabled) return work();
    let entry = this.root;
    for (let i = 0; i < keys.length; i++) {
      const key = keys[i];
      entry = (entry.firstKey === key ? entry.first : entry.others?.get(key)) ?? this.add(entry, key);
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
    this.root = new Entry();
    this.weight = 0;
  }

  private add(parent: Entry, key: unknown): Entry {
    const entry = new Entry();
    this.weight++;
    if (parent.first) {
      parent.others ??= new Map();
      parent.others.set(key, entry);
    } else {
      parent.firstKey = key;
      parent.first = entry;
    }
    return entry;
  }
}
