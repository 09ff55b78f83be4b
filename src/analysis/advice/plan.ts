import { mode } from "simple-statistics";
import type { MapPlot } from "../../core/figure.ts";
import type { Charge, Deed, Placing, Story } from "../../core/story.ts";
import { percent } from "../../core/words/numbers.ts";
import { listed } from "../../core/words/text.ts";
import { openingScene } from "../../games/warhammer/engine.ts";
import type { WarhammerPlay } from "../../games/warhammer/play.ts";
import { chargeGap, facingWords, inches, inchesMoved, type Parking, parkingOf } from "./measurements.ts";
import { planMap } from "./plan-map.ts";

/** One thing to do at the table. */
export interface Order {
  readonly unit: string;
  /** Follows the unit's name: `moves 9.5", to end 4.0" from the left edge and…` */
  readonly text: string;
  /** Where the unit ends its last move. */
  readonly parking?: Parking;
}

/** Your own turn of a play, as far as the charge rolls, to be copied onto a table. */
export interface Plan {
  readonly play: string;
  /** The trial that it is drawn from. */
  readonly trial: number;
  readonly orders: readonly Order[];
  readonly map: MapPlot;
}

export type Decision = Exclude<Deed, { kind: "harm" }>;

/** Where these end is for the dice and the fight to say. */
const LATER_MOVES: readonly unknown[] = ["Charge", "Pile-in", "Overrun", "Consolidation"];

/** Inches. */
const NEAR_ENOUGH = 0.1;

function firstTurnOf({ steps }: Story): Deed[] {
  const end = steps.findIndex(({ step }) => step === "enemyTurn" || step === "nextTurn");
  return steps.slice(0, end < 0 ? undefined : end).flatMap(({ deeds = [] }) => deeds.filter(({ isEnemy }) => !isEnemy));
}

function decisionsOf(story: Story): Decision[] {
  const deeds = firstTurnOf(story).filter((deed) => deed.kind !== "harm");
  return deeds.filter((deed) => deed.kind !== "move" || !LATER_MOVES.includes(deed.what));
}

/**
 * Of the trials whose first turn has the commonest orders, the one that moves a middling distance. A play's charge is
 * shown even if the shooting usually leaves nobody to charge.
 */
export function usualTrial(stories: readonly Story[]): number {
  const charging = stories.filter((story) => decisionsOf(story).some(({ kind }) => kind === "charge"));
  const turns = (charging.length > 0 ? charging : stories).map((story) => {
    const decisions = decisionsOf(story);
    return {
      trial: story.trial,
      orders: JSON.stringify(decisions, ["kind", "unit", "what", "target"]),
      moved: decisions.reduce((sum, each) => sum + (each.kind === "move" ? (each.inches ?? 0) : 0), 0),
      needed: decisions.reduce((sum, each) => sum + (each.kind === "charge" ? each.needs : 0), 0),
    };
  });
  const kinds = [...new Set(turns.map(({ orders }) => orders))];
  const commonest = kinds[mode(turns.map(({ orders }) => kinds.indexOf(orders)))];
  const usual = turns.filter(({ orders }) => orders === commonest);
  return usual.sort((a, b) => a.moved - b.moved || b.needed - a.needed)[Math.floor(usual.length / 2)].trial;
}

/** "needs 7+", with the range if the dice before it change that. */
function chargeText({ unit, target, gap, needs }: Charge, stories: readonly Story[]): string {
  const rolls = stories.flatMap((story) =>
    decisionsOf(story).flatMap((each) => (each.kind === "charge" && each.unit === unit ? [each.needs] : [])),
  );
  const [least, most] = [Math.min(...rolls), Math.max(...rolls)];
  const caveats = [
    ...(least < most ? [`${least}+ to ${most}+, as the dice before it fall`] : []),
    ...(rolls.length < stories.length ? [`declared ${percent(rolls.length / stories.length)} of the time`] : []),
  ];
  return `charge ${target}, ${chargeGap(gap)} away, on ${needs}+${caveats.length > 0 ? ` (${caveats.join("; ")})` : ""}`;
}

function hasReroll({ steps }: WarhammerPlay, story: Story, charge: Charge): boolean {
  const step = steps[story.steps.findIndex(({ deeds }) => deeds?.includes(charge))];
  return step.verb === "charge" && step.reroll === "command";
}

/** How often an Advance gets as far, if it does not always. */
function advanceOdds({ unit, inches: far = 0 }: Placing, stories: readonly Story[]): string {
  const reaches = (each: Decision): boolean =>
    each.kind === "move" && each.unit === unit && each.what === "Advance" && (each.inches ?? 0) > far - NEAR_ENOUGH;
  const share = stories.filter((story) => decisionsOf(story).some(reaches)).length / stories.length;
  return share < 1 ? ` (the roll is enough about ${percent(share)} of the time)` : "";
}

function placingText(
  placing: Placing,
  parking: Parking | undefined,
  isHull: boolean,
  stories: readonly Story[],
): string {
  const { kind, what, outlines = [] } = placing;
  const far = `${outlines.length > 1 ? "up to " : ""}${inches(inchesMoved(placing))}`;
  const moves: Readonly<Record<string, string>> = {
    "Normal move": `${isHull ? "drive" : "move"} ${far}`,
    Advance: `Advance ${far}${advanceOdds(placing, stories)}`,
  };
  const deed = {
    move: moves[what ?? ""] ?? `${what} ${far}`,
    getOut: `get out of ${what}`,
    arrive: "arrive",
    embark: `get into ${what}`,
  }[kind];
  if (!parking) return deed;
  const edges = listed(parking.edges.map(({ edge, gap }) => `${inches(gap)} from the ${edge} edge`));
  const facing = isHull && parking.facing !== undefined ? `, ${facingWords(parking.facing)}` : "";
  return `${deed}, to end ${edges}${facing}`;
}

/** `story` is the usual trial with its scenes, and `stories` all that were watched. */
export function planOf(play: WarhammerPlay, story: Story, stories: readonly Story[]): Plan {
  const { table, transports } = play.setup;
  const decisions = decisionsOf(story);
  const ends = new Map(decisions.flatMap((each) => ("outlines" in each ? [[each.unit, each] as const] : [])));
  const orders = decisions.flatMap((decision, i): Order[] => {
    const { unit } = decision;
    if (decision.kind === "use")
      return [{ unit, text: `use ${decision.what}${decision.target ? ` on ${decision.target}` : ""}` }];
    if (decision.kind === "charge") {
      const reroll = hasReroll(play, story, decision) ? ", with a Command Re-roll if it fails" : "";
      return [{ unit, text: chargeText(decision, stories) + reroll }];
    }
    if (decision.kind === "shoot") {
      const shots = decisions.filter((each) => each.kind === "shoot").filter((each) => each.unit === unit);
      return decisions[i] === shots[0] ? [{ unit, text: `shoot ${listed(shots.map(({ target }) => target))}` }] : [];
    }
    const parking = ends.get(unit) === decision ? parkingOf(decision, table) : undefined;
    const isHull = transports.some(({ name }) => name === unit);
    return [{ unit, text: placingText(decision, parking, isHull, stories), ...(parking && { parking }) }];
  });
  return { play: story.play, trial: story.trial, orders, map: planMap(openingScene(play), decisions) };
}
