import { expect, it } from "vitest";
import { blade, box, cart, duel, east, expectMeans, facesHitting, them, unit, us, wallAt } from "../testing/duel.ts";
import { twoDiceAtLeast } from "../testing/odds.ts";
import { branch, reasons, replay } from "../testing/playing.ts";

const needed = ({ charge }) => charge.needed[0]?.roll ?? charge.blocked[0].reason;

it("may be declared from exactly 12 inches", async () => {
  const from = (gap) => duel({ passengers: [us()], enemies: [them(gap)] }, { charge: { target: "Them", bonus: 2 } });
  expectMeans(await from(12), { chargeMade: twoDiceAtLeast(10) });
  expect(reasons(await from(12.01))).toEqual(['the target is more than 12" away']);
});

it("ends within 1 inch of the target where it can, and brings in as many as the roll allows", async () => {
  const file = unit(
    "Us",
    [
      [10, 22],
      [7.5, 22],
      [5, 22],
    ],
    { weapons: [blade()] },
  );
  const board = { transport: null, passengers: [file], enemies: [them(5)] };
  const [table] = await replay({ ...board, steps: [{ charge: { target: "Them", bonus: 10 } }, "fight"] });
  expect(table.models.map(({ at: [x, y] }) => Math.hypot(x - 16, y - 22) - 1 <= 1.001)).toEqual([true, true, true]);
  // The last is 10" off, so it needs the roll and a pile-in to cover 8".
  const far = {
    ...board,
    enemies: [them(4.5)],
    passengers: [
      {
        ...file,
        at: [
          [10, 22],
          [7, 22],
          [4, 22],
        ],
      },
    ],
  };
  expect(facesHitting(await duel(far, { charge: "Them" }, "fight"))).toBeCloseTo(
    4 * (2 * twoDiceAtLeast(5) + twoDiceAtLeast(6)),
    8,
  );
});

it("gets past a screen by naming it as a target too", async () => {
  const board = { passengers: [us()], enemies: [them(6), unit("Screen", [east(5.5, 1.1), east(5.5, -1.1)])] };
  expect(needed(await duel(board, { charge: ["Them", "Screen"] }))).toBe(6);
  expect(needed(await duel(board, { charge: "Them" }))).not.toBe(6);
});

it("takes a second target only if that is within the roll", async () => {
  const pair = unit("Us", [
    [10, 22],
    [10, 24],
  ]);
  const board = { passengers: [pair], enemies: [them(5), unit("Others", [east(8, 2)])] };
  const play = await duel(
    board,
    { charge: ["Them", "Others"] },
    branch({ unit: "Others", is: "engaged" }, ["nextTurn"]),
  );
  expectMeans(play, { chargeMade: twoDiceAtLeast(5), turns: 1 + twoDiceAtLeast(8) });
});

it("costs a flyer 2 inches over terrain, unless it has Hover", async () => {
  const over = (more) =>
    duel(
      {
        terrain: [{ impassable: box(12, 0, 17.4, 44) }],
        passengers: [us({ keywords: ["Fly"], ...more })],
        enemies: [them(7.5, { at: [[19, 22]] })],
      },
      { charge: "Them" },
    );
  // It must land beyond the block, 7.9" on.
  expect([needed(await over({})), needed(await over({ hover: true }))]).toEqual([10, 8]);
});

it("drives a vehicle through a light wall, but not a dense one", async () => {
  const through = (light) =>
    duel(
      { terrain: [wallAt(13, 0, 44, { light })], passengers: [us({ keywords: ["Vehicle"] })], enemies: [them(8)] },
      { charge: "Them" },
    );
  expect([needed(await through(true)), needed(await through(false))]).toEqual([
    8,
    "no roll would get it legally to the target",
  ]);
});

it("is made against an aircraft only by a flyer, and never by one", async () => {
  const JET = { keywords: ["Vehicle", "Aircraft", "Fly"] };
  const roll = async (ours, theirs) =>
    needed(await duel({ passengers: [us(ours)], enemies: [them(5, theirs)] }, { charge: "Them" }));
  expect([await roll({}, JET), await roll({ keywords: ["Fly"] }, JET), await roll(JET, {})]).toEqual([
    "only a flyer can charge an aircraft",
    5,
    "it is an aircraft",
  ]);
});

it("keeps passengers aboard a transport that has charged, made or not", async () => {
  const board = { transport: cart("Cart", [10, 22]), passengers: [unit("Us")], enemies: [them(7)] };
  const play = await duel(board, { charge: { unit: "Cart", target: "Them" } }, "disembark");
  expect([play.metrics.aboard.mean, reasons(play)]).toEqual([1, ["its transport has charged"]]);
});

it("counts as made for a transport only in a play where no passenger charges", async () => {
  const board = {
    transport: cart("Cart", [10, 26]),
    passengers: [us()],
    enemies: [them(12), unit("Near", [east(7, 4)])],
  };
  const ram = { charge: { unit: "Cart", target: "Near" } };
  expectMeans(await duel(board, ram), { chargeMade: twoDiceAtLeast(7) });
  expectMeans(await duel(board, { charge: "Them" }, ram), { chargeMade: twoDiceAtLeast(12) });
});

it("is made in full though the play ends with it, and so may leave an objective", async () => {
  const file = unit("Us", [
    [10, 22],
    [7.5, 22],
    [5, 22],
  ]);
  const board = { passengers: [file], enemies: [them(3)], objectives: [{ area: box(0, 18, 9, 26) }] };
  // The last model is 8" off, so a roll of 6 lets it end engaged, and then it must.
  const held = async (...after) => (await duel(board, { charge: "Them" }, ...after)).metrics.objectivesHeld.mean;
  expect(await held()).toBeCloseTo(await held("nextTurn"), 9);
  expect(await held()).toBeLessThanOrEqual(1 - twoDiceAtLeast(6) + 1e-9);
});
