import { expect, test } from "vitest";
import { BadInput } from "../../../scenario/bad-input.ts";
import { simulatorOf } from "../testing/playing.ts";
import { isMelee } from "../weapon.ts";
import { DATASHEETS } from "./datasheet.ts";

/** Set DATASHEETS=all to play every one. */
const STRIDE = process.env.DATASHEETS === "all" ? 1 : 60;

const DUMMY = {
  name: "Dummy",
  base: 40,
  at: [4, 22],
  toughness: 4,
  wounds: 1000,
  save: 7,
  keywords: ["Vehicle", "Fly"],
  move: 60,
};

/** The dummy drives up to be shot, and then charges. A refusal is answered as it asks, but for want of weapons. */
async function battleWith({ name, faction }, base = undefined, theirTurn = ["shoot"]) {
  const steps = [
    { move: { unit: "Dummy", toward: "Them" } },
    { enemyTurn: theirTurn },
    "nextTurn",
    { charge: { unit: "Dummy", target: "Them", bonus: 10 } },
    "fight",
  ];
  const enemies = [{ name: "Them", datasheet: name, faction: faction.id, at: [36, 22], base }];
  return simulatorOf({ transport: DUMMY, enemies, steps }).catch((error) => {
    if (!(error instanceof BadInput)) throw error;
    if (error.message.includes('"base"') && !base) return battleWith({ name, faction }, 40, theirTurn);
    if (error.message.includes("ranged weapon") && theirTurn.length > 0) return battleWith({ name, faction }, base, []);
    expect(error.message).toContain('"weapons"');
  });
}

test("a datasheet that is set down as an enemy shoots and fights with what it has", {
  timeout: 1_200_000,
}, async () => {
  const sheets = DATASHEETS.filter((_, i) => i % STRIDE === 0);
  const idle = [];
  let played = 0;
  for (const sheet of sheets) {
    const battle = await battleWith(sheet);
    if (!battle) continue;
    played++;
    const weapons = battle.play.setup.enemies[0].models.flatMap((model) => model.weapons ?? []);
    const log = battle.simulator.tell(0, false).steps.flatMap((step) => step.log);
    const does = (verb) => log.includes(`Them: ${verb} Dummy.`);
    if (does("shoots") === weapons.every(isMelee)) idle.push(`${sheet.name} shooting`);
    if (does("fights") !== weapons.some(isMelee)) idle.push(`${sheet.name} fighting`);
    expect(battle.simulator.tally(0, 3).trials).toBe(3);
  }
  expect(idle).toEqual([]);
  expect(played).toBeGreaterThan(0.9 * sheets.length);
});
