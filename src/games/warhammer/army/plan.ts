import { sum } from "simple-statistics";
import { canShare } from "../datasheets/fit.ts";
import type { Muster, MusteredUnit } from "./muster.ts";
import type { Ride } from "./rides.ts";
import { bestSeatings, type Seat, type Seating, type Traveller, type Vehicle } from "./seating.ts";
import type { Worth } from "./worth.ts";

export interface PlannedUnit {
  /** As its rides name it. */
  readonly unit: string;
  readonly load: string;
}

export interface PlannedTransport {
  /** Copies are numbered: "Venom #2". */
  readonly name: string;
  readonly points: number;
  /** `ride` is a name in `rides`, and `gain` is that ride's. */
  readonly passengers: readonly (PlannedUnit & { readonly ride: string; readonly gain: number })[];
  /** Absent if nothing in the list can ride in it, so that it was not rated. */
  readonly ownGuns?: number;
  /** The gains and the guns together. */
  readonly earns: number;
  readonly isEarning: boolean;
}

export interface Plan {
  /** The sum of every passenger's gain, which is what the plan makes as great as it can be. */
  readonly gain: number;
  readonly transports: readonly PlannedTransport[];
  /** Those that could ride in something, and do not. */
  readonly walkers: readonly (PlannedUnit & { readonly way: Worth["otherwise"] })[];
}

export interface Plans {
  /** Absent if there are no rides. */
  readonly plan?: Plan & {
    /** False only for a list with too many transports to try every seating. */
    readonly isProven: boolean;
  };
  readonly nextPlan?: Plan;
}

type Valued = Ride & { readonly worth: Worth };

/** The list as the search for seats sees it. */
function seatsOf({ units, transports, kinds, halves }: Muster, rides: readonly Valued[]): [Traveller[], Vehicle[]] {
  const seats = (unit: string): Seat[] =>
    rides
      .filter((ride) => ride.unit === unit)
      .map(({ name, transport, slots, worth }) => ({ name, kind: transport, slots, gain: worth.gain }));
  const travellers = units.map(
    ({ name, split }): Traveller => ({
      whole: seats(name),
      split: split && { halves: [seats(split.halves[0]), seats(split.halves[1])], by: split.by },
    }),
  );
  const membersOf = new Map(
    rides.map(({ name, unit }) => [name, [...kinds, ...halves].find((kind) => kind.name === unit)?.members ?? []]),
  );
  const vehicles = transports.map(({ kind, rule }): Vehicle => {
    const [{ slots, units }, ...others] = rule?.holds ?? [{}];
    const countsOnlySlots = others.length === 0;
    const fits = (load: readonly Seat[]): boolean =>
      countsOnlySlots || !rule
        ? sum(load.map((seat) => seat.slots)) <= (slots ?? units ?? 0)
        : canShare(
            rule,
            load.map(({ name }) => membersOf.get(name) ?? []),
          );
    return { kind, countsOnlySlots, fits };
  });
  return [travellers, vehicles];
}

function planOf({ gain, bookings }: Seating, muster: Muster, rides: readonly Valued[]): Plan {
  const transports = muster.transports.map(({ name, kind, points }, vehicle): PlannedTransport => {
    const aboard = bookings.filter((booking) => booking.vehicle === vehicle);
    const passengers = aboard
      .flatMap(({ seat }) => rides.filter((ride) => ride.name === seat.name))
      .map(({ unit, load, name, worth }) => ({ unit, load, ride: name, gain: worth.gain }));
    const ownGuns = rides.find((ride) => ride.transport === kind)?.worth.ownGuns;
    const earns = sum(passengers.map((each) => each.gain)) + (ownGuns ?? 0);
    return { name, points, passengers, ownGuns, earns, isEarning: earns >= points };
  });
  const leftOf = ({ name, split }: MusteredUnit, traveller: number): string[] => {
    const own = bookings.filter((booking) => booking.traveller === traveller);
    if (own.length === 0) return rides.some(({ unit }) => unit === name || split?.halves.includes(unit)) ? [name] : [];
    return own[0].half === undefined ? [] : (split?.halves.filter((_, i) => !own.some(({ half }) => half === i)) ?? []);
  };
  const walkers = muster.units.flatMap(leftOf).map((unit) => ({
    unit,
    load: [...muster.kinds, ...muster.halves].find(({ name }) => name === unit)?.load ?? unit,
    way: rides.find((ride) => ride.unit === unit)?.worth.otherwise ?? ("on foot" as const),
  }));
  return { gain, transports, walkers };
}

/** Who rides in what, for the greatest gain over walking, and the next best. */
export function plansFor(muster: Muster, rides: readonly Valued[]): Plans {
  if (rides.length === 0) return {};
  const { seatings, isProven } = bestSeatings(...seatsOf(muster, rides));
  const [plan, nextPlan] = seatings.map((seating) => planOf(seating, muster, rides));
  return { plan: { ...plan, isProven }, nextPlan };
}
