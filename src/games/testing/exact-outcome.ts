import { Dice } from "../../core/dice/dice.ts";
import type { TrialEvent } from "../../core/engine.ts";
import { byMetric } from "../../core/statistics/play-result.ts";
import { readScenario } from "../../scenario/read.ts";
import { engineOf } from "../engines.ts";
import { gameOf } from "../index.ts";

/** A roll that is repeated until it succeeds has no last outcome, so the rarest are left out. */
const NEGLIGIBLE = 1e-14;

/** The chance of each result of a roll, from every way that its dice can fall. */
function chancesOf(count: number, sides: number, need: number): Map<number, number> {
  const faces = Array.from({ length: sides }, (_, i) => [need === 0 ? i + 1 : Number(i + 1 >= need), 1 / sides]);
  const die = sides > 0 ? faces : [1 - need, need].map((chance, happened) => [happened, chance]);
  let chances = new Map([[0, 1]]);
  for (let i = 0; i < count; i++) {
    const next = new Map<number, number>();
    for (const [sum, chance] of chances) {
      for (const [value, odds] of die) next.set(sum + value, (next.get(sum + value) ?? 0) + chance * odds);
    }
    chances = next;
  }
  return chances;
}

/** Gives the results in its script. Past the end it takes the likeliest, and notes the others to be tried. */
class ScriptedDice extends Dice {
  readonly others: { script: number[]; chance: number }[] = [];
  chance: number;
  private readonly script: number[];
  private used = 0;

  constructor(script: number[], chance: number) {
    super(() => 0);
    this.script = script;
    this.chance = chance;
  }

  protected override roll(count: number, sides: number, need: number): number {
    if (this.used === this.script.length) {
      const [[likeliest, odds], ...rest] = [...chancesOf(count, sides, need)].sort((a, b) => b[1] - a[1]);
      this.others.push(...rest.map(([result, p]) => ({ script: [...this.script, result], chance: this.chance * p })));
      this.script.push(likeliest);
      this.chance *= odds;
    }
    return this.script[this.used++];
  }
}

/** Each metric's exact mean in a scenario's play, and the reasons for which steps were skipped. */
export async function exactOutcome(text: string, index: number = 0): Promise<Record<string, number | string[]>> {
  const { rules, play } = (await readScenario(text, "test.yaml")).points[0].plays[index];
  const trial = engineOf(rules).start(play, false);
  const means: number[] = [];
  const events = new Set<string>();
  const pending = [{ script: [] as number[], chance: 1 }];
  for (const { script, chance } of pending) {
    const dice = new ScriptedDice(script, chance);
    const ending = trial(dice);
    for (const [i, value] of ending.values.entries()) means[i] = (means[i] ?? 0) + value * dice.chance;
    for (const event of ending.events) events.add(event);
    pending.push(...dice.others.filter((other) => other.chance > NEGLIGIBLE));
  }
  const skipped = [...events]
    .map((key) => JSON.parse(key) as TrialEvent)
    .flatMap((event) => (event.kind === "skipped" ? event.reason : []));
  return { ...byMetric(gameOf(rules), play, (_, i) => exactly(means[i])), skipped };
}

/** Rounds away the error of adding up chances. */
export function exactly(value: number): number {
  return Number(value.toFixed(9));
}

/** `outcome(steps, changes)` plays those steps from this set-up, with some of its top-level keys replaced. */
export function outcomesUnder(setup: object): (steps: unknown[], changes?: object) => ReturnType<typeof exactOutcome> {
  return (steps, changes) => exactOutcome(JSON.stringify({ ...setup, ...changes, plays: [{ name: "Play", steps }] }));
}
