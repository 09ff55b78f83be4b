import { expect, it } from "vitest";
import {
  certain,
  d6,
  follow,
  mapped,
  passing,
  repeated,
  twoDiceAtLeast,
  unitOf,
  wound,
  woundsOf,
} from "../testing/odds.ts";
import { expectChance, expectDistribution, reasons, rhino, run, screen, squad } from "../testing/playing.ts";

const GUN = { name: "Gun", count: 2, attacks: 2, skill: 4, strength: 5, ap: 1, damage: 2 };
const attack = (weapon = {}, options = {}) => ({
  attack: { target: "Squad", weapons: [{ ...GUN, ...weapon }], ...options },
});
const marines = (more = {}) => [squad(5, { wounds: 3 }, { toughness: 4, save: 3, ...more })];

/** A die that is rolled again, once, if `again` says so. */
const die = (again, next) => d6((face) => (again(face) ? d6(next) : next(face)));
const never = () => false;

/** Follows every attack through every die, one at a time. Devastating Wounds wait until the end. */
function exactWoundsLost({
  attacks = certain(4),
  hit = 4,
  wounds = 3,
  save = 4,
  damage = certain(2),
  critical = 6,
  ...has
}) {
  const { rerollHit = never, rerollWound = never, feelNoPain = 7 } = has;
  const hurt = (unit) => {
    const model = woundsOf(unit).findIndex((left) => left > 0);
    return follow(damage, (amount) => repeated(amount, certain(unit), (now) => wound(now, () => feelNoPain, model)));
  };
  const saving = (state) => {
    const [unit, waiting] = state.split("|");
    return d6((face) => (face >= save ? certain(state) : mapped(hurt(unit), (after) => `${after}|${waiting}`)));
  };
  const wounding = (state) =>
    die(rerollWound, (face) => {
      if (face >= critical && has.devastating) return certain(state.replace(/\d+$/, (waiting) => Number(waiting) + 1));
      return face >= wounds || face >= critical ? saving(state) : certain(state);
    });
  const hitting = (state) =>
    has.torrent
      ? wounding(state)
      : die(rerollHit, (face) => {
          if (face < 6) return face >= hit ? wounding(state) : certain(state);
          return repeated(has.sustained ?? 0, has.lethal ? saving(state) : wounding(state), wounding);
        });
  const ordinary = follow(attacks, (count) => repeated(count, certain(`${unitOf([3, 3, 3, 3, 3])}|0`), hitting));
  const end = follow(ordinary, (state) => repeated(Number(state.split("|")[1]), certain(state.split("|")[0]), hurt));
  return mapped(end, (unit) => 15 - woundsOf(unit).reduce((sum, left) => sum + left));
}

const D3 = d6((face) => certain(Math.ceil(face / 2)));

it.each([
  ["a plain weapon", {}, {}, {}],
  [
    "random attacks and damage",
    { attacks: "D3", damage: "D3+1" },
    {},
    { attacks: follow(D3, (a) => mapped(D3, (b) => a + b)), damage: mapped(D3, (n) => n + 1) },
  ],
  ["twice the Toughness", { strength: 8 }, {}, { wounds: 2 }],
  ["equal Strength", { strength: 4 }, {}, { wounds: 4 }],
  ["lower Strength", { strength: 3 }, {}, { wounds: 5 }],
  ["half the Toughness", { strength: 2 }, {}, { wounds: 6 }],
  ["Torrent", { abilities: ["Torrent", "Lethal Hits"] }, {}, { torrent: true }],
  ["Blast", { abilities: ["Blast"] }, {}, { attacks: certain(6) }],
  ["Rapid Fire", { abilities: ["Rapid Fire 1"] }, { halfRange: true }, { attacks: certain(6) }],
  ["Rapid Fire and Melta at long range", { abilities: ["Rapid Fire 1", "Melta 2"] }, {}, {}],
  ["Melta", { abilities: ["Melta 2"] }, { halfRange: true }, { damage: certain(4) }],
  [
    "Sustained and Lethal Hits",
    { strength: 2, abilities: ["Sustained Hits 2", "Lethal Hits"] },
    {},
    { wounds: 6, sustained: 2, lethal: true },
  ],
  ["Twin-linked", { abilities: ["Twin-linked"] }, {}, { rerollWound: (face) => face < 3 }],
  [
    "Anti and Devastating Wounds",
    { strength: 2, abilities: ["Anti-Infantry 4+", "Devastating Wounds"] },
    {},
    { wounds: 6, critical: 4, devastating: true },
  ],
  ["Anti against another keyword", { strength: 2, abilities: ["Anti-Vehicle 2+"] }, {}, { wounds: 6 }],
  ["modifiers, capped at 1", {}, { hitModifier: 2, woundModifier: -3 }, { hit: 3, wounds: 4 }],
  ["a 1 that always misses", { skill: 2, strength: 8 }, { hitModifier: 1, woundModifier: 1 }, { hit: 2, wounds: 2 }],
  ["a 6 that always hits", { skill: 6 }, { hitModifier: -1, cover: true }, { hit: 6 }],
  [
    "re-rolls",
    {},
    { rerollHits: "ones", rerollWounds: "failed" },
    { rerollHit: (face) => face === 1, rerollWound: (face) => face < 3 },
  ],
  ["Overwatch", { skill: 2 }, { overwatch: true, hitModifier: 1 }, { hit: 6 }],
])("attacks with %s", async (_, weapon, options, exact) => {
  const { metrics } = await run({ passengers: marines(), steps: ["disembark", attack(weapon, options)] });
  expectDistribution(metrics.woundsLost, exactWoundsLost(exact));
});

it("takes the better save, and Feel No Pain for each wound", async () => {
  const { metrics } = await run({
    passengers: marines({ invulnerable: 5, feelNoPain: 5 }),
    steps: ["disembark", attack({ ap: 4 })],
  });
  expectDistribution(metrics.woundsLost, exactWoundsLost({ save: 5, feelNoPain: 5 }));
});

it("wounds against the bodyguard's Toughness, and hits the character last, on his own save", async () => {
  const models = [
    { name: "Leader", character: true, base: 40, toughness: 10, save: 2 },
    { name: "Guard", base: 32, toughness: 2, save: 7 },
  ];
  const board = {
    passengers: [{ name: "Squad", models }],
    steps: ["disembark", attack({ count: 1, abilities: ["Torrent"] })],
  };
  expectChance((await run({ ...board, rules: "10e" })).metrics.characterLost, (5 / 6) ** 2 * (2 / 6));
  // The Guard takes the lower of the two saves, so the Leader dies only if both are 1s or 2s.
  expectChance((await run(board)).metrics.characterLost, (5 / 6) ** 2 * (2 / 6) ** 2);
});

it("wrecks a transport only after every weapon has fired, and skips a unit that is aboard", async () => {
  const transport = rhino({ toughness: 4, wounds: 4, save: 7 });
  const play = await run({
    transport,
    passengers: marines(),
    steps: [attack(), attack({ abilities: ["Torrent"] }, { target: "Rhino" })],
  });
  const wrecked = mapped(
    passing(4, (face) => face >= 3),
    (wounds) => wounds >= 2,
  );
  expectDistribution(
    play.metrics.woundsLost,
    follow(wrecked, (is) => (is ? passing(5, (face) => face <= 2) : certain(0))),
  );
  expect(reasons(play)).toEqual(["it is still aboard"]);
});

it("fires Overwatch only after a step that happened", async () => {
  const steps = [
    { move: { unit: "Rhino", toward: "Screen" } },
    "disembark",
    { move: { toward: "Screen" } },
    attack({}, { overwatch: true }),
  ];
  const play = await run({ passengers: marines(), enemies: [screen(25)], steps });
  expect([play.metrics.woundsLost.mean, play.skipped.map(({ step }) => step)]).toEqual([0, [2, 3]]);
});

it("takes casualties from the back, so the charge gets no longer", async () => {
  const passengers = [squad(10, {}, { toughness: 4, save: 7 })];
  const steps = [
    "disembark",
    { move: { toward: "Screen" } },
    attack({ count: 3, attacks: 3, abilities: ["Torrent"] }, { overwatch: true }),
    { charge: "Screen" },
  ];
  const play = await run({ passengers, enemies: [screen(16)], steps });
  expect(play.charge.needed).toEqual([{ roll: 7, share: 1 }]);
  expectChance(play.metrics.chargeMade, twoDiceAtLeast(7));
});
