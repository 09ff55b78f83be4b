import { sum } from "simple-statistics";
import type { Path } from "../../../scenario/bad-input.ts";
import { type Document, isMapping } from "../../../scenario/document.ts";
import { name as nameField, numberIn, yesNo } from "../../../scenario/fields.ts";
import { fold } from "../../../scenario/names.ts";
import { type Fault, faultsOf, refuseAny, within } from "../../../scenario/refusal.ts";
import type { Sources } from "../../../scenario/scenario.ts";
import { defaultName } from "../reading/lookup.ts";
import { withType } from "../reading/units.ts";
import type { Datasheet } from "./datasheet.ts";
import { type Attack, expandWeapon } from "./expand/attacks.ts";
import { boardByHand, boardingOf, handWrittenRider } from "./expand/boarding.ts";
import { enemySheetOf, expandBystanders } from "./expand/bystanders.ts";
import { type Fields, factionOf, isGiven, mappings, namesOf, read, sheetOf, texts, without } from "./expand/fields.ts";
import { Ledger } from "./expand/ledger.ts";
import { expandUnit } from "./expand/passengers.ts";
import { expandTransport } from "./expand/transports.ts";
import { type Faction, factionNamed } from "./factions.ts";
import { findLayout } from "./layouts.ts";
import { factionSharedBy } from "./lookup.ts";

/** Expands every item of a list, and refuses for all of their faults at once. */
function expandEach<T>(
  items: readonly Fields[],
  pathOf: (index: number) => Path,
  expand: (item: Fields, name: string) => T,
): T[] {
  const faults: Fault[] = [];
  const names = namesOf(items);
  const expanded = items.flatMap((item, index) => {
    try {
      return [within(pathOf(index), () => expand(item, names[index]))];
    } catch (error) {
      faults.push(...faultsOf(error));
      return [];
    }
  });
  refuseAny(faults);
  return expanded;
}

function transportsOf({ transport, transports }: Fields): Fields[] {
  return isMapping(transport) ? [transport] : mappings(transports);
}

/** With no `faction`, it is the one that a unit of ours names, or the only one that has them all. */
function armyOf(document: Fields): Faction | undefined {
  if (isGiven(document.faction)) return factionOf(document);
  const ours = [...transportsOf(document), ...mappings(document.passengers)];
  const entries = ours.flatMap((entry) => [entry, ...mappings(entry.leaders)]);
  const stated = entries.map(({ faction }) => factionNamed(String(faction ?? ""))).find(Boolean);
  return stated ?? factionSharedBy(entries.flatMap(({ datasheet }) => texts(datasheet)));
}

function ourSide(document: Fields, army: Faction | undefined, ledger: Ledger): Fields {
  const single = isMapping(document.transport);
  const carriers = expandEach(
    transportsOf(document),
    (index) => (single ? ["transport"] : ["transports", index]),
    (written, name) => expandTransport(written, name, army, ledger),
  );
  const passengers = expandEach(
    mappings(document.passengers),
    (index) => ["passengers", index],
    (unit, name) => {
      const boarding = boardingOf(unit, carriers);
      return isGiven(unit.datasheet) ? expandUnit(unit, name, army, boarding, ledger) : boardByHand(unit, boarding);
    },
  );
  const transports = carriers.map(({ fields }) => fields);
  return { passengers, ...(single ? { transport: transports[0] } : isGiven(document.transports) && { transports }) };
}

function bystanders(document: Fields, side: string, find: (written: Fields) => Datasheet, ledger: Ledger): Fields[] {
  return expandEach(
    mappings(document[side]),
    (index) => [side, index],
    (written, name) =>
      isGiven(written.datasheet)
        ? expandBystanders(written, name, find(written), ledger)
        : without(written, ["faction"]),
  );
}

/** The file's own terrain and objectives come first, so that their places in the lists hold. */
function layoutFields(document: Fields, ledger: Ledger): Fields {
  const written = read(document, "layout", nameField);
  if (written === undefined) return {};
  const { name, table, terrain, objectives } = within(["layout"], () => findLayout(written));
  const own = mappings(document.objectives);
  const kept = objectives.filter((objective) => !own.some((each) => fold(String(each.name)) === fold(objective.name)));
  ledger.fact(name, `${terrain.length} pieces of terrain; objectives ${kept.map((each) => each.name).join(", ")}`);
  return {
    table: { ...table, ...(isMapping(document.table) && document.table) },
    terrain: [...mappings(document.terrain), ...terrain],
    objectives: [...own, ...kept],
  };
}

function targetOf(setup: Fields, { target, transport }: Fields): Attack["target"] {
  const among = (entries: readonly Fields[], word: string): Fields | undefined =>
    entries.find(
      ({ name }, i) => fold(String(name ?? defaultName(word, i, entries))) === fold(String(target ?? transport)),
    );
  const unit = among(mappings(setup.passengers), "Unit");
  if (!unit) {
    const keywords = texts(among(transportsOf(setup), "Transport")?.keywords);
    return { keywords: withType(keywords.map(fold), "vehicle"), models: 1, led: false };
  }
  const keywords = mappings(unit.models).flatMap((model) => handWrittenRider(unit, model).keywords);
  const models = sum(mappings(unit.models).map(({ count }) => numberIn(count) ?? 1));
  return { keywords, models, led: models > 1 && keywords.includes("character") };
}

function armed(play: Fields, setup: Fields, context: Pick<Attack, "enemies" | "faction">, ledger: Ledger): Fields {
  const whose = [context.faction?.id, ...context.enemies.map(({ id, faction }) => [id, faction.id])];
  const steps = mappings(play.steps).map((step, at) => {
    const { attack: options } = step;
    if (!isMapping(options) || !Array.isArray(options.weapons)) return step;
    const attack = {
      ...context,
      target: targetOf(setup, options),
      cover: yesNo.safeParse(options.cover).data === true,
    };
    const weapons = expandEach(
      mappings(options.weapons),
      (index) => ["steps", at, "attack", "weapons", index],
      (weapon) => ledger.once([weapon, whose, attack.target, attack.cover], (own) => expandWeapon(weapon, attack, own)),
    );
    return { attack: { ...options, weapons } };
  });
  return { ...play, steps };
}

/** Turns a tidy scenario that names datasheets or a layout into the hand-written form. Throws a `Refusal`. */
export function expandDatasheets(document: Document): { document: Document; sources: Sources } {
  const ledger = new Ledger();
  const faction = armyOf(document);
  const { transport, transports, passengers } = document;
  const setup = {
    ...without(document, ["faction", "layout"]),
    ...ledger.once([faction?.id, transport, transports, passengers], (own) => ourSide(document, faction, own)),
    enemies: bystanders(document, "enemies", (written) => enemySheetOf(written, faction), ledger),
    friends: bystanders(document, "friends", (written) => sheetOf(written, faction), ledger),
    ...layoutFields(document, ledger),
  };
  const lookedUp = mappings(document.enemies).filter(({ datasheet }) => isGiven(datasheet));
  const enemies = lookedUp.map((written) => enemySheetOf(written, faction));
  const plays = mappings(document.plays).map((play, index) =>
    within(["plays", index], () => armed(play, setup, { enemies, faction }, ledger)),
  );
  if (/^(9|10)e/.test(String(document.rules))) {
    ledger.note(`The datasheets' numbers are the 11th edition's, even where the rules are ${document.rules}.`);
  }
  return { document: { ...setup, plays }, sources: ledger.sources() };
}
