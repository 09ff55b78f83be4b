import { effect } from "@preact/signals";
import { BadLink, fragmentOf, questionIn } from "../document/link.ts";
import { isSameQuestion, type Question } from "../document/question.ts";
import { keepRecent, recents } from "../document/recents.ts";
import example from "../opening.yaml?raw";
import { notice, open, openings, question } from "../state.ts";

/** Safari refuses to change the address more than 100 times in half a minute. */
const SPACING_MS = 350;

export const EXAMPLE: Question = { text: example, trials: "", seed: "" };

/** The scenario that is open: its id among the recent ones, and what the address was last made to hold. */
let current: { readonly id: string; addressed: Question } | undefined;
let complaint: typeof notice.value;
let hasWarned = false;

function keep(): void {
  const own = isSameQuestion(EXAMPLE, question.peek()) ? undefined : question.peek();
  if (!current || keepRecent(current.id, own) || hasWarned) return;
  hasWarned = true;
  notice.value = {
    text: "This browser will not keep recent scenarios. Share or save any that you need.",
    isError: true,
  };
}

function writeAddress(): void {
  if (!current || isSameQuestion(current.addressed, question.peek())) return;
  current.addressed = question.peek();
  history.replaceState({ id: current.id }, "", `#${fragmentOf(current.addressed)}`);
  if (notice.peek() === complaint) notice.value = undefined;
  keep();
}

function begin(next: Question, addressed: Question, id: string = `${Date.now()}-${Math.random()}`): void {
  keep();
  current = { id, addressed };
  history.replaceState({ id }, "");
  open(next);
  keep();
}

/** Opens a scenario as a page of its own, so that Back returns to this one. */
export function visit(next: Question): void {
  writeAddress();
  history.pushState(null, "", `#${fragmentOf(next)}`);
  begin(next, next);
}

async function openAddress(): Promise<void> {
  const { hash } = location;
  // Nothing more may be written to the address, which is no longer this scenario's.
  if (current) current.addressed = question.peek();
  try {
    const linked = (await questionIn(hash)) ?? EXAMPLE;
    if (hash !== location.hash) return;
    // The address may be a few keystrokes behind what was kept as the page was left.
    const { id, text, trials, seed } = recents().find((each) => each.id === history.state?.id) ?? {
      id: undefined,
      ...linked,
    };
    begin({ text, trials, seed }, linked, id);
  } catch (error) {
    if (!(error instanceof BadLink)) throw error;
    const isFirst = openings.value === 0;
    if (isFirst) begin(EXAMPLE, EXAMPLE);
    const instead = isFirst ? "This is the example instead." : "Your scenario is unchanged.";
    complaint = { text: `${error.message} ${instead}`, isError: true };
    notice.value = complaint;
  }
}

/** Opens what the address holds, and from then on keeps the whole scenario in it, and on the device. */
export async function followAddress(): Promise<void> {
  // Back may be pressed while the first link is still being unpacked.
  addEventListener("popstate", openAddress);
  await openAddress();
  addEventListener("pagehide", keep);
  document.addEventListener("visibilitychange", keep);
  let written = 0;
  effect(() => {
    if (isSameQuestion(current?.addressed, question.value)) return;
    const write = (): void => {
      written = performance.now();
      writeAddress();
    };
    const timer = setTimeout(write, written + SPACING_MS - performance.now());
    return () => clearTimeout(timer);
  });
}
