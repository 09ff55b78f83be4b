import type { Game } from "../core/game.ts";
import { type Pairing, pairingFor, spreadOf } from "../core/statistics/pairs.ts";
import { playResult, withDifferences, withSpreads } from "../core/statistics/play-result.ts";
import type { PlayResult } from "../core/statistics/result.ts";
import { emptyTally, mergeInto, type Tally } from "../core/statistics/tally.ts";
import type { Scenario, ScenarioPlay, ScenarioPoint } from "../scenario/scenario.ts";
import { DEFAULT_SEED, type RunOptions } from "./options.ts";
import { playRound } from "./schedule.ts";

/** Every play of a scenario, all at the same number of trials. */
export class Standings {
  trials = 0;
  readonly game: Game;
  readonly plays: readonly ScenarioPlay[];
  readonly results = new Map<ScenarioPoint, PlayResult[]>();
  private readonly pointOf: ReadonlyMap<ScenarioPlay, ScenarioPoint>;
  private readonly tallies = new Map<ScenarioPlay, Tally>();
  private readonly pairing: Pairing | undefined;
  private readonly options: RunOptions;

  constructor({ game, points }: Pick<Scenario, "game" | "points">, options: RunOptions) {
    this.game = game;
    this.pointOf = new Map(points.flatMap((point) => point.plays.map((play) => [play, point])));
    this.plays = [...this.pointOf.keys()];
    const isCompared = points.some(({ plays }) => plays.length > 1);
    this.pairing = isCompared ? pairingFor(this.plays.length, game.metrics.length) : undefined;
    this.options = options;
  }

  async advanceTo(end: number): Promise<void> {
    const { pool, seed = DEFAULT_SEED, caches = true, signal, onProgress } = this.options;
    const { plays, pairing, trials: first } = this;
    const total = end * plays.length;
    let done = first * plays.length;
    const onTally = (play: ScenarioPlay, counted: Tally): void => {
      const tally = this.tallies.get(play) ?? emptyTally();
      mergeInto(tally, counted);
      this.tallies.set(play, tally);
      const point = this.pointOf.get(play) as ScenarioPoint;
      if (point.plays.every((each) => this.tallies.get(each)?.trials === end)) this.conclude(point, end);
      done += counted.trials;
      onProgress?.({ done, total });
    };
    onProgress?.({ done, total });
    const hasLanes = ({ play }: ScenarioPlay): boolean => this.game.hasLanes?.(play) ?? false;
    await playRound({ pool, plays, seed: String(seed), caches, first, end, signal, pairing, hasLanes, onTally });
    this.trials = end;
  }

  private conclude(point: ScenarioPoint, trials: number): void {
    const { game } = this;
    const tallies = point.plays.map((play) => this.tallies.get(play) as Tally);
    const results = point.plays.map((play, i) => playResult(game, play, tallies[i]));
    const sums = tallies.map((tally) => tally.sums as Float64Array);
    const spread = (a: number, b: number, metric: number): number =>
      spreadOf(sums[a], sums[b], metric, this.pairing as Pairing, trials);
    this.results.set(point, withDifferences(withSpreads(game, results, spread), trials));
    if (this.options.precision === undefined) for (const play of point.plays) this.tallies.delete(play);
  }
}
