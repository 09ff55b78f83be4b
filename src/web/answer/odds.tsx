import type { VNode } from "preact";
import { answer, freshness, problems, progress } from "../analysis/client.ts";
import type { PlaySummary } from "../analysis/summary.ts";
import { listAt } from "../document/data.ts";
import { chosenPlay, data } from "../state.ts";

/** A scenario that writes no plays is given this many. */
const DEFAULT_PLAYS = 2;
/** More rows than this would only scroll. */
const MOST_ROWS = 11;

/** An empty row stands for each play that has no odds yet, so that the page does not jump when they come. */
function awaitedRows(answered: number): VNode[] {
  const plays = listAt(data.value, ["plays"]).length || answered || DEFAULT_PLAYS;
  return Array.from({ length: Math.min(MOST_ROWS, plays) - answered }, (_, row) => <div key={row} />);
}

function statusText(): string {
  const trials = answer.value?.summary.trials.toLocaleString("en");
  if (problems.value.length > 0) return answer.value ? "Out of date" : "No answer yet";
  if (freshness.value === "stale") return answer.value ? "Updating…" : "Rolling…";
  return freshness.value === "rough"
    ? `First ${trials} trials, refining…`
    : `${trials} trials${answer.value?.summary.points.length ? ", over the sweep" : ""}`;
}

/** How far the numbers beside it can be trusted. */
function Status(): VNode {
  return (
    <span class="status" data-state={freshness.value} style={{ "--done": progress.value }}>
      {statusText()}
    </span>
  );
}

function PlayOdds({ play: { name, figures }, index }: { play: PlaySummary; index: number }): VNode {
  return (
    <button type="button" aria-pressed={chosenPlay.value === index} onClick={() => (chosenPlay.value = index)}>
      <span class="name">{name}</span>
      {figures.map(({ label, text, role, fill }) => (
        <span key={label} class={`figure ${role ?? ""}`} style={{ "--fill": fill }}>
          <b>{text}</b>
          <small>{label}</small>
        </span>
      ))}
    </button>
  );
}

/** The plays side by side, always in view. Choosing one shows its passengers on the table. */
export function Odds(): VNode {
  const summary = answer.value?.summary;
  return (
    <section
      class={summary?.points.length ? "odds swept" : "odds"}
      aria-label="Odds"
      data-state={freshness.value}
      aria-busy={freshness.value !== "final"}
    >
      <header>
        <Status />
        {summary?.plays[0].figures.map(({ label }) => (
          <span key={label} aria-hidden>
            {label}
          </span>
        ))}
      </header>
      <div class="plays answered">
        {summary?.plays.map((play, index) => (
          <PlayOdds key={play.name} play={play} index={index} />
        ))}
        {awaitedRows(summary?.plays.length ?? 0)}
      </div>
    </section>
  );
}
