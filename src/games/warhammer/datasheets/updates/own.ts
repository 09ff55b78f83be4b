import type { UpdateFile } from "./form.ts";

let inForce: readonly UpdateFile[] = [];

/** The player's own updates that look-ups now go by. The same list is given for as long as they do. */
export function ownUpdates(): readonly UpdateFile[] {
  return inForce;
}

/** For a command's `--updates`: every look-up in this process goes by them, over any that a scenario has. */
export function adoptUpdates(files: readonly UpdateFile[]): void {
  inForce = files;
}

const joined = new WeakMap<readonly UpdateFile[], readonly UpdateFile[]>();

/** Looks things up with a scenario's updates laid over the data. `work` must not wait for anything. */
export function withUpdates<Result>(files: readonly UpdateFile[], work: () => Result): Result {
  const before = inForce;
  if (!joined.has(files)) joined.set(files, [...files, ...before]);
  inForce = joined.get(files) as UpdateFile[];
  try {
    return work();
  } finally {
    inForce = before;
  }
}
