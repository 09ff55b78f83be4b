const SLOT = 3;

function hashOf(a: number, b: number): number {
  return Math.imul(a + Math.imul(b, 0x9e3779b1), 0x85ebca6b) >>> 9;
}

/** A map from two 32-bit integers to one that is not 0, in a flat array, so that it costs the collector nothing. */
export class PairTable {
  private size = 0;
  private mask = 1023;
  private slots = new Int32Array(SLOT * (this.mask + 1));

  get bytes(): number {
    return this.slots.byteLength;
  }

  /** 0 if the pair has no value. */
  get(a: number, b: number): number {
    const { slots, mask } = this;
    for (let place = hashOf(a, b); ; place++) {
      const at = SLOT * (place & mask);
      const value = slots[at + 2];
      if (value === 0 || (slots[at] === a && slots[at + 1] === b)) return value;
    }
  }

  /** A pair that is set twice gives either value. */
  set(a: number, b: number, value: number): void {
    if (++this.size > this.mask / 2) this.grow();
    let place = hashOf(a, b);
    while (this.slots[SLOT * (place & this.mask) + 2] !== 0) place++;
    const at = SLOT * (place & this.mask);
    this.slots[at] = a;
    this.slots[at + 1] = b;
    this.slots[at + 2] = value;
  }

  private grow(): void {
    const { slots } = this;
    this.size = 1;
    this.mask = 2 * this.mask + 1;
    this.slots = new Int32Array(2 * slots.length);
    for (let at = 0; at < slots.length; at += SLOT) {
      if (slots[at + 2] !== 0) this.set(slots[at], slots[at + 1], slots[at + 2]);
    }
  }
}
