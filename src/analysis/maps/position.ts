import type { PlayResult } from "../../core/statistics/result.ts";
import { games } from "../../games/index.ts";
import { warhammer } from "../../games/warhammer/game.ts";
import type { EditionId, Step, WarhammerPlay } from "../../games/warhammer/play.ts";
import { yourTransport } from "../../games/warhammer/reading/lookup.ts";
import { checkNeeds } from "../../games/warhammer/reading/needs.ts";
import { Turn } from "../../games/warhammer/reading/turn.ts";
import type { Setup, UnitRef } from "../../games/warhammer/setup.ts";
import { type RunOptions, runScenario } from "../../runner/run.ts";
import { openScenario, reading } from "../../scenario/opening.ts";
import { refuse } from "../../scenario/refusal.ts";
import type { Scenario, ScenarioPlay } from "../../scenario/scenario.ts";
import { checkSize, scenarioWith } from "../advice/position.ts";

/** A table as a file sets it up, with none of the file's plays. */
export interface Position extends Pick<Scenario, "title" | "sources"> {
  readonly file: string;
  readonly rules: EditionId;
  readonly setup: Setup;
}

/** A position, and the transport that its maps are about. */
export interface Subject extends Position {
  readonly transport: UnitRef;
}

/** Validates a scenario's set-up. Its plays are passed over. Throws `BadInput`. */
export async function readPosition(text: string, file: string): Promise<Position> {
  const { game, rules, document } = openScenario(text, file, games);
  reading(file, document, () => {
    if (game !== warhammer) refuse(["rules"], `Maps are painted for Warhammer 40,000 only, and this is ${rules}.`);
    if (document.sweep) refuse(["sweep"], 'A map is of one position. Take "sweep" out, and write the values to map.');
  });
  const { title, sources, points } = await scenarioWith({ document, file }, [{ name: "Start", steps: ["nextTurn"] }]);
  const { play } = points[0].plays[0] as { play: WarhammerPlay };
  reading(file, document, () => checkSize(play.setup));
  return { file, title, sources, rules: play.rules, setup: play.setup };
}

/** The transport with the name, or else the first. It refuses one that is not on the table. */
export function subjectOf(position: Position, name: string | undefined): Subject {
  const { setup } = position;
  if (setup.transports.length === 0) refuse([], 'A map is about a transport, and there is none. Write "transport".');
  const transport = yourTransport(setup, name, []);
  const unit = setup.transports[transport.index];
  if (!("at" in unit.start)) refuse([], `${unit.name} is in reserves. A map needs it on the table, with "at".`);
  return { ...position, transport };
}

/** The units that start aboard. It refuses an empty transport. */
export function passengersOf({ setup, transport }: Subject): UnitRef[] {
  const aboard = setup.passengers.flatMap(({ start }, index): UnitRef[] =>
    "aboard" in start && start.aboard.index === transport.index ? [{ list: "passengers", index }] : [],
  );
  return aboard.length > 0 ? aboard : refuse([], `Nobody is aboard ${setup.transports[transport.index].name}.`);
}

/** Refuses, as a file's play would be, a step that needs a number that was not given. */
export function checkStep({ setup }: Position, step: Step, isEnemy: boolean = false): void {
  checkNeeds(new Turn(setup, isEnemy), step, []);
}

export function playOf({ rules, setup }: Position, steps: readonly Step[], changes: Partial<Setup> = {}): ScenarioPlay {
  return { name: "Map", rules, steps: [], play: { rules, setup: { ...setup, ...changes }, steps } };
}

/** What `run` gives for each play. They roll the same dice. */
export async function resultsOf(plays: readonly ScenarioPlay[], options: RunOptions): Promise<PlayResult[]> {
  if (plays.length === 0) return [];
  // As the points of a sweep, they are spared being compared pair by pair.
  const points = plays.map((play) => ({ values: {}, plays: [play] }));
  const sweep = { game: warhammer, title: "Map", rules: plays[0].rules, swept: ["spot"], points } as Scenario;
  const result = await runScenario(sweep, options);
  return (result.points ?? []).map(({ plays: [play] }) => play);
}

/** Lets a page draw, and a signal be heard, during work that is done on the calling thread. */
export async function breathe(signal: AbortSignal | undefined): Promise<void> {
  await new Promise((resume) => setTimeout(resume));
  signal?.throwIfAborted();
}
