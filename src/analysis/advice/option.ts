import type { Point } from "../../core/geometry/shape.ts";
import type { Phase } from "../../games/warhammer/state/battle.ts";
import type { Document } from "../../scenario/document.ts";

/** A step as a scenario writes it: `{move: {unit: "Rhino", toward: "Guard"}}`. */
export type WrittenStep = string | Document;

export interface RuleUse {
  readonly rule: string;
  readonly unit: string;
  /** One for the Movement phase comes after the moves, and any other as its phase begins. */
  readonly phase: Phase;
}

/** One way for a group, a transport with its passengers or a unit on foot, to play the turn. */
export interface Option {
  /** In a player's words: "Get out and charge Guard". Empty for doing nothing. */
  readonly words: string;
  /** Options of one idea differ only in detail, so the advice shows no more than one of them. */
  readonly idea: string;
  readonly movement: readonly WrittenStep[];
  /** Shots at a target of its choosing. The rest fire at their best. */
  readonly shooting?: readonly WrittenStep[];
  readonly charges: readonly WrittenStep[];
  /** The Stratagems and abilities that it uses. */
  readonly uses?: readonly RuleUse[];
  /** Small changes to try, if it does well. */
  variations?(current: Option): Option[];
}

export const STAY_PUT: Option = { words: "", idea: "stay put", movement: [], charges: [] };

/** The points round one, at a distance, that are on the table. */
export function neighboursOf([x, y]: Point, distance: number, table: { width: number; depth: number }): Point[] {
  const ways: Point[] = [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
  ];
  return ways
    .map(([dx, dy]): Point => [Math.round((x + dx * distance) * 10) / 10, Math.round((y + dy * distance) * 10) / 10])
    .filter(([across, along]) => across > 0 && along > 0 && across < table.width && along < table.depth);
}
