import type { Table } from "../../../core/figure.ts";
import { amount, percent } from "../../../core/words/numbers.ts";
import { counted, listed } from "../../../core/words/text.ts";
import type { Boost } from "./boosts.ts";
import type { ScoredRide } from "./rating.ts";
import type { ChargeGap, ChargeRange, GunRange } from "./reach.ts";
import type { Harm } from "./scorecard.ts";

function lowered(approach: string): string {
  return approach[0].toLowerCase() + approach.slice(1);
}

function chargeText({ half, mostly }: ChargeRange): string {
  const odds = ({ gap, chance }: ChargeGap): string => `${percent(chance)} of the time from ${gap}"`;
  const how = mostly.approach === half.approach ? "" : ` (${lowered(mostly.approach)})`;
  const sure = mostly.gap === half.gap ? "" : `, and ${odds(mostly)}${how}`;
  return `${half.approach}: the charge is made ${odds(half)}${sure}.`;
}

function boostText({ commandPoints, detachment, uses, gap, chance, approach }: Boost): string {
  const means = [detachment && `in ${detachment}`, uses.length > 0 && `with ${listed(uses)}`]
    .filter(Boolean)
    .join(", ");
  return `For ${commandPoints} CP, ${means}: ${lowered(approach)}, and it is made ${percent(chance)} of the time from ${gap}".`;
}

function gunText({ gap, weapon, approach }: GunRange): string {
  return `${approach}: the ${weapon} reaches ${gap}".`;
}

/** A ride's ranges, in sentences. */
export function factsAbout(ride: ScoredRide): string[] {
  const { load, slots, capacity, charge, chargeOnArrival, chargeDice, guns, onFoot, fromReserves } = ride;
  const walking = [onFoot.charge && `charges ${onFoot.charge.half.gap}"`, onFoot.guns && `shoots ${onFoot.guns.gap}"`];
  const arrives = fromReserves.deepStrike ? "By Deep Strike" : "From reserves, at a table edge";
  return [
    `${load} takes ${slots} of ${counted(capacity, "slot")}.`,
    charge ? chargeText(charge) : 'It has no room to get out within 3" and charge.',
    ...(chargeOnArrival ? [`As the transport lands, the charge is made ${percent(chargeOnArrival)} of the time.`] : []),
    ...(chargeDice.reroll ? ["Those odds include the unit's own re-roll."] : []),
    ...(chargeDice.bonus ? [`Those odds include the unit's own +${chargeDice.bonus}.`] : []),
    ...ride.boosts.map(boostText),
    ...(guns ? [gunText(guns)] : []),
    ...(walking.some(Boolean) ? [`On foot it ${walking.filter(Boolean).join(" and ")}.`] : []),
    `${arrives}, it makes a charge ${percent(fromReserves.charge)} of the time.`,
    ...(ride.isHullEstimated ? [`The size of the ${ride.transport} is an estimate.`] : []),
  ];
}

function tenths(value: number): string {
  return value.toFixed(1);
}

/** What each threat does to a ride, and what the ride does to each target. */
export function tablesAbout({ threats, kills }: ScoredRide): Table[] {
  const harm = (each: Harm | undefined): string =>
    each ? `${tenths(each.models)} (${amount(Math.round(each.points))} pts)` : "none";
  return [
    {
      title: "Under fire",
      columns: ["Attacked by", "Wrecked", "Points at risk", "Lost aboard", "Lost on foot"],
      rows: threats
        .toSorted((a, b) => b.atRisk - a.atRisk)
        .map((each) => [
          each.name,
          percent(each.wrecked),
          ...[each.atRisk, each.lostAboard, each.lostOnFoot].map(tenths),
        ]),
      labels: 1,
    },
    {
      title: "On arrival",
      columns: ["Models killed", "Shooting", "Melee", "Transport's guns"],
      rows: kills.map(({ target, shooting, melee, transportGuns }) => [
        target,
        ...[shooting, melee, transportGuns].map(harm),
      ]),
      labels: 1,
    },
  ];
}
