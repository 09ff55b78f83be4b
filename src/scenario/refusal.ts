import type { Path } from "./bad-input.ts";

export interface Fault {
  readonly path: Path;
  readonly message: string;
  /** Otherwise it is found from the path. */
  readonly line?: number;
}

/** What is wrong, from code that knows nothing of files. `readScenario` turns it into `BadInput`. */
export class Refusal extends Error {
  readonly faults: readonly Fault[];

  constructor(faults: readonly Fault[]) {
    super(faults.map(({ message }) => message).join("\n"));
    this.faults = faults;
  }
}

export function refuse(path: Path, message: string): never {
  throw new Refusal([{ path, message }]);
}

export function refuseAny(faults: readonly Fault[]): void {
  if (faults.length > 0) throw new Refusal(faults);
}

/** The faults of a refusal that was caught. Any other error is ours, and goes on up. */
export function faultsOf(error: unknown): readonly Fault[] {
  if (error instanceof Refusal) return error.faults;
  throw error;
}

/** Reads one part of a scenario, whose refusals then give paths from `path`. */
export function within<T>(path: Path, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw new Refusal(faultsOf(error).map((fault) => ({ ...fault, path: [...path, ...fault.path] })));
  }
}
