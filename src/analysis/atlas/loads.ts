import { oneOf } from "../../core/words/text.ts";
import { type Fielded, type Force, halvesOf, type Kind, kindOf, maySplit } from "../../games/warhammer/army/muster.ts";
import { capacityRuleOf } from "../../games/warhammer/datasheets/berths.ts";
import {
  canLead,
  type Datasheet,
  datasheetsOf,
  isTransport,
  pointsOf,
  pricesOf,
} from "../../games/warhammer/datasheets/datasheet.ts";
import { FACTIONS, type Faction, factionNamed } from "../../games/warhammer/datasheets/factions.ts";
import { fitOf } from "../../games/warhammer/datasheets/fit.ts";
import { abilitiesOf } from "../../games/warhammer/datasheets/rules/of-sheets.ts";
import { keyOf } from "../../games/warhammer/datasheets/words.ts";
import { effectsOf } from "../../games/warhammer/effects/vocabulary.ts";
import { BadOption } from "../../runner/options.ts";
import { quoted, suggestion } from "../../scenario/names.ts";

/** One unit at one size, with any leader, and the transports that it fits in. */
export interface Load {
  /** Unique in the atlas. */
  readonly key: string;
  readonly force: Force;
  readonly unit: Kind;
  readonly transports: readonly Kind[];
}

const TELLING_LICENCE = /^(reroll|chargeAfter(Advance|Ride|Shock)|getOut)/;

/** One faction by name or, without, every faction, with each chapter's units among the Space Marines. */
export function factionsOf(name: string | undefined): Faction[] {
  if (name === undefined)
    return FACTIONS.filter(({ id, root }) => id === root).sort((a, b) => a.name.localeCompare(b.name, "en"));
  const faction = factionNamed(name);
  if (faction) return [faction];
  const names = FACTIONS.map((each) => each.name);
  throw new BadOption(`No faction is called ${quoted(name)}. ${suggestion(name, names)}`);
}

/** What a leader always does for his unit's reach or its survival. Empty if nothing. */
function giftsOf(leader: Datasheet, faction: Faction): string {
  const effects = abilitiesOf(leader, faction).flatMap(({ rules, isWargear }) =>
    isWargear ? [] : rules.flatMap((rule) => (rule.use || rule.on ? [] : effectsOf(rule))),
  );
  const gifts = effects
    .filter(({ to = "unit", against, if: test }) => to === "unit" && !against && !test?.under && !test?.near)
    .flatMap(({ move, advance, advanceDie, charge, chargeDie, getOutWithin, may = [], taken = {} }) => [
      ...Object.entries({ move, advance, advanceDie, charge, chargeDie, getOutWithin }),
      ...Object.entries({ invulnerable: taken.invulnerable, feelNoPain: taken.feelNoPain }).filter(() => !taken.with),
      ...may.map((licence) => [licence, TELLING_LICENCE.test(licence)]),
    ])
    .filter(([, value]) => value);
  return gifts.sort().join();
}

/** The units of a faction that can ride, at each size that has a price, alone and with each telling leader. */
export function loadsOf(faction: Faction): Load[] {
  const force = { faction, detachments: [] };
  const sheets = datasheetsOf(faction)
    .filter(({ combatPatrol, dropped }) => !combatPatrol && !dropped)
    .sort((a, b) => a.name.localeCompare(b.name, "en"));
  const fielded = (sheet: Datasheet, size: number = sheet.least): Fielded => ({
    sheet,
    size,
    companions: 0,
    points: pointsOf(sheet, size, faction) ?? 0,
    wargear: {},
  });
  const carriers = sheets.filter(isTransport).map((sheet) => kindOf(sheet.name, [fielded(sheet)], force));
  if (carriers.length === 0) return [];
  const leaders = sheets
    .map((sheet) => ({ leader: fielded(sheet), gifts: giftsOf(sheet, faction) }))
    .filter(({ gifts }) => gifts !== "")
    .sort((a, b) => a.leader.points - b.leader.points);
  /** Of leaders who do the same for it, the cheapest. */
  const leadersOf = (sheet: Datasheet): Fielded[] =>
    leaders
      .filter(({ leader }) => canLead(leader.sheet, sheet))
      .filter(({ gifts }, i, all) => i === all.findIndex((each) => each.gifts === gifts))
      .map(({ leader }) => leader);
  const loadOf = (kind: Kind, among: readonly Kind[], name: string = kind.load): Load[] => {
    const transports = among.filter(({ members: [{ sheet }] }) => {
      const rule = capacityRuleOf(sheet);
      return rule && sheet !== kind.members[0].sheet && !fitOf(sheet.name, rule, kind.members).problem;
    });
    return transports.length > 0 ? [{ key: `${faction.id}: ${name}`, force, unit: { ...kind, name }, transports }] : [];
  };
  return sheets.flatMap((sheet) => {
    const priced = [...new Set(pricesOf(sheet, faction).map(({ most }) => most))];
    const sizes = priced.length > 0 ? priced : [sheet.least];
    const company = [[], ...leadersOf(sheet).map((leader) => [leader])];
    return sizes.flatMap((size) =>
      company.flatMap((led) => {
        const kind = kindOf(sheet.name, [fielded(sheet, size), ...led], force);
        const splitters = carriers.filter((transport) => maySplit(transport, kind));
        const half =
          splitters.length > 0 && !sizes.includes(Math.ceil(size / 2)) ? halvesOf(kind, force)[0] : undefined;
        return [...loadOf(kind, carriers), ...(half ? loadOf(half, splitters, `Half of ${kind.load}`) : [])];
      }),
    );
  });
}

/** The load with only that ride's transport. "Orks: Boyz (10) in Trukk" says whose, where factions share a name. */
export function findRide(loads: readonly Load[], wanted: string): Load {
  const rides = loads.flatMap((load) =>
    load.transports.map((transport) => {
      const name = `${load.unit.name} in ${transport.name}`;
      return { name, inFull: `${load.force.faction.name}: ${name}`, load: { ...load, transports: [transport] } };
    }),
  );
  const found = rides.filter(({ name, inFull }) => [name, inFull].map(keyOf).includes(keyOf(wanted)));
  if (found.length === 1) return found[0].load;
  if (found.length > 1)
    throw new BadOption(`Several factions have that ride. Write ${oneOf(found.map(({ inFull }) => `"${inFull}"`))}.`);
  const names = rides.map(({ name }) => name);
  throw new BadOption(`No ride is called ${quoted(wanted)}. ${suggestion(wanted, names)}`);
}
