import { eventKey } from "../../core/engine.ts";

const ruling = (text: string): string => eventKey({ kind: "ruling", text });

/** Points that the rules leave open, or on which sources differ. A trial notes each one that decides something. */
export const RULINGS = {
  ownerChooses: ruling(
    "The passengers' owner places them and picks the casualties, even for a wreck in the enemy's turn: the cheapest die first, and characters last.",
  ),
  placedEngaged: ruling(
    "A model with no unengaged spot was placed engaged, as the erratum allows. Before it (11e-launch), that model was destroyed.",
  ),
  launchDestroyed: ruling(
    "A model died because its only room was next to the enemy. Since the erratum (11e), it would be placed engaged.",
  ),
  combatStandsStill: ruling("A unit that makes a Combat Disembark makes no further move that turn."),
  combatNeedsRoom: ruling(
    'A Combat Disembark is attempted only if the whole unit fits within 6" before the dice. Otherwise it stays aboard unharmed.',
  ),
  noCombatAfterMoving: ruling('A unit that does not fit within 3" after its transport has moved stays aboard.'),
  lossesAccepted: ruling(
    "The unit got out and lost the models that did not fit, as one source for this edition has it.",
  ),
  oneCommandReroll: ruling("The Command Re-roll is used once in a phase, by the first unit that needs it."),
  highestToughness: ruling("A unit whose bodyguard models differ in Toughness uses the highest."),
} as const;
