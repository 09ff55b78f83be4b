import { amount, metricRange, percent } from "../../../core/words/numbers.ts";
import { counted } from "../../../core/words/text.ts";
import { aside, copyable, folded, section, tableHtml, worthKnowing } from "../../../report/page/blocks.ts";
import { figureHtml } from "../../../report/page/figure.ts";
import { type Content, type Html, html } from "../../../report/page/html.ts";
import type { Page } from "../../../report/page/shell.ts";
import { armyFigures } from "./figures.ts";
import type { ChargeGap, RatedRide, Rating } from "./rating.ts";
import { READING_TITLE, readingNotes, readingTable } from "./reading.ts";
import { caveatsOf, factsOf, misfitsTable, ridesTable } from "./summary.ts";
import { findingsOf, headlineOf } from "./verdict.ts";

const WRECKS = [
  "Rides are ranked by the share of their points that a wreck in the open kills.",
  "Surrounded is the same wreck inside a closed ring of 32 mm bases, just outside engagement range. In this edition a ring seldom kills more models, but it leaves them engaged.",
].join(" ");

const GAPS = [
  "A charge gap runs from the hull to the enemy across open ground. It is the longest, in whole inches, from which the charge is made at least that often.",
  "Enhancements, detachment rules and Stratagems are not applied.",
].join(" ");

function list(items: readonly string[]): Content {
  return items.length > 0 && html`<ul class="remarks">${items.map((item) => html`<li>${item}</li>`)}</ul>`;
}

function chargeInWords({ gap, chance, approach }: ChargeGap): string {
  return `${approach}: the charge is made ${percent(chance)} of the time from ${gap}".`;
}

function rideHtml(ride: RatedRide, rank: number, { reserveLimit }: Rating): Html {
  const { load, slots, capacity, plays, charge, chargeOnArrival, chargeDice, reservePoints } = ride;
  const rowOf = (
    label: string,
    metric: string,
    kind: "amount" | "yesNo",
  ): { cells: string[]; intervals: string[] } => ({
    cells: [
      label,
      ...plays.map(({ metrics }) =>
        kind === "yesNo" ? percent(metrics[metric].mean, 1) : amount(metrics[metric].mean),
      ),
    ],
    intervals: plays.map(({ metrics }) => metricRange({ kind }, metrics[metric])),
  });
  const rows = [
    rowOf("Points lost", "pointsLost", "amount"),
    rowOf("Models lost", "modelsLost", "amount"),
    rowOf("Character lost", "characterLost", "yesNo"),
    rowOf("Ends engaged", "engaged", "yesNo"),
  ];
  const table = { title: "", columns: ["Wreck", "In the open", "Surrounded"], labels: 1 };
  const facts = [
    `${load} takes ${slots} of ${counted(capacity, "slot")}.`,
    ...(charge
      ? [...new Set([charge.half, charge.mostly].map(chargeInWords))]
      : ['It has no room to get out within 3" and charge.']),
    ...(chargeOnArrival ? [`Straight from reserves, the charge is made ${percent(chargeOnArrival)} of the time.`] : []),
    ...(chargeDice.reroll ? ["Those odds include the unit's own re-roll."] : []),
    ...(chargeDice.bonus ? [`Those odds include the unit's own +${chargeDice.bonus}.`] : []),
    `In reserves it would take ${amount(reservePoints)} of the ${amount(reserveLimit)} points allowed.`,
  ];
  return folded(`${rank + 1}. ${ride.name}`, [
    list(facts),
    tableHtml({ ...table, rows: rows.map(({ cells }) => cells), intervals: rows.map(({ intervals }) => intervals) }),
    aside("To change anything, save this scenario as a file and run it, or open it in the app."),
    copyable(html`<pre>${ride.scenario.split("\n").map((line) => html`${line}\n`)}</pre>`),
  ]);
}

/** The whole table is too wide for a page, so the wrecks stand apart from the rest. */
function rankingHtml(rating: Rating): Html {
  const table = ridesTable(rating);
  const part = (kept: readonly number[]): Html => {
    const pick = (cells: readonly string[]): string[] => kept.map((column) => cells[column]);
    return tableHtml({ ...table, columns: pick(table.columns), rows: table.rows.map(pick) });
  };
  return html`<div class="card">${part([0, 2, 3, 4, 5, 6])}${aside(WRECKS)}</div>
<div class="card">${part([0, 1, 7, 8, 9])}${aside(GAPS)}</div>`;
}

export function armyPage(rating: Rating, command: string): Page {
  const { rides, refused, sources, versions } = rating;
  const findings = findingsOf(rating).map(({ topic, text }) => html`<dt>${topic}</dt><dd>${text}</dd>`);

  const tables = sources.tables.map((table) => folded(table.title, tableHtml(table)));
  const versionList = Object.entries(versions).map((pair) => pair.join(" "));
  return {
    title: rating.title,
    facts: factsOf(rating),
    usesData: true,
    body: [
      section(
        READING_TITLE,
        html`<div class="card">${tableHtml(readingTable(rating))}${list(readingNotes(rating))}</div>`,
      ),
      html`<div class="card verdict"><p class="eyebrow">Verdict</p><h2>${headlineOf(rating)}</h2>
${findings.length > 0 && html`<dl class="findings">${findings}</dl>`}</div>`,
      worthKnowing(caveatsOf(rating)),
      section("The odds", armyFigures(rating).map(figureHtml)),
      section("The rides", rides.length > 0 && rankingHtml(rating)),
      section(
        "Ride by ride",
        rides.map((ride, rank) => rideHtml(ride, rank, rating)),
      ),
      section(
        "Who cannot ride",
        refused.length > 0 && html`<div class="card">${tableHtml(misfitsTable(rating))}</div>`,
      ),
      section("Sources", tables),
      section(
        "Reproduce it",
        html`<div class="card">${copyable(html`<pre>${command}</pre>`)}${aside(`Versions: ${versionList.join(", ")}.`)}</div>`,
      ),
    ],
  };
}
