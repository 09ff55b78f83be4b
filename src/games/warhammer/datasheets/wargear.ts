import { sum } from "simple-statistics";
import { droppedWargearOf } from "./caveats.ts";
import { kindNamed, type Model } from "./composition.ts";
import { type Datasheet, detailsOf } from "./datasheet.ts";
import { records } from "./records/stored.ts";
import { abilitiesOf } from "./rules/of-sheets.ts";
import type { WargearOption } from "./updates/form.ts";
import { latest } from "./updates/updates.ts";
import { armamentsOf, weaponNameOf, weaponNames } from "./weapons.ts";
import { sameStems } from "./words.ts";

/** How many of each item a whole unit has, by name. */
export type Wargear = Readonly<Record<string, number>>;

function otherWargear(id: string): string | undefined {
  const names = records.list("wargear");
  return Object.hasOwn(names, id) ? names[id] : undefined;
}

/** The package's options often point to another datasheet's copy of a weapon, or to nothing. */
function itemNamed(sheet: Datasheet, id: string): string {
  const spelt = id.replace(`-${sheet.id}`, "");
  return weaponNameOf(sheet, id) ?? weaponNameOf(sheet, spelt) ?? otherWargear(id) ?? spelt;
}

function optionsOf(sheet: Datasheet): WargearOption[] {
  const names = (ids: readonly string[]): string[] => ids.map((id) => itemNamed(sheet, id));
  return (latest(sheet.updates, "options") ?? detailsOf(sheet).options).map((option) => ({
    model: option.model,
    replaces: names(option.replaces),
    with: names(option.with),
  }));
}

/** Every item that the datasheet knows: its weapons, and the rest of its wargear. */
export function wargearNames(sheet: Datasheet): string[] {
  const optional = optionsOf(sheet).flatMap((option) => [...option.replaces, ...option.with]);
  const refits = Object.keys(latest(sheet.updates, "capacity")?.refits ?? {});
  const abilities = abilitiesOf(sheet).map(({ name }) => name.replace(/ \(.*/, ""));
  return [...new Set([...weaponNames(sheet), ...refits, ...droppedWargearOf(sheet), ...abilities, ...optional])];
}

/** The datasheet's name for an item. Undefined if it has no such thing. */
export function wargearNamed(sheet: Datasheet, name: string): string | undefined {
  return weaponNameOf(sheet, name) ?? wargearNames(sheet).find((item) => sameStems(item, name));
}

interface Bearer<Kind> {
  readonly kind: Kind;
  loadout: readonly string[];
}

/** One model gives up some weapons and takes others. */
interface Swap<Kind> {
  readonly bearer: Bearer<Kind>;
  readonly replaces: readonly string[];
  readonly with: readonly string[];
  /** Lower is likelier. */
  readonly rank: number;
}

function copiesIn(loadout: readonly string[], weapon: string): number {
  return loadout.filter((each) => each === weapon).length;
}

function lessEach(loadout: readonly string[], weapons: readonly string[]): readonly string[] {
  return weapons.reduce((left, weapon) => left.toSpliced(left.indexOf(weapon), 1), loadout);
}

/** Weapons of one sort take each other's place. */
function sortOf(sheet: Datasheet, weapon: string): string {
  const profiles = armamentsOf(sheet).flatMap((each) => (each.weapon === weapon ? [each.numbers] : []));
  const has = (pattern: RegExp): boolean =>
    profiles.every(({ abilities }) => abilities.some((each) => pattern.test(each)));
  if (has(/^(Extra Attacks|One Shot)/)) return weapon;
  return profiles.some(({ range }) => range === "melee") ? "melee" : has(/^(Pistol|Close-quarters)/) ? "pistol" : "gun";
}

/** The ways to hand out one more of a weapon: by an option, or else in place of its like, or else as well. */
function swapsFor<Kind extends Model>(
  sheet: Datasheet,
  options: readonly WargearOption[],
  bearer: Bearer<Kind>,
  weapon: string,
): Swap<Kind>[] {
  const { kind, loadout } = bearer;
  const offered = options
    .filter((option) => option.with.includes(weapon))
    .filter(({ replaces }) => replaces.every((each) => copiesIn(loadout, each) >= copiesIn(replaces, each)))
    .map((option) => ({
      bearer,
      replaces: option.replaces,
      with: option.with,
      rank: (option.model ?? kind.name) === kind.name ? 0 : 1,
    }));
  const alike = loadout.filter((each) => each !== weapon && sortOf(sheet, each) === sortOf(sheet, weapon));
  return [
    ...offered,
    ...alike.map((each) => ({ bearer, replaces: [each], with: [weapon], rank: 2 })),
    { bearer, replaces: [], with: [weapon], rank: 3 },
  ];
}

function firstBy<T>(items: readonly T[], scores: (item: T) => readonly number[]): T {
  const compare = (a: readonly number[], b: readonly number[]): number =>
    a.map((score, i) => score - b[i]).find(Boolean) ?? 0;
  return items.map((item) => ({ item, score: scores(item) })).sort((a, b) => compare(a.score, b.score))[0].item;
}

/** Models alike in kind and weapons are one entry. Within a kind, those with its default weapons die first. */
function regrouped<Kind extends Model>(models: readonly Kind[], bearers: readonly Bearer<Kind>[]): Kind[] {
  const keyOf = (loadout: readonly string[]): string => loadout.toSorted().join("\n");
  return models.flatMap((kind) => {
    const own = bearers.filter((bearer) => bearer.kind === kind);
    return [...new Set([kind, ...own].map(({ loadout }) => keyOf(loadout)))].flatMap((key) => {
      const alike = own.filter(({ loadout }) => keyOf(loadout) === key);
      return alike.length > 0 ? [{ ...kind, count: alike.length, loadout: alike[0].loadout }] : [];
    });
  });
}

/**
 * The models, re-armed so that the unit has exactly so many of each weapon named. What an option replaces goes, so
 * the changes alone and a list's whole count come to the same. Items that are not weapons are passed over.
 */
export function equipped<Kind extends Model>(sheet: Datasheet, models: readonly Kind[], wargear: Wargear): Kind[] {
  const wanted = new Map<string, number>();
  for (const [name, count] of Object.entries(wargear)) {
    const weapon = weaponNameOf(sheet, name);
    if (weapon) wanted.set(weapon, (wanted.get(weapon) ?? 0) + count);
  }
  if (wanted.size === 0) return [...models];
  const weapons = weaponNames(sheet);
  const onlyWeapons = (items: readonly string[]): string[] => items.filter((item) => weapons.includes(item));
  const options = optionsOf(sheet).map((each) => ({
    model: each.model && kindNamed(models, each.model)?.name,
    replaces: onlyWeapons(each.replaces),
    with: onlyWeapons(each.with),
  }));
  const bearers = models.flatMap((kind) =>
    Array.from({ length: kind.count }, (): Bearer<Kind> => ({ kind, loadout: kind.loadout })),
  );
  const lacking = (weapon: string): number =>
    (wanted.get(weapon) ?? 0) - sum(bearers.map(({ loadout }) => copiesIn(loadout, weapon)));

  for (const weapon of wanted.keys()) {
    while (lacking(weapon) > 0) {
      const gaps = [...wanted.keys()].map((each): [string, number] => [each, lacking(each)]);
      const change = (swap: Swap<Kind>, each: string): number =>
        copiesIn(swap.with, each) - copiesIn(swap.replaces, each);
      const swaps = bearers
        .flatMap((bearer) => swapsFor(sheet, options, bearer, weapon))
        .filter((swap) => change(swap, weapon) > 0)
        .filter((swap) => gaps.every(([each, gap]) => change(swap, each) >= Math.min(0, gap)));
      const best = firstBy(swaps, (swap) => [
        Math.floor(swap.rank / 2),
        sum(gaps.map(([each, gap]) => Math.abs(gap - change(swap, each)))),
        swap.rank,
        swap.with.filter((each) => !wanted.has(each) && change(swap, each) > 0).length,
        copiesIn(swap.bearer.loadout, weapon),
        swap.replaces.length === 0 ? weapons.length : swap.replaces.length,
        // A sergeant has the first of anything that he may take, and a trooper takes one special weapon.
        swap.bearer.kind.leader ? 0 : swap.bearer.loadout === swap.bearer.kind.loadout ? 1 : 2,
      ]);
      best.bearer.loadout = [...lessEach(best.bearer.loadout, best.replaces), ...best.with];
    }
  }
  for (const weapon of wanted.keys()) {
    while (lacking(weapon) < 0) {
      const holders = bearers.filter(({ loadout }) => loadout.includes(weapon));
      const sort = sortOf(sheet, weapon);
      const spare = firstBy(holders, ({ loadout }) => [-loadout.filter((each) => sortOf(sheet, each) === sort).length]);
      spare.loadout = lessEach(spare.loadout, [weapon]);
    }
  }
  return regrouped(models, bearers);
}
