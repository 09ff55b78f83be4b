import {
  after,
  always,
  D3,
  D6,
  dead,
  explosion,
  hazards,
  type Odds,
  passes,
  shot,
  squad,
  sum,
  times,
  twoDice,
} from "./odds.ts";

/** What one metric of one play should be. In a sweep, `at` gives the point's values. */
export type Answer = readonly [play: string, metric: string, odds: Odds, at?: readonly unknown[]];

const HATCH = 3;
const BASE_32MM = 32 / 25.4;
const LASCANNON = sum(D6, always(1));

/** In 11th edition the roll covers the whole gap, and a unit that walks up stops just outside 2". */
function charge(gap: number, reroll: boolean = false): Odds {
  return twoDice(Math.max(3, Math.ceil(gap)), reroll);
}

/** The mortal wounds that a unit takes in a wreck, from hazards and a Deadly Demise of D3. */
function wreck(models: number): Odds {
  return sum(hazards(models), explosion(D3));
}

/** 1 if some lascannons, which wound on `wound` and are saved on `save`, take a vehicle's last wound. */
function shotDown(count: number, wound: number, save: number, wounds: number): Odds {
  return after(times(count, shot(3, wound, save, LASCANNON)), (damage) => Number(damage >= wounds));
}

function either(first: Odds, yes: Odds | number, no: Odds | number): Odds {
  return after(first, (happened) => (happened ? yes : no));
}

const rerolledAdvance = after(D6, (first) => (first <= 3 ? D6 : first));
const marines = squad(10, 2);
const boyz = [...squad(9, 1), 3];
const chimeraDies = shotDown(4, 3, 6, 11);
const boltRifles = times(20, shot(3, 3, 6));
const rhinoDies = shotDown(4, 3, 6, 10);
const trukkDies = shotDown(4, 3, 6, 10);
const pyreblasters = times(
  10,
  after(D6, (hits) => times(hits, shot(1, 4, 3))),
);
const lastFour = [1, 2, 2, 2];

/** A 2 or more from the Red Trukk's blast wrecks the Blue Trukk, whose own blast then reaches both mobs. */
function boyzLostSideBySide(): Odds {
  const alone = dead(hazards(10), boyz);
  const both = (blast: Odds): Odds => sum(dead(sum(hazards(10), D3, blast), boyz), dead(sum(hazards(10), blast), boyz));
  const chain = either(passes(6), both(D3), both(always(0)));
  const exploded = after(D3, (onBlue) => (onBlue >= 2 ? chain : dead(sum(hazards(10), D3), boyz)));
  return either(passes(6), exploded, alone);
}

/** Five 2-wound models that fail to rally roll hazards again, for those still alive. */
function fallingBack(woundsLost: number): Odds {
  return either(twoDice(6), woundsLost, sum(always(woundsLost), hazards(5 - Math.floor(woundsLost / 2))));
}

function atMost(most: number, odds: Odds): Odds {
  return after(odds, (value) => Math.min(most, value));
}

/** Five fusion guns wound a Leman Russ on a 5, and leave it a save of 6. */
function fusionGuns(melta: number): Odds {
  return atMost(13, times(5, shot(3, 5, 6, sum(D6, always(melta)))));
}

/** Bolt rifles wound a Hellblaster on a 4, and leave it a save of 4. */
const boltsAtHellblasters = (shots: number): Odds => atMost(10, times(shots, shot(3, 4, 4)));

/** The reply of the Hellblasters who are left: two shots each, and a save of 5. */
function plasmaAfter(shots: number, wound: number): Odds {
  return after(dead(boltsAtHellblasters(shots), squad(5, 2)), (lost) => times(2 * (5 - lost), shot(3, wound, 5)));
}

/** Dead Terminators. A klaw takes two unsaved blows for each, and a saw one, with its wound roll made twice. */
const klawed = dead(times(15, shot(3, 3, 4)), squad(5, 2));
const sawn = atMost(
  5,
  times(15, either(passes(4), either(either(passes(3), 1, passes(3)), either(passes(4), 0, 1), 0), 0)),
);

/** The Terminators who are left strike back, and it takes two unsaved fists to kill a Meganob. */
function fistsAfter(killed: Odds): Odds {
  return after(killed, (lost) => dead(times(3 * (5 - lost), shot(3, 3, 4)), squad(5, 2)));
}

const cadiansShot = atMost(10, times(15, shot(3, 3, 6)));

export const EXAMPLE_ANSWERS: Readonly<Record<string, readonly Answer[]>> = {
  "charge-or-drive": [
    ["Charge now", "chargeMade", charge(17 - HATCH - 8)],
    ["Drive up first", "chargeMade", charge(0)],
    ["Wrecked first", "chargeMade", charge(17 - BASE_32MM - 8)],
    ["Wrecked first", "modelsLost", dead(wreck(11), [...marines, 4])],
  ],
  "long-charge-or-hide": [["Charge now", "chargeMade", charge(9)]],
  "melta-range": [
    ["Walk", "woundsDealt", fusionGuns(0)],
    ["Advance", "woundsDealt", either(passes(4), fusionGuns(3), fusionGuns(0))],
    ["Drive up", "trade", after(fusionGuns(3), (wounds) => (160 * wounds) / 13)],
    ["Drive up", "enemyUnitsDestroyed", after(fusionGuns(3), (wounds) => Number(wounds === 13))],
  ],
  "firing-deck": [
    ["Fire from the deck", "woundsDealt", boltsAtHellblasters(4)],
    ["Fire from the deck", "transportDestroyed", after(plasmaAfter(4, 5), (unsaved) => Number(unsaved >= 5))],
    ["Get out", "woundsDealt", boltsAtHellblasters(20)],
    ["Get out", "modelsLost", plasmaAfter(20, 3)],
  ],
  "what-meganobz-kill": [
    ["Power klaws", "modelsKilled", either(charge(12.5 - HATCH - 5), klawed, 0)],
    ["Power klaws", "modelsLost", either(charge(12.5 - HATCH - 5), fistsAfter(klawed), 0)],
    ["Twin killsaws", "modelsKilled", either(charge(12.5 - HATCH - 5), sawn, 0)],
    ["Twin killsaws", "modelsLost", either(charge(12.5 - HATCH - 5), fistsAfter(sawn), 0)],
  ],
  "clear-the-objective": [
    ["Shoot", "modelsKilled", cadiansShot],
    ["Shoot", "objectivesHeld", after(cadiansShot, (killed) => Number(killed >= 6))],
  ],
  "stage-behind-a-ruin": [
    ["Behind the ruin", "trade", always(0)],
    ["Behind the ruin", "chargeMade", charge(37 - BASE_32MM / 2 - (18 + 115 / 25.4 / 2) - HATCH - 8)],
    ["Out in the open", "transportDestroyed", rhinoDies],
    ["Out in the open", "modelsLost", either(rhinoDies, dead(wreck(10), marines), 0)],
  ],
  "chimera-wreck": [["Destroyed", "modelsLost", dead(wreck(10), squad(10, 1))]],
  "ghost-ark-leader": [
    ["Overlord", "modelsLost", dead(wreck(11), [...squad(10, 1), 6])],
    [
      "Technomancer",
      "modelsLost",
      dead(
        after(wreck(11), (wounds) => hazards(wounds, 4)),
        [...squad(10, 1), 4],
      ),
    ],
  ],
  "dead-end": [
    ["Get out here", "modelsLost", dead(hazards(7), squad(7, 2))],
    ["Drive clear first", "modelsLost", always(0)],
    ["Drive clear first", "aboard", always(0)],
  ],
  "impulsor-to-the-objective": [
    ["Drive", "objectivesHeld", always(0)],
    ["Advance", "objectivesHeld", passes(4)],
    ["Advance with a re-roll", "objectivesHeld", after(rerolledAdvance, (roll) => Number(roll >= 4))],
  ],
  "screened-charge": [
    ["With no screen", "chargeMade", charge(17 - HATCH - 8)],
    ["Past the screen", "chargeMade", always(0)],
    ["Into the screen", "chargeMade", charge(15.5 - HATCH - 8)],
  ],
  "stay-in-or-get-out": [
    ["Stay in", "modelsLost", either(chimeraDies, dead(sum(wreck(10), boltRifles), squad(10, 1)), 0)],
    ["Get out", "modelsLost", dead(sum(either(chimeraDies, explosion(D3), 0), boltRifles), squad(10, 1))],
  ],
  "wrapped-by-edition": [
    ["11th edition", "modelsLost", dead(wreck(10), marines)],
    ["11th at launch", "modelsLost", always(10)],
    ["10th edition", "modelsLost", dead(hazards(10, 3), marines)],
    ["9th edition", "modelsLost", always(10)],
  ],
  "wrecked-into-combat": [
    ["Stay and fight", "engaged", always(1)],
    ["Fall back", "engaged", always(0)],
    ["Fall back", "modelsLost", dead(after(wreck(5), fallingBack), squad(5, 2))],
  ],
  "drop-pod-charge": [
    ["Drop and charge", "chargeMade", twoDice(9)],
    ["With a re-roll", "chargeMade", twoDice(9, true)],
  ],
  "rhino-land-raider-or-walk": [
    ["Rhino", "chargeMade", either(rhinoDies, charge(19.5 - BASE_32MM - 8), charge(19.5 - HATCH - 8))],
    [
      "Rhino",
      "totalPointsLost",
      either(
        rhinoDies,
        after(dead(wreck(10), marines), (lost) => 75 + 16 * lost),
        0,
      ),
    ],
    [
      "Land Raider",
      "chargeMade",
      either(
        shotDown(4, 4, 5, 16),
        charge(19.5 - BASE_32MM - 8),
        charge(19.5 - 10 - (Math.hypot(85, 50) - 85) / 25.4 - HATCH),
      ),
    ],
    ["Walk", "chargeMade", charge(19.5 - 8)],
    ["Walk", "modelsLost", times(4, shot(3, 2, 6))],
  ],
  "hold-the-objective": [
    ["Stay in", "objectivesHeld", twoDice(6)],
    ["Get out first", "objectivesHeld", always(1)],
  ],
  "drive-up-and-be-wrapped": [
    ["Wrecked in the open", "chargeMade", charge(0)],
    ["Wrapped and wrecked", "chargeMade", always(0)],
    ["Wrapped and wrecked", "modelsLost", dead(wreck(10), marines)],
  ],
  "two-trukks-or-a-battlewagon": [
    ["Trukks side by side", "modelsLost", either(trukkDies, boyzLostSideBySide(), 0)],
    ["Trukks apart", "modelsLost", either(trukkDies, dead(wreck(10), boyz), 0)],
    ["Battlewagon", "transportDestroyed", shotDown(4, 3, 6, 16)],
  ],
  "advance-and-charge": [
    ["Normal move", "chargeMade", charge(10.5)],
    ["Advance", "chargeMade", after(D6, (roll) => charge(10.5 - roll))],
    ["Advance with +1", "chargeMade", after(D6, (roll) => charge(9.5 - roll))],
    ["Re-roll the Advance", "chargeMade", after(rerolledAdvance, (roll) => charge(10.5 - roll))],
    ["Re-roll the charge", "chargeMade", after(D6, (roll) => charge(10.5 - roll, true))],
  ],
  "waaagh-out-of-a-trukk": [
    ["Keep it for later", "chargeMade", charge(18.5 - HATCH - 6)],
    ["Call it", "chargeMade", after(rerolledAdvance, (roll) => charge(18.5 - HATCH - 6 - roll))],
  ],
  "pounce-on-the-prey": [
    ["Get out and walk", "chargeMade", charge(20.5 - HATCH - 7)],
    ["Fly up and pounce", "chargeMade", charge(20.5 - 14 - HATCH)],
    ["Fly up and pounce", "commandPoints", always(1)],
  ],
  "rapid-ingress": [
    ["Start on the table", "chargeMade", charge(35.5 - 24 - HATCH)],
    ["Arrive next turn", "chargeMade", always(0)],
    ["Rapid Ingress", "chargeMade", charge(0)],
  ],
  "move-after-getting-out": [
    ["Drive and get out", "objectivesHeld", always(0)],
    ["Rapid Dispersal", "objectivesHeld", passes(3)],
  ],
  overwatch: [
    ["No Overwatch", "chargeMade", charge(15.5 - HATCH - 6)],
    ["Into the flames", "modelsLost", dead(pyreblasters, squad(5, 2))],
    ["Into the flames", "chargeMade", after(pyreblasters, (wounds) => (wounds < 10 ? charge(15.5 - HATCH - 6) : 0))],
  ],
  "turn-three": [
    ["Stay in", "modelsLost", either(shotDown(2, 3, 6, 3), dead(wreck(4), lastFour), 0)],
    // The Rhino is below half its wounds, so it must pass its own test to hold the objective.
    [
      "Stay in",
      "objectivesHeld",
      either(
        shotDown(2, 3, 6, 3),
        after(wreck(4), (lost) => (lost < 7 ? twoDice(6) : 0)),
        twoDice(6),
      ),
    ],
    ["Get out", "objectivesHeld", either(twoDice(6), 1, either(shotDown(2, 3, 6, 3), 0, twoDice(6)))],
  ],
  "charge-odds-by-distance": [10, 14, 17, 21, 22].flatMap((gap): Answer[] => [
    ["Get out and charge", "chargeMade", charge(gap - HATCH - 6), [gap, "11e"]],
    ["Get out and charge", "chargeMade", gap > 21 ? always(0) : twoDice(gap - HATCH - 6 - 1), [gap, "10e"]],
    ["Get out and charge", "chargeMade", gap > 21 ? always(0) : twoDice(gap - HATCH - 6 - 1), [gap, "9e"]],
  ]),
  "when-to-drive-first": [12, 14, 15, 20, 24].flatMap((gap): Answer[] => [
    ["Charge now", "chargeMade", charge(gap - HATCH - 8), [gap]],
    [
      "Drive first",
      "chargeMade",
      either(
        new Map([
          [1, 0.4],
          [0, 0.6],
        ]),
        charge(gap - 12 - BASE_32MM - 8),
        charge(gap - 12 - HATCH - 8),
      ),
      [gap],
    ],
  ]),
  "losses-by-wrap": [
    ["Wrecked", "modelsLost", dead(wreck(10), marines), [360, "11e"]],
    ["Wrecked", "modelsLost", always(10), [360, "11e-launch"]],
    ["Wrecked", "modelsLost", dead(hazards(10, 1), marines), [210, "10e"]],
    ["Wrecked", "modelsLost", dead(hazards(10, 3), marines), [360, "10e"]],
    ["Wrecked", "modelsLost", hazards(10, 1), [210, "9e"]],
    ["Wrecked", "modelsLost", always(10), [360, "9e"]],
  ],
  "land-raider-threat-range": [17, 21, 25].flatMap((gap) =>
    [0, 2].map(
      (bonus): Answer => ["Down the ramp", "chargeMade", twoDice(gap - 10 - HATCH - bonus, true), [gap, bonus]],
    ),
  ),
};
