/** Exact answers by slow enumeration. Nothing here comes from the engine. */

/** The chance of each whole number. */
export type Odds = ReadonlyMap<number, number>;

export function always(value: number): Odds {
  return new Map([[value, 1]]);
}

/** Follows each outcome with whatever comes of it. */
export function after(first: Odds, next: (value: number) => Odds | number): Odds {
  const odds = new Map<number, number>();
  for (const [value, chance] of first) {
    const outcome = next(value);
    for (const [result, share] of typeof outcome === "number" ? always(outcome) : outcome) {
      odds.set(result, (odds.get(result) ?? 0) + chance * share);
    }
  }
  return odds;
}

export function die(sides: number): Odds {
  return new Map(Array.from({ length: sides }, (_, face) => [face + 1, 1 / sides]));
}

export function sum(...parts: Odds[]): Odds {
  return parts.reduce((total, part) => after(total, (a) => after(part, (b) => a + b)), always(0));
}

export function times(count: number, each: Odds): Odds {
  return sum(...Array(count).fill(each));
}

export function mean(odds: Odds): number {
  return [...odds].reduce((total, [value, chance]) => total + value * chance, 0);
}

export const D3: Odds = die(3);
export const D6: Odds = die(6);

/** 1 if a D6 shows `need` or more. */
export function passes(need: number): Odds {
  return after(D6, (face) => Number(face >= need));
}

/** 1 if 2D6 reach `need`, as for a charge or a Leadership test. */
export function twoDice(need: number, reroll: boolean = false): Odds {
  const once = after(times(2, D6), (total) => Number(total >= need));
  return reroll ? after(once, (made) => made || once) : once;
}

/** Mortal wounds from a D6 for each model, hurting on `most` or less. */
export function hazards(models: number, most: number = 2): Odds {
  return times(
    models,
    after(D6, (face) => Number(face <= most)),
  );
}

/** Mortal wounds from Deadly Demise, on a 6. */
export function explosion(damage: Odds): Odds {
  return after(passes(6), (explodes) => (explodes ? damage : 0));
}

/** The damage of one attack, given the rolls needed to hit, to wound and to save. */
export function shot(hit: number, wound: number, save: number, damage: Odds = always(1)): Odds {
  const wounding = after(passes(hit), (hits) => (hits ? passes(wound) : 0));
  return after(wounding, (wounds) => (wounds ? after(passes(save), (saved) => (saved ? 0 : damage)) : 0));
}

/** Models killed by wounds taken one at a time, with each model's wounds listed in the order in which they die. */
export function dead(wounds: Odds, models: readonly number[]): Odds {
  const neededFor = models.map((_, last) => models.slice(0, last + 1).reduce((a, b) => a + b));
  return after(wounds, (taken) => neededFor.filter((needed) => needed <= taken).length);
}

export function squad(count: number, wounds: number): number[] {
  return Array(count).fill(wounds);
}
