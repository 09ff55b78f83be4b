import { sum } from "simple-statistics";
import type { Characteristics, Model } from "../composition.ts";
import type { NamedRule } from "../rules/named.ts";
import type { Worn } from "../updates/rule-form.ts";
import type { Wargear } from "../wargear.ts";
import { holdsStems, sameStems } from "../words.ts";

/** How many of an ability's wargear the scenario gives, if it says. */
export function countOf(ability: string, wargear: Wargear): number | undefined {
  return Object.entries(wargear).find(([item]) => sameStems(item, ability.replace(/ \(.*/, "")))?.[1];
}

/** How many of an item are given up for others. */
export function givenUp({ name }: NamedRule, all: readonly NamedRule[], wargear: Wargear): number {
  return sum(all.map((other) => (sameStems(other.replaces ?? "", name) ? (countOf(other.name, wargear) ?? 0) : 0)));
}

function changed(own: Characteristics, worn: Worn): Characteristics {
  const { move = own.move, save = own.save, leadership = own.leadership, extraWounds = 0, extraOc = 0 } = worn;
  const invulnerable = worn.invulnerable && { invulnerable: Math.min(worn.invulnerable, own.invulnerable ?? Infinity) };
  return { ...own, ...invulnerable, move, save, leadership, wounds: own.wounds + extraWounds, oc: own.oc + extraOc };
}

export type Wearing<Kind> = Kind & { readonly wears: readonly string[] };

/** The models, split so that each has what its shield or the like gives it. Troopers are served before a sergeant. */
export function wearing<Kind extends Model>(
  kinds: readonly Kind[],
  abilities: readonly NamedRule[],
  wargear: Wargear = {},
): Wearing<Kind>[] {
  const models = kinds.flatMap((kind) =>
    Array.from({ length: kind.count }, () => ({ kind, items: [] as NamedRule[] })),
  );
  for (const item of abilities) {
    if (!item.worn) continue;
    const { count, leader, with: weapon } = item.worn;
    const suited = models.filter(
      ({ kind }) => (!leader || kind.leader) && (!weapon || kind.loadout.some((each) => holdsStems(each, weapon))),
    );
    const usual = (count ?? suited.length) - givenUp(item, abilities, wargear);
    const queue = (suited.length > 0 ? suited : models).toSorted(
      (a, b) => a.items.length - b.items.length || +a.kind.leader - +b.kind.leader,
    );
    // Only a sergeant has two of a thing, as he may have two drones.
    const wanted = Math.min(countOf(item.name, wargear) ?? usual, queue.length * (leader ? 2 : 1));
    for (let i = 0; i < wanted; i++) queue[i % queue.length].items.push(item);
  }
  const keyOf = ({ items }: (typeof models)[number]): string => items.map(({ name }) => name).join("\n");
  return kinds.flatMap((kind) => {
    const own = models.filter((model) => model.kind === kind).sort((a, b) => a.items.length - b.items.length);
    return [...new Set(own.map(keyOf))].map((key) => {
      const alike = own.filter((model) => keyOf(model) === key);
      const { items } = alike[0];
      const characteristics = items.reduce((now, { worn }) => changed(now, worn as Worn), kind.characteristics);
      return { ...kind, count: alike.length, characteristics, wears: items.map(({ name }) => name) };
    });
  });
}
