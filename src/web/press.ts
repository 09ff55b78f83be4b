/** A press that no click has ended by now was not a tap. */
const LONGEST_MS = 1000;

let ended: Promise<void> = Promise.resolve();

/** A click goes to whatever is under the finger as it lifts. So what arrives by itself, and may move things, awaits this. */
export function pressEnded(): Promise<void> {
  return ended;
}

/** The table is left out: it follows the pointer itself, and the odds keep up with a drag. */
export function followPresses(): void {
  let end: (() => void) | undefined;
  const begin = ({ target }: PointerEvent): void => {
    end?.();
    if ((target as Element).closest(".table")) return;
    ended = new Promise((resolve) => {
      end = resolve;
      setTimeout(resolve, LONGEST_MS);
    });
  };
  addEventListener("pointerdown", begin, true);
  // The timer lets the click's own handlers go first.
  for (const type of ["click", "pointercancel"]) addEventListener(type, () => end && setTimeout(end), true);
}
