import { counted, listed } from "../../../core/words/text.ts";
import { DATA_CREDIT } from "../../../report/credits.ts";
import { quoted } from "../../../scenario/names.ts";
import { type Card, cardOf, lineOf, type RuleLine } from "./card.ts";
import { type Datasheet, pointsOf } from "./datasheet.ts";
import { type Detachment, rulesOfDetachment } from "./rules/detachments.ts";
import type { Matches } from "./search.ts";
import { startingUpdates } from "./starting-entry.ts";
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

function ruleLine({ name, kind, status, words, isWargear }: RuleLine): string {
  return `${name} (${isWargear ? "wargear" : kind}, ${status}): ${words}`;
}

function detachmentLines(detachment: Detachment): string[] {
  const { name, faction, caveat } = detachment;
  const lines = rulesOfDetachment(detachment).map((rule) => `  ${ruleLine(rule)}`);
  return [`${name} (${faction.name}, detachment)`, ...(caveat ? [`  Note: ${caveat}.`] : []), ...lines];
}

/** Those of exactly that name are shown in full, and so are a few matches. */
function inFull<Item extends { readonly name: string }>(query: string, all: readonly Item[]): Item[] {
  const exact = all.filter(({ name }) => sameStems(name, query));
  return (exact.length > 0 ? exact : all.length <= MOST_CARDS ? all : []).slice(0, MOST_CARDS);
}

/** What `find --json` prints. Its `updates` has the matches that would be shown in full. */
export function matchesJson(query: string, { datasheets, detachments, rules, ...others }: Matches): object {
  return {
    datasheets: datasheets.map(cardOf),
    detachments: detachments.map((each) => ({
      name: each.name,
      faction: each.faction.name,
      rules: rulesOfDetachment(each).map(lineOf),
    })),
    rules: rules.map(({ rule, of }) => ({ ...lineOf(rule), of })),
    ...others,
    updates: startingUpdates(inFull(query, datasheets), inFull(query, detachments)),
  };
}

function cardLines({
  rules,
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
    ...(rules.length > 0 ? ["  Rules:"] : []),
    ...rules.map((rule) => `    ${ruleLine(rule)}`),
    ...(weapons.length > 0 ? ["  Weapons:"] : []),
    ...weapons.map(({ name, numbers }) => `    ${name}: ${numbers}`),
  ];
}

/** Matches that are not shown in full get a line each. */
export function matchesText(
  query: string,
  { datasheets, detachments, rules, layouts, weapons, suggestion }: Matches,
): string {
  const [full, shown] = [inFull(query, datasheets), inFull(query, detachments)];
  const titled = (title: string, lines: readonly string[]): string[] =>
    lines.length > 0 ? [[title, ...lines.map((line) => `  ${line}`)].join("\n")] : [];
  const blocks = [
    ...full.map((sheet) => [summaryOf(sheet), ...cardLines(cardOf(sheet))].join("\n")),
    ...titled(
      full.length > 0 ? "Other datasheets" : "Datasheets",
      datasheets.filter((sheet) => !full.includes(sheet)).map(summaryOf),
    ),
    ...shown.map((each) => detachmentLines(each).join("\n")),
    ...titled(
      "Detachments",
      detachments.flatMap((each) => (shown.includes(each) ? [] : `${each.name} (${each.faction.name})`)),
    ),
    ...titled(
      "Rules",
      rules.map(({ rule, of }) => `${ruleLine(rule)} Of ${listed(of, 4)}.`),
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
