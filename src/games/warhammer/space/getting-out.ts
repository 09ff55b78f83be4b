import { gapBetween, TOLERANCE } from "../../../core/geometry/distance.ts";
import { around, boxAround, type Shape } from "../../../core/geometry/shape.ts";
import { interned, listOf, memoised } from "../../../core/memo.ts";
import type { Aim } from "../../../core/placement/aim.ts";
import { type Board, Ground, type Piece, type Zone } from "../../../core/placement/ground.ts";
import { Seating } from "../../../core/placement/seating.ts";
import { SetUp } from "../../../core/placement/set-up.ts";
import type { Spot } from "../../../core/placement/spot.ts";
import { JUST_BEYOND } from "../editions.ts";
import type { Field } from "../state/field.ts";
import { type Health, healthOf } from "../state/health.ts";
import { type Layout, layoutOf, thinned, withoutBase } from "../state/layout.ts";
import { gapsTo, isWithinOf, keepsCoherency, shapeOfAll } from "./distances.ts";
import { aimOf, type Heading } from "./heading.ts";
import { bestSpotsFirst, facingsFor, leadFirst } from "./lining-up.ts";
import type { Surroundings } from "./surroundings.ts";

/** How far from the hull passengers are set up. */
export const DISEMBARK_DISTANCE: number = 3;

/** A base too wide for the set-up distance goes within this of the hull. */
const OVERSIZE_DISTANCE = 1;

/** A model needs the room nearest the hull more than any of a unit that may stand farther out. */
const NEAR_UNIT_WORTH = 1e8;

/** Where units are to be set up, and under what rules. */
export interface Exit {
  readonly surroundings: Surroundings;
  readonly hull: Layout;
  /**
   * Which enemies a model may stand engaged with, if it has nowhere else. The unit is arranged to have the fewest
   * engaged, but for "any, at first": then it gathers where it likes, and only those who can step clear do.
   */
  readonly engaging: "none" | "the transport's" | "any" | "any, at first";
  /** Whether they must stand as close to the hull as they fit. */
  readonly hugsHull: boolean;
  /** Ground that is out of bounds because the transport has just arrived. */
  readonly barred: Shape | undefined;
  readonly friends: readonly Layout[];
}

export const exitOf: (
  surroundings: Surroundings,
  hull: Layout,
  engaging: Exit["engaging"],
  hugsHull: boolean,
  barred: Shape | undefined,
  friends: readonly Layout[],
) => Exit = interned((surroundings, hull, engaging, hugsHull, barred, friends) => ({
  surroundings,
  hull,
  engaging,
  hugsHull,
  barred,
  friends,
}));

/** A unit that is getting out, as it was before any dice. Only who is alive matters, so its health is `unhurt`. */
export interface Leaver {
  readonly health: Health;
  readonly distance: number;
  readonly heading: Heading;
}

export const leaverOf: (health: Health, distance: number, heading: Heading) => Leaver = interned(
  (health, distance, heading) => ({ health, distance, heading }),
);

export function boardOfExit({ surroundings, hull, engaging, barred = [], friends }: Exit): Board {
  const { field, enemies } = surroundings;
  const { engagementRange, coherency } = field.edition;
  const mayEngage = (enemy: Layout): boolean =>
    engaging !== "the transport's" || isWithinOf(hull, enemy, engagementRange);
  const ranges = (allowed: boolean): Shape =>
    around(shapeOfAll(enemies.filter((enemy) => mayEngage(enemy) === allowed)), engagementRange + JUST_BEYOND);
  return {
    table: field.table,
    obstacles: shapeOfAll([hull, ...friends]).concat(ranges(false), barred, shapeOfAll(enemies), field.solid),
    lastResort: ranges(true),
    coherency,
  };
}

interface Load {
  readonly pieces: readonly (Piece & { zone: Zone })[];
  /** Whose model each piece is. */
  readonly seats: readonly { readonly leaver: number; readonly model: number }[];
}

function loadOf(exit: Exit, leavers: readonly Leaver[]): Load {
  const hull = exit.hull.spotOf(0);
  const distances = [...new Set(leavers.map(({ distance }) => distance))].sort((a, b) => a - b);
  const zones = distances.map((distance): Zone => ({ hull: hull.shape, distance, oversize: OVERSIZE_DISTANCE }));
  const seats: Load["seats"][number][] = [];
  const pieces = leavers.flatMap(({ health, distance, heading }, leaver) => {
    const aim: Aim = { ...aimOf(heading, hull), hug: exit.hugsHull ? hull.shape : undefined };
    const zone = zones[distances.indexOf(distance)];
    const priority = zone === zones.at(-1) ? 0 : NEAR_UNIT_WORTH;
    return leadFirst(health, exit.hugsHull).map((model): Piece & { zone: Zone } => {
      const { footprint, worth } = health.roster.models[model];
      seats.push({ leaver, model });
      return { footprint, unit: leaver, facings: facingsFor(footprint, aim, hull), worth: worth + priority, aim, zone };
    });
  });
  return { pieces, seats };
}

interface Search extends Load {
  readonly exit: Exit;
  readonly leavers: readonly Leaver[];
  readonly setUp: SetUp;
}

/** It does its searching as it is asked, so two cannot be compared. */
const searchFor = memoised(
  (exit: Exit, leavers: readonly Leaver[]): Search => {
    const { pieces, seats } = loadOf(exit, leavers);
    const board = boardOfExit(exit);
    const searched = exit.engaging === "any, at first" ? { ...board, lastResort: [] } : board;
    return { exit, leavers, pieces, seats, setUp: new SetUp(searched, pieces, exit.engaging !== "none") };
  },
  { weight: ({ seats }) => 300 + 60 * seats.length, same: () => true },
);

/** Each engaged model that has an unengaged spot, with the others where they are, goes to it. */
function steppedClear(exit: Exit, { pieces }: Load, spots: readonly (Spot | undefined)[]): (Spot | undefined)[] {
  const ground = new Ground(boardOfExit(exit), boxAround(exit.hull.shape, Infinity));
  const seating = new Seating(
    ground,
    pieces,
    spots.map((spot, i) => spot && ground.spotFor(pieces[i], spot)),
  );
  while (seating.seated().some((i) => seating.spots[i]?.engaged && seating.seat(i)));
  return seating.spots;
}

export const allFit: (exit: Exit, leavers: readonly Leaver[]) => boolean = memoised((exit, leavers) =>
  searchFor(exit, leavers).setUp.fitsEveryone(),
);

/** Where some units stand once they are out. */
export interface Placement {
  /** One for each unit. Those with no room are missing from it. */
  readonly layouts: readonly Layout[];
  /** How many models stand, and how many of those are engaged. */
  readonly standing: number;
  readonly engaged: number;
  /** Whether one with no room could have stood, if it might have been engaged. */
  readonly diedOfEngagement: boolean;
}

function searched(search: Search, survivors: readonly Health[]): Placement {
  const { exit, leavers, setUp, seats } = search;
  const alive = seats.map(({ leaver, model }) => survivors[leaver].wounds[model] > 0);
  const found = exit.engaging === "any, at first" ? steppedClear(exit, search, setUp.spots(alive)) : setUp.spots(alive);
  const spots = leavers.map((): (Spot | undefined)[] => []);
  for (const [i, spot] of found.entries()) spots[seats[i].leaver][seats[i].model] = spot;
  const wasShutOut = exit.engaging === "none" && exit.surroundings.field.edition.wreck.wasAmended;
  return {
    layouts: survivors.map((health, leaver) => bestSpotsFirst(health, spots[leaver])),
    standing: found.filter(Boolean).length,
    engaged: found.filter((spot) => spot?.engaged).length,
    diedOfEngagement: wasShutOut && setUp.hasLastResort(alive, found),
  };
}

/** A unit's places without its dead, who are taken from the worst places that it can spare and stay coherent. */
function withoutTheDead(field: Field, whole: Layout, { sizes }: Health): Layout | undefined {
  let layout = whole;
  const isDead = (model: number): boolean => {
    const { kind } = whole.roster.models[model];
    return layout.sizes[kind] > sizes[kind];
  };
  while (layout.present.some(isDead)) {
    const base = layout.present.findLast((model) => isDead(model) && keepsCoherency(field, withoutBase(layout, model)));
    if (base === undefined) return undefined;
    layout = withoutBase(layout, base);
  }
  return layout;
}

/** Dead who would stand ahead of all the living are left out of the formation, so that they do not set its pace. */
function ledByTheLiving(layout: Layout, { shape, way }: Heading): Layout {
  const { formation, present, roster, pattern } = layout;
  if (way === "away" || present.length === 0) return layout;
  const gaps = gapsTo(shape, formation);
  const lead = Math.min(...present.map((model) => gaps[model])) - TOLERANCE;
  if (gaps.every((gap) => gap >= lead)) return layout;
  const spots = formation.spots.map((spot, model) => (gaps[model] < lead ? undefined : spot));
  return thinned(layoutOf(roster, spots), pattern);
}

/** Whether one of the dead stood nearer the hull than one of the living. */
function leavesAGap(hull: Layout, before: readonly Layout[], after: readonly Layout[]): boolean {
  let living = -Infinity;
  let dead = Infinity;
  for (let i = 0; i < before.length; i++) {
    const gaps = gapsTo(hull.shape, before[i].formation);
    for (const model of before[i].present) {
      if (after[i].has(model)) living = Math.max(living, gaps[model]);
      else dead = Math.min(dead, gaps[model]);
    }
  }
  return living > dead + TOLERANCE;
}

/** A fuller load's places without the dead, where that is as good as a search. */
function thinnedOut(search: Search, fuller: readonly Health[], survivors: readonly Health[]): Placement | undefined {
  const { exit, leavers } = search;
  const whole = placementBy(search, listOf(...fuller));
  if (!isClear(whole, fuller)) return undefined;
  const layouts = whole.layouts.map((layout, i) => withoutTheDead(exit.surroundings.field, layout, survivors[i]));
  if (!layouts.every((layout) => layout !== undefined)) return undefined;
  if (exit.hugsHull && leavesAGap(exit.hull, whole.layouts, layouts)) return undefined;
  const led = layouts.map((layout, i) => ledByTheLiving(layout, leavers[i].heading));
  return { ...whole, layouts: led, standing: headCount(survivors) };
}

function headCount(units: readonly Health[]): number {
  return units.reduce((sum, { size }) => sum + size, 0);
}

/** Whether everyone has room, and nobody is engaged. */
function isClear({ standing, engaged }: Placement, units: readonly Health[]): boolean {
  return engaged === 0 && standing === headCount(units);
}

function withOneMore(survivors: Health, everyone: Health): Health {
  const first = everyone.wounds.findIndex((left, i) => left > 0 && survivors.wounds[i] === 0);
  return healthOf(everyone.roster, survivors.wounds.with(first, everyone.wounds[first]));
}

/** It is handed the search, so that the whole load is placed only once even if nothing is remembered. */
const placementBy: (search: Search, survivors: readonly Health[]) => Placement = memoised(
  (search: Search, survivors: readonly Health[]): Placement => {
    const everyone = search.leavers.map(({ health }) => health);
    if (headCount(survivors) === headCount(everyone)) return searched(search, survivors);
    const found = thinnedOut(search, everyone, survivors);
    if (found) return found;
    // If one unit has room, each loss is taken from the places before it, so that a few formations serve for all.
    const mayChain = everyone.length === 1 && isClear(placementBy(search, listOf(...everyone)), everyone);
    const chained = mayChain && thinnedOut(search, [withOneMore(survivors[0], everyone[0])], survivors);
    return chained || searched(search, survivors);
  },
);

/** Places the survivors of units that planned to get out together. */
export const placementOf: (exit: Exit, leavers: readonly Leaver[], survivors: readonly Health[]) => Placement =
  memoised(
    (exit: Exit, leavers: readonly Leaver[], survivors: readonly Health[]): Placement =>
      placementBy(searchFor(exit, leavers), survivors),
    { weight: 3 },
  );

/** A lead that stands this much farther from its goal has lost nothing that matters. */
const NO_LOSS = 0.01;

/** Whether some units do as well at one exit as at another with more room: all stand clear, and no lead is held back. */
export const isAsGood: (exit: Exit, roomier: Exit, leavers: readonly Leaver[]) => boolean = memoised(
  (exit: Exit, roomier: Exit, leavers: readonly Leaver[]) => {
    const everyone = listOf(...leavers.map(({ health }) => health));
    const placement = placementOf(exit, leavers, everyone);
    if (!isClear(placement, everyone)) return false;
    const { layouts } = placement;
    const ideals = placementOf(roomier, leavers, everyone).layouts;
    const offHull = (layout: Layout): number =>
      layout.present.filter((model) => gapsTo(exit.hull.shape, layout)[model] > TOLERANCE).length;
    return leavers.every(({ heading: { shape, way } }, i) => {
      const lost = gapBetween(layouts[i].shape, shape) - gapBetween(ideals[i].shape, shape);
      return (way === "away" ? -lost : lost) < NO_LOSS && (!exit.hugsHull || offHull(layouts[i]) <= offHull(ideals[i]));
    });
  },
);
