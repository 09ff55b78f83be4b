import { expect, it } from "vitest";
import { blade, box, cart, duel, east, gun, them, unit } from "../testing/duel.ts";
import { FACTS } from "./vocabulary.ts";

const SURE = gun({ abilities: ["Torrent", "Assault", "Pistol"], strength: 1, damage: 1 });
const FLAG = { objectives: [{ at: [10, 22], radius: 1 }] };
const riding = (ride = {}) => ({ transport: cart("Cart", [10, 22], ride) });
const drive = (verb) => [{ [verb]: { unit: "Cart" } }, "disembark"];
const hitUs = { attack: { target: "Us", weapons: [gun({ abilities: ["Torrent"], strength: 1, name: "Sling" })] } };
const hitThem = { shoot: { unit: "Us" } };
const CHARGE = { charge: { target: "Them", bonus: 10 } };

/** How often a rule that needs the test can be used, after some steps. With `of`, the test is of a unit that it picks. */
async function share(test, { of, steps = [], at = [[10, 22]], own = {}, gap = 5, foe = {}, ...board }) {
  const use = { cost: 1, offTable: true, ...(of ? { pick: { side: of, ...test } } : { if: test }) };
  const effects = [
    { name: "Probe", use, lasts: "phase" },
    { name: "Mood", use: true, lasts: "turn", marks: "Keen" },
  ];
  const isAboard = "transport" in board && !board.beside;
  const probe = unit("Us", isAboard ? undefined : at, { weapons: [SURE], effects, ...own });
  const { beside: _, ...rest } = board;
  const play = await duel({ passengers: [probe], enemies: [them(gap, foe)], ...rest }, ...steps, { use: "Probe" });
  return play.metrics.commandPoints.mean;
}

const LED = {
  at: [
    [10, 22],
    [10, 23.5],
  ],
  own: { models: [{ base: 25 }, { base: 25, character: true }] },
};
const ENEMY = { of: "enemy" };
const CART = { of: "friend", beside: true, transport: cart("Cart", [10, 25]) };

/** For each fact: a play in which it is so, and one in which it is not. */
const CASES = {
  aboard: [riding(), { ...riding(), steps: ["disembark"] }],
  inReserves: [{ ...CART, transport: cart("Cart", undefined, { reserves: true }) }, CART],
  loaded: [{ ...riding(), of: "friend" }, CART],
  led: [LED, {}],
  engaged: [{ gap: 2 }, { gap: 2.1 }],
  battleShocked: [{ ...ENEMY, foe: { battleShocked: true } }, ENEMY],
  belowStrength: [{ own: { woundsLeft: 9 } }, {}],
  atHalf: [{ own: { woundsLeft: 5 } }, { own: { woundsLeft: 6 } }],
  belowHalf: [{ own: { woundsLeft: 4 } }, { own: { woundsLeft: 5 } }],
  hidden: [{ terrain: [{ area: box(5, 18, 12, 26) }] }, { terrain: [{ area: box(5, 18, 12, 26) }], steps: [hitThem] }],
  onObjective: [FLAG, {}],
  holding: [FLAG, { ...FLAG, gap: 0.2 }],
  nearEdge: [{ at: [[8.5, 22]] }, { at: [[8.6, 22]] }],
  deepStriker: [{ own: { deepStrike: true } }, {}],
  gotOut: [
    { ...riding(), steps: ["disembark"] },
    { ...riding(), steps: ["disembark", "nextTurn"] },
  ],
  rode: [
    { ...riding(), steps: drive("move") },
    { ...riding(), steps: ["disembark"] },
  ],
  rodeFast: [
    { ...riding({ shockDisembark: true }), steps: drive("advance") },
    { ...riding(), steps: drive("move") },
  ],
  arrived: [
    { ...riding({ reserves: true }), steps: [{ ingress: { to: [3, 3] } }, "disembark"] },
    { ...riding(), steps: ["disembark"] },
  ],
  setUp: [{ ...riding(), steps: ["disembark"] }, {}],
  moved: [{ steps: ["move"] }, {}],
  stationary: [{ steps: ["stay"] }, { steps: ["move"] }],
  advanced: [{ steps: ["advance"] }, { steps: ["move"] }],
  fellBack: [{ gap: 1, steps: ["fallBack"] }, { steps: ["move"] }],
  shot: [{ steps: [hitThem] }, {}],
  declaredCharge: [{ steps: ["charge"] }, {}],
  charged: [{ steps: [CHARGE] }, {}],
  fought: [{ gap: 1, steps: ["fight"] }, { steps: ["fight"] }],
  shotAt: [{ steps: [hitUs] }, {}],
  wasHit: [{ steps: [hitUs] }, {}],
  itself: [{ of: "friend" }, ENEMY],
  closest: [
    { ...ENEMY, test: { within: 6 } },
    { ...ENEMY, test: { beyond: 6 }, enemies: [them(5), unit("Far", [east(9)])] },
  ],
  visible: [ENEMY, { ...ENEMY, terrain: [{ impassable: box(12, 0, 13, 44) }] }],
  inMelee: [{ ...ENEMY, gap: 1 }, ENEMY],
  hit: [{ ...ENEMY, steps: [hitThem] }, ENEMY],
  attacker: [{ ...ENEMY, foe: { weapons: [SURE] }, steps: [{ enemyTurn: ["shoot"] }] }, ENEMY],
  carrier: [{ ...riding(), of: "friend" }, CART],
};

it.each(Object.entries(CASES))("knows whether a unit is %s", async (fact, plays) => {
  const shares = [];
  for (const { test, ...play } of plays) shares.push(await share({ is: fact, ...test }, play));
  expect(shares[0]).toBeCloseTo(1, 9);
  expect(shares[1]).toBe(0);
});

it("knows who has destroyed a unit, and who has left a wreck", async () => {
  const killing = { gap: 1, own: { weapons: [blade()] }, foe: { model: { wounds: 1 } }, steps: ["fight"] };
  expect(await share({ is: "killed" }, killing)).toBeCloseTo(5 / 9, 9);
  const rally = { on: { when: "gotOut", if: "bailedOut" }, battleShock: "end" };
  const wreck = await duel(
    { transport: cart("Cart", [10, 22]), passengers: [unit("Us", undefined, { effects: rally })] },
    "destroyed",
  );
  expect(wreck.metrics.battleShocked.mean).toBe(0);
});

it("has a case for every fact", () => {
  // These are tried with the effects that need them.
  const elsewhere = ["contesting", "bailedOut", "killed", "picked", "closestTarget", "tougher", "passenger"];
  expect(FACTS.filter((fact) => !(fact in CASES))).toEqual(elsewhere);
});

const OUT = { ...riding({ keywords: ["Big", "Red"] }), steps: ["disembark"] };

it.each([
  [{ keywords: ["Infantry+Elite"] }, { own: { keywords: ["Elite"] } }, {}],
  [{ except: "Elite" }, {}, { own: { keywords: ["Elite"] } }],
  [{ within: 5 }, ENEMY, { ...ENEMY, gap: 5.1 }],
  [{ within: 6, wholly: true }, ENEMY, { ...ENEMY, gap: 5.1 }],
  [{ least: 2 }, LED, {}],
  [{ most: 1 }, {}, LED],
  [{ from: "Big+Red" }, OUT, { ...riding(), steps: ["disembark"] }],
  [{ notFrom: "Big" }, {}, OUT],
  [{ inside: "Big" }, { ...OUT, steps: [] }, OUT],
  [{ carrying: "Infantry" }, { ...riding(), of: "friend" }, CART],
  [
    { hitWith: "Gun" },
    { ...ENEMY, steps: [hitThem] },
    { ...ENEMY, own: { weapons: [{ ...SURE, name: "Bow" }] }, steps: [hitThem] },
  ],
  [{ under: "Keen" }, { steps: [{ use: "Mood" }] }, { steps: [{ use: "Mood" }, "nextTurn"] }],
  [{ notUnder: "Mood" }, {}, { steps: [{ use: "Mood" }] }],
  [{ near: { side: "enemy", within: 5 } }, {}, { gap: 5.1 }],
  [{ near: { side: "friend", within: 5, none: true } }, {}, { ...CART, of: undefined }],
  [{ phase: "Shooting" }, { steps: [hitThem] }, {}],
  [{ turn: "enemy" }, { steps: [{ enemyTurn: [] }] }, {}],
  [{ fromRound: 3 }, { steps: ["nextTurn"] }, {}],
  [{ is: "engaged", or: "advanced" }, { steps: ["advance"] }, {}],
])("tests %j", async (test, so, not) => {
  expect([await share(test, so), await share(test, not)].map((each) => Math.round(each * 1e9) / 1e9)).toEqual([1, 0]);
});
