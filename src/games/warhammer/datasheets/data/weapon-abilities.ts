/** By the data's id: the abilities that the engine plays, as a scenario writes them. */
export const MODELLED: Readonly<Record<string, string>> = {
  anti: "Anti",
  blast: "Blast",
  "devastating-wounds": "Devastating Wounds",
  "lethal-hits": "Lethal Hits",
  melta: "Melta",
  "rapid-fire": "Rapid Fire",
  "sustained-hits": "Sustained Hits",
  torrent: "Torrent",
  "twin-linked": "Twin-linked",
};

const WHO_SHOOTS = "It decides only when or whom the weapon may attack, and the scenario says that.";

/** Those that change nothing in an attack as a scenario describes it, and why. Any other is refused. */
export const HARMLESS: Readonly<Record<string, string>> = {
  assault: WHO_SHOOTS,
  pistol: WHO_SHOOTS,
  "close-quarters": WHO_SHOOTS,
  "extra-attacks": WHO_SHOOTS,
  "one-shot": WHO_SHOOTS,
  hunter: WHO_SHOOTS,
  hazardous: "It harms only the enemy, whose wounds are not tracked.",
  heavy: 'The shooter is taken to have moved. If not, write "hitModifier: 1".',
  lance: 'The attacker is taken not to have charged. If it did, write "woundModifier: 1".',
  "indirect-fire": "The target is taken to be in sight.",
  psychic: 'It matters only to Feel No Pain against psychic attacks. For that, write "feelNoPain" on the target.',
};
