import type { Path } from "../../../scenario/bad-input.ts";
import { refuse, within } from "../../../scenario/refusal.ts";
import type { Bystanders, Setup } from "../setup.ts";
import { objectivesOf, tableOf, terrainOf } from "./battlefield.ts";
import { type Anchor, bystandersOf, writtenCount } from "./bystanders.ts";
import { checkLimit } from "./limits.ts";
import { checkUnique, defaultName } from "./lookup.ts";
import type { WrittenSetup } from "./setup-keys.ts";
import type { WrittenTransport } from "./unit-keys.ts";
import { footprintOf, headcount, passengerUnitOf, standingPose, transportOf } from "./units.ts";

export function transportPath({ transport }: WrittenSetup, index: number): Path {
  return transport ? ["transport"] : ["transports", index];
}

function writtenTransports(setup: WrittenSetup): { name: string; path: Path; written: WrittenTransport }[] {
  return (setup.transport ? [setup.transport] : (setup.transports ?? [])).map((written, index, all) => ({
    name: written.name ?? defaultName("Transport", index, all),
    path: transportPath(setup, index),
    written,
  }));
}

function anchorsOf(setup: WrittenSetup): Anchor[] {
  return writtenTransports(setup).map(({ name, path, written }) => ({
    name,
    footprint: within(path, () => footprintOf(name, written)),
    at: standingPose(written, tableOf(setup.table)),
  }));
}

/** A play that takes a transport away leaves the lines and rings where that transport put them. */
export function lacksAnchor(setup: WrittenSetup): boolean {
  const formations = [...(setup.enemies ?? []), ...(setup.friends ?? [])].some(({ line, ring }) => line ?? ring);
  return formations && writtenTransports(setup).length === 0;
}

/** Fills in the defaults and gives everyone a place. It does not ask whether they fit there. */
export function arrange(setup: WrittenSetup, common: WrittenSetup = setup): Setup {
  const { passengers: units = [], enemies = [], friends = [] } = setup;
  const vehicles = writtenTransports(setup);
  if (vehicles.length + units.length === 0) refuse([], 'A scenario needs a "transport", "passengers", or both.');
  checkLimit(["passengers"], headcount(units.flatMap(({ models = [] }) => models)), "passenger models");
  const others = [...enemies, ...friends].reduce((sum, unit) => sum + writtenCount(unit), 0);
  checkLimit([enemies.length > 0 ? "enemies" : "friends"], others, "other models");

  const table = tableOf(setup.table);
  const transports = vehicles.map(({ name, path, written }) => within(path, () => transportOf(name, written, table)));
  const passengers = units.map((written, index) => {
    const name = written.name ?? defaultName("Unit", index, units);
    return within(["passengers", index], () => passengerUnitOf(name, written, { transports }));
  });
  checkUnique([...vehicles, ...passengers.map(({ name }, index) => ({ name, path: ["passengers", index] }))]);
  const anchors = anchorsOf(common);
  const bystanders = (side: "enemies" | "friends", word: string): Bystanders[] =>
    (setup[side] ?? []).map((written, index, all) =>
      within([side, index], () => bystandersOf(written.name ?? defaultName(word, index, all), written, anchors)),
    );
  return {
    round: setup.round ?? 2,
    table,
    transports,
    passengers,
    enemies: bystanders("enemies", "Enemy"),
    friends: bystanders("friends", "Friends"),
    terrain: terrainOf(setup.terrain),
    objectives: objectivesOf(setup.objectives),
  };
}
