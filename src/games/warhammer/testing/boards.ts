import { seededStream } from "../../../core/dice/dice.ts";
import { bodyOf, farthestFrom, gap, isCoherent, isOnTable, mm, round, turned } from "./ruler.ts";

export const TABLE = { width: 60, depth: 44 };

/** Set BOARDS to try more than the suite does. */
export const seeds = (count) => [...new Array(Number(process.env.BOARDS ?? count)).keys()];

export function chooser(...seed) {
  const next = seededStream(...seed);
  const between = (low, high) => low + (high - low) * next();
  return {
    between,
    whole: (low, high) => Math.floor(between(low, high + 1)),
    one: (list) => list[Math.floor(next() * list.length)],
    near: (centre, low, high) => turned([between(low, high), 0], between(0, 360), centre),
  };
}

const NOTCHED = [
  [-70, -45],
  [75, -45],
  [75, -15],
  [20, -15],
  [20, 15],
  [75, 15],
  [75, 45],
  [-70, 45],
];

const HULLS = [
  [{ hull: "115x75mm" }, { kind: "rectangle", length: mm(115), width: mm(75) }],
  [{ hull: "170x100mm" }, { kind: "rectangle", length: mm(170), width: mm(100) }],
  [{ base: "100mm" }, { kind: "round", diameter: mm(100) }],
  [{ base: "120x92mm" }, { kind: "oval", length: mm(120), width: mm(92) }],
  [{ outline: NOTCHED }, { kind: "outline", corners: NOTCHED.map((corner) => corner.map(mm)) }],
];

/** Any shape of hull at any angle, sometimes by the table's edge. */
export function randomTransport(choose, more = {}) {
  const [written, footprint] = choose.one(HULLS);
  const at = [choose.one([5, 30, 30]), choose.one([5, 22, 22])];
  const facing = choose.between(0, 360);
  return {
    written: { name: "Carrier", ...written, at, facing, capacity: 99, move: 10, ...more },
    body: bodyOf(footprint, at, facing),
  };
}

/** A wall, a block or an L-shaped block. */
export function randomTerrain(choose, centre) {
  const [facing, long, short] = [choose.between(0, 360), choose.between(1, 4), choose.between(0.3, 2)];
  const place = (points) => points.map((point) => turned(point, facing, centre));
  if (choose.one([true, false])) {
    const points = place([
      [-long, 0],
      [long, 0],
      [long, 2 * short],
    ]);
    return { written: { wall: points, thickness: 0.5 }, body: { points, radius: 0.25 }, isWall: true };
  }
  const notch = choose.one([
    [],
    [
      [0, short],
      [0, 0],
      [-long, 0],
    ],
  ]);
  const points = place([
    [-long, -short],
    [long, -short],
    [long, short],
    ...(notch.length > 0 ? notch : [[-long, short]]),
  ]);
  return { written: { impassable: points }, body: { points, radius: 0, closed: true } };
}

/** Tries some random bodies, and keeps those that are on the table and that `fits` accepts. */
export function scatter(tries, make, fits) {
  const kept = [];
  const bodies = [];
  for (let i = 0; i < tries; i++) {
    const made = make();
    if (!isOnTable(made.body, TABLE, 0) || !fits(made.body, bodies)) continue;
    kept.push(made);
    bodies.push(made.body);
  }
  return kept;
}

export const isClear = (body, others, by = 0.01) => others.every((other) => gap(body, other) >= by);

/** A tight, coherent huddle of round bases, each `play` inches clear of the next. `fits` says where one may stand. */
function huddle(choose, bases, start, rules, fits, play = 0.02) {
  const bodies = [];
  for (const base of bases) {
    const radius = mm(base) / 2;
    const tries = Array.from({ length: 150 }, () => {
      if (bodies.length === 0) return round(start(), radius);
      const mate = choose.one(bodies);
      return round(
        choose.near(mate.points[0], mate.radius + radius + play, mate.radius + radius + play + 0.001),
        radius,
      );
    });
    const spread = (body) => bodies.reduce((sum, other) => sum + gap(body, other), 0);
    const body = tries
      .map((each) => ({ ...each, spread: spread(each) }))
      .sort((a, b) => a.spread - b.spread)
      .find(
        (each) =>
          isOnTable(each, TABLE, -play) &&
          isClear(each, bodies, play) &&
          fits(each) &&
          isCoherent([...bodies, each], rules, -play),
      );
    if (body) bodies.push({ ...body, base });
  }
  return bodies;
}

/** Model entries for some bases, with wounds enough that no hazard kills one. */
function modelsFor(bases, more = {}) {
  return [...new Set(bases)].map((base) => ({
    name: `Base ${base}`,
    base,
    count: bases.filter((each) => each === base).length,
    wounds: 99,
    ...more,
  }));
}

/** Plants a legal placement, then crowds enemies as close round it as they can stand without engaging it. */
export function plantedWreck(seed, rules) {
  const choose = chooser("planted wreck", seed);
  const transport = randomTransport(choose);
  const centre = transport.written.at;
  const planted = [];
  const passengers = Array.from({ length: choose.one([1, 1, 2, 3]) }, (_, i) => {
    const troopers = new Array(choose.whole(3, i === 0 ? 12 : 6)).fill(choose.one([25, 28.5, 32, 32, 40]));
    const fits = (body) =>
      isClear(body, [transport.body, ...planted], 0.02) && farthestFrom(body, transport.body) < 5.98;
    const bodies = huddle(
      choose,
      [...choose.one([[], [40], [50], [60]]), ...troopers],
      () => choose.near(centre, 2, 8),
      rules,
      fits,
    );
    planted.push(...bodies);
    return { name: `Unit ${i}`, models: modelsFor(bodies.map(({ base }) => base)) };
  }).filter(({ models }) => models.length > 0);
  const radius = mm(25) / 2;
  const ringing = () => {
    const model = choose.one(planted);
    return {
      body: round(choose.near(model.points[0], model.radius + radius + 2.03, model.radius + radius + 2.05), radius),
    };
  };
  const fits = (body, kept) => isClear(body, [transport.body, ...kept]) && isClear(body, planted, 2.03);
  const inner = scatter(1500, ringing, fits);
  const anywhere = () => ({ body: round(choose.near(centre, 1, 10), radius) });
  const outer = scatter(
    500,
    anywhere,
    (body, kept) => isClear(body, [...kept, ...inner.map((each) => each.body)], 0.8) && fits(body, []),
  );
  const enemies = [{ name: "Mob", base: 25, at: [...inner, ...outer].map(({ body }) => body.points[0]) }];
  return {
    document: { rules, transport: transport.written, passengers, enemies, steps: ["destroyed"] },
    planted: planted.length,
  };
}

/** A transport and its load among random enemies, friends and terrain. */
export function randomBoard(choose, rules, wounds) {
  const transport = randomTransport(choose, {
    deadlyDemise: "D3",
    toughness: 8,
    wounds: 6,
    save: 4,
    assaultDisembark: choose.one([true, false]),
  });
  const centre = transport.written.at;
  const terrain = scatter(
    choose.whole(0, 8),
    () => randomTerrain(choose, choose.near(centre, 4, 12)),
    (body) => isClear(body, [transport.body], 0.1),
  );
  const taken = [transport.body, ...terrain.map(({ body }) => body)];
  const crowd = (name, base, tries, nearest) => {
    const models = scatter(
      tries,
      () => ({ body: round(choose.near(centre, nearest, nearest + 7), mm(base) / 2) }),
      (body, kept) => isClear(body, [...taken, ...kept]),
    );
    taken.push(...models.map(({ body }) => body));
    return { name, base, at: models.map(({ body }) => body.points[0]) };
  };
  const unit = (name) => ({
    name,
    toughness: 4,
    save: 4,
    keywords: choose.one([["Infantry"], ["Infantry"], ["Infantry", "Fly"], ["Mounted"]]),
    chargeAfter: choose.one([[], ["advance", "fallBack"]]),
    models: [
      { name: "Trooper", count: choose.whole(1, 10), base: choose.one([25, 32, 32, 40]), wounds, points: 10.5 },
      ...choose.one([
        [],
        [
          {
            name: "Leader",
            character: true,
            base: choose.one([40, 50, 80, "60x35mm"]),
            wounds: wounds + 2,
            move: choose.one([4, 6, 10]),
            points: 70,
          },
        ],
      ]),
    ],
  });
  return {
    rules,
    transport: transport.written,
    passengers: choose.one([["First"], ["First", "Second"]]).map(unit),
    terrain: terrain.map(({ written }) => written),
    enemies: [
      crowd("Mob", 32, choose.whole(1, 20), choose.one([3, 6, 10])),
      crowd("Guard", 25, choose.whole(1, 10), choose.one([4, 9])),
    ],
    friends: [crowd("Allies", 32, choose.whole(0, 4), 3)],
  };
}

/**
 * Plants a move in which each model walks two straight legs, then fills the rest of the ground with obstacles.
 * The target stands `beyond` inches from the nearest planted model.
 */
export function plantedMove(seed, rules, distance, beyond) {
  const choose = chooser("planted move", seed, distance);
  const bases = new Array(choose.whole(1, 8)).fill(choose.one([25, 32, 40]));
  const starts = huddle(
    choose,
    bases,
    () => [20, 22],
    rules,
    () => true,
    choose.one([0.05, 0.5, 1.2]),
  );
  const [bend, share] = [choose.between(-70, 70), choose.between(0.3, 0.7)];
  const legs = [turned([(distance - 0.02) * share, 0], bend), turned([(distance - 0.02) * (1 - share), 0], -bend / 2)];
  const paths = starts.map(({ points: [[x, y]], radius }) => {
    const middle = [x + legs[0][0], y + legs[0][1]];
    return { points: [[x, y], middle, [middle[0] + legs[1][0], middle[1] + legs[1][1]]], radius };
  });
  const ends = paths.map(({ points, radius }) => round(points[2], radius));
  const lead = ends.reduce((best, end) => (end.points[0][0] > best.points[0][0] ? end : best));
  const target = round([lead.points[0][0] + lead.radius + beyond + mm(16), lead.points[0][1]], mm(16));
  const anywhere = () => choose.near([24, 22], 0, 10);
  const terrain = scatter(
    60,
    () => randomTerrain(choose, anywhere()),
    (body, kept) => kept.length < 8 && isClear(body, [...paths, target], 0.02),
  );
  const range = rules.startsWith("11e") ? 2.03 : 1.03;
  const screen = scatter(
    choose.one([0, 40]),
    () => ({ body: round(anywhere(), mm(16)) }),
    (body, kept) =>
      isClear(body, [target, ...kept, ...terrain.map((piece) => piece.body)]) &&
      isClear(body, [...starts, ...ends], range) &&
      isClear(body, paths, range === 2.03 ? 0.02 : range),
  );
  const document = {
    rules,
    transport: null,
    passengers: [
      {
        name: "Squad",
        keywords: [choose.one(["Infantry", "Mounted"])],
        move: distance,
        at: starts.map(({ points }) => points[0]),
        models: modelsFor(starts.map(({ base }) => base)),
      },
    ],
    terrain: terrain.map(({ written }) => written),
    enemies: [
      { name: "Target", base: 32, at: target.points },
      { name: "Screen", base: 32, at: screen.map(({ body }) => body.points[0]) },
    ],
  };
  return { document, target, startGap: Math.min(...starts.map((start) => gap(start, target))) };
}
