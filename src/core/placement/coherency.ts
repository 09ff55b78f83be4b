import { TOLERANCE } from "../geometry/distance.ts";
import { areWithin, type Standing } from "./spot.ts";

/** How closely a unit must keep together. It is always one group, joined by links. */
export interface Coherency {
  readonly link: number;
  /** In a unit of this many models, each needs two neighbours rather than one. */
  readonly twoNeighboursFrom: number;
  /** The most that any two of its models may be apart. */
  readonly span: number;
}

export function neighboursNeeded({ twoNeighboursFrom }: Coherency, models: number): number {
  return models >= twoNeighboursFrom ? 2 : 1;
}

export interface Links {
  /** For each model, the lowest index in its group. */
  readonly group: number[];
  readonly neighbours: number[];
}

export function linksOf(models: readonly Standing[], { link }: Coherency): Links {
  const group = models.map((_, i) => i);
  const neighbours = models.map(() => 0);
  const root = (i: number): number => {
    let at = i;
    while (group[at] !== at) at = group[at];
    return at;
  };
  for (let i = 1; i < models.length; i++) {
    for (let j = 0; j < i; j++) {
      if (!areWithin(models[i], models[j], link + TOLERANCE)) continue;
      neighbours[i]++;
      neighbours[j]++;
      const a = root(i);
      const b = root(j);
      group[Math.max(a, b)] = Math.min(a, b);
    }
  }
  for (let i = 0; i < models.length; i++) group[i] = group[group[i]];
  return { group, neighbours };
}

export function isCoherent(models: readonly Standing[], coherency: Coherency): boolean {
  if (models.length < 2) return true;
  const { group, neighbours } = linksOf(models, coherency);
  const needed = neighboursNeeded(coherency, models.length);
  const isInSpan = (model: Standing, i: number): boolean => {
    for (let j = 0; j < i; j++) if (!areWithin(model, models[j], coherency.span + TOLERANCE)) return false;
    return true;
  };
  return group.every((first, i) => first === 0 && neighbours[i] >= needed) && models.every(isInSpan);
}
