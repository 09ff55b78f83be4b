import { expect, test } from "vitest";
import { distanceToZone, LAYOUTS } from "./layouts.ts";
import { read } from "./testing/read.ts";

const on = (layout: string, more: object = {}) =>
  read({ layout, transport: { hull: "115x75", reserves: true }, ...more });

test("a layout is drawn from the bottom left, after the file's own pieces, with linked areas as one objective", async () => {
  const { terrain, objectives } = await on("Assets vs Assets 01", { objectives: [{ name: "Mine", at: [1, 1] }] });
  expect(objectives.map((each) => `${each.name} ${"areas" in each ? each.areas.length : 0}`)).toEqual([
    "Mine 0",
    "Centre 2",
    "Home right 1",
    "Expansion left 1",
    "Home left 1",
    "Expansion right 1",
  ]);
  const home = objectives[4];
  expect("areas" in home && home.areas[0].every(([x, y]) => x < 16 && y < 12)).toBe(true);
  const kinds = terrain.map((piece) => (piece.kind === "wall" && piece.light ? "light" : piece.kind));
  expect(["wall", "light", "area"].map((kind) => kinds.filter((each) => each === kind).length)).toEqual([14, 14, 16]);
});

test("every layout reads, with its objectives, its areas, and a home objective in each zone", async () => {
  for (const { id } of LAYOUTS) {
    const { objectives, terrain, table } = await on(id, { enemies: [{ base: 25, at: [0.6, 0.6] }] });
    expect([5, 6], id).toContain(objectives.length);
    expect(terrain.filter(({ kind }) => kind === "area").length, id).toBeGreaterThanOrEqual(8);
    const homes = objectives.flatMap((each) =>
      "areas" in each && each.name.startsWith("Home") ? [each.areas[0]] : [],
    );
    for (const zone of [table.ownZone ?? [], table.enemyZone ?? []]) {
      expect(
        zone.every(([x, y]) => x >= 0 && x <= table.width && y >= 0 && y <= table.depth),
        id,
      ).toBe(true);
      const inside = homes.filter((corners) => corners.some((corner) => distanceToZone(zone, corner) === 0));
      expect(inside.length, id).toBe(homes.length / 2);
    }
  }
  expect((await on("kotc-colosseum")).table).toMatchObject({ width: 36, depth: 36 });
  await expect(on("bm-asets-vs-assets-01")).rejects.toThrow(/Did you mean "bm-assets-vs-assets-01"/);
}, 60_000);

test("your zone is the one nearest your transport, and a written zone is kept", async () => {
  const zones = async (more: object) => {
    const { ownZone, enemyZone } = (await on("kotc-colosseum", more)).table;
    return [ownZone, enemyZone].map((zone) => zone && Math.max(...zone.map(([, y]) => y)));
  };
  const at = (y: number) => ({ transport: { base: 25, at: [0.6, y] } });
  expect(await zones(at(12))).toEqual([9, 36]);
  expect(await zones(at(35))).toEqual([36, 9]);
  expect(
    await zones({
      table: {
        enemyZone: [
          [0, 0],
          [36, 0],
          [0, 5],
        ],
      },
    }),
  ).toEqual([36, 5]);
  expect(await zones({})).toEqual([undefined, undefined]);
});
