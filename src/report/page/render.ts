import type { Block, GroupBlock, Item, VerdictBlock } from "../blocks.ts";
import { figureHtml } from "./figure.ts";
import { type Content, type Html, html } from "./html.ts";
import { aside, copyable, tableHtml } from "./parts.ts";

function verdictHtml({ headline, sentence, findings }: VerdictBlock): Html {
  const rows = findings.map(({ topic, text }) => html`<dt>${topic}</dt><dd>${text}</dd>`);
  return html`<div class="card verdict"><p class="eyebrow">Verdict</p><h2>${headline}</h2>
${sentence && copyable(html`<blockquote>${sentence}</blockquote>`)}
${rows.length > 0 && html`<dl class="findings">${rows}</dl>`}</div>`;
}

function itemHtml({ text, note }: Item): Html {
  return html`<li>${text}${aside(note)}</li>`;
}

/** Directly in a section, these need a card of their own. */
const BARE: readonly Block["kind"][] = ["table", "list", "code", "log"];

function groupHtml({ look, title, blocks }: GroupBlock): Html {
  const content = blocks.map((block) =>
    look === "section" && BARE.includes(block.kind)
      ? html`<div class="card">${blockHtml(block)}</div>`
      : blockHtml(block),
  );
  switch (look) {
    case "section":
      return html`<section><h2>${title}</h2>${content}</section>`;
    case "part":
      return html`<div class="part">${title && html`<h4>${title}</h4>`}${content}</div>`;
    case "columns":
      return html`<div class="columns">${content}</div>`;
    default:
      return html`<details${look === "openFold" && html` open`}><summary>${title}</summary>${content}</details>`;
  }
}

export function blockHtml(block: Block): Content {
  switch (block.kind) {
    case "verdict":
      return verdictHtml(block);
    case "group":
      return groupHtml(block);
    case "charts":
      return block.figures.map(figureHtml);
    case "table":
      return [tableHtml(block.table), aside(block.note)];
    case "list":
      return [html`<ul class="remarks">${block.items.map(itemHtml)}</ul>`, aside(block.note)];
    case "note":
      return aside(block.text);
    case "code": {
      const lines = block.text.split("\n").map((line, i) => (i > 0 ? html`\n${line}` : line));
      return [copyable(html`<pre>${lines}</pre>`), aside(block.note)];
    }
    case "log": {
      const steps = block.steps.map(
        ({ title, lines }) => html`<li><b>${title}</b>${lines.map((line) => html`<p>${line}</p>`)}</li>`,
      );
      return html`<ol class="log">${steps}</ol>`;
    }
    case "link":
      return html`<a class="card entry" href="${block.path}"><h2>${block.title}</h2><p>${block.text}</p>${aside(block.note)}</a>`;
  }
}
