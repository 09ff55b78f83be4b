import type { Stream } from "../dice/dice.ts";
import type { Guesser, Unplaced } from "./guesser.ts";
import type { Guess, Relaxer } from "./relax.ts";
import type { Seating } from "./seating.ts";

/** What a search works with. It stops after `tries` layouts, or when the relaxer's effort comes to `most`. */
export interface Means {
  readonly guesser: Guesser;
  readonly relaxer: Relaxer;
  readonly random: Stream;
  readonly tries: number;
  readonly most: number;
}

/** How many footholds a newcomer looks at. Few make for varied layouts, many for good ones, so tries take turns. */
const LOOKS = [60, 20, 120, 40];

export function looksFor(attempt: number): number {
  return LOOKS[attempt % LOOKS.length];
}

/** In square inches of strain: a layout that nearly fits, and one that is too far behind the best to be worth shaking. */
const NEARLY = 0.02;
const HOPELESS = 1;

/** A layout is shaken until this many tries in a row gain little. */
const PATIENCE = 20;
const SUBSTITUTE_SHARE = 0.3;

/**
 * Basin hopping. A layout that sticks is seldom more than a model or two from a fit, so it is shaken and relaxed again
 * for as long as that gains, before a fresh one is tried. A slightly worse one is taken too, since a pocket that is a
 * hair too small would hold the search for ever. Given the `spare` pieces, it may also change who stands, and who
 * stands clear of the enemy.
 */
export function hop(means: Means, pieces: readonly Unplaced[], spare?: readonly number[]): Seating | undefined {
  const { guesser, relaxer, random, tries, most } = means;
  const everyone = spare && [...pieces.map(({ index }) => index), ...spare];
  let likeliest = pieces;
  let stuck: { readonly guesses: readonly Guess[]; readonly strain: number } | undefined;
  let least = Infinity;
  let patience = 0;
  for (let attempt = 0; attempt < (least < NEARLY ? 2 * tries : tries) && relaxer.effort < most; attempt++) {
    if (patience-- <= 0) stuck = undefined;
    const looks = looksFor(attempt);
    const change =
      everyone && random() < SUBSTITUTE_SHARE
        ? guesser.substitute(random, stuck?.guesses ?? likeliest, everyone)
        : undefined;
    const changes = ({ index }: Unplaced): boolean => change?.leaving === index || change?.coming[0].index === index;
    const guesses = !stuck
      ? guesser.afresh(random, [], [...likeliest.filter((piece) => !changes(piece)), ...(change?.coming ?? [])], looks)
      : change
        ? guesser.afresh(
            random,
            stuck.guesses.flatMap((guess) => (changes(guess) ? [] : { ...guess })),
            change.coming,
            looks,
          )
        : guesser.shaken(random, stuck.guesses, looks);
    const toBeat = (stuck?.strain ?? Infinity) + NEARLY;
    const found = relaxer.relax(guesses, toBeat);
    if (found) return found;
    const { strain } = relaxer;
    if (strain >= toBeat) continue;
    least = Math.min(least, strain);
    if (everyone && strain < least + NEARLY) likeliest = guesses;
    if (!stuck || strain < 0.8 * stuck.strain) patience = strain < 3 * least + HOPELESS ? PATIENCE : 1;
    stuck = { guesses, strain };
  }
  return undefined;
}
