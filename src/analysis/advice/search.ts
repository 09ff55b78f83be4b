import type { PlayResult } from "../../core/statistics/result.ts";
import { Cast } from "../../games/warhammer/script/cast.ts";
import type { Battle } from "../../games/warhammer/state/battle.ts";
import type { Unit } from "../../games/warhammer/state/unit.ts";
import type { RunOptions } from "../../runner/options.ts";
import { runScenarios } from "../../runner/run.ts";
import { Destinations } from "./destinations.ts";
import { type Aim, scoreOf } from "./goals.ts";
import { type Option, type RuleUse, STAY_PUT } from "./option.ts";
import { Proposer } from "./options.ts";
import { type Choice, playOf } from "./plays.ts";
import { type Position, scenarioWith, type WrittenPlay } from "./position.ts";
import { openings, standingUses, withRule } from "./rule-options.ts";

/** Options are shared among the groups, and each gets at least the second figure. */
const OPTIONS = { inAll: 90, least: 8 };

/** Each heat: the share of the final trials that it runs, within limits, and how many plays go on from it. */
interface Heat {
  readonly share: number;
  readonly least: number;
  readonly most: number;
  readonly kept: number;
}

/** A few ideas, tried only so that there is soon something to show. It decides nothing. */
const GLANCE: Heat = { share: 0, least: 8, most: 8, kept: 6 };
const FIRST_HEAT: Heat = { share: 1 / 200, least: 8, most: 100, kept: 16 };
const SECOND_HEAT: Heat = { share: 1 / 60, least: 32, most: 300, kept: 5 };
const VARIATIONS: Heat = { share: 1 / 60, least: 32, most: 300, kept: 8 };
const LAST_HEAT: Heat = { share: 1 / 12, least: 128, most: 2000, kept: 8 };
const HEATS_A_GROUP = 3;

/** A choice, and how it did when it was last tried. */
export interface Contender {
  readonly choice: Choice;
  readonly play: WrittenPlay;
  readonly result: PlayResult;
}

export function ideaOf(choice: Choice): string {
  return choice.map(({ idea }) => idea).join(";");
}

function firstOfEach(contenders: readonly Contender[], key: (contender: Contender) => string): Contender[] {
  return contenders.filter((each, i) => contenders.findIndex((other) => key(other) === key(each)) === i);
}

/** The contenders without those that did just the same as a better one, trial for trial. */
export function distinctOf(aim: Aim, contenders: readonly Contender[]): Contender[] {
  return firstOfEach(contenders, ({ result: { metrics } }) =>
    [aim.metric, "trade", "objectivesHeld", "chargeMade"].map((id) => metrics[id].mean.toFixed(6)).join(),
  );
}

export interface SearchOptions extends Pick<RunOptions, "pool" | "caches" | "signal"> {
  readonly seed: string;
  /** Of the final run, which sets how hard the search looks. */
  readonly trials: number;
  /** After each heat: the share of the search that is done, and the best so far. */
  onHeat?(done: number, leaders: readonly Contender[]): void;
  onProgress?(done: number): void;
}

/**
 * Finds the best plays for a position, one group at a time. Options race on the same dice, the losers drop out, and
 * the rest race on for longer. Its effort is counted in trials, so the same position always gets the same advice.
 */
export class Search {
  private readonly position: Position;
  private readonly aim: Aim;
  private readonly options: SearchOptions;
  private readonly cast: Cast;
  private readonly leads: readonly Unit[];
  private readonly standing: readonly RuleUse[];
  private readonly groups: readonly string[];
  private heats = 0;

  constructor(position: Position, aim: Aim, options: SearchOptions) {
    const cast = new Cast(position.start);
    const leads = [...cast.listed("transports"), ...cast.listed("passengers")]
      .map((id) => cast.start.units[id])
      .filter((unit) => !unit.isAboard);
    this.position = position;
    this.aim = aim;
    this.options = options;
    this.cast = cast;
    this.leads = leads;
    this.standing = standingUses(cast.start);
    this.groups = leads.map(({ name }) => name);
  }

  get stayingPut(): WrittenPlay {
    return playOf(
      this.position,
      this.aim,
      this.groups,
      this.standing,
      this.groups.map(() => STAY_PUT),
    );
  }

  /** The best play of each of the best few ideas, best first. */
  async run(): Promise<Contender[]> {
    const most = Math.max(OPTIONS.least, Math.floor(OPTIONS.inAll / this.groups.length));
    let incumbent: Choice = this.groups.map(() => STAY_PUT);
    const finalists: Choice[] = [];
    for (const [group, lead] of this.leads.entries()) {
      const trying = (options: readonly Option[]): Choice[] => options.map((option) => incumbent.with(group, option));
      const options = this.optionsOf(lead);
      if (group === 0 && this.options.onHeat) await this.race(trying(spreadOver(options, GLANCE.kept)), GLANCE);
      const first = await this.race(trying(spreadOver(options, most)), FIRST_HEAT);
      const second = await this.race(
        first.map(({ choice }) => choice),
        SECOND_HEAT,
      );
      const leaders = second.map(({ choice }) => choice[group]);
      const variations = leaders.slice(0, 3).flatMap((option) => option.variations?.(option) ?? []);
      const third = await this.race(trying([...leaders, ...variations.slice(0, Math.ceil(most / 3))]), VARIATIONS);
      incumbent = third[0].choice;
      // An earlier group's second-best idea is worth showing only with what the later groups have found.
      finalists.splice(
        0,
        Infinity,
        ...third.map(({ choice }) => choice),
        ...finalists.slice(0, 4).map((choice) => choice.with(group, incumbent[group])),
      );
    }
    return firstOfEach(await this.race(finalists, LAST_HEAT), ({ choice }) => ideaOf(choice));
  }

  private optionsOf(lead: Unit): Option[] {
    const { cast, aim } = this;
    const places = new Destinations(cast, aim.goal);
    const from = (battle: Battle): Option[] => new Proposer(cast, places, aim.goal, battle, lead.id).options();
    const opened = openings(cast.start, [lead, ...cast.start.passengersOf(lead)]).flatMap(({ use, after }) =>
      from(after).flatMap((option) => (option.charges.length > 0 ? [withRule(option, use)] : [])),
    );
    return [...from(cast.start), ...opened];
  }

  /** Those that go on, best first: half by their score, and the rest so that more ideas stay in. */
  private async race(choices: readonly Choice[], { share, least, most, kept }: Heat): Promise<Contender[]> {
    const { position, aim, groups } = this;
    const { pool, caches, signal, seed, onHeat, onProgress } = this.options;
    const all = choices.map((choice) => ({ choice, play: playOf(position, aim, groups, this.standing, choice) }));
    const entrants = [
      ...new Map(all.toReversed().map((each) => [JSON.stringify(each.play.steps), each])).values(),
    ].reverse();
    const scenarios = await Promise.all(entrants.map(({ play }) => scenarioWith(position, [play])));
    const heats = HEATS_A_GROUP * groups.length + (onHeat ? 2 : 1);
    const results = await runScenarios(scenarios, {
      pool,
      caches,
      signal,
      seed: `${seed}, searching`,
      // A charge has so few ways to go that its odds can simply be worked out.
      ...(aim.goal === "charge" && groups.length < 3
        ? { exact: true, trials: 1 }
        : { trials: Math.round(Math.min(most, Math.max(least, share * this.options.trials))) }),
      onProgress: ({ done, total }) => onProgress?.((this.heats + done / total) / heats),
    });
    const ranked = entrants
      .map((each, i): Contender => ({ ...each, result: (results[i].plays as PlayResult[])[0] }))
      .sort((a, b) => Math.round((scoreOf(aim, b.result) - scoreOf(aim, a.result)) * 1e9));
    const ideas = firstOfEach(ranked, ({ choice }) => ideaOf(choice));
    // Many options come to the same thing, and one lucky run of dice would otherwise send them all through.
    const distinct = distinctOf(aim, ranked);
    const going = new Set(
      [...distinct.slice(0, kept / 2), ...distinctOf(aim, ideas), ...ideas, ...ranked]
        .filter((each, i, list) => list.indexOf(each) === i)
        .slice(0, kept),
    );
    onHeat?.(++this.heats / heats, ideas);
    return ranked.filter((each) => going.has(each));
  }
}

/** At most so many of the options, with one of every idea before a second of any. */
function spreadOver(options: readonly Option[], most: number): Option[] {
  const rank = (option: Option, i: number): number =>
    options.slice(0, i).filter(({ idea }) => idea === option.idea).length;
  const wanted = options
    .map((option, i) => ({ option, rank: rank(option, i) }))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, most);
  return options.filter((option) => wanted.some((each) => each.option === option));
}
