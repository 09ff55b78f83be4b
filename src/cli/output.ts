import { fstatSync, writeFileSync } from "node:fs";
import { stringifyChunked } from "@discoveryjs/json-ext";

/** Control characters, and the marks that reorder a line of text. */
const UNPRINTABLE = /[^\P{Cc}\n]|[\u202a-\u202e\u2066-\u2069]/gu;

/** Names come from files that others wrote, so they must not be able to drive the terminal. */
function printable(text: string): string {
  return text.replace(UNPRINTABLE, "\ufffd");
}

/** Node's own stream to a file drops whatever a nearly full disk does not take, and says nothing. */
function toOutput(content: string | Uint8Array): void {
  if (fstatSync(process.stdout.fd).isFile()) writeFileSync(process.stdout.fd, content);
  else process.stdout.write(content);
}

export function print(text: string): void {
  toOutput(`${printable(text).trimEnd()}\n`);
}

/** Progress, warnings and errors go to standard error. */
export function warn(text: string): void {
  process.stderr.write(`${printable(text).trimEnd()}\n`);
}

/** Built in pieces, because the result of a large sweep is longer than a string may be. */
export function jsonBytes(value: unknown): Uint8Array {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const encoded = (piece: string): Buffer => Buffer.from(piece.replace(UNPRINTABLE, escaped));
  return Buffer.concat([...Array.from(stringifyChunked(value, null, 2), encoded), encoded("\n")]);
}

export function printJson(value: unknown): void {
  toOutput(jsonBytes(value));
}

/** A reader such as `head` may stop listening. That is no error, and no reason to leave a report unwritten. */
export function onOutputError(fail: (error: Error) => void): void {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => error.code === "EPIPE" || fail(error));
  // There is nowhere left to say that standard error has failed.
  process.stderr.on("error", () => {});
}
