import type { UnitSetup } from "../setup.ts";
import type { Answer } from "./playing.ts";
import type { Play } from "./scenarios.ts";
import { atGap, ENEMY, type Stance } from "./stances.ts";
import { allows, chargeDiceOf, mainGunOf, moveOf } from "./traits.ts";

const HALF = 0.5;
const MOSTLY = 0.8;
/** Exactly half counts as half, however the chances were summed. */
const ROUNDING = 1e-9;
/** The search starts this far beyond a unit's reach, and walks from there. */
const USUAL_CHARGE = 7;
export const USUAL_ADVANCE: number = 4;
const GETTING_OUT = 3;
/** The first whole inch outside engagement range. */
const SHORTEST_GAP = 3;
/** An approach with less than this share of the best one's chance is tried at no other gap. */
const IN_THE_RUNNING = 0.7;
/** How far short of the sum of its parts a gun's reach is looked for. */
const MOST_SHORTFALL = 3;

export const TOWARD: { readonly toward: string } = { toward: ENEMY };

/** Plays some plays of one ride. */
export type Ask = (plays: readonly Play[]) => Promise<Answer[]>;

/** A way to close with the enemy in one turn. */
export interface Approach {
  readonly name: string;
  readonly steps: readonly unknown[];
  /** About how far it goes, if nothing holds it back. */
  readonly reach: number;
  readonly mover: "passengers" | "transport";
  readonly advances?: true;
}

/** The longest gap, in whole inches, from which a charge is made so often, and how. */
export interface ChargeGap {
  readonly gap: number;
  readonly chance: number;
  readonly approach: string;
}

export interface ChargeRange {
  readonly half: ChargeGap;
  readonly mostly: ChargeGap;
}

/** How far off an enemy may stand and still be shot by the unit's main guns. */
export interface GunRange {
  readonly gap: number;
  readonly weapon: string;
  readonly approach: string;
}

/** A figure, with the plays that give it. */
export interface Found<Figure> {
  readonly figure: Figure;
  readonly plays: readonly Play[];
}

function mayAdvance(unit: UnitSetup): boolean {
  return unit.chargeAfter.includes("advance") || allows(unit, "chargeAfterAdvance");
}

/** Every way to close from a transport, allowed before a charge or not. */
function waysOut(transport: UnitSetup, unit: UnitSetup): Record<"walk" | "run" | "drive" | "race", Approach> {
  const [walk, drive] = [unit, transport].map((each) => GETTING_OUT + moveOf(each));
  const driving = { unit: transport.name, ...TOWARD };
  const getOut = { disembark: TOWARD };
  return {
    walk: { name: "Get out and move", steps: ["disembark", { move: TOWARD }], reach: walk, mover: "passengers" },
    run: {
      name: "Get out and Advance",
      steps: ["disembark", { advance: TOWARD }],
      reach: walk + USUAL_ADVANCE,
      mover: "passengers",
      advances: true,
    },
    drive: { name: "Drive and get out", steps: [{ move: driving }, getOut], reach: drive, mover: "transport" },
    race: {
      name: "Advance and get out",
      steps: [{ advance: driving }, getOut],
      reach: drive + USUAL_ADVANCE,
      mover: "transport",
      advances: true,
    },
  };
}

/** The ways that may end in a charge, with no rule used. Without a transport, those on foot. */
export function chargeApproaches(unit: UnitSetup, transport?: UnitSetup): Approach[] {
  if (!transport) {
    const run: Approach = {
      name: "Advance",
      steps: [{ advance: TOWARD }],
      reach: moveOf(unit) + USUAL_ADVANCE,
      mover: "passengers",
      advances: true,
    };
    return [...gunApproaches(unit), ...(mayAdvance(unit) ? [run] : [])];
  }
  const { walk, run, drive, race } = waysOut(transport, unit);
  const either = (licence: "chargeAfterRide" | "chargeAfterShock"): boolean =>
    moveOf(transport) > 0 && (allows(unit, licence) || allows(transport, licence));
  return [
    walk,
    ...(mayAdvance(unit) ? [run] : []),
    ...(transport.hold?.assaultDisembark || either("chargeAfterRide") ? [drive] : []),
    ...(either("chargeAfterShock") ? [race] : []),
  ];
}

/** The longest first. */
function gunApproaches(unit: UnitSetup, transport?: UnitSetup): Approach[] {
  if (!transport) return [{ name: "Move", steps: [{ move: TOWARD }], reach: moveOf(unit), mover: "passengers" }];
  const { walk, drive } = waysOut(transport, unit);
  return drive.reach > walk.reach ? [drive, walk] : [walk];
}

function chargePlay(stance: Stance, { steps }: Approach, gap: number, name: string): Play {
  return { name, with: atGap(stance, gap), steps: [...steps, { charge: ENEMY }] };
}

type Try = ChargeGap & { readonly play: Play };

function longestMade(tried: readonly Try[], often: number): Try | undefined {
  return tried.filter(({ chance }) => chance > often - ROUNDING).sort((a, b) => b.gap - a.gap)[0];
}

/** A gap is the longest once the next inch has failed. */
function nextGaps(tried: readonly Try[]): number[] {
  const shortest = tried.reduce((a, b) => (b.gap < a.gap ? b : a));
  const closer = Math.max(SHORTEST_GAP, shortest.gap - (shortest.chance > 0 ? 1 : USUAL_CHARGE));
  const wanted = [HALF, MOSTLY].map((often) => (longestMade(tried, often)?.gap ?? closer - 1) + 1);
  return [...new Set(wanted)].filter((gap) => !tried.some((each) => each.gap === gap));
}

/** Plays charges, an inch at a time, until it has the longest gaps. Undefined if none is ever made. */
export async function chargeRange(
  ask: Ask,
  stance: Stance,
  unit: UnitSetup,
  approaches: readonly Approach[],
  label: string,
): Promise<Found<ChargeRange> | undefined> {
  const tried: Try[] = [];
  const { bonus, reroll } = chargeDiceOf(unit);
  let running = approaches;
  let gaps = [Math.round(Math.max(...approaches.map(({ reach }) => reach))) + USUAL_CHARGE + bonus + Number(reroll)];
  for (; gaps.length > 0; gaps = nextGaps(tried)) {
    const ways = running;
    const plays = gaps.flatMap((gap) => ways.map((way) => chargePlay(stance, way, gap, `${gap} ${way.name}`)));
    const answers = await ask(plays);
    for (const gap of gaps) {
      const atThisGap = answers.splice(0, ways.length);
      const chances = atThisGap.map(({ metrics }) => metrics.chargeMade.mean);
      const best = chances.findIndex((chance) => chance > Math.max(...chances) - ROUNDING);
      const play = { ...atThisGap[best].play, name: `${label} from ${gap} inches` };
      tried.push({ gap, chance: chances[best], approach: ways[best].name, play });
      if (tried.length === 1) running = ways.filter((_, i) => chances[i] >= IN_THE_RUNNING * chances[best]);
    }
  }
  const [half, mostly] = [HALF, MOSTLY].map((often) => longestMade(tried, often));
  if (!half || !mostly) return undefined;
  const gapOf = ({ gap, chance, approach }: ChargeGap): ChargeGap => ({ gap, chance, approach });
  return { figure: { half: gapOf(half), mostly: gapOf(mostly) }, plays: [...new Set([half.play, mostly.play])] };
}

/** The longest gap beyond `beaten` from which one approach makes half its charges. The search starts at `guess`. */
export async function longestCharge(
  ask: Ask,
  stance: Stance,
  approach: Approach,
  beaten: number,
  guess: number,
  commandPoints: number,
): Promise<Found<ChargeGap> | undefined> {
  let best: Found<ChargeGap> | undefined;
  let [made, failed] = [beaten, Infinity];
  for (let gap = guess; gap > made && gap < failed; ) {
    const name = `For ${commandPoints} CP: charge from ${gap} inches`;
    const [{ play, metrics }] = await ask([chargePlay(stance, approach, gap, name)]);
    // A Stratagem that the rules forbade then was not paid for, so this is not the charge that was meant.
    if (Math.abs(metrics.commandPoints.mean - commandPoints) > ROUNDING) return undefined;
    const chance = metrics.chargeMade.mean;
    if (chance > HALF - ROUNDING) {
      best = { figure: { gap, chance, approach: approach.name }, plays: [play] };
      made = gap++;
    } else {
      failed = gap;
      gap = chance > 0 ? gap - 1 : made + 1;
    }
  }
  return best;
}

/** Adds the main gun's range to the longest move, and plays the shot to be sure of it. */
export async function gunRange(
  ask: Ask,
  stance: Stance,
  unit: UnitSetup,
  transport?: UnitSetup,
): Promise<Found<GunRange> | undefined> {
  const gun = mainGunOf(unit);
  if (!gun) return undefined;
  const tries = gunApproaches(unit, transport).flatMap((approach) =>
    Array.from({ length: MOST_SHORTFALL + 1 }, (_, short) => ({
      approach,
      gap: Math.floor(approach.reach + gun.range) - short,
    })),
  );
  for (const { approach, gap } of tries.sort((a, b) => b.gap - a.gap)) {
    const play = {
      name: `${transport ? "Shoot" : "On foot: shoot"} from ${gap} inches`,
      with: atGap(stance, gap, { toughness: 3, wounds: 1, save: "7+" }),
      steps: [...approach.steps, { shoot: { unit: unit.name, target: ENEMY } }],
    };
    const [{ metrics }] = await ask([play]);
    if (metrics.woundsDealt.mean > 0)
      return { figure: { gap, weapon: gun.name, approach: approach.name }, plays: [play] };
  }
  return undefined;
}
