import { ChevronLeft, ChevronRight, Dices, X } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { answer, freshness } from "../analysis/client.ts";
import type { TrialWanted } from "../analysis/telling.ts";
import { Button } from "../controls/button.tsx";
import { wholeNumberIn } from "../document/question.ts";
import { Field } from "../forms/field.tsx";
import { textOf } from "../forms/values.ts";
import { isWarhammer, mode } from "../state.ts";
import { frame, frameNumber, lastFrame, stepBy, telling, trial, trialProblem } from "../trial.ts";

/** A longer list of sweep points than this is picked from by number. */
const MOST_LISTED = 500;

function want(change: Partial<TrialWanted>): void {
  trial.value = { ...trial.value, ...change };
}

export function StepThrough(): VNode {
  const start = (): void => {
    frameNumber.value = 1;
    mode.value = "trial";
  };
  return <Button label="Step through a trial" icon={Dices} disabled={freshness.value === "stale"} onClick={start} />;
}

function PointChoice({ points }: { points: readonly string[] }): VNode {
  const choices = points.length > MOST_LISTED ? undefined : points.map((label, value) => ({ value, label }));
  const onValue = (value: unknown): void => want({ point: wholeNumberIn(textOf(value)) ?? 0 });
  return (
    <Field path={["point"]} label="Sweep point" wide required {...{ choices, onValue }} value={trial.value.point} />
  );
}

function meaningOf(which: TrialWanted["trial"]): string {
  const trials = answer.value?.summary.trials.toLocaleString("en");
  if (which === "typical") return "Typical: of the trials that ended the commonest way, the middle one.";
  if (which !== "worst") return `One of the ${trials} trials, which count from 0.`;
  const worst = isWarhammer.value
    ? "lost the most points, net of kills, and then the most models"
    : "went worst for you";
  return `Worst: of the ${trials} trials, the one that ${worst}.`;
}

function TrialChoice(): VNode {
  const which = trial.value.trial;
  const [mistyped, setMistyped] = useState<string>();
  const choose = (wanted: TrialWanted["trial"] | undefined, typed?: string): void => {
    setMistyped(wanted === undefined ? typed : undefined);
    if (wanted !== undefined) want({ trial: wanted });
  };
  const problem = mistyped === undefined ? trialProblem.value : "A trial's number is a whole number, such as 12.";
  return (
    <>
      <div class="row which">
        <Button label="Typical" pressed={which === "typical"} onClick={() => choose("typical")} />
        <Button label="Worst" pressed={which === "worst"} onClick={() => choose("worst")} />
        <Field
          path={["trial"]}
          label="Trial number"
          kind="count"
          value={mistyped ?? (typeof which === "number" ? which : undefined)}
          hint={String(telling.value?.trial ?? "")}
          onValue={(typed) => choose(typed === undefined ? "typical" : wholeNumberIn(textOf(typed)), textOf(typed))}
        />
      </div>
      <p class={problem ? "problem" : "muted"}>{problem ?? meaningOf(which)}</p>
    </>
  );
}

/** One trial of the chosen play, step by step and die by die. */
export function Stepper(): VNode {
  const at = Math.min(frameNumber.value, lastFrame.value);
  const points = answer.value?.summary.points ?? [];
  return (
    <section class="stepper" aria-label="Trial">
      <div class="row">
        <Button look="icon" label="Previous step" icon={ChevronLeft} disabled={at === 0} onClick={() => stepBy(-1)} />
        <h2 aria-live="polite">
          <small>{frame.value && at > 0 && `Step ${at} of ${lastFrame.value}`}</small>
          {frame.value?.title ?? "…"}
        </h2>
        <Button
          look="icon"
          label="Next step"
          icon={ChevronRight}
          disabled={at === lastFrame.value}
          onClick={() => stepBy(1)}
        />
        <Button look="icon" label="Back to the set-up" icon={X} onClick={() => (mode.value = "setUp")} />
      </div>
      <ul class="log" key={at}>
        {frame.value?.log.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
      {telling.value && (
        <p class="outcome">
          <b>How it ends.</b> {telling.value.outcome.join(" · ")}
        </p>
      )}
      <TrialChoice />
      {points.length > 0 && <PointChoice points={points} />}
    </section>
  );
}
