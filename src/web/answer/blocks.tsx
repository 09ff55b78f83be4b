import { Copy } from "lucide-preact";
import type { VNode } from "preact";
import type { Table } from "../../core/figure.ts";
import type { Block, GroupBlock, VerdictBlock } from "../../report/blocks.ts";
import { freshness } from "../analysis/client.ts";
import { Button } from "../controls/button.tsx";
import { copy } from "../controls/files.ts";

interface Facts {
  /** The edition, the trials and the seed, which go with a verdict wherever it is pasted. */
  readonly facts: readonly string[];
}

function Verdict({ block: { headline, sentence, findings }, facts }: { block: VerdictBlock } & Facts): VNode {
  const text = [`${headline}.`, sentence].filter(Boolean).join(" ");
  const share = (): Promise<void> =>
    copy(`${text} (${facts.join(", ")})`, "Verdict copied.", "Select the text instead.");
  return (
    <section class="card verdict answered" aria-label="Verdict">
      <h2>{headline}</h2>
      {sentence && <p class="sentence">{sentence}</p>}
      <dl>
        {findings.map(({ topic, text }, index) => (
          <div key={index}>
            <dt>{topic}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
      <div class="row">
        <p class="muted">{facts.join(" · ")}</p>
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

function Grid({ table: { title, columns, rows, labels } }: { table: Table }): VNode {
  const align = (column: number): string | undefined => (column < labels ? undefined : "number");
  return (
    <div class="scrolls">
      <table aria-label={title}>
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

function Note({ text }: { text?: string }): VNode | null {
  return text ? <p class="muted">{text}</p> : null;
}

function Group({ block: { look, title, blocks }, facts }: { block: GroupBlock } & Facts): VNode {
  const content = <Blocks blocks={blocks} facts={facts} />;
  if (look === "fold" || look === "openFold") {
    return (
      <details class="more" open={look === "openFold" || undefined}>
        <summary>{title}</summary>
        {content}
      </details>
    );
  }
  return (
    <section class={look === "section" ? "card answered" : undefined}>
      {title && (look === "section" ? <h3>{title}</h3> : <h4>{title}</h4>)}
      {content}
    </section>
  );
}

/** The app draws its own charts and trials, and has no command line or other report to point to. */
function One({ block, facts }: { block: Block } & Facts): VNode | null {
  switch (block.kind) {
    case "verdict":
      return <Verdict block={block} facts={facts} />;
    case "group":
      return <Group block={block} facts={facts} />;
    case "table":
      return (
        <>
          <Grid table={block.table} />
          <Note text={block.note} />
        </>
      );
    case "list":
      return (
        <>
          {block.items.map(({ text, note }, index) => (
            <p key={index} class="remark">
              {text} <small>{note}</small>
            </p>
          ))}
          <Note text={block.note} />
        </>
      );
    case "note":
      return <Note text={block.text} />;
    default:
      return null;
  }
}

export function Blocks({ blocks, facts }: { blocks: readonly Block[] } & Facts): VNode {
  return (
    <>
      {blocks.map((block, index) => (
        <One key={block.kind === "group" ? block.title : index} block={block} facts={facts} />
      ))}
    </>
  );
}
