/** A unit, or half of one, in a kind of transport. */
export interface Seat {
  /** The ride's name. */
  readonly name: string;
  readonly kind: string;
  readonly slots: number;
  /** A whole number, so that sums tie exactly. */
  readonly gain: number;
}

export interface Traveller {
  readonly whole: readonly Seat[];
  /** The seats of each half, and the kinds of transport that may split it. */
  readonly split?: { readonly halves: readonly [readonly Seat[], readonly Seat[]]; readonly by: readonly string[] };
}

export interface Vehicle {
  readonly kind: string;
  /** Whether the slots that are taken say all that matters about what else fits. */
  readonly countsOnlySlots: boolean;
  fits(seats: readonly Seat[]): boolean;
}

export interface Booking {
  readonly traveller: number;
  readonly vehicle: number;
  readonly seat: Seat;
  /** Which half, if it is split. */
  readonly half?: number;
}

export interface Seating {
  readonly gain: number;
  readonly bookings: readonly Booking[];
}

interface Draft extends Seating {
  /** The vehicles that have split a unit. Each may split one. */
  readonly splitters: readonly number[];
}

/** More ways than this to fill the transports, and the weakest are dropped. */
const MOST_STATES = 3000;
/** A state costs about the units times the square of the transports, so a huge list keeps fewer. */
const MOST_WORK = 2e6;
const KEPT = 2;

function seatsIn({ bookings }: Seating, vehicle: number): Seat[] {
  return bookings.flatMap((booking) => (booking.vehicle === vehicle ? booking.seat : []));
}

function ridesIn({ bookings }: Seating): string {
  return bookings
    .map(({ seat }) => seat.name)
    .sort()
    .join("\n");
}

/** Of two that gain the same, the one with its eggs in more baskets comes first. */
function byMerit(a: Seating, b: Seating): number {
  const baskets = ({ bookings }: Seating): number => new Set(bookings.map(({ vehicle }) => vehicle)).size;
  return b.gain - a.gain || baskets(b) - baskets(a);
}

/** The best few that differ in more than which of two like transports is whose. */
function bestOf<Each extends Seating>(all: readonly Each[]): Each[] {
  const best = new Map<string, Each>();
  for (const each of all.toSorted(byMerit)) {
    if (best.size === KEPT) break;
    if (!best.has(ridesIn(each))) best.set(ridesIn(each), each);
  }
  return [...best.values()];
}

/** Drafts with the same state can be finished in the same ways. */
function stateOf(draft: Draft, vehicles: readonly Vehicle[]): string {
  const loadOf = ({ kind, countsOnlySlots }: Vehicle, i: number): string => {
    const seats = seatsIn(draft, i);
    const load = countsOnlySlots
      ? seats.reduce((sum, { slots }) => sum + slots, 0)
      : seats.map(({ name }) => name).sort();
    return `${kind}\t${draft.splitters.includes(i)}\t${load}`;
  };
  return vehicles.map(loadOf).sort().join("\n");
}

/** The draft with one of these seats taken, in each vehicle that has room. */
function booked(
  draft: Draft,
  seats: readonly Seat[],
  vehicles: readonly Vehicle[],
  who: Pick<Booking, "traveller" | "half">,
): Draft[] {
  return vehicles.flatMap(({ kind, fits }, vehicle) => {
    const seat = seats.find((each) => each.kind === kind);
    if (!seat || !fits([...seatsIn(draft, vehicle), seat])) return [];
    return { ...draft, gain: draft.gain + seat.gain, bookings: [...draft.bookings, { ...who, vehicle, seat }] };
  });
}

/** One half starts in the transport that splits the unit. The other rides in anything, or walks. */
function splits(draft: Draft, { split }: Traveller, traveller: number, vehicles: readonly Vehicle[]): Draft[] {
  return (split?.halves ?? []).flatMap((seats, half, halves) => {
    const inSplitters = seats.filter(({ kind }) => split?.by.includes(kind));
    return booked(draft, inSplitters, vehicles, { traveller, half }).flatMap((first) => {
      const { vehicle } = first.bookings[first.bookings.length - 1];
      if (draft.splitters.includes(vehicle)) return [];
      const parted = { ...first, splitters: [...draft.splitters, vehicle] };
      return [parted, ...booked(parted, halves[1 - half], vehicles, { traveller, half: 1 - half })];
    });
  });
}

/**
 * The seating with the greatest gain, and the next best. It takes the units in turn, and keeps the best two drafts for
 * each way that the transports can be left. `isProven` is false if there were too many ways to keep.
 */
export function bestSeatings(
  travellers: readonly Traveller[],
  vehicles: readonly Vehicle[],
): { seatings: Seating[]; isProven: boolean } {
  let drafts: Draft[] = [{ gain: 0, bookings: [], splitters: [] }];
  let isProven = true;
  const most = Math.min(MOST_STATES, Math.ceil(MOST_WORK / (travellers.length * vehicles.length ** 2)));
  const keenness = ({ whole }: Traveller): number => Math.max(0, ...whole.map(({ gain }) => gain));
  // Those with the most to gain go first, so that it is the weak drafts that are dropped, if any are.
  for (const [index, traveller] of [...travellers.entries()].sort(([, a], [, b]) => keenness(b) - keenness(a))) {
    const states = new Map<string, Draft[]>();
    for (const draft of drafts) {
      const whole = booked(draft, traveller.whole, vehicles, { traveller: index });
      for (const next of [draft, ...whole, ...splits(draft, traveller, index, vehicles)]) {
        const state = stateOf(next, vehicles);
        const rivals = states.get(state) ?? [];
        if (rivals.length < KEPT || next.gain >= rivals[KEPT - 1].gain) states.set(state, bestOf([...rivals, next]));
      }
    }
    isProven &&= states.size <= most;
    drafts = [...states.values()]
      .sort(([a], [b]) => b.gain - a.gain)
      .slice(0, most)
      .flat();
  }
  return { seatings: bestOf(drafts).map(({ gain, bookings }) => ({ gain, bookings })), isProven };
}
