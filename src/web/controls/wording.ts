/** What the forms call the keys whose YAML names are not plain words. */
const LABELS: Readonly<Record<string, string>> = {
  awayFrom: "Away from",
  toward: "Toward",
  to: "To x, y",
  unit: "Who",
  at: "Position",
  count: "Models",
  distance: "At most",
  deadlyDemise: "Explodes for",
  enemyTurn: "The enemy's turn",
  bestTurn: "Play the rest of the turn",
  nextTurn: "On to your next turn",
  fallBack: "Fall back",
  startingCount: "Started as",
  oc: "OC",
  ap: "AP",
};

function labelOf(key: string): string {
  const words = key.replace(/[A-Z]/g, " $&").toLowerCase();
  return Object.hasOwn(LABELS, key) ? LABELS[key] : words[0].toUpperCase() + words.slice(1);
}

/**
 * A reader's message for somebody who sees fields and not keys. A word in quotes that opens a message, or follows
 * "not", is the player's own, and stays as it was typed.
 */
export function inFormWords(message: string): string {
  return message
    .replace(/(?<!not |called |mean )"([a-z]+(?:[A-Z][a-z]+)*)"/g, (quoted, key: string, at: number) =>
      at === 0 && !Object.hasOwn(LABELS, key) && !/[A-Z]/.test(key) ? quoted : `“${labelOf(key)}”`,
    )
    .replace(/--goal (\w+)/g, "the goal “$1”")
    .replace(/ Look it up with "disembark find"\./, "");
}
