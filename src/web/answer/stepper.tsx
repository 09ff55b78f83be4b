import { ChevronLeft, ChevronRight, Dices, X } from "lucide-preact";
import type { VNode } from "preact";
import { answer, freshness } from "../analysis/client.ts";
import type { TrialWanted } from "../analysis/telling.ts";
import { Button } from "../controls/button.tsx";
import { Field } from "../forms/field.tsx";
import { frame, frameNumber, telling, trial, trialProblem } from "../trial.ts";

/** A longer list of sweep points than this is picked from by number. */
const MOST_LISTED = 500;

function want(change: Partial<TrialWanted>): void {
  trial.value = { point: 0, trial: "typical", ...trial.value, ...change };
}

export function StepThrough(): VNode {
  const start = (): void => {
    frameNumber.value = 1;
    want({});
  };
  return <Button label="Step through a trial" icon={Dices} disabled={freshness.value === "stale"} onClick={start} />;
}

function PointChoice({ points }: { points: readonly string[] }): VNode {
  const choices = points.length > MOST_LISTED ? undefined : points.map((label, value) => ({ value, label }));
  const onValue = (value: unknown): void => want({ point: Number(value ?? 0) });
  return (
    <Field path={["point"]} label="Sweep point" wide required {...{ choices, onValue }} value={trial.value?.point} />
  );
}

/** One trial of the chosen play, step by step and die by die. */
export function Stepper(): VNode {
  const which = trial.value?.trial;
  const last = (telling.value?.frames.length ?? 1) - 1;
  const at = Math.min(frameNumber.value, last);
  const points = answer.value?.summary.points ?? [];
  return (
    <section class="stepper" aria-label="Trial">
      <div class="row">
        <Button
          look="icon"
          label="Previous step"
          icon={ChevronLeft}
          onClick={() => (frameNumber.value = Math.max(0, at - 1))}
        />
        <h2 aria-live="polite">
          <small>{frame.value && at > 0 && `Step ${at} of ${last}`}</small>
          {frame.value?.title ?? "…"}
        </h2>
        <Button
          look="icon"
          label="Next step"
          icon={ChevronRight}
          onClick={() => (frameNumber.value = Math.min(last, at + 1))}
        />
        <Button look="icon" label="Back to the set-up" icon={X} onClick={() => (trial.value = undefined)} />
      </div>
      <ul class="log">
        {frame.value?.log.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
      <div class="row which">
        <Button label="Typical" pressed={which === "typical"} onClick={() => want({ trial: "typical" })} />
        <Button label="Worst" pressed={which === "worst"} onClick={() => want({ trial: "worst" })} />
        <Field
          path={["trial"]}
          label="Trial number"
          kind="number"
          value={typeof which === "number" ? which : undefined}
          hint={String(telling.value?.trial ?? "")}
          onValue={(value) => want({ trial: value === undefined ? "typical" : Number(value) })}
        />
      </div>
      {trialProblem.value && <p class="problem">{trialProblem.value}</p>}
      {points.length > 0 && <PointChoice points={points} />}
    </section>
  );
}
