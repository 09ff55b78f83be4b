import { describe, expect, it } from "vitest";
import { blade, box, cart, duel, east, expectMeans, gun, them, unit, us, wallAt } from "../testing/duel.ts";
import { twoDiceAtLeast } from "../testing/odds.ts";
import { reasons, replay } from "../testing/playing.ts";

const CHARGE = { charge: "Them" };
const charging = (gap, ours, theirs, ...before) =>
  duel({ passengers: [us({ effects: ours })], enemies: [them(gap, { effects: theirs })] }, ...before, CHARGE);
const riders = (more = {}) => unit("Us", undefined, more);
const riding = (ride, own, more = {}) => ({
  transport: cart("Cart", [10, 22], { effects: ride }),
  passengers: [riders({ effects: own })],
  ...more,
});
const flag = (inches) => ({ objectives: [{ name: "Flag", area: box(10.5 + inches, 0, 60, 44) }] });
const TO_FLAG = { toward: "Flag" };

describe("a charge", () => {
  it.each([
    [{ charge: 2 }, [], twoDiceAtLeast(7)],
    [{ may: "rerollCharge" }, [], 1 - (1 - twoDiceAtLeast(9)) ** 2],
    [{ chargeDie: 6 }, [], 4 / 6],
    [[], { enemyCharge: -2 }, twoDiceAtLeast(11)],
    [{ charge: -1 }, { enemyCharge: -2 }, twoDiceAtLeast(12)],
    [{ charge: -1 }, { enemyCharge: -2, alone: true }, twoDiceAtLeast(11)],
    [{ may: "ignoreSlowing" }, { enemyCharge: -2 }, twoDiceAtLeast(9)],
    [[], { to: "enemies", who: { within: 9 }, charge: -1 }, twoDiceAtLeast(10)],
    [{ cannot: "charge" }, [], 0],
  ])("%j at %j", async (ours, theirs, chargeMade) => {
    expectMeans(await charging(9, ours, theirs), { chargeMade });
  });

  it("may follow an Advance, a Fall Back, or a transport's move or Advance", async () => {
    expectMeans(await charging(9, { may: "chargeAfterAdvance" }, [], "advance"), { chargeMade: twoDiceAtLeast(9) });
    const back = { fallBack: { awayFrom: "Them", distance: 4 } };
    expectMeans(await charging(1, { may: "chargeAfterFallBack" }, [], back), { chargeMade: twoDiceAtLeast(5) });
    const after = (verb, may) =>
      duel(
        riding({ to: "passengers", may }, [], { enemies: [them(12)] }),
        { [verb]: { unit: "Cart" } },
        "disembark",
        CHARGE,
      );
    expectMeans(await after("move", "chargeAfterRide"), { chargeMade: twoDiceAtLeast(9) });
    expectMeans(await after("advance", "getOutAfterAdvance"), { chargeMade: 0, aboard: 0 });
    expectMeans(await after("advance", ["getOutAfterAdvance", "chargeAfterShock"]), { chargeMade: twoDiceAtLeast(9) });
  });

  it("may deal mortal wounds, and force a battle-shock test", async () => {
    const pick = { side: "enemy", is: "inMelee" };
    const ram = {
      on: { when: "charged", pick },
      to: "picked",
      per: { count: "fighting" },
      mortalWounds: { on: 4, each: "D3" },
    };
    expectMeans(await charging(9, ram), { woundsDealt: twoDiceAtLeast(9) });
    const dread = { on: { when: "declaredCharge" }, battleShock: "test", also: { lasts: "turn", leadership: -1 } };
    expectMeans(await charging(9, dread), { battleShocked: 1 - twoDiceAtLeast(7) });
    expectMeans(await charging(9, [dread, { leadership: 2 }]), { battleShocked: 1 - twoDiceAtLeast(5) });
  });
});

describe("a move", () => {
  const reaching = (inches, effects, verb, more) =>
    duel({ passengers: [us({ effects })], ...flag(inches), ...more }, { [verb]: TO_FLAG });

  it.each([
    [7.9, { move: 2 }, "move", 1],
    [8.1, { move: 2 }, "move", 0],
    [4.1, { move: -2 }, "move", 0],
    [11.9, { advance: 2 }, "advance", 3 / 6],
    [11.9, { advanceDie: 6 }, "advance", 1],
    [9.9, { may: "rerollAdvance" }, "advance", 3 / 4],
  ])("of %d inches, with %j", async (inches, effects, verb, objectivesHeld) => {
    expectMeans(await reaching(inches, effects, verb), { objectivesHeld });
  });

  it("may cross walls or enemies", async () => {
    const walled = (may) => {
      const board = {
        transport: cart("Cart", [10, 22], { oc: 1, effects: may && { may } }),
        ...flag(9),
        terrain: [wallAt(14)],
      };
      return duel(board, { move: { unit: "Cart", ...TO_FLAG } });
    };
    expectMeans(await walled(), { objectivesHeld: 0 });
    expectMeans(await walled("crossTerrain"), { objectivesHeld: 1 });
    const enemies = [{ name: "Wall", hull: "10x500mm", oc: 0, at: [13, 22] }];
    expectMeans(await reaching(5.9, [], "move", { enemies }), { objectivesHeld: 0 });
    expectMeans(await reaching(5.9, { may: "crossModels" }, "move", { enemies }), { objectivesHeld: 1 });
  });

  it("may leave a unit free to shoot, or force a Desperate Escape", async () => {
    const board = (gap, effects) => ({ passengers: [us({ weapons: [gun()], effects })], enemies: [them(gap)] });
    expectMeans(await duel(board(9, { may: "shootAfterAdvance" }), "advance", "shoot"), { woundsDealt: 5 / 9 });
    expectMeans(await duel(board(9, { made: { abilities: "Assault" } }), "advance"), { canShoot: 1 });
    expectMeans(await duel(board(1, { may: "shootAfterFallBack" }), "fallBack", "shoot"), { woundsDealt: 5 / 9 });
    expectMeans(await duel(board(9, { cannot: "shoot" }), "shoot"), { woundsDealt: 0 });
    expectMeans(await duel(board(1, { cannot: "retreatInOrder" }), "fallBack"), { woundsLost: 1 / 3 });
  });

  it("may be safe from Overwatch", async () => {
    const board = {
      passengers: [us({ effects: { name: "Veil", cannot: "beOverwatched" } })],
      enemies: [them(9, { weapons: [gun()] })],
    };
    expect(reasons(await duel(board, { shoot: { unit: "Them", overwatch: true } }))).toEqual(["Veil forbids it"]);
  });
});

describe("a granted step", () => {
  const granting = (grant, use = {}, more = {}) => ({ name: "Trick", use: { cost: 1, ...use }, grant, ...more });
  const USE = { use: "Trick" };

  it("is made by the unit's next such step, and leaves it its own", async () => {
    const board = { passengers: [us({ effects: granting({ step: "move", inches: "D6" }) })], ...flag(9.9) };
    expectMeans(await duel(board, USE, { move: TO_FLAG }), { objectivesHeld: 0, commandPoints: 1 });
    expectMeans(await duel(board, USE, { move: TO_FLAG }, { move: TO_FLAG }), { objectivesHeld: 3 / 6 });
  });

  it("may be named in the enemy's turn, but only with the rule", async () => {
    const trick = granting({ step: "move", inches: 6 }, { turn: "enemy", pick: { side: "enemy", within: 8 } });
    const dodging = (gap) =>
      duel(
        { passengers: [us({ effects: trick })], enemies: [unit("Them", [[9 - gap, 22]])], ...flag(5.9) },
        { enemyTurn: [USE, { move: { unit: "Us", ...TO_FLAG } }] },
      );
    expectMeans(await dodging(8), { objectivesHeld: 1, commandPoints: 1 });
    expect(reasons(await dodging(8.1))).toEqual(['no enemy is within 8"', "no rule lets it act in this turn"]);
  });

  it("is taken at once if the play has no step for it: out of a transport that was hit, and a surge", async () => {
    const use = { turn: "enemy", phase: "Shooting", if: "wasHit", pick: { side: "friend", is: "passenger" } };
    const surge = { to: "picked", grant: { step: "surge", inches: "D6" } };
    const trick = granting("disembark", use, { to: "picked", also: surge });
    const board = riding(trick, [], { enemies: [them(8.9, { weapons: [gun({ skill: 4 })] })] });
    expectMeans(await duel(board, { enemyTurn: ["shoot", USE] }), {
      aboard: 1 / 2,
      commandPoints: 1 / 2,
      engaged: 1 / 4,
    });
  });

  it("may answer a written attack, by shooting back", async () => {
    const trick = granting("shoot", { turn: "enemy", phase: "Shooting", if: "shotAt" });
    const board = { passengers: [us({ weapons: [gun()], effects: trick })], enemies: [them(9)] };
    expectMeans(await duel(board, { attack: { target: "Us", weapons: [gun()] } }, USE, "shoot", "shoot"), {
      woundsDealt: 10 / 9,
    });
  });

  it("may get a unit in from farther, or by a move", async () => {
    const boarding = (gap, grant) => {
      const effects = granting(grant, { phase: "Fight", at: "end", pick: { side: "friend" } });
      return duel({ transport: cart("Cart", east(gap)), passengers: [us({ effects })] }, USE);
    };
    const FAR = { step: "embark", inches: 6, wholly: true };
    expectMeans(await boarding(5, FAR), { aboard: 1, commandPoints: 1 });
    expectMeans(await boarding(5.1, FAR), { aboard: 0, commandPoints: 0 });
    expectMeans(await boarding(8.9, { step: "move", boards: true }), { aboard: 1 });
    expectMeans(await boarding(9.1, { step: "move", boards: true }), { aboard: 0 });
  });

  it("may set a unit up farther out", async () => {
    const out = (own) => duel(riding([], own, flag(5.9)), { disembark: TO_FLAG });
    expectMeans(await out([]), { objectivesHeld: 0 });
    expectMeans(await out({ getOutWithin: 6 }), { objectivesHeld: 1 });
  });

  it("is barred where nobody may get in", async () => {
    const board = (ride, own) => ({
      transport: cart("Cart", east(2), { effects: ride }),
      passengers: [us({ effects: own })],
    });
    expectMeans(await duel(board({ cannot: "takeAboard" }), "embark"), { aboard: 0 });
    expectMeans(await duel(board([], { cannot: "embark" }), "embark"), { aboard: 0 });
  });
});

describe("what happens at once", () => {
  it("heals, and gains Command Points on a roll", async () => {
    const mend = { on: "command", heal: 1 };
    const board = { transport: cart("Cart", [10, 22], { woundsLeft: 9, effects: mend }) };
    expectMeans(await duel(board, "nextTurn", "nextTurn"), { trade: 1 });
    const thrift = [
      { on: "stratagem", onRoll: [5, 6], commandPoints: 1 },
      ...["A", "B"].map((name, i) => ({ name, use: { cost: 1, phase: ["Movement", "Charge"][i] }, move: 1 })),
    ];
    const play = await duel({ commandPoints: 1, passengers: [us({ effects: thrift })] }, { use: "A" }, { use: "B" });
    expectMeans(play, { commandPoints: 1 + 1 / 3 });
  });

  it("keeps an objective until the enemy is ahead on it, and adds to Objective Control", async () => {
    const board = (effects) => ({
      passengers: [us({ effects })],
      enemies: [them(5)],
      objectives: [{ name: "Flag", at: [10, 22], radius: 1 }],
    });
    const [keeps, leave] = [{ on: ["start", "command"], secures: true }, { move: { to: [2, 22] } }];
    const enemy = { enemyTurn: [{ move: TO_FLAG }] };
    expectMeans(await duel(board([]), leave), { objectivesHeld: 0 });
    expectMeans(await duel(board(keeps), leave), { objectivesHeld: 1 });
    expectMeans(await duel(board(keeps), leave, enemy, { enemyTurn: [{ move: { to: [30, 22] } }] }), {
      objectivesHeld: 0,
    });
    expectMeans(await duel(board({ oc: -1 }), "stay"), { objectivesHeld: 0 });
  });

  it("goes into reserves, and may come back early", async () => {
    const effects = [{ name: "Away", use: true, toReserves: true }, { roundsEarly: 1 }];
    const board = { round: 1, transport: cart("Cart", [10, 22], { oc: 1, effects }), ...flag(40) };
    expectMeans(await duel(board, { use: "Away" }, { ingress: TO_FLAG }), { objectivesHeld: 1 });
  });
});

describe("a use", () => {
  const keen = (use, lasts = "turn", more = {}) => ({ name: "Keen", use, lasts, charge: 2, ...more });
  const [USE, WITH, WITHOUT] = [{ use: "Keen" }, { chargeMade: twoDiceAtLeast(7) }, { chargeMade: twoDiceAtLeast(9) }];

  it.each([
    ["phase", [], WITHOUT],
    ["turn", [], WITH],
    ["round", ["nextTurn"], WITHOUT],
    ["nextTurn", ["nextTurn"], WITHOUT],
    ["battle", ["nextTurn"], WITH],
  ])("that lasts the %s, after %j", async (lasts, between, means) => {
    expectMeans(await charging(9, keen(true, lasts), [], USE, ...between), means);
  });

  it("lasts through the enemy's turn if it lasts until the next", async () => {
    const board = (lasts) => ({
      passengers: [us({ effects: { name: "Keen", use: true, lasts, taken: { hit: -1 } } })],
      enemies: [them(9, { weapons: [gun()] })],
    });
    for (const [lasts, hit] of [
      ["turn", 4],
      ["round", 3],
      ["nextTurn", 3],
      ["nextShooting", 3],
    ]) {
      expectMeans(await duel(board(lasts), USE, { enemyTurn: ["shoot"] }), { woundsLost: (hit * 5) / 36 });
    }
  });

  it.each([
    [{ phase: "Command" }, ["stay"], "it is for the Command phase, which is past"],
    [{ phase: "Movement", at: "start" }, ["stay"], "it is for the start of the Movement phase, which is past"],
    [{ turn: "enemy" }, [], "it is for the other player's turn"],
    [{ once: "battle" }, [USE, "nextTurn"], "it may be used only once a battle"],
    [{ cost: 1 }, [USE], "it has already been used in this phase"],
    [{ cost: 3 }, [], "there are not enough Command Points"],
    [{ if: "gotOut" }, [], "it needs a unit that is out of a transport this turn"],
  ])("with %j is skipped after %j", async (use, before, reason) => {
    const play = await duel({ commandPoints: 2, passengers: [us({ effects: keen(use) })] }, ...before, USE);
    expect(reasons(play)).toEqual([reason]);
  });

  it("costs more on some units, and allows one option at a time", async () => {
    expectMeans(await charging(9, [keen({ cost: 1 }), { costTimes: 3 }], [], USE), { commandPoints: 3 });
    const options = ["Keen", "Keener"].map((name) => keen({ among: 1 }, "turn", { name, of: "Moods" }));
    expect(reasons(await charging(9, options, [], USE, { use: "Keener" }))).toEqual(["Keen is in force already"]);
    await expect(charging(9, options, [], { use: "Moods" })).rejects.toThrow(
      "Name one of Moods's options: Keen, Keener.",
    );
  });

  it("is refused for a rule that nobody has, or that cannot work", async () => {
    await expect(charging(9, keen(true), [], { use: "Kean" })).rejects.toThrow('Did you mean "Keen"?');
    await expect(charging(9, { name: "Keen", charge: 1 }, [], USE)).rejects.toThrow('Keen needs no "use"');
    await expect(charging(9, { heal: 1 })).rejects.toThrow('"heal" needs "use" or "on"');
    await expect(charging(9, { name: "Idle" })).rejects.toThrow("This rule changes nothing");
  });
});

describe("the core rules", () => {
  it("Command Re-roll, Insane Bravery and Smokescreen", async () => {
    const rerolled = await charging(9, [], [], { use: "Command Re-roll" });
    expectMeans(rerolled, { chargeMade: 1 - (1 - twoDiceAtLeast(9)) ** 2, commandPoints: 1 });
    const battered = { passengers: [us({ woundsLeft: 5 })] };
    expectMeans(await duel(battered, "nextTurn", { use: "Insane Bravery" }), { battleShocked: 0, commandPoints: 1 });
    const smoky = (keywords) => ({ passengers: [us({ keywords })], enemies: [them(9, { weapons: [gun()] })] });
    const fired = { enemyTurn: [{ use: "Smokescreen" }, "shoot"] };
    expectMeans(await duel(smoky(["Smoke"]), fired), { woundsLost: 15 / 36, commandPoints: 1 });
    expect(reasons(await duel(smoky([]), fired))).toEqual(["it is for SMOKE units"]);
  });

  it("Explosives and Crushing Impact", async () => {
    const throwing = (gap) =>
      duel({ passengers: [us({ keywords: ["Grenades"] })], enemies: [them(gap)] }, { use: "Explosives" });
    expectMeans(await throwing(8), { woundsDealt: 3 });
    expectMeans(await throwing(8.1), { woundsDealt: 0, commandPoints: 0 });
    const ram = await duel({ passengers: [us({ keywords: ["Vehicle"] })], enemies: [them(9)] }, CHARGE, {
      use: "Crushing Impact",
    });
    const made = twoDiceAtLeast(9);
    expectMeans(ram, { woundsDealt: (made * 4) / 3, woundsLost: (made * 4) / 6, commandPoints: made });
  });

  it("Heroic Intervention, at a charger or at anyone near", async () => {
    const board = (gap) => ({ passengers: [us()], enemies: [them(gap)] });
    expectMeans(await duel(board(5), { enemyTurn: [{ use: "Heroic Intervention" }] }), { commandPoints: 0 });
    expectMeans(await duel(board(5), { enemyTurn: [{ use: "Into the Fray" }] }), {
      engaged: twoDiceAtLeast(5),
      commandPoints: 2,
    });
    const bait = { ...board(9), friends: [unit("Bait", [east(13)])] };
    const steps = [{ charge: { target: "Bait", bonus: 10 } }, { use: { rule: "Heroic Intervention", unit: "Us" } }];
    const [{ log }] = await replay({ transport: null, ...bait, steps: [{ enemyTurn: steps }] });
    expect(log).toContain("Us: may charge, by Heroic Intervention.");
  });

  it("Epic Challenge and Counteroffensive", async () => {
    const guarded = {
      ...them(1),
      at: [east(1), east(1, 1.5)],
      models: [{ base: 25 }, { base: 25, character: true, points: 90 }],
    };
    const hero = us({ character: true, weapons: [blade()] });
    expectMeans(await duel({ passengers: [hero], enemies: [guarded] }, { use: "Epic Challenge" }, "fight"), {
      pointsKilled: 50,
    });
    const armed = { weapons: [blade()] };
    const board = {
      transport: null,
      passengers: [us(armed)],
      enemies: [them(1, { ...armed, fightsFirst: true }), unit("Others", [[8, 22]], { ...armed, fightsFirst: true })],
    };
    const [{ log }] = await replay({ ...board, steps: [{ enemyTurn: [{ use: "Counteroffensive" }, "fight"] }] });
    expect(log.filter((line) => line.includes(": fights"))[1]).toMatch(/^Us/);
  });

  it("Rapid Ingress brings a transport on in the enemy's turn, so that its passengers may move and charge", async () => {
    const board = {
      transport: cart("Cart", undefined, { reserves: true, deepStrike: true }),
      passengers: [riders()],
      enemies: [them(20)],
    };
    const arrive = { enemyTurn: [{ use: "Rapid Ingress" }, { ingress: { unit: "Cart", toward: "Them" } }] };
    expectMeans(await duel(board, arrive, "nextTurn", "disembark", CHARGE), {
      chargeMade: twoDiceAtLeast(6),
      commandPoints: 1,
    });
  });

  it("Scouts moves a dedicated transport whose passengers all have it, and stops 8 inches short", async () => {
    const scouting = (inches, own, more) => {
      const transport = cart("Cart", [10, 22], { oc: 1, keywords: ["Dedicated Transport"] });
      const board = { round: 1, transport, passengers: [riders({ effects: own })], ...flag(inches), ...more };
      return duel(
        board,
        { use: { rule: "Scouts", unit: "Cart" } },
        { move: { unit: "Cart", ...TO_FLAG } },
        { move: { unit: "Cart", ...TO_FLAG } },
      );
    };
    expectMeans(await scouting(15.9, { scouts: 6 }), { objectivesHeld: 1 });
    expectMeans(await scouting(15.9, []), { objectivesHeld: 0 });
    const enemies = [{ name: "Wall", hull: "25.4x1000mm", oc: 0, at: east(12) }];
    const [, { models, transports }] = await replay({
      round: 1,
      transport: cart("Cart", [10, 22], { effects: { scouts: 6 } }),
      enemies,
      steps: [{ use: "Scouts" }, { move: { unit: "Cart", toward: "Wall" } }],
    });
    expect((transports ?? models)[0].at[0]).toBeCloseTo(13.99, 1);
  });
});
