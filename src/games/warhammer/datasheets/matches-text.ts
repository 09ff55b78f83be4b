import { counted, listed } from "../../../core/words/text.ts";
import { DATA_CREDIT } from "../../../report/credits.ts";
import { quoted } from "../../../scenario/names.ts";
import { type Card, cardOf } from "./card.ts";
import { type Datasheet, pointsOf } from "./datasheet.ts";
import type { Matches } from "./search.ts";
import { CORRECTED_TO, DATA_VERSION } from "./version.ts";
import { sameStems } from "./words.ts";

const MOST_CARDS = 5;

function summaryOf(sheet: Datasheet): string {
  const { name, faction, least, most, combatPatrol } = sheet;
  const points = pointsOf(sheet, least);
  const facts = [
    faction.name,
    least === most ? counted(most, "model") : `${least} to ${most} models`,
    points && `${least === most ? "" : "from "}${counted(points, "point")}`,
    combatPatrol && "Combat Patrol",
    sheet.dropped && "dropped from the game",
  ];
  return `${name} (${facts.filter(Boolean).join(", ")})`;
}

function cardLines({
  caveats,
  models,
  capacity,
  abilities,
  leaders,
  leads,
  ridesIn,
  keywords,
  weapons,
}: Card): string[] {
  const facts = {
    Carries: capacity,
    Abilities: abilities.join("; "),
    "Led by": leaders.join(", "),
    Leads: leads.join(", "),
    "Rides in": ridesIn.join(", "),
    Keywords: keywords.join(", "),
  };
  return [
    ...caveats.map((caveat) => `  ${caveat}`),
    ...models.map(({ name, numbers }) => `  ${name}: ${numbers}`),
    ...Object.entries(facts).flatMap(([label, text]) => (text ? [`  ${label}: ${text}`] : [])),
    ...(weapons.length > 0 ? ["  Weapons:"] : []),
    ...weapons.map(({ name, numbers }) => `    ${name}: ${numbers}`),
  ];
}

/** Datasheets of exactly that name are shown in full, and so are a few matches. The rest get a line each. */
export function matchesText(query: string, { datasheets, layouts, weapons, suggestion }: Matches): string {
  const exact = datasheets.filter(({ name }) => sameStems(name, query));
  const full = (exact.length > 0 ? exact : datasheets.length <= MOST_CARDS ? datasheets : []).slice(0, MOST_CARDS);
  const titled = (title: string, lines: readonly string[]): string[] =>
    lines.length > 0 ? [[title, ...lines.map((line) => `  ${line}`)].join("\n")] : [];
  const blocks = [
    ...full.map((sheet) => [summaryOf(sheet), ...cardLines(cardOf(sheet))].join("\n")),
    ...titled(
      full.length > 0 ? "Other datasheets" : "Datasheets",
      datasheets.filter((sheet) => !full.includes(sheet)).map(summaryOf),
    ),
    ...titled(
      "Layouts",
      layouts.map(({ id, name, deployment }) => `${id} (${name}, ${deployment})`),
    ),
    ...titled(
      "Weapons",
      weapons.map(({ name, units }) => `${name}, on ${listed(units, 4)}`),
    ),
  ];
  if (blocks.length === 0)
    return `Nothing matches ${quoted(query)}.${suggestion ? ` Did you mean ${quoted(suggestion)}?` : ""}`;
  return [...blocks, `${DATA_CREDIT.text} ${DATA_VERSION} (${DATA_CREDIT.url}), corrected to ${CORRECTED_TO}`].join(
    "\n\n",
  );
}
