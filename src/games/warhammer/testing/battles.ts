import { isClear, randomTerrain, scatter } from "./boards.ts";
import { box } from "./duel.ts";
import { bodyOf, mm, round } from "./ruler.ts";

const GUN_ABILITIES = [
  [],
  [],
  ["Assault"],
  ["Heavy"],
  ["Pistol"],
  ["Rapid Fire 1"],
  ["Melta 2"],
  ["Blast"],
  ["Lethal Hits", "One Shot"],
  ["Hazardous", "Precision"],
  ["Devastating Wounds", "Sustained Hits 1"],
];

/** Each weapon is named for its unit, so that a log says who used it. Every attack is one die. */
function weaponsOf(choose, name, plain) {
  const numbers = () => ({
    attacks: 1,
    skill: choose.whole(3, 4),
    strength: choose.whole(4, 8),
    ap: choose.whole(0, 2),
    damage: choose.one([1, 2, "D3"]),
  });
  return [
    {
      name: `${name} gun`,
      range: choose.one([6, 9, 12, 18]),
      ...numbers(),
      abilities: plain ? [] : choose.one(GUN_ABILITIES),
    },
    {
      name: `${name} blade`,
      range: "melee",
      ...numbers(),
      abilities: plain ? [] : choose.one([[], ["Lance"], ["Twin-linked"]]),
    },
  ];
}

/**
 * Two small armies near each other, among walls and areas: each has a loaded transport and a squad on foot. `plain`
 * leaves out weapon abilities, and `most` is the largest squad.
 */
export function randomBattle(choose, { plain = false, most = 4 } = {}) {
  const taken = [];
  const squad = (name, more) => ({
    name,
    toughness: 4,
    save: choose.whole(3, 5),
    base: 32,
    fightsFirst: choose.one([false, false, false, true]),
    weapons: weaponsOf(choose, name, plain),
    models: [
      { name: "Trooper", count: choose.whole(1, most - 1), wounds: choose.whole(1, 2), points: 12 },
      { name: "Leader", character: true, wounds: 3, invulnerable: 4, points: 45 },
    ],
    ...more,
  });
  const army = (name, x) => {
    const [hull, facing] = [[x + choose.between(-2, 2), choose.between(15, 17)], choose.between(0, 360)];
    taken.push(bodyOf({ kind: "rectangle", length: mm(115), width: mm(75) }, hull, facing));
    const foot = squad(`${name} foot`);
    const [left, bottom] = [x + choose.between(-3, 1), choose.between(22, 26)];
    foot.at = Array.from({ length: foot.models[0].count + 1 }, (_, i) => [
      left + 1.5 * (i % 2),
      bottom + 1.7 * (i >> 1),
    ]);
    taken.push(...foot.at.map((at) => round(at, mm(16))));
    const transport = {
      name: `${name} hull`,
      hull: "115x75mm",
      at: hull,
      facing,
      capacity: 12,
      move: 10,
      toughness: 6,
      wounds: choose.whole(2, 4),
      save: 4,
      points: 60,
      oc: 2,
      leadership: 7,
      deadlyDemise: 1,
      firingDeck: plain ? 0 : 2,
      weapons: weaponsOf(choose, `${name} hull`, plain),
    };
    return [transport, squad(`${name} riders`, { in: transport.name }), foot];
  };
  const [[transport, ...passengers], enemies] = [army("Red", 24), army("Blue", choose.between(34, 38))];
  const anywhere = () => choose.near([30, 22], 0, 7);
  const features = scatter(
    choose.whole(0, 6),
    () => randomTerrain(choose, anywhere()),
    (body) => isClear(body, taken, 0.1),
  );
  const [x, y] = anywhere();
  return {
    transport,
    passengers,
    enemies,
    terrain: [...features.map(({ written }) => written), { area: box(x - 2, y - 3, x + 2, y + 3) }],
    objectives: choose.one([[], [{ at: anywhere() }]]),
  };
}

/** One side's turn, in the order of the phases. Each step names its unit, and any may turn out to be forbidden. */
export function randomTurn(choose, own, other) {
  const units = ["foot", "riders", "hull"].map((name) => `${own} ${name}`);
  const target = () => `${other} ${choose.one(["foot", "foot", "hull"])}`;
  const some = (steps) => steps.filter(() => choose.between(0, 1) < 0.75);
  const moves = units.map((unit) => ({
    [choose.one(["move", "move", "move", "move", "advance", "fallBack"])]: {
      unit,
      toward: target(),
      distance: choose.one([undefined, 3]),
    },
  }));
  return [
    ...some([{ disembark: { unit: units[1] } }, ...moves]),
    ...some(units.map((unit) => ({ shoot: { unit, target: choose.one([undefined, target()]) } }))),
    ...some(
      units.map((unit) => ({
        charge: { unit, target: choose.one([target(), [`${other} foot`, `${other} hull`]]), reroll: "command" },
      })),
    ),
    "fight",
  ];
}
