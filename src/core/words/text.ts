/** Text on one line, without the control and direction characters that a terminal would obey or an SVG refuse. */
export function plain(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069\ufffe\uffff]+/gu, " ");
}

/** At most `most` characters, for a name inside a sentence or a label. */
export function shortened(text: string, most: number = 80): string {
  const letters = [...plain(text)];
  if (letters.length <= most) return letters.join("");
  // Names that differ often differ at the end: "… with a re-roll", "… 2".
  const tail = Math.floor(most / 3);
  return `${letters.slice(0, most - tail - 1).join("")}…${letters.slice(-tail).join("")}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A label inside a sentence: "models lost", but "Command Points". */
export function midSentence(label: string): string {
  return /^\p{Lu}\P{Lu}*$/u.test(label) ? label.toLowerCase() : label;
}

/** "noRoom" as "no room". */
export function spelledOut(key: string): string {
  return key.replace(/(?<=\p{Ll})\p{Lu}/gu, (letter) => ` ${letter.toLowerCase()}`);
}

/** "A, B and C", or past `most` items "A, B and 7 others". */
export function listed(items: readonly string[], most: number = Infinity): string {
  const shown = items.length > most ? [...items.slice(0, most - 1), `${items.length - most + 1} others`] : items;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}`;
}

const EITHER = new Intl.ListFormat("en-GB", { type: "disjunction" });

/** "A, B or C" */
export function oneOf(items: readonly string[]): string {
  return EITHER.format(items);
}

/** Names inside a sentence. One that would read as part of it, such as "Wait, then go", is put in quotes. */
export function namesOf(plays: readonly { readonly name: string }[]): string {
  return listed(
    plays.map(({ name }) =>
      /[,;:] | (and|but) |^(with|in|into|on|at|for|from|to|past) /i.test(name)
        ? `“${shortened(name)}”`
        : shortened(name),
    ),
    3,
  );
}

/** "1 week", "2.5 weeks", "100,000 trials" */
export function counted(count: number, one: string, many: string = `${one}s`): string {
  return `${count.toLocaleString("en-GB", { maximumFractionDigits: 2 })} ${count === 1 ? one : many}`;
}
