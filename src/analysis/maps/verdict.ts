import { gapBetween } from "../../core/geometry/distance.ts";
import { disc } from "../../core/geometry/shape.ts";
import { amount, exact, percent } from "../../core/words/numbers.ts";
import { counted, listed, shortened } from "../../core/words/text.ts";
import { startingShapes } from "../../games/warhammer/models.ts";
import { TARGET_RADIUS } from "./charge.ts";
import { ALIKE } from "./danger.ts";
import type { Subject } from "./position.ts";
import type { ChargeMap, Danger, DangerMap, Plight, Verdict, WayOut, Wrap, WrapMap } from "./result.ts";

const MOST_NAMED = 4;

/** "costs 41 points". Fighting back, or the enemy's own Hazardous weapons, can turn it into a gain. */
export function costOf({ cost }: Danger): string {
  const points = Math.round(cost.mean);
  if (points === 0) return cost.mean === 0 ? "costs nothing" : "costs under 1 point";
  return points > 0 ? `costs ${counted(points, "point")}` : `gains ${counted(-points, "point")}`;
}

export function spotInWords({ at }: Pick<Danger, "at">): string {
  return `[${at.map((inches) => exact(Math.round(inches * 100) / 100)).join(", ")}]`;
}

export function isSameSpot(a: Danger, b: Danger): boolean {
  return a.at[0] === b.at[0] && a.at[1] === b.at[1] && a.facing === b.facing;
}

export function dangerVerdict({ staying, safest, worst }: DangerMap, transport: string): Verdict {
  const name = shortened(transport);
  const [still, least, most] = [staying, safest, worst].map(({ cost }) => cost.mean);
  if (most - least < ALIKE) {
    return {
      headline: `No spot is safer than another for ${name}`,
      sentence: `The enemy's turn ${costOf(staying)} if ${name} stays put, and much the same wherever it drives.`,
    };
  }
  const wrecked = worst.transportDestroyed.mean;
  const risk = wrecked > 0 ? `, and ${name} is destroyed ${percent(wrecked)} of the time` : "";
  const atWorst = isSameSpot(worst, staying)
    ? "No spot is worse than that."
    : `At the worst spot, ${spotInWords(worst)}, it ${costOf(worst)}${risk}.`;
  const there = `${spotInWords(safest)}, facing ${exact(safest.facing)}°`;
  if (still - least < ALIKE) {
    const forward = isSameSpot(safest, staying) ? "" : ` The nearest spot to the enemy that is as safe is ${there}.`;
    return {
      headline: `Nowhere is safer for ${name} than where it stands`,
      sentence: `The enemy's turn ${costOf(staying)} if ${name} stays put, and no spot that it can reach is safer.${forward} ${atWorst}`,
    };
  }
  return {
    headline: `Driving ${name} to ${spotInWords(safest)} saves ${counted(Math.round(still) - Math.round(least), "point")}`,
    sentence: `The enemy's turn ${costOf(safest)} if ${name} drives to ${there}, and ${costOf(staying)} if it stays put. ${atWorst}`,
  };
}

/** The longest gap from the hull, to the nearest half inch, at which some spot has so good a chance. */
function longestGap({ cells }: ChargeMap, { setup, transport }: Subject, least: number): number | undefined {
  const [hull] = startingShapes(setup.transports[transport.index]);
  const gaps = cells
    .filter(({ chance }) => chance > least)
    .map(({ at }) => gapBetween([disc(...at, TARGET_RADIUS)], hull));
  return gaps.length > 0 ? Math.round(2 * Math.max(...gaps)) / 2 : undefined;
}

export function chargeVerdict(map: ChargeMap, subject: Subject): Verdict {
  const name = shortened(subject.setup.transports[subject.transport.index].name);
  const [even, any] = [0.5, 0].map((least) => longestGap(map, subject, least));
  if (any === undefined) {
    const headline = `Nobody aboard ${name} can charge this turn`;
    return { headline, sentence: `${headline}, wherever the enemy stands.` };
  }
  const headline =
    even === undefined
      ? `No charge from ${name} is better than even`
      : `A charge from ${name} is better than even up to ${exact(even)}" from the hull`;
  const inReach = map.enemies.filter(({ chance }) => chance > 0).sort((a, b) => b.chance - a.chance);
  const odds = inReach.map((enemy) => `${percent(enemy.chance, 1)} on ${shortened(enemy.name)}`);
  const today =
    odds.length > 0 ? ` As the enemy stands, it is ${listed(odds, MOST_NAMED)}.` : " No enemy unit is in reach now.";
  return {
    headline,
    sentence: `${headline}, and possible up to ${exact(any)}"${map.commandReroll ? ", with a Command Re-roll" : ""}.${map.enemies.length > 0 ? today : ""}`,
  };
}

export const WAY_OUT_WORDS: Readonly<Record<WayOut, string>> = {
  free: "can still get out by choice",
  combat: "can get out only by a Combat Disembark",
  none: "cannot get out by choice",
};

/** "by a Normal move", "by a charge of 9 or more (27.8%)" */
export function meansOf({ roll, chance, units }: Wrap): string {
  if (units.length === 0) return "as the enemy stands";
  if (roll === undefined) return units.length > 1 ? "by Normal moves" : "by a Normal move";
  const charges = units.filter((unit) => unit.charges).length;
  const rolls = `${roll}${roll < 12 ? " or more" : ""} (${percent(chance, 1)})`;
  return charges > 1 ? `by ${charges} charges of ${rolls}` : `by a charge of ${rolls}`;
}

/** "by a Normal move, with Boyz" */
export function wrapInWords(wrap: Wrap): string {
  const names = wrap.units.map(({ name }) => shortened(name));
  return names.length > 0 ? `${meansOf(wrap)}, with ${listed(names, MOST_NAMED)}` : meansOf(wrap);
}

/** Points if the passengers have them, and otherwise models. */
function lossIn({ pointsLost, modelsLost }: Plight): [number: string, noun: string] {
  return pointsLost.mean > 0 ? [amount(pointsLost.mean), "points"] : [amount(modelsLost.mean), "models"];
}

/** "A wreck then costs the passengers 54.1 points, against 21.0 unwrapped. They cannot get out by choice." */
export function outcomeOf(wrap: Wrap, unwrapped: Plight): string {
  const [[loss, noun], [usual]] = [wrap, unwrapped].map(lossIn);
  const against = loss === usual ? "the same as unwrapped" : `against ${usual} unwrapped`;
  const { mean } = wrap.engaged;
  const engaged = mean > 0.005 ? `, and leaves them engaged${mean < 0.995 ? ` ${percent(mean)} of the time` : ""}` : "";
  return `A wreck then costs the passengers ${loss} ${noun}, ${against}${engaged}. They ${WAY_OUT_WORDS[wrap.wayOut]}.`;
}

/** The worst that a wrap does; nothing if it does no harm. */
export function harmInWords(wrap: Wrap, unwrapped: Plight, transport: string): string | undefined {
  const name = shortened(transport);
  const [means, deaths] = [meansOf(wrap), wrap.noRoom - unwrapped.noRoom];
  if (deaths >= 0.05) return `Wrapped ${means}, a wreck of ${name} kills ${amount(deaths)} more models`;
  if (wrap.wayOut !== unwrapped.wayOut) return `Wrapped ${means}, those in ${name} ${WAY_OUT_WORDS[wrap.wayOut]}`;
  if (wrap.engaged.mean > unwrapped.engaged.mean + 0.05)
    return `Wrapped ${means}, a wreck of ${name} leaves its passengers engaged`;
  return undefined;
}

export function wrapVerdict({ wraps: [worst], unwrapped }: WrapMap, transport: string): Verdict {
  const name = shortened(transport);
  if (!worst) {
    return {
      headline: `The enemy cannot wrap ${name} next turn`,
      sentence: `No move or charge next turn takes any more of the ground round ${name}. A wreck costs the passengers ${lossIn(unwrapped).join(" ")}, and they ${WAY_OUT_WORDS[unwrapped.wayOut]}.`,
    };
  }
  return {
    headline: harmInWords(worst, unwrapped, transport) ?? `The enemy cannot shut ${name} in next turn`,
    sentence: `${worst.units.length > 0 ? `The worst wrap of ${name} is` : `${name} is wrapped`} ${wrapInWords(worst)}. ${outcomeOf(worst, unwrapped)}`,
  };
}
