import { gunzipSync, gzipSync, strFromU8, strToU8 } from "fflate";
import type { Table } from "../../core/figure.ts";
import type { Result } from "../../core/statistics/result.ts";
import { factsAbout, tablesAbout } from "../../games/warhammer/army/details.ts";
import type { PlayingOptions } from "../../games/warhammer/army/playing.ts";
import { type ScoredRide, scenarioOf, scoredRide, VERSIONS } from "../../games/warhammer/army/rating.ts";
import { isRide, type Misfit, pair, type Ride } from "../../games/warhammer/army/rides.ts";
import { type Scored, Scorer } from "../../games/warhammer/army/scorecard.ts";
import { DATA_VERSIONS } from "../../games/warhammer/datasheets/version.ts";
import { hasKeyword } from "../../games/warhammer/datasheets/words.ts";
import { DEFAULT_SEED, type RunOptions } from "../../runner/options.ts";
import { factionsOf, type Load, loadsOf } from "./loads.ts";

export interface AtlasRide extends ScoredRide {
  readonly faction: string;
  /** A character with no unit to lead. Rankings pass over these. */
  readonly isLoneCharacter: boolean;
  /** Why some of its figures are missing. */
  readonly notes?: readonly string[];
}

/** What the page shows when a ride is opened. */
export interface RideDetails {
  readonly facts: readonly string[];
  readonly tables: readonly Table[];
  readonly scenario: string;
}

/** The rides of one load: the piece of work that a stopped run keeps. */
export interface Entry {
  readonly key: string;
  readonly rides: readonly AtlasRide[];
  /** Each ride's `RideDetails`, as JSON, gzipped, in base 64. They are most of an atlas, and much alike. */
  readonly details: string;
  readonly unrated: readonly (Misfit & { readonly faction: string })[];
}

export interface AtlasOptions extends PlayingOptions, Pick<RunOptions, "onProgress"> {
  /** Without one, every faction. */
  readonly faction?: string;
}

/** What `atlas --json` prints, and `result.json` holds. */
export interface AtlasResult
  extends Pick<Result, "format" | "title" | "seed" | "versions">,
    Pick<Entry, "rides" | "unrated"> {
  readonly rules: "11e";
}

export interface Atlas {
  readonly result: AtlasResult;
  readonly entries: readonly Entry[];
}

export const ATLAS_VERSIONS: Result["versions"] = { ...VERSIONS, ...DATA_VERSIONS };

export function atlasLoads(faction: string | undefined): Load[] {
  return factionsOf(faction).flatMap(loadsOf);
}

function packed(details: readonly RideDetails[]): string {
  return btoa(strFromU8(gzipSync(strToU8(JSON.stringify(details)), { mtime: 0 }), true));
}

export function detailsOf({ details }: Entry): RideDetails[] {
  return JSON.parse(strFromU8(gunzipSync(strToU8(atob(details), true))));
}

/** A load whose rides are being scored. */
interface Draft {
  readonly load: Load;
  readonly pairings: readonly (Ride | Misfit)[];
  readonly outcomes: Map<Ride | Misfit, Scored | Misfit>;
}

function entryOf({ load, pairings, outcomes }: Draft, seed: AtlasOptions["seed"]): Entry {
  const faction = load.force.faction.name;
  const isLoneCharacter =
    load.unit.members.length === 1 && hasKeyword(load.unit.members[0].sheet.keywords, "Character");
  const rated = pairings.filter(isRide).flatMap((ride) => {
    const scored = outcomes.get(ride);
    if (!scored || "reason" in scored) return [];
    const notes = scored.unplayed;
    const figures = { faction, isLoneCharacter, ...scoredRide(ride, scored), ...(notes.length > 0 && { notes }) };
    const facts = [
      ...factsAbout(figures),
      ...notes,
      ...(scored.sources?.notes.filter((note) => /^(Not played|Played in part)/.test(note)) ?? []),
    ];
    return { figures, details: { facts, tables: tablesAbout(figures), scenario: scenarioOf(ride, scored, seed) } };
  });
  return {
    key: load.key,
    rides: rated.map(({ figures }) => figures),
    details: packed(rated.map(({ details }) => details)),
    unrated: pairings.flatMap((pairing) => {
      const outcome = outcomes.get(pairing);
      return outcome && "reason" in outcome ? { faction, ...outcome } : [];
    }),
  };
}

/** Rates the loads, and hands each over as it is finished. It keeps none, so its memory does not grow. */
export async function rateLoads(
  loads: readonly Load[],
  options: AtlasOptions,
  onEntry: (entry: Entry) => void,
): Promise<void> {
  const total = loads.reduce((sum, { transports }) => sum + transports.length, 0);
  let done = 0;
  const settle = (draft: Draft, pairing: Ride | Misfit, outcome: Scored | Misfit): void => {
    draft.outcomes.set(pairing, outcome);
    if (draft.outcomes.size === draft.pairings.length) onEntry(entryOf(draft, options.seed));
    options.onProgress?.({ done: ++done, total });
  };
  const drafts = new WeakMap<Ride, Draft>();
  function* rides(): Generator<Ride> {
    for (const load of loads) {
      const pairings = load.transports.map((transport) => pair(load.unit, transport, load.force));
      const draft = { load, pairings, outcomes: new Map() };
      for (const pairing of pairings) {
        if (isRide(pairing)) {
          drafts.set(pairing, draft);
          yield pairing;
        } else settle(draft, pairing, pairing);
      }
    }
  }
  const scorer = new Scorer({ ...options, isAnyDetachment: true });
  await scorer.scoreAll(rides(), (ride, outcome) => settle(drafts.get(ride) as Draft, ride, outcome));
}

/** Puts finished entries in the order of their loads. */
export function atlasOf(
  loads: readonly Load[],
  finished: Iterable<Entry>,
  { faction, seed = DEFAULT_SEED }: Pick<AtlasOptions, "faction" | "seed">,
): Atlas {
  const byKey = new Map(Array.from(finished, (entry) => [entry.key, entry]));
  const entries = loads.flatMap(({ key }) => byKey.get(key) ?? []);
  const result: AtlasResult = {
    format: 1,
    title: faction === undefined ? "The atlas of rides" : `${factionsOf(faction)[0].name}: the atlas of rides`,
    rules: "11e",
    seed: String(seed),
    versions: ATLAS_VERSIONS,
    rides: entries.flatMap(({ rides }) => rides),
    unrated: entries.flatMap(({ unrated }) => unrated),
  };
  return { result, entries };
}
