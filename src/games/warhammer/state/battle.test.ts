import { expect, it } from "vitest";
import { Cast } from "../script/cast.ts";
import { cart, them, unit } from "../testing/duel.ts";
import { simulatorOf } from "../testing/playing.ts";
import { hurt } from "./health.ts";
import { offTheTable } from "./layout.ts";
import { withTag } from "./tags.ts";

/** These never change in a trial, or are tried for themselves. */
const FIXED = ["field", "units", "rosters", "id", "roster", "turn"];

const WORDS = {
  phase: "Charge",
  fightStep: "over",
  chargeOutlook: 7,
  move: "advance",
  gotOut: "rapid",
  mode: "rapid",
  brokenBy: "hazard",
};

/** Some other value that a field could hold. */
function otherThan(value, key) {
  if (key in WORDS) return WORDS[key];
  if (key === "health") return hurt(value, 0, 1);
  if (key === "layout") return offTheTable(value.roster);
  if (Array.isArray(value)) return value.map(() => 3);
  if (typeof value === "object") return withTag(value, "changed");
  if (value === undefined) throw new Error(`Give this test a value for "${key}"`);
  return typeof value === "boolean" ? !value : value + 1;
}

function described(battle) {
  const into = [];
  battle.describe(into);
  return into.join();
}

it.each([
  ["battle", (battle) => battle],
  ["unit", (battle) => battle.units[0]],
  ["turn", (battle) => battle.units[0].turn],
])("every field of a %s is copied, and tells two states apart", async (_, partOf) => {
  const { play } = await simulatorOf({
    transport: cart("Cart", [10, 22]),
    passengers: [unit("Us")],
    enemies: [them(5)],
    steps: ["stay"],
  });
  const { start } = new Cast(play);
  const descriptions = new Set([described(start)]);
  for (const key of Object.keys(partOf(start)).filter((each) => !FIXED.includes(each))) {
    const changed = start.copy();
    partOf(changed)[key] = otherThan(partOf(changed)[key], key);
    expect(partOf(changed.copy())[key], key).toEqual(partOf(changed)[key]);
    expect(descriptions.has(described(changed)), key).toBe(false);
    descriptions.add(described(changed));
  }
});
