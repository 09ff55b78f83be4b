import type { Estimate } from "../../core/statistics/result.ts";
import { amount, exact, metricRange, percent } from "../../core/words/numbers.ts";
import { capitalised, counted } from "../../core/words/text.ts";
import { editions } from "../../games/warhammer/editions.ts";
import {
  type Block,
  charts,
  fold,
  list,
  type Report,
  section,
  table,
  versionsText,
  worthKnowing,
} from "../../report/blocks.ts";
import { diceOf, figuresOf } from "./figures.ts";
import type { Maps } from "./maps.ts";
import { MAPS, type MapName } from "./names.ts";
import type { ChargeMap, Danger, DangerMap, MapResult, Plight, WayOut, WrapMap } from "./result.ts";
import { spotInWords, wrapInWords } from "./verdict.ts";

const WAYS_OUT: Readonly<Record<WayOut, string>> = { free: "Yes", combat: "Combat only", none: "No" };

const amountRange = (estimate: Estimate): string => metricRange({ kind: "amount" }, estimate);
const shareRange = (estimate: Estimate): string => metricRange({ kind: "yesNo" }, estimate);

function dangerTable({ staying, safest, worst, cells, trials, verdictTrials }: DangerMap): Block[] {
  const spots = Object.entries<Danger>({ Safest: safest, "Staying put": staying, Worst: worst });
  return table(
    {
      title: "",
      columns: ["Spot", "At", "Facing", "Points lost", "Transport destroyed"],
      labels: 3,
      rows: spots.map(([name, spot]) => [
        name,
        spotInWords(spot),
        `${exact(spot.facing)}°`,
        amount(spot.cost.mean),
        percent(spot.transportDestroyed.mean, 1),
      ]),
      intervals: spots.map(([, { cost, transportDestroyed }]) => [amountRange(cost), shareRange(transportDestroyed)]),
    },
    `The map has ${counted(cells.length, "spot")} of ${counted(trials, "trial")} each, and these have ${counted(verdictTrials, "trial")}.`,
  );
}

function chargeTable({ enemies }: ChargeMap): Block[] {
  const rows = enemies
    .filter(({ chance }) => chance > 0)
    .sort((a, b) => b.chance - a.chance)
    .map(({ name, way = "", chance }) => [name, way, percent(chance, 1)]);
  return table({ title: "", columns: ["Enemy", "Best way", "Charge made"], labels: 2, rows });
}

function wrapTable({ wraps, unwrapped, trials }: WrapMap): Block[] {
  const plights: [string, Plight][] = [
    ...wraps.map((wrap): [string, Plight] => [capitalised(wrapInWords(wrap)), wrap]),
    ["Unwrapped", unwrapped],
  ];
  return table(
    {
      title: "",
      columns: ["Wrap", "Can get out", "Points lost", "Models lost", "With no room", "Left engaged"],
      labels: 2,
      rows: plights.map(([name, { wayOut, pointsLost, modelsLost, noRoom, engaged }]) => [
        name,
        WAYS_OUT[wayOut],
        ...[pointsLost.mean, modelsLost.mean, noRoom].map(amount),
        percent(engaged.mean, 1),
      ]),
      intervals: plights.map(([, { pointsLost, modelsLost, engaged }]) => [
        amountRange(pointsLost),
        amountRange(modelsLost),
        "",
        shareRange(engaged),
      ]),
    },
    `The losses are the passengers' in a wreck, over ${counted(trials, "trial")}.`,
  );
}

function tableOf({ danger, charge, wrap }: MapResult, name: MapName): Block[] {
  if (name === "danger") return danger ? dangerTable(danger) : [];
  if (name === "charge") return charge ? chargeTable(charge) : [];
  return wrap ? wrapTable(wrap) : [];
}

/** With the `command` that reproduces it, the whole report. Without, the part that text has room for. */
export function mapReport(maps: Maps, command?: string): Report {
  const { subject, result } = maps;
  const { sources } = subject;
  const painted = MAPS.flatMap((name) => {
    const map = result[name];
    if (!map) return [];
    const verdict: Block = { kind: "verdict", headline: map.headline, sentence: map.sentence, findings: [] };
    return section(capitalised(name), [
      verdict,
      ...charts(command ? figuresOf(maps, name) : []),
      ...tableOf(result, name),
    ]);
  });
  const inFull = (): Block[] => [
    ...section(
      "Sources",
      (sources?.tables ?? []).flatMap((source) => fold(source.title, table(source))),
    ),
    ...section("Reproduce it", [
      { kind: "code", text: command ?? "", note: `Versions: ${versionsText(result.versions)}.` },
    ]),
  ];
  const isSampled = result.danger ?? result.wrap;
  return {
    title: result.title,
    facts: [editions[subject.rules].title, ...(isSampled ? [`seed ${result.seed}`] : diceOf(result, "charge"))],
    usesData: sources !== undefined,
    blocks: [
      ...painted,
      ...section("Not painted", list(result.unpainted.map(({ map, reason }) => `${capitalised(map)}: ${reason}`))),
      ...worthKnowing(sources?.notes ?? []),
      ...(command ? inFull() : []),
    ],
  };
}
