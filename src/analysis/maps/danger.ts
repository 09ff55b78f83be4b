import { gapBetween } from "../../core/geometry/distance.ts";
import { disc, type Point } from "../../core/geometry/shape.ts";
import type { PlayResult } from "../../core/statistics/result.ts";
import type { Step } from "../../games/warhammer/play.ts";
import { paceOf } from "../../games/warhammer/policy/moves.ts";
import { Cast } from "../../games/warhammer/script/cast.ts";
import { isEngaged, shapeOfAll } from "../../games/warhammer/space/distances.ts";
import { YOU } from "../../games/warhammer/state/roster.ts";
import { homeWorkers } from "../../runner/job.ts";
import { DEFAULT_SEED } from "../../runner/options.ts";
import { runOn } from "../../runner/pool.ts";
import { refuse } from "../../scenario/refusal.ts";
import type { ScenarioPlay } from "../../scenario/scenario.ts";
import { isArmed } from "../advice/position.ts";
import { type Brush, between, type Painter } from "./painter.ts";
import { type ParkingSpot, parkingSpots } from "./parking-spots.ts";
import { checkStep, playOf, resultsOf, type Subject } from "./position.ts";
import type { Danger, DangerMap } from "./result.ts";
import { merged, squareAt, survey } from "./survey.ts";

const TRIALS = 100;
const MOST_SPOTS = 170;
/** Costs this many points apart are alike. */
export const ALIKE: number = 2;
/** So many of the safest spots are played again, with this many times the trials, so that luck picks none. */
const FINALISTS = 3;
const RECOUNT = 5;
/** The share of the work that is done before that. */
const SURVEYED = 0.9;
/** A hull that ends farther than this from its spot did not get there. */
const ARRIVED = 0.05;

const ENEMY_TURN: Step = { verb: "enemyTurn", steps: [{ verb: "bestTurn" }] };

type Place = Pick<Danger, "at" | "facing">;

function dangerIn({ at, facing }: Place, { metrics: { trade, transportDestroyed } }: PlayResult): Danger {
  return { at, facing, cost: { mean: 0 - trade.mean, low: 0 - trade.high, high: 0 - trade.low }, transportDestroyed };
}

function driveTo(subject: Subject, { at, facing }: Place): ScenarioPlay {
  const toward = { list: "point", at } as const;
  return playOf(subject, [
    { verb: "move", unit: subject.transport, toward, facing, bonus: 0, desperate: false },
    ENEMY_TURN,
  ]);
}

/** Whether the play's own drive ends on the spot. The worker that ran it knows the answer already. */
async function arrives(name: string, play: ScenarioPlay, [x, y]: Point, brush: Brush): Promise<boolean> {
  const { pool, seed = DEFAULT_SEED, caches = true, signal } = brush;
  const task = { kind: "tell", play, seed: String(seed), caches, trial: 0, scenes: false } as const;
  const { steps } = await runOn(pool, task, homeWorkers.get(play) ?? 0, signal);
  const end = steps[0].transports?.find((hull) => hull.name === name)?.at;
  return end !== undefined && Math.hypot(end[0] - x, end[1] - y) < ARRIVED;
}

function advanceGround(spots: readonly ParkingSpot[]): DangerMap["advance"] {
  return [1, 2, 3, 4, 5, 6]
    .map((roll) => ({ roll, covers: merged(spots.filter((spot) => spot.roll === roll).map(({ at }) => squareAt(at))) }))
    .filter(({ covers }) => covers.length > 0);
}

/** Those that are alike with the cheapest come first, the nearest to the enemy leading; then the rest, by cost. */
function safestFirst(spots: readonly Danger[], gapAt: (at: Point) => number): Danger[] {
  const level = Math.min(...spots.map(({ cost }) => cost.mean)) + ALIKE / 2;
  const rank = ({ cost }: Danger): number => Math.max(level, cost.mean);
  return spots.toSorted((a, b) => rank(a) - rank(b) || gapAt(a.at) - gapAt(b.at));
}

/** What the enemy's played turn costs, wherever the transport drives with everyone aboard. */
export function dangerPainter(subject: Subject): Painter<DangerMap> {
  const { rules, setup } = subject;
  const cast = new Cast({ rules, setup, steps: [] });
  const battle = cast.start;
  const transport = battle.units[cast.idOf(subject.transport)];
  if (!rules.startsWith("11e"))
    refuse([], `The enemy's turn is played only under 11e and 11e-launch, and the rules here are ${rules}.`);
  if (!setup.enemies.some(isArmed))
    refuse([], 'No enemy has a weapon. Give one a "datasheet", or "toughness" and "weapons".');
  if (!battle.units.some(({ roster }) => roster.side === YOU && roster.kinds.some(({ profile }) => profile.points > 0)))
    refuse([], 'Danger is counted in points, and none of your models has any. Write "points".');
  if (paceOf(transport.roster) === 0) refuse([], `${transport.name} has no "move", so there is nowhere to map.`);
  if (isEngaged(battle, transport)) refuse([], `${transport.name} is engaged, so it can make no Normal move.`);
  checkStep(subject, { verb: "bestTurn" }, true);

  return async (given) => {
    const { trials = TRIALS } = given;
    const brush = { ...given, trials };
    const reached = await parkingSpots(battle, transport, brush.signal);
    const places = new Map(reached.filter(({ roll }) => roll === 0).map((spot) => [spot.at, spot]));
    const shareOf = (played: number): number => (SURVEYED * played) / Math.min(MOST_SPOTS, Math.max(1, places.size));
    const cells = await survey<Danger>({
      spots: [...places.keys()],
      budget: MOST_SPOTS,
      tolerance: ALIKE,
      valueIn: ({ cost }) => cost.mean,
      async play(spots, played) {
        const asked = spots.map((at) => places.get(at) as Place);
        const plays = asked.map((place) => driveTo(subject, place));
        const results = await resultsOf(plays, between(brush, shareOf(played), shareOf(played + spots.length)));
        const arrived = await Promise.all(plays.map((play, i) => arrives(transport.name, play, spots[i], brush)));
        return results.map((result, i) => (arrived[i] ? dangerIn(asked[i], result) : undefined));
      },
    });

    const enemy = shapeOfAll(battle.enemiesOf(transport).flatMap((unit) => (unit.isInPlay ? [unit.layout] : [])));
    const gapAt = (at: Point): number => Math.min(1000, gapBetween([disc(...at, 0)], enemy));
    const ranked = safestFirst(cells, gapAt);
    const finalists = ranked.filter((_, i) => i < FINALISTS || i === ranked.length - 1);
    const { x, y, facing } = transport.layout.spotOf(0);
    const verdictTrials = trials * RECOUNT;
    const [still, ...results] = await resultsOf(
      [playOf(subject, [ENEMY_TURN]), ...finalists.map((place) => driveTo(subject, place))],
      between({ ...brush, trials: verdictTrials }, SURVEYED, 1),
    );
    const staying = dangerIn({ at: [x, y], facing }, still);
    const recounted = safestFirst([staying, ...results.map((result, i) => dangerIn(finalists[i], result))], gapAt);
    const [safest, worst] = [recounted[0], recounted[recounted.length - 1]];
    return { trials, verdictTrials, staying, safest, worst, cells, advance: advanceGround(reached) };
  };
}
