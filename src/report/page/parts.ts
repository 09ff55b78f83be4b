import type { Table } from "../../core/figure.ts";
import { type Content, type Html, html } from "./html.ts";

/** More columns than this do not fit across a phone. */
const MOST_ACROSS = 4;
/** More columns of words than this do not fit across a desktop either. */
const MOST_WORDS_ACROSS = 7;

export function aside(text: Content): Content {
  return text ? html`<p class="aside">${text}</p>` : undefined;
}

/** Where a table would not fit, each of its rows becomes a block of labelled values. */
export function tableHtml({ columns, rows, labels, intervals }: Table): Html {
  const kindOf = (column: number): string => (column < labels ? "word" : "number");
  const rowHtml = (row: readonly string[], index: number): Html => {
    const cells = row.map((cell, i) => {
      const interval = intervals?.[index][i - labels];
      return html`<td class="${kindOf(i)}" data-label="${columns[i]}">${cell}${interval && html`<small>${interval}</small>`}</td>`;
    });
    return html`<tr>${cells}</tr>`;
  };
  const isWide = columns.length > MOST_ACROSS || (labels > 2 && rows.some((row) => row.join("").length > 50));
  return html`<div class="table${labels > MOST_WORDS_ACROSS ? " stacked" : isWide && " wide"}"><table>
<thead><tr>${columns.map((column, i) => html`<th scope="col" class="${kindOf(i)}">${column}</th>`)}</tr></thead>
<tbody>${rows.map(rowHtml)}</tbody></table></div>`;
}

/** Text with a button that copies it, where scripts run. */
export function copyable(text: Html): Html {
  return html`<div class="copyable">${text}<button type="button" hidden>Copy</button></div>`;
}
