import { sum } from "simple-statistics";
import { listed } from "../../../core/words/text.ts";
import { faultsOf } from "../../../scenario/refusal.ts";
import { capacityRuleOf } from "../datasheets/berths.ts";
import { isTransport, pointsOf } from "../datasheets/datasheet.ts";
import { MOST_PER_MODEL } from "../datasheets/expand/arms.ts";
import { Ledger } from "../datasheets/expand/ledger.ts";
import { enhancementOf } from "../datasheets/expand/rules.ts";
import type { Faction } from "../datasheets/factions.ts";
import { datasheetsNamed } from "../datasheets/lookup.ts";
import { type Detachment, findDetachment } from "../datasheets/rules/detachments.ts";
import type { CapacityRule } from "../datasheets/updates/form.ts";
import { type Wargear, wargearNamed } from "../datasheets/wargear.ts";
import type { ListedUnit } from "./list/units.ts";

/** As many as a scenario takes. */
const MOST_DETACHMENTS = 4;

/** One datasheet, as an army fields it. */
export type Fielded = Pick<ListedUnit, "sheet" | "size" | "companions" | "points" | "wargear" | "enhancement">;

/** A datasheet as a scenario names it. `points` is there when the list's differ from the data's. */
export interface Named {
  readonly datasheet: string;
  readonly faction?: string;
  readonly count?: number;
  readonly points?: number;
  readonly wargear?: Wargear;
  readonly enhancement?: string;
}

/** What decides which rules an army has. */
export interface Force {
  readonly faction: Faction;
  readonly detachments: readonly Detachment[];
}

/** A unit with its leaders, standing for all its copies. */
export interface Kind {
  /** Units of one datasheet that differ are numbered from the second: "Boyz 2". */
  readonly name: string;
  /** "Boyz (10) with Warboss" */
  readonly load: string;
  readonly members: readonly Fielded[];
  /** Of the models that ride. */
  readonly points: number;
  readonly fields: Named & { readonly leaders?: readonly Named[] };
}

export interface MusteredUnit {
  /** Its kind's. */
  readonly name: string;
  /** The names of its halves, and of the kinds of transport that may split it. */
  readonly split?: { readonly halves: readonly [string, string]; readonly by: readonly string[] };
}

/** An army, sorted into what rides and what carries. */
export interface Muster {
  readonly force: Force;
  /** Every different unit, transports too. */
  readonly kinds: readonly Kind[];
  /** The halves of those that a transport of the army may split. */
  readonly halves: readonly Kind[];
  /** Transports of one datasheet and capacity are one. */
  readonly carriers: readonly Kind[];
  /** Each copy of each unit that is not a transport. */
  readonly units: readonly MusteredUnit[];
  /** Each copy. `kind` is a carrier's name. */
  readonly transports: readonly { name: string; kind: string; points: number; rule?: CapacityRule }[];
}

/** What the models that ride cost. Companions' points stay behind with them. */
function pointsAboard({ sheet, size, companions, points }: Fielded, faction: Faction): number {
  if (companions === 0) return points;
  return Math.min(points, ((pointsOf(sheet, sheet.least, faction) ?? points) * size) / sheet.least);
}

/** The list's wargear that the datasheet knows, in one order, so that units armed alike are written alike. */
function knownWargear({ sheet, size, wargear }: Fielded): Wargear {
  const known = Object.entries(wargear).filter(
    ([name, count]) => count > 0 && count <= MOST_PER_MODEL * size && wargearNamed(sheet, name),
  );
  return Object.fromEntries(known.sort(([a], [b]) => a.localeCompare(b, "en")));
}

function unlessRefused<Found>(find: () => Found): Found[] {
  try {
    return [find()];
  } catch (error) {
    faultsOf(error);
    return [];
  }
}

/** With those of a list's detachments that the data knows. */
export function forceOf(faction: Faction, detachments: readonly string[]): Force {
  const known = detachments.flatMap((name) => unlessRefused(() => findDetachment(name, faction)));
  return { faction, detachments: [...new Set(known)].slice(0, MOST_DETACHMENTS) };
}

/** One that changes nothing in a play only adds to its bearer's points. */
function playedEnhancement({ sheet, enhancement }: Fielded, { faction, detachments }: Force): string | undefined {
  const allegiance = { army: faction, detachments, ledger: new Ledger() };
  const [rule] = enhancement ? unlessRefused(() => enhancementOf(enhancement.name, sheet, allegiance)) : [];
  return rule && rule.rules.length > 0 ? rule.name : undefined;
}

function named(unit: Fielded, force: Force): Named {
  const { sheet, size } = unit;
  const { faction } = force;
  const enhancement = playedEnhancement(unit, force);
  const points = pointsAboard(unit, faction);
  const wargear = knownWargear(unit);
  return {
    datasheet: sheet.name,
    ...(!datasheetsNamed(sheet.name, faction).includes(sheet) && { faction: sheet.faction.name }),
    ...(sheet.most > 1 && { count: size }),
    ...((enhancement || points !== (pointsOf(sheet, size, faction) ?? 0)) && { points }),
    ...(Object.keys(wargear).length > 0 && { wargear }),
    ...(enhancement && { enhancement }),
  };
}

export function capacityOf(transport: Fielded): CapacityRule | undefined {
  return capacityRuleOf(transport.sheet, Object.keys(knownWargear(transport)));
}

export function kindOf(name: string, members: readonly Fielded[], force: Force): Kind {
  const [bodyguard, ...leaders] = members;
  const { sheet, size } = bodyguard;
  const fields = named(bodyguard, force);
  // A leader is looked up in its unit's faction, unless it names its own.
  const leaderFields = (leader: Fielded): Named => ({
    ...named(leader, force),
    ...(fields.faction && { faction: leader.sheet.faction.name }),
  });
  const led = leaders.length > 0 ? ` with ${listed(leaders.map((leader) => leader.sheet.name))}` : "";
  return {
    name,
    load: `${sheet.name}${size > 1 ? ` (${size})` : ""}${led}`,
    members: members.map(({ sheet, size, companions, points, wargear }) => ({
      sheet,
      size,
      companions,
      points,
      wargear,
    })),
    points: sum(members.map((member) => pointsAboard(member, force.faction))),
    fields: { ...fields, ...(leaders.length > 0 && { leaders: leaders.map(leaderFields) }) },
  };
}

/** The kind of each unit. Copies that are alike in `likeness` get the first one's. */
function kindsOf(units: readonly (readonly Fielded[])[], force: Force, likeness: (kind: Kind) => unknown): Kind[] {
  const kinds = new Map<string, Kind>();
  return units.map((members) => {
    const { sheet } = members[0];
    const earlier = [...kinds.values()].filter((kind) => kind.members[0].sheet === sheet).length;
    const kind = kindOf(earlier > 0 ? `${sheet.name} ${earlier + 1}` : sheet.name, members, force);
    const key = JSON.stringify(likeness(kind));
    if (!kinds.has(key)) kinds.set(key, kind);
    return kinds.get(key) as Kind;
  });
}

export function maySplit(transport: Kind, unit: Kind): boolean {
  const { sheet, size } = unit.members[0];
  return size > 1 && (capacityOf(transport.members[0])?.splits?.includes(sheet.name) ?? false);
}

/** The first half has the leaders, and any odd model or weapon. Halves that are alike are one kind. */
export function halvesOf(unit: Kind, force: Force): [Kind, Kind] {
  const [whole, ...leaders] = unit.members;
  const size = Math.ceil(whole.size / 2);
  const part = (shareOf: (count: number) => number): Fielded => ({
    ...whole,
    size: shareOf(whole.size),
    points: (pointsAboard(whole, force.faction) * shareOf(whole.size)) / whole.size,
    wargear: Object.fromEntries(Object.entries(whole.wargear).map(([name, count]) => [name, shareOf(count)])),
  });
  const share = (count: number): number => Math.round((count * size) / whole.size);
  const first = kindOf(`Half of ${unit.name}`, [part(share), ...leaders], force);
  const other = kindOf(`Other half of ${unit.name}`, [part((count) => count - share(count))], force);
  return [first, JSON.stringify(first.fields) === JSON.stringify(other.fields) ? first : other];
}

export function musterOf(units: readonly (readonly Fielded[])[], force: Force): Muster {
  const copies = kindsOf(units, force, ({ fields }) => fields);
  const hulls = units.filter(([{ sheet }]) => isTransport(sheet)).map(([transport]) => [transport]);
  const carrying = kindsOf(hulls, force, ({ members: [each] }) => [each.sheet.name, capacityOf(each)]);
  const [kinds, carriers] = [copies, carrying].map((all) => [...new Set(all)]);
  const splitters = (kind: Kind): string[] => carriers.flatMap((each) => (maySplit(each, kind) ? each.name : []));
  const halves = new Map(kinds.flatMap((kind) => (splitters(kind).length > 0 ? [[kind, halvesOf(kind, force)]] : [])));
  const mustered = (kind: Kind): MusteredUnit => {
    const [first, other] = halves.get(kind) ?? [];
    return {
      name: kind.name,
      ...(first && other && { split: { halves: [first.name, other.name], by: splitters(kind) } }),
    };
  };
  return {
    force,
    kinds,
    halves: [...new Set([...halves.values()].flat())],
    carriers,
    units: copies.filter(({ members }) => !isTransport(members[0].sheet)).map(mustered),
    transports: carrying.map((kind, i) => {
      const copy = carrying.slice(0, i + 1).filter((each) => each === kind).length;
      const name = carrying.indexOf(kind) === carrying.lastIndexOf(kind) ? kind.name : `${kind.name} #${copy}`;
      return { name, kind: kind.name, points: hulls[i][0].points, rule: capacityOf(hulls[i][0]) };
    }),
  };
}
