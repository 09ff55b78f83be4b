import type { InputTable } from "../../core/game.ts";
import { listed, shortened } from "../../core/words/text.ts";
import { featuredWords } from "../figures/maps.ts";
import { type Happening, notesOf, rulingsOf, skippedSteps } from "../remarks.ts";
import { featuredPoint } from "../run.ts";
import { type Study, whyItStopped } from "../study.ts";
import { aside, copyable, folded, section, tableHtml } from "./blocks.ts";
import { type Content, type Html, html } from "./html.ts";

const MOST_REMARKS = 60;

function titledTable(table: InputTable, title: string = table.title): Content {
  return table.rows.length > 0 && html`<h4>${title}</h4>${tableHtml(table)}`;
}

/** The first play's tables, then each table that other plays change, once. */
function inputs(study: Study): Content {
  const { plays } = study.scenario.points[featuredPoint(study.result)];
  const tables = new Map<string, { table: InputTable; names: string[] }>();
  for (const { name, play } of plays) {
    for (const table of study.game.inputs(play)) {
      const entry = tables.get(JSON.stringify(table)) ?? { table, names: [] };
      tables.set(JSON.stringify(table), { table, names: [...entry.names, shortened(name)] });
    }
  }
  const all = [...tables.values()];
  const shared = all.filter(({ names }) => names.length === plays.length).map(({ table }) => titledTable(table));
  const own = all
    .filter(({ names }) => names.length < plays.length)
    .map(({ table, names }) => titledTable(table, `${table.title}, in ${listed(names, 6)}`));
  return section(
    "Inputs",
    aside(featuredWords(study)),
    shared.some(Boolean) && folded("Every number that was used", shared, true),
    own.some(Boolean) && folded("What differs from play to play", own, own.length <= 6),
  );
}

function happenings(title: string, remarks: readonly Happening[]): Content {
  const items = remarks.slice(0, MOST_REMARKS).map(({ text, where }) => html`<li>${text}${aside(where)}</li>`);
  const rest = remarks.length > MOST_REMARKS && `And ${remarks.length - MOST_REMARKS} more, which are in result.json.`;
  return section(
    title,
    items.length > 0 && html`<div class="card"><ul class="remarks">${items}</ul>${aside(rest)}</div>`,
  );
}

function sources({ scenario: { sources } }: Study): Content {
  if (!sources) return undefined;
  const versions = Object.entries(sources.versions).map(([name, version]) => `${name} ${version}`);
  const tables = sources.tables.map((table) => titledTable(table));
  return section(
    "Sources",
    aside(`Data version: ${versions.join(", ")}.`),
    tables.some(Boolean) && folded("What the file did not give", tables, true),
  );
}

function reproduction({ result }: Study, command: string): Html {
  const versions = Object.entries(result.versions).map(([name, version]) => `${name} ${version}`);
  const promise = `The same file, seed and trial count give the same numbers with any number of workers. Versions: ${versions.join(", ")}.`;
  return html`<div class="card">${copyable(html`<pre>${command}</pre>`)}${aside(whyItStopped(result))}${aside(promise)}</div>`;
}

/** How the report ends: what went in, what was decided on the way, and how to get it again. */
export function smallPrint(study: Study, command: string): Content {
  return [
    happenings("Skipped steps", skippedSteps(study)),
    inputs(study),
    sources(study),
    happenings("Rulings that mattered", rulingsOf(study)),
    happenings("Notes", notesOf(study)),
    section("Reproduce it", reproduction(study, command)),
  ];
}
