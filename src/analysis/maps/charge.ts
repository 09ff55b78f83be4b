import { gapBetween, isOnTable, isWithin, overlaps } from "../../core/geometry/distance.ts";
import { type Footprint, MILLIMETRES_PER_INCH } from "../../core/geometry/footprint.ts";
import { disc, type Point, type Shape } from "../../core/geometry/shape.ts";
import { hullOf } from "../../core/placement/hull.ts";
import { startingShapes } from "../../games/warhammer/models.ts";
import type { Reroll, Step } from "../../games/warhammer/play.ts";
import { DISEMBARK_DISTANCE } from "../../games/warhammer/policy/moves.ts";
import { Cast } from "../../games/warhammer/script/cast.ts";
import type { Setup, UnitRef, UnitSetup } from "../../games/warhammer/setup.ts";
import { CHARGE_RANGE } from "../../games/warhammer/space/charge-reach.ts";
import { shapeOfAll } from "../../games/warhammer/space/distances.ts";
import { YOU } from "../../games/warhammer/state/roster.ts";
import { refuse } from "../../scenario/refusal.ts";
import { type Brush, between, type Painter } from "./painter.ts";
import { passengersOf, playOf, resultsOf, type Subject } from "./position.ts";
import type { Charge, ChargeMap } from "./result.ts";
import { spotsRound, survey } from "./survey.ts";

export const TARGET_MM: number = 32;
export const TARGET_RADIUS: number = TARGET_MM / MILLIMETRES_PER_INCH / 2;
/** A walk is far quicker to play than an Advance or a drive. */
const MOST_SPOTS = { walking: 1200, otherwise: 450 };
const ROUNDING = 1e-9;

/** A way from the transport into a fight in one turn. */
interface Way {
  readonly name: string;
  /** No charge can be declared on an enemy who is farther than this from the hull. */
  readonly range: number;
  stepsTo(target: UnitRef): Step[];
}

/** Somebody to charge, and the enemy's units as they then are. */
interface Question {
  readonly shape: Shape;
  readonly target: UnitRef;
  readonly enemies: Setup["enemies"];
}

/** At its widest. */
function widthOf(footprint: Footprint): number {
  return 2 * hullOf(footprint).outer;
}

function waysOf(subject: Subject, cast: Cast): Way[] {
  const { setup, transport } = subject;
  const aboard = passengersOf(subject);
  const units = aboard.map(({ index }) => setup.passengers[index]);
  const { hold, models } = setup.transports[transport.index];
  const { commandPoints = 0 } = setup;
  const pace = Math.max(...units.flatMap((unit) => unit.models.map(({ move = 0 }) => move)));
  // A base too wide for the set-up zone sticks out of it.
  const widest = Math.max(...units.flatMap((unit) => unit.models.map(({ footprint }) => widthOf(footprint))));
  const standing = Math.max(DISEMBARK_DISTANCE, 1 + widest) + CHARGE_RANGE;

  /** One step for them all if that is what a player would write, and otherwise one for each. */
  const forEach = (stepOf: (unit: UnitSetup) => Step): Step[] => {
    const steps = units.map(stepOf);
    const isShared = aboard.length === setup.passengers.length && steps.every(({ verb }) => verb === steps[0].verb);
    return isShared ? [steps[0]] : steps.map((step, i) => ({ ...step, unit: aboard[i] }) as Step);
  };
  const getOut: Step = { verb: "disembark", unit: transport, acceptLosses: false };
  const go = (verb: "move" | "advance", toward: UnitRef, reroll?: Reroll): Step =>
    ({ verb, toward, bonus: 0, reroll, desperate: false }) as const;
  const charge = (target: UnitRef): Step[] =>
    forEach(() => ({ verb: "charge", targets: [target], bonus: 0, reroll: commandPoints > 0 ? "command" : undefined }));
  const mayAdvance = ({ chargeAfter }: UnitSetup): boolean => chargeAfter.includes("advance");
  // A point does more for a charge than for an Advance, so an Advance gets only one that is to spare.
  const spare = commandPoints > (units.every(({ chargeReroll }) => chargeReroll) ? 0 : 1) ? "command" : undefined;

  const ways: Way[] = [
    {
      name: "Get out and move",
      range: standing + pace,
      stepsTo: (target) => [getOut, ...forEach(() => go("move", target)), ...charge(target)],
    },
  ];
  if (units.some(mayAdvance)) {
    ways.push({
      name: "Get out and Advance",
      range: standing + pace + 6 + Math.max(...units.map(({ advanceBonus }) => advanceBonus)),
      stepsTo: (target) => [
        getOut,
        ...forEach((unit) => (mayAdvance(unit) ? go("advance", target, spare) : go("move", target))),
        ...charge(target),
      ],
    });
  }
  if (hold?.assaultDisembark && cast.field.edition.modes.includes("assault") && models[0].move) {
    ways.push({
      name: "Drive and get out",
      // Turning brings an end of the hull nearer than its side was.
      range: standing + models[0].move + widthOf(models[0].footprint) / 2,
      stepsTo: (target) => [{ ...go("move", target), unit: transport } as Step, getOut, ...charge(target)],
    });
  }
  return ways;
}

/** A lone model that does nothing. */
function standingAt([x, y]: Point): Question {
  const footprint = { kind: "round", diameter: 2 * TARGET_RADIUS } as const;
  const target: UnitSetup = {
    name: "Target",
    models: [{ name: "Target", count: 1, footprint, keywords: [], character: false, slots: 1, points: 0, oc: 0 }],
    start: { at: [{ x, y, facing: 0 }] },
    startingCount: 1,
    isObstacle: true,
    battleShocked: false,
    chargeAfter: [],
    chargeBonus: 0,
    chargeReroll: false,
    advanceBonus: 0,
    advanceReroll: false,
    deepStrike: false,
    arrivesFrom: 2,
  };
  return { shape: [disc(x, y, TARGET_RADIUS)], target: { list: "enemies", index: 0 }, enemies: [target] };
}

/** The chance of charging an enemy, wherever on the table it stands. */
export function chargePainter(subject: Subject): Painter<ChargeMap> {
  const { rules, setup } = subject;
  const cast = new Cast({ rules, setup, steps: [] });
  const { field, units } = cast.start;
  const hull = units[cast.idOf(subject.transport)].layout;
  const ways = waysOf(subject, cast);
  for (const { name, models } of passengersOf(subject).map(({ index }) => setup.passengers[index])) {
    if (models.some(({ move }) => move === undefined)) refuse([], `${name} needs "move" to get to a charge.`);
  }

  /** Each way is played only where it is in range, and those before it may fail. */
  async function answer(questions: readonly Question[], brush: Brush, from: number, to: number): Promise<Charge[]> {
    const best = questions.map((): Charge => ({ chance: 0 }));
    const gaps = questions.map(({ shape }) => gapBetween(shape, hull.shape));
    const shareAt = (way: number): number => from + ((to - from) * way) / ways.length;
    for (const [i, { name, range, stepsTo }] of ways.entries()) {
      const asked = [...questions.keys()].filter((each) => gaps[each] <= range && best[each].chance < 1 - ROUNDING);
      // With no objective to end on, only a charge's roll has to be worked out.
      const plays = asked.map((each) =>
        playOf(subject, stepsTo(questions[each].target), { enemies: questions[each].enemies, objectives: [] }),
      );
      const results = await resultsOf(plays, { ...between(brush, shareAt(i), shareAt(i + 1)), exact: true, trials: 1 });
      for (const [place, each] of asked.entries()) {
        const chance = results[place].metrics.chargeMade.mean;
        if (chance > best[each].chance + ROUNDING) best[each] = { chance, way: name };
      }
    }
    return best;
  }

  return async (brush) => {
    const yours = shapeOfAll(units.flatMap(({ roster, layout }) => (roster.side === YOU ? [layout] : [])));
    const range = Math.max(...ways.map((way) => way.range));
    const { x, y } = hull.spotOf(0);
    const { footprint } = hull.roster.models[0];
    const spots = spotsRound([x, y], range + widthOf(footprint), field.table).filter((at) => {
      const shape = [disc(...at, TARGET_RADIUS)];
      const isFree = isOnTable(shape, field.table) && !overlaps(shape, field.solid);
      return isFree && isWithin(shape, hull.shape, range) && !isWithin(shape, yours, field.edition.engagementRange);
    });
    const budget = ways.length === 1 ? MOST_SPOTS.walking : MOST_SPOTS.otherwise;
    const shareOf = (played: number): number => played / Math.min(budget, Math.max(1, spots.length));
    const real = setup.enemies.flatMap((unit, index) => {
      const target = { list: "enemies", index } as const;
      return "at" in unit.start ? [{ shape: startingShapes(unit).flat(), target, enemies: setup.enemies }] : [];
    });
    const enemies = (await answer(real, brush, 0, 0)).map((charge, i) => ({
      name: setup.enemies[real[i].target.index].name,
      ...charge,
    }));
    const cells = await survey<Charge>({
      spots,
      budget,
      tolerance: ROUNDING,
      valueIn: ({ chance }) => chance,
      play: (asked, played) => answer(asked.map(standingAt), brush, shareOf(played), shareOf(played + asked.length)),
    });
    return { ways: ways.map(({ name }) => name), commandReroll: (setup.commandPoints ?? 0) > 0, enemies, cells };
  };
}
