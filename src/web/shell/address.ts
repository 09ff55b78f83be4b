import { effect } from "@preact/signals";
import { copy } from "../controls/files.ts";
import { BadLink, fragmentOf, questionIn } from "../document/link.ts";
import type { Question } from "../document/question.ts";
import example from "../opening.yaml?raw";
import { notice, open, openings, question } from "../state.ts";

/** Browsers refuse to change the address many times a second. */
const SETTLE_MS = 120;

export const EXAMPLE: Question = { text: example, trials: "", seed: "" };

/** The question that the address stands for, which there is no need to write again. */
let addressed: Question | undefined;

async function writeAddress(): Promise<void> {
  const asked = question.value;
  const fragment = await fragmentOf(asked);
  if (asked !== question.value) return;
  addressed = asked;
  history.replaceState(null, "", `#${fragment}`);
}

async function openAddress(): Promise<void> {
  let found: Question | undefined;
  try {
    found = await questionIn(location.hash);
  } catch (error) {
    if (!(error instanceof BadLink)) throw error;
    const instead = openings.value === 0 ? "This is the example instead." : "Your scenario is unchanged.";
    notice.value = { text: `${error.message} ${instead}`, isError: true };
  }
  if (!found && openings.value > 0) return;
  addressed = found ?? EXAMPLE;
  open(addressed);
}

/** Opens what the address holds, and from then on keeps the whole scenario in it. */
export async function followAddress(): Promise<void> {
  await openAddress();
  addEventListener("hashchange", openAddress);
  effect(() => {
    if (question.value === addressed) return;
    const timer = setTimeout(writeAddress, SETTLE_MS);
    return () => clearTimeout(timer);
  });
}

export async function shareLink(): Promise<void> {
  await writeAddress();
  const isPhone = matchMedia("(pointer: coarse)").matches;
  // Closing the share sheet rejects too, and needs no word from us.
  if (isPhone && navigator.share) await navigator.share({ url: location.href }).catch(() => {});
  else await copy(location.href, "Link copied. It holds the whole scenario.", "Copy the page's address instead.");
}
