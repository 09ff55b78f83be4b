import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { svgOf } from "../../../report/charts/svg.ts";
import { chartsOf } from "../../../report/charts.ts";
import { PAGE, reportOf } from "../../../report/contents.ts";
import { csvOf } from "../../../report/csv.ts";
import { textOfReport } from "../../../report/terminal.ts";
import { runOf } from "../../../report/testing/run.ts";
import { verdictOf } from "../../../report/verdict.ts";

/** Each attack hits, wounds on a 4 and allows no save, so it takes a wound half the time. */
function flamer(attacks: number, range = 18) {
  return { name: "Flamer", range, attacks, strength: 4, ap: -6, damage: 1, abilities: ["Torrent"] };
}

const body = { toughness: 4, save: 6 };
const board = {
  transport: {
    name: "Truck",
    hull: "4in x 3in",
    at: [20, 22],
    capacity: 10,
    move: 12,
    ...body,
    wounds: 20,
    points: 40,
  },
  passengers: [
    {
      name: "Raiders",
      ...body,
      weapons: [flamer(1)],
      models: [{ name: "Raider", count: 6, base: "25mm", points: 10 }],
    },
  ],
  enemies: [
    { name: "Guards", base: "25mm", line: { gap: 10, count: 8 }, ...body, wounds: 1, points: 160 },
    { name: "Turret", base: "60mm", at: [[20, 32]], ...body, wounds: 10, points: 50, weapons: [flamer(4)] },
  ],
};
const reply = (target: string) => ({ enemyTurn: [{ shoot: { unit: "Turret", target } }] });
const out = { name: "Out", steps: ["disembark", { shoot: "Guards" }, reply("Raiders")] };
const sit = { name: "Sit", steps: [reply("Truck")] };

async function exactly(plays, changes = {}) {
  const run = await runOf({ ...board, ...changes, plays }, { exact: true });
  return { run, ...verdictOf(run.scenario, run.result) };
}

describe("where both sides have points", async () => {
  const { run, headline, sentence } = await exactly([out, sit]);

  test("the trade leads and decides, though the winner loses more models", () => {
    // Three of the 20-point Guards for two of the 10-point Raiders; or two of the Truck's 2-point wounds.
    expect(headline).toBe("Out comes out better. It kills 3 Guards, loses 2 Raiders: 40 points ahead");
    expect(sentence).toContain("Sit kills nothing, loses only wounds: 4 points behind counting wounds");
  });

  test("the first chart sets the killed against the lost, and its bars add up", () => {
    const [{ id, spec }] = chartsOf(run);
    expect([id, spec.data.values.map(({ name, text }) => `${name} ${text}`)]).toEqual([
      "trade",
      ["Out: Killed 60", "Out: Lost -20", "Out: Wounded 0", "Out: Trade 40"].concat([
        "Sit: Killed 0",
        "Sit: Lost 0",
        "Sit: Wounded -4",
        "Sit: Trade -4",
      ]),
    ]);
  });

  test("the tables and the CSV give each enemy's losses, and the inputs its profile and weapons", () => {
    const text = textOfReport(reportOf(run, PAGE), 300);
    expect(text).toMatch(/Enemy by enemy\n.*\n +Out +Guards +3 +3 +0%/);
    expect(text).toMatch(/Turret +1 × Flamer +18" +4 .*Torrent/);
    expect(Papa.parse(csvOf(run), { header: true }).data).toContainEqual(
      expect.objectContaining({ play: "Out", unit: "Guards", metric: "modelsKilled", mean: "3" }),
    );
  });
});

test("a lone model's wounds are told with the chance of killing it", async () => {
  const { headline } = await exactly([{ name: "Out", steps: ["disembark", { shoot: "Turret" }] }], {
    enemies: [{ ...board.enemies[1], wounds: 6, points: 60 }],
  });
  expect(headline).toMatch(
    /^Out deals 3 wounds to Turret and kills it 1.6% of the time, loses no model: 30 points ahead/,
  );
});

test("an enemy with no points gives kills against losses, and no trade", async () => {
  const enemies = board.enemies.map(({ points: _, ...enemy }) => enemy);
  const { run, headline } = await exactly([out, sit], { enemies });
  expect(headline).toMatch(/^A trade-off: Out is better on models killed; Sit is better on models lost/);
  expect(textOfReport(reportOf(run, PAGE))).not.toContain("Trade in points");
});

test("a wreck alone is no trade", async () => {
  expect((await exactly([{ name: "Wreck", steps: ["destroyed"] }])).headline).toMatch(/^Wreck loses 2 models/);
});

test("a sweep is judged on the trade, and its chart reaches below zero", async () => {
  const { run, headline } = await exactly([out, sit], { sweep: { "enemies.Guards.points": [8, 16, 160] } });
  expect(headline).toBe(
    "Sit is better on trade in points up to Guards points 16; Out is better on trade in points at Guards points 160",
  );
  const [{ id, spec }] = chartsOf(run, { width: 600 });
  expect([id, spec.layer.at(-1).encoding.y.scale.domain]).toEqual(["sweep-trade", [-17, 40]]);
});

test("a shot that cannot be made says why", async () => {
  const run = { name: "Run", steps: ["disembark", "advance", { shoot: { unit: "Raiders", target: "Guards" } }] };
  expect(textOfReport(reportOf((await exactly([run])).run, PAGE))).toMatch(/Skipped steps\n.*shoot at Guards.*Advance/);
});

test("a map draws areas, light walls and zones, with arrows for moves and shots", async () => {
  const corners = (x: number, y: number) => [
    [x, y],
    [x + 2, y],
    [x + 2, y + 2],
    [x, y + 2],
  ];
  const { run } = await exactly([{ ...out, steps: out.steps.toSpliced(1, 0, { move: { toward: "Guards" } }) }], {
    passengers: [{ ...board.passengers[0], move: 3 }],
    table: { enemyZone: corners(28, 17) },
    terrain: [{ area: corners(17, 17) }, { wall: corners(23, 17).slice(0, 2), light: true }],
  });
  const svg = await svgOf(chartsOf(run).find(({ id }) => id === "play-1-typical").spec, 800);
  for (const name of ["Terrain area", "Light wall", "Deployment zone", "Move", "Shot"])
    expect(svg).toContain(`>${name}<`);
});
