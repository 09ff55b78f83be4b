import { PairTable } from "./pair-table.ts";

const BYTES_PER_VALUE = 100;
const SMALL = 2 ** 28;

/** Where the paths that spell out a list and a record start. */
const LIST = -1;
const RECORD = -2;
/** Ends such a path. No value has it for a code. */
const END = -2;

/** Gives each value a 32-bit code: odd for a small whole number, and even for a place in a list of the others. */
export class Codes {
  private readonly values: unknown[] = [undefined, false, true];
  private readonly codes = new Map<unknown, number>();
  private readonly paths = new PairTable();
  private steps = 0;

  get bytes(): number {
    return this.values.length * BYTES_PER_VALUE + this.paths.bytes;
  }

  valueOf(code: number): unknown {
    return code & 1 ? code >> 1 : this.values[code >> 1];
  }

  /** An object is only ever equal to itself. */
  codeOf(value: unknown): number {
    if (typeof value === "number" && (value | 0) === value && Math.abs(value) < SMALL) return (value << 1) | 1;
    if (value === undefined) return 0;
    if (typeof value === "boolean") return value ? 4 : 2;
    return this.codes.get(value) ?? this.add(value);
  }

  /** Plain lists and records that hold the same things have one code, which is that of the first. */
  sharedCodeOf(value: unknown): number {
    if (typeof value !== "object" || value === null) return this.codeOf(value);
    const known = this.codes.get(value);
    if (known !== undefined) return known;
    let path = LIST;
    if (Array.isArray(value)) for (const item of value) path = this.after(path, this.codeOf(item));
    else if (value.constructor === Object) {
      path = RECORD;
      for (const key in value)
        path = this.after(this.after(path, this.codeOf(key)), this.codeOf((value as never)[key]));
    } else return this.add(value);
    const first = this.paths.get(path, END);
    if (first !== 0) return first;
    const code = this.add(value);
    this.paths.set(path, END, code);
    return code;
  }

  /** A number above 0 for a sequence of codes, from the number for all but its last. That of none is 0. */
  after(path: number, code: number): number {
    const known = this.paths.get(path, code);
    if (known !== 0) return known;
    this.paths.set(path, code, ++this.steps);
    return this.steps;
  }

  private add(value: unknown): number {
    const code = 2 * (this.values.push(value) - 1);
    this.codes.set(value, code);
    return code;
  }
}
