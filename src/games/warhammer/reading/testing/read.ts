import { parse, stringify } from "yaml";
import { problemsIn } from "../../../../scenario/testing/ferry.ts";
import { readScenario } from "../../../index.ts";
import type { WarhammerPlay } from "../../play.ts";

export const RHINO = `
transport: {name: Rhino, hull: 115x75mm, at: [30, 22], capacity: 12, move: 12}
passengers:
  - {name: Squad, models: [{name: Marine, count: 5, wounds: 2, base: 32}]}
enemies:
  - {name: Guard, base: 25, line: {gap: 9, count: 5}}
`;

/** The Rhino and its squad, with some changes by path and some steps, both as YAML without their brackets. */
function scenario(changes: string, steps: string): string {
  return RHINO + stringify({ plays: [{ name: "Go", with: parse(`{${changes}}`), steps: parse(`[${steps}]`) }] });
}

export async function playOf(
  changes: string,
  steps: string = "",
): Promise<WarhammerPlay & { words: readonly string[] }> {
  const [{ play, steps: words }] = (await readScenario(scenario(changes, steps), "test.yaml")).points[0].plays;
  return { ...(play as WarhammerPlay), words };
}

export async function refusalOf(changes: string, steps: string = ""): Promise<string> {
  return (await problemsIn(playOf(changes, steps))).map(({ message }) => message).join("\n");
}
