/** A small table on which a rule's conditions are made to hold, by trying states that its own words suggest. */
import { seededStream } from "../../../../../core/dice/dice.ts";
import { fold } from "../../../../../scenario/names.ts";
import { begin } from "../../../effects/lasting.ts";
import { rulebookOf } from "../../../effects/rulebook.ts";
import { Cast } from "../../../script/cast.ts";
import { PHASES } from "../../../state/battle.ts";
import { hurt } from "../../../state/health.ts";
import { offTheTable } from "../../../state/layout.ts";
import { withTag } from "../../../state/tags.ts";

/** Every value under one of some keys, at any depth. */
export const under = (value, keys) =>
  Object.entries(value && typeof value === "object" ? value : {}).flatMap(([key, each]) =>
    keys.includes(key) ? [each] : key === "abilities" ? [] : under(each, keys),
  );

const model = (keywords, count, more = {}) => ({
  name: "Model",
  count,
  footprint: { kind: "round", diameter: 0.8 },
  keywords,
  ...{ character: false, slots: 0, points: 10, oc: 1, leadership: 8, move: 6, wounds: 4, toughness: 4, save: 3 },
  ...more,
});

const HOLD = {
  capacity: [{ keywords: [], except: [], models: 99 }],
  carries: { keywords: [], except: [] },
  firingDeck: 0,
};

function unit(name, models, [x, y], more = {}) {
  const count = models.reduce((sum, each) => sum + each.count, 0);
  const at = Array.from({ length: count }, (_, i) => ({
    x: x + 0.85 * (i % 4),
    y: y + 0.85 * Math.floor(i / 4),
    facing: 0,
  }));
  const plain = {
    battleShocked: false,
    isObstacle: false,
    chargeAfter: [],
    chargeBonus: 0,
    advanceBonus: 0,
    arrivesFrom: 2,
  };
  return { name, models, startingCount: count, start: { at }, deepStrike: true, ...plain, ...more };
}

/** The rule's unit, a friend, a friendly transport and an enemy, with keywords that the rule asks for. */
function castFor(rule, sheet, pickOf, chance) {
  const words = JSON.stringify(rule);
  const asked = [
    ...under(rule, ["keywords", "only", "from", "carrying", "inside"]),
    ...(/"hidden"/.test(words) ? [["Infantry"]] : []),
  ];
  const some = () => asked.flatMap((kinds) => (chance(0.6) ? pickOf(kinds).split("+").map(fold) : []));
  // A unit may be led by, or lead, a model with any keyword.
  const [own, isHull] = [sheet.keywords.map(fold), sheet.keywords.includes("Transport")];
  const size = Math.max(/belowHalf/.test(words) ? pickOf([1, 3]) : 1, ...under(rule, ["least"]));
  const marks = under(rule, ["under"]).flatMap((name) => [
    { name: "Mark", use: {}, lasts: "battle", marks: name },
    { name: "Mark", use: { pick: {} }, to: "picked", lasts: "battle", marks: name },
  ]);
  const isAlone = isHull || (/"led"/.test(words) && chance(0.3));
  const models = isAlone ? [model([...own, ...some()], 1)] : [model(own, size), model(some(), 1, { character: true })];
  const setup = {
    round: pickOf([1, 2, 3, 5]),
    commandPoints: 9,
    table: { width: 60, depth: 44 },
    terrain: chance(0.5)
      ? [
          {
            kind: "area",
            corners: [
              [0, 0],
              [60, 0],
              [60, 44],
              [0, 44],
            ],
          },
        ]
      : [],
    objectives: chance(0.6)
      ? [
          {
            name: "Flag",
            at: pickOf([
              [20, 3],
              [20, 3],
              [45, 3],
            ]),
            radius: pickOf([2, 30]),
          },
        ]
      : [],
    transports: [unit("Ride", [model(["transport", ...some()], 1)], [20, 1], { hold: HOLD })],
    passengers: [
      unit("User", models, [20, 2], { rules: [rule, ...marks], hold: isHull ? HOLD : undefined }),
      unit("Friend", [model(some(), size)], [size > 1 ? 16.5 : 19, 2]),
    ],
    friends: [],
    enemies: [
      unit(
        "Foe",
        [model(some(), size, { toughness: pickOf([4, 5]) })],
        pickOf([
          [21, 1],
          [21, 0.9],
          [25.5, 2],
          [27, 2],
          [45, 2],
        ]),
      ),
      ...(/killed/.test(words) ? [unit("Witness", [model(some(), 1)], [24, 5])] : []),
    ],
  };
  return new Cast({ rules: "11e", setup, steps: [] });
}

const TURNS = {
  gotOut: { gotOut: "tactical" },
  setUp: { gotOut: "tactical" },
  rode: { gotOut: "rapid" },
  rodeFast: { gotOut: "shock" },
  bailedOut: { gotOut: "emergency" },
  arrived: { move: "ingress" },
  moved: { move: "move" },
  advanced: { move: "advance" },
  fellBack: { move: "fallBack" },
  shot: { shot: true },
  charged: { charged: true },
  declaredCharge: { declaredCharge: true },
  fought: { fought: true },
};

function stir(battle, rule, pickOf, chance) {
  const words = JSON.stringify(rule);
  const facts = under(rule, ["is"]).flat();
  const [ride, user, friend, foe] = ["Ride", "User", "Friend", "Foe"].map((name) =>
    battle.units.find((each) => each.name === name),
  );
  const leave = (unit, transport) =>
    Object.assign(unit, { layout: offTheTable(unit.roster), transport: transport?.id ?? -1 });
  battle.active = pickOf([0, 1]);
  battle.phase = pickOf([...under(rule, ["phase"]).flat(), pickOf(PHASES)]).replace("Command", "Movement");
  for (const unit of battle.units) {
    for (const fact of facts) if (chance(0.5)) Object.assign(unit.turn, TURNS[fact]);
    if (/"(from|passengers)"/.test(words) && chance(0.5)) unit.turn.leftFrom = pickOf([ride, user]).id;
    unit.battleShocked = /battleShocked/.test(words) && chance(0.3);
    if (/Half|Strength"|"heal"|killed/.test(words) && chance(0.5)) {
      const last = unit === foe && /killed/.test(words) ? -1 : 0;
      for (let i = unit.size - 1; i > last; i--) unit.health = hurt(unit.health, i, 4);
      if (unit.size > 0) unit.health = hurt(unit.health, 0, 3);
    }
    for (const by of battle.units) {
      const weapon = under(rule, ["hitWith"]).flat().join(" ") || "Gun";
      if (chance(0.6)) unit.turn.blows = withTag(unit.turn.blows, [battle.phase, by.id, weapon].join("\n"));
    }
  }
  if (chance(0.5)) leave(friend, user.roster.hold ? user : pickOf([ride, undefined]));
  if (/"(aboard|inside|transport|inReserves|ingress)"/.test(words) && chance(0.4))
    leave(user, pickOf([ride, ride, undefined]));
  else if (/inReserves|"none"/.test(words) && chance(0.5)) leave(ride);
  for (const held of rulebookOf(battle).held[user.id]) {
    if (held.rule.name === "Mark" && chance(0.6)) begin(battle, user, held, 0, held.rule.to && pickOf([foe, friend]));
  }
  return user;
}

/** Battles in which the rule may hold, each with the unit that has it. */
export function* stagings(rule, sheets, most) {
  const random = seededStream(rule.name);
  const chance = (share) => random() < share;
  const pickOf = (items) => items[Math.floor(random() * items.length)];
  for (let i = 0; i < most; i++) {
    const cast = castFor(rule, pickOf(sheets), pickOf, chance);
    for (let j = 0; j < 12; j++) {
      const battle = cast.start.copy();
      yield { battle, user: stir(battle, rule, pickOf, chance), face: pickOf([1, 2, 3, 4, 5, 6]) };
    }
  }
}
