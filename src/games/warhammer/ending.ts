import { type Ending, eventKey } from "../../core/engine.ts";
import { isWithin } from "../../core/geometry/distance.ts";
import type { Shape } from "../../core/geometry/shape.ts";
import { tidy } from "../stepwise.ts";
import { MODES } from "./editions.ts";
import { AT, UNIT_METRICS } from "./metrics.ts";
import { type Battle, CAUSES } from "./table/battle.ts";
import type { Group } from "./table/field.ts";
import type { Unit } from "./table/unit.ts";

/** In the order of `UNIT_METRICS`. */
function unitValues(battle: Battle, unit: Unit): number[] {
  const { models, wounds, turn, isOnTable, size } = unit;
  let woundsLost = 0;
  let pointsLost = 0;
  let characterLost = false;
  for (let i = 0; i < models.length; i++) {
    woundsLost += models[i].startingWounds - wounds[i];
    if (wounds[i] > 0) continue;
    pointsLost += models[i].profile.points;
    characterLost ||= models[i].profile.character;
  }
  const canShoot = isOnTable && turn.move !== "advance" && turn.move !== "fallBack";
  return [
    models.length - size,
    woundsLost,
    tidy(pointsLost),
    Number(size === 0),
    Number(characterLost),
    Number(unit.chargeMade),
    Number(unit.chargeAvailable),
    Number(size > 0 && unit.battleShocked),
    Number(battle.isEngaged(unit)),
    Number(unit.carrier !== undefined),
    Number(canShoot),
    Number(canShoot && !unit.battleShocked),
  ];
}

/** Amounts add up over the units, and a yes from any is a yes; but all must be dead to be wiped out. */
function together(units: readonly (readonly number[])[]): number[] {
  const values = UNIT_METRICS.map(({ kind }, i) => {
    let sum = 0;
    for (const unit of units) sum += unit[i];
    if (i === AT.wipedOut) return Number(sum > 0 && sum === units.length);
    return kind === "yesNo" ? Math.min(1, sum) : sum;
  });
  values[AT.pointsLost] = tidy(values[AT.pointsLost]);
  return values;
}

function controlBy(groups: readonly Group[], objective: Shape): number {
  return groups.reduce(
    (sum, { unit, models }) => sum + unit.oc * models.filter((model) => isWithin(model, objective, 0)).length,
    0,
  );
}

/** The side with the greater Objective Control in range holds each. A battle-shocked unit counts nothing. */
function objectivesHeld({ field, memory, units }: Battle): number[] {
  if (field.objectives.length === 0) return [];
  const { objectives, friends, enemies } = field;
  const lead = [
    ...memory.recall(["control", field], () =>
      objectives.map((each) => controlBy(friends, each) - controlBy(enemies, each)),
    ),
  ];
  for (const { layout, models, isOnTable, battleShocked } of units) {
    if (!isOnTable || battleShocked) continue;
    const ocOn = (objective: Shape): number =>
      layout.living.reduce(
        (sum, i) => sum + (isWithin(layout.spotOf(i).shape, objective, 0) ? models[i].profile.oc : 0),
        0,
      );
    memory
      .recall(["control", layout], () => objectives.map(ocOn))
      .forEach((oc, i) => {
        lead[i] += oc;
      });
  }
  return lead.map((by) => Number(by > 0));
}

export function endingOf(battle: Battle): Ending {
  const { passengers, losses, chargeOutlook, events } = battle;
  const units = passengers.map((unit) => unitValues(battle, unit));
  const values = together(units);
  let wrecks = 0;
  let totalPoints = values[AT.pointsLost];
  for (const { size, models, chargeMade } of battle.transports) {
    if (chargeMade) values[AT.chargeMade] = 1;
    if (size > 0) continue;
    wrecks++;
    totalPoints += models[0].profile.points;
  }
  const held = objectivesHeld(battle);
  const turns = 1 + battle.round - battle.setup.round;
  values.push(
    tidy(totalPoints),
    Math.min(1, wrecks),
    held.reduce((sum, each) => sum + each, 0),
    turns,
    battle.commandPoints,
  );
  for (const cause of CAUSES) values.push(losses[cause]);
  passengers.forEach(({ mode }, i) => {
    for (const value of units[i]) values.push(value);
    values.push(mode ? MODES.indexOf(mode) : -1);
  });
  for (const each of held) values.push(each);
  if (chargeOutlook !== undefined) {
    events.push(
      battle.memory.recall(["outlook", chargeOutlook], () =>
        eventKey({ kind: "detail", name: "charge", value: chargeOutlook }),
      ),
    );
  }
  // Points matter most, then models, wounds, a wreck and a charge not made.
  const setbacks = 4 * Math.min(2499, values[AT.woundsLost]) + 2 * Math.min(1, wrecks) + 1 - values[AT.chargeMade];
  const harm = (Math.round(totalPoints) * 1e3 + values[AT.modelsLost]) * 1e4 + setbacks;
  return { values, events, harm, example: losses.noRoom > 0 ? "noRoom" : undefined };
}
