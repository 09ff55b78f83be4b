import { strFromU8, strToU8, zlibSync } from "fflate";
import { LIMITS } from "../../scenario/limits.ts";
import type { Question } from "./question.ts";

/** A link that cannot be opened, with the reason in a player's words. */
export class BadLink extends Error {}

const VERSION = "1";
const TOO_LARGE = "The scenario in this link is larger than the limit of 1 MB.";

/** Deflate grows no input by more than a thousandth, and base64 by a third. */
const LONGEST_FRAGMENT = 1.4 * LIMITS.bytes;

/** Inflated a little at a time, so that a link made to swell is dropped before it has. */
const SLICE = 512;

/** `v=1&s=…`: the text as UTF-8, zlib-compressed, in URL-safe base64. Links in this form must always open. */
export function fragmentOf({ text, trials, seed }: Question): string {
  const base64 = btoa(strFromU8(zlibSync(strToU8(text)), true));
  const s = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URLSearchParams({ v: VERSION, ...(trials && { trials }), ...(seed && { seed }), s }).toString();
}

/** Nothing if the fragment holds no scenario. */
export async function questionIn(fragment: string): Promise<Question | undefined> {
  if (fragment.length > LONGEST_FRAGMENT) throw new BadLink(TOO_LARGE);
  const fields = new URLSearchParams(fragment.replace(/^#/, ""));
  if (!fields.has("v")) return undefined;
  if (fields.get("v") !== VERSION) throw new BadLink("This link was made by a newer version of Disembark.");
  try {
    // A chat often takes the full stop or the bracket after a link to be part of it.
    const [, packed] = /^([\w\s-]*)/.exec(fields.get("s") ?? "") as string[];
    const base64 = packed.replaceAll("-", "+").replaceAll("_", "/");
    const text = await inflated(Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)));
    return { text, trials: fields.get("trials") ?? "", seed: fields.get("seed") ?? "" };
  } catch (error) {
    if (error instanceof BadLink) throw error;
    throw new BadLink("This link is damaged. It may have been cut short when it was copied.", { cause: error });
  }
}

async function inflated(packed: Uint8Array<ArrayBuffer>): Promise<string> {
  let offset = 0;
  const slices = new ReadableStream<BufferSource>({
    pull: (stream) => {
      if (offset < packed.length) stream.enqueue(packed.subarray(offset, offset + SLICE));
      else stream.close();
      offset += SLICE;
    },
  });
  const reader = slices.pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    size += chunk.value.length;
    if (size > LIMITS.bytes) {
      await reader.cancel();
      throw new BadLink(TOO_LARGE);
    }
    chunks.push(chunk.value);
  }
  return new Blob(chunks).text();
}
