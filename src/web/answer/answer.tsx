import { Copy, Download } from "lucide-preact";
import type { VNode } from "preact";
import type { InputTable } from "../../core/game.ts";
import type { Happening } from "../../report/remarks.ts";
import { DEFAULT_SEED, DEFAULT_TRIALS } from "../../runner/options.ts";
import { answer, freshness, services } from "../analysis/client.ts";
import type { Summary } from "../analysis/summary.ts";
import { Field } from "../forms/field.tsx";
import { textOf } from "../forms/values.ts";
import { Button } from "../shell/button.tsx";
import { copy, download, fileStem } from "../shell/files.ts";
import { ask, isWarhammer, question, tab } from "../state.ts";
import { Charts } from "./charts.tsx";
import { Stepper, StepThrough } from "./stepper.tsx";
import { trial } from "./trial.ts";

/** The verdict in one line, for under the table on a phone. */
export function Headline(): VNode | null {
  const summary = answer.value?.summary;
  if (!summary) return null;
  return (
    <section class="card verdict" data-state={freshness.value}>
      <h2 class="answered">{summary.headline}</h2>
      <Button look="quiet" label="See why, with charts" onClick={() => (tab.value = "odds")} />
    </section>
  );
}

function Verdict({
  summary: { headline, sentence, showsSentence, findings, provenance },
}: {
  summary: Summary;
}): VNode {
  const share = (): Promise<void> =>
    copy(`${sentence} (${provenance.join(", ")})`, "Verdict copied.", "Select the text instead.");
  return (
    <section class="card verdict answered" aria-label="Verdict">
      <h2>{headline}</h2>
      {showsSentence && <p class="sentence">{sentence}</p>}
      <dl>
        {findings.map(({ topic, text }, index) => (
          <div key={index}>
            <dt>{topic}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
      <div class="row">
        <p class="muted">{provenance.join(" · ")}</p>
        <Button
          look="icon"
          label="Copy the verdict"
          icon={Copy}
          disabled={freshness.value !== "final"}
          onClick={share}
        />
      </div>
    </section>
  );
}

function Grid({ table: { title, columns, rows }, labels = Infinity }: { table: InputTable; labels?: number }): VNode {
  const align = (column: number): string | undefined => (column < labels ? undefined : "number");
  return (
    <div class="scrolls">
      <table>
        <caption>{title}</caption>
        <thead>
          <tr>
            {columns.map((column, i) => (
              <th key={i} class={align(i)}>
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>
              {row.map((cell, i) => (
                <td key={i} class={align(i)}>
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Happenings({ title, list }: { title: string; list: readonly Happening[] }): VNode | null {
  if (list.length === 0) return null;
  return (
    <section class="card answered">
      <h3>{title}</h3>
      {list.map(({ text, where }) => (
        <p key={text} class="remark">
          {text} <small>{where}</small>
        </p>
      ))}
    </section>
  );
}

function Sources({ sources }: Pick<Summary, "sources">): VNode | null {
  if (!sources) return null;
  return (
    <details class="card answered more">
      <summary>Numbers taken from the datasheets</summary>
      {sources.tables.map((table, index) => (
        <Grid key={index} table={table} />
      ))}
    </details>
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
          kind="size"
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
          onValue={(value) => ask({ seed: textOf(value) })}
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
  const summary = answer.value?.summary;
  const notes = summary?.sources?.notes.map((text) => ({ text, where: "" })) ?? [];
  return (
    <section class="answer" aria-label="Answer" data-state={freshness.value}>
      {summary && (
        <>
          <Verdict summary={summary} />
          <Happenings title="Worth knowing" list={notes} />
          <Charts />
          <section class="card answered">
            <Grid table={summary.table} labels={summary.table.labels} />
            {summary.tableNote && <p class="muted">{summary.tableNote}</p>}
          </section>
          <Happenings title="Steps that the rules forbade" list={summary.skipped} />
          <Happenings title="Notes and rulings" list={summary.remarks} />
          <Sources sources={summary.sources} />
          {!isWarhammer.value && (trial.value ? <Stepper /> : <StepThrough />)}
        </>
      )}
      <RunSettings />
    </section>
  );
}
