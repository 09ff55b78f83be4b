import { MEASURES } from "../../games/warhammer/army/measures.ts";
import { csvText } from "../../report/csv.ts";
import type { AtlasResult, AtlasRide } from "./atlas.ts";

const COLUMNS: Readonly<Record<string, (ride: AtlasRide) => unknown>> = {
  faction: ({ faction }) => faction,
  ride: ({ name }) => name,
  unit: ({ setup }) => setup.passengers[0].datasheet,
  leader: ({ setup }) => setup.passengers[0].leaders?.[0].datasheet,
  loneCharacter: ({ isLoneCharacter }) => isLoneCharacter,
  models: ({ models }) => models,
  points: ({ points }) => points,
  transport: ({ transport }) => transport,
  transportPoints: ({ transportPoints }) => transportPoints,
  slots: ({ slots }) => slots,
  capacity: ({ capacity }) => capacity,
  hullEstimated: ({ isHullEstimated }) => isHullEstimated,
  ...Object.fromEntries(MEASURES.map(({ id, of }) => [id, of])),
  detachment: ({ boosts }) => boosts.at(-1)?.detachment,
  chargeOnFoot: ({ onFoot }) => onFoot.charge?.half.gap,
  gunsOnFoot: ({ onFoot }) => onFoot.guns?.gap,
  lostOnFoot: ({ lostOnFoot }) => lostOnFoot,
  deepStrike: ({ fromReserves }) => fromReserves.deepStrike,
  chargeFromReserves: ({ fromReserves }) => fromReserves.charge,
  chargeOnArrival: ({ chargeOnArrival }) => chargeOnArrival,
};

/** A row for each ride. */
export function atlasCsv({ rides }: AtlasResult): string {
  return csvText([Object.keys(COLUMNS), ...rides.map((ride) => Object.values(COLUMNS).map((of) => of(ride)))]);
}
