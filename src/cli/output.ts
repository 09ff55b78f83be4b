/** Control characters, and the marks that reorder a line of text. */
const UNPRINTABLE = /[^\P{Cc}\n]|[\u202a-\u202e\u2066-\u2069]/gu;

/** Names come from files that others wrote, so they must not be able to drive the terminal. */
function printable(text: string): string {
  return text.replace(UNPRINTABLE, "\ufffd");
}

export function print(text: string): void {
  process.stdout.write(`${printable(text).trimEnd()}\n`);
}

/** Progress, warnings and errors go to standard error. */
export function warn(text: string): void {
  process.stderr.write(`${printable(text).trimEnd()}\n`);
}

export function printJson(value: unknown): void {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  process.stdout.write(`${JSON.stringify(value, null, 2).replace(UNPRINTABLE, escaped)}\n`);
}

/** A reader such as `head` may stop listening. That is no error, and no reason to leave a report unwritten. */
export function ignoreClosedPipes(): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on("error", (error: NodeJS.ErrnoException) => {
      if (error.code !== "EPIPE") throw error;
    });
  }
}
