import type { PlayResult } from "../../../../core/statistics/result.ts";
import type { ScoredRide } from "../rating.ts";
import type { ChargeRange } from "../reach.ts";

type Claim = readonly [play: string, metric: string, figure: number];

function chargeClaims(label: string, range: ChargeRange | undefined): Claim[] {
  return Object.values(range ?? {}).map(({ gap, chance }) => [`${label} from ${gap} inches`, "chargeMade", chance]);
}

/** Each figure of a ride, with the play and the metric that should give it. */
function claimsOf({ threats, charge, boosts, chargeOnArrival, kills, onFoot, fromReserves }: ScoredRide): Claim[] {
  const verbs = { shooting: "Shoot", melee: "Fight", transportGuns: "Transport shoots" } as const;
  return [
    ...threats.flatMap(({ name, wrecked, atRisk, lostAboard, lostOnFoot }): Claim[] => [
      [`Attacked by ${name}`, "transportDestroyed", wrecked],
      [`Attacked by ${name}`, "totalPointsLost", atRisk],
      [`Attacked by ${name}`, "pointsLost", lostAboard],
      [`On foot: attacked by ${name}`, "pointsLost", lostOnFoot],
    ]),
    ...chargeClaims("Charge", charge),
    ...chargeClaims("On foot: charge", onFoot.charge),
    ...boosts.flatMap(({ commandPoints, gap, chance }): Claim[] => [
      [`For ${commandPoints} CP: charge from ${gap} inches`, "chargeMade", chance],
      [`For ${commandPoints} CP: charge from ${gap} inches`, "commandPoints", commandPoints],
    ]),
    ...(chargeOnArrival ? [["Charge on arrival", "chargeMade", chargeOnArrival] as const] : []),
    ["From reserves: charge", "chargeMade", fromReserves.charge],
    ...kills.flatMap((each) =>
      (["shooting", "melee", "transportGuns"] as const).flatMap((kind): Claim[] => {
        const [harm, play] = [each[kind], `${verbs[kind]} ${each.target}`];
        return harm
          ? [
              [play, "modelsKilled", harm.models],
              [play, "woundsDealt", harm.wounds],
            ]
          : [];
      }),
    ),
  ];
}

/** The figures of a ride that an exact run of its scenario does not give. */
export function differencesFromRun(ride: ScoredRide, plays: readonly PlayResult[]): string[] {
  return claimsOf(ride).flatMap(([play, metric, figure]) => {
    const run = plays.find(({ name }) => name === play)?.metrics[metric].mean ?? Number.NaN;
    return Math.abs(run - figure) < 1e-9 ? [] : `${ride.name}, ${play}, ${metric}: ${figure} against ${run}`;
  });
}
