/** Values closer than this are level, so that rounding never sways a choice. */
export const LEVEL: number = 1e-9;

/** The first of the options that are worth the most. A lone option is not valued at all. */
export function best<Option>(options: readonly Option[], worthOf: (option: Option) => number): Option {
  let [chosen, most] = [options[0], -Infinity];
  for (const option of options.length > 1 ? options : []) {
    const worth = worthOf(option);
    if (worth > most + LEVEL) [chosen, most] = [option, worth];
  }
  return chosen;
}
