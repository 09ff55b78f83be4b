import type { Footprint, Pose } from "../../../core/geometry/footprint.ts";
import { spotAt } from "../../../core/placement/spot.ts";
import type { ChargeAfter, Profile, Setup, Transport } from "../setup.ts";
import { Layout } from "./layout.ts";

/** One model's characteristics, with what the steps ask of them worked out once. */
export interface Model {
  readonly profile: Profile;
  /** Equal bases share one object. */
  readonly footprint: Footprint;
  /** Infinity for a transport that was given none. */
  readonly wounds: number;
  readonly startingWounds: number;
  /** Its points, but dearer than any trooper if it is a character. */
  readonly price: number;
  /** In a unit the lowest dies first: by price, then the kind listed first. */
  readonly worth: number;
  readonly flies: boolean;
  readonly crossesWalls: boolean;
  readonly isMonsterOrVehicle: boolean;
}

/** A passenger unit, or a transport as a unit of one model, as every trial starts. */
export interface Roster {
  readonly name: string;
  readonly index: number;
  readonly models: readonly Model[];
  readonly startingCount: number;
  readonly chargeAfter: readonly ChargeAfter[];
  readonly battleShocked: boolean;
  readonly layout: Layout;
  readonly aboard: number | undefined;
  readonly transport: Transport | undefined;
}

export interface Rosters {
  readonly transports: readonly Roster[];
  readonly passengers: readonly Roster[];
}

const CHARACTER_WORTH = 1e7;

export function isMonsterOrVehicle(keywords: readonly string[]): boolean {
  return keywords.includes("monster") || keywords.includes("vehicle");
}

function modelsOf(profiles: readonly Profile[], bases: Map<string, Footprint>): Model[] {
  return profiles.flatMap((profile, kind) => {
    const { keywords, wounds = Infinity } = profile;
    const base = JSON.stringify(profile.footprint);
    if (!bases.has(base)) bases.set(base, profile.footprint);
    const price = (profile.character ? CHARACTER_WORTH : 0) + profile.points;
    const model: Model = {
      profile,
      footprint: bases.get(base) as Footprint,
      wounds,
      startingWounds: profile.woundsLeft ?? wounds,
      price,
      worth: price + kind * 1e-5,
      flies: keywords.includes("fly"),
      crossesWalls: ["infantry", "beast", "beasts", "swarm", "swarms"].some((keyword) => keywords.includes(keyword)),
      isMonsterOrVehicle: isMonsterOrVehicle(keywords),
    };
    return new Array<Model>(profile.count).fill(model);
  });
}

function startingLayout(models: readonly Model[], at: readonly Pose[] | undefined): Layout {
  return new Layout(models.map(({ footprint }, i) => (at ? spotAt(footprint, at[i]) : "off")));
}

export function rostersOf(setup: Setup): Rosters {
  const bases = new Map<string, Footprint>();
  const transports = setup.transports.map((transport, index): Roster => {
    const models = modelsOf([transport.profile], bases);
    const layout = startingLayout(models, transport.at && [transport.at]);
    const { name } = transport;
    return {
      name,
      index,
      models,
      startingCount: 1,
      chargeAfter: [],
      battleShocked: false,
      layout,
      aboard: undefined,
      transport,
    };
  });
  const passengers = setup.passengers.map(
    ({ name, start, startingCount, chargeAfter, battleShocked, ...unit }, index): Roster => {
      const models = modelsOf(unit.models, bases);
      const layout = startingLayout(models, "at" in start ? start.at : undefined);
      const aboard = "aboard" in start ? start.aboard : undefined;
      return { name, index, models, startingCount, chargeAfter, battleShocked, layout, aboard, transport: undefined };
    },
  );
  return { transports, passengers };
}
