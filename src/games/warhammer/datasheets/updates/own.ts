import type { UpdateFile } from "./form.ts";

let inForce: readonly UpdateFile[] = [];

/** The player's own updates that look-ups now go by. The same list is given for as long as they do. */
export function ownUpdates(): readonly UpdateFile[] {
  return inForce;
}

/** Looks things up with a player's updates laid over the data. `work` must not wait for anything. */
export function withUpdates<Result>(files: readonly UpdateFile[], work: () => Result): Result {
  const before = inForce;
  if (files.length > 0) inForce = files;
  try {
    return work();
  } finally {
    inForce = before;
  }
}
