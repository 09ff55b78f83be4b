import { Copy } from "lucide-preact";
import type { VNode } from "preact";
import type { Table } from "../../core/figure.ts";
import type { Block, GroupBlock, VerdictBlock } from "../../report/blocks.ts";
import { Button } from "./button.tsx";
import { copy } from "./files.ts";

interface About {
  /** The edition, the trials and the seed, which go with a verdict wherever it is pasted. */
  readonly facts: readonly string[];
  /** Only then may a verdict be copied. */
  readonly isFinal: boolean;
}

function Verdict({ block: { headline, sentence, findings }, facts, isFinal }: { block: VerdictBlock } & About): VNode {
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
        <Button look="icon" label="Copy the verdict" icon={Copy} disabled={!isFinal} onClick={share} />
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

function Group({ block: { look, title, blocks }, ...about }: { block: GroupBlock } & About): VNode {
  const content = <Blocks blocks={blocks} {...about} />;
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
function One({ block, ...about }: { block: Block } & About): VNode | null {
  switch (block.kind) {
    case "verdict":
      return <Verdict block={block} {...about} />;
    case "group":
      return <Group block={block} {...about} />;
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

export function Blocks({ blocks, ...about }: { blocks: readonly Block[] } & About): VNode {
  return (
    <>
      {blocks.map((block, index) => (
        <One key={block.kind === "group" ? block.title : index} block={block} {...about} />
      ))}
    </>
  );
}
