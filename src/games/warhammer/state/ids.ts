let last = 0;

/** A number for an interned value, by which a state is told from the others. No rule may depend on it. */
export function newId(): number {
  return ++last;
}
