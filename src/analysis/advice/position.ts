import { listed } from "../../core/words/text.ts";
import { games } from "../../games/index.ts";
import { warhammer } from "../../games/warhammer/game.ts";
import { unitsOf } from "../../games/warhammer/models.ts";
import type { WarhammerPlay } from "../../games/warhammer/play.ts";
import type { List, Setup, UnitSetup } from "../../games/warhammer/setup.ts";
import { type Document, entriesOf, listOf, mappingOf } from "../../scenario/document.ts";
import { fold } from "../../scenario/names.ts";
import { openScenario, reading } from "../../scenario/opening.ts";
import { parseText } from "../../scenario/parse.ts";
import { resolveScenario } from "../../scenario/read.ts";
import { refuse } from "../../scenario/refusal.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { GOALS, type Goal } from "./goals.ts";

/** Well above a 2,000-point army. */
const MOST_UNITS_A_SIDE = 40;
const MOST_MODELS_A_SIDE = 250;

/** A play as a scenario file has it. */
export interface WrittenPlay {
  readonly name: string;
  readonly with?: unknown;
  readonly steps: readonly unknown[];
}

/** A scenario's set-up, to which any plays can be put. */
export interface Position {
  readonly file: string;
  readonly document: Document;
  /** With no steps. */
  readonly start: WarhammerPlay;
  /** Those that the file gives. */
  readonly plays: readonly WrittenPlay[];
  /** Whether its edition has shooting, fighting and an enemy's turn. */
  readonly hasCombat: boolean;
}

/** The same document with some keys given new values. The rest keep their lines, for messages. */
function changed(document: Document, changes: Document): Document {
  const kept = entriesOf(document).filter(({ key }) => !Object.hasOwn(changes, key));
  return mappingOf([...kept, ...entriesOf(changes)]);
}

export function withPlays({ document }: Pick<Position, "document">, plays: readonly WrittenPlay[]): Document {
  return changed(document, { plays });
}

export function scenarioWith(
  position: Pick<Position, "document" | "file">,
  plays: readonly WrittenPlay[],
): Promise<Scenario> {
  return resolveScenario(games, withPlays(position, plays), position.file);
}

async function startOf(document: Document, file: string): Promise<WarhammerPlay> {
  const { points } = await scenarioWith({ document, file }, [{ name: "Start", steps: ["nextTurn"] }]);
  return { ...(points[0].plays[0].play as WarhammerPlay), steps: [] };
}

/** Steps pick units by name, so the second Intercessor Squad becomes "Intercessor Squad 2". */
function withUniqueNames(document: Document, setup: Setup): Document {
  const taken = new Set([...setup.transports, ...setup.passengers, ...setup.objectives].map(({ name }) => fold(name)));
  const renamed = (list: "enemies" | "friends"): unknown[] =>
    listOf(
      entriesOf([document[list] ?? []].flat()).map(({ value }, i) => {
        const { name } = setup[list][i];
        let unique = name;
        for (let copy = 2; taken.has(fold(unique)); copy++) unique = `${name} ${copy}`;
        taken.add(fold(unique));
        return { value: unique === name ? value : changed(value as Document, { name: unique }) };
      }),
    );
  const lists = (["enemies", "friends"] as const).filter((list) => setup[list].length > 0);
  return changed(document, Object.fromEntries(lists.map((list) => [list, renamed(list)])));
}

export function checkSize(setup: Setup): void {
  for (const lists of [["transports", "passengers", "friends"], ["enemies"]] as List[][]) {
    const units = unitsOf(setup, lists).filter(({ unit }) => !unit.isObstacle);
    const models = units.flatMap(({ unit }) => unit.models).reduce((sum, { count }) => sum + count, 0);
    if (units.length <= MOST_UNITS_A_SIDE && models <= MOST_MODELS_A_SIDE) continue;
    const limit = `${MOST_UNITS_A_SIDE} units and ${MOST_MODELS_A_SIDE} models a side`;
    refuse([units[0].list], `That side has ${units.length} units of ${models} models. The limit is ${limit}.`);
  }
}

export function isArmed({ models, isObstacle }: UnitSetup): boolean {
  return !isObstacle && models.some(({ weapons = [] }) => weapons.length > 0);
}

/** Why a position cannot be judged by a goal; nothing if it can. */
function whyNot(goal: Goal, { start: { rules, setup }, hasCombat }: Position): string | undefined {
  const isPriced = ({ models, isObstacle }: UnitSetup): boolean =>
    !isObstacle && models.some(({ points }) => points > 0);
  const yours = [...setup.transports, ...setup.passengers];
  if (goal === "charge") {
    if (setup.passengers.length === 0) return "there are no passengers to charge with";
    return setup.enemies.length > 0 ? undefined : "there is no enemy to charge";
  }
  if (goal === "objective") return setup.objectives.length > 0 ? undefined : "there are no objectives";
  if (!hasCombat) return `the enemy's turn is played only under 11e and 11e-launch, and the rules here are ${rules}`;
  if (goal === "survive") {
    if (!setup.enemies.some(isArmed)) return 'no enemy has "toughness" and "weapons"';
    return yours.some(isPriced) ? undefined : 'none of your units has "points"';
  }
  if (!setup.enemies.some(isPriced)) return 'no enemy has "toughness" and "points"';
  return [...yours, ...setup.enemies].some(isArmed) ? undefined : 'nobody has "weapons"';
}

function checkGoal(goal: Goal, position: Position): void {
  const reason = whyNot(goal, position);
  if (!reason) return;
  const others = GOALS.filter((other) => !whyNot(other, position)).map((other) => `--goal ${other}`);
  const instead = others.length > 0 ? `It can be judged by ${listed(others)}.` : "Nor can it by any other goal.";
  refuse([], `This position cannot be judged by ${goal}, because ${reason}. ${instead}`);
}

/** Reads a scenario as a position that can be judged by a goal. Throws `BadInput`. */
export async function readPosition(text: string, file: string, goal: Goal): Promise<Position> {
  const opened = openScenario(text, file, games);
  reading(file, opened.document, () => {
    if (opened.game !== warhammer) refuse(["rules"], "Advice is given only for Warhammer 40,000.");
    if (opened.document.sweep) refuse(["sweep"], 'Advice is about one position. Remove "sweep".');
  });
  const givesPlays = entriesOf(parseText(text) as Document).some(
    ({ key, value }) => fold(String(key)) === "plays" && value !== null,
  );
  // The file's own plays are checked as they are written, so that a message has their lines.
  const own = givesPlays ? (await resolveScenario(games, opened.document, file)).points[0].plays : [];
  const plays = own.map(({ name }, i) => ({ ...(opened.document.plays as WrittenPlay[])[i], name }));
  const first = await startOf(opened.document, file);
  reading(file, opened.document, () => checkSize(first.setup));
  const document = withUniqueNames(opened.document, first.setup);
  const position = {
    file,
    document,
    plays,
    start: await startOf(document, file),
    hasCombat: first.rules.startsWith("11e"),
  };
  reading(file, document, () => checkGoal(goal, position));
  return position;
}
