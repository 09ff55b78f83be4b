import type { Trial } from "../rules/trial.ts";

/** In place of a line to go to: the action has more to do. */
export const AGAIN: number = -1;

/** Carries out one line of a play, or the next part of it. It may give the line to go on from, if not the next. */
// biome-ignore lint/suspicious/noConfusingVoidType: most actions are rules that give nothing
export type Action = (trial: Trial) => number | void;
