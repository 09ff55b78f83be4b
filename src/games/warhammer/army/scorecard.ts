import QuickLRU from "quick-lru";
import { mean, sum } from "simple-statistics";
import { BadInput } from "../../../scenario/bad-input.ts";
import type { Sources } from "../../../scenario/scenario.ts";
import type { WarhammerPlay } from "../play.ts";
import type { Setup, UnitSetup } from "../setup.ts";
import { type Boost, boostsOf, helpfulDetachments } from "./boosts.ts";
import { type Answer, type PlayingOptions, playOut, shared } from "./playing.ts";
import {
  type Ask,
  type ChargeRange,
  chargeApproaches,
  chargeRange,
  type Found,
  type GunRange,
  gunRange,
} from "./reach.ts";
import type { Misfit, Ride, RideSetup } from "./rides.ts";
import { arrivalPlay, type Play, reservesPlay, rideScenario, WRECK } from "./scenarios.ts";
import { aboard, ON_FOOT, onFoot, type Stance } from "./stances.ts";
import { killPlays, ownGunPlays, STANDARD_TARGETS, STANDARD_THREATS, type Threat } from "./standards.ts";
import { allows, chargeDiceOf, hasWeapons, hitsHarderOnArrival, moveOf } from "./traits.ts";

/** The means are over this many threats: all of the standard ones, or an opponent's worst. */
export const THREATS_WEIGHED: number = STANDARD_THREATS.length;
/** Enough for every unit of a list, and for every transport of a faction. */
const MOST_REMEMBERED = 200;

/** What one enemy unit's attack does. */
export interface Danger {
  readonly name: string;
  /** The chance that it wrecks the transport. */
  readonly wrecked: number;
  /** The mean points lost, the transport's among them. */
  readonly atRisk: number;
  /** The passengers' part of that. */
  readonly lostAboard: number;
  /** What the same attack kills of the unit on foot. */
  readonly lostOnFoot: number;
}

/** Means. In `points`, each wound counts as its share of the target. */
export interface Harm {
  readonly models: number;
  readonly wounds: number;
  readonly points: number;
}

export interface Kills {
  readonly target: string;
  /** What the whole target costs. */
  readonly points: number;
  /** Each is absent where there is no such weapon, or the data cannot play it. */
  readonly shooting?: Harm;
  readonly melee?: Harm;
  readonly transportGuns?: Harm;
}

/** The same unit with no transport. */
export interface Walking {
  readonly move: number;
  readonly charge?: ChargeRange;
  readonly guns?: GunRange;
}

/** All that is measured of a ride. Its own `Danger` is the mean of the threats that are weighed. */
export interface Scorecard extends Omit<Danger, "name"> {
  readonly threats: readonly Danger[];
  readonly transportMove: number;
  /** What the passengers' abilities do for a charge roll. */
  readonly chargeDice: { readonly bonus: number; readonly reroll: boolean };
  /** Absent if the unit has no room to get out and charge. */
  readonly charge?: ChargeRange;
  /** Longer charges at even odds, the cheapest first. */
  readonly boosts: readonly Boost[];
  /** For a transport that can Deep Strike: the first round in which it may. */
  readonly landsFrom?: number;
  /** For a transport whose passengers may charge as it arrives. */
  readonly chargeOnArrival?: number;
  readonly guns?: GunRange;
  readonly kills: readonly Kills[];
  readonly onFoot: Walking;
  /** `charge` is the chance of one on the turn that the unit arrives by itself. */
  readonly fromReserves: { readonly deepStrike: boolean; readonly charge: number };
}

export interface Scored {
  readonly scorecard: Scorecard;
  /** The plays that give every figure. */
  readonly plays: readonly Play[];
  /** The names of those that were sampled. */
  readonly sampled: readonly string[];
  /** Why some could not be played. */
  readonly unplayed: readonly string[];
  readonly setup: Setup;
  readonly sources?: Sources;
}

/** What is played of a unit on foot. */
interface Walker {
  readonly stance: Stance;
  readonly dangers: readonly Answer[];
  readonly charge?: Found<ChargeRange>;
  readonly guns?: Found<GunRange>;
  readonly reserves: Answer;
}

/** Some answers, or none and the reason. */
interface Attempt {
  readonly answers: readonly Answer[];
  readonly unplayed: readonly string[];
}

async function attempt(what: string, answers: Promise<Answer[]>): Promise<Attempt> {
  try {
    return { answers: await answers, unplayed: [] };
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    return {
      answers: [],
      unplayed: [`${what} is not rated. ${error.problems[0].message.replace(/ \(This is .*/, "")}`],
    };
  }
}

/** For a gun that cannot be played. The shots at the targets give the reason. */
function unlessRefused(error: unknown): undefined {
  if (!(error instanceof BadInput)) throw error;
}

function misfitOf({ name, unit, transport, load }: Ride, error: unknown): Misfit {
  if (!(error instanceof BadInput)) throw error;
  return { name, unit, transport, load, reason: error.problems[0].message.replace(/\.( .*)?$/, "") };
}

function pointsOf({ models }: UnitSetup): number {
  return sum(models.map(({ count, points }) => count * points));
}

function harmIn({ metrics, setup: { enemies } }: Answer): Harm {
  const wounds = metrics.woundsDealt.mean;
  const whole = sum(enemies[0].models.map(({ count, wounds = 1 }) => count * wounds));
  return { models: metrics.modelsKilled.mean, wounds, points: (wounds / whole) * pointsOf(enemies[0]) };
}

function killsOf(shooting: Attempt, melee: Attempt, transportGuns: Attempt): Kills[] {
  return STANDARD_TARGETS.flatMap(({ name }, i) => {
    const played = Object.entries({ shooting, melee, transportGuns }).filter(([, { answers }]) => answers[i]);
    if (played.length === 0) return [];
    const harms = Object.fromEntries(played.map(([key, { answers }]) => [key, harmIn(answers[i])]));
    return { target: name, points: Math.round(pointsOf(played[0][1].answers[i].setup.enemies[0])), ...harms };
  });
}

function meanDanger(threats: readonly Danger[]): Omit<Danger, "name"> {
  const worst = (by: "atRisk" | "lostOnFoot"): Danger[] =>
    threats.toSorted((a, b) => b[by] - a[by]).slice(0, THREATS_WEIGHED);
  const meanOf = (some: readonly Danger[], key: Exclude<keyof Danger, "name">): number =>
    mean(some.map((each) => each[key]));
  return {
    wrecked: meanOf(worst("atRisk"), "wrecked"),
    atRisk: meanOf(worst("atRisk"), "atRisk"),
    lostAboard: meanOf(worst("atRisk"), "lostAboard"),
    lostOnFoot: meanOf(worst("lostOnFoot"), "lostOnFoot"),
  };
}

export interface ScoringOptions extends PlayingOptions {
  readonly threats?: readonly Threat[];
  /** Whether every detachment of the faction is tried for a longer charge, and not just the ride's own. */
  readonly isAnyDetachment?: boolean;
}

/** Scores rides. A play that needs only the unit, or only the transport, is played once for all that share it. */
export class Scorer {
  private readonly options: PlayingOptions;
  private readonly threats: readonly Threat[];
  private readonly isAnyDetachment: boolean;
  private readonly known = new QuickLRU<string, unknown>({ maxSize: MOST_REMEMBERED });

  constructor({ threats = STANDARD_THREATS, isAnyDetachment = false, ...options }: ScoringOptions) {
    this.isAnyDetachment = isAnyDetachment;
    this.options = { ...options, pool: shared(options.pool) };
    this.threats = threats;
  }

  /** Scores several at a time, to keep the workers busy, and tells of each as it is done or found to be unplayable. */
  async scoreAll(
    rides: IterableIterator<Ride>,
    onScored: (ride: Ride, outcome: Scored | Misfit) => void,
  ): Promise<void> {
    const work = async (): Promise<void> => {
      for (const ride of rides) onScored(ride, await this.score(ride.setup).catch((error) => misfitOf(ride, error)));
    };
    await Promise.all(Array.from({ length: this.options.pool.size + 1 }, work));
  }

  private async score(ride: RideSetup): Promise<Scored> {
    const { points, sources } = await rideScenario(ride, [WRECK]);
    const { setup } = points[0].plays[0].play as WarhammerPlay;
    const [[transport], [unit]] = [setup.transports, setup.passengers];
    const ask: Ask = (plays) => playOut(ride, plays, this.options);
    const stance = aboard(transport);
    const mayLandAndCharge = unit.chargeAfter.includes("ingress") || allows(transport, "chargeAfterRide");
    const [walker, dangers, charge, guns, [arrival], ownGuns] = await Promise.all([
      this.once({ ...ride, transport: undefined }, () => this.walker(ride, ask)),
      this.attacks(ride, transport, stance, "Attacked by"),
      chargeRange(ask, stance, unit, chargeApproaches(unit, transport), "Charge"),
      gunRange(ask, stance, unit, transport).catch(unlessRefused),
      ask(transport.deepStrike && mayLandAndCharge ? [arrivalPlay()] : []),
      this.once({ ...ride, passengers: undefined }, () =>
        attempt(`${transport.name}'s shooting`, ask(hasWeapons(transport, "ranged") ? ownGunPlays(stance) : [])),
      ),
    ]);
    const [shooting, melee] = await (hitsHarderOnArrival(transport, unit)
      ? this.kills(ask, unit, stance)
      : this.once({ ...ride, transport: "kills" }, () => this.kills(ask, unit, walker.stance)));
    const detachments = this.isAnyDetachment ? this.once([ride.faction], () => helpfulDetachments(ride.faction)) : [];
    const boosts = charge ? await boostsOf(ask, stance, [unit, transport], charge.figure.half, detachments) : [];
    const threats = dangers.map(({ metrics }, i) => ({
      name: this.threats[i].name,
      wrecked: metrics.transportDestroyed.mean,
      atRisk: metrics.totalPointsLost.mean,
      lostAboard: metrics.pointsLost.mean,
      lostOnFoot: walker.dangers[i].metrics.pointsLost.mean,
    }));
    const attempts = [shooting, melee, ownGuns];
    const answers = [...dangers, ...attempts.flatMap((each) => each.answers), ...walker.dangers, walker.reserves];
    const ranges = [charge, ...boosts, guns, walker.charge, walker.guns].flatMap((found) => found?.plays ?? []);
    return {
      scorecard: {
        ...meanDanger(threats),
        threats,
        transportMove: moveOf(transport),
        chargeDice: chargeDiceOf(unit),
        charge: charge?.figure,
        boosts: boosts.map(({ figure }) => figure),
        ...(transport.deepStrike && { landsFrom: transport.arrivesFrom }),
        ...(arrival?.metrics.chargeMade.mean > 0 && { chargeOnArrival: arrival.metrics.chargeMade.mean }),
        guns: guns?.figure,
        kills: killsOf(shooting, melee, ownGuns),
        onFoot: { move: moveOf(unit), charge: walker.charge?.figure, guns: walker.guns?.figure },
        fromReserves: { deepStrike: unit.deepStrike, charge: walker.reserves.metrics.chargeMade.mean },
      },
      plays: [...ranges, ...[...(arrival ? [arrival] : []), ...answers].map(({ play }) => play)],
      sampled: answers.flatMap(({ play, isSampled }) => (isSampled ? play.name : [])),
      unplayed: attempts.flatMap(({ unplayed }) => unplayed),
      setup,
      sources,
    };
  }

  private once<T>(key: object, work: () => T): T {
    const text = JSON.stringify(key);
    if (!this.known.has(text)) this.known.set(text, work());
    return this.known.get(text) as T;
  }

  private attacks(ride: RideSetup, target: UnitSetup, stance: Stance, label: string): Promise<Answer[]> {
    const plays = this.threats.map((threat) => ({ name: `${label} ${threat.name}`, ...threat.play(target, stance) }));
    const mustSample = this.threats.some(({ isSampled }) => isSampled);
    return playOut(ride, plays, this.options, mustSample);
  }

  private kills(ask: Ask, unit: UnitSetup, stance: Stance): Promise<[Attempt, Attempt]> {
    const { shooting, melee } = killPlays(unit, stance);
    return Promise.all([
      attempt(`${unit.name}'s shooting`, ask(hasWeapons(unit, "ranged") ? shooting : [])),
      attempt(`${unit.name}'s melee`, ask(hasWeapons(unit, "melee") ? melee : [])),
    ]);
  }

  private async walker(ride: RideSetup, ask: Ask): Promise<Walker> {
    const { points } = await rideScenario(ride, [{ name: "On foot", with: ON_FOOT, steps: ["stay"] }]);
    const [unit] = (points[0].plays[0].play as WarhammerPlay).setup.passengers;
    const stance = onFoot(unit);
    const [dangers, charge, guns, [reserves]] = await Promise.all([
      this.attacks(ride, unit, stance, "On foot: attacked by"),
      chargeRange(ask, stance, unit, chargeApproaches(unit), "On foot: charge"),
      gunRange(ask, stance, unit).catch(unlessRefused),
      ask([reservesPlay(stance)]),
    ]);
    return { stance, dangers, charge, guns, reserves };
  }
}
