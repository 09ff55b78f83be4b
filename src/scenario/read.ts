import type { Document } from "./document.ts";
import { title } from "./grammar.ts";
import { figure, LIMITS } from "./limits.ts";
import { type Opened, openDocument, openScenario, reading } from "./opening.ts";
import type { ReadableGame } from "./reader.ts";
import { refuse, within } from "./refusal.ts";
import { Resolver } from "./resolver.ts";
import type { Scenario, ScenarioPoint } from "./scenario.ts";
import { mergeSources } from "./sources.ts";
import { type Setting, sweepPoints } from "./sweep.ts";
import { readValue } from "./tidy.ts";

function titleOf({ file, document }: Opened): string {
  if (document.title !== undefined) return within(["title"], () => readValue(title, document.title));
  return title.safeParse(file.replace(/^.*[\\/]/, "").replace(/\.(ya?ml|json)$/i, "")).data ?? "Scenario";
}

function pointsOf({ document: { sweep = {}, plays = [] } }: Opened): Setting[][] {
  const points = sweepPoints(sweep as Document);
  const total = points.length * (plays as unknown[]).length;
  if (total > LIMITS.playsInAll) {
    refuse(["sweep"], `Plays times sweep points is ${figure(total)}. The limit is ${figure(LIMITS.playsInAll)}.`);
  }
  return points;
}

async function resolved(opened: Opened): Promise<Scenario> {
  const head = reading(opened.file, opened.document, () => ({ title: titleOf(opened), settings: pointsOf(opened) }));
  const resolver = new Resolver(opened);
  const points: ScenarioPoint[] = [];
  for (const settings of head.settings) points.push(await resolver.point(settings));
  return {
    game: opened.game as ReadableGame,
    title: head.title,
    rules: opened.rules,
    swept: Object.keys(points[0].values),
    points,
    ...(resolver.sources.size > 0 && { sources: mergeSources([...resolver.sources]) }),
  };
}

/** Validates a scenario in YAML or JSON, and resolves every play at every sweep point. Throws `BadInput`. */
export async function readScenarioOf(
  games: readonly ReadableGame[],
  text: string,
  fileName: string,
): Promise<Scenario> {
  return resolved(openScenario(text, fileName, games));
}

/** The same for a scenario that code has put together. */
export async function resolveScenario(
  games: readonly ReadableGame[],
  written: Document,
  name: string,
): Promise<Scenario> {
  return resolved(openDocument(written, name, games));
}
