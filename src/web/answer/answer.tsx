import { Download } from "lucide-preact";
import type { VNode } from "preact";
import { DEFAULT_SEED, DEFAULT_TRIALS } from "../../runner/options.ts";
import { answer, freshness, services } from "../analysis/client.ts";
import { Blocks } from "../controls/blocks.tsx";
import { Button } from "../controls/button.tsx";
import { download, fileStem } from "../controls/files.ts";
import { Field } from "../forms/field.tsx";
import { textOf } from "../forms/values.ts";
import { ask, isWarhammer, mode, question, tab } from "../state.ts";
import { Charts } from "./charts.tsx";
import { Stepper, StepThrough } from "./stepper.tsx";

/** The verdict in one line, for under the table on a phone. */
export function Headline(): VNode | null {
  const verdict = answer.value?.summary.report.blocks.find((block) => block.kind === "verdict");
  if (!verdict) return null;
  return (
    <section class="card verdict" data-state={freshness.value}>
      <h2 class="answered">{verdict.headline}</h2>
      <Button look="quiet" label="See why, with charts" onClick={() => (tab.value = "odds")} />
    </section>
  );
}

function RunSettings(): VNode {
  const { trials, seed } = question.value;
  const save = (format: "json" | "csv") => async (): Promise<void> =>
    download(`${fileStem()}.${format}`, new Blob([await services().resultAs(format)]));
  const isUnfinished = freshness.value !== "final";
  return (
    <section class="card" aria-label="The run">
      <div class="fields">
        <Field
          path={["trials"]}
          label="Trials for each play"
          kind="count"
          hint={String(DEFAULT_TRIALS)}
          value={trials}
          onValue={(value, gesture) => ask({ trials: textOf(value) }, gesture)}
        />
        <Field
          path={["seed"]}
          label="Seed"
          kind="name"
          hint={DEFAULT_SEED}
          value={seed}
          onValue={(value, gesture) => ask({ seed: textOf(value) }, gesture)}
        />
      </div>
      <div class="row even">
        <Button label="Result as JSON" icon={Download} disabled={isUnfinished} onClick={save("json")} />
        <Button label="Result as CSV" icon={Download} disabled={isUnfinished} onClick={save("csv")} />
      </div>
    </section>
  );
}

/** The report's verdict, table and charts. Whatever is of the class `answered` fades while it is out of date. */
export function AnswerPanel(): VNode {
  const { blocks, facts = [] } = answer.value?.summary.report ?? {};
  // The charts are made apart, at the panel's width, and go before the table.
  const table = blocks?.findIndex((block) => block.kind === "group" && block.blocks[0].kind === "table");
  return (
    <section class="answer" aria-label="Answer" data-state={freshness.value}>
      {blocks && (
        <>
          <Blocks blocks={blocks.slice(0, table)} facts={facts} isFinal={freshness.value === "final"} />
          <Charts />
          <Blocks blocks={blocks.slice(table)} facts={facts} isFinal={freshness.value === "final"} />
          {!isWarhammer.value && (mode.value === "trial" ? <Stepper /> : <StepThrough />)}
        </>
      )}
      <RunSettings />
    </section>
  );
}
