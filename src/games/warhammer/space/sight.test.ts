import { expect, it } from "vitest";
import { box, duel, east, facesHitting, gun, gunWith, them, unit, us, wallAt } from "../testing/duel.ts";
import { reasons } from "../testing/playing.ts";

const [OPEN, COVER, UNSEEN] = [4, 3, "it cannot see the target"];
const VEHICLE = { keywords: ["Vehicle"] };
const ruinAt = (gap) => ({ area: box(10 + gap, 18, 13 + gap, 26) });

/** The faces that hit; or, if there was no shot, why. */
async function shot(terrain, enemy, { firer = us({ weapons: [gun()] }), before = [] } = {}) {
  const play = await duel({ terrain, passengers: [firer], enemies: [enemy] }, ...before, { shoot: "Them" });
  return reasons(play)[0] ?? facesHitting(play);
}

it("is blocked by dense features and by areas, but not by light walls or an area that either model is in", async () => {
  expect(await shot([wallAt(15)], them(10))).toBe(UNSEEN);
  expect(await shot([{ impassable: box(14, 18, 16, 26) }], them(10))).toBe(UNSEEN);
  expect(await shot([wallAt(15, 0, 44, { light: true })], them(10))).toBe(COVER);
  expect(await shot([{ area: box(10.51, 18, 16, 26) }], them(10))).toBe(UNSEEN);
  expect(await shot([{ area: box(10.49, 18, 16, 26) }], them(10))).toBe(OPEN);
  expect(await shot([ruinAt(10)], them(10, VEHICLE))).toBe(OPEN);
});

it("needs a slit 1 mm wide", async () => {
  const slit = (mm) => [{ impassable: box(14, 10, 16, 22) }, { impassable: box(14, 22 + mm / 25.4, 16, 30) }];
  expect([await shot(slit(1.2), them(10)), await shot(slit(0.8), them(10))]).toEqual([COVER, UNSEEN]);
});

it("is not blocked by models", async () => {
  const screen = { name: "Screen", hull: "50x200mm", at: [east(5)] };
  const play = await duel({ passengers: [us({ weapons: [gun()] })], enemies: [them(10), screen] }, { shoot: "Them" });
  expect(facesHitting(play)).toBe(OPEN);
});

it("finds a hidden model from 15 inches, or from 12 if a dense feature partly hides it", async () => {
  expect([await shot([ruinAt(15)], them(15)), await shot([ruinAt(15)], them(15.01))]).toEqual([COVER, UNSEEN]);
  expect(await shot([ruinAt(15)], them(15.01, VEHICLE))).toBe(OPEN);
  const corner = (light) => [ruinAt(12), wallAt(22.1, 18, 21.7, { light })];
  expect([await shot(corner(false), them(12)), await shot(corner(false), them(12.01))]).toEqual([COVER, UNSEEN]);
  expect(await shot(corner(true), them(12.01))).toBe(COVER);
});

it("finds a unit that shot in this turn or the one before, and then loses it again", async () => {
  const sniper = them(20, { weapons: [gun()] });
  const after = (...before) => shot([ruinAt(20)], sniper, { before });
  expect(await after({ shoot: { unit: "Them", target: "Us", overwatch: true } })).toBe(COVER);
  expect(await after({ enemyTurn: ["shoot"] }, "nextTurn")).toBe(COVER);
  expect(await after({ enemyTurn: ["shoot"] }, "nextTurn", "nextTurn")).toBe(UNSEEN);
  expect(await after({ shoot: { unit: "Them", target: "Us", overwatch: true } }, "nextTurn")).toBe(UNSEEN);
});

it("finds a Lone Operative from 12 inches", async () => {
  const lone = { loneOperative: true };
  expect([await shot([], them(12, lone)), await shot([], them(12.01, lone))]).toEqual([OPEN, UNSEEN]);
});

it("takes one model in sight and one in range, which need not be the same", async () => {
  const pair = unit("Them", [east(10), east(11, 2.5)]);
  const firer = us({ weapons: [gun({ range: 10 })] });
  expect(await shot([wallAt(19, 18, 23)], pair, { firer })).toBe(OPEN);
});

it("gives cover only if every model has it, and judges that for each attacker", async () => {
  const pair = unit("Them", [east(10, 3), east(10, 5.5)]);
  expect(await shot([ruinAt(10)], pair)).toBe(OPEN);
  expect(await shot([{ area: box(20, 18, 23, 27.1) }], pair)).toBe(COVER);
  const firer = unit(
    "Us",
    [
      [10, 22],
      [10, 25],
    ],
    { weapons: [gun()] },
  );
  expect(await shot([wallAt(13, 18, 23, { light: true })], them(10), { firer })).toBe(COVER + OPEN);
});

it("gives Stealth cover, which is never worse than 6+, and which Ignores Cover removes", async () => {
  const stealthy = them(10, { stealth: true });
  const using = (weapon) => shot([ruinAt(10)], stealthy, { firer: us({ weapons: [weapon] }) });
  expect(await shot([], stealthy)).toBe(COVER);
  expect(await using(gun())).toBe(COVER);
  expect(await using(gun({ skill: 6, abilities: ["Heavy"] }))).toBe(2);
  expect(await using(gunWith("Ignores Cover"))).toBe(OPEN);
});
