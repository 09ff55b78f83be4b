import type { VNode } from "preact";
import type { LongWork } from "../analysis/long-work.ts";
import { Button } from "./button.tsx";
import { inFormWords } from "./wording.ts";

/** How far long work has got, with a way to stop it; or why it could not be done. */
export function WorkStatus<Outcome>({ work, doing }: { work: LongWork<Outcome>; doing: string }): VNode | null {
  const { state, share = 0, problem } = work.progress.value ?? {};
  if (problem) return <p class="problem">{inFormWords(problem)}</p>;
  if (state === "stopped") return <p class="muted">Stopped before the end.</p>;
  if (state !== "running") return null;
  return (
    <div class="row work">
      <small>{doing}…</small>
      <progress aria-label={doing} value={share} />
      <Button label="Stop" onClick={() => work.stop()} />
    </div>
  );
}
