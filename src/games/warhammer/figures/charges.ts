import type { Figure } from "../../../core/figure.ts";
import type { Metric } from "../../../core/game.ts";
import type { PlayResult } from "../../../core/statistics/result.ts";
import { shortened } from "../../../core/words/text.ts";
import { barsPerPlay, captioned, chanceOf, whiskers } from "../../../report/figures/parts.ts";
import { differs, isUncertain } from "../../../report/study.ts";

const MOST_BLOCKERS = 24;

function rollText(roll: number): string {
  return roll > 12 ? "over 12" : `${roll}+`;
}

function chargeOdds(plays: readonly PlayResult[], isTried: boolean): Figure {
  const groups = plays.map(({ name, metrics, charge }) => {
    const rolls = (charge?.needed ?? []).map(({ roll }) => roll);
    const span = [...new Set([Math.min(...rolls), Math.max(...rolls)])].map(rollText).join(" to ");
    const bars = [
      { tag: "Available", value: metrics.chargeAvailable, isMuted: isTried },
      ...(isTried ? [{ tag: "Made", value: metrics.chargeMade }] : []),
    ];
    return { label: rolls.length > 0 ? `${name} (needs ${span})` : name, bars };
  });
  const caption = captioned(
    "Available: a charge could be declared.",
    isTried && "Made: one was rolled and reached.",
    plays.some(({ units = [] }) => units.length > 1) && "It is enough that any one unit does.",
    whiskers(plays),
  );
  return {
    id: "charge",
    title: isTried ? "Charge available, and charge made" : "Charge available",
    caption,
    metrics: ["chargeMade", "chargeAvailable"],
    plot: { kind: "bars", measure: chanceOf("reward"), groups },
  };
}

function rollsNeeded(plays: readonly PlayResult[]): Figure[] {
  const groups = barsPerPlay(plays, ({ charge }) =>
    (charge?.needed ?? []).map(({ roll, share }) => ({
      tag: rollText(roll),
      value: share,
    })),
  );
  if (groups.every(({ bars }) => bars.length === 1)) return [];
  const caption = "The lowest 2D6 that makes it, after any bonus, for the unit best placed.";
  return [
    {
      id: "charge-roll",
      title: "The roll that the charge needed",
      caption,
      metrics: ["chargeMade"],
      plot: { kind: "bars", measure: chanceOf("reward"), groups },
    },
  ];
}

function blockers(plays: readonly PlayResult[]): Figure[] {
  const all = plays.flatMap(({ name, charge }) =>
    (charge?.blocked ?? [])
      .toSorted((a, b) => b.share - a.share)
      .map(({ reason, share }) => ({ label: `${shortened(name, 60)}: ${reason}`, bars: [{ value: share }] })),
  );
  if (all.length === 0) return [];
  const commonest = all.toSorted((a, b) => b.bars[0].value - a.bars[0].value).slice(0, MOST_BLOCKERS);
  const groups = all.filter((group) => commonest.includes(group));
  const caption = `Why no charge could be made, whatever the dice.${groups.length < all.length ? ` The commonest ${groups.length} of ${all.length}.` : ""}`;
  return [
    {
      id: "charge-blocked",
      title: "What blocked the charge",
      caption,
      metrics: ["chargeMade"],
      plot: { kind: "bars", measure: chanceOf("risk"), groups },
    },
  ];
}

/** When a play tries a charge, or the chance to do so varies. */
export function chargeFigures(plays: readonly PlayResult[], available: Metric | undefined, isTried: boolean): Figure[] {
  if (!available || !plays.some(({ charge }) => charge)) return [];
  const matters = isTried || differs(plays, available) || isUncertain(plays, available);
  return matters ? [chargeOdds(plays, isTried), ...rollsNeeded(plays), ...blockers(plays)] : [];
}
