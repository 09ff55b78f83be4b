import { percent } from "../../core/words/numbers.ts";
import { amount, chance, choice, wholeNumber, yesNo } from "../../scenario/fields.ts";
import { group, list } from "../../scenario/forms.ts";
import { defineReader, type Reader, type SetupOf } from "../../scenario/reader.ts";
import { refuse } from "../../scenario/refusal.ts";
import { tidy } from "../stepwise.ts";
import { type CargoPlay, type CargoStep, pointsOf } from "./engine.ts";

const points = amount(0, 1000, "pts?|points?");

const stands = group({
  type: choice(["personnel", "weapon"]).describe("A carrier takes at most one weapon stand."),
  points: points.describe("The cargo points of each stand."),
  count: wholeNumber(1, 250).default(1).describe("How many stands."),
  movement: points.optional().describe("Each stand's movement points."),
});

const setup = {
  carrier: group({
    capacity: points.optional().describe("In cargo points. A tank has its riders' capacity instead."),
    movement: points.describe("Movement points a turn."),
    tank: yesNo.default(false).describe("A tank takes only personnel, as riders."),
  }).describe("The vehicle."),
  cohesion: wholeNumber(1, 100).describe("A load begins on a roll of this or less."),
  die: wholeNumber(2, 100).default(20).describe("The sides of the cohesion die."),
  cargo: list(stands, { least: 1, most: 100 }).describe("The stands to be carried."),
  riders: group({ capacity: points.describe("In cargo points.") })
    .optional()
    .describe("The optional rule for personnel on a tank."),
  overload: group({
    extraCapacity: points.describe("Cargo points allowed beyond the capacity."),
    movementCost: points.describe("Movement points that the carrier loses while it is over its capacity."),
  })
    .optional()
    .describe("The optional rule for overloading."),
};

type Setup = SetupOf<typeof setup>;

function capacityOf({ carrier, riders, cargo }: Setup): number {
  const weapons = cargo.reduce((sum, { type, count }) => sum + (type === "weapon" ? count : 0), 0);
  if (carrier.tank && weapons > 0) refuse(["cargo"], "Only personnel can ride on a tank, not a weapon stand.");
  if (weapons > 1) refuse(["cargo"], `A carrier takes at most one weapon (equipment) stand, and this is ${weapons}.`);
  if (!carrier.tank) return carrier.capacity ?? refuse(["carrier"], "Give the carrier's capacity, in cargo points.");
  return (
    riders?.capacity ?? refuse(["carrier", "tank"], "Give the tank's room for riders: riders: {capacity: POINTS}.")
  );
}

function carrierOf(given: Setup): CargoPlay["carrier"] {
  const { carrier, cargo, overload = { extraCapacity: 0, movementCost: 0 } } = given;
  const [load, capacity] = [pointsOf(cargo), capacityOf(given)];
  if (load > tidy(capacity + overload.extraCapacity)) {
    const whose = carrier.tank ? "the tank riders'" : "the carrier's";
    const extra = overload.extraCapacity > 0 ? `, even with an overload of ${overload.extraCapacity}` : "";
    refuse(["cargo"], `The cargo's ${load} points are over ${whose} capacity of ${capacity}${extra}.`);
  }
  return { capacity, movement: carrier.movement, overloadCost: load > capacity ? overload.movementCost : 0 };
}

function describe(step: CargoStep): string {
  if (step.verb === "dismount") return "Dismount";
  if (step.verb === "hit") return `Hit: ${percent(step.eliminated)} eliminated, ${percent(step.suppressed)} suppressed`;
  return `Load${step.touching ? "" : ", not touching"}${step.movementPosture ? "" : ", not in movement posture"}`;
}

export const cargoPointsReader: Reader<CargoPlay> = defineReader({
  setup,
  verbs: {
    load: {
      description: "Roll for cohesion each turn until the cargo boards.",
      options: {
        touching: yesNo.default(true).describe("Whether carrier and cargo touch."),
        movementPosture: yesNo.default(true).describe("Whether both are in movement posture."),
      },
    },
    dismount: { description: "The cargo gets off, with no roll." },
    hit: {
      description: "The carrier is fired on, and its cargo shares the result.",
      options: {
        eliminated: chance.default(0).describe("The chance that the carrier is eliminated."),
        suppressed: chance.default(0).describe("The chance that it is suppressed instead."),
      },
    },
  },
  resolve({ setup: given, steps }): CargoPlay {
    steps.forEach((step, i) => {
      if (step.verb !== "hit") return;
      const either = tidy(step.eliminated + step.suppressed);
      if (either > 1)
        refuse(["steps", i], `The chances of eliminated and suppressed add up to ${either}, more than 1.`);
    });
    return { carrier: carrierOf(given), cohesion: given.cohesion, die: given.die, cargo: given.cargo, steps };
  },
  describe: ({ steps }) => steps.map(describe),
});
