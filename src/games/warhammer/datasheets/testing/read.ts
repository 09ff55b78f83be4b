import type { Sources } from "../../../../scenario/scenario.ts";
import { readScenario } from "../../../index.ts";
import type { WarhammerPlay } from "../../play.ts";
import { Cast } from "../../script/cast.ts";
import type { Setup } from "../../setup.ts";
import type { Battle } from "../../state/battle.ts";
import type { Unit } from "../../state/unit.ts";

/** A scenario's plays, its first set-up, and its sources. */
export async function read(scenario: string | object): Promise<Setup & { plays: WarhammerPlay[]; sources: Sources }> {
  const { points, sources } = await readScenario(
    typeof scenario === "string" ? scenario : JSON.stringify(scenario),
    "s.yaml",
  );
  const plays = points.flatMap((point) => point.plays.map(({ play }) => play as WarhammerPlay));
  return { ...plays[0].setup, plays, sources: sources as Sources };
}

/** One unit in one transport. */
export function ride(faction: string, transport: string | object, unit: string | object): ReturnType<typeof read> {
  const named = (entry: string | object): object => (typeof entry === "string" ? { datasheet: entry } : entry);
  return read({ faction, transport: named(transport), passengers: [named(unit)] });
}

/** The rows of one of the sources' tables, each as a line. */
export function rowsOf({ tables }: Sources, title: string): string[] {
  return tables.find((table) => table.title === title)?.rows.map((row) => row.join(" | ")) ?? [];
}

/** The battle as a scenario starts, and its first passenger unit. */
export function startOf({ plays }: { plays: WarhammerPlay[] }): { battle: Battle; unit: Unit } {
  const cast = new Cast(plays[0]);
  return { battle: cast.start, unit: cast.start.units[cast.listed("passengers")[0]] };
}
