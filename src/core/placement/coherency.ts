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

/** The models of its unit that a newcomer joins. */
export interface Company {
  readonly mates: readonly Standing[];
  /** How many of them it must be linked to. With none, it need not keep to them at all. */
  readonly needed: number;
  /** How they are linked, unless they are one group and none lacks a neighbour. */
  readonly links: Links | undefined;
}

function rootOf(group: readonly number[], member: number): number {
  let at = member;
  while (group[at] !== at) at = group[at];
  return at;
}

export function linksOf(models: readonly Standing[], { link }: Coherency): Links {
  const group: number[] = [];
  const neighbours: number[] = [];
  for (let i = 0; i < models.length; i++) {
    group.push(i);
    neighbours.push(0);
    for (let j = 0; j < i; j++) {
      if (!areWithin(models[i], models[j], link + TOLERANCE)) continue;
      neighbours[i]++;
      neighbours[j]++;
      const a = rootOf(group, i);
      const b = rootOf(group, j);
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
  for (let i = 0; i < models.length; i++) {
    if (group[i] > 0 || neighbours[i] < needed) return false;
    for (let j = 0; j < i; j++) if (!areWithin(models[i], models[j], coherency.span + TOLERANCE)) return false;
  }
  return true;
}
