import { amount, metricRange, percent } from "../../../core/words/numbers.ts";
import { counted } from "../../../core/words/text.ts";
import {
  type Block,
  charts,
  fold,
  list,
  note,
  type Report,
  section,
  table,
  versionsText,
  worthKnowing,
} from "../../../report/blocks.ts";
import type { ChargeGap } from "./charges.ts";
import { armyFigures } from "./figures.ts";
import type { RatedRide, Rating } from "./rating.ts";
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

function chargeInWords({ gap, chance, approach }: ChargeGap): string {
  return `${approach}: the charge is made ${percent(chance)} of the time from ${gap}".`;
}

function rideBlocks(ride: RatedRide, rank: number, { reserveLimit }: Rating): Block[] {
  const { load, slots, capacity, plays, charge, chargeOnArrival, reservePoints } = ride;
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
  const wreck = { title: "", columns: ["Wreck", "In the open", "Surrounded"], labels: 1 };
  const facts = [
    `${load} takes ${slots} of ${counted(capacity, "slot")}.`,
    ...(charge
      ? [...new Set([charge.half, charge.mostly].map(chargeInWords))]
      : ['It has no room to get out within 3" and charge.']),
    ...(chargeOnArrival ? [`Straight from reserves, the charge is made ${percent(chargeOnArrival)} of the time.`] : []),
    `In reserves it would take ${amount(reservePoints)} of the ${amount(reserveLimit)} points allowed.`,
  ];
  return fold(`${rank + 1}. ${ride.name}`, [
    ...list(facts),
    ...table({ ...wreck, rows: rows.map(({ cells }) => cells), intervals: rows.map(({ intervals }) => intervals) }),
    ...note("To change anything, save this scenario as a file and run it, or open it in the app."),
    { kind: "code", text: ride.scenario },
  ]);
}

/** The whole table is too wide for a page, so the wrecks stand apart from the rest. */
function ranking(rating: Rating): Block[] {
  const whole = ridesTable(rating);
  const some = (kept: readonly number[], legend: string): Block[] => {
    const pick = (cells: readonly string[]): string[] => kept.map((column) => cells[column]);
    return table({ ...whole, columns: pick(whole.columns), rows: whole.rows.map(pick) }, legend);
  };
  return [...some([0, 2, 3, 4, 5, 6], WRECKS), ...some([0, 1, 7, 8, 9], GAPS)];
}

/** The reading says who is in each unit, but not which is "Boyz 2", or which leaders join half a squad. */
function whoIsAboard({ rides }: Rating): string[] {
  const isUnclear = (unit: string): boolean =>
    /^Half of | \d+$/.test(unit) || rides.some((ride) => ride.unit === `${unit} 2`);
  return [...new Set(rides.filter(({ unit }) => isUnclear(unit)).map(({ unit, load }) => `${unit}: ${load}`))];
}

/** With the `command` that reproduces it, the whole report. Without, the part that text has room for. */
export function armyReport(rating: Rating, command?: string): Report {
  const { rides, sources, versions } = rating;
  const inFull = (blocks: () => Block[]): Block[] => (command === undefined ? [] : blocks());
  const sourceTables = (): Block[] => sources.tables.flatMap((source) => fold(source.title, table(source)));
  return {
    title: rating.title,
    facts: factsOf(rating),
    usesData: true,
    blocks: [
      ...section(READING_TITLE, [...table(readingTable(rating)), ...list(readingNotes(rating))]),
      { kind: "verdict", headline: headlineOf(rating), findings: findingsOf(rating) },
      ...worthKnowing(caveatsOf(rating)),
      ...section("The odds", charts(armyFigures(rating))),
      ...section("The rides", ranking(rating)),
      ...section("Who is aboard", list(whoIsAboard(rating))),
      ...section(
        "Ride by ride",
        inFull(() => rides.flatMap((ride, rank) => rideBlocks(ride, rank, rating))),
      ),
      ...section("Who cannot ride", table(misfitsTable(rating))),
      ...section("Sources", inFull(sourceTables)),
      ...section(
        "Reproduce it",
        command ? [{ kind: "code", text: command, note: `Versions: ${versionsText(versions)}.` }] : [],
      ),
    ],
  };
}
