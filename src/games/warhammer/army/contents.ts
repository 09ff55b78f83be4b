import type { Table } from "../../../core/figure.ts";
import { amount, metricRange, metricValue } from "../../../core/words/numbers.ts";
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
import type { ChartChoices } from "../../../report/options.ts";
import { factsAbout, tablesAbout } from "./details.ts";
import { armyFigures } from "./figures.ts";
import { measureNamed } from "./measures.ts";
import type { RatedRide, Rating } from "./rating.ts";
import { READING_TITLE, readingNotes, readingTable } from "./reading.ts";
import { caveatsOf, factsOf, misfitsTable, planTable, ridesTable, threatsTable } from "./summary.ts";
import { headlineOf, planFindings, remarksOn, weighed } from "./verdict.ts";

/** One table would be too wide for a page. */
const TABLES = [
  ["gain", "wrecked", "atRisk", "saved", "kills"],
  ["charge", "charge80", "charge1CP", "guns", "inches"],
];

const WRECK_ROWS = [
  { id: "pointsLost", label: "Points lost", kind: "amount" },
  { id: "modelsLost", label: "Models lost", kind: "amount" },
  { id: "characterLost", label: "Character lost", kind: "yesNo" },
  { id: "engaged", label: "Ends engaged", kind: "yesNo" },
] as const;

function wreckTable({ plays }: RatedRide): Table {
  return {
    title: "",
    columns: ["If it is wrecked", "In the open", "Surrounded"],
    rows: WRECK_ROWS.map((row) => [row.label, ...plays.map(({ metrics }) => metricValue(row, metrics[row.id].mean))]),
    intervals: WRECK_ROWS.map((row) => plays.map(({ metrics }) => metricRange(row, metrics[row.id]))),
    labels: 1,
  };
}

function rideBlocks(ride: RatedRide, rank: number, { reserveLimit }: Rating): Block[] {
  const reserves = `In reserves it would take ${amount(ride.reservePoints)} of the ${amount(reserveLimit)} points allowed.`;
  return fold(`${rank + 1}. ${ride.name}`, [
    ...list([...factsAbout(ride), reserves]),
    ...[...tablesAbout(ride), wreckTable(ride)].flatMap((each) => table(each)),
    ...fold("Its scenario", [
      ...note("To change anything, save this as a file and run it, or open it in the app."),
      { kind: "code", text: ride.scenario },
    ]),
  ]);
}

function ranking({ rides }: Rating): Block[] {
  const legendOf = (ids: readonly string[]): string =>
    ids
      .map(measureNamed)
      .map(({ label, meaning }) => `${label}: ${meaning}`)
      .join(" ");
  return TABLES.flatMap((ids) => table(ridesTable(rides, ids), legendOf(ids)));
}

/** The reading says who is in each unit, but not which is "Boyz 2", or which leaders join half a squad. */
function whoIsAboard({ rides }: Rating): string[] {
  const isUnclear = (unit: string): boolean =>
    /^(Other half|Half) of | \d+$/.test(unit) || rides.some((ride) => ride.unit === `${unit} 2`);
  return [...new Set(rides.filter(({ unit }) => isUnclear(unit)).map(({ unit, load }) => `${unit}: ${load}`))].sort();
}

/** With the `command` that reproduces it, the whole report. Without, the part that text has room for. */
export function armyReport(rating: Rating, command?: string, choices: ChartChoices = {}): Report {
  const { rides, sources, versions, nextPlan, against } = rating;
  const inFull = (blocks: () => Block[]): Block[] => (command === undefined ? [] : blocks());
  const sourceTables = (): Block[] => sources.tables.flatMap((source) => fold(source.title, table(source)));
  return {
    title: rating.title,
    facts: factsOf(rating),
    usesData: true,
    blocks: [
      { kind: "verdict", headline: headlineOf(rating), findings: planFindings(rating) },
      ...section("What was weighed", list(weighed(rating))),
      ...section(
        "The next best plan",
        inFull(() => (nextPlan ? table(planTable(nextPlan)) : [])),
      ),
      ...section(READING_TITLE, [...table(readingTable(rating)), ...list(readingNotes(rating))]),
      ...worthKnowing([...remarksOn(rating), ...caveatsOf(rating)]),
      ...section(
        "The odds",
        inFull(() => charts(armyFigures(rating, choices))),
      ),
      ...section("The rides", ranking(rating)),
      ...section("What threatens each ride most", against ? table(threatsTable(rating)) : []),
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
