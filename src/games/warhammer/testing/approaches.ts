import { isClear, randomTerrain, randomTransport, scatter } from "./boards.ts";
import { simulatorOf } from "./playing.ts";
import { bodyOf, mm, round, terrainBody, turned } from "./ruler.ts";

export const GROUNDS = ["open ground", "walls", "impassable ground", "a screen", "a tournament layout"];

const LAYOUTS = ["bm-purge-vs-purge-01", "bm-take-vs-take-01", "bm-assets-vs-assets-01"];
const HULLS = [
  [115, 75],
  [170, 100],
];

/** Bases in ranks of three. */
const ranks = (count, base, centre, facing) =>
  Array.from({ length: count }, (_, i) =>
    round(turned([1.8 * Math.floor(i / 3), 1.8 * ((i % 3) - 1)], facing, centre), mm(base) / 2),
  );

const placesOf = (bodies) => bodies.map(({ points }) => points[0]);

const isWellOnTable = ({ points }) => points.every(([x, y]) => x > 2 && x < 58 && y > 2 && y < 42);

async function terrainOf(layout) {
  const transport = { hull: "10x10mm", at: [0.3, 0.3], capacity: 1 };
  const passengers = [{ name: "Squad", models: [{ name: "Trooper", base: 25 }] }];
  const { play } = await simulatorOf({ layout, transport, passengers, steps: ["stay"] });
  return play.setup.terrain.filter(({ kind }) => kind !== "area").map(terrainBody);
}

/** A squad, aboard a transport with a ramp or else on foot, and a target some way off beyond a kind of ground. */
export async function approachBoard(choose, ground, [near, far], isOnFoot) {
  const layout = ground === "a tournament layout" ? choose.one(LAYOUTS) : undefined;
  const built = layout ? await terrainOf(layout) : [];
  for (;;) {
    const [length, width] = choose.one(HULLS);
    const [start, facing] = [[choose.between(4, 56), choose.between(4, 40)], choose.whole(0, 359)];
    const target = choose.near(start, near, far);
    const [count, base] = [choose.one([3, 5, 6]), choose.one([32, 40])];
    const hull = bodyOf({ kind: "rectangle", length: mm(length), width: mm(width) }, start, facing);
    const ours = isOnFoot ? ranks(count, base, start, facing) : [hull];
    const theirs = ranks(choose.one([1, 3, 5]), 32, target, choose.whole(0, 359));
    const taken = [...ours, ...theirs];
    if (!taken.every((body) => isWellOnTable(body) && isClear(body, built, 0.1))) continue;

    const along = (share) => start.map((from, i) => from + share * (target[i] - from));
    const between = () => choose.near(along(choose.between(0.2, 0.9)), 0, 6);
    const pieces = scatter(
      ground === "walls" || ground === "impassable ground" ? 10 : 0,
      () => randomTerrain(choose, between()),
      (body, kept) => isClear(body, [...taken, ...kept], 0.1),
    ).filter(({ isWall = false }) => isWall === (ground === "walls"));
    const [middle, across] = [choose.near(along(choose.between(0.5, 0.8)), 0, 2), choose.whole(0, 179)];
    const screen = [-2, -1, 0, 1, 2]
      .map((place) => round(turned([2.5 * place, 0], across, middle), mm(25) / 2))
      .filter((body) => isWellOnTable(body) && isClear(body, theirs, 0.1) && isClear(body, ours, 2.1));
    const squad = {
      name: "Squad",
      keywords: [choose.one(["Infantry", "Infantry", "Mounted"])],
      models: [{ name: "Trooper", count, base, move: 6 }],
    };
    const carrier = { name: "Carrier", hull: `${length}x${width}mm`, capacity: 20, move: 10, assaultDisembark: true };
    const board = {
      rules: choose.one(["11e", "11e", "10e"]),
      layout,
      terrain: layout ? undefined : pieces.map(({ written }) => written),
      transport: isOnFoot ? { ...carrier, hull: "10x10mm", at: [0.3, 0.3] } : { ...carrier, at: start, facing },
      passengers: [isOnFoot ? { ...squad, at: placesOf(ours) } : squad],
      enemies: [
        { name: "Target", base: 32, at: placesOf(theirs) },
        ...(ground === "a screen" && screen.length > 0 ? [{ name: "Screen", base: 25, at: placesOf(screen) }] : []),
      ],
    };
    return { board, start, target };
  }
}

/** A transport so closely wrapped that some of its passengers will stand engaged. Hazards kill none of them. */
export function wrappedWreck(choose) {
  const transport = randomTransport(choose);
  const centre = transport.written.at;
  const terrain = scatter(
    choose.whole(0, 6),
    () => randomTerrain(choose, choose.near(centre, 5, 10)),
    (body) => isClear(body, [transport.body], 0.1),
  );
  const taken = [transport.body, ...terrain.map(({ body }) => body)];
  const mob = scatter(
    choose.whole(25, 70),
    () => ({ body: round(choose.near(centre, 2, choose.one([7, 9, 12])), mm(32) / 2) }),
    (body, kept) => isClear(body, [...taken, ...kept]),
  );
  const trooper = { name: "Trooper", count: choose.whole(3, 8), base: 32, wounds: 99, move: choose.one([5, 6, 8]) };
  return {
    transport: transport.written,
    passengers: [{ name: "Squad", models: [trooper] }],
    terrain: terrain.map(({ written }) => written),
    enemies: [{ name: "Mob", base: 32, at: placesOf(mob.map(({ body }) => body)) }],
  };
}
