import type { Point } from "../../../../core/geometry/shape.ts";
import { fold } from "../../../../scenario/names.ts";
import { within } from "../../../../scenario/refusal.ts";
import type { WrittenSetup } from "../../reading/setup-keys.ts";
import { distanceToZone, findLayout } from "../layouts.ts";
import type { Battlefield } from "../records/forms.ts";
import { without } from "./fields.ts";
import type { Ledger } from "./ledger.ts";

type Table = NonNullable<WrittenSetup["table"]>;

/** Your zone is the one nearest to your first unit that has a place; failing that, the furthest from the enemy. */
function zonesOf({ zones }: Battlefield, setup: WrittenSetup): Pick<Table, "ownZone" | "enemyZone"> {
  const { table, transport, transports = [], passengers = [], friends = [], enemies = [] } = setup;
  const firstPoints = (units: readonly { readonly at?: readonly Point[] }[]): Point[] =>
    units.flatMap(({ at }) => at?.slice(0, 1) ?? []);
  const nearerFirst = (point: Point): number => distanceToZone(zones[1], point) - distanceToZone(zones[0], point);
  if (zones.length !== 2) return {};
  const leanings = [
    ...(table?.ownZone ?? []).map(nearerFirst),
    ...(table?.enemyZone ?? []).map((point) => -nearerFirst(point)),
    ...[transport, ...transports].flatMap((each) => (each?.at ? [nearerFirst(each.at)] : [])),
    ...firstPoints([...passengers, ...friends]).map(nearerFirst),
    ...firstPoints(enemies).map((point) => -nearerFirst(point)),
  ];
  const leaning = leanings.find((each) => Math.abs(each) > 0.1);
  if (leaning === undefined) return {};
  const [ownZone, enemyZone] = leaning > 0 ? zones : zones.toReversed();
  return { ownZone, enemyZone };
}

/** The file's own terrain and objectives come first, so that their places in the lists hold. */
export function layoutFields(setup: WrittenSetup, ledger: Ledger): Partial<WrittenSetup> {
  const { layout, terrain = [], objectives = [] } = setup;
  if (layout === undefined) return {};
  const battlefield = within(["layout"], () => findLayout(layout));
  const kept = battlefield.objectives.filter(
    ({ name }) => !objectives.some((own) => fold(own.name ?? "") === fold(name)),
  );
  const names = kept.map(({ name }) => name).join(", ");
  ledger.fact(battlefield.name, `${battlefield.terrain.length} pieces of terrain; objectives ${names}`);
  return {
    table: { ...battlefield.table, ...zonesOf(battlefield, setup), ...without(setup.table ?? {}, []) },
    terrain: [...terrain, ...battlefield.terrain],
    objectives: [...objectives, ...kept],
  };
}
