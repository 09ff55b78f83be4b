import type { Estimate } from "../../../core/statistics/result.ts";
import { amount, percent } from "../../../core/words/numbers.ts";
import { counted, listed } from "../../../core/words/text.ts";
import type { Finding } from "../../../report/verdict.ts";
import { measureNamed, ranked, shown } from "./measures.ts";
import type { Plan, PlannedTransport } from "./plan.ts";
import { pointsLost, type RatedRide, type Rating } from "./rating.ts";
import { type Danger, THREATS_WEIGHED } from "./scorecard.ts";
import { STANDARD_THREATS } from "./standards.ts";
import { DISTANCE, POINTS_PER_ATTACK, TURNS } from "./worth.ts";

/** A ring that costs more than this share of a ride's points is worth a line. */
const TELLING_SHARE = 0.1;
const MOST_NAMED = 4;

/** The points that a ring of enemies adds to a wreck's losses. */
export function costOfRing(ride: RatedRide): Estimate {
  const [open, surrounded] = [pointsLost(ride), pointsLost(ride, 1)];
  return { mean: surrounded.mean - open.mean, low: surrounded.low - open.high, high: surrounded.high - open.low };
}

/** The rides that a ring of enemies hurts, the worst first. */
export function trapped({ rides }: Rating): RatedRide[] {
  return rides
    .filter((ride) => costOfRing(ride).low > TELLING_SHARE * ride.points)
    .sort((a, b) => costOfRing(b).mean - costOfRing(a).mean);
}

export function worstThreat({ threats }: Pick<RatedRide, "threats">): Danger {
  return threats.reduce((a, b) => (b.atRisk > a.atRisk ? b : a));
}

/** The rides that the plan uses, each once. */
export function plannedRides({ plan, rides }: Rating): RatedRide[] {
  const names = plan?.transports.flatMap(({ passengers }) => passengers.map(({ ride }) => ride));
  return rides.filter(({ name }) => names?.includes(name));
}

function namesOf(some: readonly { readonly name: string }[]): string {
  return listed(
    some.map(({ name }) => name),
    MOST_NAMED,
  );
}

function withoutRides({ transports, refused, unresolved }: Rating): string {
  const names = listed(unresolved, MOST_NAMED);
  if (unresolved.length > 0)
    return `No ride can be rated among the units that were read, and ${names} ${unresolved.length > 1 ? "were" : "was"} not read`;
  if (transports.length === 0) return "This list has no transport, so there are no rides to rate";
  return refused.length > 0 ? `No ride in ${listed(transports, 3)} can be rated` : "This list has nobody to carry";
}

export function headlineOf(rating: Rating): string {
  if (!rating.plan) return withoutRides(rating);
  const { transports } = rating.plan;
  const idle = transports.filter(({ isEarning }) => !isEarning);
  if (idle.length === 0)
    return `Loaded like this, ${transports.length > 1 ? "every transport" : transports[0].name} earns its points`;
  return `Loaded as well as the list allows, ${namesOf(idle)} ${idle.length > 1 ? "are not earning their" : "is not earning its"} points`;
}

/** "Half of Wyches (5) with Lelith Hesperax" */
function unitText({ unit, load }: { readonly unit: string; readonly load: string }): string {
  const [part = ""] = /^(Other half|Half) of /.exec(unit) ?? [];
  const [number = ""] = / \d+$/.exec(unit) ?? [];
  return part ? `${load}, ${part.toLowerCase()}${number ? unit.slice(part.length) : "the squad"}` : load;
}

function cargoText({ passengers, ownGuns }: PlannedTransport): string {
  if (passengers.length > 0) return `${passengers.map(unitText).join("; ")}.`;
  return ownGuns === undefined ? "Empty: nothing in the list can ride in it." : "Empty: nobody left gains by it.";
}

function transportFinding(transport: PlannedTransport): Finding {
  const { name, points, earns, ownGuns, isEarning } = transport;
  const guns = ownGuns ? `, ${amount(ownGuns)} of that by its own guns` : "";
  const earning = `${isEarning ? "Earns" : "Earns only"} ${amount(earns)} for its ${amount(points)} points${guns}.`;
  return { topic: name, text: ownGuns === undefined ? cargoText(transport) : `${cargoText(transport)} ${earning}` };
}

function walkerFindings({ walkers }: Plan): Finding[] {
  return (["on foot", "from reserves"] as const).flatMap((way) => {
    const some = walkers.filter((walker) => walker.way === way).map(unitText);
    return some.length > 0 ? { topic: way === "on foot" ? "On foot" : "Deep Strike", text: `${some.join("; ")}.` } : [];
  });
}

/** The rides of one plan that the other lacks. */
function onlyIn(plan: Plan, other: Plan): string[] {
  const ridesOf = ({ transports }: Plan): string[] =>
    transports.flatMap(({ passengers }) => passengers.map(({ ride }) => ride));
  const unmatched = ridesOf(other);
  return ridesOf(plan).filter((ride) => !unmatched.includes(ride) || !unmatched.splice(unmatched.indexOf(ride), 1));
}

function nextBest(plan: Plan, next: Plan): Finding {
  const [added, dropped] = [onlyIn(next, plan), onlyIn(plan, next)].map((rides) => listed(rides));
  const change =
    added && dropped ? `${added}, in place of ${dropped}` : added ? `Add ${added}` : `Leave out ${dropped}`;
  const cost =
    plan.gain === next.gain ? "It gains the same" : `It gains ${counted(plan.gain - next.gain, "point")} less`;
  return { topic: "Next best", text: `${change}. ${cost}.` };
}

/** Who rides in what. */
export function planFindings({ plan, nextPlan }: Rating): Finding[] {
  if (!plan) return [];
  return [
    ...plan.transports.map(transportFinding),
    ...walkerFindings(plan),
    ...(nextPlan ? [nextBest(plan, nextPlan)] : []),
  ];
}

export function journeyInWords(against?: string): string {
  const threats = against
    ? `the ${THREATS_WEIGHED} units of ${against} that hurt it most`
    : `these: ${namesOf(STANDARD_THREATS)}`;
  return `Each unit sets out for a target ${DISTANCE}" away in the open. Until it can strike, it or its transport draws one attack a round for each ${POINTS_PER_ATTACK} points, as hard as the mean of ${threats}.`;
}

export const GAIN_IN_WORDS: string = `A ride's gain is the points that arrive, and what they kill in the first ${TURNS} turns, less the same on foot or by Deep Strike. A transport earns its passengers' gain, and what its own guns kill while it lasts.`;

export const NOT_WEIGHED: string =
  "Not weighed: objectives, actions, screening, terrain, Firing Decks, getting back in, and any rule that must be used, such as a Stratagem. A cheap transport may be worth its place for those alone.";

export function weighed({ plan, against }: Rating): string[] {
  if (!plan) return [];
  const search = plan.isProven
    ? "The plan has the greatest total gain of all legal ones."
    : "The plan has the greatest total gain that was found. This list has too many ways to fill its transports to try them all.";
  return [journeyInWords(against), GAIN_IN_WORDS, search, NOT_WEIGHED];
}

/** The planned rides that lead on a measure, or with `isWorst` trail on it. Several, if the table shows them alike. */
function leaders(rides: readonly RatedRide[], id: string, isWorst: boolean = false): RatedRide[] {
  const measure = measureNamed(id);
  const order = isWorst ? ranked(rides, measure).reverse() : ranked(rides, measure);
  return order.filter((ride) => shown(measure, ride) === shown(measure, order[0]));
}

/** What stands out among the planned rides, and any ride that a ring of enemies would ruin. */
export function remarksOn(rating: Rating): string[] {
  const planned = plannedRides(rating);
  const [riskiest, longest] = [leaders(planned, "atRisk", true), leaders(planned, "charge")];
  const each = (rides: readonly RatedRide[]): string => (rides.length > 1 ? " each" : "");
  const risk = (ride: RatedRide): string => {
    const { name, wrecked } = worstThreat(ride);
    const worst = riskiest.length > 1 ? "" : ` Its worst threat is ${name}: wrecked ${percent(wrecked)} of the time.`;
    return `Most at risk in the plan: ${namesOf(riskiest)}, losing ${amount(Math.round(ride.atRisk))} points${each(riskiest)} to a mean attack.${worst}`;
  };
  return [
    ...riskiest.slice(0, 1).map(risk),
    ...longest
      .slice(0, 1)
      .map(
        ({ charge }) =>
          `Longest charge in the plan: ${namesOf(longest)},${each(longest)} made half the time from ${charge?.half.gap}".`,
      ),
    ...trapped(rating)
      .slice(0, MOST_NAMED)
      .map(
        (ride) =>
          `Wrecked while surrounded, ${ride.name} loses ${amount(pointsLost(ride, 1).mean)} points, against ${amount(pointsLost(ride).mean)} in the open.`,
      ),
  ];
}
